// Package mastermind is code breaking: the player guesses a whole word or row
// of pegs, and learns how much of it is right.
//
//	game, err := mastermind.New("lamp", mastermind.Config{})
//	result, err := game.Guess("palm")
//	fmt.Println(result.Feedback) // *---
//
// One [Config] covers the family. The zero Config is the classic word game, and
// [Pegs], [Super], [BullsAndCows] and [Wordle] are presets to play as they are
// or to change. Other well-known variants are a field of the Config, such as
// Evil and Consistent, or one of the examples. [Score] and [Mark] judge one guess
// without a game, and [MarkIn] does so in a language. Package solver breaks codes.
//
// Case never matters, and accents matter only where Config.Language makes a
// letter of them.
//
// The game keeps the contract that package guessgames describes.
package mastermind

import (
	"bytes"
	"slices"
	"strings"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/engine"
	"guessgames.example/guessgames/internal/letter"
	"guessgames.example/guessgames/internal/pool"
	"guessgames.example/guessgames/mastermind/internal/rules"
)

// The reasons, besides those of package guessgames, for which a guess or a
// secret is refused. In their comments, N and Letter are fields of the
// [guessgames.Error]. Letter is empty when a secret is refused.
const (
	WrongLength     guessgames.Reason = rules.WrongLength    // "wrong-length": a code has N positions
	BadSymbol       guessgames.Reason = rules.BadSymbol      // "bad-symbol": Letter, at position N from 1, is not a letter, or not one of the Symbols
	RepeatedSymbol  guessgames.Reason = rules.RepeatedSymbol // "repeated-symbol": Letter, at position N, is a repeat under Distinct
	NotInDictionary guessgames.Reason = "not-in-dictionary"  // the Dictionary lacks it
	Inconsistent    guessgames.Reason = "inconsistent"       // under Consistent, the reply to guess N, from 1, rules it out
	MustKeep        guessgames.Reason = "must-keep"          // position N must be Letter: by a mark in hard mode, or a hint under Consistent
	MustUse         guessgames.Reason = "must-use"           // in hard mode, Letter must be used N times
)

// Result is a guess, and the reply to it.
type Result struct {
	Guess    string   `json:"guess"` // as it was typed, but see [Game.Guess]
	Feedback Feedback `json:"feedback"`
	Marks    Marks    `json:"marks,omitzero"` // only with Config.Marks
	// Repeat says that the guess was made before, and cost nothing. It is set only
	// with Config.FreeRepeats, and such a Result is not among the Turns.
	Repeat bool `json:"repeat,omitempty"`
}

// Places splits a guess or a secret into its positions, to draw on a board.
func Places(code string) []string {
	var places []string
	for p := range letter.NoLanguage.Places(code) {
		places = append(places, p.Text)
	}
	return places
}

// Game is one game. Make it with [New], [NewRandom], [NewPuzzle] or [Restore], and
// use it from one goroutine at a time. The zero Game refuses every move.
type Game struct{ state engine.Hidden[state] }

type state struct {
	engine.Progress
	rules    rules.Rules
	secret   string
	keys     []string // the secret's positions, in the form that is compared; replaced, never changed
	alphabet pool.Alphabet
	turns    []Result
	hints    []Hint
	tried    letter.Set // the keys of each turn, joined; only with FreeRepeats
	repeats  int        // repeated guesses that cost nothing
	lostInV1 bool       // see Snapshot.LostInV1
	guessed  [][]string // the keys of each turn, never changed; only with Hard, Consistent or Evil
	evil     *evil      // nil unless the secret can move
}

// Guess judges a whole word or code. One that the rules do not allow is
// refused with [guessgames.ErrInvalidGuess], and is no attempt.
//
// The secret with a ligature written out, such as "STRASSE" for "Straße", is
// right although its length differs, unless the game is Evil. The Result then has
// the secret as its Guess.
func (g *Game) Guess(input string) (Result, error) {
	s := g.state.Get()
	if err := s.Ready(); err != nil {
		return Result{}, err
	}
	code, err := s.rules.Parse(rules.Guess, input)
	if err != nil && s.spellsSecret(input) {
		input = s.secret
		code, err = s.rules.Parse(rules.Guess, input)
	}
	if err != nil {
		return Result{}, err
	}
	guess := code.Keys()
	var joined string
	if s.rules.FreeRepeats {
		joined = strings.Join(guess, "\x00")
		if s.tried.Has(joined) {
			s.Moves++
			s.repeats++
			result := s.reply(input, s.keys, guess)
			result.Repeat = true
			return result, nil
		}
	}
	if dictionary := s.rules.Dictionary; dictionary != nil && !dictionary.Contains(input, s.rules.Language) && !s.mayBeSecret(guess) {
		return Result{}, engine.Refuse(guessgames.ErrInvalidGuess, NotInDictionary, 0, "the guess is not in the dictionary")
	}
	if err := s.checkClues(guess); err != nil {
		return Result{}, err
	}

	s.dodgeGuess(guess)
	result := s.reply(input, s.keys, guess)
	if s.rules.FreeRepeats {
		s.tried.Add(joined)
	}
	if s.rules.Hard || s.rules.Consistent || s.rules.Evil {
		s.guessed = append(s.guessed, slices.Clone(guess))
	}
	s.turns = append(s.turns, result)
	s.Moves++
	if result.Feedback.Exact == len(guess) {
		s.Ending = guessgames.Solved
	} else if len(s.turns) == s.rules.MaxGuesses {
		s.Ending = guessgames.OutOfTries
	}
	return result, nil
}

// reply judges the keys of a guess against those of a secret, and changes nothing.
func (s *state) reply(input string, secret, guess []string) Result {
	marks := markKeys(secret, guess)
	result := Result{Guess: input, Feedback: marks.Feedback()}
	if s.rules.Marks {
		result.Marks = marks
	}
	return result
}

// spellsSecret reports whether input is the secret word, compared as a whole.
func (s *state) spellsSecret(input string) bool {
	if s.rules.Symbols != "" || s.rules.Evil || len(input) > engine.MaxText {
		return false
	}
	return bytes.Equal(s.rules.Letters.AppendKeys(nil, input), s.rules.Letters.AppendKeys(nil, s.secret))
}

// config returns the config as a View and a Snapshot hold it.
func (s *state) config() Config {
	cfg := Config(s.rules.Config)
	cfg.Dictionary = nil
	return cfg
}

// GiveUp ends the game as lost.
func (g *Game) GiveUp() error { return g.state.Get().Stop(guessgames.GaveUp) }

// Status says whether the game is on, won or lost.
func (g *Game) Status() guessgames.Status { return g.state.Get().Ending.Status() }

// Clone returns an independent copy of the game.
func (g *Game) Clone() *Game {
	s := *g.state.Get()
	s.turns = slices.Clone(s.turns)
	s.hints = slices.Clone(s.hints)
	s.guessed = slices.Clone(s.guessed)
	s.tried = s.tried.Clone()
	return &Game{state: engine.Hide(s)}
}

// MarshalJSON always fails: marshal a [View] or a [Snapshot] instead.
func (Game) MarshalJSON() ([]byte, error) { return nil, engine.ErrNotJSON }

// UnmarshalJSON always fails: unmarshal a [Snapshot], and call [Restore].
func (*Game) UnmarshalJSON([]byte) error { return engine.ErrNotJSON }
