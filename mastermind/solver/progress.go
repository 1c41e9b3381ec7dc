package solver

import "sync"

// Progress says how far a long call has got.
type Progress struct {
	// Done counts up to Total, in steps that are not all equally long. Under
	// Optimal it starts again with each pass of the search.
	Done, Total int64
	// Best is the total of the best tree that Optimal has so far, or 0.
	Best int
}

// WithProgress returns a solver that shares everything with s, and calls report
// as [Solver.Tree], [Solver.Rank] and an Optimal [Solver.Next] go on. One call
// on the solver makes one report at a time, from any goroutine, and may make many.
func (s *Solver) WithProgress(report func(Progress)) *Solver {
	reporting := *s
	reporting.report = report
	return &reporting
}

// meter counts and reports the work of one job.
type meter struct {
	mu     sync.Mutex
	report func(Progress)
	now    Progress
}

func (m *meter) start(total int64, best int) {
	m.now = Progress{Total: total, Best: best}
	if m.report != nil {
		m.report(m.now)
	}
}

func (m *meter) add(n int) {
	if m.report == nil || n == 0 {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.now.Done += int64(n)
	m.report(m.now)
}
