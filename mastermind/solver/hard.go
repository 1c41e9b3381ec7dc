package solver

import (
	"math/bits"
	"slices"

	"guessgames.example/guessgames/mastermind"
)

// codeSet has a bit for each code of a space.
type codeSet []uint64

func (sp *space) emptySet() codeSet { return make(codeSet, (sp.len()+63)/64) }

func (sp *space) fullSet() codeSet {
	set := sp.emptySet()
	for i := range set {
		set[i] = 1<<min(sp.len()-64*i, 64) - 1
	}
	return set
}

func (set codeSet) has(c code) bool { return set[c/64]>>(c&63)&1 != 0 }

// appendTo appends the members in the words from lo up to hi.
func (set codeSet) appendTo(codes []code, lo, hi int) []code {
	for i, word := range set[lo:hi] {
		for ; word != 0; word &= word - 1 {
			codes = append(codes, code(64*(lo+i)+bits.TrailingZeros64(word)))
		}
	}
	return codes
}

// demand is one thing that hard mode asks of a guess: to have a symbol in the
// position i, or to have it at least i-MaxLength+1 times.
type demand struct {
	symbol symbol
	i      uint16
}

// appendDemands appends what a reply in marks proves, in an order that depends
// on nothing else.
func appendDemands(demands []demand, guess []symbol, r reply) []demand {
	proved := make([]symbol, 0, mastermind.MaxLength)
	for i, s := range guess {
		if r%3 == 2 {
			demands = append(demands, demand{s, uint16(i)})
		}
		if r%3 != 0 {
			proved = append(proved, s)
		}
		r /= 3
	}
	slices.Sort(proved)
	for i, s := range proved {
		demands = append(demands, demand{s, uint16(mastermind.MaxLength + i - slices.Index(proved, s))})
	}
	return demands
}

// hardIndex holds the codes that meet each demand, by symbol. A demand that no
// code meets has no set.
type hardIndex [][2 * mastermind.MaxLength]codeSet

func newHardIndex(sp *space) hardIndex {
	index := make(hardIndex, len(sp.alphabet))
	var demands []demand
	for c := range code(sp.len()) {
		demands = appendDemands(demands[:0], sp.at(c), sp.win())
		for _, d := range demands {
			set := &index[d.symbol][d.i]
			if *set == nil {
				*set = sp.emptySet()
			}
			(*set)[c/64] |= 1 << (c % 64)
		}
	}
	return index
}

// narrow takes out of the set the codes that fail a demand. Some candidate
// must meet them all.
func (index hardIndex) narrow(set codeSet, demands []demand) {
	for _, d := range demands {
		for i, word := range index[d.symbol][d.i] {
			set[i] &= word
		}
	}
}
