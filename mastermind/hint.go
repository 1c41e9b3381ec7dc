package mastermind

import (
	"slices"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/engine"
)

// The reasons for which a hint is refused.
const (
	NoHintsLeft  guessgames.Reason = "no-hints-left" // all N are used
	LastPosition guessgames.Reason = "last-position" // a hint would finish the code
)

// Hint is one position of the secret.
type Hint struct {
	Position int    `json:"position"` // from 1
	Symbol   string `json:"symbol"`   // as the secret has it
	After    int    `json:"after"`    // how many turns had been played when it was given
}

// Hint reveals the first position that neither a hint nor an exact mark has
// shown. It is no attempt. It is refused with [guessgames.ErrInvalidGuess] past
// Config.MaxHints, or if only one position is unknown.
func (g *Game) Hint() (Hint, error) {
	s := g.state.Get()
	if err := s.Ready(); err != nil {
		return Hint{}, err
	}
	if len(s.hints) == s.rules.MaxHints {
		return Hint{}, engine.Refuse(guessgames.ErrInvalidGuess, NoHintsLeft, len(s.hints), "no hints are left")
	}
	unknown := s.unknownPositions()
	if len(unknown) <= 1 {
		return Hint{}, engine.Refuse(guessgames.ErrInvalidGuess, LastPosition, 0, "a hint would finish the code")
	}
	s.dodgeHint(unknown[0])
	hint := Hint{Position: unknown[0] + 1, Symbol: Places(s.secret)[unknown[0]], After: len(s.turns)}
	s.hints = append(s.hints, hint)
	s.Moves++
	return hint, nil
}

// unknownPositions returns the indexes of the secret that the player has not been shown.
func (s *state) unknownPositions() (unknown []int) {
	for i := range s.keys {
		hinted := slices.ContainsFunc(s.hints, func(h Hint) bool { return h.Position == i+1 })
		marked := slices.ContainsFunc(s.turns, func(turn Result) bool { return turn.Marks[i] == Exact })
		if !hinted && !marked {
			unknown = append(unknown, i)
		}
	}
	return unknown
}
