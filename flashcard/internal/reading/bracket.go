package reading

import (
	"slices"
	"strings"
	"unicode"
)

// maxReadings bounds the readings of one part, so that the work stays linear
// however many notes and slashes it has.
const maxReadings = 32

// A span is the half-open range [from, to).
type span struct{ from, to int }

// brackets returns the outermost pairs of brackets in text, in order.
func brackets(text string) []span {
	var pairs []span
	from, depth := 0, 0
	for i := range len(text) {
		switch c := text[i]; {
		case c == '(' || c == '[' || c == '{':
			if depth == 0 {
				from = i
			}
			depth++
		case (c == ')' || c == ']' || c == '}') && depth > 0:
			depth--
			if depth == 0 {
				pairs = append(pairs, span{from, i + 1})
			}
		}
	}
	return pairs
}

// inside returns what stands between a pair of brackets of text.
func (s span) inside(text string) string { return text[s.from+1 : s.to-1] }

// split cuts text at each of the separators that is outside brackets, and trims
// the pieces. A comma between digits is no separator.
func split(text, separators string) []string {
	var pieces []string
	pairs, start := brackets(text), 0
	for i := 0; i < len(text); i++ {
		switch {
		case len(pairs) > 0 && i == pairs[0].from:
			i = pairs[0].to - 1
			pairs = pairs[1:]
		case text[i] == ',' && unicode.IsDigit(lastRune(text[:i])) && unicode.IsDigit(firstRune(text[i+1:])):
		case strings.IndexByte(separators, text[i]) >= 0:
			pieces = append(pieces, strings.TrimSpace(text[start:i]))
			start = i + 1
		}
	}
	return append(pieces, strings.TrimSpace(text[start:]))
}

func withoutBlanks(texts []string) []string {
	return slices.DeleteFunc(texts, func(text string) bool { return text == "" })
}

// withoutNotes returns text without its brackets and what they hold.
func withoutNotes(text string) string {
	var out strings.Builder
	start := 0
	for _, pair := range brackets(text) {
		out.WriteString(text[start:pair.from])
		start = pair.to
	}
	return strings.TrimSpace(out.String() + text[start:])
}

// expandNotes returns text with each of its notes read and unread. A note with
// slashes, as in "(il/la) barista", may also be read as any side of them, and one
// with notes of its own without those. If there are too many ways,
// the notes are all read or all unread.
func expandNotes(text string) []string {
	var slots [][]string
	start := 0
	for _, pair := range brackets(text) {
		note := pair.inside(text)
		options := append([]string{note, withoutNotes(note)}, split(note, "/")...)
		slots = append(slots, []string{text[start:pair.from]}, append(slices.Compact(options), ""))
		start = pair.to
	}
	if texts := combine(append(slots, []string{text[start:]}), "", maxReadings); texts != nil {
		return texts
	}
	return []string{text, withoutNotes(text)}
}

// combine returns each way to join one option from every slot, or nil if there
// are more than most.
func combine(slots [][]string, separator string, most int) []string {
	ways := 1
	for _, options := range slots {
		ways *= len(options)
		if ways > most {
			return nil
		}
	}
	texts, picks := make([]string, ways), make([]string, len(slots))
	for way := range texts {
		digits := way // Each slot takes one digit of it, in the base of its options.
		for i, options := range slots {
			picks[i] = options[digits%len(options)]
			digits /= len(options)
		}
		texts[way] = strings.TrimSpace(strings.Join(picks, separator))
	}
	return texts
}
