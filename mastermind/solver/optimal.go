package solver

import (
	"context"
	"slices"
	"time"
)

const (
	firstTurn = 2 * time.Second        // of the full search
	patience  = 2                      // narrow searches in a row that do not better the best tree
	grace     = 100 * time.Millisecond // to write down a tree after the context has ended
)

// optimize returns the best tree from a position that it finds before the
// context ends.
//
// Only the full search can prove a tree, but it may long have nothing to show.
// So it takes turns with narrow searches, which try just the likeliest few
// guesses at each step, and more each time for as long as that helps. The full
// search loses little by a pause, since it remembers what it has solved.
func (j *job) optimize(w *worker, p position, opener code) (*Tree, error) {
	full, err := j.newSearch(w, p)
	if err != nil {
		return nil, err
	}
	var best *Tree
	for width, inVain := 1, 0; !j.stopped(); width = min(3*width, j.len()) {
		start, before := time.Now(), best
		best, _ = full.narrowed(width).improve(j.ctx, w, opener, best)
		if inVain++; before == nil || best.Total < before.Total {
			inVain = 0
		}

		turn, cancel := j.ctx, func() {}
		if inVain < patience {
			turn, cancel = context.WithTimeout(turn, max(firstTurn, time.Since(start)))
		}
		var finished bool
		best, finished = full.improve(turn, w, opener, best)
		cancel()
		if finished && best == nil {
			return nil, tooFewGuesses(Optimal, p.left)
		} else if finished {
			best.Proven = true
			break
		}
	}
	if best == nil {
		return nil, j.ctx.Err()
	}
	return best, nil
}

// improve searches until the turn ends. It returns its best tree if that is as
// good as the rival, and otherwise the rival, which may be nil.
func (s *search) improve(turn context.Context, w *worker, opener code, rival *Tree) (best *Tree, finished bool) {
	whole := s.ctx
	defer func() { s.ctx = whole }()
	s.ctx = turn
	limit, total := impossible, 0
	if rival != nil {
		limit, total = cost(rival.Total)+1, rival.Total
	}
	found, root := verdict{guess: opener}, s.rootState()
	if opener == anyGuess {
		s.meter.start(int64(len(s.secrets))*int64(len(s.worthTrying(s.root))), total)
		found = s.solve(w, root, limit)
	} else {
		s.meter.start(int64(len(s.secrets)), total)
		found.cost = s.tryInParallel(w, root, opener)
	}
	if finished = !s.stopped(); found.cost >= limit {
		return rival, finished
	}

	var cancel context.CancelFunc
	s.ctx, cancel = context.WithCancel(context.WithoutCancel(whole))
	defer cancel()
	defer context.AfterFunc(whole, func() { time.AfterFunc(grace, cancel) })()
	s.meter.start(int64(len(s.secrets)), int(found.cost))
	top := node{guess: found.guess}
	if !s.grow(w, &top, s.root, s.pick) || s.stopped() {
		return rival, false
	}
	if best = s.newTree(top); cost(best.Total) >= limit {
		return rival, false
	}
	return best, finished
}

// pick returns the search's guess, which its memo will mostly have.
func (s *search) pick(w *worker, p position) code {
	if v := s.solve(w, s.state(p), impossible); v.exact() {
		return v.guess
	}
	return p.candidates[0] // the context has ended, or a narrow search cannot find its way again
}

// rankExactly returns the top guesses by their least totals, in order. It
// leaves out those that cannot keep to the limit.
func (j *job) rankExactly(w *worker, p position, top int) ([]choice, error) {
	s, err := j.newSearch(w, p)
	if err != nil {
		return nil, err
	}
	guesses, root := j.rank(w, p, j.len()), s.rootState()
	j.meter.start(int64(len(guesses))*int64(len(s.secrets)), 0)
	var best []choice
	for i := 0; i < len(guesses) && !j.stopped(); i++ {
		c, limit := guesses[i], impossible
		if len(best) == top {
			limit = cost(best[top-1].score) + 1
		}
		if c.score = int64(s.try(w, root, c.guess, limit)); cost(c.score) < limit {
			at, _ := slices.BinarySearchFunc(best, c, choice.compare)
			best = slices.Insert(best, at, c)[:min(len(best)+1, top)]
		}
	}
	if best == nil {
		return nil, tooFewGuesses(Optimal, p.left)
	}
	return best, nil
}
