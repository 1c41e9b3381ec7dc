// Package hangman is the game of finding a word letter by letter before the
// misses run out.
//
//	game, err := hangman.NewRandom(english.Secrets(), hangman.Config{}, src)
//	result, err := game.Guess("e") // result.Outcome is Found or NotFound
//	view := game.View()
//	fmt.Println(hangman.Gallows.Draw(view), view.Word, view.MissesLeft)
//
// [Config] has the house rules: whole-word guesses, hints, a timeout, repeats
// that cost, word choice and evil mode. A [Series] runs one game after another
// with no word repeated, statistics, and a level that can follow the player.
// Package solver plays the guessing side.
//
// Spaces, digits and punctuation are shown from the start. Case never matters,
// and accents matter only where Config.Language makes a letter of them. A guess
// finds each place that is built on its letter, so क finds कि.
//
// The game keeps the contract that package guessgames describes.
package hangman

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/engine"
	"guessgames.example/guessgames/internal/letter"
	"guessgames.example/guessgames/internal/masked"
	"guessgames.example/guessgames/internal/pool"
	"guessgames.example/guessgames/wordlist"
)

// Game is one game. Make it with [New], [NewRandom], [NewPuzzle] or [Restore], and
// use it from one goroutine at a time. The zero Game refuses every move.
type Game struct{ state engine.Hidden[state] }

type state struct {
	engine.Progress
	config     Config
	word       masked.Word
	alphabet   pool.Alphabet
	log        masked.Log // every move but the free repeats
	wrongWords letter.Set // by spelling
	misses     int
	hints      int
	lostInV1   bool // see Snapshot.LostInV1
	repeats    int  // repeated guesses that cost nothing

	// Clones share what these point to, so a move replaces them and never edits them.
	times *Times // nil without a clock
	evil  *evil  // nil unless the secret can still change
}

// The kinds of move in the log.
const (
	matched masked.Kind = iota
	unmatched
	chargedRepeat
	wrongWord
	rightWord
	clueHint
	letterHint
)

// New starts a game with the given word or phrase, which must have a letter.
func New(secret string, cfg Config) (*Game, error) {
	if cfg.Evil || cfg.filter() != (wordlist.Filter{}) {
		return nil, engine.BadValue("Theme, Level, Length and Evil need a list: use NewRandom")
	}
	return start(secret, &cfg)
}

// NewRandom starts a game with an entry that src draws from the list.
func NewRandom(words *wordlist.List, cfg Config, src rand.Source) (*Game, error) {
	return startFrom(words, cfg, pool.Random(src), pool.Any)
}

// NewPuzzle starts a numbered puzzle, which is the same for everyone with the same
// list, config, seed and number. The numbers start at 1, and [guessgames.Day]
// numbers the days. Each word that suits the config comes once, and then they are
// shuffled afresh. The seed gives away every puzzle, and a few answers give away
// a seed that a person chose, so draw it from crypto/rand and store it.
// An Evil game would differ from player to player, and is refused.
func NewPuzzle(words *wordlist.List, cfg Config, seed uint64, number int) (*Game, error) {
	return startFrom(words, cfg, pool.Draw{Game: format.Game, Seed: seed, Number: number}, pool.Any)
}

// NewPuzzleInOrder is [NewPuzzle] in the list's own order: puzzle 1 has the first
// word that suits the config. Appending to the list changes no puzzle, and a
// number past its end is refused with the reason [guessgames.NoWords].
func NewPuzzleInOrder(words *wordlist.List, cfg Config, number int) (*Game, error) {
	if cfg.Level != 0 {
		return nil, engine.BadValue("a puzzle in order has no Level, since appending to a list can change its levels")
	}
	return startFrom(words, cfg, pool.Draw{Number: number, InOrder: true}, pool.Any)
}

// startFrom starts a game with one of the list's allowed words, and its alphabet.
func startFrom(words *wordlist.List, cfg Config, draw pool.Draw, allowed func(string) bool) (*Game, error) {
	if err := cmp.Or(cfg.validateForList(), draw.Check(cfg.Evil)); err != nil {
		return nil, err
	}
	entry, err := draw.Entry(words, cfg.filter(), cfg.Language, allowed)
	if err != nil {
		return nil, err
	}
	if !cfg.Evil {
		cfg.Clue = entry.Clue
	}
	g, err := start(entry.Word, &cfg)
	if err != nil {
		return nil, err
	}
	s := g.state.Get()
	s.Puzzle = draw.Number
	s.alphabet = pool.AlphabetFrom(words.Alphabet)
	if cfg.Evil {
		s.findCandidates(words, allowed)
	}
	return g, nil
}

// start begins a game, and its clock.
func start(secret string, cfg *Config) (*Game, error) {
	g, err := setUp(secret, cfg)
	if err != nil {
		return nil, err
	}
	if cfg.Clock != nil {
		now := readClock(cfg.Clock)
		g.state.Get().times = &Times{Started: now, Active: now}
	} else if cfg.Timeout > 0 {
		return nil, needsClock()
	}
	return g, nil
}

// setUp begins a game without reading its clock.
func setUp(secret string, cfg *Config) (*Game, error) {
	if err := cfg.resolve(); err != nil {
		return nil, err
	}
	s := state{Progress: engine.Progress{Started: true}, config: *cfg}
	if err := s.word.Start(secret, cfg.Language); err != nil {
		return nil, err
	}
	return &Game{state: engine.Hide(s)}, nil
}

// GiveUp ends the game as lost. After the deadline the game is lost on time
// instead, and the error is that of any move that is [TooLate].
func (g *Game) GiveUp() error {
	s := g.state.Get()
	now, late, err := s.checkDeadline()
	if late {
		return err
	}
	if err := s.Stop(guessgames.GaveUp); err != nil {
		return err
	}
	s.markActive(now)
	return nil
}

// Status says whether the game is on, won or lost.
func (g *Game) Status() guessgames.Status { return g.current().Ending.Status() }

// Clone returns an independent copy of the game, on the same clock.
func (g *Game) Clone() *Game {
	s := *g.current()
	s.word = s.word.Clone()
	s.log = slices.Clone(s.log)
	s.wrongWords = s.wrongWords.Clone()
	return &Game{state: engine.Hide(s)}
}

// MarshalJSON always fails: marshal a [View] or a [Snapshot] instead.
func (Game) MarshalJSON() ([]byte, error) { return nil, engine.ErrNotJSON }

// UnmarshalJSON always fails: unmarshal a [Snapshot], and call [Restore].
func (*Game) UnmarshalJSON([]byte) error { return engine.ErrNotJSON }
