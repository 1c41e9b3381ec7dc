// Package spacetest makes random spaces and positions for the solver's tests.
package spacetest

import (
	"math/rand/v2"
	"slices"

	"pgregory.net/rapid"

	"guessgames.example/guessgames/mastermind/internal/rules"
	"guessgames.example/guessgames/mastermind/solver/internal/space"
)

// Random returns a generator that a property draws the seed of. Drawing each
// symbol from the property would favour trivial spaces.
func Random(t *rapid.T) *rand.Rand {
	return rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
}

// Words returns a space of up to n words. Many differ from another in only one
// letter, since such words are the hard ones to tell apart. In half of the
// spaces, not every word is a secret.
func Words(r *rand.Rand, scoring space.Scoring, alphabet, n int) *space.Space {
	var words [][]space.Symbol
	for len(words) < n {
		word := make([]space.Symbol, scoring.Length)
		for i := range word {
			word[i] = space.Symbol(r.IntN(alphabet))
		}
		if len(words) > 0 && r.IntN(3) > 0 {
			changed := r.IntN(len(word))
			letter := word[changed]
			copy(word, words[r.IntN(len(words))])
			word[changed] = letter
		}
		words = append(words, word)
	}
	slices.SortFunc(words, slices.Compare)
	words = slices.CompactFunc(words, slices.Equal)

	secrets := []space.Code{0}
	all := r.IntN(2) == 0
	for c := 1; c < len(words); c++ {
		if all || r.IntN(3) > 0 {
			secrets = append(secrets, space.Code(c))
		}
	}
	return space.OfWords(scoring, alphabet, slices.Concat(words...), secrets)
}

// Pegs returns a space of pegs with at most n codes, and seldom far fewer.
func Pegs(r *rand.Rand, marks bool, n int) *space.Space {
	distinct := r.IntN(3) == 0
	for {
		length, colours := 1+r.IntN(8), 2+r.IntN(8)
		codes := rules.CountCodes(length, colours, distinct)
		if codes >= 1 && codes <= float64(n) && (4*codes > float64(n) || r.IntN(20) == 0) {
			return space.OfPegs(space.Scoring{Length: length, Marks: marks}, colours, distinct)
		}
	}
}

// Play returns the position after up to so many random legal guesses. It keeps
// the guesses left as they were, and favours replies that leave many candidates.
func Play(r *rand.Rand, sp *space.Space, p space.Position, turns int) space.Position {
	left := p.Left
	for range r.IntN(turns + 1) {
		legal := sp.Legal(nil, p.Constraints).AppendTo(nil)
		guess := sp.At(legal[r.IntN(len(legal))])
		secret := sp.At(p.Candidates[r.IntN(len(p.Candidates))])
		move := p.Play(guess)
		p = move.Then(sp.Fitting(p.Candidates, guess, sp.Reply(guess, secret)))
	}
	p.Left = left
	return p
}
