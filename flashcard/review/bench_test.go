package review_test

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/open-spaced-repetition/go-fsrs/v4"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/flashcard/review"
)

// grade draws from 0 to 3 as a learner might: mostly Good.
func grade(r *rand.Rand) int { return [...]int{0, 0, 1, 2, 2, 2, 2, 2, 2, 3}[r.IntN(10)] }

// BenchmarkReview gives 1,000 cards ten reviews each, when they are due, here
// and in go-fsrs. Ours also keeps its queue, and follows a zone with daylight saving.
func BenchmarkReview(b *testing.B) {
	const size, each = 1000, 10
	type event struct {
		card, grade int
		at          time.Time
	}
	deck, cfg := numbered(b, size), review.Config{Location: zone(b, "America/Los_Angeles")}
	var events []event
	s, r := schedule(b, deck, cfg), rand.New(rand.NewPCG(1, 2))
	for i := range size * each {
		e := event{i % size, grade(r), s.State(i % size).Due}
		if i < size {
			e.at = noon
		}
		rate(b, s, e.card, ratings[e.grade], e.at)
		events = append(events, e)
	}

	b.Run("ours", func(b *testing.B) {
		for i := 0; b.Loop(); i = (i + 1) % len(events) {
			if i == 0 {
				s = schedule(b, deck, cfg)
			}
			rate(b, s, events[i].card, ratings[events[i].grade], events[i].at)
		}
	})
	b.Run("go-fsrs", func(b *testing.B) {
		peer, cards := fsrs.NewFSRS(fsrs.DefaultParam()), make([]fsrs.Card, size)
		for i := 0; b.Loop(); i = (i + 1) % len(events) {
			if i == 0 {
				clear(cards)
			}
			e := events[i]
			info, err := peer.Next(cards[e.card], e.at, fsrs.Rating(e.grade+1))
			if err != nil {
				b.Fatal(err)
			}
			cards[e.card] = info.Card
		}
	})
}

// studied returns a schedule in which every card has been learned, over 100 days.
func studied(b *testing.B, deck *flashcard.Deck, cfg review.Config) *review.Schedule {
	cfg.NewPerDay, cfg.MaxInterval = guessgames.Unlimited, 365
	s, r := schedule(b, deck, cfg), rand.New(rand.NewPCG(1, 2))
	for _, card := range r.Perm(deck.Len()) {
		rate(b, s, card, flashcard.Easy, noon.AddDate(0, 0, -r.IntN(100)))
	}
	return s
}

func BenchmarkNext(b *testing.B) {
	for _, size := range []int{1000, 1_000_000} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			s, r, now := studied(b, numbered(b, size), utc), rand.New(rand.NewPCG(1, 2)), noon
			b.Run("alone", func(b *testing.B) {
				for b.Loop() {
					s.Next(now)
				}
			})
			b.Run("and review", func(b *testing.B) {
				for b.Loop() {
					card, ok := s.Next(now)
					for ; !ok; card, ok = s.Next(now) {
						now = now.Add(day)
					}
					now = now.Add(time.Second)
					rate(b, s, card, ratings[grade(r)], now)
				}
			})
		})
	}
}

// BenchmarkOperations times the rest, on 10,000 cards with one review each.
func BenchmarkOperations(b *testing.B) {
	var log []review.Entry
	deck, path := numbered(b, 10_000), write(b, "")
	s := studied(b, deck, saving(utc, &log))
	file, _ := open(b, path, deck, utc)
	for card := range deck.Len() {
		rate(b, file, card, flashcard.Good, noon)
	}
	for _, op := range []struct {
		name string
		do   func()
	}{
		{"New", func() { schedule(b, deck, utc, log...) }},
		{"Open", func() { open(b, path, deck, utc) }},
		{"ReviewToDisk", func() { rate(b, file, 0, flashcard.Good, noon) }},
		{"State", func() { s.State(0) }},
		{"Recall", func() { s.Recall(0, noon) }},
		{"NewLeft", func() { s.NewLeft(noon) }},
		{"Forecast", func() { s.Forecast(noon, 7) }},
	} {
		b.Run(op.name, func(b *testing.B) {
			for b.Loop() {
				op.do()
			}
		})
	}
}
