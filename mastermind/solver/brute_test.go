package solver_test

import (
	"math/bits"
	"slices"
)

const never = 1 << 20

// bruteForce tries every guess at every step. Its sets have a bit for each guess of a model.
type bruteForce struct {
	*model
	branches [][]situation // by guess: for each reply, the codes that give it and the guesses that may follow
	least    map[situation]int
}

type situation struct {
	candidates, legal uint64
	left              int
}

func newBruteForce(m *model) *bruteForce {
	b := &bruteForce{m, make([][]situation, len(m.guesses)), map[situation]int{}}
	for i, guess := range m.guesses {
		for turn, part := range m.parts(m.secrets, guess) {
			if part[0] != guess {
				b.branches[i] = append(b.branches[i], b.situation(part, m.legal(m.guesses, turn), 0))
			}
		}
	}
	return b
}

func (b *bruteForce) situation(candidates, legal []string, left int) situation {
	set := func(codes []string) (set uint64) {
		for _, code := range codes {
			set |= 1 << slices.Index(b.guesses, code)
		}
		return set
	}
	return situation{set(candidates), set(legal), left}
}

// leastTotal is never if the limit cannot be kept.
func (b *bruteForce) leastTotal(s situation) int {
	s.left = min(s.left, bits.OnesCount64(s.candidates)) // no guess is wasted
	if bits.OnesCount64(s.candidates) == 1 && s.left == 1 {
		return 1
	}
	if _, known := b.least[s]; !known {
		least := never
		for guess := range b.guesses {
			wasted := slices.ContainsFunc(b.branches[guess], func(branch situation) bool { return s.candidates&^branch.candidates == 0 })
			if s.left > 0 && s.legal>>guess&1 != 0 && !wasted {
				least = min(least, b.totalWith(guess, s))
			}
		}
		b.least[s] = least
	}
	return b.least[s]
}

func (b *bruteForce) totalWith(guess int, s situation) int {
	total := bits.OnesCount64(s.candidates)
	for _, branch := range b.branches[guess] {
		if part := s.candidates & branch.candidates; part != 0 {
			total += b.leastTotal(situation{part, s.legal & branch.legal, s.left - 1})
		}
	}
	return min(total, never)
}
