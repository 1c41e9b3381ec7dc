package exact

import (
	"cmp"
	"slices"

	"guessgames.example/guessgames/mastermind/solver/internal/partition"
	"guessgames.example/guessgames/mastermind/solver/internal/space"
	"guessgames.example/guessgames/mastermind/solver/internal/tree"
	"guessgames.example/guessgames/mastermind/solver/internal/work"
)

// addOptions adds the guesses that are not redundant.
func (s *search) addOptions(n *node, guesses []space.Code) {
	for _, guess := range guesses {
		if !n.symmetry.Redundant(s.space.At(guess)) {
			n.options = append(n.options, partition.Rating{Guess: guess})
		}
	}
}

// addEveryOption adds the legal guesses that are not redundant.
func (s *search) addEveryOption(w *worker, n *node) {
	w.legal = s.legal(w.legal, &n.state)
	w.guesses = w.legal.AppendTo(w.guesses[:0])
	s.addOptions(n, w.guesses)
}

// rate sums the bounds and the estimates of the parts that each option leaves.
func (s *search) rate(w *worker, n *node) {
	st, weights := &n.state, partition.Weights{LowerBound: n.bounds, Estimate: s.estimates}
	size := len(st.candidates)
	// The columns of a table miss the cache, so many long ones are quicker to work out afresh.
	many := size >= 32 && len(n.options) >= 256
	if st.table != nil && !many {
		st.table.Rate(&w.scratch, n.options, st.candidates, weights)
		s.budget.spend(rateWork(len(n.options), size))
		return
	}
	const chunk = 1 << 18 // replies between looks at the context
	rows := &w.rows
	partition.Load(s.ctx, s.pool, w, rows, s.index, st.candidates)
	s.pool.EachRange(s.ctx, w, len(n.options), chunk/size, func(w *worker, lo, hi int) {
		w.histogram.Rate(rows, n.options[lo:hi], st.candidates, weights)
		s.budget.spend(rateWork(hi-lo, size))
	})
	// A guess that leaves all the candidates in one part is wasted.
	n.options = slices.DeleteFunc(n.options, func(o partition.Rating) bool { return o.Estimate == s.estimates[size] })
}

func byEstimate(a, b partition.Rating) int {
	if a.Estimate != b.Estimate {
		return cmp.Compare(a.Estimate, b.Estimate)
	}
	return cmp.Compare(a.Guess, b.Guess)
}

// shortlist returns the options to try, in order. It leaves out those whose
// lower bound reaches the limit and, in a narrow search, all but the likeliest.
func (s *search) shortlist(n *node) []partition.Rating {
	size, best := tree.Cost(len(n.state.candidates)), &n.incumbent
	options := n.options[:0]
	for _, o := range n.options {
		if bound := size + tree.Cost(o.LowerBound); bound >= best.limit {
			best.exclude(bound)
		} else {
			options = append(options, o)
		}
	}
	if n.width == everyGuess || len(options) == 0 {
		slices.SortFunc(options, byEstimate)
		return options
	}
	return work.Lowest(options, n.width-best.tried, byEstimate)
}

// worthSharing is the fewest candidates for which cores share the guesses of a node.
const worthSharing = 40

// tryOptions tries the options of a node against its incumbent.
func (s *search) tryOptions(w *worker, n *node) {
	if len(n.options) == 0 {
		return
	}
	s.rate(w, n)
	best, options := &n.incumbent, s.shortlist(n)
	n.options = n.options[:0]
	// The very first is tried alone, since it sets the limit for all the others.
	for len(options) > 0 && (best.tried == 0 || len(n.state.candidates) < worthSharing) {
		if s.finished(n) {
			return
		}
		s.tryOption(w, n, best.tried, options[0])
		best.tried++
		options = options[1:]
	}
	if rest := options; len(rest) > 0 && !best.unbeatable() {
		s.pool.Each(s.ctx, w, len(rest), func(w *worker, i int) { s.tryOption(w, n, best.tried+i, rest[i]) })
		best.tried += len(rest)
	}
}

// tryOption tries the option that has the rank in the order of a node's guesses.
func (s *search) tryOption(w *worker, n *node, rank int, o partition.Rating) {
	limit := n.incumbent.limitFor(rank)
	cost := max(tree.Cost(len(n.state.candidates))+tree.Cost(o.LowerBound), n.incumbent.lowerBound)
	if cost < limit {
		cost = s.costWith(w, n, o.Guess, limit)
	}
	n.incumbent.offer(rank, result{cost: cost, guess: o.Guess})
	n.meter.Add(1)
}
