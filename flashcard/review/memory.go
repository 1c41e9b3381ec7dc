package review

import (
	"math"

	"github.com/open-spaced-repetition/go-fsrs/v4"

	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/internal/engine"
)

// memory is the FSRS-6 model. go-fsrs supplies the formulas and checks nothing,
// so all that reaches it is checked here.
type memory struct {
	params      fsrs.Parameters
	retention   float64
	maxInterval float64
}

func newMemory(cfg *Config) (memory, error) {
	m := memory{
		params:      fsrs.Parameters{W: fsrs.DefaultWeights(), RequestRetention: cfg.Retention, MaximumInterval: longestInterval, EnableShortTerm: true},
		retention:   cfg.Retention,
		maxInterval: float64(cfg.MaxInterval),
	}
	if cfg.Weights == nil {
		return m, nil
	}
	if len(cfg.Weights) != len(m.params.W) {
		return m, engine.BadValue("Weights has %d numbers, but FSRS-6 takes %d", len(cfg.Weights), len(m.params.W))
	}
	for i, weight := range cfg.Weights {
		// NewFSRS knows the range of each weight, and silently changes one outside it.
		if m.params.W[i] = weight; fsrs.NewFSRS(m.params).W[i] != weight {
			return m, engine.BadValue("Weights[%d] is %v, which is outside its range in FSRS-6", i, weight)
		}
	}
	return m, nil
}

// gradeOf returns 0 for what is no rating.
func gradeOf(r flashcard.Rating) fsrs.Rating {
	switch r {
	case flashcard.Again:
		return fsrs.Again
	case flashcard.Hard:
		return fsrs.Hard
	case flashcard.Good:
		return fsrs.Good
	case flashcard.Easy:
		return fsrs.Easy
	}
	return 0
}

// after returns the memory of a card after a review, some days since its last.
func (m *memory) after(before fsrs.MemoryState, elapsed int64, grade fsrs.Rating) fsrs.ItemState {
	return m.params.NextState(&before, m.retention, uint64(elapsed), grade)
}

// days rounds an interval of the model.
func (m *memory) days(interval float64) int64 {
	return int64(max(1, min(math.Round(interval), m.maxInterval)))
}

// spaced returns the interval of a card that was recalled out of its steps:
// that of the model, but a day more than the next lower grade would have got.
func (m *memory) spaced(before fsrs.MemoryState, elapsed int64, grade fsrs.Rating, after fsrs.ItemState) int64 {
	own := m.days(after.Interval)
	if grade == fsrs.Hard { // which never gains more than Good
		return own
	}
	instead := func(other fsrs.Rating) int64 {
		if elapsed == 0 || after.Memory.Stability >= longestInterval {
			return m.days(m.after(before, elapsed, other).Interval)
		}
		// Between days, a grade only scales the gain in stability, and the
		// interval is in proportion to stability.
		gain := (after.Memory.Stability - before.Stability) * m.gain(other) / m.gain(grade)
		return m.days(after.Interval * (before.Stability + gain) / after.Memory.Stability)
	}
	floor := instead(fsrs.Hard) + 1
	if grade == fsrs.Easy {
		floor = max(floor, instead(fsrs.Good)) + 1
	}
	return min(max(own, floor), int64(m.maxInterval))
}

// gain returns the factor by which a grade scales the gain in stability.
func (m *memory) gain(grade fsrs.Rating) float64 {
	switch grade {
	case fsrs.Hard:
		return m.params.W[15]
	case fsrs.Easy:
		return m.params.W[16]
	}
	return 1
}
