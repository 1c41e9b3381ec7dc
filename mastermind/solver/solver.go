package solver

import (
	"context"
	"errors"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/engine"
	"guessgames.example/guessgames/mastermind"
	"guessgames.example/guessgames/mastermind/internal/rules"
	"guessgames.example/guessgames/mastermind/solver/internal/exact"
	"guessgames.example/guessgames/mastermind/solver/internal/greedy"
	"guessgames.example/guessgames/mastermind/solver/internal/partition"
	"guessgames.example/guessgames/mastermind/solver/internal/space"
	"guessgames.example/guessgames/mastermind/solver/internal/tree"
	"guessgames.example/guessgames/wordlist"
)

// The reasons, besides those of packages guessgames and mastermind, for which
// the solver refuses.
const (
	Contradiction guessgames.Reason = "contradiction"   // no secret fits the replies; see [ContradictionError]
	TooLarge      guessgames.Reason = "too-large"       // the work would need too much memory
	TooFewGuesses guessgames.Reason = "too-few-guesses" // the strategy cannot find every secret in the N guesses left
	OffTree       guessgames.Reason = "off-tree"        // guess N of the game is not the one in the tree
)

// Solver breaks the codes of one kind of game. It holds nothing of any one
// game, so build it once with [New] and share it between all goroutines.
type Solver struct {
	config   mastermind.Config // with its defaults filled in, and no Dictionary
	codes    *codebook
	space    *space.Space
	index    *partition.Index
	openings *openingBook
	report   func(Progress)
}

// New returns a solver for the games that [mastermind.NewRandom] starts from
// the same list and config.
//
// The secrets are all those that it could draw. The guesses are those of
// Config.Dictionary, which must then have all the secrets, or else just the secrets.
//
// A game that would need more than 2 GiB is refused with the reason [TooLarge].
func New(secrets *wordlist.List, cfg mastermind.Config) (*Solver, error) {
	r, err := rules.ForDrawing(rules.Config(cfg))
	if err != nil {
		return nil, err
	}
	codes, err := newCodebook(r, secrets)
	if err != nil {
		return nil, err
	}
	sp, index := codes.space, partition.NewIndex(codes.space)
	if err := checkSize(sp.Scoring, sp.Pegs, sp.Alphabet, index.Terms(), float64(sp.Len()), float64(len(sp.Secrets))); err != nil {
		return nil, err
	}
	cfg = mastermind.Config(r.Config)
	cfg.Dictionary = nil
	return &Solver{config: cfg, codes: codes, space: sp, index: index, openings: newOpeningBook(sp)}, nil
}

// Candidates returns the secrets that fit every turn of the view, lowest
// first. If there are none, the error is a [*ContradictionError].
func (s *Solver) Candidates(ctx context.Context, view mastermind.View) ([]string, error) {
	g, err := s.read(ctx, view)
	if err != nil {
		return nil, err
	}
	return s.codes.texts(ctx, g.now().Candidates)
}

// Next returns the guess that the strategy makes in the game of the view. The
// last guess that a limit allows is always a candidate. Where no strategy is
// sure to win within the limit, Optimal plays as Entropy does. To suggest a
// guess to a player, [Solver.Advise] is the better call.
//
// If the context ends first, the error is the context's; but Optimal returns
// the guess of its best tree so far, if it has one. A game that is over gives
// [guessgames.ErrGameOver], and replies that fit no secret a [*ContradictionError].
func (s *Solver) Next(ctx context.Context, view mastermind.View, strategy Strategy) (string, error) {
	p, rule, err := s.prepare(ctx, view, strategy)
	if err != nil {
		return "", err
	}
	if strategy == Optimal {
		best, err := s.optimize(ctx, p, nil)
		if err == nil {
			return s.codes.text(best.tree.Guess), nil
		}
		if !errors.Is(err, guessgames.ErrInvalidConfig) { // That would say that no tree keeps to the limit.
			return "", err
		}
	}
	guess := greedy.New(s.index, rule, p).Choose(ctx, p)
	if err := ctx.Err(); err != nil {
		return "", err
	}
	return s.codes.text(guess), nil
}

// prepare returns the position of a game that is still on, and the strategy's rule.
func (s *Solver) prepare(ctx context.Context, view mastermind.View, strategy Strategy) (space.Position, greedy.Rule, error) {
	rule, err := strategy.rule()
	if err != nil {
		return space.Position{}, 0, err
	}
	g, err := s.readOpen(ctx, view)
	return g.now(), rule, err
}

// optimize returns the best plan that wins every game, of those that it finds
// before the context ends. The first guess is given, unless it is nil.
func (s *Solver) optimize(ctx context.Context, p space.Position, first []space.Symbol) (plan, error) {
	planner := exact.NewPlanner(s.index, p, exact.Goal{First: first, MustWin: true}, s.newMeter())
	planner.Optimize(ctx)
	switch {
	case planner.Best.Cost < tree.Penalty:
		return plan{tree: planner.Best, proven: planner.Proven}, nil
	case planner.Proven:
		return plan{}, tooFewGuesses(Optimal, p.Left)
	}
	return plan{}, ctx.Err()
}

func tooFewGuesses(strategy Strategy, left int) error {
	who := "the " + string(strategy) + " strategy does not find"
	if strategy == Optimal {
		who = "no strategy finds"
	}
	return engine.Refuse(guessgames.ErrInvalidConfig, TooFewGuesses, left, "%s every secret by guess %d", who, left)
}
