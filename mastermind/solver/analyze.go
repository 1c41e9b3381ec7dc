package solver

import (
	"context"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/mastermind"
)

// Analysis says how well a game was played, and how lucky it was. Its numbers
// are in guesses, averaged over the secrets that were possible at the time.
//
// A game that was won took Par + Loss - Luck - Hints guesses. One that ran out of guesses
// counts as taking one more than the limit.
type Analysis struct {
	Turns []TurnAnalysis `json:"turns"`
	Par   float64        `json:"par"`   // what best play takes from the start
	Loss  float64        `json:"loss"`  // summed over the turns
	Luck  float64        `json:"luck"`  // summed over the turns
	Hints float64        `json:"hints"` // what the hints saved; negative if they left the harder secrets
	Exact bool           `json:"exact"` // every number is exact
}

// TurnAnalysis judges one guess and its reply. Best play is that which runs out of
// guesses least often, and then takes the fewest guesses.
type TurnAnalysis struct {
	Guess  string `json:"guess"`  // as it was played
	Before int    `json:"before"` // the secrets that were possible before the guess
	After  int    `json:"after"`  // and after its reply

	// Best is the best guess. It is Guess, with no Loss, if none was better. An
	// estimate never prefers a guess that is equivalent to Guess, nor, after the
	// first turn, one that would save under 0.05 guesses.
	Best string `json:"best"`
	// Loss is how many more guesses the game takes after Guess than after Best,
	// with best play from then on. It is never negative.
	Loss float64 `json:"loss"`
	// Luck is how many guesses this reply saved, beside the average reply to Guess.
	// It is negative for an unlucky reply.
	Luck float64 `json:"luck"`
	// Risk is the chance, from 0 to 1, that best play runs out of guesses after
	// Guess. BestRisk is the same after Best.
	Risk     float64 `json:"risk"`
	BestRisk float64 `json:"bestRisk"`

	// Exact is set if the search finished. Otherwise Best and the numbers that
	// depend on it come from the best strategies that it found.
	Exact bool `json:"exact"`
}

// Analyze judges each turn of the view, whether the game was won, was lost or is
// still on. A guess need not be one of the solver's, but the secret must: if none
// fits the replies, the error is a [*ContradictionError].
//
// It limits its own work, to a few seconds in any preset. The solver keeps what
// it learns about the opening, so that later games take less. If the context ends
// sooner, fewer turns are exact; the error is the context's only if some turn has
// no estimate at all.
func (s *Solver) Analyze(ctx context.Context, view mastermind.View) (Analysis, error) {
	g, err := s.read(ctx, view)
	if err != nil {
		return Analysis{}, err
	}
	for i := range g.steps {
		if g.position(i).Left == 0 || i > 0 && g.steps[i-1].wins {
			return Analysis{}, guessgames.ErrGameOver
		}
	}
	a := newAnalyst(s, g)
	if !a.draft(ctx) {
		return Analysis{}, ctx.Err()
	}
	a.search(ctx)
	a.reconcile()
	return a.report(view), nil
}
