package mastermind

import (
	"slices"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/engine"
)

// maxClues is the most guesses in a Consistent or Evil game.
const maxClues = 1000

// clue is a guess with its reply, kept for the rules that look back: Hard,
// Consistent and Evil. It never changes.
type clue struct {
	keys     []string
	feedback Feedback
	marks    Marks // only with Config.Marks
}

// misfit returns the index of the first clue that rules out a code as the
// secret, or -1.
func (s *state) misfit(code []string) int {
	return slices.IndexFunc(s.clues, func(c clue) bool {
		marks := markKeys(code, c.keys)
		return s.rules.Marks && marks != c.marks || marks.Feedback() != c.feedback
	})
}

// checkClues refuses a guess that ignores what the player was told, if the
// config forbids that.
func (s *state) checkClues(guess []string) error {
	if (s.rules.Consistent || s.rules.Evil) && len(s.clues) == maxClues {
		return engine.Refuse(guessgames.ErrInvalidGuess, guessgames.TooManyMoves, maxClues, "the game has reached the limit of %d guesses", maxClues)
	}
	// Each guess respects the reply before it, so the last reply implies all the earlier ones.
	if s.rules.Hard && len(s.clues) > 0 {
		if err := s.clues[len(s.clues)-1].checkHard(guess); err != nil {
			return err
		}
	}
	if !s.rules.Consistent {
		return nil
	}
	for _, hint := range s.hints {
		if i := hint.Position - 1; guess[i] != s.keys[i] {
			return mustKeep(i, s.keys[i])
		}
	}
	if turn := s.misfit(guess) + 1; turn > 0 {
		return engine.Refuse(guessgames.ErrInvalidGuess, Inconsistent, turn, "the reply to guess %d rules this one out", turn)
	}
	return nil
}

func mustKeep(i int, key string) error {
	err := engine.Refuse(guessgames.ErrInvalidGuess, MustKeep, i+1, "position %d must be %s", i+1, key)
	err.Letter = key
	return err
}

// checkHard refuses a guess that ignores the marks. It names the letters in the
// order of the clue, which says nothing new about the secret.
func (c clue) checkHard(guess []string) error {
	for i, key := range c.keys {
		if c.marks[i] == Exact && guess[i] != key {
			return mustKeep(i, key)
		}
	}
	for _, key := range c.keys {
		proved, used := 0, 0
		for i := range guess {
			if c.keys[i] == key && c.marks[i] != Absent {
				proved++
			}
			if guess[i] == key {
				used++
			}
		}
		if used < proved {
			err := engine.Refuse(guessgames.ErrInvalidGuess, MustUse, proved, "the guess must have at least %d of %s", proved, key)
			err.Letter = key
			return err
		}
	}
	return nil
}
