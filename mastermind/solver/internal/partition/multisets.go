package partition

import (
	"slices"

	"guessgames.example/guessgames/mastermind"
	"guessgames.example/guessgames/mastermind/solver/internal/space"
)

// Multisets groups the codes of a game of pegs and counts by the pegs that they
// have. Guesses in one group match the same number of pegs in any secret, and
// differ only in how many of those are exact.
type Multisets struct {
	Groups []Multiset // by lowest code
	halves int        // the different first halves of a code, plus the different second halves
}

// Multiset is the codes that have the same pegs, in any order.
type Multiset struct {
	Colours space.Colours
	members []member // ascending, so the first has its pegs in order
}

// Lowest returns the lowest code of the multiset.
func (m *Multiset) Lowest() space.Code { return m.members[0].code }

// member is a code, and its halves as numbers in the base of the colours.
type member struct {
	code       space.Code
	head, tail int32
}

// newMultisets returns nil for any other kind of game, and for codes too long to count.
func newMultisets(sp *space.Space) *Multisets {
	if !sp.Pegs || sp.Marks || sp.Length > maxSliced {
		return nil
	}
	number := func(symbols []space.Symbol) int64 {
		var n int64
		for _, s := range symbols {
			n = n*int64(sp.Alphabet) + int64(s)
		}
		return n
	}
	middle := sp.Length / 2
	m := &Multisets{halves: power(sp.Alphabet, middle) + power(sp.Alphabet, sp.Length-middle)}
	groupOf := map[int64]int{}
	var sorted [mastermind.MaxLength]space.Symbol
	for c := range space.Code(sp.Len()) {
		symbols := sp.At(c)
		pegs := append(sorted[:0], symbols...)
		slices.Sort(pegs)
		i, known := groupOf[number(pegs)]
		if !known {
			i = len(m.Groups)
			groupOf[number(pegs)] = i
			m.Groups = append(m.Groups, Multiset{Colours: space.ColoursOf(pegs)})
		}
		head, tail := number(symbols[:middle]), number(symbols[middle:])
		m.Groups[i].members = append(m.Groups[i].members, member{code: c, head: int32(head), tail: int32(tail)})
	}
	return m
}

func power(base, exponent int) int {
	n := 1
	for range exponent {
		n *= base
	}
	return n
}

// maxBitsetBytes is the most memory for one [Bitsets].
const maxBitsetBytes = 32 << 20

// Suit reports whether there are multisets, and room for the [Bitsets] of n candidates.
func (m *Multisets) Suit(n int) bool {
	const slicedBytes = 32
	return m != nil && int64(m.halves)*int64((n+63)/64)*slicedBytes <= maxBitsetBytes
}
