// Package space is the solver's lowest layer: codes and replies as numbers, and
// the positions of a game. It knows nothing of text or of strategy.
//
// A [Space] lists every code that may be guessed, in lexicographic order, and
// says which of them may be the secret. A [Position] is what is known after some
// turns. Its candidates are the secrets that fit every reply so far, which the
// literature also calls the consistent or eligible codes. A guess partitions the
// candidates: each [Part] holds those that would give one reply.
//
// The layers above rely on three invariants:
//
//   - A [Reply] is a sum with one share for each symbol, and that share depends
//     only on where the two codes have the symbol.
//   - Lists of candidates ascend, so equal sets are equal lists.
//   - A candidate is always a legal guess, and a guess that is illegal never
//     becomes legal later.
//
// One reply takes time quadratic in the length of a code. Package partition
// finds many replies at once, far faster.
//
// The terms, and the use of equivalent guesses, follow B. Kooi, "Yet Another
// Mastermind Strategy" (2005), and G. Ville, "An Optimal Mastermind (4,7) Strategy
// and More Results in the Expected Case" (2013).
package space

import (
	"slices"
	"sort"
	"sync"

	"guessgames.example/guessgames/mastermind/internal/rules"
)

// Symbol is a letter or a peg, by its place in the alphabet.
type Symbol uint16

// Foreign stands for any letter that none of the codes has.
const Foreign Symbol = 1<<16 - 1

// Code is a guess or a secret, by its place in a [Space].
type Code int32

// None stands for no code of the space.
const None Code = -1

// Space is every code that may be guessed, lowest first. It never changes.
type Space struct {
	Scoring
	Alphabet int    // the number of symbols
	Pegs     bool   // every arrangement of the symbols is a code, and may be the secret
	Secrets  []Code // ascending

	symbols  []Symbol // all the codes, end to end
	all      Set
	symmetry Symmetry // before the first guess
	meeting  func() constraintIndex
}

// OfPegs returns the space of all the codes of so many colours, or of those
// that repeat no colour. The caller must have checked that [rules.CountCodes] is small
// enough.
func OfPegs(scoring Scoring, colours int, distinct bool) *Space {
	secrets := make([]Code, int(rules.CountCodes(scoring.Length, colours, distinct)))
	for i := range secrets {
		secrets[i] = Code(i)
	}
	symbols := make([]Symbol, 0, len(secrets)*scoring.Length)
	var extend func(prefix []Symbol)
	extend = func(prefix []Symbol) {
		if len(prefix) == scoring.Length {
			symbols = append(symbols, prefix...)
			return
		}
		for s := range Symbol(colours) {
			if !distinct || !slices.Contains(prefix, s) {
				extend(append(prefix, s))
			}
		}
	}
	extend(make([]Symbol, 0, scoring.Length))

	sp := OfWords(scoring, colours, symbols, secrets)
	sp.Pegs = true
	sp.symmetry = newSymmetry(scoring, colours, distinct)
	return sp
}

// OfWords returns the space of the codes that stand end to end in symbols. They
// must ascend, and so must the secrets.
func OfWords(scoring Scoring, alphabet int, symbols []Symbol, secrets []Code) *Space {
	sp := &Space{Scoring: scoring, Alphabet: alphabet, Secrets: secrets, symbols: symbols}
	sp.all = fullSet(sp.Len())
	sp.meeting = sync.OnceValue(sp.indexConstraints)
	return sp
}

// Len returns the number of codes.
func (sp *Space) Len() int { return len(sp.symbols) / sp.Length }

// At returns the symbols of a code, which the caller must not change.
func (sp *Space) At(c Code) []Symbol {
	return sp.symbols[int(c)*sp.Length:][:sp.Length]
}

// Find returns the code that has the symbols, or [None].
func (sp *Space) Find(symbols []Symbol) Code {
	i, found := sort.Find(sp.Len(), func(i int) int { return slices.Compare(symbols, sp.At(Code(i))) })
	if !found {
		return None
	}
	return Code(i)
}
