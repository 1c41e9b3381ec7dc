package numberguess

import (
	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/engine"
)

// Contradiction refuses an answer that, with the earlier ones, leaves a
// [Guesser] no number.
const Contradiction guessgames.Reason = "contradiction"

// Guesser finds a player's number by halving the range. Among n numbers it
// needs at most ⌈log₂(n+1)⌉ guesses.
//
// A Guesser is plain data that holds no secret: copy it, or store it as JSON.
// To suggest a move in a [Game], make one from Low and High of the [View].
type Guesser struct {
	// Low and High bound the numbers that are still possible, inclusively.
	Low  int `json:"low"`
	High int `json:"high"`
}

// NewGuesser returns a guesser for the range of cfg.
func NewGuesser(cfg Config) (Guesser, error) {
	cfg, err := cfg.resolve()
	if err != nil {
		return Guesser{}, err
	}
	return Guesser{Low: cfg.Min, High: cfg.Max}, nil
}

// Next returns the guess to make: the same one until it is answered.
func (g Guesser) Next() int { return g.Low + int(span(g.Low, g.High)/2) }

// Answer takes the player's verdict on [Guesser.Next]: TooLow, TooHigh or
// Correct. One that cannot be true is refused, with the reason [Contradiction],
// and changes nothing.
func (g *Guesser) Answer(verdict Outcome) error {
	guess := g.Next()
	switch {
	case verdict != TooLow && verdict != TooHigh && verdict != Correct:
		return engine.Refuse(guessgames.ErrInvalidGuess, guessgames.BadValue, 0, "the answer must be TooLow, TooHigh or Correct")
	case verdict == TooLow && guess == g.High, verdict == TooHigh && guess == g.Low, g.Low > g.High:
		return engine.Refuse(guessgames.ErrInvalidGuess, Contradiction, 0, "the answers contradict each other: the number had to be from %d to %d", g.Low, g.High)
	}
	*g = g.after(Result{Guess: guess, Outcome: verdict})
	return nil
}

// after returns the guesser for the numbers that also fit a true reply.
func (g Guesser) after(r Result) Guesser {
	switch r.Outcome {
	case TooLow:
		g.Low = max(g.Low, r.Guess+1)
	case TooHigh:
		g.High = min(g.High, r.Guess-1)
	case Correct:
		g = Guesser{Low: r.Guess, High: r.Guess}
	}
	return g
}
