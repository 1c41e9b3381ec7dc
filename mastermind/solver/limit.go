package solver

import (
	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/engine"
)

// maxMemory is the bytes that a solver and one call on it may need.
const maxMemory = 2 << 30

// checkMemory refuses a space that the one-step strategies could not hold.
// It counts in floats, since the space may be past any integer.
func (sp *space) checkMemory(codes, secrets, terms float64) error {
	const perSecret = 128 // its node in a tree, and the lists of candidates above that
	perCode := float64(2*sp.length + 4*sp.stride())
	if sp.pegs != nil && !sp.marks {
		perCode += halvesPerCode + 16
	}
	// The rows of the whole set are held beside those of its parts.
	rows := 2 * terms * float64(sp.laneBits()/8)
	if need := codes*perCode + secrets*(perSecret+rows); need > maxMemory {
		return tooLarge("%.0f codes would need %.3g GiB, which is past the limit of 2 GiB", codes, need/(1<<30))
	}
	return nil
}

func tooLarge(format string, args ...any) error {
	return engine.Refuse(guessgames.ErrInvalidConfig, TooLarge, 0, format, args...)
}

// How Optimal divides that memory.
const (
	tableBytes = 1 << 30
	sieveBytes = 1 << 27
	memoBytes  = 1 << 28 // and as much again in garbage
)
