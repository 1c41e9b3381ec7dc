package review

import (
	"slices"
	"time"

	"github.com/open-spaced-repetition/go-fsrs/v4"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/internal/engine"
)

const (
	// learnAhead is how early a card in its steps is offered when no other is left.
	learnAhead = 20 * time.Minute
	// clockSlack is how many days the clock may go back without renewing the
	// day's new cards. Further than that, it was more likely wrong before.
	clockSlack = 7
)

// Schedule is one learner's progress through one deck. Cards are known by
// their index in the deck. Make it with [New] or [Open], and use it from one
// goroutine at a time.
type Schedule struct {
	config Config
	memory memory
	names  names
	cards  []card

	steps, days queue // of the offered cards, by time and by day
	unseen      int   // how many offered cards are
	nextUnseen  int
	introduced  map[int64]int // how many cards were first seen on each day
	latestIntro int64
}

// New returns the schedule that follows from the history, which is every entry
// that Config.Save was given, in that order. It refuses a bad config with
// [guessgames.ErrInvalidConfig], and a bad entry with
// [guessgames.ErrInvalidSnapshot].
func New(deck *flashcard.Deck, cfg Config, history []Entry) (*Schedule, error) {
	s, err := blank(deck, cfg)
	if err != nil {
		return nil, err
	}
	past := newPast(cfg.Reverse)
	for i, e := range history {
		if err := past.add(e); err != nil {
			return nil, engine.Damaged("entry %d: %v", i+1, err)
		}
	}
	s.replay(past)
	return s, nil
}

// blank returns a schedule in which every card is unseen.
func blank(deck *flashcard.Deck, cfg Config) (*Schedule, error) {
	cfg, err := cfg.resolve()
	if err != nil {
		return nil, err
	}
	s := &Schedule{config: cfg, names: names{deck: deck}, cards: make([]card, deck.Len()), introduced: map[int64]int{}}
	if s.memory, err = newMemory(&cfg); err != nil {
		return nil, err
	}
	for i := range slices.Backward(s.cards) {
		if cfg.Tag == "" || deck.At(i).HasTag(cfg.Tag) {
			s.cards[i].offered, s.nextUnseen = true, i
			s.unseen++
		}
	}
	switch {
	case deck.Len() == 0:
		return nil, engine.Refuse(guessgames.ErrInvalidConfig, flashcard.NoCards, 0, "the deck has no cards")
	case s.unseen == 0:
		return nil, engine.Refuse(guessgames.ErrInvalidConfig, flashcard.NoCards, 0, "no card has the tag %q", cfg.Tag)
	}
	return s, nil
}

func (s *Schedule) replay(p *past) {
	cardOf := s.names.match(p.histories)
	for _, r := range p.reviews {
		if i := cardOf[r.history]; i >= 0 {
			s.apply(i, r.grade, r.at)
		}
	}
}

// Next returns the card to study now, and the same one until it is reviewed.
// First come cards whose step is over, then those due by today, longest due
// first, then unseen ones in the order of the deck, and last those whose step
// ends within 20 minutes. ok is false if there is none.
func (s *Schedule) Next(now time.Time) (card int, ok bool) {
	if card, ok = s.steps.first(now.UnixMilli()); ok || s.cards == nil {
		return card, ok
	}
	m := s.config.moment(now.UnixMilli())
	if card, ok = s.days.first(m.day); ok {
		return card, true
	}
	if s.newLeft(m.day) > 0 {
		return s.nextUnseen, true
	}
	return s.steps.first(m.at + learnAhead.Milliseconds())
}

// NewLeft returns how many unseen cards today still brings.
func (s *Schedule) NewLeft(now time.Time) int {
	if s.cards == nil {
		return 0
	}
	return s.newLeft(s.config.moment(now.UnixMilli()).day)
}

func (s *Schedule) newLeft(today int64) int {
	if s.config.NewPerDay == guessgames.Unlimited {
		return s.unseen
	}
	left := s.config.NewPerDay
	for day := today; day <= min(s.latestIntro, today+clockSlack); day++ {
		left -= s.introduced[day]
	}
	return max(min(left, s.unseen), 0)
}

