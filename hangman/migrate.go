package hangman

import (
	"errors"
	"time"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/engine"
	"guessgames.example/guessgames/internal/letter"
	"guessgames.example/guessgames/internal/masked"
)

// migrate rewrites a snapshot of version 1, whose letter rule was another, so
// that its moves find at least the same places, with no more misses. scratch is
// a new game with its secret and config.
//
// A finished game keeps its ending. One that is still on is won if its moves now
// find the whole word.
func (s *Snapshot) migrate(scratch *Game) error {
	game := scratch.state.Get()
	letters, err := masked.Migrate(&game.word, s.Config.Language, &s.Alphabet, s.Guesses)
	if letters == nil {
		return err
	}
	m := migration{scratch: scratch, game: game, letters: letters, lost: s.Ending.Status() == guessgames.Lost}
	for i, move := range s.Guesses {
		if m.oldLoss || m.play(move) != nil {
			return engine.BadMove(i)
		}
	}
	moves := game.savedMoves()
	s.Repeats = masked.WithDropped(s.Repeats, len(s.Guesses), len(moves))
	s.Guesses = moves
	s.LostInV1 = m.oldLoss && game.Ending == ""
	if s.Ending == "" && game.Ending == guessgames.Solved {
		s.Ending = guessgames.Solved
	}
	return nil
}

// migration plays the moves of a version 1 game, or those that stand for them,
// in a scratch game.
type migration struct {
	scratch *Game
	game    *state // of scratch
	letters *masked.Migration
	lost    bool // so no move may win

	oldMisses int
	oldLoss   bool // the misses had run out
}

var errImpossible = errors.New("the move was not possible")

func (m *migration) play(move string) error {
	if move == hintMove {
		return m.hint()
	}
	guess, isLetter := m.letters.Try(move)
	switch {
	case !isLetter:
		return m.word(move)
	case guess.Repeat && !m.game.config.RepeatsCost:
		return errImpossible
	case guess.Repeat:
		m.chargeOld(1)
		if len(guess.Letters) > 0 && m.game.word.Tried(guess.Letters[0]) {
			return m.guess(guess.Letters[0])
		}
		return nil
	case !guess.Found:
		m.chargeOld(1)
	}
	return m.tryLetters(guess.Letters)
}

// hint takes a hint if that gives the same letter as before, and otherwise
// guesses the letter.
func (m *migration) hint() error {
	if m.game.Ending != "" {
		return nil
	}
	if m.game.nextHintIsClue() {
		_, err := m.scratch.Hint()
		return err
	}
	given, ok := m.letters.Try(m.letters.FirstHidden())
	if !ok {
		return errImpossible
	}
	word := &m.game.word
	if key := word.FirstHidden(word.Secret()); len(given.Letters) > 0 && key == given.Letters[0] && !word.SolvedBy(key) {
		if _, err := m.scratch.Hint(); err != nil {
			return err
		}
	}
	return m.tryLetters(given.Letters)
}

func (m *migration) word(text string) error {
	if m.game.config.MaxWordGuesses == 0 || m.letters.Old.Spelling(text) == "" {
		return errImpossible
	}
	word := &m.game.word
	wasRight := m.letters.Old.Spelling(text) == m.letters.Old.Spelling(word.Secret())
	isRight := word.Rule.Spelling(text) == word.Rule.Spelling(word.Secret())
	switch {
	case !wasRight:
		m.chargeOld(m.game.config.WordCost)
	case m.lost:
		return errImpossible
	case !isRight:
		text = word.Secret()
	}
	switch {
	case m.lost && isRight:
		return nil
	case letter.Count(text) > 1:
		return m.guess(text)
	case wasRight: // It was one letter and some tatweels.
		return m.tryLetters([]string{word.FirstHidden(text)})
	}
	return nil
}

// tryLetters guesses those of the letters that are new.
func (m *migration) tryLetters(keys []string) error {
	for _, key := range keys {
		if m.game.word.Tried(key) || m.lost && m.game.word.SolvedBy(key) {
			continue
		}
		if err := m.guess(key); err != nil {
			return err
		}
	}
	return nil
}

// guess makes a move, unless an earlier one has now ended the game.
func (m *migration) guess(input string) error {
	if m.game.Ending != "" {
		return nil
	}
	_, err := m.game.guess(input, time.Time{})
	return err
}

// chargeOld counts the misses that a move cost in version 1.
func (m *migration) chargeOld(cost int) {
	left := engine.Left(m.game.config.MaxMisses, m.oldMisses)
	m.oldLoss = cost == guessgames.Unlimited || left != guessgames.Unlimited && cost >= left
	m.oldMisses += cost
}
