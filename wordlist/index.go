package wordlist

import (
	"bytes"
	"hash/maphash"
	"math/bits"

	"guessgames.example/guessgames/internal/engine"
	"guessgames.example/guessgames/internal/letter"
)

// Contains reports whether the list has word, with letters compared as a game
// in that language compares them. The language is a BCP 47 tag; an empty or
// invalid one means none. The first call for a language indexes the list.
func (l *List) Contains(word, language string) bool {
	if l.Len() == 0 || len(word) > engine.MaxText {
		return false
	}
	rule, _ := letter.For(language)
	x := memo(&l.indexes, rule, func() *index { return l.index(rule) })
	keys := rule.AppendKeys(make([]byte, 0, 64), word)
	_, found := x.find(maphash.Bytes(x.seed, keys), l.spells(rule, keys))
	return found
}

// spells returns a test of whether an entry's word has the given keys.
func (l *List) spells(rule letter.Rule, keys []byte) func(int) bool {
	return func(i int) bool { return bytes.Equal(keys, rule.AppendKeys(make([]byte, 0, 64), l.word(i))) }
}

func (l *List) index(rule letter.Rule) *index {
	x := newIndex(l.Len())
	var keys []byte
	for i := range l.Len() {
		keys = rule.AppendKeys(keys[:0], l.word(i))
		hash := maphash.Bytes(x.seed, keys)
		if _, found := x.find(hash, l.spells(rule, keys)); !found {
			x.add(hash, i)
		}
	}
	return x
}

// index is a hash set of row numbers, whose keys stay in the table. It takes
// a third of the memory of a map, and holds no pointers.
type index struct {
	seed  maphash.Seed
	slots []uint64 // the top half of the hash, then the row plus one; 0 if free
	used  int
}

func newIndex(n int) *index {
	return &index{seed: maphash.MakeSeed(), slots: make([]uint64, 1<<bits.Len(uint(n+n/3+1)))}
}

// find returns a row with the given hash that passes the test.
func (x *index) find(hash uint64, same func(row int) bool) (int, bool) {
	mask := uint64(len(x.slots) - 1)
	for i := hash >> 32; x.slots[i&mask] != 0; i++ {
		slot := x.slots[i&mask]
		if row := int(uint32(slot) - 1); slot>>32 == hash>>32 && same(row) {
			return row, true
		}
	}
	return 0, false
}

func (x *index) add(hash uint64, row int) {
	if x.used++; x.used > len(x.slots)/4*3 {
		old := x.slots
		x.slots = make([]uint64, 2*len(old))
		for _, slot := range old {
			if slot != 0 {
				x.place(slot)
			}
		}
	}
	x.place(hash>>32<<32 | uint64(row+1))
}

func (x *index) place(slot uint64) {
	mask := uint64(len(x.slots) - 1)
	i := slot >> 32
	for x.slots[i&mask] != 0 {
		i++
	}
	x.slots[i&mask] = slot
}
