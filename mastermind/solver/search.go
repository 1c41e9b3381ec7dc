package solver

import (
	"math"
	"slices"
)

// search finds the least cost of some candidates by branch and bound.
//
// The order in which it tries guesses depends only on the state, and it keeps
// the first that reaches the least cost. So its trees do not depend on what the
// memo holds, nor on how the cores shared the work.
type search struct {
	*job
	root    position
	secrets []code // the root's candidates
	table   table
	memo    *memo
	width   int // the most guesses to try in a state
}

// secret is a candidate, by its place in search.secrets.
type secret uint16

// state is a position, in the terms of a search.
type state struct {
	set       []secret // ascending
	left      int
	demands   []demand // beyond the root's
	branching int      // no legal guess leaves more parts, here or later
	symmetry  *symmetry
	floors    []cost // for its parts, once it is expanded
	root      bool
}

// verdict is the cost of a state and a guess that reaches it, or with anyGuess,
// a lower bound.
type verdict struct {
	cost  cost
	guess code
}

func (v verdict) exact() bool { return v.guess != anyGuess }

func (j *job) newSearch(w *worker, root position) (*search, error) {
	table, err := j.newTable(w, root.candidates)
	if err != nil {
		return nil, err
	}
	s := &search{job: j, root: root, secrets: root.candidates, table: table, memo: newMemo(memoBytes), width: math.MaxInt}
	s.root.demands = nil
	return s, nil
}

// narrowed returns a search that tries only so many guesses in a state. What it
// takes for lower bounds are not, so it has its own memo.
func (s *search) narrowed(width int) *search {
	narrow := *s
	narrow.width, narrow.memo = width, newMemo(memoBytes/4)
	return &narrow
}

func (s *search) state(p position) *state {
	set := make([]secret, len(p.candidates))
	for i, c := range p.candidates {
		at, _ := slices.BinarySearch(s.secrets, c)
		set[i] = secret(at)
	}
	return &state{set: set, left: p.left, demands: p.demands, branching: s.misses(), symmetry: &p.symmetry}
}

func (s *search) rootState() *state {
	root := s.state(s.root)
	root.floors, root.root = floors(nil, len(root.set), root.branching, spend(root.left)), true
	return root
}

// solve returns the cost of a state if that is below the limit, and otherwise
// at least the limit. Once the context has ended, every state is impossible, but
// the root keeps the best guess that was tried to the end.
func (s *search) solve(w *worker, st *state, limit cost) verdict {
	known := s.glance(w, st)
	if known.exact() || known.cost >= limit {
		return known
	}
	return s.expand(w, st, known.cost, limit)
}

// glance returns what can be said of a state without a look at every guess.
func (s *search) glance(w *worker, st *state) verdict {
	n := len(st.set)
	switch {
	case st.left < min(n, 2):
		return verdict{impossible, anyGuess}
	case n <= 2:
		return verdict{cost(2*n - 1), s.secrets[st.set[0]]}
	case n <= st.branching+2:
		// Only a candidate that tells all the others apart costs 2n-1. If there
		// is none, nothing beats the 2n of one that leaves a single pair.
		if guess, pairs := s.table.bestCandidate(w, st.set); pairs == 0 || pairs == 1 && st.left > 2 {
			return verdict{cost(2*n - 1 + pairs), guess}
		}
	}
	w.key = st.key(w.key[:0])
	if known, ok := s.memo.load(w.key); ok {
		return known
	}
	return verdict{cost(2 * n), anyGuess}
}

// expand is solve for a state that costs at least floor. It tries the guesses
// by their merit, and then by their hunch.
func (s *search) expand(w *worker, st *state, floor, limit cost) verdict {
	f := w.push()
	defer w.pop()
	s.survey(w, f, st, limit)
	c, n := &f.contest, len(st.set)
	*c = contest{best: verdict{impossible, anyGuess}, winner: -1, limit: limit, floor: floor}
	for merit := min(f.state.branching+2, n+1); merit >= usefulMerit; merit-- {
		if c.settled() || c.entered == s.width || s.stopped() {
			break
		}
		if rest := meritFloor(f.floors, n, merit); rest >= c.limit {
			c.bound(rest)
			break
		}
		s.hold(w, &f.state, c, s.options(w, f, merit))
	}
	if s.stopped() {
		if st.root && c.best.exact() {
			return c.best
		}
		return verdict{impossible, anyGuess}
	}
	w.key = st.key(w.key[:0])
	s.memo.store(w.key, c.best)
	return c.best
}

// survey fills in the frame: the legal guesses by their merit, and the state
// with the bounds for its parts.
func (s *search) survey(w *worker, f *frame, st *state, limit cost) {
	w.guesses = w.guesses[:0]
	for _, i := range st.set {
		w.guesses = append(w.guesses, s.secrets[i])
	}
	f.symmetry = st.symmetry.among(s.space, w.guesses)
	f.allowed = append(f.allowed[:0], s.root.allowed...)
	if s.root.hard {
		s.hardIndex().narrow(f.allowed, st.demands)
	}
	// A guess leaves no more parts of a subset, and none becomes legal later.
	branching := min(st.branching, s.table.survey(w, f, st.set, leastMerit(len(st.set), limit)))
	f.floors = floors(f.floors, len(st.set), branching, spend(st.left))
	f.state = *st
	f.state.branching, f.state.floors = branching, f.floors
}

// options rates the guesses of a surveyed frame that have the merit.
func (s *search) options(w *worker, f *frame, merit int) []option {
	f.options, w.guesses = f.options[:0], f.withMerit(w.guesses[:0], merit)
	for _, guess := range w.guesses {
		if !f.symmetry.redundant(s.at(guess)) {
			f.options = append(f.options, option{guess: guess})
		}
	}
	s.table.rate(w, f.options, f.state.set, f.floors, s.rule.cost)
	return f.options
}
