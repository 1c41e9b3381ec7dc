package solver

import (
	"context"
	"slices"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/engine"
	"guessgames.example/guessgames/mastermind"
	"guessgames.example/guessgames/mastermind/solver/internal/exact"
	"guessgames.example/guessgames/mastermind/solver/internal/greedy"
	"guessgames.example/guessgames/mastermind/solver/internal/space"
)

// Rating says how good a guess is.
type Rating struct {
	Guess string `json:"guess"`
	// Score depends on the strategy: the size of the largest part for Minimax,
	// the number of parts for Parts, the candidates left on average for
	// Expected, bits for Entropy, and the guesses in all for Optimal.
	Score     float64 `json:"score"`
	Candidate bool    `json:"candidate"` // the guess could be the secret
}

// Part is the candidates that would give one reply to a guess.
type Part struct {
	Turn       mastermind.Result `json:"turn"`       // the guess and that reply
	Candidates []string          `json:"candidates"` // lowest first
}

// Rate rates one guess in the game of the view, and returns the parts that it
// leaves, largest first. If the guess is a candidate, the last part is the win.
// The guess need not be one of the solver's, nor obey hard mode.
//
// Its errors are those of [Solver.Rank].
func (s *Solver) Rate(ctx context.Context, view mastermind.View, strategy Strategy, guess string) (Rating, []Part, error) {
	p, rule, err := s.prepare(ctx, view, strategy)
	if err != nil {
		return Rating{}, nil, err
	}
	symbols, err := s.codes.parse("guess", guess)
	if err != nil {
		return Rating{}, nil, err
	}
	rating := Rating{Guess: guess}
	if strategy == Optimal {
		best, err := s.optimize(ctx, p, symbols)
		if err != nil {
			return Rating{}, nil, err
		}
		if !best.proven {
			return Rating{}, nil, ctx.Err()
		}
		rating.Score = float64(best.tree.Cost)
	}
	split, wins := s.space.Split(p.Candidates, symbols)
	rating.Candidate = wins
	if strategy != Optimal {
		chooser := greedy.New(s.index, rule, p)
		rating.Score = chooser.Value(chooser.Score(split))
	}

	slices.SortStableFunc(split, func(a, b space.Part) int { return len(b.Candidates) - len(a.Candidates) })
	if wins {
		split = append(split, space.Part{Reply: s.space.Win(), Candidates: []space.Code{s.space.Find(symbols)}})
	}
	parts := make([]Part, len(split))
	for i, part := range split {
		parts[i].Turn = s.codes.result(guess, part.Reply)
		if parts[i].Candidates, err = s.codes.texts(ctx, part.Candidates); err != nil {
			return Rating{}, nil, err
		}
	}
	return rating, parts, nil
}

// Rank returns the best n guesses in the game of the view, best first, or all
// of them if n is [guessgames.Unlimited]. Peg codes that are just like a lower
// one, as 3344 is like 1122 at the start, may be left out.
//
// Its errors are those of [Solver.Next], but it always needs to finish. Under
// Optimal, only a guess that is sure to win within the limit has a score, and
// without one the error has the reason [TooFewGuesses].
func (s *Solver) Rank(ctx context.Context, view mastermind.View, strategy Strategy, n int) ([]Rating, error) {
	p, rule, err := s.prepare(ctx, view, strategy)
	switch {
	case err != nil:
		return nil, err
	case n == guessgames.Unlimited:
		n = s.space.Len()
	case n < 1:
		return nil, engine.BadValue("n is %d, but must be positive or Unlimited", n)
	}
	var choices []greedy.Choice
	value := func(total int64) float64 { return float64(total) }
	if strategy == Optimal {
		choices = exact.NewPlanner(s.index, p, exact.Goal{MustWin: true}, s.newMeter()).Rank(ctx, n)
	} else {
		chooser := greedy.New(s.index, rule, p)
		choices = chooser.Rank(ctx, p, n, s.newMeter())
		value = chooser.Value
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if len(choices) == 0 {
		return nil, tooFewGuesses(strategy, p.Left)
	}
	ratings := make([]Rating, len(choices))
	for i, c := range choices {
		ratings[i] = Rating{Guess: s.codes.text(c.Guess), Score: value(c.Score), Candidate: c.Candidate}
	}
	return ratings, nil
}
