package hangman

import (
	"math"
	"time"
	"unicode/utf8"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/engine"
	"guessgames.example/guessgames/internal/letter"
)

// Outcome says what came of a guess or a hint.
type Outcome string

// The outcomes of a move.
const (
	Found           Outcome = "found"
	NotFound        Outcome = "not-found"
	AlreadyFound    Outcome = "already-found"
	AlreadyNotFound Outcome = "already-not-found"

	RightWord        Outcome = "right-word"
	WrongWord        Outcome = "wrong-word"
	AlreadyWrongWord Outcome = "already-wrong-word"

	ClueGiven   Outcome = "clue-given" // the View has it from now on
	LetterGiven Outcome = "letter-given"

	// TooLate is the outcome of every move after the deadline. If the move is the
	// first call to see the deadline pass, it ends the game and has no error. If
	// an earlier call, such as View, ended the game, the move also has an error
	// that matches [guessgames.ErrGameOver], with the reason [TimeIsUp].
	TooLate Outcome = "too-late"
)

// The reasons, besides those of package guessgames, for which a move is refused.
const (
	NoWordGuessesLeft guessgames.Reason = "no-word-guesses-left" // all N are used
	WrongLength       guessgames.Reason = "wrong-word-length"    // the word has N letters
	NoHintsLeft       guessgames.Reason = "no-hints-left"        // all N are used
	LastLetter        guessgames.Reason = "last-letter"          // a hint would finish the word
	TimeIsUp          guessgames.Reason = "time-is-up"           // the game had been lost on time
)

// Result is the reply to a guess or a hint.
type Result struct {
	Letter  string  `json:"letter,omitempty"` // guessed or given, as the alphabet has it: "e" for "É"
	Outcome Outcome `json:"outcome"`
	Cost    int     `json:"cost,omitempty"` // in misses
}

// Guess tries one letter or, if Config.MaxWordGuesses allows, input with more
// letters as the whole word. Only the letters of a word count, so "ICECREAM"
// is right for "ice cream", and in German "uebung" is right for "Übung".
// A wrong word of the wrong length, like any other input, is refused with
// [guessgames.ErrInvalidGuess], and costs nothing.
func (g *Game) Guess(input string) (Result, error) {
	s := g.state.Get()
	now, late, err := s.checkDeadline()
	if late {
		return Result{Outcome: TooLate}, err
	}
	if s.Ready() == nil && s.takesWords() && s.isWord(input) {
		if input, err = s.fitWord(input); err != nil {
			return Result{}, err
		}
	}
	return s.guess(input, now)
}

// takesWords reports whether a guess at the whole word is left.
func (s *state) takesWords() bool { return s.wrongWords.Len() != s.config.MaxWordGuesses }

func (s *state) isWord(input string) bool {
	return s.config.MaxWordGuesses != 0 && len(input) <= engine.MaxText && utf8.ValidString(input) && letter.Count(input) > 1
}

// fitWord refuses a word that is not as long as the secret, unless it is another
// way to write what the secret may be. It returns the word to judge and to store.
func (s *state) fitWord(input string) (string, error) {
	rule, length := s.word.Rule, letter.Count(s.word.Secret())
	if letter.Count(input) == length {
		return input, nil
	}
	secrets := []string{s.word.Secret()}
	if s.evil != nil {
		secrets = s.evil.candidates
	}
	spelling := rule.Spelling(input)
	plain := rule.WithoutUmlauts(spelling)
	for _, secret := range secrets {
		switch right := rule.Spelling(secret); {
		case right == spelling:
			return input, nil
		case rule.WithoutUmlauts(right) == plain:
			return right, nil
		}
	}
	return "", engine.Refuse(guessgames.ErrInvalidGuess, WrongLength, length, "the word must be of length %d", length)
}

// guess judges a letter, or a word of any length: a stored game may have paid for
// one that fitWord refuses.
func (s *state) guess(input string, now time.Time) (Result, error) {
	if err := s.Ready(); err != nil {
		return Result{}, err
	}
	if s.isWord(input) {
		return s.guessWord(input, now)
	}
	key, err := s.word.Rule.One(input)
	if err != nil {
		return Result{}, err
	}
	return s.guessLetter(key, now), nil
}

