package rules

import (
	"iter"
	"slices"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/engine"
	"guessgames.example/guessgames/internal/pool"
	"guessgames.example/guessgames/wordlist"
)

// Secrets returns the list that the secrets come from, given the one that the
// host passed, or nil if every code of the pegs is a secret. The rule is the one
// that mastermind.NewRandom states. It refuses a list in which no entry suits.
func (r *Rules) Secrets(list *wordlist.List) (*wordlist.List, error) {
	if r.Pegs != nil && (list.Len() == 0 || r.Dictionary == nil && r.isOfWords(list)) {
		if r.Dictionary == nil {
			return nil, nil
		}
		list = r.Dictionary
	}
	for entry := range list.Select(r.Filter()).All() {
		if r.Allows(entry.Word) {
			return list, nil
		}
	}
	if r.Pegs != nil {
		return nil, engine.Refuse(guessgames.ErrInvalidConfig, guessgames.NoWords, 0, "the list has no code of %d of the Symbols that suits the config", r.Length)
	}
	return nil, pool.NoWords(list, r.Filter())
}

// isOfWords reports whether an entry has a letter that is not a peg, and no digit
// or sign that is one. An entry with both, such as "2x3=6", is a misprinted code.
func (r *Rules) isOfWords(list *wordlist.List) bool {
	for entry := range list.All() {
		otherLetter, sign := false, false
		for p := range r.Letters.Places(entry.Word) {
			otherLetter = otherLetter || p.Letter && !hasKey(r.Pegs, p.Key)
			sign = sign || !p.Letter && hasKey(r.Pegs, p.Key)
		}
		if otherLetter && !sign {
			return true
		}
	}
	return false
}

// Filter passes every entry that the rules allow, and perhaps others. A list
// measures an entry in letters, which says nothing of a code of pegs.
func (r *Rules) Filter() wordlist.Filter {
	if r.Pegs != nil {
		return wordlist.Filter{}
	}
	return wordlist.Filter{Length: r.Length}
}

// Codes yields the text and keys of each entry of the list that the rules allow
// or, if the list is nil, of every code that the pegs make. The keys are valid
// until the next code.
func (r *Rules) Codes(list *wordlist.List) iter.Seq2[string, []string] {
	return func(yield func(string, []string) bool) {
		if list == nil {
			r.extend("", make([]string, 0, r.Length), yield)
		}
		var code Code
		var err error
		for entry := range list.Select(r.Filter()).All() {
			code, err = r.Parse(Secret, entry.Word)
			if err == nil && !yield(entry.Word, code.Keys()) {
				return
			}
		}
	}
}

// extend yields the codes that start with some pegs, and reports whether to go on.
func (r *Rules) extend(text string, keys []string, yield func(string, []string) bool) bool {
	if len(keys) == r.Length {
		return yield(text, keys)
	}
	for _, peg := range r.Pegs {
		forbidden := r.Distinct && slices.Contains(keys, peg.Key)
		if !forbidden && !r.extend(text+peg.Text, append(keys, peg.Key), yield) {
			return false
		}
	}
	return true
}

// CountCodes returns how many codes some pegs make, which may be past any integer.
func CountCodes(length, colours int, distinct bool) float64 {
	codes := 1.0
	for range length {
		codes *= float64(colours)
		if distinct {
			colours--
		}
	}
	return codes
}
