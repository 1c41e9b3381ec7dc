package deckfile

import (
	"bytes"
	"cmp"
	"iter"
	"slices"
	"strconv"
	"strings"
)

// cloze is a text with gaps, written {{c1::answer}} or {{c1::answer::hint}}.
// Gaps may nest, and {{c1,2::answer}} belongs to two cards. Its slices are
// reused from one text to the next.
type cloze struct {
	text []byte // with every gap filled in
	gaps []gap  // by number, then by place

	marks []mark
	open  []int
	out   []byte
}

type gap struct {
	number     int
	start, end int // in text
	hint       string
}

// mark is markup in the source: where a gap opens, or its hint and its end.
type mark struct {
	start, end int
	numbers    string // of an opening
	hint       string // of an end
	closed     bool   // an opening without an end is plain text
	at         int    // in text
	opening    int    // the mark that an end belongs to
}

func hasGap(text string) bool {
	if !strings.Contains(text, "{{c") {
		return false
	}
	var c cloze
	return c.match(text)
}

// parse reads source, and reports whether it has a gap.
func (c *cloze) parse(source string) bool {
	if strings.IndexByte(source, '{') < 0 || !c.match(source) {
		return false
	}
	c.text, c.gaps = c.text[:0], c.gaps[:0]
	pos := 0
	for i := range c.marks {
		m := &c.marks[i]
		if !m.closed {
			continue
		}
		c.text = append(c.text, source[pos:m.start]...)
		pos, m.at = m.end, len(c.text)
		if m.numbers == "" {
			opening := &c.marks[m.opening]
			number := 0
			for _, digit := range []byte(opening.numbers) {
				if digit == ',' {
					c.gaps, number = append(c.gaps, gap{number, opening.at, m.at, m.hint}), 0
				} else {
					number = 10*number + int(digit-'0')
				}
			}
			c.gaps = append(c.gaps, gap{number, opening.at, m.at, m.hint})
		}
	}
	c.text = append(c.text, source[pos:]...)
	slices.SortFunc(c.gaps, func(a, b gap) int { return cmp.Or(a.number-b.number, a.start-b.start, b.end-a.end) })
	return true
}

// match finds the marks of source, and reports whether any gap is closed.
func (c *cloze) match(source string) (found bool) {
	c.marks, c.open = c.marks[:0], c.open[:0]
	last := 0 // the end of the last mark
	for i := 0; i < len(source)-1; {
		if len(c.open) == 0 {
			skip := strings.IndexByte(source[i:], '{')
			if skip < 0 {
				break
			}
			i += skip
		}
		switch source[i] {
		case '{':
			if numbers := opening(source[i:]); numbers != "" {
				last = i + len("{{c::") + len(numbers)
				c.open = append(c.open, len(c.marks))
				c.marks = append(c.marks, mark{start: i, end: last, numbers: numbers})
			}
		case '}':
			if source[i+1] == '}' {
				answer, hint, _ := strings.Cut(source[last:i], "::")
				opening := c.open[len(c.open)-1]
				c.open, c.marks[opening].closed, found = c.open[:len(c.open)-1], true, true
				c.marks = append(c.marks, mark{start: last + len(answer), end: i + 2, hint: hint, closed: true, opening: opening})
				last = i + 2
			}
		}
		i = max(i+1, last)
	}
	return found
}

// opening returns the numbers of the gap that text starts with, if any.
func opening(text string) string {
	text, ok := strings.CutPrefix(text, "{{c")
	digits := 0
	for i := 0; ok && i < len(text); i++ {
		switch c := text[i]; {
		case '0' <= c && c <= '9' && digits < 9:
			digits++
		case c == ',' && digits > 0:
			digits = 0
		case digits > 0 && strings.HasPrefix(text[i:], "::"):
			return text[:i]
		default:
			return ""
		}
	}
	return ""
}

// numbers yields the gaps of each number in turn.
func (c *cloze) numbers() iter.Seq[[]gap] {
	return func(yield func([]gap) bool) {
		for gaps := c.gaps; len(gaps) > 0; {
			n := 1
			for n < len(gaps) && gaps[n].number == gaps[0].number {
				n++
			}
			if !yield(gaps[:n]) {
				return
			}
			gaps = gaps[n:]
		}
	}
}

// card returns the text with the gaps of one number hidden, what they hide, and
// an ID made from the note's GUID if it has one. It overwrites gaps.
func (c *cloze) card(gaps []gap, guid string) (term, definition, id string) {
	// A gap inside another of its number is hidden with it.
	outer := gaps[:1]
	for _, g := range gaps[1:] {
		if g.end > outer[len(outer)-1].end {
			outer = append(outer, g)
		}
	}
	out, pos := c.out[:0], 0
	for _, g := range outer {
		out = append(append(out, c.text[pos:g.start]...), '[')
		out = append(append(out, cmp.Or(strings.TrimSpace(g.hint), "...")...), ']')
		pos = g.end
	}
	out = append(out, c.text[pos:]...)
	termEnd := len(out)
	for _, g := range outer {
		if answer := bytes.TrimSpace(c.text[g.start:g.end]); len(answer) > 0 {
			if len(out) > termEnd {
				out = append(out, ", "...)
			}
			out = append(out, answer...)
		}
	}
	definitionEnd := len(out)
	if guid != "" {
		out = strconv.AppendInt(append(append(out, guid...), " c"...), int64(gaps[0].number), 10)
	}
	c.out = out
	all := string(out)
	return strings.TrimSpace(all[:termEnd]), all[termEnd:definitionEnd], all[definitionEnd:]
}
