package preempt_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"guessgames.example/guessgames/guess"
	"guessgames.example/guessgames/hangman"
	hangmansolver "guessgames.example/guessgames/hangman/solver"
	"guessgames.example/guessgames/internal/testkit/contract"
	"guessgames.example/guessgames/mastermind"
	"guessgames.example/guessgames/mastermind/solver"
	"guessgames.example/guessgames/wordlist/english"
)

// checkDeadline fails the test unless a call, which must need far longer than the
// timeout, returns within 1.2 times that. A busy machine can hold up any one
// call, so it has several tries.
func checkDeadline(t *testing.T, timeout time.Duration, call func(context.Context)) {
	t.Helper()
	var took []time.Duration
	for try := range 8 {
		start := time.Now()
		ctx, cancel := context.WithTimeout(t.Context(), timeout)
		call(ctx)
		cancel()
		took = append(took, time.Since(start))
		if timeout <= took[try] && took[try] <= timeout*12/10 {
			return
		}
	}
	t.Errorf("with a timeout of %v, the call took %v", timeout, took)
}

func TestDeadlinesOfTheMastermindSolver(t *testing.T) {
	newSolver := func(cfg mastermind.Config) *solver.Solver { return contract.Must(solver.New(english.Secrets(), cfg)) }
	tight := mastermind.BullsAndCows()
	tight.MaxGuesses = 5
	super, bulls, wordle := newSolver(mastermind.Super()), newSolver(tight), newSolver(mastermind.Wordle(english.Words()))
	long := newSolver(mastermind.Config{Length: 9, Symbols: "123"})
	start, game := mastermind.View{}, contract.Must(mastermind.New("4719", tight))
	contract.Must(game.Guess("9876"))
	for name, call := range map[string]func(context.Context){
		"Tree by a rule": func(ctx context.Context) { _, _ = long.Tree(ctx, solver.Minimax, "") },
		"Tree of pegs":   func(ctx context.Context) { _, _ = super.Tree(ctx, solver.Optimal, "") },
		"Tree of words":  func(ctx context.Context) { _, _ = wordle.Tree(ctx, solver.Optimal, "") },
		"Next":           func(ctx context.Context) { _, _ = wordle.Next(ctx, start, solver.Optimal) },
		"Rank":           func(ctx context.Context) { _, _ = super.Rank(ctx, start, solver.Optimal, 3) },
		"Rate":           func(ctx context.Context) { _, _, _ = super.Rate(ctx, start, solver.Optimal, "11223") },
		"Advise":         func(ctx context.Context) { _, _ = bulls.Advise(ctx, start) },
		"Analyze":        func(ctx context.Context) { _, _ = bulls.Analyze(ctx, game.View()) },
	} {
		t.Run(name, func(t *testing.T) { checkDeadline(t, 100*time.Millisecond, call) })
	}
}

// endsLate is a context that ends once it has been looked at so many times.
type endsLate struct {
	context.Context
	looks int
}

func (c *endsLate) Err() error {
	if c.looks--; c.looks < 0 {
		return context.DeadlineExceeded
	}
	return nil
}

func TestADeadlineStopsTheListingOfCandidates(t *testing.T) {
	super := contract.Must(solver.New(nil, mastermind.Super()))
	if codes, err := super.Candidates(&endsLate{t.Context(), 5}, mastermind.View{}); codes != nil || !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("Candidates gave %d codes and %v", len(codes), err)
	}
	if _, parts, err := super.Rate(&endsLate{t.Context(), 5}, mastermind.View{}, solver.Entropy, "11223"); parts != nil || !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("Rate gave %d parts and %v", len(parts), err)
	}
}

func TestDeadlinesOfTheHangmanSolver(t *testing.T) {
	words := english.Words()
	for name, word := range map[string]guess.Masked{
		"a search": {"", "", "", ""},
		"training": {"x", "q", "z", "", ""},
	} {
		t.Run(name, func(t *testing.T) {
			checkDeadline(t, 50*time.Millisecond, func(ctx context.Context) {
				// A solver that was used before would resume its work, and finish.
				_, _ = contract.Must(hangmansolver.New(words)).Next(ctx, hangman.View{Word: word, MissesLeft: 6}, hangmansolver.Search)
			})
		})
	}
}
