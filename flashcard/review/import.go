package review

import (
	"cmp"
	"errors"
	"maps"
	"math"
	"slices"
	"time"

	"guessgames.example/guessgames/flashcard"
)

// eventsPerEntry keeps the entries of an import small enough for a database
// row, and limits what one damaged line can cost.
const eventsPerEntry = 100

// Event is a review or an action that was made in another program.
type Event struct {
	// Card is the index of the card in the deck, and Reverse says that it was
	// asked from definition to term. Neither depends on the Config, and an
	// [Entry] stores them once for all its events.
	Card    int  `json:"-"`
	Reverse bool `json:"-"`

	// Time is needed in a review and in a Place. Another action that has none
	// follows the card's other events.
	Time   time.Time        `json:"time"`
	Rating flashcard.Rating `json:"rating,omitempty"` // of a review
	Action Action           `json:"action,omitempty"` // Suspend, Resume, Postpone, Reset or Place, or empty for a review

	// Phase, in a review, is the phase in which the other program asked the card.
	// It is optional, and holds whatever the steps of the Config say. In a Place
	// it is where the card was at Time: Learning, Learned or Relearning.
	Phase Phase `json:"phase,omitempty"`
	// Due, in a Place, is when the card was due. It holds until the card's next
	// review, and never overrides one that was made here. If it is zero, the card
	// is due at Time.
	Due time.Time `json:"due,omitzero"`
	// Interval, in days, and Ease, such as 2.5, are those of SM-2. In a Place they
	// seed the memory of a card that has none by then.
	Interval int     `json:"interval,omitempty"`
	Ease     float64 `json:"ease,omitempty"`
}

// check returns an error, in a user's words, unless the event is a sound review, a
// Suspend, Resume, Postpone or Reset, or one of the other actions.
func (e Event) check(others ...Action) error {
	hasPhase := e.Phase == Learning || e.Phase == Learned || e.Phase == Relearning
	switch {
	case !inRange(e.Time), !e.Due.IsZero() && !inRange(e.Due):
		return errors.New("its time is missing or out of range")
	case e.Action == "" && gradeOf(e.Rating) == 0:
		return errors.New("its rating is not again, hard, good or easy")
	case !slices.Contains([]Action{"", Suspend, Resume, Postpone, Reset}, e.Action) && !slices.Contains(others, e.Action):
		return errors.New("its action is unknown")
	case !hasPhase && (e.Action == Place || e.Phase != "" && e.Phase != Unseen),
		e.Interval < 0, e.Interval > math.MaxInt32, !(0 <= e.Ease && e.Ease <= math.MaxFloat64):
		return errors.New("its phase, interval or ease is impossible")
	}
	return nil
}

// Import brings in a history from elsewhere, in any order, and returns how many
// of its reviews were new. Each card's events are merged by time with those that
// it has. An event that the card already has is left out, so the same history,
// or a later export of it, can be imported again. So is an event that is dated
// more than a week after now.
//
// A bad event is refused with [guessgames.ErrInvalidGuess], and nothing is
// imported. A file is synced once for the whole history. If Config.Save fails
// part of the way, the entries that it took stay, and the next Import adds the
// rest. A restored schedule may refuse with the reason [NeedsLog].
func (s *Schedule) Import(history []Event, now time.Time) (reviews int, err error) {
	if err := cmp.Or(s.checkClock(now), s.needEvents(0)); err != nil {
		return 0, err
	}
	byCard := map[int][]Event{}
	for i, e := range history {
		if e.Card < 0 || e.Card >= s.deck.Len() {
			return 0, refuse("event %d: the deck has no card %d", i+1, e.Card)
		}
		dated := e
		if e.Action != "" && e.Action != Place && e.Time.IsZero() {
			dated.Time = now
		}
		if err := dated.check(Place); err != nil {
			return 0, refuse("event %d: %v", i+1, err)
		}
		if dated.Time.Sub(now) <= MaxSkew {
			card := s.trackOf(e.Card, e.Reverse)
			byCard[card] = append(byCard[card], e)
		}
	}

	var entries []Entry
	for _, card := range slices.Sorted(maps.Keys(byCard)) {
		for events := range slices.Chunk(newEvents(&s.tracks[card], byCard[card]), eventsPerEntry) {
			entries = append(entries, s.newEntry(card, Entry{Action: Import, Events: events}, now.UnixMilli()))
		}
	}
	added, err := s.write(entries...)
	for card := range byCard {
		s.replay(&s.tracks[card])
	}
	return len(slices.DeleteFunc(added, func(e *event) bool { return e.Action != "" })), err
}

// newEvents returns those of a card's events that it does not have yet, in the
// order of their times and as an entry keeps them.
func newEvents(t *track, events []Event) []Event {
	// Two events are the same one if they agree in these fields.
	key := func(e Event) Event { return Event{Time: e.Time.UTC(), Action: e.Action, Due: e.Due.UTC()} }
	known := map[Event]bool{}
	for _, e := range t.events {
		known[key(e.Event)] = true
	}
	// An undated action gets a time that is the same in every import, also in one
	// that was made before there were Places.
	var afterAll int64
	for _, e := range events {
		if e.Action != Place {
			afterAll = max(afterAll, e.Time.UnixMilli()+1)
		}
	}
	var fresh []Event
	for _, e := range events {
		if e.Time.IsZero() {
			e.Time = logTime(afterAll)
		}
		e.Time, e.Due = logTime(e.Time.UnixMilli()), logTime(e.Due.UnixMilli())
		if !known[key(e)] {
			known[key(e)] = true
			fresh = append(fresh, e)
		}
	}
	slices.SortStableFunc(fresh, func(a, b Event) int { return a.Time.Compare(b.Time) })
	return fresh
}
