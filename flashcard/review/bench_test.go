package review_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/flashcard/review"
)

// grade draws from 0 to 3 as a learner might: mostly Good.
func grade(r *rand.Rand) int { return [...]int{0, 0, 1, 2, 2, 2, 2, 2, 2, 3}[r.IntN(10)] }

// studied returns a schedule in which every card has been learned, over 100 days.
func studied(b *testing.B, deck *flashcard.Deck, cfg review.Config) *review.Schedule {
	cfg.NewPerDay, cfg.MaxInterval = guessgames.Unlimited, 365
	s, r := schedule(b, deck, cfg), rand.New(rand.NewPCG(1, 2))
	for i, card := range r.Perm(deck.Len()) {
		rate(b, s, card, flashcard.Easy, noon.AddDate(0, 0, 100*i/deck.Len()-99))
	}
	return s
}

func BenchmarkNext(b *testing.B) {
	for _, size := range []int{1000, 100_000} {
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
	cards := slices.Collect(deck.All())
	for i := 0; i < len(cards); i += 10 {
		cards[i].Term += "s"
	}
	edited := schedule(b, deckOf(b, cards), utc, log...)
	for _, op := range []struct {
		name string
		do   func()
	}{
		{"New", func() { schedule(b, deck, utc, log...) }},
		{"Open", func() { open(b, path, deck, utc) }},
		{"ReviewToDisk", func() { rate(b, file, 0, flashcard.Good, noon) }},
		{"Snapshot", func() { s.Snapshot() }},
		{"Orphans", func() { edited.Orphans() }},
		{"State", func() { s.State(0) }},
		{"Recall", func() { s.Recall(0, noon) }},
		{"NewLeft", func() { s.NewLeft(noon) }},
		{"Counts", func() { s.Counts(noon) }},
		{"Intervals", func() { s.Intervals(0, noon) }},
		{"Forecast", func() { s.Forecast(noon, 7) }},
	} {
		b.Run(op.name, func(b *testing.B) {
			for b.Loop() {
				op.do()
			}
		})
	}
}

// BenchmarkMillion times a million reviews of 100,000 cards, over ten years.
func BenchmarkMillion(b *testing.B) {
	const size, total = 100_000, 1_000_000
	deck, r := numbered(b, size), rand.New(rand.NewPCG(1, 2))
	history := make([]review.Event, total)
	for i := range history {
		history[i] = review.Event{Card: i % size, Time: noon.Add(time.Duration(i-total) * 5 * time.Minute), Rating: ratings[grade(r)]}
	}
	var lines []string
	s := schedule(b, deck, review.Config{Save: func(e review.Entry) error {
		object, err := json.Marshal(e)
		lines = append(lines, `{"format":"flashcard-progress","version":3,`+string(object[1:])+"\n")
		return err
	}})
	for _, e := range history {
		rate(b, s, e.Card, e.Rating, e.Time)
	}
	timeOpen := func(name, path string) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				s, _ := open(b, path, deck, review.Config{})
				s.Next(noon)
			}
			b.ReportMetric(float64(len(read(b, path)))/(1<<20), "MiB")
		})
	}
	timeOpen("Open", write(b, strings.Join(lines, "")))
	r.Shuffle(total, func(i, j int) { lines[i], lines[j] = lines[j], lines[i] })
	timeOpen("OpenShuffled", write(b, strings.Join(lines, "")))

	path := write(b, "")
	b.Run("Import", func(b *testing.B) {
		for b.Loop() {
			check(b, os.Truncate(path, 0))
			s, _ := open(b, path, deck, review.Config{})
			bringIn(b, s, noon, history...)
		}
	})
	timeOpen("OpenImported", path)
}
