package reading

import (
	"slices"
	"strings"
	"unicode"

	"guessgames.example/guessgames/internal/fold"
)

// Lexicon holds the readings of all the answers of a deck. It shows which small
// differences the deck cares about: "few" passes for "a few", and "house" is a
// slip for "horse", unless they answer other cards. The zero Lexicon is empty.
type Lexicon struct{ forms map[string]form }

// A form is a set of the ways in which a text can match a reading.
type form uint8

const (
	asWritten form = 1 << iota // letter for letter
	asFolded                   // but for case
	asKey                      // by its key
)

// Add adds the readings of an answer.
func (l *Lexicon) Add(a *Answer) {
	if l.forms == nil {
		l.forms = map[string]form{}
	}
	for _, r := range a.readings {
		l.forms[r.key] |= asKey
		if !r.sharesTo && !r.reworded {
			written := spelling(r.text)
			l.forms[written] |= asWritten
			l.forms[fold.String(written)] |= asFolded
		}
	}
}

// belongsElsewhere reports whether typed matches the prompt itself, or the answer
// to another prompt, more closely than it matches any of the given answers. It is
// called only if none of those is typed letter for letter.
func (l *Lexicon) belongsElsewhere(typed phrase, answers []*Answer) bool {
	written := spelling(typed.text)
	folded := fold.String(written)
	var own form
	for _, a := range answers {
		own |= a.formsOf(typed.key, written)
	}
	if own == 0 && !isSimple(typed.text) {
		return false // several readings of this card may be the whole of another
	}
	// A card that asks for "don't" or "two days" is not answered by its own
	// prompt, "do not" or "2 days".
	spellsOut := strings.ContainsAny(written+answers[0].text, "'0123456789")
	if spellsOut && own == asKey && folded == fold.String(spelling(clean(answers[0].asked))) {
		return true
	}
	found := l.forms[written]&asWritten | l.forms[folded]&asFolded | l.forms[typed.key]&asKey
	return found&^own != 0
}

// formsOf returns the ways in which the answer has a text, which has the key.
func (a *Answer) formsOf(key, text string) form {
	var found form
	folded, sameButForFirst := fold.String(text), false
	for _, r := range a.readings {
		if r.key != key {
			continue
		}
		found |= asKey
		for _, own := range r.spellings() {
			if fold.String(own) == folded {
				found |= asFolded
				sameButForFirst = sameButForFirst || lowerFirst(own) == lowerFirst(text)
			}
		}
	}
	// A first capital is ignored, since it may only start a sentence. It does count
	// in a lone word on a vocabulary card: "Essen" is not "essen".
	if sameButForFirst && (strings.Contains(text, " ") || !newPrompt(a.asked).vocabulary) {
		found |= asWritten
	}
	return found
}

// spells reports whether typed is a reading of the answer just as it is written.
func (a *Answer) spells(typed phrase) bool {
	text := spelling(typed.text)
	return slices.ContainsFunc(a.readings, func(r reading) bool { return r.key == typed.key && slices.Contains(r.spellings(), text) })
}

// spellings returns the ways in which the card writes a reading.
func (r reading) spellings() []string {
	if r.sharesTo {
		return []string{spelling(r.text), "to " + spelling(r.text)}
	}
	return []string{spelling(r.text)}
}

// spelling returns text without the punctuation that closes a sentence.
func spelling(text string) string {
	trimmed := strings.TrimRight(text, ".!?")
	if len(trimmed) == len(text)-1 && isWord(lastWord(trimmed)) && !isFormula(trimmed) {
		return trimmed
	}
	return text
}

func lowerFirst(text string) string {
	first := firstRune(text)
	return string(unicode.ToLower(first)) + strings.TrimPrefix(text, string(first))
}
