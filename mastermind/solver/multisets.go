package solver

import (
	"slices"

	"guessgames.example/guessgames/mastermind"
)

// multisets groups the codes of a game of pegs and counts by the pegs that they
// have. Guesses in one group match the same number of pegs in any secret, and
// differ only in how many of those are exact.
type multisets struct {
	groups       []multiset // by lowest code
	heads, tails int        // the different first and second halves of a code
}

type multiset struct {
	members []member // ascending, so the first has its pegs in order
	colours colours
}

// member is a code, and its halves as numbers in the base of the colours.
type member struct {
	code       code
	head, tail int32
}

// newMultisets returns nil for any other kind of game, and for codes too long to count.
func newMultisets(sp *space) *multisets {
	if sp.pegs == nil || sp.marks || sp.length > maxCount {
		return nil
	}
	number := func(symbols []symbol) (n int64) {
		for _, s := range symbols {
			n = n*int64(len(sp.pegs)) + int64(s)
		}
		return n
	}
	m := &multisets{heads: 1, tails: 1}
	for i := range sp.length {
		if i < sp.length/2 {
			m.heads *= len(sp.pegs)
		} else {
			m.tails *= len(sp.pegs)
		}
	}
	indexes := map[int64]int{}
	var sorted [mastermind.MaxLength]symbol
	for c := range code(sp.len()) {
		symbols := sp.at(c)
		pegs := append(sorted[:0], symbols...)
		slices.Sort(pegs)
		i, known := indexes[number(pegs)]
		if !known {
			i = len(m.groups)
			indexes[number(pegs)] = i
			m.groups = append(m.groups, multiset{make([]member, 0, orders(pegs)), coloursOf(pegs)})
		}
		head, tail := number(symbols[:sp.length/2]), number(symbols[sp.length/2:])
		m.groups[i].members = append(m.groups[i].members, member{c, int32(head), int32(tail)})
	}
	return m
}

// orders counts the codes that have the sorted pegs.
func orders(pegs []symbol) int {
	n := 1
	for i, s := range pegs {
		n = n * (i + 1) / (i + 1 - slices.Index(pegs, s))
	}
	return n
}

// suit reports whether there are multisets, and room for the halves of n candidates.
func (m *multisets) suit(n int) bool {
	const countsBytes = 32
	return m != nil && int64(m.heads+m.tails)*int64((n+63)/64)*countsBytes <= halvesBytes
}
