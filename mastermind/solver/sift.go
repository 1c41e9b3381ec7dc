package solver

import "math/bits"

// siftMultisets is the kernel for pegs and counts. It returns best, which must
// be the best candidate, or a better guess. floor is the lowest score there is.
func (j *job) siftMultisets(w *worker, candidates []code, sym *symmetry, best choice, floor int64) choice {
	h, groups := &w.halves, j.multisets.groups
	h.load(j.space, candidates)
	step := chunk / h.words * len(groups) / j.len()
	return j.bestOf(w, len(groups), step, best, func(w *worker, lo, hi int, best choice) choice {
		s := &w.sifter
		s.space, s.halves, s.rule = j.space, h, &j.rule
		for _, group := range groups[lo:hi] {
			lowest := group.members[0].code
			limit := best.limit(lowest, false)
			if limit < floor {
				break
			}
			if sym.redundantColours(group.colours) {
				continue
			}
			if bound := s.classify(j.at(lowest)); bound <= limit {
				for _, e := range s.sift(group.members, sym, bound, limit) {
					if c := (choice{e.score, e.code, false}); c.compare(best) < 0 {
						best = c
					}
				}
			}
		}
		return best
	})
}

// sifter scores the guesses of one multiset.
//
// It takes no care over the one candidate that is the guess itself, whose part
// may get merged with another. That can only make a candidate's score too high,
// and the candidates have been scored already.
type sifter struct {
	space *space
	*halves
	rule     *rule
	classes  []class // largest first
	sets     []uint64
	matched  []counts
	entrants []entrant
}

// class is the candidates that have one number of pegs in common with the
// multiset. A guess splits it by how many of those are exact.
type class struct {
	set      []uint64
	size     int
	floor    int64 // the score of the best split that there could be
	lastFour int   // the most that can be exact, divided by 4
	fullest  int   // the four parts that last held most of the class, to count first
}

// entrant is a guess that is still in the running, with a lower bound of its score.
type entrant struct {
	member
	score int64
}

// classify finds the classes for the sorted pegs, and returns the score that a
// guess would have if it split each as evenly as can be.
func (s *sifter) classify(pegs []symbol) (bound int64) {
	words, colours := s.words, len(s.space.pegs)
	s.matched, s.sets = zeroed(s.matched, words), sized(s.sets, (s.space.length+1)*words)
	k := 0
	for i, peg := range pegs {
		if k++; i == 0 || peg != pegs[i-1] {
			k = 0
		}
		for word, more := range s.more[(k*colours+int(peg))*words:][:words] {
			s.matched[word] = s.matched[word].plus(more)
		}
	}
	s.classes = s.classes[:0]
	for common := range s.space.length + 1 {
		c := class{set: s.sets[common*words:][:words], lastFour: common / 4}
		for word, all := range s.all {
			c.set[word] = all & s.matched[word].equal(common)
			c.size += bits.OnesCount64(c.set[word])
		}
		if c.size < 2 {
			continue
		}
		parts := common + 1
		if common == s.space.length { // all but one exact is impossible, and all exact is a candidate
			parts = max(common-1, 1)
		}
		c.floor = s.rule.floor(c.size, parts)
		bound = s.rule.join(bound, c.floor)
		i := len(s.classes)
		for s.classes = append(s.classes, c); i > 0 && s.classes[i-1].size < c.size; i-- {
			s.classes[i] = s.classes[i-1]
		}
		s.classes[i] = c
	}
	return bound
}

// sift returns the members that score at most limit. It splits one class after
// another, and each time drops the guesses that have gone over.
func (s *sifter) sift(members []member, sym *symmetry, bound, limit int64) []entrant {
	entrants := sized(s.entrants, len(members))[:0]
	s.entrants = entrants
	costly := s.words > 2 && !sym.trivial()
	for _, m := range members {
		if !costly || !sym.redundant(s.space.at(m.code)) {
			entrants = append(entrants, entrant{m, bound})
		}
	}
	for i := 0; i < len(s.classes) && len(entrants) > 0; i++ {
		c, kept := &s.classes[i], 0
		for _, e := range entrants {
			if !s.rule.worst {
				e.score -= c.floor
			}
			e.score = s.split(c, e.head, e.tail, e.score, limit)
			entrants[kept] = e
			kept += bit(e.score <= limit)
		}
		entrants = entrants[:kept]
	}
	return entrants
}

// split joins to score the parts into which a guess splits a class, four at a
// time, unless it goes over the limit first.
func (s *sifter) split(c *class, head, tail int32, score, limit int64) int64 {
	words, cost := len(c.set), s.rule.cost
	heads, tails := s.heads[int(head)*words:][:words], s.tails[int(tail)*words:][:words]
	for four, rest := c.fullest, c.size; ; four++ {
		if four > c.lastFour {
			four = 0
		}
		fours, eights := uint64(four&1)-1, uint64(four>>1)-1
		var all, ones, twos, both int
		for word, set := range c.set {
			exact := heads[word].add(tails[word])
			set &= (exact.fours ^ fours) & (exact.eights ^ eights)
			all += bits.OnesCount64(set)
			ones += bits.OnesCount64(set & exact.ones)
			twos += bits.OnesCount64(set & exact.twos)
			both += bits.OnesCount64(set & exact.ones & exact.twos)
		}
		if neither := all - ones - twos + both; s.rule.worst {
			score = max(score, cost[max(neither, ones-both, twos-both, both)])
		} else {
			score += cost[neither] + cost[ones-both] + cost[twos-both] + cost[both]
		}
		if 2*all > c.size {
			c.fullest = four
		}
		if rest -= all; rest < 2 || score > limit {
			return score
		}
	}
}
