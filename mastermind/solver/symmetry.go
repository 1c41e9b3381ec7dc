package solver

import (
	"math/bits"

	"guessgames.example/guessgames/mastermind"
)

// colours is a set of pegs. A game has at most 64.
type colours uint64

func coloursOf(symbols []symbol) (set colours) {
	for _, s := range symbols {
		set |= 1 << (s & 63)
	}
	return set
}

func (c colours) has(s symbol) bool { return c>>(s&63)&1 != 0 }

func (c colours) lowest() symbol { return symbol(bits.TrailingZeros64(uint64(c))) }

// symmetry says which peg codes are alike after some guesses: one can be turned
// into the other in a way that keeps the candidates as they are. Alike guesses
// lead to alike games, so only the lowest needs a look, and ties go to it anyway.
// In the zero symmetry, which is that of words, no codes are alike.
type symmetry struct {
	free     colours // never guessed, so any two can trade places
	absent   colours // in no candidate, so any one does as well as another
	distinct bool
	shuffles []shuffle // those that leave each guess so far as it was
}

// shuffle reorders the positions of a code, and renames the guessed colours.
type shuffle struct {
	from   [mastermind.MaxLength]uint8
	rename [64]uint8
}

// maxShuffles covers all the orders of six positions. Leaving a shuffle out
// only means that some alike guesses are both looked at.
const maxShuffles = 719

func newSymmetry(sp *space) symmetry {
	if sp.pegs == nil {
		return symmetry{}
	}
	sym := symmetry{free: 1<<len(sp.pegs) - 1, distinct: sp.distinct}
	if sp.marks { // a reply names positions, so they cannot move
		return sym
	}
	// Each order comes once, from swaps whose first positions ascend.
	var swap func(s shuffle, start, swaps int)
	swap = func(s shuffle, start, swaps int) {
		if swaps == 0 {
			sym.shuffles = append(sym.shuffles, s)
			return
		}
		for i := start; i < sp.length-swaps; i++ {
			for j := i + 1; j < sp.length && len(sym.shuffles) < maxShuffles; j++ {
				next := s
				next.from[i], next.from[j] = s.from[j], s.from[i]
				swap(next, i+1, swaps-1)
			}
		}
	}
	for swaps := 1; swaps < sp.length; swaps++ {
		swap(identity, 0, swaps)
	}
	return sym
}

var identity = func() (s shuffle) {
	for i := range s.rename {
		s.from[i%len(s.from)], s.rename[i] = uint8(i%len(s.from)), uint8(i)
	}
	return s
}()

// after returns the symmetry that is left after a guess.
func (sym symmetry) after(guess []symbol) symmetry {
	next := sym
	next.free &^= coloursOf(guess)
	next.shuffles = nil
shuffles:
	for _, s := range sym.shuffles {
		unnamed := sym.free
		for i, want := range guess {
			c := guess[s.from[i]]
			if unnamed.has(c) && sym.free.has(want) {
				s.rename[c], unnamed = uint8(want), unnamed&^(1<<c)
			} else if unnamed.has(c) || symbol(s.rename[c]) != want {
				continue shuffles
			}
		}
		next.shuffles = append(next.shuffles, s)
	}
	return next
}

// among returns the symmetry with the colours that the candidates lack.
func (sym symmetry) among(sp *space, candidates []code) symmetry {
	sym.absent = 1<<len(sp.pegs) - 1
	for i := 0; i < len(candidates) && sym.absent != 0; i++ {
		sym.absent &^= coloursOf(sp.at(candidates[i]))
	}
	return sym
}

// trivial reports whether no codes are alike.
func (sym *symmetry) trivial() bool {
	return sym.free&(sym.free-1) == 0 && sym.absent&(sym.absent-1) == 0 && len(sym.shuffles) == 0
}

// redundant reports whether it finds a lower code that is like this one.
func (sym *symmetry) redundant(symbols []symbol) bool {
	if sym.trivial() {
		return false
	}
	if sym.lowers(&identity, symbols) {
		return true
	}
	for i := range sym.shuffles {
		if sym.lowers(&sym.shuffles[i], symbols) {
			return true
		}
	}
	return false
}

// lowers reports whether the code gets lower when it is shuffled, and its free
// and absent colours take the lowest names that they can.
func (sym *symmetry) lowers(s *shuffle, symbols []symbol) bool {
	free, absent := sym.free&^sym.absent, sym.absent
	for i, old := range symbols {
		var c symbol
		switch from := symbols[s.from[i&15]]; {
		case sym.absent.has(from):
			if c = absent.lowest(); sym.distinct {
				absent &= absent - 1
			}
		case sym.free.has(from):
			first := 0
			for symbols[s.from[first&15]] != from {
				first++
			}
			// Up to here the image equals the code, so that holds the names given.
			if c = symbols[first]; first == i {
				c, free = free.lowest(), free&(free-1)
			}
		default:
			c = symbol(s.rename[from&63])
		}
		if c != old {
			return c < old
		}
	}
	return false
}

// redundantColours reports whether every code of just these colours is
// redundant, since it skips a lower colour that would do as well.
func (sym *symmetry) redundantColours(used colours) bool {
	skips := func(alike colours) bool {
		unused := alike &^ used
		return unused != 0 && used&alike > unused&-unused
	}
	return skips(sym.free&^sym.absent) || skips(sym.absent) || !sym.distinct && used&sym.absent&(sym.absent-1) != 0
}