// Forecast returns how many cards that have been seen are due on each of the
// coming days. The first is today, with all that is overdue.
func (s *Schedule) Forecast(now time.Time, days int) []int {
	due := make([]int, max(min(days, longestInterval+1), 0))
	count := func(q queue, dayOf func(when int64) int64) {
		for _, slot := range q {
			ahead := max(dayOf(slot.when)-s.config.moment(now.UnixMilli()).day, 0)
			if ahead >= int64(len(due)) {
				return
			}
			due[ahead] += int(slot.count)
		}
	}
	count(s.steps, func(at int64) int64 { return s.config.moment(at).day })
	count(s.days, func(day int64) int64 { return day })
	return due
}

// Review records how well a card was recalled, due or not, and returns its new
// state. If the clock has gone back, the review counts as made at the same
// time as the card's last.
//
// An error changes nothing. It is that of Config.Save or the file, or else
// [guessgames.ErrInvalidGuess] for no such card or rating, or for a time before
// 1970 or after 9999.
func (s *Schedule) Review(card int, rating flashcard.Rating, now time.Time) (State, error) {
	grade := gradeOf(rating)
	switch {
	case card < 0 || card >= len(s.cards):
		return State{}, badReview("the deck has no card %d", card)
	case grade == 0:
		return State{}, badReview("the rating must be again, hard, good or easy")
	case !inRange(now):
		return State{}, badReview("the time must be from 1970 to 9999")
	}
	if s.config.Save != nil {
		e := s.names.entry(card)
		e.Time, e.Rating, e.Reverse = time.UnixMilli(now.UnixMilli()).UTC(), rating, s.config.Reverse
		if err := s.config.Save(e); err != nil {
			return State{}, err
		}
	}
	s.apply(int32(card), grade, now.UnixMilli())
	return s.State(card), nil
}

func badReview(format string, args ...any) error {
	return engine.Refuse(guessgames.ErrInvalidGuess, flashcard.NoSuchAnswer, 0, format, args...)
}

// apply advances a card, and moves it to its new place in the queues.
func (s *Schedule) apply(i int32, grade fsrs.Rating, at int64) {
	c := &s.cards[i]
	now, first := s.config.moment(max(at, c.last)), c.phase == unseen
	if c.offered && !first {
		q, when := s.place(c)
		q.remove(s.cards, i, when)
	}
	s.advance(c, grade, now)
	if c.offered {
		q, when := s.place(c)
		q.add(s.cards, i, when)
	}
	if first {
		s.introduce(c, now.day)
	}
}

func (s *Schedule) place(c *card) (q *queue, when int64) {
	if c.phase == learned {
		return &s.days, int64(c.dueDay)
	}
	return &s.steps, c.due
}

// introduce counts a card that has had its first review.
func (s *Schedule) introduce(c *card, today int64) {
	s.introduced[today]++
	s.latestIntro = max(s.latestIntro, today)
	if c.offered {
		s.unseen--
	}
	for s.unseen > 0 && (!s.cards[s.nextUnseen].offered || s.cards[s.nextUnseen].phase != unseen) {
		s.nextUnseen++
	}
}

// State returns what is known of a card. It panics if the deck has no such
// card, as a slice does.
func (s *Schedule) State(card int) State {
	c := &s.cards[card]
	if c.phase == unseen {
		return State{Phase: Unseen}
	}
	return State{
		Phase:      [...]Phase{learning: Learning, learned: Learned, relearning: Relearning}[c.phase],
		Due:        s.config.time(c.due),
		Last:       s.config.time(c.last),
		Stability:  c.memory.Stability,
		Difficulty: c.memory.Difficulty,
		Reviews:    int(c.reviews),
		Lapses:     int(c.lapses),
	}
}

// Recall returns the chance that the learner would recall a card today, which
// is 0 if it is unseen. It panics as State does.
func (s *Schedule) Recall(card int, now time.Time) float64 {
	c := &s.cards[card]
	if c.phase == unseen {
		return 0
	}
	elapsed := max(s.config.moment(now.UnixMilli()).day-int64(c.lastDay), 0)
	return s.memory.params.ForgettingCurve(float64(elapsed), c.memory.Stability)
}
