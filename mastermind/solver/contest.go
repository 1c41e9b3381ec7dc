package solver

import (
	"cmp"
	"slices"
	"sync"
)

// option is a guess to try in a state.
type option struct {
	guess code
	floor cost
	hunch int64 // its score by the job's rule
}

// contest is the race between the guesses of one state. Of those that cost
// least, the first in order wins, even if another core finishes a later one sooner.
type contest struct {
	mu      sync.Mutex
	best    verdict // until it is exact, the least bound on the guesses so far
	winner  int     // the rank of best, or -1
	limit   cost    // what a later guess must beat
	floor   cost    // what none can beat
	entered int
}

func (c *contest) settled() bool { return c.limit <= c.floor }

// bound notes that some guesses cost at least this, which is not below the limit.
func (c *contest) bound(atLeast cost) {
	if !c.best.exact() {
		c.best.cost = min(c.best.cost, atLeast)
	}
}

// worthSharing is the fewest candidates for which cores share the guesses of a state.
const worthSharing = 40

// hold enters some more options in the contest, by their hunch.
func (s *search) hold(w *worker, st *state, c *contest, options []option) {
	options = slices.DeleteFunc(options, func(o option) bool {
		if o.floor >= c.limit {
			c.bound(o.floor)
		}
		return o.floor >= c.limit
	})
	slices.SortFunc(options, func(a, b option) int { return cmp.Or(cmp.Compare(a.hunch, b.hunch), int(a.guess-b.guess)) })
	options = options[:min(len(options), s.width-c.entered)]
	// The very first goes alone, since it sets the limit for all the others.
	for len(options) > 0 && (c.entered == 0 || len(st.set) < worthSharing) && !c.settled() && !s.stopped() {
		s.enter(w, st, c, c.entered, options[0])
		c.entered, options = c.entered+1, options[1:]
	}
	if rest := options; len(rest) > 0 && !c.settled() {
		s.each(w, len(rest), func(w *worker, i int) { s.enter(w, st, c, c.entered+i, rest[i]) })
		c.entered += len(rest)
	}
}

func (s *search) enter(w *worker, st *state, c *contest, rank int, o option) {
	limit := func() cost { return c.limit + cost(bit(rank < c.winner)) }
	c.mu.Lock()
	toBeat, total := limit(), max(o.floor, c.floor)
	c.mu.Unlock()
	if total < toBeat {
		total = s.try(w, st, o.guess, toBeat)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if total < limit() {
		c.best, c.winner, c.limit = verdict{total, o.guess}, rank, total
	}
	c.bound(total)
}
