package reading

import (
	"slices"
	"strings"
	"unicode"

	"guessgames.example/guessgames/internal/fold"
)

// maxAcronym is the most letters of an acronym. More are a text in capitals.
const maxAcronym = 16

// acronymOf returns the capitals of those words of a prompt that have several:
// "SWOT" for "S.W.O.T. analysis".
func acronymOf(text string) string {
	var acronym strings.Builder
	for field := range strings.FieldsSeq(text) {
		capitals := strings.Map(func(c rune) rune {
			if 'A' <= c && c <= 'Z' {
				return c
			}
			return -1
		}, field)
		if len(capitals) > 1 {
			acronym.WriteString(capitals)
		}
	}
	if acronym.Len() > maxAcronym {
		return ""
	}
	return acronym.String()
}

// spellOutAcronym reports whether the parts of an answer start with letters of an
// acronym, in order and from its first, as "first in, first out" does for FIFO. One
// part in four may miss, as the black of CMYK does. There must be a word for each letter.
func spellOutAcronym(parts []string, acronym string) bool {
	letters, words, misses := len(acronym), 0, 0
	if letters < 3 || strings.Count(parts[0], " ")+1 >= letters { // "personal computer" is all of PC.
		return false
	}
	for i, part := range parts {
		at := strings.IndexRune(acronym, unicode.ToUpper(firstRune(part)))
		if i == 0 && at != 0 {
			return false
		}
		if at < 0 {
			misses++
		}
		acronym = acronym[at+1:]
		words += 1 + strings.Count(part, " ")
	}
	return len(parts) > 1 && words >= letters && 4*misses <= len(parts)
}

// dropCopiedHalf deals with an answer that is an acronym and its meaning, one of
// them in brackets. If the prompt is one half, or asks what it stands for or how it is
// abbreviated, only the other half answers it.
func (a *Answer) dropCopiedHalf() {
	notes := findNotes(a.text)
	if len(notes) != 1 {
		return
	}
	halves := [2]string{withoutNotes(a.text), notes[0].in(a.text)}
	if !slices.ContainsFunc(halves[:], isCapitals) || !strings.Contains(halves[0]+halves[1], " ") {
		return
	}
	inWords := func(text string) string {
		return " " + strings.Join(strings.FieldsFunc(fold.String(text), isNotAlphanumeric), " ") + " "
	}
	asked := inWords(a.asked)
	asksForIt := strings.Contains(asked, " stand for ") || strings.Contains(asked, " abbreviat") || strings.Contains(asked, " acronym ")
	for i, half := range halves {
		if asked == inWords(half) || asksForIt && strings.Contains(asked, inWords(half)) {
			a.readings = slices.DeleteFunc(a.readings, func(r reading) bool { return r.text == half })
			a.add(halves[1-i], false)
			return
		}
	}
}
