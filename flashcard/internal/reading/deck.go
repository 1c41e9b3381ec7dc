package reading

import (
	"slices"
	"strings"

	"guessgames.example/guessgames/internal/fold"
)

// Lexicon holds the right readings of all the cards of a deck, by key. It shows
// which small differences the deck cares about: "few" passes for "a few", and "house"
// is a slip for "horse", unless they answer other cards.
type Lexicon map[string][]string

// Add adds the readings of a card.
func (l Lexicon) Add(card Card) {
	phrases := parse("", card).enough
	if strings.ContainsAny(card.Answer, "|｜") { // No reading has all the alternatives.
		phrases = append(phrases, newTyped(card.Answer))
	}
	for _, r := range phrases {
		l[r.key] = append(l[r.key], r.text)
	}
}

// spells reports whether a reading with the key has one of the spellings.
func (l Lexicon) spells(key string, spellings ...string) bool {
	return slices.ContainsFunc(l[key], func(text string) bool { return slices.Contains(spellings, spelling(text)) })
}

// spelling returns the letters and digits of text, as they are written.
func spelling(text string) string { return only(text, isAlphanumeric) }

// belongsElsewhere reports whether typed text, which has the fault as this answer,
// is rather the answer to another card, or the prompt in other words.
func (a *answer) belongsElsewhere(typed *phrase, prompt string, fault Fault, lexicon func() Lexicon) bool {
	same := slices.DeleteFunc(slices.Clone(a.all), func(r *phrase) bool {
		return r.key != typed.key && (!r.formula || r.tight != typed.tight)
	})
	if len(same) == 0 {
		// Several parts of this answer may well be the whole of another.
		first := firstKeys(typed.text)
		startsWithPart := slices.ContainsFunc(a.all, func(r *phrase) bool { return slices.Contains(first, r.key) })
		hasOwnParts := startsWithPart && (fault == None || fault == Partial)
		return !hasOwnParts && lexicon()[typed.key] != nil
	}
	written, folded := spelling(typed.text), fold.String(spelling(typed.text))
	lead := a.enough[0].english // The "to" of "to try, start" belongs to both verbs.
	switch {
	case slices.ContainsFunc(same, func(r *phrase) bool { return written == spelling(r.text) || written == lead+spelling(r.text) }):
		return false
	case slices.ContainsFunc(same, func(r *phrase) bool { return folded == fold.String(spelling(r.text)) }):
		// Capitals tell Morgen from morgen, but in a longer answer they may only start a sentence.
		return isOneWord(prompt) && lexicon().spells(typed.key, written)
	}
	// A card that asks for "nine" or "don't" is not answered by its prompt, "9" or "do not".
	isPrompt := folded == fold.String(spelling(clean(prompt))) && strings.ContainsAny(typed.text+same[0].text, "'0123456789")
	return isPrompt || lexicon().spells(typed.key, written, folded)
}

// firstKeys returns the keys of the first item of typed text, up to its first
// separator and up to an "and".
func firstKeys(text string) []string {
	if cut := cuts(text); cut != nil {
		return []string{newPhrase(cut[0][0]).key, newPhrase(cut[1][0]).key}
	}
	return nil
}

// Meanings returns keys for all that the answer of a card may mean, whatever its
// prompt, with repeats. If [Judge] finds the answer of another card of the deck
// right or partial, the two share a key. So do answers that only overlap, such as
// "at last, finally" and "finally, eventually".
func Meanings(card Card) []string {
	typed := newTyped(card.Answer)
	keys := append(firstKeys(typed.text), typed.key, fold.String(typed.tight))
	for _, r := range parse(AnyPart, card).enough {
		keys = append(keys, r.key)
		if r.formula {
			keys = append(keys, fold.String(r.tight))
		}
	}
	return keys
}

// MostMeanings returns a bound on how many different [Meanings] a card has, far
// faster than they can be found.
func MostMeanings(card Card) int {
	// Any sign may start a piece, and so do the answer, the reading and an "and". A
	// piece has a key as a part, as an item, as an alternative and as a formula.
	signs := only(card.Answer+card.Reading, func(c rune) bool { return c != ' ' && !isAlphanumeric(c) })
	most := 4 * (3 + len(signs))
	if strings.Trim(signs, ",;|.'-、，；") != "" { // There may be brackets or slashes, of any script.
		return most * maxReadings
	}
	return most
}
