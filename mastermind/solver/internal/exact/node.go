package exact

import (
	"guessgames.example/guessgames/mastermind/solver/internal/partition"
	"guessgames.example/guessgames/mastermind/solver/internal/space"
	"guessgames.example/guessgames/mastermind/solver/internal/tree"
	"guessgames.example/guessgames/mastermind/solver/internal/work"
)

// node is a state that is being expanded.
type node struct {
	state     state
	symmetry  space.Symmetry // that of the state, and the colours that its candidates lack
	bounds    sizeBounds     // for its parts
	survey    partition.Survey
	options   []partition.Rating
	incumbent incumbent
	width     int         // the most guesses to try, or everyGuess
	meter     *work.Meter // counts the guesses tried at the root
}

// open readies a node for a state. If the state has no table, it gets one if
// that fits.
func (s *search) open(w *worker, n *node, st *state) {
	n.state = *st
	n.symmetry = st.symmetry.Among(s.space, st.candidates)
	n.bounds = newSizeBounds(n.bounds, len(st.candidates), st.branching, space.OneFewer(st.left))
	n.width = s.width
	n.meter = nil
	if st.table == nil && s.index.TableFits(len(st.candidates), s.tableBytes) {
		n.state.table = partition.BuildTable(s.ctx, s.pool, w, &w.table, s.index, st.candidates)
		s.budget.spend(tableWork(s.space.Len(), len(st.candidates), s.index.Sliced()))
	}
}

// survey groups by merit the guesses of a node that has a table, down to the
// least merit. It also tightens the bounds for the node's parts.
func (s *search) survey(w *worker, n *node, least int) {
	st, size := &n.state, len(n.state.candidates)
	w.legal = s.legal(w.legal, st)
	st.table.Survey(&w.scratch, &n.survey, st.candidates, w.legal, least)
	s.budget.spend(surveyWork(s.space.Len(), w.legal.Len(), n.survey.Counted, size, s.index.Sliced()))
	// A guess leaves no more parts of a subset, and none becomes legal later.
	st.branching = min(st.branching, n.survey.MaxParts)
	n.bounds = newSizeBounds(n.bounds, size, st.branching, space.OneFewer(st.left))
}

// aspiration returns the least merit for the first survey of a node. A survey is
// far quicker if it need only find the guesses that are at least as good as the
// best candidate, less a margin, and those are usually all that get tried.
func (s *search) aspiration(w *worker, n *node, limit tree.Cost, margin int) int {
	st, size := &n.state, len(n.state.candidates)
	least := leastMerit(size, limit)
	// Finding the best candidate takes quadratic time, and bit planes gain nothing by it.
	const maxScanned = 128
	if size <= maxScanned && least < size-1 && !s.index.Sliced() {
		least = max(least, st.table.CandidateMerit(&w.scratch, st.candidates)-margin)
	}
	return least
}

// minimize returns the least cost of a node if that is below the limit, and
// otherwise a lower bound that is not. If the search is stopped, an exact result
// is only the best of the guesses that were tried to the end.
func (s *search) minimize(w *worker, n *node, lowerBound, limit tree.Cost) result {
	best := &n.incumbent
	best.reset(lowerBound, limit)
	if s.stopped() {
		return best.result
	}
	n.options = n.options[:0]
	if n.state.table == nil {
		s.addEveryOption(w, n)
		s.tryOptions(w, n)
		return best.result
	}

	size := len(n.state.candidates)
	span, enough := n.batch()
	least := s.aspiration(w, n, limit, span)
	s.survey(w, n, least)
	top := n.survey.MaxMerit()
	for merit := top; merit >= usefulMerit && !s.finished(n); merit-- {
		if bound := n.bounds.forMerit(size, merit); bound >= best.limit {
			best.exclude(bound)
			break
		}
		if merit < least {
			least = leastMerit(size, best.limit)
			s.survey(w, n, least)
		}
		w.guesses = n.survey.AppendWithMerit(w.guesses[:0], merit)
		s.addOptions(n, w.guesses)
		if top-merit >= span && len(n.options) >= enough {
			s.tryOptions(w, n)
		}
	}
	s.tryOptions(w, n)
	return best.result
}

// batch says which guesses are compared by their estimates: those of one merit
// and of span more below it, and further ones until there are enough. The full
// search takes one merit at a time. A narrow one looks further, since merit says
// less the more candidates there are.
func (n *node) batch() (span, enough int) {
	if n.width == everyGuess {
		return 0, 0
	}
	span = min(len(n.state.candidates)/16, 4)
	return span, 4 * span * n.width
}

// finished reports whether no more guesses are to be tried in a node.
func (s *search) finished(n *node) bool {
	return n.incumbent.unbeatable() || n.width != everyGuess && n.incumbent.tried == n.width || s.stopped()
}
