package flashcard

import (
	"iter"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"guessgames.example/guessgames/internal/letter"
)

// longWord is how many letters a word needs for one wrong letter to be a slip.
const longWord = 5

// forms yields the ways in which a folded answer may be typed.
func forms(answer string) iter.Seq[string] {
	return func(yield func(string) bool) {
		readings := []string{answer}
		if bare := withoutNotes(answer); bare != answer {
			if !yield(trim(answer)) {
				return
			}
			readings = []string{bare, withNotesRead(answer)}
		}
		for _, reading := range readings {
			whole := trim(reading)
			if !yield(whole) {
				return
			}
			for part := range alternatives.split(reading) {
				if part != whole && !yield(part) {
					return
				}
			}
		}
	}
}

// synonyms returns the forms of all the answers to each prompt that is on
// several cards.
func (d *Deck) synonyms(reverse bool) pairs {
	return d.direction(reverse).synonyms.get(func() pairs {
		prompts, uses := make([]key, len(d.cards)), make(map[key]int32, len(d.cards))
		for i := range d.cards {
			prompt, _ := d.cards[i].sides(reverse)
			prompts[i] = keyOf(fold(prompt))
			uses[prompts[i]]++
		}
		all := pairs{}
		for i, prompt := range prompts {
			if uses[prompt] > 1 {
				_, answer := d.cards[i].sides(reverse)
				for form := range forms(fold(answer)) {
					all.add(prompt, keyOf(form))
				}
			}
		}
		return all
	})
}

// judgeTyped compares what was typed with the answer, and with the others that
// the deck gives for the prompt.
func judgeTyped(typed, prompt, answer string, synonyms pairs) Outcome {
	typed, answer = fold(typed), fold(answer)
	bare := trim(withoutNotes(typed))
	if bare == "" {
		return Wrong
	}
	promptKey := keyOf(fold(prompt))
	known := make([]key, 0, 16)
	for form := range forms(answer) {
		known = append(known, keyOf(form))
	}
	isKnown := func(text string) bool {
		k := keyOf(text)
		return slices.Contains(known, k) || synonyms.has(promptKey, k)
	}
	if isKnown(trim(typed)) || isKnown(bare) || alternatives.all(bare, isKnown) || commaParts.all(bare, isKnown) {
		return Right
	}

	for part := range commaParts.split(withoutNotes(answer)) {
		known = append(known, keyOf(part))
	}
	if commaParts.all(bare, isKnown) {
		return Close
	}
	var room [2][32]glyph
	got := appendGlyphs(room[0][:0], bare)
	for form := range forms(answer) {
		if isSlip(got, appendGlyphs(room[1][:0], form)) {
			return Close
		}
	}
	return Wrong
}

// all reports whether text has parts, and each passes the test.
func (c cut) all(text string, test func(string) bool) (ok bool) {
	for part := range c.split(text) {
		if ok = test(part); !ok {
			break
		}
	}
	return ok
}

// glyph is a decomposed character.
type glyph struct {
	c    rune
	long bool // it is in a long word
}

// appendGlyphs appends the characters of text, less its spaces and accents.
func appendGlyphs(glyphs []glyph, text string) []glyph {
	start, letters := len(glyphs), 0
	for p := range letter.Rule(0).Places(text) {
		for _, c := range unjoined(p.Key) {
			if c != ' ' {
				glyphs = append(glyphs, glyph{c: c})
			}
		}
		if !p.Letter {
			start, letters = len(glyphs), 0
		} else if letters++; letters >= longWord {
			for ; start < len(glyphs); start++ {
				glyphs[start].long = true
			}
		}
	}
	return glyphs
}

// unjoined spells out the key of a letter, without the stress mark that
// Russian textbooks add.
func unjoined(key string) string {
	switch {
	case len(key) == 1:
		return key
	case key == "œ":
		return "oe"
	case key == "æ":
		return "ae"
	}
	return norm.NFD.String(strings.TrimSuffix(key, "\u0301"))
}

// isSlip reports whether got is want, or would be but for one letter of a long
// word that is wrong, missing, extra or swapped with the next.
func isSlip(got, want []glyph) bool {
	same := 0
	for same < len(got) && same < len(want) && got[same].c == want[same].c {
		same++
	}
	a, b := got[same:], want[same:]
	for len(a) > 0 && len(b) > 0 && a[len(a)-1].c == b[len(b)-1].c {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	swapped := len(a) == 2 && len(b) == 2 && a[0].c == b[1].c && a[1].c == b[0].c
	switch {
	case len(a)+len(b) == 0:
		return true
	case (len(a) > 1 || len(b) > 1) && !swapped, slices.ContainsFunc(a, carriesMeaning), slices.ContainsFunc(b, carriesMeaning):
		return false
	case len(b) == 0: // an extra letter belongs to the word on either side
		return same > 0 && want[same-1].long || same < len(want) && want[same].long
	}
	return b[0].long
}

// carriesMeaning reports whether a wrong g is more than a slip: it is a digit,
// a sign, a mark or a Chinese character. Unicode files the vowel marks of Thai
// and Lao that take up room under letters.
func carriesMeaning(g glyph) bool {
	return !unicode.IsLetter(g.c) || unicode.Is(unicode.Han, g.c) || strings.ContainsRune("ะาำเแโใไະາຳເແໂໃໄ", g.c)
}
