package solver

import (
	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/engine"
)

// maxMemory is the bytes that a solver and one call of a one-step strategy may need.
const maxMemory = 2 << 30

// halvesBytes is what each core may need beside that, for its [halves].
const halvesBytes = 32 << 20

// checkMemory refuses a space that the one-step strategies could not hold.
// It counts in floats, since the space may be past any integer.
func (sp *space) checkMemory(codes, secrets, terms float64) error {
	const perSecret = 128 // its node in a tree, and the lists of candidates above that
	perCode := float64(2*sp.length + 4*sp.stride())
	if sp.pegs != nil && !sp.marks {
		perCode += 32 // its place in a multiset
	}
	if sp.marks {
		perCode += float64(2*sp.length*len(sp.alphabet)) / 8 // the index for hard mode
	}
	// The rows of the whole set are held beside those of its parts.
	rows := 2 * terms * float64(sp.laneBits()/8)
	if codes*perCode+secrets*(perSecret+rows) > maxMemory {
		return tooLarge("solving %.0f codes would need more than the limit of 2 GiB", codes)
	}
	return nil
}

func tooLarge(format string, args ...any) error {
	return engine.Refuse(guessgames.ErrInvalidConfig, TooLarge, 0, format, args...)
}

// What a call of Optimal may need beside that.
const (
	tableBytes = 1 << 30
	sieveBytes = 1 << 27
	memoBytes  = 1 << 28 // and a quarter of that for a narrow search
)
