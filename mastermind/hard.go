package mastermind

import (
	"slices"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/engine"
)

// proof is what hard mode holds a player to. Each guess meets it in full, so
// the last reply proves all that the earlier ones did.
type proof struct {
	guess []string
	marks Marks
}

// check refuses a guess that ignores the proof. It names the letters in the
// order of the last guess, which says nothing new about the secret.
func (p proof) check(guess []string) error {
	for i, key := range p.guess {
		if p.marks[i] == Exact && guess[i] != key {
			return refuseLetter(MustKeep, key, i+1, "position %[2]d must be %[1]s")
		}
	}
	for _, key := range p.guess {
		proved, used := 0, 0
		for i := range guess {
			proved += int(bit(p.guess[i] == key && p.marks[i] != Absent))
			used += int(bit(guess[i] == key))
		}
		if used < proved {
			return refuseLetter(MustUse, key, proved, "the guess must have at least %[2]d of %[1]s")
		}
	}
	return nil
}

func newProof(guess []string, marks Marks) proof { return proof{slices.Clone(guess), marks} }

func refuseLetter(reason guessgames.Reason, key string, n int, format string) error {
	err := engine.Refuse(guessgames.ErrInvalidGuess, reason, n, format, key, n)
	err.Letter = key
	return err
}
