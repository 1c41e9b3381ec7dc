package mastermind

import (
	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/engine"
	"guessgames.example/guessgames/wordlist"
)

var format = engine.Format{Game: "mastermind", Version: 3}

// Snapshot is all that a host must store to go on with a game. It holds the
// secret, so keep it from the player.
type Snapshot struct {
	Game          string            `json:"game"` // "mastermind"
	Version       int               `json:"version"`
	Config        Config            `json:"config"`
	Puzzle        int               `json:"puzzle,omitempty"` // its number, if it is from [NewPuzzle]
	HasDictionary bool              `json:"hasDictionary,omitempty"`
	HasList       bool              `json:"hasList,omitempty"`  // [RestoreFrom] needs the list
	Secret        string            `json:"secret"`             // in an Evil game, one of those that fit
	Alphabet      string            `json:"alphabet,omitempty"` // the letters offered, if the list needs more than the language has
	Guesses       []string          `json:"guesses,omitempty"`
	Hints         []int             `json:"hints,omitempty"`   // for each hint, how many of the Guesses came before it
	Repeats       int               `json:"repeats,omitempty"` // the free ones, which Guesses leaves out
	Ending        guessgames.Ending `json:"ending,omitempty"`

	// LostInV1 marks a game that ran out of guesses under the letter rule of
	// version 1. Guesses leaves out those that would be right now.
	LostInV1 bool `json:"lostInV1,omitempty"`
}

// Snapshot returns the game in a form that survives JSON.
func (g *Game) Snapshot() Snapshot {
	s := g.state.Get()
	snapshot := Snapshot{
		Game:          format.Game,
		Version:       format.Version,
		Puzzle:        s.Puzzle,
		Config:        s.config(),
		HasDictionary: s.rules.Dictionary != nil,
		HasList:       s.evil != nil && s.Ending == "" && s.evil.list != nil && s.evil.list != s.rules.Dictionary,
		Secret:        s.secret,
		Alphabet:      s.alphabet.Save(s.rules.Language, s.rules.Letters),
		Repeats:       s.repeats,
		Ending:        s.Ending,
		LostInV1:      s.lostInV1,
	}
	for _, turn := range s.turns {
		snapshot.Guesses = append(snapshot.Guesses, turn.Guess)
	}
	for _, hint := range s.hints {
		snapshot.Hints = append(snapshot.Hints, hint.After)
	}
	return snapshot
}

// Restore returns the game that s was taken from. It refuses a snapshot that
// is damaged, too new or of another game with [guessgames.ErrInvalidSnapshot].
//
// A game that had a dictionary needs it again, and any other ignores it. It may
// have been edited: the guesses already made stand.
func Restore(s Snapshot, dictionary *wordlist.List) (*Game, error) {
	return RestoreFrom(s, nil, dictionary)
}

// RestoreFrom is [Restore] for a host whose games may be Evil. Until it is over,
// such a game needs the list that its secret was drawn from, unless that was its
// Dictionary. The list may have been edited. Any other game ignores it.
func RestoreFrom(s Snapshot, words, dictionary *wordlist.List) (*Game, error) {
	if err := format.Check(s.Game, s.Version); err != nil {
		return nil, err
	}
	s.Config.Dictionary = nil
	if s.Version == 1 {
		if s.Config.MaxGuesses == 0 { // mastermind always wrote its limit
			return nil, format.OtherGame()
		}
		if err := s.migrate(); err != nil {
			return nil, err
		}
	}
	g, err := newFixed(s.Secret, s.Config)
	if err != nil {
		return nil, engine.Damaged("%v", err)
	}
	restored := g.state.Get()
	restored.Puzzle = s.Puzzle
	if err := restored.alphabet.Restore(s.Alphabet, restored.rules.Letters); err != nil {
		return nil, err
	}
	if err := g.replay(s.Guesses, s.Hints); err != nil {
		return nil, err
	}
	if s.Repeats > 0 && (!s.Config.FreeRepeats || len(s.Guesses) == 0) {
		return nil, engine.Damaged("it counts free repeats, but none was possible")
	}
	restored.repeats = s.Repeats
	if s.LostInV1 && restored.Ending == "" {
		restored.lostInV1 = true
		restored.Ending = guessgames.OutOfTries
	}
	if err := restored.Resume(s.Repeats, s.Ending); err != nil {
		return nil, err
	}
	if s.HasDictionary {
		if dictionary == nil {
			return nil, engine.BadValue("the game needs its dictionary")
		}
		restored.rules.Dictionary = dictionary
	}
	if s.Config.Evil && s.Ending == "" {
		if err := restored.resumeEvil(words, s.HasList); err != nil {
			return nil, err
		}
	}
	return g, nil
}

// resumeEvil lets the secret of a restored game move again.
func (s *state) resumeEvil(words *wordlist.List, hasList bool) error {
	if !hasList {
		words = s.rules.Dictionary
	}
	if words == nil && (hasList || s.rules.Pegs == nil) {
		return engine.BadValue("an Evil game needs its list: give it to RestoreFrom")
	}
	return s.turnEvil(words)
}

// replay makes the saved guesses against a fixed secret, and takes each hint at its
// place among them.
func (g *Game) replay(guesses []string, hints []int) error {
	s := g.state.Get()
	for len(s.turns) < len(guesses) || len(hints) > 0 {
		move := s.Moves
		var err error
		switch {
		case len(hints) > 0 && hints[0] == len(s.turns):
			hints = hints[1:]
			_, err = g.Hint()
		case len(s.turns) < len(guesses):
			_, err = g.Guess(guesses[len(s.turns)])
		default:
			return engine.Damaged("its hints are out of order")
		}
		if err != nil || s.repeats > 0 {
			return engine.BadMove(move)
		}
	}
	return nil
}
