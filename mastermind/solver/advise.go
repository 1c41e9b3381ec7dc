package solver

import (
	"context"

	"guessgames.example/guessgames/mastermind"
	"guessgames.example/guessgames/mastermind/solver/internal/exact"
	"guessgames.example/guessgames/mastermind/solver/internal/greedy"
	"guessgames.example/guessgames/mastermind/solver/internal/space"
)

// Advice is a guess to suggest to a player.
type Advice struct {
	Guess      string `json:"guess"`
	Candidates int    `json:"candidates"` // the secrets that are still possible
	// Safe is set if the solver knows how to go on from this guess so as to win
	// within the limit, whichever of the candidates is the secret.
	Safe bool `json:"safe"`
}

// The work that Advise allows for bettering a plan, and then, if that could still
// lose a game, for finding one that cannot.
const (
	adviceWork = exact.Second / 10
	rescueWork = 2 * exact.Second
)

// Advise suggests a guess in the game of the view. It looks ahead to the end of
// the game for a guess that is sure to win within the limit, in as few guesses as
// it can find. If it finds none, it suggests the guess that wins most often.
//
// It limits its own work, mostly to a tenth of a second and at most to a few
// seconds in any preset. If the context ends sooner, it returns the best guess that
// it has, and the context's error only if it has none. Its other errors are those
// of [Solver.Next].
func (s *Solver) Advise(ctx context.Context, view mastermind.View) (Advice, error) {
	g, err := s.readOpen(ctx, view)
	if err != nil {
		return Advice{}, err
	}
	p := g.now()
	advice := func(guess space.Code, safe bool) Advice {
		return Advice{Guess: s.codes.text(guess), Candidates: len(p.Candidates), Safe: safe}
	}
	// Deep in a plan that is not proven, a search of the position often finds a better guess.
	best := s.fromBook(g)
	if best.safe() && (best.proven || len(g.steps) == 0) {
		return advice(best.tree.Guess, true), nil
	}

	// This comes before the search, so that there is a guess if the context ends during it.
	oneStep := greedy.New(s.index, greedy.Entropy, p).Choose(ctx, p)
	// Where no game can be lost, a short search of a large position would gain nothing.
	if p.Left != space.NoLimit || exact.Tabulated(s.index, p) {
		r := request{position: p, opening: len(g.steps) == 0, allowed: adviceWork}
		best = s.improve(ctx, r, best)
		if !best.safe() {
			r.goal.AnyWin = true
			r.allowed = rescueWork
			best = s.improve(ctx, r, best)
		}
	}
	if !best.known() {
		return advice(oneStep, p.Left == space.NoLimit), nil
	}
	return advice(best.tree.Guess, best.safe()), nil
}

// fromBook returns what is left of the book's plan, if the game has followed it.
func (s *Solver) fromBook(g game) plan {
	best := s.openings.entry(g.start, nil).plan()
	for _, st := range g.steps {
		if st.isHint() || !best.known() || best.tree.Guess != s.space.Find(st.guess) {
			return noPlan()
		}
		best = best.after(st.reply)
	}
	return best
}
