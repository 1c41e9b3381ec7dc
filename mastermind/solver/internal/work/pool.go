// Package work is the plumbing of a long computation: loops that spread over
// the cores, a report of progress, buffers that are used again, and a partial sort.
package work

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"guessgames.example/guessgames/internal/preempt"
)

// Pool shares the loops of one computation among the cores. W is the scratch
// memory of one goroutine, and its zero value must be ready for use.
type Pool[W any] struct {
	idle  atomic.Int32 // cores with nothing to do
	mu    sync.Mutex
	spare []*W
}

// AllCores returns the number of cores that the program may use.
func AllCores() int { return runtime.GOMAXPROCS(0) }

// NewPool returns a pool of so many cores, of which the calling goroutine has one.
func NewPool[W any](cores int) *Pool[W] {
	p := new(Pool[W])
	p.idle.Store(int32(cores - 1))
	return p
}

// Each calls do with 0 to n-1, starting the calls in order, until the context
// ends. The calling goroutine works with w. It takes on any core that falls
// idle, and lends its own while it waits, so loops can nest.
func (p *Pool[W]) Each(ctx context.Context, w *W, n int, do func(w *W, i int)) {
	l := &loop[W]{pool: p, n: n, do: do}
	if helped := l.run(ctx, w); helped {
		p.idle.Add(1)
		l.helpers.Wait()
		p.idle.Add(-1)
	}
}

// EachRange is [Pool.Each] over ranges of up to step numbers. A single range is
// done even if the context has ended.
func (p *Pool[W]) EachRange(ctx context.Context, w *W, n, step int, do func(w *W, lo, hi int)) {
	step = max(step, 1)
	if n <= step {
		do(w, 0, n)
		return
	}
	p.Each(ctx, w, (n+step-1)/step, func(w *W, i int) {
		do(w, i*step, min((i+1)*step, n))
	})
}

// loop is one call of Each.
type loop[W any] struct {
	pool    *Pool[W]
	n       int
	do      func(w *W, i int)
	started atomic.Int64
	helpers sync.WaitGroup
}

// run takes numbers until none is left, and reports whether it started a helper.
func (l *loop[W]) run(ctx context.Context, w *W) (helped bool) {
	for preempt.Err(ctx) == nil {
		i := int(l.started.Add(1)) - 1
		if i >= l.n {
			break
		}
		if i+1 < l.n && l.pool.claimCore() {
			helped = true
			l.helpers.Go(func() {
				helper := l.pool.borrow()
				l.run(ctx, helper)
				l.pool.release(helper)
			})
		}
		l.do(w, i)
	}
	return helped
}

func (p *Pool[W]) claimCore() bool {
	idle := p.idle.Load()
	return idle > 0 && p.idle.CompareAndSwap(idle, idle-1)
}

// borrow returns scratch memory for a core that was claimed.
func (p *Pool[W]) borrow() *W {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.spare) == 0 {
		return new(W)
	}
	w := p.spare[len(p.spare)-1]
	p.spare = p.spare[:len(p.spare)-1]
	return w
}

// release gives back a core and its scratch memory.
func (p *Pool[W]) release(w *W) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.spare = append(p.spare, w)
	p.idle.Add(1)
}
