package console

import (
	"fmt"
	"strings"
	"unicode"
)

// Color is an ANSI colour or style.
type Color string

// The colours that the examples use.
const (
	Red    Color = "31"
	Green  Color = "32"
	Yellow Color = "33"
	Dim    Color = "2"
)

// Painted is text that is already clean, and may hold colour codes.
type Painted string

// Paint colours text, on a terminal without NO_COLOR.
func (c *Console) Paint(color Color, text string) Painted {
	if !c.color {
		return Painted(Clean(text))
	}
	return Painted("\x1b[" + string(color) + "m" + Clean(text) + "\x1b[0m")
}

// Printf prints like fmt.Printf, but cleans each argument that is not a number
// or Painted, so that text from a file or a player stays text.
func (c *Console) Printf(format string, args ...any) {
	safe := make([]any, len(args))
	for i, arg := range args {
		switch arg.(type) {
		case Painted, int, int64, uint64, float64:
			safe[i] = arg
		default:
			safe[i] = Clean(fmt.Sprint(arg))
		}
	}
	if c.err == nil {
		_, c.err = fmt.Fprintf(c.out, format, safe...)
	}
}

// Clean replaces the characters that could drive a terminal or reorder its
// lines. It keeps line feeds, and turns a tab into a space.
func Clean(text string) string {
	return strings.Map(func(c rune) rune {
		switch {
		case c == '\n':
			return c
		case c == '\t':
			return ' '
		case unicode.IsControl(c), '\u202A' <= c && c <= '\u202E', '\u2066' <= c && c <= '\u2069':
			return unicode.ReplacementChar
		}
		return c
	}, text)
}

// Bar is one row of a chart.
type Bar struct {
	Label string
	Count int
}

// Chart prints a bar chart, scaled down if a bar would not fit.
func (c *Console) Chart(bars []Bar) {
	const width = 40
	labels, longest := 0, width
	for _, bar := range bars {
		labels, longest = max(labels, len(bar.Label)), max(longest, bar.Count)
	}
	for _, bar := range bars {
		blocks := int((int64(bar.Count)*width + int64(longest) - 1) / int64(longest))
		c.Printf("%*s │%s %d\n", labels, bar.Label, c.Paint(Green, strings.Repeat("█", blocks)), bar.Count)
	}
}

// Count returns n with the noun that suits it: "1 miss", "2 misses".
func Count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprint(n, " ", many)
}
