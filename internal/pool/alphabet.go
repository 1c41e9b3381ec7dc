package pool

import (
	"iter"
	"slices"
	"strings"

	"guessgames.example/guessgames/internal/engine"
	"guessgames.example/guessgames/internal/letter"
)

// Alphabet is the source of the letters that a game offers the player: its list,
// its snapshot or, for the zero Alphabet, its language alone. The secret is never
// the source, since that would give it away.
type Alphabet struct {
	fromList func(language string) []string
	saved    string
}

// separator is a control character, so no letter can contain it.
const separator = "\t"

// AlphabetFrom returns an alphabet whose letters come from keys, which is
// List.Alphabet or List.Keyboard. It is called only when the letters are wanted.
func AlphabetFrom(keys func(language string) []string) Alphabet { return Alphabet{fromList: keys} }

// Letters returns the letters, in order. rule must be the rule of the language.
func (a Alphabet) Letters(language string, rule letter.Rule) []string {
	switch {
	case a.fromList != nil:
		return a.fromList(language)
	case a.saved != "":
		return strings.Split(a.saved, separator)
	}
	return rule.Alphabet()
}

// Save returns the alphabet for a snapshot, which is empty if the language
// alone gives it.
func (a Alphabet) Save(language string, rule letter.Rule) string {
	if a.fromList == nil {
		return a.saved
	}
	return save(a.fromList(language), rule)
}

func save(keys []string, rule letter.Rule) string {
	if slices.Equal(keys, rule.Alphabet()) {
		return ""
	}
	return strings.Join(keys, separator)
}

// Restore is the inverse of [Alphabet.Save].
func (a *Alphabet) Restore(saved string, rule letter.Rule) error {
	*a = Alphabet{saved: saved}
	return checkSaved(saved, rule.IsKey)
}

// MigrateAlphabet rewrites the alphabet of a version 1 snapshot for today's rule.
// offer, which is rule.Offer or rule.Keyboard, chooses the new letters from the old.
func MigrateAlphabet(saved string, old letter.V1, rule letter.Rule, offer func(iter.Seq[string]) []string) (string, error) {
	wasKey := func(text string) bool {
		places := old.Places(text)
		return len(places) == 1 && places[0].Letter && places[0].Key == text
	}
	if err := checkSaved(saved, wasKey); err != nil || saved == "" {
		return "", err
	}
	return save(offer(strings.SplitSeq(saved, separator)), rule), nil
}

func checkSaved(saved string, isKey func(string) bool) error {
	if saved == "" {
		return nil
	}
	var seen letter.Set
	for key := range strings.SplitSeq(saved, separator) {
		if len(key) > engine.MaxText || !isKey(key) || !seen.Add(key) {
			return engine.Damaged("its alphabet is not a list of different letters")
		}
	}
	return nil
}
