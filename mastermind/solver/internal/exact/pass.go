package exact

import (
	"context"
	"sync/atomic"

	"guessgames.example/guessgames/mastermind/solver/internal/space"
	"guessgames.example/guessgames/mastermind/solver/internal/tree"
)

// newSearch returns a search that stops when the work is done or the context
// ends. The caller must stop its budget.
func (p *Planner) newSearch(ctx context.Context, m *memo, width int, allowed Work) *search {
	ctx, stop := context.WithCancel(ctx)
	tableBytes := localTableBytes
	if Tabulated(p.index, p.position) {
		tableBytes = rootTableBytes
	}
	return &search{
		ctx:        ctx,
		index:      p.index,
		space:      p.index.Space,
		hard:       p.position.Hard,
		consistent: p.position.Consistent,
		estimates:  p.estimates,
		pool:       p.pool,
		budget:     &budget{allowed: allowed, stop: stop},
		memo:       m,
		width:      width,
		tableBytes: tableBytes,
	}
}

// pass runs one search. It first improves what follows the first guess of the
// best tree, part by part, and then tries the other first guesses.
func (p *Planner) pass(ctx context.Context, width int, allowed Work) (spent Work) {
	if p.done() || allowed <= 0 || ctx.Err() != nil {
		return 0
	}
	m := p.memo
	if width != everyGuess {
		m = newMemo(narrowMemoBytes) // The bounds of a narrow search hold only for the guesses that it tries.
	}
	s := p.newSearch(ctx, m, width, allowed)
	defer s.budget.stop()
	// What the search finds is written down even after its work has run out.
	writer := p.newSearch(ctx, m, width, Unlimited)
	defer writer.budget.stop()

	first := p.goal.First
	if first == nil && p.Best.Guess != space.None {
		first = s.space.At(p.Best.Guess)
	}
	if first != nil {
		p.improveParts(s, writer, first)
	}
	if p.goal.First == nil {
		p.improveFirstGuess(s, writer)
	}
	p.Proven = width == everyGuess && !s.stopped() && ctx.Err() == nil
	return Work(s.budget.spent.Load())
}

// limit returns the cost below which a tree replaces the rival. A tree of equal
// cost replaces it too, so that a proven tree does not depend on those that came before it.
func (p *Planner) limit(rival tree.Node) tree.Cost {
	if p.goal.MustWin {
		return min(rival.Cost+1, tree.Penalty)
	}
	return min(rival.Cost+1, tree.Infinite)
}

// startMeter begins a pass of so many steps.
func (p *Planner) startMeter(steps int) {
	best := 0
	if p.Best.Cost < tree.Penalty {
		best = p.Best.Cost.Guesses()
	}
	p.meter.Start(steps, best)
}

// improveParts solves each part that the first guess leaves by itself.
func (p *Planner) improveParts(s, writer *search, first []space.Symbol) {
	p.startMeter(len(p.position.Candidates))
	builder := tree.Builder[worker]{Space: s.space, Pool: p.pool, Meter: p.meter}
	// Every part is visited, if only to keep the subtree that it has.
	ctx := context.WithoutCancel(s.ctx)
	var hopeless atomic.Bool // One part that cannot be won settles the matter.
	p.Best = builder.Branch(ctx, p.caller, p.position, first, func(w *worker, next space.Position, r space.Reply) tree.Node {
		subtree := p.Best.Child(r)
		if s.stopped() || hopeless.Load() {
			return subtree
		}
		if limit := p.limit(subtree); next.Left == 0 || s.solve(w, s.newState(next), limit).cost < limit {
			subtree = better(writer.grow(w, next), subtree)
		} else if p.goal.MustWin && s.width == everyGuess {
			hopeless.Store(true)
		}
		p.meter.Add(len(next.Candidates))
		return subtree
	})
}

// improveFirstGuess solves the whole position.
func (p *Planner) improveFirstGuess(s, writer *search) {
	if s.stopped() {
		return
	}
	w, st, limit := p.caller, s.newState(p.position), p.limit(p.Best)
	found := s.lookUp(w, st)
	if !found.exact() {
		n := w.nodes.push()
		s.open(w, n, st)
		switch {
		case n.state.table == nil:
			n.width *= 2 // The estimates are least sure for so many candidates.
		case p.Best.Cost.Lost() > 0 && p.Best.Cost < tree.Infinite:
			n.width *= 8 // The estimates cannot tell which guesses keep to the limit.
		}
		if p.meter != nil {
			p.startMeter(len(s.space.Guesses(p.position)))
			n.meter = p.meter
		}
		found = s.minimize(w, n, found.cost, limit)
		w.nodes.pop()
	}
	if found.exact() && found.cost < limit {
		builder := tree.Builder[worker]{Space: s.space, Pool: p.pool}
		p.Best = better(builder.GrowFrom(writer.ctx, w, p.position, s.space.At(found.guess), writer.pick), p.Best)
	}
}

// better returns the first tree, unless the second costs less.
func better(a, b tree.Node) tree.Node {
	if b.Cost < a.Cost {
		return b
	}
	return a
}

// grow writes down the search's tree for a position.
func (s *search) grow(w *worker, p space.Position) tree.Node {
	return tree.Builder[worker]{Space: s.space, Pool: s.pool}.Grow(s.ctx, w, p, s.pick)
}

// pick returns the search's guess, which its memo will mostly have.
func (s *search) pick(w *worker, p space.Position) space.Code {
	return s.solve(w, s.newState(p), tree.Infinite).guess
}
