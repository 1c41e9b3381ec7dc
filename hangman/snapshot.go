package hangman

import (
	"slices"
	"time"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/engine"
	"guessgames.example/guessgames/internal/letter"
	"guessgames.example/guessgames/wordlist"
)

var format = engine.Format{Game: "hangman", Version: 2}

// hintMove stands for a hint among the guesses of a snapshot.
const hintMove = "?"

// Snapshot is all that a host must store to go on with a game. It holds the
// secret, so keep it from the player.
type Snapshot struct {
	Game     string            `json:"game"` // "hangman"
	Version  int               `json:"version"`
	Config   Config            `json:"config"`
	Puzzle   int               `json:"puzzle,omitempty"`   // its number, if it is from [NewPuzzle]
	Secret   string            `json:"secret"`             // in evil mode, one of the words that fit
	Barred   []string          `json:"barred,omitempty"`   // words that evil mode must not move to
	Alphabet string            `json:"alphabet,omitempty"` // the letters offered, if the list needs more than the language has
	Guesses  []string          `json:"guesses,omitempty"`  // letters and words, and "?" for a hint
	Repeats  int               `json:"repeats,omitempty"`  // the free ones, which Guesses leaves out
	Times    *Times            `json:"times,omitempty"`    // with a Clock
	Ending   guessgames.Ending `json:"ending,omitempty"`

	// LostInV1 marks a game that ran out of misses under the letter rule of
	// version 1, and whose Guesses cost fewer now.
	LostInV1 bool `json:"lostInV1,omitempty"`
}

// Snapshot returns the game in a form that survives JSON.
func (g *Game) Snapshot() Snapshot {
	s := g.current()
	snapshot := Snapshot{
		Game:     format.Game,
		Version:  format.Version,
		Puzzle:   s.Puzzle,
		Config:   s.config,
		Secret:   s.word.Secret(),
		Alphabet: s.alphabet.Save(s.config.Language, s.word.Rule),
		Guesses:  s.savedMoves(),
		Repeats:  s.repeats,
		Ending:   s.Ending,
		LostInV1: s.lostInV1,
	}
	snapshot.Config.Clock = nil
	if s.times != nil {
		snapshot.Times = new(*s.times)
	}
	if s.evil != nil && s.Ending == "" {
		snapshot.Barred = slices.Clone(s.evil.barred)
	}
	return snapshot
}

// savedMoves returns the log as a snapshot holds it.
func (s *state) savedMoves() (moves []string) {
	moves = slices.Grow(moves, s.log.Len())
	for kind, text := range s.log.All() {
		if kind == clueHint || kind == letterHint {
			text = hintMove
		}
		moves = append(moves, text)
	}
	return moves
}

// Restore returns the game that s was taken from. It refuses a snapshot that
// is damaged, too new or of another game with [guessgames.ErrInvalidSnapshot].
//
// Only an evil game needs its list again, and the list may have been edited.
// Only a game that had a Clock needs one. Otherwise either may be nil.
func Restore(s Snapshot, words *wordlist.List, clock func() time.Time) (*Game, error) {
	if err := format.Check(s.Game, s.Version); err != nil {
		return nil, err
	}
	if s.Version == 1 && s.Config.MaxMisses == 0 { // hangman always wrote its limit
		return nil, format.OtherGame()
	}
	s.Config.Clock = clock
	g, err := setUp(s.Secret, &s.Config)
	if err != nil {
		return nil, engine.Damaged("%v", err)
	}
	if s.Version == 1 {
		if err := s.migrate(g.Clone()); err != nil {
			return nil, err
		}
	}
	restored := g.state.Get()
	restored.Puzzle = s.Puzzle
	if err := restored.alphabet.Restore(s.Alphabet, restored.word.Rule); err != nil {
		return nil, err
	}
	if err := g.replay(&s); err != nil {
		return nil, err
	}
	if err := restored.restoreTimes(s.Times); err != nil {
		return nil, err
	}
	if s.Config.Evil && s.Ending == "" {
		if words == nil {
			return nil, engine.BadValue("an Evil game needs its list")
		}
		barred := letter.SetOf(s.Barred)
		restored.findCandidates(words, func(word string) bool { return !barred.Has(word) })
		restored.evil.barred = slices.Clone(s.Barred)
	}
	return g, nil
}

// replay makes the saved moves, with a fixed secret and no clock.
func (g *Game) replay(saved *Snapshot) error {
	s := g.state.Get()
	for i, move := range saved.Guesses {
		var err error
		if move == hintMove {
			_, err = g.Hint()
		} else {
			_, err = s.guess(move, time.Time{})
		}
		if err != nil || s.repeats > 0 {
			return engine.BadMove(i)
		}
	}
	if saved.LostInV1 && s.Ending == "" {
		s.lostInV1 = true
		s.charge(guessgames.Unlimited)
	}
	s.repeats = saved.Repeats
	if saved.Ending != guessgames.TimedOut || s.config.Timeout == 0 {
		return s.Resume(saved.Repeats, saved.Ending)
	}
	// No move leads to a timeout, so the game must still be on after the last one.
	if err := s.Resume(saved.Repeats, ""); err != nil {
		return err
	}
	return s.Stop(guessgames.TimedOut)
}

func (s *state) restoreTimes(saved *Times) error {
	switch {
	case saved == nil && s.config.Timeout > 0, saved != nil && saved.Active.Before(saved.Started):
		return engine.Damaged("its times are missing or out of order")
	case saved != nil && s.config.Clock == nil && s.Ending == "":
		return engine.BadValue("the game needs its Clock")
	case saved != nil:
		s.times = &Times{Started: saved.Started.UTC(), Active: saved.Active.UTC()}
	}
	return nil
}
