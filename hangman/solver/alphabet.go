package solver

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/engine"
	"guessgames.example/guessgames/internal/letter"
)

// symbol numbers a letter, or an accented form of one that a guess of the
// letter would show. The language's own letters come first, in their order.
type symbol uint16

const (
	blank   symbol = 0 // a hidden place, or no letter
	unknown symbol = 1 // a letter that the alphabet lacks
)

// maxLetters keeps every symbol within 16 bits.
const maxLetters = 65_000

// alphabet gives symbols to the letters of some words.
type alphabet struct {
	rule     letter.Rule
	letters  []symbol // by symbol: the letter without its accent
	keys     []string // by symbol: the guess that shows it
	accented bool     // some symbol is not its own letter
	// Symbols by text. The array is for Latin, Greek and Cyrillic runes.
	runes [0x530]symbol
	texts map[string]symbol
}

func newAlphabet(rule letter.Rule) *alphabet {
	a := &alphabet{rule: rule, letters: []symbol{blank, unknown}, keys: []string{"", ""}, texts: map[string]symbol{}}
	for _, key := range rule.Alphabet() {
		a.intern(key, key)
	}
	return a
}

// bytes is about how much memory the alphabet takes.
func (a *alphabet) bytes() int { return 2*len(a.runes) + 64*(len(a.keys)+len(a.texts)) }

func (a *alphabet) get(text string) symbol {
	if c, size := utf8.DecodeRuneInString(text); size == len(text) && int(c) < len(a.runes) {
		return a.runes[c]
	}
	return a.texts[text]
}

func (a *alphabet) set(text string, s symbol) {
	if c, size := utf8.DecodeRuneInString(text); size == len(text) && int(c) < len(a.runes) {
		a.runes[c] = s
	} else {
		a.texts[text] = s
	}
}

// add returns the symbol of a letter of a word, which it makes if need be.
func (a *alphabet) add(p letter.Place) (symbol, error) {
	if s := a.get(p.Text); s != blank {
		return s, nil
	}
	if len(a.keys) >= maxLetters+2 { // blank and unknown are none
		return blank, engine.Refuse(guessgames.ErrInvalidConfig, guessgames.TooLong, maxLetters,
			"the list has more than the limit of %d different letters", maxLetters)
	}
	a.intern(p.Key, p.Key)
	s := a.intern(form(p), p.Key)
	a.set(p.Text, s)
	return s, nil
}

func (a *alphabet) intern(name, key string) symbol {
	s := a.get(name)
	if s == blank {
		s = symbol(len(a.keys))
		a.set(name, s)
		a.keys, a.letters = append(a.keys, key), append(a.letters, a.get(key))
		a.accented = a.accented || name != key
	}
	return s
}

// find returns the symbol of a letter as a View has it, and that of the letter
// without its accent. Either may be unknown.
func (a *alphabet) find(text string) (exact, plain symbol) {
	if s := a.get(text); s != blank {
		return s, a.letters[s]
	}
	p := a.rule.First(text)
	return max(a.get(form(p)), unknown), max(a.get(p.Key), unknown)
}

// form names a letter with its accent but without its case. For a letter with
// no accent, that is its key.
func form(p letter.Place) string {
	if p.Text == p.Key {
		return p.Key
	}
	if text := fold(p.Text); text != fold(p.Key) {
		return p.Key + text
	}
	return p.Key
}

func fold(text string) string { return strings.ToLower(strings.ToUpper(norm.NFC.String(text))) }

// reply stands for what a guess of the letter would show of the word. It is 0
// for a miss.
func (a *alphabet) reply(word []symbol, guess symbol) (hash uint64) {
	for _, s := range word {
		shown := uint64(s)
		if a.letters[s] != guess {
			shown = 0
		}
		hash = hash*0x9E3779B97F4A7C15 + shown
	}
	return hash
}

// letterSet has a bit for each symbol of an alphabet.
type letterSet []uint64

func (set letterSet) has(s symbol) bool { return set[s/64]>>(s%64)&1 != 0 }

// add reports whether s is new in the set.
func (set letterSet) add(s symbol) bool {
	isNew := !set.has(s)
	set[s/64] |= 1 << (s % 64)
	return isNew
}

// zeroed returns n zeros, in buf if they fit there. buf must be all zeros.
func zeroed[T any](buf []T, n int) []T {
	if n > len(buf) {
		return make([]T, n)
	}
	return buf[:n]
}
