package solver_test

import (
	"context"
	"testing"
	"time"

	"guessgames.example/guessgames/hangman"
	"guessgames.example/guessgames/hangman/solver"
	"guessgames.example/guessgames/internal/testkit/contract"
	"guessgames.example/guessgames/internal/testkit/deadline"
	"guessgames.example/guessgames/wordlist/english"
)

func TestDeadline(t *testing.T) {
	for name, view := range map[string]hangman.View{
		"a search": after("jazz", hangman.Config{}),
		"training": after("xqzzyblat", hangman.Config{}, "x", "q", "z"),
	} {
		t.Run(name, func(t *testing.T) {
			deadline.Check(t, 50*time.Millisecond, func(ctx context.Context) {
				// A solver that was used before would resume its work, and finish.
				_, _ = contract.Must(solver.New(english.Words())).Next(ctx, view, solver.Search)
			})
		})
	}
}
