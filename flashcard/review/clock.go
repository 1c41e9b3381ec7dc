package review

import (
	"cmp"
	"time"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/engine"
)

// Within this package a time is in Unix milliseconds, and a day is counted on
// the learner's wall clock.
const dayLength = 24 * 60 * 60 * 1000

// day returns the number of the day on which a time falls.
func (c *Config) day(at int64) int64 {
	sinceFirstDay := at + c.offset(at) - (c.DayStart % Midnight).Milliseconds()
	// The extra days keep the dividend positive from 1970 on, in any zone.
	return (sinceFirstDay + 2*dayLength) / dayLength
}

func (c *Config) offset(at int64) int64 {
	_, seconds := c.time(at).Zone()
	return int64(seconds) * 1000
}

func (c *Config) time(at int64) time.Time { return time.UnixMilli(at).In(cmp.Or(c.Location, time.UTC)) }

// daysAfter returns the same time on the wall clock, some days later.
func (c *Config) daysAfter(at, days int64) int64 {
	later := at + days*dayLength
	return later + c.offset(at) - c.offset(later)
}

// inRange reports whether t is from 1970 to 9999, which JSON can carry.
func inRange(t time.Time) bool { return 0 <= t.Unix() && t.Unix() < 253402300800 }

// WrongClock is the reason for which every method that writes refuses a time
// that is more than a week before the latest entry of the log. Either the clock
// is put right, or the host calls [Schedule.Redate].
const WrongClock guessgames.Reason = "wrong-clock"

// MaxSkew is how far the clock may be behind the log before a write is refused as
// [WrongClock]. [Schedule.Import] leaves out events that are more than this after now.
const MaxSkew = 7 * 24 * time.Hour

// checkClock returns an error unless an entry can be written at this time.
func (s *Schedule) checkClock(now time.Time) error {
	if !inRange(now) {
		return refuse("the time must be from 1970 to 9999")
	}
	if now.UnixMilli() < s.log.latest-MaxSkew.Milliseconds() {
		return engine.Refuse(guessgames.ErrInvalidGuess, WrongClock, 0, "it is %v, but the log has an entry of %v", now.UTC(), logTime(s.log.latest))
	}
	return nil
}

// ClockSkew returns how far the latest review or action of the log is ahead of now, or 0 if
// that is an hour or less.
func (s *Schedule) ClockSkew(now time.Time) time.Duration {
	if skew := logTime(s.log.latest).Sub(now); skew > time.Hour {
		return skew
	}
	return 0
}

// Redate logs that now is the right time, and that the entries ahead of it count
// as made now. It does nothing if there are none. [Schedule.Undo] does not take it
// back, so ask the learner first.
func (s *Schedule) Redate(now time.Time) error {
	if !inRange(now) {
		return s.checkClock(now)
	}
	if err := s.needEvents(now.UnixMilli() + 1); err != nil || s.log.latest <= now.UnixMilli() {
		return err
	}
	if _, err := s.write(Entry{Time: logTime(now.UnixMilli()), Action: Redate}); err != nil {
		return err
	}
	s.rebuild()
	return nil
}
