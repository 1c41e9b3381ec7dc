package review_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/flashcard/review"
)

func TestOtherCardsComeBetweenTheTurnsOfAFailedOne(t *testing.T) {
	s := schedule(t, numbered(t, 3), utc)
	var asked []int
	for range 9 {
		card, _ := s.Next(noon)
		rate(t, s, card, []flashcard.Rating{flashcard.Good, flashcard.Good, flashcard.Again}[card], noon)
		asked = append(asked, card)
	}
	if want := []int{0, 1, 2, 0, 2, 1, 2, 2, 2}; !slices.Equal(asked, want) {
		t.Errorf("got %v, want %v", asked, want)
	}
}

func TestTheDaysReviewsAreCappedAndMixed(t *testing.T) {
	for _, c := range []struct {
		limit int
		mix   bool
		want  string // r is a review, and n a new card
	}{
		{0, false, "rrrrrrrrnn"},
		{3, false, "rrrnn"},
		{guessgames.Unlimited, true, "rrnrrrnrrr"},
		{5, true, "rnrrnrr"},
		{1, true, "nrn"},
	} {
		s := schedule(t, numbered(t, 12), review.Config{Location: time.UTC, NewPerDay: 2, ReviewsPerDay: c.limit, MixNew: c.mix})
		for card := range 8 {
			rate(t, s, card, flashcard.Easy, noon)
		}
		now, got := noon.Add(30*day), ""
		counts := s.Counts(now)
		for card, ok := s.Next(now); ok; card, ok = s.Next(now) {
			got += map[bool]string{true: "r", false: "n"}[card < 8]
			rate(t, s, card, flashcard.Easy, now)
		}
		left := 8 - counts.Due
		if got != c.want || counts.Due != len(got)-2 || s.Forecast(now, 1)[0] != left || (s.Counts(now.Add(day)).Due > 0) != (left > 0) {
			t.Errorf("%+v gave %s after the counts %+v", c, got, counts)
		}
	}
}

func TestShuffledNewCardsKeepTheirOrder(t *testing.T) {
	order := func(cards []flashcard.Card) (terms []string) {
		s := schedule(t, deckOf(t, cards), review.Config{ShuffleNew: true})
		for card, ok := s.Next(noon); ok; card, ok = s.Next(noon) {
			rate(t, s, card, flashcard.Easy, noon)
			terms = append(terms, cards[card].Term)
		}
		return terms
	}
	cards := slices.Collect(numbered(t, 100).All())
	got := order(cards)
	late := slices.DeleteFunc(slices.Clone(got), func(term string) bool { return term < "word5" })
	if slices.Reverse(cards); !slices.Equal(got, order(cards)) || len(got) != 20 || len(late) < 5 || len(late) > 15 {
		t.Errorf("got %v, and %v from the reversed deck", got, order(cards))
	}
}

func TestALeechIsForgottenEightTimes(t *testing.T) {
	s := schedule(t, numbered(t, 1), utc)
	rate(t, s, 0, flashcard.Again, noon)
	for lapses := 1; lapses <= 8; lapses++ {
		rate(t, s, 0, flashcard.Easy, noon)
		if got := rate(t, s, 0, flashcard.Again, noon); got.Leech != (lapses == 8) || got.Lapses != lapses || got.Failures != lapses+1 {
			t.Errorf("after %d lapses, got %+v", lapses, got)
		}
	}
}

func TestWeakest(t *testing.T) {
	s := schedule(t, numbered(t, 6), utc)
	for card, rating := range []flashcard.Rating{flashcard.Easy, flashcard.Again, flashcard.Good, flashcard.Hard, flashcard.Again} {
		rate(t, s, card, rating, noon)
	}
	check(t, s.Suspend(4, noon))
	if got := fmt.Sprint(s.Weakest(noon, 9), s.Weakest(noon, 2), s.Weakest(noon, -1)); got != "[1 3 2 0] [1 3] []" {
		t.Errorf("got %s", got)
	}
}

func TestCountsAndTheLongestForecast(t *testing.T) {
	s := schedule(t, numbered(t, 10), review.Config{Location: time.UTC, NoFuzz: true})
	for card, rating := range []flashcard.Rating{flashcard.Again, flashcard.Good, flashcard.Easy} {
		rate(t, s, card, rating, noon)
	}
	if got, want := s.Counts(noon.Add(8*day)), (review.Counts{New: 7, Learning: 2, Due: 1}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if got := len(s.Forecast(noon, 1_000_000)); got != 36501 {
		t.Errorf("the forecast has %d days", got)
	}
}

func TestAStepIsOffered20MinutesEarly(t *testing.T) {
	s := schedule(t, numbered(t, 1), review.Config{Location: time.UTC, LearningSteps: []time.Duration{time.Hour}})
	limit := rate(t, s, 0, flashcard.Again, noon).Due.Add(-20 * time.Minute)
	_, early := s.Next(limit.Add(-time.Millisecond))
	if _, ok := s.Next(limit); early || !ok || s.Counts(noon).Learning != 1 {
		t.Errorf("it is offered: %v before the limit, and %v at it; the counts are %+v", early, ok, s.Counts(noon))
	}
}
