package solver

import (
	"context"
	"sync"
	"sync/atomic"
)

// cache remembers values that depend on their keys alone. Once they take more
// than limit bytes, the next new key empties it.
type cache[K comparable, V any] struct {
	limit   int64
	used    atomic.Int64
	mu      sync.RWMutex
	entries map[K]*entry[V]
}

type entry[V any] struct {
	turn  chan struct{} // full while a goroutine computes the value
	ready atomic.Bool
	value V
}

// entryBytes is about what an entry costs, apart from what it points to.
const entryBytes = 320

// charge counts memory that a key or a value has taken.
func (c *cache[K, V]) charge(bytes int) { c.used.Add(int64(bytes)) }

// get returns the value for key. Of the goroutines that lack it, one computes
// it while the others wait; if that one fails, the next takes over.
func (c *cache[K, V]) get(ctx context.Context, key K, compute func() (V, error)) (value V, err error) {
	if value, ok := c.peek(key); ok {
		return value, nil
	}
	e := c.entry(key)
	select {
	case e.turn <- struct{}{}:
		defer func() { <-e.turn }()
	case <-ctx.Done():
		return value, ctx.Err()
	}
	if !e.ready.Load() {
		if e.value, err = compute(); err != nil {
			return value, err
		}
		e.ready.Store(true)
	}
	return e.value, nil
}

// peek returns the value for key, if it is ready.
func (c *cache[K, V]) peek(key K) (value V, ok bool) {
	c.mu.RLock()
	e := c.entries[key]
	c.mu.RUnlock()
	if e == nil || !e.ready.Load() {
		return value, false
	}
	return e.value, true
}

func (c *cache[K, V]) entry(key K) *entry[V] {
	c.mu.Lock()
	defer c.mu.Unlock()
	e := c.entries[key]
	if e == nil {
		if c.entries == nil || c.used.Load() > c.limit {
			c.entries = map[K]*entry[V]{}
			c.used.Store(0)
		}
		e = &entry[V]{turn: make(chan struct{}, 1)}
		c.entries[key] = e
		c.charge(entryBytes)
	}
	return e
}
