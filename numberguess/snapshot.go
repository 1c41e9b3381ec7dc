package numberguess

import (
	"slices"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/engine"
)

const snapshotVersion = 1

// Snapshot is all that a host must store to go on with a game. It holds the
// secret, so keep it from the player.
type Snapshot struct {
	Version    int               `json:"version"`
	Config     Config            `json:"config"`
	Secret     int               `json:"secret"`
	Guesses    []int             `json:"guesses,omitempty"`    // those that cost one
	OutOfRange int               `json:"outOfRange,omitempty"` // how many were free
	Ending     guessgames.Ending `json:"ending,omitempty"`
}

// Snapshot returns the game in a form that survives JSON.
func (g *Game) Snapshot() Snapshot {
	s := g.state.Get()
	return Snapshot{snapshotVersion, s.config, s.secret, slices.Clone(s.guesses), s.free, s.Ending}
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
	for i, number := range s.Guesses {
		if _, err := g.Guess(number); err != nil || restored.free > 0 {
			return nil, engine.BadMove(i)
		}
	}
	restored.free = s.OutOfRange
	if err := restored.Resume(s.OutOfRange, s.Ending); err != nil {
		return nil, err
	}
	return g, nil
}
