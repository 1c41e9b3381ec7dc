package mastermind

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"guessgames.example/guessgames/internal/engine"
	"guessgames.example/guessgames/mastermind/internal/rules"
)

// MaxLength is the most positions that a code can have.
const MaxLength = rules.MaxLength // 16

// Feedback is a reply in counts, which add up to the length of the code.
type Feedback struct {
	Exact     int `json:"exact"`     // right symbols in the right place
	Misplaced int `json:"misplaced"` // right symbols in the wrong place
	Absent    int `json:"absent"`
}

// String returns a * for each exact symbol, then a - for each misplaced one,
// then a space for each absent one: "**- ".
func (f Feedback) String() string {
	return f.draw(engine.Signs{Right: "*", Misplaced: "-", Wrong: " "})
}

// draw returns a sign for each symbol that is counted, with the best first.
func (f Feedback) draw(signs engine.Signs) string {
	repeat := func(sign string, n int) string { return strings.Repeat(sign, min(max(n, 0), MaxLength)) }
	return repeat(signs.Right, f.Exact) + repeat(signs.Misplaced, f.Misplaced) + repeat(signs.Wrong, f.Absent)
}

// Match is what a reply says of one symbol. A greater Match says more.
type Match uint8

// The matches, with the letter that [Marks] prints for each.
const (
	Unknown   Match = iota // no reply
	Absent                 // B: the secret has no more of this symbol
	Misplaced              // Y: the secret has it in another place
	Exact                  // G: the secret has it here
)

const matchLetters = "?BYG"

var matchNames = [...]string{"unknown", "absent", "misplaced", "exact"}

// String returns "unknown", "absent", "misplaced" or "exact".
func (m Match) String() string { return matchNames[m.orUnknown()] }

// MarshalText returns the match's name.
func (m Match) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText accepts a match's name.
func (m *Match) UnmarshalText(text []byte) error {
	i := slices.Index(matchNames[:], string(text))
	if i < 0 {
		return fmt.Errorf("match %.20q is not unknown, absent, misplaced or exact", text)
	}
	*m = Match(i)
	return nil
}

func (m Match) orUnknown() Match {
	if m > Exact {
		return Unknown
	}
	return m
}

// Marks is a reply by position. The positions past the end of the code are
// Unknown, so two Marks can be compared with ==.
type Marks [MaxLength]Match

// Len returns the number of positions.
func (m Marks) Len() int {
	if n := slices.Index(m[:], Unknown); n >= 0 {
		return n
	}
	return MaxLength
}

// Feedback counts the marks.
func (m Marks) Feedback() Feedback {
	var counts [Exact + 1]int
	for _, match := range m[:m.Len()] {
		counts[match.orUnknown()]++
	}
	return Feedback{Exact: counts[Exact], Misplaced: counts[Misplaced], Absent: counts[Absent]}
}

// String returns G, Y or B for each position: "GYBBG".
func (m Marks) String() string {
	text := make([]byte, m.Len())
	for i := range text {
		text[i] = matchLetters[m[i].orUnknown()]
	}
	return string(text)
}

// MarshalText returns the marks as they print.
func (m Marks) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText accepts the letters G, Y and B, in either case.
func (m *Marks) UnmarshalText(text []byte) error {
	var marks Marks
	for i, c := range bytes.ToUpper(text) {
		match := strings.IndexByte(matchLetters, c)
		if match < int(Absent) || i == MaxLength {
			return fmt.Errorf("marks %.20q are not up to %d of the letters G, Y and B", text, MaxLength)
		}
		marks[i] = Match(match)
	}
	*m = marks
	return nil
}
