package review_test

import (
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/flashcard/review"
	"guessgames.example/guessgames/internal/testkit/contract"
)

// sit rates Good all that is offered, and returns the cards in order.
func sit(t failer, s *review.Schedule, now time.Time) (cards []int) {
	for card, ok := s.Next(now); ok; card, ok = s.Next(now) {
		rate(t, s, card, flashcard.Good, now)
		cards = append(cards, card)
	}
	return cards
}

func TestEveryWriteRefusesAWrongClock(t *testing.T) {
	var log []review.Entry
	sit(t, schedule(t, parse(t, "a=x|b=y"), saving(utc, &log)), noon)
	deck := deckOf(t, []flashcard.Card{{Term: "c", Definition: "z"}, {Term: "a", Definition: "x", Tags: []string{"old"}}})
	s := schedule(t, deck, review.Config{Location: time.UTC, Tag: "old"}, log...)
	limit, orphan := noon.Add(-7*day), s.Orphans()[0]
	now := limit.Add(-time.Millisecond)
	for _, err := range []error{
		errOf(s.Review(0, flashcard.Good, now)), errOf(s.Undo(now)), errOf(s.Import(nil, now)),
		s.Suspend(0, now), s.Resume(0, now), s.Postpone(0, now), s.Reset(0, now),
		s.Accept(0, "x", now), s.Reject(0, "x", now), s.Relink(orphan, 0, now), s.Dismiss(orphan, now),
	} {
		contract.Refused(t, err, guessgames.ErrInvalidGuess, review.WrongClock)
	}
	_, offeredAtLimit := s.Next(limit)
	if card, ok := s.Next(now); card != 1 || !ok || offeredAtLimit || s.Moves() != len(log) {
		t.Errorf("Next gives %d and %v, and %v at the limit, after %d moves", card, ok, offeredAtLimit, s.Moves())
	}
	if a, b := s.ClockSkew(noon.Add(-time.Hour)), s.ClockSkew(noon.Add(-61*time.Minute)); a != 0 || b != 61*time.Minute {
		t.Errorf("the skews are %v and %v", a, b)
	}
	check(t, s.Suspend(0, limit))
	contract.Refused(t, s.Redate(time.Time{}), guessgames.ErrInvalidGuess, flashcard.NoSuchAnswer)
}

func TestRedatedReviewsCountAsMadeNow(t *testing.T) {
	const size = 10
	var log []review.Entry
	deck, now := numbered(t, size), noon.Add(3*day)
	s, steady := schedule(t, deck, saving(utc, &log)), schedule(t, deck, utc)
	sit(t, s, noon)
	sit(t, steady, noon)
	for _, card := range sit(t, s, noon.AddDate(1, 0, 0)) {
		rate(t, steady, card, flashcard.Good, now)
	}
	restored := contract.Must(review.Restore(s.Snapshot(), deck, utc))
	check(t, s.Redate(now), s.Redate(now), restored.Redate(now))
	for _, s := range []*review.Schedule{s, restored, schedule(t, deck, utc, log...)} {
		if diff := cmp.Diff(outlook(steady, size, now), outlook(s, size, now)); diff != "" || s.Moves() != steady.Moves()+1 {
			t.Errorf("after %d moves, the schedule differs (-want +got):\n%s", s.Moves(), diff)
		}
	}
	card := undo(t, s, now)
	if got := schedule(t, deck, utc, log...).State(card); got.Reviews != 2 {
		t.Errorf("after Undo, got %+v", got)
	}
}

func TestARealBreakIsNoWrongClock(t *testing.T) {
	s := schedule(t, numbered(t, 3), utc)
	for _, now := range []time.Time{noon, noon.AddDate(1, 0, 0), noon.AddDate(6, 0, 0)} {
		if s.ClockSkew(now) != 0 || len(sit(t, s, now)) < 3 || !s.State(0).Last.Equal(now) {
			t.Errorf("at %v, the skew is %v, and the card is %+v", now, s.ClockSkew(now), s.State(0))
		}
	}
}

func TestTimesAreFrom1970To9999(t *testing.T) {
	first, end := time.Unix(0, 0), time.Date(10000, 1, 1, 0, 0, 0, 0, time.UTC)
	for at, want := range map[time.Time]bool{first.Add(-1): false, first: true, end.Add(-1): true, end: false} {
		if err := schedule(t, numbered(t, 1), utc).Suspend(0, at); (err == nil) != want {
			t.Errorf("at %v, got %v", at, err)
		}
	}
}

func TestCardsMetInTheComingWeekCountAsMetToday(t *testing.T) {
	s := schedule(t, numbered(t, 2), review.Config{Location: time.UTC, NewPerDay: 1})
	rate(t, s, 0, flashcard.Easy, noon)
	if within, beyond := s.NewLeft(noon.Add(-7*day)), s.NewLeft(noon.Add(-8*day)); within != 0 || beyond != 1 {
		t.Errorf("%d new cards are left a week before, and %d a day earlier", within, beyond)
	}
}
