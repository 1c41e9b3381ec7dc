package solver_test

import (
	"context"
	"testing"
	"time"

	"guessgames.example/guessgames/internal/testkit/contract"
	"guessgames.example/guessgames/internal/testkit/deadline"
	"guessgames.example/guessgames/mastermind"
	"guessgames.example/guessgames/mastermind/solver"
	"guessgames.example/guessgames/wordlist/english"
)

func TestDeadline(t *testing.T) {
	newSolver := func(cfg mastermind.Config) *solver.Solver { return contract.Must(solver.New(english.Secrets(), cfg)) }
	tight := mastermind.BullsAndCows()
	tight.MaxGuesses = 5
	super, bulls, long, wordle := newSolver(mastermind.Super()), newSolver(tight), newSolver(pegs(9, 3)), newSolver(mastermind.Wordle(english.Words()))
	start, game := mastermind.View{}, played("4719", tight, "9876", "1234", "4719")
	for name, call := range map[string]func(context.Context){
		"Tree by a rule": func(ctx context.Context) { _, _ = long.Tree(ctx, solver.Minimax, "") },
		"Tree of pegs":   func(ctx context.Context) { _, _ = super.Tree(ctx, solver.Optimal, "") },
		"Tree of words":  func(ctx context.Context) { _, _ = wordle.Tree(ctx, solver.Optimal, "") },
		"Next":           func(ctx context.Context) { _, _ = wordle.Next(ctx, start, solver.Optimal) },
		"Rank":           func(ctx context.Context) { _, _ = super.Rank(ctx, start, solver.Optimal, 3) },
		"Rate":           func(ctx context.Context) { _, _, _ = super.Rate(ctx, start, solver.Optimal, "11223") },
		"Advise":         func(ctx context.Context) { _, _ = bulls.Advise(ctx, start) },
		"Analyze":        func(ctx context.Context) { _, _ = bulls.Analyze(ctx, game) },
	} {
		t.Run(name, func(t *testing.T) { deadline.Check(t, 100*time.Millisecond, call) })
	}
}
