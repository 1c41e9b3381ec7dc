package guess

import (
	"slices"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/engine"
)

var format = engine.Format{Game: "guess", Version: 2}

// Snapshot is all that a host must store to go on with a game. It holds the
// secret, so keep it from the player.
type Snapshot struct {
	Game     string            `json:"game"` // "guess"
	Version  int               `json:"version"`
	Config   Config            `json:"config"`
	Puzzle   int               `json:"puzzle,omitempty"` // its number, if it is from [NewPuzzle]
	Secret   string            `json:"secret"`
	Alphabet string            `json:"alphabet,omitempty"` // the letters offered, if the list needs more than the language has
	Guesses  []string          `json:"guesses,omitempty"`  // each letter, the first time
	Repeats  int               `json:"repeats,omitempty"`  // how many guesses were repeats
	Ending   guessgames.Ending `json:"ending,omitempty"`
}

// Snapshot returns the game in a form that survives JSON.
func (g *Game) Snapshot() Snapshot {
	s := g.state.Get()
	return Snapshot{
		Game:     format.Game,
		Version:  format.Version,
		Puzzle:   s.Puzzle,
		Config:   s.config,
		Secret:   s.word.Secret(),
		Alphabet: s.alphabet.Save(s.config.Language, s.word.Rule),
		Guesses:  s.savedMoves(),
		Repeats:  s.repeats,
		Ending:   s.Ending,
	}
}

// savedMoves returns the log as a snapshot holds it.
func (s *state) savedMoves() (moves []string) {
	moves = slices.Grow(moves, s.log.Len())
	for _, key := range s.log.All() {
		moves = append(moves, key)
	}
	return moves
}

// Restore returns the game that s was taken from. It refuses a snapshot that
// is damaged, too new or of another game with [guessgames.ErrInvalidSnapshot].
func Restore(s Snapshot) (*Game, error) {
	if err := format.Check(s.Game, s.Version); err != nil {
		return nil, err
	}
	g, err := New(s.Secret, s.Config)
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
	for i, key := range s.Guesses {
		if _, err := g.Guess(key); err != nil || restored.repeats > 0 {
			return nil, engine.BadMove(i)
		}
	}
	restored.repeats = s.Repeats
	if err := restored.Resume(s.Repeats, s.Ending); err != nil {
		return nil, err
	}
	return g, nil
}
