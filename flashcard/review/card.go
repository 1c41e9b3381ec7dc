package review

// This file says how a rating changes a card. go-fsrs supplies the formulas of FSRS-6
// and checks nothing, so all that reaches it is checked first.

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/open-spaced-repetition/go-fsrs/v4"

	"guessgames.example/guessgames/flashcard"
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

// leechLapses is how often a leech has been forgotten, as in Anki.
const leechLapses = 8

// State is what a schedule knows of a card. The fields from Due to Leech are
// zero while it is Unseen.
type State struct {
	Phase Phase `json:"phase"`
	// Due is the last review plus the interval. A Learned card is offered from
	// the start of the day on which Due falls.
	Due        time.Time `json:"due,omitzero"`
	Last       time.Time `json:"last,omitzero"`
	Stability  float64   `json:"stability"`  // days until the chance of recall falls to 90%
	Difficulty float64   `json:"difficulty"` // from 1 to 10
	Reviews    int       `json:"reviews"`
	Failures   int       `json:"failures"` // reviews that were rated Again, in any phase
	Lapses     int       `json:"lapses"`   // times that it was forgotten once Learned
	// Leech flags a card with eight lapses or more, which is worth rewording or
	// suspending. It is offered like any other.
	Leech bool `json:"leech,omitempty"`

	// Suspended is set between [Schedule.Suspend] and [Schedule.Resume].
	Suspended bool `json:"suspended,omitempty"`
	// Postponed is set between [Schedule.Postpone] and the next review. The
	// card is not offered before the day on which this time falls.
	Postponed time.Time `json:"postponed,omitzero"`
}

// progress is the state of one card in one direction. It follows from the
// events of the card alone. The zero progress is that of an unseen card.
type progress struct {
	phase                     Phase // empty while it is unseen
	step                      int
	memory                    fsrs.MemoryState
	last, due                 int64
	through                   int64 // the time of its last event
	postponed                 int64 // a time on the day to which it was put off, or 0
	dueDay                    int64
	firstDay, reviewDay       int64 // the days on which it last used an allowance of new cards and of reviews
	throughMove               int   // the entry of its last event
	turn                      int   // the entry of its last review or Place, which breaks ties in Next
	reviews, failures, lapses int
	reviewedHere              bool // its last review was not imported
	suspended                 bool
	suspendedByImport         bool     // a later imported review ends such a suspension
	accepted                  []string // never changed in place, since copies of a progress share it
}

// advance returns the progress of a card after a review. seed stands for the
// card, and decides its fuzz.
func (s *Schedule) advance(before progress, grade fsrs.Rating, at int64, seed uint64) progress {
	today := s.config.day(at)
	// Where the clock is put back an hour, a later time can be on an earlier day.
	elapsed := max(today-s.config.day(before.last), 0)
	model := s.model.NextState(&before.memory, s.config.Retention, uint64(elapsed), grade)
	fuzz := draw(seed, before.reviews)

	p := before
	p.memory = model.Memory
	p.last, p.postponed = at, 0
	p.reviews++
	if grade == fsrs.Again {
		p.failures++
	}

	var days int64
	if before.phase == Learned && grade != fsrs.Again {
		days = s.daysOnceLearned(before.memory, elapsed, grade, fuzz)
	} else if wait := s.takeStep(&p, grade); wait > 0 {
		p.due = at + wait.Milliseconds()
		p.dueDay = s.config.day(p.due)
		return p
	} else {
		days = s.days(model.Interval, elapsed, fuzz)
	}
	p.phase = Learned
	p.due, p.dueDay = s.config.daysAfter(at, days), today+days
	return p
}

// draw returns a number from 0 up to 1 that depends only on the card's seed
// and on how many reviews it has had.
func draw(seed uint64, reviews int) float64 {
	return float64(rand.NewPCG(seed, seed*uint64(2*reviews+1)).Uint64()>>32) / (1 << 32)
}

