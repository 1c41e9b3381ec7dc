package greedy

import (
	"context"
	"slices"

	"guessgames.example/guessgames/mastermind/solver/internal/partition"
	"guessgames.example/guessgames/mastermind/solver/internal/space"
	"guessgames.example/guessgames/mastermind/solver/internal/work"
)

// Rank returns the rule's best guesses, up to top of them, in order. Once the
// context has ended, the result means nothing.
func (c *Chooser) Rank(ctx context.Context, p space.Position, top int, meter *work.Meter) []Choice {
	guesses := c.space.Guesses(p)
	choices, rows := make([]Choice, len(guesses)), &c.caller.rows
	partition.Load(ctx, c.pool, &c.caller, rows, c.index, p.Candidates)
	meter.Start(len(guesses), 0)
	c.pool.EachRange(ctx, &c.caller, len(guesses), chunk/len(p.Candidates), func(w *worker, lo, hi int) {
		for i, guess := range guesses[lo:hi] {
			_, candidate := slices.BinarySearch(p.Candidates, guess)
			choices[lo+i] = Choice{Score: w.histogram.Score(rows, guess, &c.measure), Guess: guess, Candidate: candidate}
		}
		meter.Add(hi - lo)
	})
	if ctx.Err() != nil {
		return nil
	}
	return work.Lowest(choices, top, Choice.Compare)
}

// Score returns the score of a guess that leaves the parts.
func (c *Chooser) Score(parts []space.Part) int64 {
	var score int64
	for _, part := range parts {
		score = c.measure.Join(score, c.measure.Cost[len(part.Candidates)])
	}
	return score
}
