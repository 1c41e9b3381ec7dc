package solver

import (
	"slices"

	"guessgames.example/guessgames/internal/engine"
)

// Strategy is a way to choose a guess. A guess splits the candidates into
// parts, one for each reply. All but Optimal look one step ahead, at the sizes
// of those parts; their ties go to a candidate, and then to the lowest code.
type Strategy int

// The strategies.
const (
	Minimax  Strategy = iota // the smallest largest part, as Knuth played
	Parts                    // the most parts, as Kooi played
	Expected                 // the fewest candidates left on average
	Entropy                  // the most information
	Optimal                  // the fewest guesses in all, by exact search
)

var strategyNames = [...]string{"minimax", "parts", "expected", "entropy", "optimal"}

// String returns "minimax", "parts", "expected", "entropy" or "optimal".
func (s Strategy) String() string {
	if s.check() != nil {
		return "unknown"
	}
	return strategyNames[s]
}

// MarshalText returns the strategy's name.
func (s Strategy) MarshalText() ([]byte, error) { return []byte(s.String()), s.check() }

// UnmarshalText accepts a strategy's name.
func (s *Strategy) UnmarshalText(text []byte) error {
	named := Strategy(slices.Index(strategyNames[:], string(text)))
	if err := named.check(); err != nil {
		return err
	}
	*s = named
	return nil
}

func (s Strategy) check() error {
	if s < Minimax || s > Optimal {
		return engine.BadValue("the strategy must be minimax, parts, expected, entropy or optimal")
	}
	return nil
}