// takeStep moves a card through its learning or relearning steps. It returns
// how long the card waits, or 0 if it is through them.
func (s *Schedule) takeStep(p *progress, grade fsrs.Rating) time.Duration {
	switch p.phase {
	case "", Unseen:
		p.phase = Learning
	case Learned:
		p.phase = Relearning
		p.lapses++
	}
	steps := s.config.LearningSteps
	if p.phase == Relearning {
		steps = s.config.RelearningSteps
	}
	// A snapshot or another program may have had more steps.
	p.step = max(min(p.step, len(steps)-1), 0)
	switch {
	case len(steps) == 0:
		return 0
	case grade == fsrs.Again:
		p.step = 0
	case grade == fsrs.Hard && p.step == 0:
		return firstHardWait(steps)
	case grade == fsrs.Hard: // repeats the step
	case grade == fsrs.Good && p.step+1 < len(steps):
		p.step++
	default:
		return 0
	}
	return steps[p.step]
}

// firstHardWait is the wait after Hard on the first step: halfway between the
// first two steps, or half as long again as the only one. Over a minute, it is
// in whole minutes.
func firstHardWait(steps []time.Duration) time.Duration {
	wait := steps[0] * 3 / 2
	if len(steps) > 1 {
		wait = (steps[0] + steps[1]) / 2
	}
	if wait > time.Minute {
		return wait.Round(time.Minute)
	}
	return wait
}

// ratings lists the ratings in the order of go-fsrs, which counts from 1.
var ratings = []flashcard.Rating{flashcard.Again, flashcard.Hard, flashcard.Good, flashcard.Easy}

// gradeOf returns go-fsrs's number for a rating, or 0 if r is not one.
func gradeOf(r flashcard.Rating) fsrs.Rating { return fsrs.Rating(slices.Index(ratings, r) + 1) }

// fromSM2 returns the memory of a card that SM-2 gave this interval and ease. Like
// Anki, it supposes that 90% of the cards were recalled there.
func (s *Schedule) fromSM2(interval int, ease float64) fsrs.MemoryState {
	const startingEase, retention = 2.5, 0.9
	model := fsrs.FSRS{Parameters: s.model}
	state, err := model.MemoryStateFromSM2(cmp.Or(ease, startingEase), float64(interval), retention)
	if err != nil { // The ease is 1 or less, or the weights are extreme.
		return fsrs.MemoryState{Stability: float64(interval), Difficulty: 10}
	}
	return *state
}

// fuzzRanges says how far an interval of each length may be moved.
var fuzzRanges = fsrs.FuzzRanges()

// days turns an exact interval into whole days. draw, from 0 up to 1, chooses
// among the days that fuzz allows. go-fsrs has the table, but gives a caller no
// way to seed its own choice.
func (s *Schedule) days(interval float64, elapsed int64, draw float64) int64 {
	days := max(1, min(math.Round(interval), float64(s.config.MaxInterval)))
	if s.config.NoFuzz || days < fuzzRanges[0].Start {
		return int64(days)
	}
	reach := 1.0
	for _, r := range fuzzRanges {
		reach += r.Factor * max(min(days, r.End)-r.Start, 0)
	}
	shortest := max(math.Round(days-reach), 2)
	longest := min(math.Round(days+reach), float64(s.config.MaxInterval))
	if days > float64(elapsed) { // an interval that has grown stays grown
		shortest = max(shortest, float64(elapsed+1))
	}
	return int64(shortest + draw*(longest-shortest+1))
}

// daysOnceLearned returns the interval of a learned card that was recalled.
// Each grade from Hard up gets at least a day more than the one below it.
func (s *Schedule) daysOnceLearned(before fsrs.MemoryState, elapsed int64, grade fsrs.Rating, draw float64) int64 {
	var days int64
	for g := fsrs.Hard; g <= grade; g++ {
		days = max(days+1, s.days(s.model.NextState(&before, s.config.Retention, uint64(elapsed), g).Interval, elapsed, draw))
	}
	return min(days, int64(s.config.MaxInterval))
}
