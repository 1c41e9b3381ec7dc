// Package cloze reads Anki's gaps, written {{c1::answer}} or {{c1::answer::hint}}.
// Gaps may nest, and {{c1,2::answer}} belongs to two cards.
//
// It works on a field as it is written, and leaves HTML in what it returns,
// since a comment is how Anki's manual escapes "::" and "}}" inside a gap.
package cloze

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// Text is a field with its gaps found.
type Text struct {
	// Filled is the field with every gap filled in.
	Filled  string
	numbers []int
	gaps    map[int][]gap // by number, in the order in which they end
}

type gap struct {
	start, end int    // in Filled
	hint       string // or "..."
}

// mark is the part of a field that opens a gap, or that has its hint and ends it.
type mark struct {
	start, end int
	numbers    []int  // of an opening; nil for an end
	hint       string // of an end
	closed     bool   // an opening that is never closed is plain text
}

// Has reports whether a field has a gap.
func Has(field string) bool {
	return slices.ContainsFunc(findMarks(field), func(m mark) bool { return m.closed })
}

// Parse finds the gaps of a field, which need have none.
func Parse(field string) Text {
	marks := findMarks(field)
	if len(marks) == 0 {
		return Text{Filled: field}
	}
	var (
		filled strings.Builder
		open   []mark // each with its start in filled
		pos    int
	)
	filled.Grow(len(field))
	gaps := map[int][]gap{}
	for _, m := range marks {
		if !m.closed {
			continue
		}
		filled.WriteString(field[pos:m.start])
		pos = m.end
		if m.numbers != nil {
			open = append(open, mark{numbers: m.numbers, start: filled.Len()})
			continue
		}
		last := open[len(open)-1]
		open = open[:len(open)-1]
		for _, n := range last.numbers {
			gaps[n] = addGap(gaps[n], gap{start: last.start, end: filled.Len(), hint: cmp.Or(strings.TrimSpace(m.hint), "...")})
		}
	}
	filled.WriteString(field[pos:])
	delete(gaps, 0) // Anki makes no card of c0
	return Text{Filled: filled.String(), numbers: slices.Sorted(maps.Keys(gaps)), gaps: gaps}
}

// addGap appends a gap in place of those that are inside it, which it hides too.
func addGap(gaps []gap, outer gap) []gap {
	for len(gaps) > 0 && gaps[len(gaps)-1].start >= outer.start {
		gaps = gaps[:len(gaps)-1]
	}
	return append(gaps, outer)
}

func findMarks(field string) []mark {
	if !strings.Contains(field, "{{c") {
		return nil
	}
	var (
		marks []mark
		open  []int // the marks that are not closed yet
		last  int   // where the last mark ends
	)
	for i := 0; i < len(field); i = max(i+1, last) {
		if field[i] != '{' && field[i] != '}' {
			continue
		}
		if numbers, size := readOpening(field[i:]); numbers != nil {
			last = i + size
			open = append(open, len(marks))
			marks = append(marks, mark{start: i, end: last, numbers: numbers})
		} else if len(open) > 0 && strings.HasPrefix(field[i:], "}}") {
			answer, hint, _ := strings.Cut(field[last:i], "::")
			marks[open[len(open)-1]].closed = true
			open = open[:len(open)-1]
			marks = append(marks, mark{start: last + len(answer), end: i + len("}}"), hint: hint, closed: true})
			last = i + len("}}")
		}
	}
	return marks
}

// readOpening returns the numbers and the size of the "{{c1,2::" that text
// starts with, or nil.
func readOpening(text string) (numbers []int, size int) {
	list, ok := strings.CutPrefix(text, "{{c")
	if !ok {
		return nil, 0
	}
	rest := strings.TrimLeft(list, "0123456789,")
	if !strings.HasPrefix(rest, "::") {
		return nil, 0
	}
	for digits := range strings.SplitSeq(list[:len(list)-len(rest)], ",") {
		if n, err := strconv.ParseInt(digits, 10, 32); err == nil { // Anki passes over a stray comma.
			numbers = append(numbers, int(n))
		}
	}
	return numbers, len(text) - len(rest) + len("::")
}

// Numbers returns the numbers of the cards that the gaps make, in order.
func (t Text) Numbers() []int { return t.numbers }

// Question returns the field with "[...]", or a hint in brackets, in place of
// each gap of the number.
func (t Text) Question(number int) string { return t.QuestionWith(number, "[", "]") }

// QuestionWith is Question with other text in place of the brackets.
func (t Text) QuestionWith(number int, left, right string) string {
	var question strings.Builder
	pos := 0
	for _, g := range t.gaps[number] {
		question.WriteString(t.Filled[pos:g.start])
		question.WriteString(left + g.hint + right)
		pos = g.end
	}
	question.WriteString(t.Filled[pos:])
	return question.String()
}

// Answers returns what each gap of the number hides.
func (t Text) Answers(number int) []string {
	var answers []string
	for _, g := range t.gaps[number] {
		answers = append(answers, t.Filled[g.start:g.end])
	}
	return answers
}

// Hints returns the hint of each gap of the number, or "..." if it has none.
func (t Text) Hints(number int) (hints []string) {
	for _, g := range t.gaps[number] {
		hints = append(hints, g.hint)
	}
	return hints
}
