package space

import (
	"math/bits"

	"guessgames.example/guessgames/mastermind/solver/internal/work"
)

// Set has a bit for each code of a space.
type Set []uint64

func fullSet(codes int) Set {
	set := make(Set, (codes+63)/64)
	for i := range set {
		set[i] = 1<<min(codes-64*i, 64) - 1
	}
	return set
}

// SetOf returns, in buffer, the set of some codes.
func (sp *Space) SetOf(buffer Set, codes []Code) Set {
	set := Set(work.Zeroed(buffer, len(sp.all)))
	for _, c := range codes {
		set.Add(c)
	}
	return set
}

// Has reports whether the code is in the set.
func (set Set) Has(c Code) bool { return set[c>>6]>>(c&63)&1 != 0 }

// Add puts the code in the set.
func (set Set) Add(c Code) { set[c>>6] |= 1 << (c & 63) }

// Len returns the number of codes in the set.
func (set Set) Len() int {
	n := 0
	for _, word := range set {
		n += bits.OnesCount64(word)
	}
	return n
}

// AppendWord appends the codes that word stands for at index i of a set.
func AppendWord(codes []Code, i int, word uint64) []Code {
	for ; word != 0; word &= word - 1 {
		codes = append(codes, Code(64*i+bits.TrailingZeros64(word)))
	}
	return codes
}

// AppendTo appends the codes of the set, lowest first.
func (set Set) AppendTo(codes []Code) []Code {
	for i, word := range set {
		codes = AppendWord(codes, i, word)
	}
	return codes
}
