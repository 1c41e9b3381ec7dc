package review_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"guessgames.example/guessgames/flashcard/review"
	"guessgames.example/guessgames/internal/testkit/contract"
)

// BenchmarkRequest times what a server does for one answer, on 2,000 cards: from
// the log as rows of JSON, and from a snapshot as JSON and back.
func BenchmarkRequest(b *testing.B) {
	deck := numbered(b, 2000)
	for _, reviews := range []int{20_000, 200_000} {
		var rows [][]byte
		cfg := utc
		cfg.Save = func(e review.Entry) error {
			rows = append(rows, contract.Must(json.Marshal(e)))
			return nil
		}
		s, r, now := schedule(b, deck, cfg), rand.New(rand.NewPCG(1, 2)), noon
		for i := range reviews {
			now = now.Add(10 * time.Minute)
			rate(b, s, i%deck.Len(), ratings[grade(r)], now)
		}
		stored := contract.Must(json.Marshal(s.Snapshot()))
		answer := func(s *review.Schedule) {
			card, _ := s.Next(now)
			rate(b, s, card, ratings[2], now)
		}
		b.Run(fmt.Sprint("Replay/", reviews), func(b *testing.B) {
			for b.Loop() {
				log := make([]review.Entry, len(rows))
				for i, row := range rows {
					check(b, json.Unmarshal(row, &log[i]))
				}
				answer(schedule(b, deck, utc, log...))
			}
		})
		b.Run(fmt.Sprint("Restore/", reviews), func(b *testing.B) {
			for b.Loop() {
				var snapshot review.Snapshot
				check(b, json.Unmarshal(stored, &snapshot))
				s := contract.Must(review.Restore(snapshot, deck, utc))
				answer(s)
				contract.Must(json.Marshal(s.Snapshot()))
			}
			b.ReportMetric(float64(len(stored))/1000, "kB")
		})
	}
}
