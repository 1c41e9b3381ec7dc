package solver

import (
	"maps"
	"sync"

	"guessgames.example/guessgames/mastermind/solver/internal/space"
)

// openingBook keeps plans for the position before the first guess, which every
// game passes through and which takes longest to search.
type openingBook struct {
	space    *space.Space
	capacity int // entries
	mu       sync.Mutex
	entries  map[opening]*bookEntry
}

// opening is all that a plan in the book depends on.
type opening struct {
	left             int
	hard, consistent bool
	first            space.Code // None if it is left open
}

// bookEntry is the plan for one opening.
type bookEntry struct {
	searching chan struct{} // is full while a goroutine searches the opening
	mu        sync.Mutex
	best      plan
}

func newOpeningBook(sp *space.Space) *openingBook {
	const (
		bookBytes   = 32 << 20
		secretBytes = 64 // in one tree
	)
	capacity := min(max(bookBytes/secretBytes/len(sp.Secrets), 2), 256)
	return &openingBook{space: sp, capacity: capacity, entries: map[opening]*bookEntry{}}
}

// entry returns the entry for the start of a game, with the first guess given
// unless it is nil. The book does not keep one for a guess outside the space.
func (b *openingBook) entry(start space.Position, first []space.Symbol) *bookEntry {
	key := opening{left: start.Left, hard: start.Hard, consistent: start.Consistent, first: space.None}
	fresh := &bookEntry{searching: make(chan struct{}, 1), best: noPlan()}
	if first != nil {
		key.first = b.space.Find(first)
		if key.first == space.None {
			return fresh
		}
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	if e, ok := b.entries[key]; ok {
		return e
	}
	if len(b.entries) == b.capacity { // Those for a given first guess go, since fewer games need them.
		maps.DeleteFunc(b.entries, func(o opening, _ *bookEntry) bool { return o.first != space.None })
	}
	if len(b.entries) == b.capacity {
		clear(b.entries)
	}
	b.entries[key] = fresh
	return fresh
}

func (e *bookEntry) plan() plan { return e.offer(noPlan()) }

// offer merges a plan into the entry, and returns the result.
func (e *bookEntry) offer(p plan) plan {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.best = e.best.merge(p)
	return e.best
}
