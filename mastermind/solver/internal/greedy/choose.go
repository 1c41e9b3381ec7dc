// Package greedy chooses guesses by looking one step ahead: it scores each guess
// by the sizes of the parts that it leaves, and takes the best.
//
// Ties go to a candidate, and then to the lowest code, however the cores share
// the work. The candidates are scored first, since they win ties and often reach
// the lower bound of an even split, which ends the search. The other guesses
// follow, less those that symmetry makes redundant. With n candidates and g
// guesses, a choice takes O(ng) time at most, and a tree that much for each level.
//
// Minimax is Knuth's rule, expected size Irving's, entropy Neuwirth's and most
// parts Kooi's. B. Kooi, "Yet Another Mastermind Strategy" (2005), compares them.
package greedy

import (
	"cmp"
	"context"
	"math"
	"sync"

	"guessgames.example/guessgames/mastermind/solver/internal/partition"
	"guessgames.example/guessgames/mastermind/solver/internal/space"
	"guessgames.example/guessgames/mastermind/solver/internal/tree"
	"guessgames.example/guessgames/mastermind/solver/internal/work"
)

// Chooser applies one rule, on all the cores. It serves one call at a time.
type Chooser struct {
	index      *partition.Index
	space      *space.Space
	rule       Rule
	candidates int
	measure    partition.Measure
	pool       *work.Pool[worker]
	caller     worker
}

// worker is the scratch memory of one goroutine.
type worker struct {
	rows      partition.Rows
	histogram partition.Histogram
	bitsets   partition.Bitsets
	scorer    partition.MultisetScorer
	legal     space.Set
	guesses   []space.Code
}

// New returns a chooser for a position and those that follow it.
func New(ix *partition.Index, rule Rule, p space.Position) *Chooser {
	n := len(p.Candidates)
	return &Chooser{index: ix, space: ix.Space, rule: rule, candidates: n, measure: rule.measure(n), pool: work.NewPool[worker](work.AllCores())}
}

// Choice is a guess and its score. Lower is better.
type Choice struct {
	Score     int64
	Guess     space.Code
	Candidate bool
}

// Compare puts the better choice first.
func (a Choice) Compare(b Choice) int {
	switch {
	case a.Score != b.Score:
		return cmp.Compare(a.Score, b.Score)
	case a.Candidate == b.Candidate:
		return cmp.Compare(a.Guess, b.Guess)
	case a.Candidate:
		return -1
	}
	return 1
}

// toBeat returns the highest score with which the guess could be the better
// choice. The guess must not be a candidate unless this choice is one.
func (a Choice) toBeat(guess space.Code, candidate bool) int64 {
	if a.Candidate && !candidate || a.Guess < guess {
		return a.Score - 1
	}
	return a.Score
}

// Choose returns the rule's guess. The last guess of a game is a candidate. If
// the context ends first, it returns the best legal guess that it has seen.
func (c *Chooser) Choose(ctx context.Context, p space.Position) space.Code {
	return c.choose(ctx, &c.caller, p)
}

// Tree returns the rule's tree. The first guess is given, unless it is nil. If
// the context ends first, the tree costs [tree.Infinite].
func (c *Chooser) Tree(ctx context.Context, p space.Position, first []space.Symbol, meter *work.Meter) tree.Node {
	builder := tree.Builder[worker]{Space: c.space, Pool: c.pool, Meter: meter}
	pick := func(w *worker, p space.Position) space.Code { return c.choose(ctx, w, p) }
	meter.Start(len(p.Candidates), 0)
	if first == nil {
		return builder.Grow(ctx, &c.caller, p, pick)
	}
	return builder.GrowFrom(ctx, &c.caller, p, first, pick)
}

// chunk is about how many replies to score between looks at the context and at
// what the other cores have found.
const chunk = 1 << 17

// scan is the search for the best guess in one position.
type scan struct {
	space      *space.Space
	measure    *partition.Measure
	rows       *partition.Rows
	symmetry   space.Symmetry
	lowerBound int64 // No guess scores less.
}