func (s *state) guessLetter(key string, now time.Time) Result {
	s.Moves++
	if s.evil != nil && !s.word.Tried(key) {
		s.dodgeLetter(key)
	}
	found, repeat := s.word.Try(key)
	switch {
	case repeat:
		return s.repeatLetter(key, found, now)
	case !found:
		s.log.Add(unmatched, key)
		s.markActive(now)
		return Result{Letter: key, Outcome: NotFound, Cost: s.charge(1)}
	}
	s.log.Add(matched, key)
	s.markActive(now)
	if s.word.Solved() {
		s.Ending = guessgames.Solved
	}
	return Result{Letter: key, Outcome: Found}
}

func (s *state) repeatLetter(key string, found bool, now time.Time) Result {
	result := Result{Letter: key, Outcome: AlreadyNotFound}
	if found {
		result.Outcome = AlreadyFound
	}
	if !s.config.RepeatsCost {
		s.repeats++
		return result
	}
	s.log.Add(chargedRepeat, key)
	result.Cost = s.charge(1)
	if s.Ending != "" { // a repeat does not put off the deadline, but the end has a time
		s.markActive(now)
	}
	return result
}

func (s *state) guessWord(input string, now time.Time) (Result, error) {
	spelling := s.word.Rule.Spelling(input)
	if s.wrongWords.Has(spelling) {
		s.Moves++
		s.repeats++
		return Result{Outcome: AlreadyWrongWord}, nil
	}
	if !s.takesWords() {
		return Result{}, engine.Refuse(guessgames.ErrInvalidGuess, NoWordGuessesLeft, s.config.MaxWordGuesses, "no whole-word guesses are left")
	}
	s.Moves++
	s.markActive(now)
	if s.evil != nil {
		s.dodgeWord(spelling)
	}
	if spelling == s.word.Rule.Spelling(s.word.Secret()) {
		s.log.Add(rightWord, input)
		s.Ending = guessgames.Solved
		return Result{Outcome: RightWord}, nil
	}
	s.log.Add(wrongWord, input)
	s.wrongWords.Add(spelling)
	return Result{Outcome: WrongWord, Cost: s.charge(s.config.WordCost)}, nil
}

// charge adds misses, as far as there are any left, and returns how many. A
// cost of Unlimited loses the game.
func (s *state) charge(cost int) int {
	left := math.MaxInt32 - s.misses // the same bound on every platform
	if s.config.MaxMisses != guessgames.Unlimited {
		left = s.config.MaxMisses - s.misses
	}
	if cost == guessgames.Unlimited {
		s.Ending = guessgames.OutOfTries
		cost = max(engine.Left(s.config.MaxMisses, s.misses), 1)
	}
	cost = min(cost, left)
	s.misses += cost
	if s.misses == s.config.MaxMisses {
		s.Ending = guessgames.OutOfTries
	}
	return cost
}

// Hint gives the clue, if the word has one that was not yet given, or else the
// first hidden letter. It costs score but never a miss, and is refused with
// [guessgames.ErrInvalidGuess] past Config.MaxHints or if it would finish the word.
// A player who is refused for that learns that one letter fills all the gaps, but
// not which.
func (g *Game) Hint() (Result, error) {
	s := g.state.Get()
	now, late, err := s.checkDeadline()
	if late {
		return Result{Outcome: TooLate}, err
	}
	if err := s.Ready(); err != nil {
		return Result{}, err
	}
	if s.hints == s.config.MaxHints {
		return Result{}, engine.Refuse(guessgames.ErrInvalidGuess, NoHintsLeft, s.hints, "no hints are left")
	}
	result := Result{Outcome: ClueGiven}
	if s.nextHintIsClue() {
		s.log.Add(clueHint, "")
	} else {
		if s.evil != nil {
			s.dodgeHint()
		}
		key := s.word.FirstHidden(s.word.Secret())
		if s.word.SolvedBy(key) {
			return Result{}, engine.Refuse(guessgames.ErrInvalidGuess, LastLetter, 0, "a hint would finish the word")
		}
		result = Result{Letter: key, Outcome: LetterGiven}
		s.word.Try(key)
		s.log.Add(letterHint, key)
	}
	s.Moves++
	s.hints++
	s.markActive(now)
	return result, nil
}

func (s *state) nextHintIsClue() bool { return s.hints == 0 && s.config.Clue != "" }
