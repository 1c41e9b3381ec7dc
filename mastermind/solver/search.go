package solver

import (
	"math"
	"slices"
	"sync"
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
	hunches []cost // by the size of a part: roughly what it will cost, in no unit
	width   int    // the most guesses to try in a state
}

// secret is a candidate, by its place in search.secrets.
type secret uint16

// state is a position, in the terms of a search.
type state struct {
	set       []secret // ascending
	left      int
	demands   []demand // beyond the root's
	branching int      // no legal guess leaves more parts, here or later
	depth     int
	symmetry  *symmetry
	floors    []cost // for its parts, once it is expanded
}

// deep is a depth at which the search reports no progress.
const deep = 2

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
	for _, entropy := range newRule(Entropy, len(s.secrets)).cost {
		s.hunches = append(s.hunches, cost(entropy))
	}
	return s, nil
}

// narrowed returns a search that tries only so many guesses in a state. What it
// takes for lower bounds are not, so it has its own memo.
func (s *search) narrowed(width int) *search {
	narrow := *s
	narrow.width, narrow.memo = width, newMemo(memoBytes/4)
	return &narrow
}

func (s *search) state(p position, depth int) *state {
	set := make([]secret, len(p.candidates))
	for i, c := range p.candidates {
		at, _ := slices.BinarySearch(s.secrets, c)
		set[i] = secret(at)
	}
	return &state{set: set, left: p.left, demands: p.demands, branching: s.misses(), depth: depth, symmetry: &p.symmetry}
}

// solve returns the cost of a state if that is below the limit, and otherwise
// at least the limit. Once the context has ended, its verdict means nothing.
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
	w.guesses = w.guesses[:0]
	for _, i := range st.set {
		w.guesses = append(w.guesses, s.secrets[i])
	}
	f.symmetry = st.symmetry.among(s.space, w.guesses)
	n, sym := len(st.set), &f.symmetry
	f.allowed = append(f.allowed[:0], s.root.allowed...)
	if s.root.hard {
		s.hardIndex().narrow(f.allowed, st.demands)
	}
	here := &f.state
	*here = *st
	// A guess leaves no more parts of a subset, and none becomes legal later.
	here.branching = min(st.branching, s.table.survey(w, f, st.set, sym, leastMerit(n, limit)))
	f.floors = floors(f.floors, n, here.branching, spend(st.left))
	here.floors = f.floors

	c := &f.contest
	*c = contest{best: verdict{impossible, anyGuess}, winner: -1, limit: limit, floor: floor}
	for merit := min(here.branching+2, n+1); merit >= usefulMerit && c.entered < s.width && !c.settled() && !s.stopped(); merit-- {
		if rest := meritFloor(f.floors, n, merit); rest >= c.limit {
			c.bound(rest)
			break
		}
		f.options = f.options[:0]
		w.guesses = f.withMerit(w.guesses[:0], merit)
		for _, guess := range w.guesses {
			if !sym.redundant(s.at(guess)) {
				f.options = append(f.options, option{guess: guess})
			}
		}
		s.table.rate(w, f.options, st.set, f.floors, s.hunches)
		s.hold(w, here, c, f.options)
	}
	if s.stopped() {
		return verdict{impossible, anyGuess}
	}
	w.key = st.key(w.key[:0])
	s.memo.store(w.key, c.best)
	return c.best
}

// try returns the cost of a state with the guess if that is below the limit,
// and otherwise at least the limit.
func (s *search) try(w *worker, st *state, guess code, limit cost) cost {
	f := w.push()
	defer w.pop()
	total, open := s.sketch(w, f, st, guess, limit)
	for i := 0; i < len(open) && total < limit; i++ {
		part := &open[i]
		total -= part.floor
		total += s.expand(w, &part.state, part.floor, limit-total).cost
	}
	return total
}

// tryInParallel is try without a limit, where the parts need not wait for each other.
func (s *search) tryInParallel(w *worker, st *state, guess code) cost {
	f := w.push()
	defer w.pop()
	total, open := s.sketch(w, f, st, guess, impossible)
	var mu sync.Mutex
	s.each(w, len(open), func(w *worker, i int) {
		mu.Lock()
		failed := total >= impossible
		mu.Unlock()
		if part := &open[len(open)-1-i]; !failed {
			found := s.expand(w, &part.state, part.floor, impossible).cost
			mu.Lock()
			total += found - part.floor
			mu.Unlock()
		}
	})
	return total
}

// openPart is a part whose cost is not yet known.
type openPart struct {
	state
	floor cost
}

// sketch splits a state with a guess and glances at the parts. It returns a
// lower bound of the cost, and unless that reaches the limit, the parts that are
// still open, smallest first.
func (s *search) sketch(w *worker, f *frame, st *state, guess code, limit cost) (total cost, open []openPart) {
	parts := s.table.split(w, f, st.set, guess)
	total = cost(len(st.set))
	for _, part := range parts {
		total += st.floors[len(part)]
	}
	f.open, f.demands = f.open[:0], f.demands[:0]
	for _, part := range parts {
		if total >= limit {
			return total, nil
		}
		if len(part) <= 2 { // the floor is exact
			continue
		}
		next := state{set: part, left: spend(st.left), branching: st.branching, depth: st.depth + 1, symmetry: &f.symmetry}
		if s.root.hard {
			start := len(f.demands)
			f.demands = appendDemands(f.demands, s.at(guess), s.reply(s.at(guess), s.at(s.secrets[part[0]])))
			next.demands = f.demands[start:]
		}
		known, floor := s.glance(w, &next), st.floors[len(part)]
		total += max(known.cost-floor, 0)
		if !known.exact() {
			f.open = append(f.open, openPart{next, max(known.cost, floor)})
		}
	}
	if total >= limit {
		return total, nil
	}
	f.symmetry = st.symmetry.after(s.at(guess))
	slices.SortFunc(f.open, func(a, b openPart) int { return len(a.set) - len(b.set) })
	return total, f.open
}
