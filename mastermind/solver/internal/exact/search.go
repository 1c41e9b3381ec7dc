package exact

import (
	"context"

	"guessgames.example/guessgames/internal/preempt"
	"guessgames.example/guessgames/mastermind/solver/internal/partition"
	"guessgames.example/guessgames/mastermind/solver/internal/space"
	"guessgames.example/guessgames/mastermind/solver/internal/tree"
	"guessgames.example/guessgames/mastermind/solver/internal/work"
)

// search is one pass of branch and bound. Once its context has ended, it finds
// every state to cost [tree.Infinite], and remembers nothing more.
type search struct {
	ctx        context.Context
	index      *partition.Index
	space      *space.Space
	hard       bool
	consistent bool
	estimates  []int64
	pool       *work.Pool[worker]
	budget     *budget
	memo       *memo
	tableBytes int // the most memory for one table
	width      int // the most guesses to try in a state, or everyGuess
}

// everyGuess is the width of the full search.
const everyGuess = 0

// state is a position, with what the search knows of it from above.
type state struct {
	candidates  []space.Code
	left        int
	constraints []space.Constraint
	symmetry    *space.Symmetry
	branching   int             // No legal guess leaves more parts, here or later.
	table       partition.Table // or nil
}

func (s *search) newState(p space.Position) *state {
	return &state{candidates: p.Candidates, left: p.Left, constraints: p.Constraints, symmetry: &p.Symmetry, branching: s.space.MaxParts()}
}

// result is the least cost of a state and a guess that reaches it or, without a
// guess, a lower bound on that cost.
type result struct {
	cost  tree.Cost
	guess space.Code
}

func atLeast(cost tree.Cost) result { return result{cost: cost, guess: space.None} }

func (r result) exact() bool { return r.guess != space.None }

func (s *search) stopped() bool { return preempt.Err(s.ctx) != nil }

// legal returns, in buffer, the guesses that may be made in a state.
func (s *search) legal(buffer space.Set, st *state) space.Set {
	if s.consistent {
		return s.space.SetOf(buffer, st.candidates)
	}
	return s.space.Legal(buffer, st.constraints)
}

func (s *search) splitter(st *state) partition.Splitter {
	if st.table == nil {
		return partition.Direct{Space: s.space}
	}
	return st.table
}

// solve returns the least cost of a state if that is below the limit, and
// otherwise a lower bound that is not. At least one guess must be left.
func (s *search) solve(w *worker, st *state, limit tree.Cost) result {
	known := s.lookUp(w, st)
	if known.exact() || known.cost >= limit {
		return known
	}
	return s.expand(w, st, known.cost, limit)
}

// lookUp returns what can be said of a state without a look at every guess.
func (s *search) lookUp(w *worker, st *state) result {
	const maxScanned = 256 // Looking through more candidates could take too long to stop.
	n := len(st.candidates)
	lowerBound := tree.Cost(2*n - 1)
	switch {
	case st.left == 1:
		return result{cost: tree.Cost(n) + tree.OutOfGuesses(n-1), guess: st.candidates[0]}
	case n <= 2:
		return result{cost: lowerBound, guess: st.candidates[0]}
	case n > st.branching+2:
		lowerBound++
	case n <= maxScanned:
		// Only a candidate that tells all the others apart costs 2n-1. If there
		// is none, nothing beats the 2n of one that leaves a single pair.
		guess, pairs := s.splitter(st).BestCandidate(&w.scratch, st.candidates)
		if pairs == 0 || pairs == 1 && st.left > 2 {
			return result{cost: lowerBound + tree.Cost(pairs), guess: guess}
		}
		lowerBound++
	}
	w.key = st.appendKey(w.key[:0])
	if known, ok := s.memo.load(w.key); ok {
		return known
	}
	return atLeast(lowerBound)
}

// expand is solve for a state that lookUp did not settle, and that costs at
// least lowerBound.
func (s *search) expand(w *worker, st *state, lowerBound, limit tree.Cost) result {
	n := w.nodes.push()
	defer w.nodes.pop()
	s.open(w, n, st)
	return s.remember(w, st, s.minimize(w, n, lowerBound, limit))
}

// remember puts a result in the memo and returns it, unless the search was
// stopped before it could be sure.
func (s *search) remember(w *worker, st *state, r result) result {
	if s.stopped() {
		return atLeast(tree.Infinite)
	}
	w.key = st.appendKey(w.key[:0])
	s.memo.store(w.key, r)
	return r
}
