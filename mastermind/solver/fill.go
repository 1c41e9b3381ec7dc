package solver

import (
	"cmp"
	"maps"
	"slices"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/engine"
	"guessgames.example/guessgames/mastermind"
	"guessgames.example/guessgames/wordlist"
)

// fillPegs fills the space with every code of the pegs.
func (sp *space) fillPegs(pegs string) error {
	for p := range sp.letters.Places(pegs) {
		sp.alphabet[p.Key] = symbol(len(sp.pegs))
		sp.pegs = append(sp.pegs, p.Text)
	}
	codes := 1.0
	for i := range sp.length {
		codes *= float64(len(sp.pegs) - i*bit(sp.distinct))
	}
	if err := sp.checkMemory(codes, codes, sp.mostTerms(len(sp.pegs))); err != nil {
		return err
	}
	sp.symbols = make([]symbol, 0, int(codes)*sp.length)
	var extend func(prefix []symbol)
	extend = func(prefix []symbol) {
		if len(prefix) == sp.length {
			sp.symbols = append(sp.symbols, prefix...)
			return
		}
		for s := range symbol(len(sp.pegs)) {
			if !sp.distinct || !slices.Contains(prefix, s) {
				extend(append(prefix, s))
			}
		}
	}
	extend(make([]symbol, 0, sp.length))
	sp.secrets = make([]code, int(codes))
	for c := range sp.secrets {
		sp.secrets[c] = code(c)
	}
	return nil
}

// fillWords fills the space with the words that suit the game. Words that are
// the same to the game count once, spelled as the first secret among them is.
func (sp *space) fillWords(secrets, dictionary *wordlist.List) error {
	read := space{judge: sp.judge, distinct: sp.distinct, letters: sp.letters, alphabet: sp.alphabet}
	read.addWords(secrets)
	firstGuess := code(read.len())
	read.addWords(dictionary)
	if len(sp.alphabet) > int(foreign) {
		return tooLarge("the words have more than %d different letters", foreign)
	}
	read.sortAlphabet()

	order := make([]code, read.len())
	for c := range order {
		order[c] = code(c)
	}
	slices.SortFunc(order, func(a, b code) int { return cmp.Or(slices.Compare(read.at(a), read.at(b)), int(a-b)) })
	sp.symbols, sp.words = make([]symbol, 0, len(read.symbols)), make([]string, 0, len(order))
	for len(order) > 0 {
		first, same := order[0], 1
		for same < len(order) && slices.Equal(read.at(first), read.at(order[same])) {
			same++
		}
		if dictionary != nil && order[same-1] < firstGuess {
			return engine.Refuse(guessgames.ErrInvalidConfig, mastermind.NotInDictionary, 0,
				"the Dictionary must have all the secrets, so that each can be tried, but it lacks %q", read.words[first])
		}
		if first < firstGuess {
			sp.secrets = append(sp.secrets, code(sp.len()))
		}
		sp.symbols, sp.words = append(sp.symbols, read.at(first)...), append(sp.words, read.words[first])
		order = order[same:]
	}
	return nil
}

func (sp *space) addWords(list *wordlist.List) {
	keys := make([]string, 0, sp.length)
words:
	for entry := range list.All() {
		if len(entry.Word) < sp.length {
			continue
		}
		keys = keys[:0]
		for p := range sp.letters.Places(entry.Word) {
			if !p.Letter || len(keys) == sp.length || sp.distinct && slices.Contains(keys, p.Key) {
				continue words
			}
			keys = append(keys, p.Key)
		}
		if len(keys) < sp.length {
			continue
		}
		for _, key := range keys {
			s, known := sp.alphabet[key]
			if !known {
				s = symbol(len(sp.alphabet))
				sp.alphabet[key] = s
			}
			sp.symbols = append(sp.symbols, s)
		}
		sp.words = append(sp.words, entry.Word)
	}
}

// sortAlphabet numbers the letters in the order of their keys.
func (sp *space) sortAlphabet() {
	renumbered := make([]symbol, len(sp.alphabet))
	for i, key := range slices.Sorted(maps.Keys(sp.alphabet)) {
		renumbered[sp.alphabet[key]] = symbol(i)
		sp.alphabet[key] = symbol(i)
	}
	for i, s := range sp.symbols {
		sp.symbols[i] = renumbered[s]
	}
}
