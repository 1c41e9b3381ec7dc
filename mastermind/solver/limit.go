package solver

import (
	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/engine"
	"guessgames.example/guessgames/mastermind/solver/internal/partition"
	"guessgames.example/guessgames/mastermind/solver/internal/space"
)

// maxMemory is the bytes that a solver and one call of a one-step strategy may need.
const maxMemory = 2 << 30

// checkSize refuses a game that would need too much memory. The counts of codes
// and secrets are floats, since they may be past any integer.
func checkSize(sc space.Scoring, pegs bool, alphabet, terms int, codes, secrets float64) error {
	perCode, rows := partition.Bytes(sc, pegs, terms)
	perCode += 2 * sc.Length // its symbols
	if sc.Marks {
		perCode += sc.Length * alphabet / 4 // the index for hard mode
	}
	// A secret has a node in a tree, and is in the lists of candidates above that.
	// The rows of the whole set are held beside those of its parts.
	perSecret := 128 + 2*rows
	if codes*float64(perCode)+secrets*float64(perSecret) > maxMemory {
		return tooLarge("solving %.0f codes would need more than the limit of 2 GiB", codes)
	}
	return nil
}

func tooLarge(format string, args ...any) error {
	return engine.Refuse(guessgames.ErrInvalidConfig, TooLarge, 0, format, args...)
}
