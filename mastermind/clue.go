package mastermind

import (
	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/engine"
)

// maxLookBack is the most guesses in a Consistent or Evil game.
const maxLookBack = 1000

// misfit returns the index of the first turn that rules out a code as the
// secret, or -1.
func (s *state) misfit(code []string) int {
	for i, guess := range s.guessed {
		if marks := markKeys(code, guess); s.rules.Marks && marks != s.turns[i].Marks || marks.Feedback() != s.turns[i].Feedback {
			return i
		}
	}
	return -1
}

// checkClues refuses a guess that ignores what the player was told, if the
// config forbids that.
func (s *state) checkClues(guess []string) error {
	if (s.rules.Consistent || s.rules.Evil) && len(s.turns) == maxLookBack {
		return engine.Refuse(guessgames.ErrInvalidGuess, guessgames.TooManyMoves, maxLookBack, "the game has reached the limit of %d guesses", maxLookBack)
	}
	// Each guess respects the reply before it, so the last reply implies all the earlier ones.
	if last := len(s.turns) - 1; s.rules.Hard && last >= 0 {
		if err := checkHard(guess, s.guessed[last], s.turns[last].Marks); err != nil {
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

// checkHard refuses a guess that ignores the marks of the one before. It names the
// letters in the order of that one, which says nothing new about the secret.
func checkHard(guess, before []string, marks Marks) error {
	for i, key := range before {
		if marks[i] == Exact && guess[i] != key {
			return mustKeep(i, key)
		}
	}
	for _, key := range before {
		proved, used := 0, 0
		for i := range guess {
			if before[i] == key && marks[i] != Absent {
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
