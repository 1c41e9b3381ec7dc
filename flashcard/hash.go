package flashcard

import "math/bits"

// A key is the fingerprint of a folded text without its spaces. Keys decide
// the order of the cards, so they must never change between releases.
type key uint64

// keyOf is FNV-1a, mixed so that every bit of the key is good.
func keyOf(folded string) key {
	h := uint64(0xCBF29CE484222325)
	for i := range len(folded) {
		if c := folded[i]; c != ' ' {
			h = (h ^ uint64(c)) * 0x100000001B3
		}
	}
	return key(mix(h))
}

// pair is the fingerprint of a prompt with an answer.
func pair(prompt, answer key) uint64 { return mix(uint64(prompt)) + uint64(answer) }

// pairs is a set of what pair returns.
type pairs map[uint64]struct{}

func (p pairs) add(prompt, answer key) { p[pair(prompt, answer)] = struct{}{} }

func (p pairs) has(prompt, answer key) bool {
	_, ok := p[pair(prompt, answer)]
	return ok
}

// mix is the output function of SplitMix64.
func mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xBF58476D1CE4E5B9
	x = (x ^ x>>27) * 0x94D049BB133111EB
	return x ^ x>>31
}

// dice is a SplitMix64 generator. Its whole state is one number, so each
// question can have its own, and a snapshot needs none.
type dice uint64

func (d *dice) next() uint64 {
	*d += 0x9E3779B97F4A7C15
	return mix(uint64(*d))
}

// roll returns a number from 0 to n-1.
func (d *dice) roll(n int) int {
	high, _ := bits.Mul64(d.next(), uint64(n))
	return int(high)
}
