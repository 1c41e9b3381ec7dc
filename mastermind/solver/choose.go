package solver

import (
	"cmp"
	"math"
	"slices"
	"sync"
)

// choice is a guess and its score.
type choice struct {
	score     int64
	guess     code
	candidate bool
}

// compare puts the better choice first.
func (a choice) compare(b choice) int {
	if a.score != b.score {
		return cmp.Compare(a.score, b.score)
	}
	return cmp.Or(bit(b.candidate)-bit(a.candidate), int(a.guess-b.guess))
}

// limit is the highest score with which a guess could be better, if it is not
// a candidate unless this choice is one, and is not below lowest.
func (a choice) limit(lowest code, candidate bool) int64 {
	return a.score - int64(bit(a.candidate && !candidate || a.guess < lowest))
}

// chunk is about how many replies to score between looks at the context and
// at what the other cores have found.
const chunk = 1 << 17

// choose returns the rule's guess, or any guess once the context has ended.
func (j *job) choose(w *worker, p position) code {
	n := len(p.candidates)
	if n <= 2 {
		return p.candidates[0]
	}
	sym := p.symmetry.among(j.space, p.candidates)
	r, floor := j.loadRows(w, p.candidates, asSecrets), j.rule.floor(n-1, j.misses())
	improve := func(w *worker, best choice, guesses []code, candidate bool) choice {
		for _, guess := range guesses {
			limit := best.limit(guess, candidate)
			if limit < floor {
				break
			}
			if !sym.redundant(j.at(guess)) {
				if score := w.tally.score(r, guess, &j.rule); score <= limit {
					best = choice{score, guess, candidate}
				}
			}
		}
		return best
	}

	// The candidates come first. They win ties, and often cannot be beaten.
	best := choice{math.MaxInt64, p.candidates[0], true}
	best = j.bestOf(w, n, chunk/n, best, func(w *worker, lo, hi int, best choice) choice {
		return improve(w, best, p.candidates[lo:hi], true)
	})
	switch {
	case best.score == floor || j.stopped() || p.left == 1 || n == j.len():
	case j.multisets.suit(n):
		best = j.siftMultisets(w, p.candidates, &sym, best, floor)
	default:
		best = j.bestOf(w, len(p.allowed), chunk/64/n, best, func(w *worker, lo, hi int, best choice) choice {
			w.guesses = p.allowed.appendTo(w.guesses[:0], lo, hi)
			return improve(w, best, w.guesses, false)
		})
	}
	return best.guess
}

// bestOf lets improve try ranges of the numbers below n, each against the best so far.
func (j *job) bestOf(w *worker, n, step int, best choice, improve func(w *worker, lo, hi int, best choice) choice) choice {
	if n <= step {
		return improve(w, 0, n, best)
	}
	var mu sync.Mutex
	shared := best
	offer := func(c choice) choice {
		mu.Lock()
		defer mu.Unlock()
		if c.compare(shared) < 0 {
			shared = c
		}
		return shared
	}
	j.eachRange(w, n, step, func(w *worker, lo, hi int) { offer(improve(w, lo, hi, offer(best))) })
	return shared
}

// rank returns the rule's best guesses, up to top of them, in order.
func (j *job) rank(w *worker, p position, top int) []choice {
	guesses := j.worthTrying(p)
	choices, r := make([]choice, len(guesses)), j.loadRows(w, p.candidates, asSecrets)
	j.meter.start(int64(len(guesses)), 0)
	j.eachRange(w, len(guesses), chunk/r.n, func(w *worker, lo, hi int) {
		for i, guess := range guesses[lo:hi] {
			_, candidate := slices.BinarySearch(p.candidates, guess)
			choices[lo+i] = choice{w.tally.score(r, guess, &j.rule), guess, candidate}
		}
		j.meter.add(hi - lo)
	})
	return bestFew(choices, top)
}

// worthTrying returns the legal guesses that are not redundant. The last guess
// of a game is worth nothing unless it is a candidate.
func (s *Solver) worthTrying(p position) []code {
	guesses := slices.Clone(p.candidates)
	if p.left > 1 {
		guesses = p.allowed.appendTo(guesses[:0], 0, len(p.allowed))
	}
	sym := p.symmetry.among(s.space, p.candidates)
	return slices.DeleteFunc(guesses, func(guess code) bool { return sym.redundant(s.at(guess)) })
}

// bestFew sorts the top choices to the front and returns them, without sorting all.
func bestFew(choices []choice, top int) []choice {
	top = min(top, len(choices))
	kept := choices[:top]
	slices.SortFunc(kept, choice.compare)
	for _, c := range choices[top:] {
		if c.compare(kept[top-1]) < 0 {
			if kept = append(kept, c); len(kept) == 2*top {
				slices.SortFunc(kept, choice.compare)
				kept = kept[:top]
			}
		}
	}
	slices.SortFunc(kept, choice.compare)
	return kept[:top]
}
