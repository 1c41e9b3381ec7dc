package review

import (
	"maps"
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

	// Time may be zero for an action, which then follows the card's other events.
	Time   time.Time        `json:"time"`
	Rating flashcard.Rating `json:"rating,omitempty"` // of a review
	Action Action           `json:"action,omitempty"` // Suspend, Resume, Postpone, Reset or Place, or empty for a review

	// Phase, in a review, is the phase in which the other program asked the card.
	// It is optional, and holds whatever the steps of the Config say. In a Place
	// it is where the card was at Time: Learning, Learned or Relearning.
	Phase Phase `json:"phase,omitempty"`
	// Due, in a Place, is when the card was due. It holds until the card's next
	// review. If it is zero, the card is due at Time.
	Due time.Time `json:"due,omitzero"`
	// Interval, in days, and Ease, such as 2.5, are those of SM-2. In a Place they
	// seed the memory of a card that has none by then.
	Interval int     `json:"interval,omitempty"`
	Ease     float64 `json:"ease,omitempty"`
}

func (e Event) check() error {
	if !inRange(e.Time) {
		return errBadTime
	}
	return checkAction(e.Action, e.Rating)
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
// rest.
func (s *Schedule) Import(history []Event, now time.Time) (reviews int, err error) {
	if !inRange(now) {
		return 0, errTimeOutOfRange()
	}
	byCard := map[int][]Event{}
	for i, e := range history {
		if e.Card < 0 || e.Card >= s.deck.Len() {
			return 0, refuse("event %d: the deck has no card %d", i+1, e.Card)
		}
		dated := e
		if e.Action != "" && e.Time.IsZero() {
			dated.Time = now
		}
		if err := dated.check(); err != nil {
			return 0, refuse("event %d: %v", i+1, err)
		}
		if dated.Time.UnixMilli() <= now.UnixMilli()+slack {
			card := s.cardOf(side{card: e.Card, reverse: e.Reverse})
			byCard[card] = append(byCard[card], e)
		}
	}

	var entries []Entry
	var cards []int // of each entry
	for _, card := range slices.Sorted(maps.Keys(byCard)) {
		for events := range slices.Chunk(s.newEvents(&s.tracks[card], byCard[card]), eventsPerEntry) {
			e := s.newEntry(s.sideOf(card), now)
			e.Action, e.Events = Import, events
			entries = append(entries, e)
			cards = append(cards, card)
		}
	}
	if len(entries) == 0 {
		return 0, nil
	}
	s.listChanges(&entries[0])
	saved, err := s.save(entries...)

	for i, e := range entries[:saved] {
		s.add(e, cards[i])
		for _, event := range e.Events {
			if event.Action == "" {
				reviews++
			}
		}
	}
	for _, card := range slices.Compact(cards[:saved]) {
		s.replay(&s.tracks[card])
	}
	return reviews, err
}

// newEvents returns those of a card's events that it does not have yet, in the
// order of their times and as an entry keeps them.
func (s *Schedule) newEvents(t *track, events []Event) []Event {
	known := map[occurrence]bool{}
	for _, index := range slices.Concat(t.events, t.imported) {
		known[s.log.events[index].occurrence()] = true
	}
	byTime := func(a, b Event) int { return a.Time.Compare(b.Time) }
	// An undated action gets a time that is the same in every import.
	afterAll := max(slices.MaxFunc(events, byTime).Time.UnixMilli()+1, 0)

	var fresh []Event
	for _, e := range events {
		key := occurrence{at: e.Time.UnixMilli(), action: e.Action}
		if e.Time.IsZero() {
			key.at = afterAll
		}
		if !known[key] {
			known[key] = true
			fresh = append(fresh, Event{Time: time.UnixMilli(key.at).UTC(), Rating: e.Rating, Action: e.Action})
		}
	}
	slices.SortStableFunc(fresh, byTime)
	return fresh
}
