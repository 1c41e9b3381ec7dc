package space

import (
	"math"
	"slices"
)

// NoLimit is the number of guesses left in a game without a limit.
const NoLimit = math.MaxInt32

// OneFewer returns the number of guesses left after one more is made.
func OneFewer(left int) int {
	if left == NoLimit {
		return left
	}
	return max(left-1, 0)
}

// Position is a moment in a game. What it refers to never changes.
type Position struct {
	Candidates  []Code // ascending
	Left        int    // guesses, or NoLimit
	Hard        bool
	Constraints []Constraint // ascending; only in hard mode
	Consistent  bool         // only a candidate may be guessed
	Symmetry    Symmetry
}

// Start returns the position before the first guess.
func (sp *Space) Start(left int, hard bool) Position {
	return Position{Candidates: sp.Secrets, Left: left, Hard: hard, Symmetry: sp.symmetry}
}

// Part is the candidates that give one reply to a guess.
type Part struct {
	Reply      Reply
	Candidates []Code // ascending
}

// Move is a guess that was made in a position, and awaits its reply.
type Move struct {
	from     Position
	guess    []Symbol
	symmetry Symmetry // after the guess, whatever the reply
}

// Play makes a guess, which need be neither legal nor in the space.
func (p Position) Play(guess []Symbol) Move {
	return Move{from: p, guess: guess, symmetry: p.Symmetry.After(guess)}
}

// Then returns the position in which the move has left the part.
func (m *Move) Then(part Part) Position {
	p := Position{Candidates: part.Candidates, Left: OneFewer(m.from.Left), Hard: m.from.Hard, Consistent: m.from.Consistent, Symmetry: m.symmetry}
	if p.Hard {
		p.Constraints = AppendConstraints(slices.Clone(m.from.Constraints), m.guess, part.Reply)
		slices.Sort(p.Constraints)
		p.Constraints = slices.Compact(p.Constraints)
	}
	return p
}

// Fitting returns the part of the candidates that give the reply to the guess.
func (sp *Space) Fitting(candidates []Code, guess []Symbol, r Reply) Part {
	part := Part{Reply: r}
	for _, c := range candidates {
		if sp.Reply(guess, sp.At(c)) == r {
			part.Candidates = append(part.Candidates, c)
		}
	}
	return part
}

// Split returns the parts that a guess leaves, in the order of their replies,
// and whether it can win. The candidate that it wins against is in no part.
func (sp *Space) Split(candidates []Code, guess []Symbol) (parts []Part, wins bool) {
	keys := make([]uint64, 0, len(candidates)) // a reply and a candidate in each
	for _, c := range candidates {
		if r := sp.Reply(guess, sp.At(c)); r != sp.Win() {
			keys = append(keys, uint64(r)<<32|uint64(c))
		}
	}
	slices.Sort(keys)
	parts = make([]Part, 0, min(len(keys), sp.MaxParts()))
	sorted := make([]Code, len(keys))
	start := 0
	for i, key := range keys {
		sorted[i] = Code(key)
		if i+1 == len(keys) || keys[i+1]>>32 != key>>32 {
			parts = append(parts, Part{Reply: Reply(key >> 32), Candidates: sorted[start : i+1]})
			start = i + 1
		}
	}
	return parts, len(keys) < len(candidates)
}

// Guesses returns the legal guesses, less those that symmetry makes redundant.
// The last guess of a game is worth nothing unless it is a candidate.
func (sp *Space) Guesses(p Position) []Code {
	guesses := slices.Clone(p.Candidates)
	if p.Left > 1 && !p.Consistent {
		guesses = sp.Legal(nil, p.Constraints).AppendTo(guesses[:0])
	}
	symmetry := p.Symmetry.Among(sp, p.Candidates)
	return slices.DeleteFunc(guesses, func(guess Code) bool { return symmetry.Redundant(sp.At(guess)) })
}

// Reveal returns the position in which the secret is also known to have the
// symbol at the place. It may have no candidates.
func (sp *Space) Reveal(p Position, place int, s Symbol) Position {
	p.Candidates = slices.DeleteFunc(slices.Clone(p.Candidates), func(c Code) bool { return sp.At(c)[place] != s })
	p.Symmetry.free &^= ColoursOf([]Symbol{s})
	p.Symmetry.permutations = nil
	return p
}
