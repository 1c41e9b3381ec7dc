// Package guess is the game of finding a word letter by letter, with no limit
// on wrong guesses: only giving up loses. For the same game with lives, see
// package hangman.
//
//	game, err := guess.New("café", guess.Config{})
//	result, err := game.Guess("E") // result.Outcome is Found
//	fmt.Println(game.View().Word)  // _ _ _ é
//
// Spaces, digits and punctuation are shown from the start. Case never matters,
// and accents matter only where Config.Language makes a letter of them. A guess
// finds each place that is built on its letter, so क finds कि.
//
// The game keeps the contract that package guessgames describes.
package guess

import (
	"math/rand/v2"
	"slices"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/engine"
	"guessgames.example/guessgames/internal/masked"
	"guessgames.example/guessgames/internal/pool"
	"guessgames.example/guessgames/wordlist"
)

// Config sets the rules. The zero Config is the classic game.
type Config struct {
	// Language is a BCP 47 tag, such as "es". It gives the alphabet, and so
	// says which accented letters are letters of their own.
	Language string `json:"language,omitempty"`
}

// Outcome says what a guess found.
type Outcome string

// The outcomes of a guess.
const (
	Found           Outcome = "found"
	NotFound        Outcome = "not-found"
	AlreadyFound    Outcome = "already-found"
	AlreadyNotFound Outcome = "already-not-found"
)

// Result is the reply to a guess.
type Result struct {
	Letter  string  `json:"letter"` // as the alphabet has it: "e" for "É"
	Outcome Outcome `json:"outcome"`
}

// Game is one game. Make it with [New], [NewRandom], [NewPuzzle] or [Restore], and
// use it from one goroutine at a time. The zero Game refuses every move.
type Game struct{ state engine.Hidden[state] }

type state struct {
	engine.Progress
	config   Config
	word     masked.Word
	alphabet pool.Alphabet
	log      masked.Log // each letter, the first time it was tried
	repeats  int
}

// The kinds of move in the log.
const (
	matched masked.Kind = iota
	unmatched
)

// New starts a game with the given word or phrase, which must have a letter.
func New(word string, cfg Config) (*Game, error) {
	s := state{Progress: engine.Progress{Started: true}, config: cfg}
	if err := s.word.Start(word, cfg.Language); err != nil {
		return nil, err
	}
	return &Game{state: engine.Hide(s)}, nil
}

// NewRandom starts a game with a word that src draws from the list.
func NewRandom(words *wordlist.List, cfg Config, src rand.Source) (*Game, error) {
	return startFrom(words, cfg, pool.Random(src))
}

// NewPuzzle starts a numbered puzzle, which is the same for everyone with the same
// list, config, seed and number. The numbers start at 1, and [guessgames.Day]
// numbers the days. Each word that suits the config comes once, and then they are
// shuffled afresh. The seed gives away every puzzle, and a few answers give away
// a seed that a person chose, so draw it from crypto/rand and store it.
func NewPuzzle(words *wordlist.List, cfg Config, seed uint64, number int) (*Game, error) {
	return startFrom(words, cfg, pool.Draw{Game: format.Game, Seed: seed, Number: number})
}

// NewPuzzleInOrder is [NewPuzzle] in the list's own order: puzzle 1 has the first
// word that suits the config. Appending to the list changes no puzzle, and a
// number past its end is refused with the reason [guessgames.NoWords].
func NewPuzzleInOrder(words *wordlist.List, cfg Config, number int) (*Game, error) {
	return startFrom(words, cfg, pool.Draw{Number: number, InOrder: true})
}

// startFrom starts a game with a word of the list, and the list's alphabet.
func startFrom(words *wordlist.List, cfg Config, draw pool.Draw) (*Game, error) {
	if err := draw.Check(false); err != nil {
		return nil, err
	}
	entry, err := draw.Entry(words, wordlist.Filter{}, cfg.Language, pool.Any)
	if err != nil {
		return nil, err
	}
	g, err := New(entry.Word, cfg)
	if err != nil {
		return nil, err
	}
	s := g.state.Get()
	s.Puzzle = draw.Number
	s.alphabet = pool.AlphabetFrom(words.Alphabet)
	return g, nil
}

// Guess tries one letter. Any other input is refused with
// [guessgames.ErrInvalidGuess], and is not counted.
func (g *Game) Guess(input string) (Result, error) {
	s := g.state.Get()
	if err := s.Ready(); err != nil {
		return Result{}, err
	}
	key, err := s.word.Rule.One(input)
	if err != nil {
		return Result{}, err
	}
	s.Moves++
	found, repeat := s.word.Try(key)
	switch {
	case repeat && found:
		s.repeats++
		return Result{Letter: key, Outcome: AlreadyFound}, nil
	case repeat:
		s.repeats++
		return Result{Letter: key, Outcome: AlreadyNotFound}, nil
	case !found:
		s.log.Add(unmatched, key)
		return Result{Letter: key, Outcome: NotFound}, nil
	}
	s.log.Add(matched, key)
	if s.word.Solved() {
		s.Ending = guessgames.Solved
	}
	return Result{Letter: key, Outcome: Found}, nil
}

// GiveUp ends the game as lost.
func (g *Game) GiveUp() error { return g.state.Get().Stop(guessgames.GaveUp) }

// Status says whether the game is on, won or lost.
func (g *Game) Status() guessgames.Status { return g.state.Get().Ending.Status() }

// Clone returns an independent copy of the game.
func (g *Game) Clone() *Game {
	s := *g.state.Get()
	s.word = s.word.Clone()
	s.log = slices.Clone(s.log)
	return &Game{state: engine.Hide(s)}
}

// MarshalJSON always fails: marshal a [View] or a [Snapshot] instead.
func (Game) MarshalJSON() ([]byte, error) { return nil, engine.ErrNotJSON }

// UnmarshalJSON always fails: unmarshal a [Snapshot], and call [Restore].
func (*Game) UnmarshalJSON([]byte) error { return engine.ErrNotJSON }
