// Package pool is what the three word games take from a word list: a secret,
// and an alphabet to offer the player.
package pool

import (
	"math/rand/v2"
	"slices"
	"strings"

	"guessgames.example/guessgames/internal/engine"
	"guessgames.example/guessgames/internal/letter"
	"guessgames.example/guessgames/wordlist"
)

// Pick returns an entry whose word fits, each such entry being equally likely.
func Pick(words *wordlist.List, seeded *rand.PCG, fits func(word string) bool) (wordlist.Entry, error) {
	r, n := rand.New(seeded), words.Len()
	for range n {
		if e := words.At(r.IntN(n)); fits(e.Word) {
			return e, nil
		}
	}
	// Few fit, if any, so read the list through.
	var picked wordlist.Entry
	seen := 0
	for e := range words.All() {
		if fits(e.Word) {
			if seen++; r.IntN(seen) == 0 {
				picked = e
			}
		}
	}
	if seen == 0 {
		return picked, engine.NoWords()
	}
	return picked, nil
}

// Any fits every word.
func Any(string) bool { return true }

// Alphabet is where a game's alphabet comes from: its list, its snapshot or,
// for the zero Alphabet, its language alone. It never comes from the secret.
type Alphabet struct {
	list  *wordlist.List
	saved string
}

// AlphabetOf returns the alphabet of a whole list.
func AlphabetOf(words *wordlist.List) Alphabet { return Alphabet{list: words} }

// Letters returns the keys of the letters, in order.
func (a Alphabet) Letters(language string) []string {
	if a.saved != "" {
		return strings.Split(a.saved, separator)
	}
	return a.list.Alphabet(language)
}

// separator is a control character, so no letter can contain it.
const separator = "\t"

// Save returns the alphabet for a snapshot, which is empty if the language
// alone gives it.
func (a Alphabet) Save(language string) string {
	if a.list == nil {
		return a.saved
	}
	letters := a.Letters(language)
	if slices.Equal(letters, Alphabet{}.Letters(language)) {
		return ""
	}
	return strings.Join(letters, separator)
}

// RestoreAlphabet is the inverse of [Alphabet.Save].
func RestoreAlphabet(saved string, rule letter.Rule) (Alphabet, error) {
	if saved == "" {
		return Alphabet{}, nil
	}
	var seen letter.Set
	for text := range strings.SplitSeq(saved, separator) {
		if key, err := rule.One(text); err != nil || key != text || !seen.Add(key) {
			return Alphabet{}, engine.Damaged("its alphabet is not a list of different letters")
		}
	}
	return Alphabet{saved: saved}, nil
}
