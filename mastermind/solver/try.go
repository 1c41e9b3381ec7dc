package solver

import (
	"slices"
	"sync"
)

// try returns the cost of a state with the guess if that is below the limit,
// and otherwise at least the limit.
func (s *search) try(w *worker, st *state, guess code, limit cost) cost {
	f := w.push()
	defer w.pop()
	total, open := s.sketch(w, f, st, guess, limit)
	unsettled := len(st.set)
	for i := 0; i < len(open) && total < limit; i++ {
		part := &open[i]
		total -= part.floor
		total += s.expand(w, &part.state, part.floor, limit-total).cost
		unsettled -= len(part.set)
		s.advance(st, len(part.set))
	}
	s.advance(st, unsettled)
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
			s.advance(st, len(part.set))
		}
	})
	if s.stopped() {
		return impossible
	}
	return total
}

// advance counts as progress the secrets that are settled under a guess at the root.
func (s *search) advance(st *state, secrets int) {
	if st.root && !s.stopped() {
		s.meter.add(secrets)
	}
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
		next := state{set: part, left: spend(st.left), branching: st.branching, symmetry: &f.symmetry}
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
