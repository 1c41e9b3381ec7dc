package partition

import (
	"math/bits"

	"guessgames.example/guessgames/mastermind/solver/internal/space"
	"guessgames.example/guessgames/mastermind/solver/internal/work"
)

// MultisetScorer scores the guesses of one multiset together. It is scratch
// memory for one goroutine.
//
// The score of a guess that is a candidate may be too high, since the part that
// wins may get merged with another. Score the candidates with a [Histogram].
type MultisetScorer struct {
	candidates *Bitsets
	measure    *Measure
	classes    []class // largest first
	sets       []uint64
	matched    []sliced
	scored     []Scored
}

// class is the candidates that have one number of pegs in common with the
// multiset. A guess splits it by how many of those are exact. The parts are
// counted in blocks of four: 0 to 3 exact, 4 to 7, and so on.
type class struct {
	set        []uint64
	size       int
	lowerBound int64 // the score of the best split that there could be
}

// Scored is a guess and its score.
type Scored struct {
	Score  int64
	member member
}

// Guess returns the guess that has the score.
func (s Scored) Guess() space.Code { return s.member.code }

// Reset readies the scorer for some candidates.
func (s *MultisetScorer) Reset(candidates *Bitsets, m *Measure) {
	s.candidates = candidates
	s.measure = m
}

// Within returns the guesses of the multiset that score at most limit, perhaps
// less the redundant ones. They are valid until the next call.
//
// Each guess starts with the multiset's lower bound. One class after another is
// then split, and the guesses that have gone over the limit are dropped.
func (s *MultisetScorer) Within(m *Multiset, symmetry *space.Symmetry, limit int64) []Scored {
	sp := s.candidates.space
	lowerBound := s.classify(sp.At(m.Lowest()))
	if lowerBound > limit {
		return nil
	}
	s.scored = work.Sized(s.scored, len(m.members))
	scored := s.scored[:0]
	// With few candidates, scoring a guess is quicker than testing its symmetry.
	prune := s.candidates.words > 2 && !symmetry.Trivial()
	for _, guess := range m.members {
		if !prune || !symmetry.Redundant(sp.At(guess.code)) {
			scored = append(scored, Scored{Score: lowerBound, member: guess})
		}
	}
	for i := 0; i < len(s.classes) && len(scored) > 0; i++ {
		c, kept := &s.classes[i], 0
		for _, guess := range scored {
			if !s.measure.Max {
				guess.Score -= c.lowerBound
			}
			guess.Score = s.split(c, guess.member.head, guess.member.tail, guess.Score, limit)
			scored[kept] = guess
			kept += bit(guess.Score <= limit)
		}
		scored = scored[:kept]
	}
	return scored
}

// classify finds the classes for the sorted pegs, and returns the score that a
// guess would have if it split each as evenly as can be.
func (s *MultisetScorer) classify(pegs []space.Symbol) (lowerBound int64) {
	b := s.candidates
	words := b.words
	s.countMatched(pegs)
	s.sets = work.Sized(s.sets, (len(pegs)+1)*words)
	s.classes = s.classes[:0]
	for common := range len(pegs) + 1 {
		c := class{set: s.sets[common*words:][:words]}
		for word, all := range b.all {
			c.set[word] = all & s.matched[word].equal(common)
			c.size += bits.OnesCount64(c.set[word])
		}
		if c.size < 2 {
			continue
		}
		parts := common + 1
		if common == len(pegs) { // All but one exact is impossible, and all exact is a candidate.
			parts = max(common-1, 1)
		}
		c.lowerBound = s.measure.LowerBound(c.size, parts)
		lowerBound = s.measure.Join(lowerBound, c.lowerBound)

		i := len(s.classes)
		s.classes = append(s.classes, c)
		for ; i > 0 && s.classes[i-1].size < c.size; i-- {
			s.classes[i] = s.classes[i-1]
		}
		s.classes[i] = c
	}
	return lowerBound
}

// countMatched counts how many of the sorted pegs each candidate has.
func (s *MultisetScorer) countMatched(pegs []space.Symbol) {
	b := s.candidates
	s.matched = work.Zeroed(s.matched, b.words)
	first := 0 // the first place that has the peg
	for i, peg := range pegs {
		if peg != pegs[first] {
			first = i
		}
		for word, more := range b.more[((i-first)*b.space.Alphabet+int(peg))*b.words:][:b.words] {
			s.matched[word] = s.matched[word].plus(more)
		}
	}
}

// split joins to score the parts into which a guess splits a class, a block at
// a time, unless it goes over the limit first.
func (s *MultisetScorer) split(c *class, head, tail int32, score, limit int64) int64 {
	words, cost := len(c.set), s.measure.Cost
	heads := s.candidates.heads[int(head)*words:][:words]
	tails := s.candidates.tails[int(tail)*words:][:words]
	for block, rest := 0, c.size; ; block++ {
		flipFours, flipEights := having(0, block), having(0, block>>1)
		var all, ones, twos, both int
		for word, set := range c.set {
			exact := heads[word].add(tails[word])
			set &= (exact.fours ^ flipFours) & (exact.eights ^ flipEights)
			all += bits.OnesCount64(set)
			ones += bits.OnesCount64(set & exact.ones)
			twos += bits.OnesCount64(set & exact.twos)
			both += bits.OnesCount64(set & exact.ones & exact.twos)
		}
		neither := all - ones - twos + both
		if s.measure.Max {
			score = max(score, cost[max(neither, ones-both, twos-both, both)])
		} else {
			score += cost[neither] + cost[ones-both] + cost[twos-both] + cost[both]
		}
		rest -= all
		if rest < 2 || score > limit {
			return score
		}
	}
}
