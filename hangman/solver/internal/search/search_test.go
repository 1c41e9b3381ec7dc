package search

import (
	"context"
	"slices"
	"testing"

	"guessgames.example/guessgames/hangman/solver/internal/alphabet"
	"guessgames.example/guessgames/hangman/solver/internal/index"
	"guessgames.example/guessgames/internal/testkit/contract"
	"guessgames.example/guessgames/wordlist"
	"guessgames.example/guessgames/wordlist/english"
)

// A search that pauses at every chance must take the very steps of one that never
// does, or the limit on work would make its answer depend on deadlines.
func TestPausingChangesNothing(t *testing.T) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	for length := 3; length <= 5; length++ {
		list := english.Secrets().Select(wordlist.Filter{Length: length})
		words := contract.Must(index.NewBuilder(list, length, 0, func(int) {}).Run(t.Context()))
		var board alphabet.Board
		board.SetPlaces(make([]string, length))
		candidates := words.Find(&board, nil)
		for _, spent := range []int{0, maxWork - 5*pollInterval} { // The second runs out of work.
			whole, paused := New(candidates, 4, true), New(candidates, 4, true)
			whole.work = spent
			paused.work = spent
			want := contract.Must(whole.Run(t.Context()))
			pauses := 0
			got, err := paused.Run(ended)
			for err != nil {
				pauses++
				got, err = paused.Run(ended)
			}
			if pauses == 0 || got != want || paused.work != whole.work || !slices.Equal(paused.table, whole.table) {
				t.Errorf("length %d: %d pauses gave %s with work %d, want %s with work %d and the same table",
					length, pauses, got, paused.work, want, whole.work)
			}
		}
	}
}
