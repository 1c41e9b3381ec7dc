package solver

import (
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"

	"guessgames.example/guessgames/internal/preempt"
)

// job is a long computation that can be paused.
type job[V any] interface {
	// Run carries on from where the last call stopped. It makes some progress,
	// and then returns the error of ctx if that ends before the job does.
	Run(ctx context.Context) (V, error)
	// Bytes estimates the memory that the job holds.
	Bytes() int
}

// cache remembers results that depend on their keys alone. Once they take more
// than limit bytes, the next new key empties it. It also keeps the jobs whose
// contexts ended, for later calls to finish, and emptying it spares those.
type cache[K comparable, V any] struct {
	limit int64
	// keepsJobMemory says that a job's memory lives on in its result, and so
	// counts towards the limit.
	keepsJobMemory bool
	used           atomic.Int64

	mu      sync.RWMutex
	entries map[K]*entry[V]
	paused  []pausedJob[K, V] // the one that has waited longest is first
}

type entry[V any] struct {
	lock  chan struct{} // full while a goroutine runs the job
	ready atomic.Bool
	value V
	err   error
}

type pausedJob[K comparable, V any] struct {
	key   K
	job   job[V]
	bytes int
}

const (
	// entryBytes is about what an entry costs, apart from what it points to.
	entryBytes = 320

	// A cache keeps up to maxPausedJobs jobs. They may take as many bytes as its
	// results may, or minPausedBytes if that is more.
	maxPausedJobs  = 64
	minPausedBytes = 64 << 20
)

// charge counts memory that a key or a value has taken.
func (c *cache[K, V]) charge(bytes int) { c.used.Add(int64(bytes)) }

// get returns the result for key. If there is none yet, it resumes the paused job
// for key, or else runs a new one from start. One goroutine runs the job while
// the others wait, and if its context ends, the next takes the job over.
func (c *cache[K, V]) get(ctx context.Context, key K, start func() job[V]) (V, error) {
	if e := c.finished(key); e != nil {
		return e.value, e.err
	}
	var none V
	if err := preempt.Err(ctx); err != nil {
		return none, err
	}
	e := c.entry(key)
	select {
	case e.lock <- struct{}{}:
		defer func() { <-e.lock }()
	case <-ctx.Done():
		return none, ctx.Err()
	}
	if e.ready.Load() {
		return e.value, e.err
	}
	j := c.takePaused(key)
	if j == nil {
		j = start()
	}
	value, err := j.Run(ctx)
	if err != nil && errors.Is(err, ctx.Err()) {
		c.pause(key, j)
		return none, err
	}
	if err == nil && c.keepsJobMemory {
		c.charge(j.Bytes())
	}
	e.value = value
	e.err = err
	e.ready.Store(true)
	return value, err
}

// finished returns the entry for key if its job is over, and nil otherwise.
func (c *cache[K, V]) finished(key K) *entry[V] {
	c.mu.RLock()
	e := c.entries[key]
	c.mu.RUnlock()
	if e == nil || !e.ready.Load() {
		return nil
	}
	return e
}

// entry returns the entry for key, which it adds if need be.
func (c *cache[K, V]) entry(key K) *entry[V] {
	c.mu.Lock()
	defer c.mu.Unlock()
	if e := c.entries[key]; e != nil {
		return e
	}
	if c.entries == nil || c.used.Load() > c.limit {
		c.entries = map[K]*entry[V]{}
		c.used.Store(0)
	}
	e := &entry[V]{lock: make(chan struct{}, 1)}
	c.entries[key] = e
	c.charge(entryBytes)
	return e
}

// pause keeps a job for later. To make room it drops the jobs that have waited
// longest, but never this one.
func (c *cache[K, V]) pause(key K, j job[V]) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.paused = append(c.paused, pausedJob[K, V]{key: key, job: j, bytes: j.Bytes()})
	total := int64(0)
	for _, p := range c.paused {
		total += int64(p.bytes)
	}
	for len(c.paused) > maxPausedJobs || len(c.paused) > 1 && total > max(c.limit, minPausedBytes) {
		total -= int64(c.paused[0].bytes)
		c.paused = slices.Delete(c.paused, 0, 1)
	}
}

// takePaused removes and returns the paused job for key, or returns nil.
func (c *cache[K, V]) takePaused(key K) job[V] {
	c.mu.Lock()
	defer c.mu.Unlock()
	i := slices.IndexFunc(c.paused, func(p pausedJob[K, V]) bool { return p.key == key })
	if i < 0 {
		return nil
	}
	j := c.paused[i].job
	c.paused = slices.Delete(c.paused, i, i+1)
	return j
}
