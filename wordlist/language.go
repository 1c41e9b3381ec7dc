package wordlist

import (
	"slices"

	"guessgames.example/guessgames/internal/engine"
	"guessgames.example/guessgames/internal/letter"
)

// ruleFor takes an invalid tag for no language.
func ruleFor(language string) letter.Rule {
	rule, _ := letter.For(language)
	return rule
}

// Contains reports whether the list has word, with letters compared as a game
// in that language compares them. The language is a BCP 47 tag; an empty or
// invalid one means none. The first call for a language indexes the list.
func (l *List) Contains(word, language string) bool {
	if l.Len() == 0 || len(word) > engine.MaxText {
		return false
	}
	rule := ruleFor(language)
	spell := func(word string) string { return string(rule.AppendKeys(make([]byte, 0, 64), word)) }
	spellings := l.spellings.get(rule, func() map[string]bool {
		spellings := make(map[string]bool, l.Len())
		for word := range l.words {
			spellings[spell(word)] = true
		}
		return spellings
	})
	return spellings[spell(word)]
}

// Alphabet returns the letters to offer in guess or hangman on this list, in
// lower case. They are the alphabet of the language, then that of any other
// script in the list, and then any letter that a word still needs. The language
// is a BCP 47 tag; an empty or invalid one means none.
func (l *List) Alphabet(language string) []string {
	rule := ruleFor(language)
	if l.Len() == 0 {
		return rule.Alphabet()
	}
	return slices.Clone(l.alphabets.get(rule, func() []string { return rule.Offer(l.words) }))
}

// Keyboard returns the keys to offer in mastermind on this list, where one key
// fills one position. They are the letters of [List.Alphabet], and then any
// other position of a word, such as "ß" in English or "कि" in Hindi.
func (l *List) Keyboard(language string) []string {
	rule := ruleFor(language)
	if l.Len() == 0 {
		return rule.Alphabet()
	}
	return slices.Clone(l.keyboards.get(rule, func() []string { return rule.Keyboard(l.words) }))
}

// In returns the entries that a game in the language draws from. That is all of
// them, unless some differ only in the case of an i. "KIR" and "kir" are two
// words in Turkish, so a list keeps both, but most languages draw only the first.
func (l *List) In(language string) *List {
	if l.Len() == 0 || len(l.table.dotlessOnly) == 0 || ruleFor(language).Dotless() {
		return l
	}
	return l.dotted()
}
