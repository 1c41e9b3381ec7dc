package letter

import (
	"maps"
	"math/bits"
	"unicode/utf8"
)

// Set is a set of keys. The zero Set is empty.
//
// As a fast path for a hosted move, the common Latin, Greek and Cyrillic letters
// have a bit each. Any other key goes in a map.
type Set struct {
	bits   [2]uint64
	others map[string]bool
}

// SetOf returns the set of the keys.
func SetOf(keys []string) (set Set) {
	for _, key := range keys {
		set.Add(key)
	}
	return set
}

// latinBit returns the number of the bit that stands for one of a to z.
func latinBit(key string) (uint, bool) {
	if len(key) != 1 {
		return 0, false
	}
	i := uint(key[0] - 'a')
	return i, i < 26
}

// otherBit returns the number of the bit that stands for any other key, if one does.
func otherBit(key string) (uint, bool) {
	const (
		firstGreek    = 26
		firstCyrillic = firstGreek + 'ω' - 'α' + 1
		firstLatin1   = firstCyrillic + 'џ' - 'а' + 1
	)
	c, size := utf8.DecodeRuneInString(key)
	switch {
	case size != len(key):
		return 0, false
	case 'α' <= c && c <= 'ω':
		return uint(firstGreek + c - 'α'), true
	case 'а' <= c && c <= 'џ':
		return uint(firstCyrillic + c - 'а'), true
	case 'ß' <= c && c <= 'û':
		return uint(firstLatin1 + c - 'ß'), true
	}
	return 0, false
}

// Has reports whether key is in the set.
func (s *Set) Has(key string) bool {
	if i, ok := latinBit(key); ok {
		return s.bits[0]&(1<<i) != 0
	}
	if i, ok := otherBit(key); ok {
		return s.bits[i/64]&(1<<(i%64)) != 0
	}
	return s.others[key]
}

// Add puts key in the set, and reports whether it is new there.
func (s *Set) Add(key string) bool {
	if i, ok := latinBit(key); ok {
		return setBit(&s.bits[0], i)
	}
	if i, ok := otherBit(key); ok {
		return setBit(&s.bits[i/64], i%64)
	}
	if s.others[key] {
		return false
	}
	if s.others == nil {
		s.others = map[string]bool{}
	}
	s.others[key] = true
	return true
}

// setBit sets bit i of a word, and reports whether it was clear.
func setBit(word *uint64, i uint) bool {
	old := *word
	*word |= 1 << i
	return *word != old
}

// Len returns the number of keys.
func (s *Set) Len() int {
	return bits.OnesCount64(s.bits[0]) + bits.OnesCount64(s.bits[1]) + len(s.others)
}

// Clone returns a set that shares nothing with s.
func (s *Set) Clone() Set { return Set{bits: s.bits, others: maps.Clone(s.others)} }
