package guess

import (
	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/engine"
	"guessgames.example/guessgames/internal/pool"
)

const snapshotVersion = 1

// Snapshot is all that a host must store to go on with a game. It holds the
// secret, so keep it from the player.
type Snapshot struct {
	Version  int               `json:"version"`
	Config   Config            `json:"config"`
	Secret   string            `json:"secret"`
	Alphabet string            `json:"alphabet,omitempty"` // the list's, if the language's is not enough
	Guesses  []string          `json:"guesses,omitempty"`  // each letter, the first time
	Repeats  int               `json:"repeats,omitempty"`
	Ending   guessgames.Ending `json:"ending,omitempty"`
}

// Snapshot returns the game in a form that survives JSON.
func (g *Game) Snapshot() Snapshot {
	s := g.state.Get()
	var guesses []string
	for _, key := range s.log.All() {
		guesses = append(guesses, key)
	}
	return Snapshot{snapshotVersion, s.config, s.word.Secret(), s.alphabet.Save(s.config.Language), guesses, s.repeats, s.Ending}
}

// Restore returns the game that s was taken from. It refuses a snapshot that
// is damaged or too new with [guessgames.ErrInvalidSnapshot].
func Restore(s Snapshot) (*Game, error) {
	if err := engine.CheckVersion(s.Version, snapshotVersion); err != nil {
		return nil, err
	}
	g, err := New(s.Secret, s.Config)
	if err != nil {
		return nil, engine.Damaged("%v", err)
	}
	restored := g.state.Get()
	if restored.alphabet, err = pool.RestoreAlphabet(s.Alphabet, restored.word.Rule); err != nil {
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
