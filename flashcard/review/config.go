package review

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/open-spaced-repetition/go-fsrs/v4"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/engine"
)

// Values for the fields of a [Config] in which 0 means the default.
const (
	Midnight   = 24 * time.Hour // as DayStart
	NoNewCards = -2             // as NewPerDay
)

const longestInterval = 36500 // days

const maxSteps = 100

// Config sets how cards are scheduled. The zero Config suits most learners.
// Any field may change between runs, since [New] and [Open] replay the whole log.
type Config struct {
	// Location is the learner's time zone, [time.Local] by default.
	Location *time.Location
	// DayStart is the time on the clock at which a new day begins: 4 hours by
	// default, or [Midnight].
	DayStart time.Duration
	// NewPerDay is how many unseen cards a day brings: 20 by default,
	// [NoNewCards] or guessgames.Unlimited. Cards that Tag or the direction
	// leaves out do not use it up.
	NewPerDay int
	// ReviewsPerDay is the most Learned cards that a day brings, those longest due
	// first. There is no limit by default. Cards in their steps do not count.
	ReviewsPerDay int
	// MixNew spreads the day's unseen cards evenly among those that are due. By
	// default they come after them.
	MixNew bool
	// ShuffleNew brings unseen cards in a random order, in place of the deck's.
	// Their texts seed it, so it is the same from one sitting to the next.
	ShuffleNew bool

	// LearningSteps are the waits of a new card: 1 and 10 minutes if nil.
	// RelearningSteps are those of a forgotten one: 10 minutes if nil. A step
	// is at least a second and less than a day. An empty slice means no steps.
	LearningSteps, RelearningSteps []time.Duration

	// Retention is the chance of recall at which a card is due, from 0.7 to
	// 0.99, and 0.9 by default.
	Retention float64
	// MaxInterval is the longest wait in days, by default and at most 36,500.
	MaxInterval int
	// Weights are the 17, 19 or 21 FSRS parameters that Anki fits to a learner,
	// or none for the defaults of FSRS-6.
	Weights []float64
	// NoFuzz gives the exact intervals of the model. By default an interval of
	// three days or more is moved a little, by an amount that is seeded by the
	// card, so that cards learned together drift apart.
	NoFuzz bool

	// Reverse schedules the cards from definition to term. Each direction has
	// its own history, and one log can hold both.
	Reverse bool
	// BothWays schedules both directions at once, and cannot be combined with
	// Reverse. The schedule then has twice as many cards as the deck; see
	// [Schedule.Side].
	BothWays bool
	// Tag offers and counts only the cards that have it.
	Tag string

	// Save, if set, is given each new entry of the log before it takes effect.
	// If it fails, so does the call that made the entry.
	Save func(Entry) error
}

// resolve checks the config and fills in its defaults. The weights are left to
// resolveWeights.
func (c Config) resolve() (Config, error) {
	c.Location = cmp.Or(c.Location, time.Local)
	c.DayStart = cmp.Or(c.DayStart, 4*time.Hour)
	c.NewPerDay = cmp.Or(c.NewPerDay, 20)
	c.Retention = cmp.Or(c.Retention, 0.9)
	c.MaxInterval = cmp.Or(c.MaxInterval, longestInterval)
	if c.LearningSteps == nil {
		c.LearningSteps = []time.Duration{time.Minute, 10 * time.Minute}
	}
	if c.RelearningSteps == nil {
		c.RelearningSteps = []time.Duration{10 * time.Minute}
	}
	c.LearningSteps, c.RelearningSteps = slices.Clone(c.LearningSteps), slices.Clone(c.RelearningSteps)
	switch {
	case c.DayStart < 0 || c.DayStart > Midnight:
		return c, engine.BadValue("DayStart is %v, but must be a time of day", c.DayStart)
	case c.NewPerDay < NoNewCards:
		return c, engine.BadValue("NewPerDay is %d, but must be positive, 0 for the default, NoNewCards or Unlimited", c.NewPerDay)
	case c.ReviewsPerDay < guessgames.Unlimited:
		return c, engine.BadValue("ReviewsPerDay is %d, but must be positive, or 0 or Unlimited for no limit", c.ReviewsPerDay)
	case !(0.7 <= c.Retention && c.Retention <= 0.99):
		return c, engine.BadValue("Retention is %v, but must be from 0.7 to 0.99", c.Retention)
	case c.MaxInterval < 0 || c.MaxInterval > longestInterval:
		return c, engine.BadValue("MaxInterval is %d, but must be from 1 to %d days", c.MaxInterval, longestInterval)
	case badSteps(c.LearningSteps) || badSteps(c.RelearningSteps):
		return c, engine.BadValue("LearningSteps and RelearningSteps must each be at most %d steps, of at least a second and less than a day", maxSteps)
	case c.Reverse && c.BothWays:
		return c, engine.BadValue("Reverse and BothWays are both set, but only one may be")
	}
	return c, nil
}

func badSteps(steps []time.Duration) bool {
	return len(steps) > maxSteps || len(steps) > 0 && (slices.Min(steps) < time.Second || slices.Max(steps) >= 24*time.Hour)
}

// weightTolerance is how far a weight may lie outside its range. It admits a
// float32 at a bound, and the 0 that older versions of FSRS allowed where the
// bound is now 0.001.
const weightTolerance = 0.0011

// resolveWeights checks the weights of a config, and converts those of FSRS-4.5
// and FSRS-5.
func resolveWeights(given []float64) (fsrs.Weights, error) {
	weights := fsrs.DefaultWeights()
	if len(given) == 0 { // which is how Anki writes the defaults
		return weights, nil
	}
	converted, err := fsrs.MigrateWeights(given)
	if err != nil {
		return weights, engine.BadValue("Weights must be 17, 19 or 21 finite numbers; it has %d", len(given))
	}
	copy(weights[:], given)
	clipped := clip(weights)
	for i, weight := range given {
		if math.Abs(weight-clipped[i]) > weightTolerance {
			return weights, engine.BadValue("Weights[%d] is %v, which is outside its range in FSRS", i, weight)
		}
	}
	return clip(converted), nil
}

// clip brings each weight within its range. EnableShortTerm is left off, since
// it would raise the zero with which Anki turns the short term off.
func clip(weights fsrs.Weights) fsrs.Weights {
	return fsrs.NewFSRS(fsrs.Parameters{W: weights, RequestRetention: 0.9, MaximumInterval: longestInterval}).W
}
