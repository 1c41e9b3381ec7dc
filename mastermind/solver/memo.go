package solver

import (
	"encoding/binary"
	"hash/maphash"
	"maps"
	"sync"
)

// memo remembers the verdicts on states. It compares whole keys, so no
// collision can spoil a proof, and it forgets when it is full.
type memo struct {
	seed     maphash.Seed
	capacity int // bytes in a shard
	shards   [64]shard
}

type shard struct {
	mu       sync.Mutex
	verdicts map[string]verdict
	bytes    int
}

// entryBytes is about what a shard spends on an entry, beside its key.
const entryBytes = 80

func newMemo(bytes int) *memo {
	m := &memo{seed: maphash.MakeSeed()}
	m.capacity = bytes / len(m.shards)
	return m
}

// key appends all that a state's cost depends on. In hard mode the last reply
// proves all that the earlier ones did, so its demands fix the legal guesses.
func (st *state) key(key []byte) []byte {
	key = binary.AppendUvarint(key, uint64(st.left))
	key = append(key, byte(len(st.demands)))
	for _, d := range st.demands {
		key = append(key, byte(d.symbol), byte(d.symbol>>8), byte(d.i))
	}
	for _, s := range st.set {
		key = append(key, byte(s), byte(s>>8))
	}
	return key
}

func (m *memo) shard(key []byte) *shard {
	return &m.shards[maphash.Bytes(m.seed, key)%uint64(len(m.shards))]
}

func (m *memo) load(key []byte) (v verdict, ok bool) {
	sh := m.shard(key)
	sh.mu.Lock()
	v, ok = sh.verdicts[string(key)]
	sh.mu.Unlock()
	return v, ok
}

// store keeps a verdict, unless it has one that says more.
func (m *memo) store(key []byte, v verdict) {
	sh := m.shard(key)
	sh.mu.Lock()
	defer sh.mu.Unlock()
	old, known := sh.verdicts[string(key)]
	if known && (old.exact() || !v.exact() && old.cost >= v.cost) {
		return
	}
	if sh.verdicts == nil {
		sh.verdicts = map[string]verdict{}
	}
	sh.verdicts[string(key)] = v
	if !known {
		sh.bytes += entryBytes + len(key)
	}
	for sh.bytes > m.capacity {
		sh.forget()
	}
}

// forget drops the states of up to the mean size, which are the quickest to solve again.
func (sh *shard) forget() {
	mean := sh.bytes / len(sh.verdicts)
	maps.DeleteFunc(sh.verdicts, func(key string, _ verdict) bool {
		bytes := entryBytes + len(key)
		sh.bytes -= bytes * bit(bytes <= mean)
		return bytes <= mean
	})
}
