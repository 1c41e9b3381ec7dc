package main

import (
	"math/rand/v2"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"guessgames.example/guessgames/hangman"
	"guessgames.example/guessgames/wordlist/english"
)

func TestARefusedGuessChangesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		src := rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0)
		cfg := hangman.Config{MaxMisses: rapid.IntRange(1, 10).Draw(t, "misses")}
		game, err := hangman.NewRandom(english.Secrets(), cfg, src)
		if err != nil {
			t.Fatal(err)
		}
		guesses := rapid.SliceOf(rapid.StringMatching(`[a-zé1 ]{0,2}`)).Draw(t, "guesses")
		for _, guess := range guesses {
			before := game.View()
			if _, err := game.Guess(guess); err == nil {
				continue
			}
			if diff := cmp.Diff(before, game.View()); diff != "" {
				t.Fatalf("%q was refused, but changed the game:\n%s", guess, diff)
			}
		}
	})
}
