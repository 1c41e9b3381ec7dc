package work

import "sync"

// Meter reports progress, one report at a time. A nil Meter reports nothing.
type Meter struct {
	// Report is told how many of the steps of a pass are done, and the total of the
	// best tree so far.
	Report func(done, steps, best int)

	mu                sync.Mutex
	done, steps, best int
}

// Start begins a pass of so many steps. No other call may be under way.
func (m *Meter) Start(steps, best int) {
	if m != nil {
		m.done, m.steps, m.best = 0, steps, best
		m.Report(0, steps, best)
	}
}

// Add counts some steps as done.
func (m *Meter) Add(steps int) {
	if m == nil || steps == 0 {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.done += steps
	m.Report(m.done, m.steps, m.best)
}