func (c *Chooser) choose(ctx context.Context, w *worker, p space.Position) space.Code {
	n := len(p.Candidates)
	if n <= 2 {
		return p.Candidates[0]
	}
	partition.Load(ctx, c.pool, w, &w.rows, c.index, p.Candidates)
	s := &scan{
		space:      c.space,
		measure:    &c.measure,
		rows:       &w.rows,
		symmetry:   p.Symmetry.Among(c.space, p.Candidates),
		lowerBound: c.measure.LowerBound(n-1, c.space.MaxParts()),
	}
	best := Choice{Score: math.MaxInt64, Guess: p.Candidates[0], Candidate: true}
	best = c.bestOf(ctx, w, n, chunk/n, best, func(w *worker, lo, hi int, best Choice) Choice {
		return s.guesses(w, p.Candidates[lo:hi], true, best)
	})
	if best.Score == s.lowerBound || p.Left == 1 || p.Consistent || n == c.space.Len() || ctx.Err() != nil {
		return best.Guess
	}

	if c.index.Multisets.Suit(n) {
		bitsets, groups := &w.bitsets, c.index.Multisets.Groups
		bitsets.Load(c.space, p.Candidates)
		step := chunk / ((n + 63) / 64) * len(groups) / c.space.Len()
		return c.bestOf(ctx, w, len(groups), step, best, func(w *worker, lo, hi int, best Choice) Choice {
			return s.multisets(w, bitsets, groups[lo:hi], best)
		}).Guess
	}
	w.legal = c.space.Legal(w.legal, p.Constraints)
	w.guesses = w.legal.AppendTo(w.guesses[:0])
	guesses := w.guesses
	return c.bestOf(ctx, w, len(guesses), chunk/n, best, func(w *worker, lo, hi int, best Choice) Choice {
		return s.guesses(w, guesses[lo:hi], false, best)
	}).Guess
}

// guesses returns the best of best and some guesses, which ascend.
func (s *scan) guesses(w *worker, guesses []space.Code, candidates bool, best Choice) Choice {
	for _, guess := range guesses {
		limit := best.toBeat(guess, candidates)
		if limit < s.lowerBound {
			break
		}
		if s.symmetry.Redundant(s.space.At(guess)) {
			continue
		}
		if score := w.histogram.Score(s.rows, guess, s.measure); score <= limit {
			best = Choice{Score: score, Guess: guess, Candidate: candidates}
		}
	}
	return best
}

// multisets returns the best of best and the guesses of some multisets. No
// candidate may be better than best.
func (s *scan) multisets(w *worker, candidates *partition.Bitsets, groups []partition.Multiset, best Choice) Choice {
	w.scorer.Reset(candidates, s.measure)
	for i := range groups {
		group := &groups[i]
		limit := best.toBeat(group.Lowest(), false)
		if limit < s.lowerBound {
			break
		}
		if s.symmetry.RedundantColours(group.Colours) {
			continue
		}
		for _, scored := range w.scorer.Within(group, &s.symmetry, limit) {
			if choice := (Choice{Score: scored.Score, Guess: scored.Guess()}); choice.Compare(best) < 0 {
				best = choice
			}
		}
	}
	return best
}

// bestOf lets improve try ranges of the numbers below n, each against the best
// choice that any core has found so far.
func (c *Chooser) bestOf(ctx context.Context, w *worker, n, step int, first Choice,
	improve func(w *worker, lo, hi int, best Choice) Choice,
) Choice {
	if n <= step {
		return improve(w, 0, n, first)
	}
	var mu sync.Mutex
	best := first
	c.pool.EachRange(ctx, w, n, step, func(w *worker, lo, hi int) {
		mu.Lock()
		soFar := best
		mu.Unlock()
		found := improve(w, lo, hi, soFar)
		mu.Lock()
		defer mu.Unlock()
		if found.Compare(best) < 0 {
			best = found
		}
	})
	return best
}
