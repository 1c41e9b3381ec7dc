package main

import (
	"container/list"
	"context"
	"errors"
	"sync"
	"time"
)

// store keeps sessions and uploads. Servers that share one can each answer any
// request, since they keep nothing else but caches.
type store interface {
	// load returns the data under id and its revision, or errMissing. The
	// caller must not change the data.
	load(ctx context.Context, id string) (data []byte, revision int, err error)
	// save replaces the data if its revision is still the one given, which is 0
	// for a new id. Otherwise it returns errConflict.
	save(ctx context.Context, id string, data []byte, revision int) error
}

var (
	errMissing  = errors.New("no such id")
	errConflict = errors.New("another request saved first")
	errFull     = errors.New("the store is full")
)

const (
	maxSessions   = 20_000
	maxStoreBytes = 128 << 20
	maxIdle       = 2 * time.Hour
	// minIdle is how long an entry is safe from being dropped for a new one.
	// Until then a full store turns newcomers away, so no one loses a live game.
	minIdle = 10 * time.Minute
)

// memoryStore is a store of bounded size.
type memoryStore struct {
	limit int
	now   func() time.Time

	mu    sync.Mutex
	byID  map[string]*list.Element
	byUse list.List // of *stored, the most recently used first
	bytes int
}

type stored struct {
	id       string
	data     []byte
	revision int
	used     time.Time
}

func newMemoryStore(limit int, now func() time.Time) *memoryStore {
	return &memoryStore{limit: limit, now: now, byID: map[string]*list.Element{}}
}

func (m *memoryStore) load(_ context.Context, id string) ([]byte, int, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	entry := m.use(id)
	if entry == nil {
		return nil, 0, errMissing
	}
	return entry.data, entry.revision, nil
}

func (m *memoryStore) save(_ context.Context, id string, data []byte, revision int) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	entry, count, room := m.use(id), 0, maxStoreBytes
	if entry == nil {
		// New entries leave a quarter of the room for games under way to grow into.
		entry, count, room = &stored{id: id}, 1, maxStoreBytes/4*3
	}
	if entry.revision != revision {
		return errConflict
	}
	growth := len(data) - len(entry.data)
	for len(m.byID)+count > m.limit || m.bytes+growth > room {
		if !m.dropOldest(minIdle) {
			return errFull
		}
	}
	if count == 1 {
		m.byID[id] = m.byUse.PushFront(entry)
	}
	m.bytes += growth
	entry.data, entry.revision, entry.used = data, revision+1, m.now()
	return nil
}

// use drops what has been idle too long, and returns the entry for id, or nil.
func (m *memoryStore) use(id string) *stored {
	for m.dropOldest(maxIdle) {
	}
	element := m.byID[id]
	if element == nil {
		return nil
	}
	m.byUse.MoveToFront(element)
	entry := element.Value.(*stored)
	entry.used = m.now()
	return entry
}

// dropOldest drops the least recently used entry, if it has been idle so long.
func (m *memoryStore) dropOldest(idle time.Duration) bool {
	oldest := m.byUse.Back()
	if oldest == nil || m.now().Sub(oldest.Value.(*stored).used) < idle {
		return false
	}
	entry := m.byUse.Remove(oldest).(*stored)
	delete(m.byID, entry.id)
	m.bytes -= len(entry.data)
	return true
}
