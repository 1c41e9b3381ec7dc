package guess

import (
	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/engine"
	"guessgames.example/guessgames/internal/masked"
)

// migrate rewrites a snapshot of version 1, whose letter rule was another, so
// that its guesses find at least the same places. scratch is a new game with its
// secret and config.
//
// A finished game keeps its ending. One that is still on is won if its letters
// now show the whole word.
func (s *Snapshot) migrate(scratch *Game) error {
	game := scratch.state.Get()
	migration, err := masked.Migrate(&game.word, s.Config.Language, &s.Alphabet, s.Guesses)
	if migration == nil {
		return err
	}
	for i, text := range s.Guesses {
		guess, ok := migration.Try(text)
		if !ok || guess.Repeat {
			return engine.BadMove(i)
		}
		for _, key := range guess.Letters {
			changesEnding := s.Ending == guessgames.GaveUp && game.word.SolvedBy(key)
			if game.Ending != "" || game.word.Tried(key) || changesEnding {
				continue
			}
			if _, err := scratch.Guess(key); err != nil {
				return engine.BadMove(i)
			}
		}
	}
	moves := game.savedMoves()
	s.Repeats = masked.WithDropped(s.Repeats, len(s.Guesses), len(moves))
	s.Guesses = moves
	if s.Ending == "" {
		s.Ending = game.Ending
	}
	return nil
}
