package solver

import (
	"context"
	"slices"
	"time"
)

// optimize returns the best tree from a position that it finds before the
// context ends.
//
// Only the full search can prove a tree, but it has nothing to show until it
// ends. So it takes turns with narrow searches, which try just the likeliest
// few guesses at each step, and more each time for as long as that helps. The
// full search loses little by a pause, since it remembers what it has solved.
func (j *job) optimize(w *worker, p position, opener code) (*Tree, error) {
	const (
		firstTurn = 2 * time.Second
		patience  = 2 // narrow searches in a row that find nothing better
	)
	full, err := j.newSearch(w, p)
	if err != nil {
		return nil, err
	}
	var best *Tree
	for width, inVain := 1, 0; !j.stopped(); width *= 3 {
		start := time.Now()
		inVain++
		if tree, _ := full.narrowed(width).run(w, opener, best, 0); tree != nil && (best == nil || tree.Total < best.Total) {
			best, inVain = tree, 0
		}
		turn := max(firstTurn, 2*time.Since(start))
		if inVain == patience {
			turn = 0
		}
		switch tree, finished := full.run(w, opener, best, turn); {
		case tree != nil:
			tree.Proven = true
			return tree, nil
		case finished:
			return nil, tooFewGuesses(Optimal, p.left)
		}
	}
	if best == nil {
		return nil, j.ctx.Err()
	}
	return best, nil
}

// run returns the search's best tree, unless it has none as good as rival or
// does not finish. It gives up after the timeout, if that is not 0.
func (s *search) run(w *worker, opener code, rival *Tree, timeout time.Duration) (tree *Tree, finished bool) {
	limit, best := impossible, 0
	if rival != nil {
		limit, best = cost(rival.Total)+1, rival.Total
	}
	s.meter.start(len(s.secrets), best)
	found, finished := s.within(timeout, func() verdict {
		root := s.state(s.root, 0)
		if opener == anyGuess {
			return s.solve(w, root, limit)
		}
		root.floors = floors(nil, len(root.set), root.branching, spend(root.left))
		return verdict{s.tryInParallel(w, root, opener), opener}
	})
	if !finished || found.cost >= limit {
		return nil, finished
	}
	s.meter.start(len(s.secrets), int(found.cost))
	root := node{guess: found.guess}
	fits := s.grow(w, &root, s.root, func(w *worker, p position) code {
		if v := s.solve(w, s.state(p, deep), impossible); v.guess != anyGuess {
			return v.guess
		}
		return p.candidates[0] // the context has ended, or a narrow search has lost its way
	})
	if !fits || s.stopped() {
		return nil, false
	}
	return s.newTree(root), true
}

// within runs solve with a timeout on the job, if that is not 0.
func (s *search) within(timeout time.Duration, solve func() verdict) (v verdict, finished bool) {
	if timeout != 0 {
		outer := s.ctx
		ctx, cancel := context.WithTimeout(outer, timeout)
		s.ctx = ctx
		defer func() { cancel(); s.ctx = outer }()
	}
	v = solve()
	return v, !s.stopped()
}

// rankExactly returns the top guesses by their least totals, in order. It
// leaves out those that cannot keep to the limit.
func (j *job) rankExactly(w *worker, p position, top int) ([]choice, error) {
	guesses := (&job{Solver: j.Solver, ctx: j.ctx, rule: newRule(Entropy, len(p.candidates))}).rank(w, p, j.len())
	s, err := j.newSearch(w, p)
	if err != nil {
		return nil, err
	}
	root := s.state(p, deep)
	root.floors = floors(nil, len(root.set), root.branching, spend(root.left))
	var best []choice
	j.meter.start(len(guesses), 0)
	for i := 0; i < len(guesses) && !j.stopped(); i++ {
		c, limit := guesses[i], impossible
		if len(best) == top {
			limit = cost(best[top-1].score) + 1
		}
		if c.score = int64(s.try(w, root, c.guess, limit)); cost(c.score) < limit {
			at, _ := slices.BinarySearchFunc(best, c, choice.compare)
			best = slices.Insert(best, at, c)[:min(len(best)+1, top)]
		}
		j.meter.add(1)
	}
	if best == nil {
		return nil, tooFewGuesses(Optimal, p.left)
	}
	return best, nil
}
