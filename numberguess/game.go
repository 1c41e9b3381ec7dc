// Package numberguess is the game of finding a number from the answers "too
// low" and "too high".
//
// [NewRandom] draws a secret, and [Game.Guess] judges a number. The [View] has
// the guesses left and the interval that is still possible:
//
//	game, err := numberguess.NewRandom(numberguess.Config{Min: 1, Max: 100, MaxGuesses: 7}, src)
//	result, err := game.Guess(50) // result.Outcome is TooLow, TooHigh or Correct
//
// Any range of int works. To let the computer find a player's number, use a
// [Guesser].
//
// The game keeps the contract that package guessgames describes.
package numberguess

import (
	"maps"
	"math"
	"math/rand/v2"
	"slices"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/engine"
)

// Outcome says how a guess compares with the secret.
type Outcome string

// The outcomes of a guess.
const (
	TooLow     Outcome = "too-low"
	TooHigh    Outcome = "too-high"
	Correct    Outcome = "correct"
	OutOfRange Outcome = "out-of-range" // free, unless Config.ChargeOutOfRange is set
)

// Result is the reply to a guess.
type Result struct {
	Guess   int     `json:"guess"`
	Outcome Outcome `json:"outcome"`
	// Repeat says that the guess was made before, and cost nothing. It is set only
	// with Config.FreeRepeats, and such a Result is not among the Turns.
	Repeat bool `json:"repeat,omitempty"`
}

// Game is one game. Make it with [New], [NewRandom] or [Restore], and use it
// from one goroutine at a time. The zero Game refuses every move.
type Game struct{ state engine.Hidden[state] }

type state struct {
	engine.Progress
	config  Config
	secret  int
	guesses []int        // those that cost a guess
	tried   map[int]bool // the same, as a set; only with FreeRepeats

	// The guesses that cost nothing are only counted.
	outOfRange, repeats int
}

// New starts a game with the given secret.
func New(secret int, cfg Config) (*Game, error) {
	cfg, err := cfg.resolve()
	if err != nil {
		return nil, err
	}
	if !cfg.inRange(secret) {
		return nil, engine.BadValue("the secret is not from Min to Max")
	}
	s := state{Progress: engine.Progress{Started: true}, config: cfg, secret: secret}
	if cfg.FreeRepeats {
		s.tried = map[int]bool{}
	}
	return &Game{state: engine.Hide(s)}, nil
}

// NewRandom starts a game with a secret drawn from src, every number of the
// range being equally likely.
func NewRandom(cfg Config, src rand.Source) (*Game, error) {
	cfg, err := cfg.resolve()
	if err != nil {
		return nil, err
	}
	seeded, err := engine.Seed(src)
	if err != nil {
		return nil, err
	}
	var offset uint64
	if last := uint64(span(cfg.Min, cfg.Max)); last == math.MaxUint64 {
		offset = seeded.Uint64()
	} else {
		offset = rand.New(seeded).Uint64N(last + 1)
	}
	return New(cfg.Min+int(offset), cfg)
}

// Guess judges a number. One that is out of range is a Result, not an error.
func (g *Game) Guess(number int) (Result, error) {
	s := g.state.Get()
	if err := s.Ready(); err != nil {
		return Result{}, err
	}
	s.Moves++
	result := s.judge(number)
	if result.Outcome == OutOfRange && !s.config.ChargeOutOfRange {
		s.outOfRange++
		return result, nil
	}
	if s.tried[number] {
		s.repeats++
		result.Repeat = true
		return result, nil
	}
	if s.config.FreeRepeats {
		s.tried[number] = true
	}
	s.guesses = append(s.guesses, number)
	if result.Outcome == Correct {
		s.Ending = guessgames.Solved
	} else if len(s.guesses) == s.config.MaxGuesses {
		s.Ending = guessgames.OutOfTries
	}
	return result, nil
}

func (s *state) judge(number int) Result {
	switch {
	case !s.config.inRange(number):
		return Result{Guess: number, Outcome: OutOfRange}
	case number < s.secret:
		return Result{Guess: number, Outcome: TooLow}
	case number > s.secret:
		return Result{Guess: number, Outcome: TooHigh}
	}
	return Result{Guess: number, Outcome: Correct}
}

// GiveUp ends the game as lost.
func (g *Game) GiveUp() error { return g.state.Get().Stop(guessgames.GaveUp) }

// Status says whether the game is on, won or lost.
func (g *Game) Status() guessgames.Status { return g.state.Get().Ending.Status() }

// Record returns the game as [guessgames.Stats.Add] takes it, and whether it is
// over. Each turn is an attempt.
func (g *Game) Record() (record guessgames.Record, over bool) {
	s := g.state.Get()
	return s.Record(len(s.guesses), 0)
}

// Clone returns an independent copy of the game.
func (g *Game) Clone() *Game {
	s := *g.state.Get()
	s.guesses = slices.Clone(s.guesses)
	s.tried = maps.Clone(s.tried)
	return &Game{state: engine.Hide(s)}
}

// MarshalJSON always fails: marshal a [View] or a [Snapshot] instead.
func (Game) MarshalJSON() ([]byte, error) { return nil, engine.ErrNotJSON }

// UnmarshalJSON always fails: unmarshal a [Snapshot], and call [Restore].
func (*Game) UnmarshalJSON([]byte) error { return engine.ErrNotJSON }
