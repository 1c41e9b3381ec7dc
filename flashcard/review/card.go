package review

import (
	"time"

	"github.com/open-spaced-repetition/go-fsrs/v4"
)

// Phase says how far a card has come.
type Phase string

// The phases of a card.
const (
	Unseen     Phase = "unseen"
	Learning   Phase = "learning"   // in its learning steps
	Learned    Phase = "learned"    // due after a number of days
	Relearning Phase = "relearning" // forgotten, and in its relearning steps
)

// phase is a Phase in one byte.
type phase uint8

const (
	unseen phase = iota
	learning
	learned
	relearning
)

// State is what a schedule knows of a card. All but Phase is zero while it is Unseen.
type State struct {
	Phase Phase `json:"phase"`
	// Due is the last review plus the interval. A Learned card is offered from
	// the start of the day on which Due falls.
	Due        time.Time `json:"due,omitzero"`
	Last       time.Time `json:"last,omitzero"`
	Stability  float64   `json:"stability"`  // days until the chance of recall falls to 90%
	Difficulty float64   `json:"difficulty"` // from 1 to 10
	Reviews    int       `json:"reviews"`
	Lapses     int       `json:"lapses"` // times that it was forgotten once Learned
}

// card is the state of one card, in one cache line.
type card struct {
	memory          fsrs.MemoryState
	last, due       int64
	lastDay, dueDay int32
	reviews, lapses int32
	prev, next      int32 // in its queue
	phase           phase
	step            uint8
	offered         bool // it has the tag of the config
}

// advance applies a review to a card.
func (s *Schedule) advance(c *card, grade fsrs.Rating, now moment) {
	// Where the clock is put back an hour, a later time can be on an earlier day.
	before, elapsed := c.memory, max(now.day-int64(c.lastDay), 0)
	after := s.memory.after(before, elapsed, grade)
	c.memory, c.last, c.lastDay = after.Memory, now.at, int32(now.day)
	c.reviews++

	var days int64
	if c.phase == learned && grade != fsrs.Again {
		days = s.memory.spaced(before, elapsed, grade, after)
	} else if wait := s.takeStep(c, grade); wait > 0 {
		c.due = now.at + wait.Milliseconds()
		return
	} else {
		days = s.memory.days(after.Interval)
	}
	c.phase, c.due, c.dueDay = learned, s.config.daysAfter(now, days), int32(now.day+days)
}

// takeStep moves a card through its steps, and returns how long it waits, or 0
// if it is through.
func (s *Schedule) takeStep(c *card, grade fsrs.Rating) time.Duration {
	switch c.phase {
	case unseen:
		c.phase = learning
	case learned:
		c.phase = relearning
		c.lapses++
	}
	steps := s.config.LearningSteps
	if c.phase == relearning {
		steps = s.config.RelearningSteps
	}
	switch {
	case len(steps) == 0:
	case grade == fsrs.Again:
		c.step = 0
		return steps[0]
	case grade == fsrs.Hard:
		return hardWait(steps)
	case grade == fsrs.Good && int(c.step)+1 < len(steps):
		c.step++
		return steps[c.step]
	}
	return 0
}

// hardWait is halfway between the first two steps, or half as long again as
// the only one, in whole minutes if it is over a minute.
func hardWait(steps []time.Duration) time.Duration {
	wait := steps[0] * 3 / 2
	if len(steps) > 1 {
		wait = (steps[0] + steps[1]) / 2
	}
	if wait > time.Minute {
		return wait.Round(time.Minute)
	}
	return wait
}
