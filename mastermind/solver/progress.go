package solver

import "guessgames.example/guessgames/mastermind/solver/internal/work"

// Progress says how far a long call has got.
type Progress struct {
	// Done counts up to Total, in steps that are not all equally long. Under
	// Optimal it starts again with each pass of the search.
	Done, Total int64
	// Best is the total of the best tree that Optimal has so far, or 0.
	Best int
}

// WithProgress returns a solver that shares everything with s, and calls report
// as [Solver.Tree], [Solver.Rank] and any call with [Optimal] go on. One call on
// the solver makes one report at a time, from any goroutine, and may make many.
func (s *Solver) WithProgress(report func(Progress)) *Solver {
	reporting := *s
	reporting.report = report
	return &reporting
}

// newMeter returns the meter for one call.
func (s *Solver) newMeter() *work.Meter {
	if s.report == nil {
		return nil
	}
	return &work.Meter{Report: func(done, steps, best int) {
		s.report(Progress{Done: int64(done), Total: int64(steps), Best: best})
	}}
}
