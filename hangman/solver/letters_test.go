package solver_test

import (
	"slices"
	"strings"
	"testing"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/hangman"
	"guessgames.example/guessgames/hangman/solver"
	"guessgames.example/guessgames/internal/testkit/contract"
)

// Whatever the guesses have shown, the secret stays a candidate, and a solver
// that knows only that word finishes it without a miss.
func TestLetterCases(t *testing.T) {
	for _, c := range contract.LetterCases {
		guesses := strings.Fields(c.Guesses)
		for _, strategy := range strategies {
			for n := range len(guesses) + 1 {
				s := newSolver(strategy, c.Secret)
				game := contract.Must(hangman.New(c.Secret, hangman.Config{Language: c.Language}))
				for _, guess := range guesses[:n] {
					contract.Must(game.Guess(guess))
				}
				for view := game.View(); view.Status == guessgames.Playing; view = game.View() {
					if got := contract.Must(s.Candidates(ctx, view)); len(got) != 1 {
						t.Fatalf("%+v: at %v the candidates are %q", c, view.Word, got)
					}
					if result := contract.Must(game.Guess(contract.Must(s.Next(ctx, view)))); result.Outcome != hangman.Found {
						t.Fatalf("%+v: at %v, %s played %+v", c, view.Word, strategy, result)
					}
				}
			}
		}
	}
}

// A solver that knows none of the words still finishes each, and repeats no letter.
func TestLetterCasesUnlisted(t *testing.T) {
	for _, c := range contract.LetterCases {
		s := newSolver(solver.Greedy, c.Secret+c.Secret)
		game := contract.Must(hangman.New(c.Secret, hangman.Config{Language: c.Language, MaxMisses: guessgames.Unlimited}))
		for game.Status() == guessgames.Playing {
			result := contract.Must(game.Guess(contract.Must(s.Next(ctx, game.View()))))
			if result.Outcome != hangman.Found && result.Outcome != hangman.NotFound {
				t.Fatalf("%+v: played %+v", c, result)
			}
		}
	}
}

// A wrong word rules out exactly the words that a game would take it for.
func TestWordCases(t *testing.T) {
	for _, c := range contract.WordCases {
		view := after(c.Secret, hangman.Config{Language: c.Language})
		view.WrongWords = []string{c.Guess}
		got := contract.Must(newSolver(solver.Greedy, c.Secret).Candidates(ctx, view))
		if slices.Contains(got, c.Secret) == c.Right {
			t.Errorf("%+v: the candidates are %q", c, got)
		}
	}
}
