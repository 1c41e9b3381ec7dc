package letter

import (
	"maps"
	"math/bits"
	"strings"
)

// Set is a set of keys. The zero Set is empty, and the letters of most
// alphabetic games fit in it without an allocation.
type Set struct {
	bits [2]uint64
	rest map[string]struct{}
}

// slot returns the bit that stands for key, if one does.
func slot(key string) (uint, bool) {
	switch {
	case len(key) == 1:
		i := uint(key[0] - 'a')
		return i, i < 26
	case len(key) != 2 || key[0] < 0xC0:
		return 0, false
	}
	switch c := uint(key[0]&0x1F)<<6 | uint(key[1]&0x3F); {
	case 'α' <= c && c <= 'ω':
		return c - 'α' + 26, true
	case 'а' <= c && c <= 'џ':
		return c - 'а' + 51, true
	case 'ß' <= c && c <= 'û':
		return c - 'ß' + 99, true
	}
	return 0, false
}

// Has reports whether key is in the set.
func (s *Set) Has(key string) bool {
	if i, ok := slot(key); ok {
		return s.bits[i/64%2]>>(i%64)&1 != 0
	}
	_, ok := s.rest[key]
	return ok
}

// Add puts key in the set, and reports whether it is new there.
func (s *Set) Add(key string) bool {
	if i, ok := slot(key); ok {
		word := &s.bits[i/64%2]
		old := *word
		*word |= 1 << (i % 64)
		return *word != old
	}
	if _, ok := s.rest[key]; ok {
		return false
	}
	if s.rest == nil {
		s.rest = map[string]struct{}{}
	}
	s.rest[strings.Clone(key)] = struct{}{} // key may be a slice of a large input
	return true
}

// Len returns the number of keys.
func (s *Set) Len() int {
	return bits.OnesCount64(s.bits[0]) + bits.OnesCount64(s.bits[1]) + len(s.rest)
}

// Clone returns a set that shares nothing with s.
func (s *Set) Clone() Set { return Set{s.bits, maps.Clone(s.rest)} }
