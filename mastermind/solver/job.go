package solver

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
)

// job is one call on a Solver. It shares its work among the cores.
type job struct {
	*Solver
	ctx   context.Context
	rule  rule
	idle  atomic.Int32 // cores with nothing to do
	spare sync.Pool    // of workers
	meter meter
}

// worker is the scratch memory of one goroutine.
type worker struct {
	rows    rows
	tally   tally
	halves  halves
	sifter  sifter
	guesses []code
	scratch
}

func (s *Solver) newJob(ctx context.Context, strategy Strategy, candidates int) (*job, *worker) {
	j := &job{Solver: s, ctx: ctx, rule: newRule(strategy, candidates), meter: meter{report: s.report}}
	j.idle.Store(int32(runtime.GOMAXPROCS(0) - 1))
	return j, j.worker()
}

func (j *job) worker() *worker {
	if w, ok := j.spare.Get().(*worker); ok {
		return w
	}
	return &worker{rows: rows{space: j.space, terms: j.terms}}
}

func (j *job) stopped() bool { return j.ctx.Err() != nil }

// each calls do with 0 to n-1, starting them in order, until the context ends.
// It works with w, and takes on any core that falls idle, so calls can nest.
func (j *job) each(w *worker, n int, do func(w *worker, i int)) {
	var (
		next    atomic.Int64
		helpers sync.WaitGroup
		work    func(w *worker) (helped bool)
	)
	work = func(w *worker) (helped bool) {
		for i := int(next.Add(1)) - 1; i < n && !j.stopped(); i = int(next.Add(1)) - 1 {
			if idle := j.idle.Load(); idle > 0 && i+1 < n && j.idle.CompareAndSwap(idle, idle-1) {
				helped = true
				helpers.Go(func() {
					helper := j.worker()
					work(helper)
					j.spare.Put(helper)
					j.idle.Add(1)
				})
			}
			do(w, i)
		}
		return helped
	}
	if work(w) {
		j.idle.Add(1)
		helpers.Wait()
		j.idle.Add(-1)
	}
}

// eachRange is each over ranges of up to step numbers.
func (j *job) eachRange(w *worker, n, step int, do func(w *worker, lo, hi int)) {
	if step = max(step, 1); n <= step {
		do(w, 0, n)
		return
	}
	j.each(w, (n+step-1)/step, func(w *worker, i int) { do(w, i*step, min((i+1)*step, n)) })
}
