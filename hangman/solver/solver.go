// Package solver plays the guessing side of hangman.
//
//	player, err := solver.New(english.Words())
//	letter, err := player.Next(ctx, game.View(), solver.Search)
//	result, err := game.Guess(letter)
//
// It works from a [hangman.View] alone, so it cannot cheat, keeps no state for
// a game, and can take over or advise at any move. It compares letters as the
// game does, in the View's language.
//
// While words of its list fit the View, it takes each to be equally likely, and
// picks a letter by its [Strategy]. When none fits, it looks up each word of a
// phrase by itself, and judges a word that it does not know by how the words of
// its list are spelled.
//
// Make one [Solver] for a list and share it: the first call for a length of
// word indexes those words, and later calls are far quicker.
package solver

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/hangman"
	"guessgames.example/guessgames/internal/engine"
	"guessgames.example/guessgames/internal/letter"
	"guessgames.example/guessgames/wordlist"
)

// Strategy is a way to pick a letter while words of the list fit.
type Strategy string

// The strategies, from the quickest to the strongest. Lookahead and Search do a
// bounded amount of work for a move, and play as Greedy does while there are
// more than 20,000 candidates or 64 untried letters among them.
const (
	// Greedy picks the letter that is in the most candidates. Ties go to the
	// first in the alphabet.
	Greedy Strategy = "greedy"
	// Lookahead picks the letter after which Greedy would win most often.
	Lookahead Strategy = "lookahead"
	// Search weighs the six likeliest letters at every move to the end of the
	// game, and picks the one that wins most often, if it beats Lookahead's.
	Search Strategy = "search"
)

// ErrNoLetterLeft means that every letter of the solver's list and of the
// game's alphabet was tried, so the word has a letter from neither.
var ErrNoLetterLeft = errors.New("no letter is left to try")

// Solver picks letters. Make it with [New]. It is safe for concurrent use, and
// its answer depends only on its list, the View and the strategy.
type Solver struct {
	words *wordlist.List

	shelves   cache[shelfKey, *shelf]
	models    cache[letter.Rule, *model]
	decisions cache[decisionKey, string]
}

// The bytes that each cache may reach before it is emptied. That of the shelves
// has room for a whole dictionary in one language, so that it is not rebuilt.
const (
	shelfBytes        = 64 << 20
	shelfBytesPerWord = 64
	modelBytes        = 48 << 20
	decisionBytes     = 16 << 20
)

// New returns a solver that knows the words of the list. It does no work yet.
// An empty list is refused with [guessgames.ErrInvalidConfig].
func New(words *wordlist.List) (*Solver, error) {
	if words.Len() == 0 {
		return nil, engine.NoWords()
	}
	s := &Solver{words: words}
	s.shelves.limit = shelfBytes + shelfBytesPerWord*int64(words.Len())
	s.models.limit, s.decisions.limit = modelBytes, decisionBytes
	return s, nil
}

// Next returns the letter that the strategy guesses, which is never one that was tried.
//
// The error is [guessgames.ErrGameOver] after the end, [ErrNoLetterLeft], that
// of ctx, or [guessgames.ErrInvalidConfig] for an unknown strategy or a View
// that no game gives.
func (s *Solver) Next(ctx context.Context, view hangman.View, strategy Strategy) (string, error) {
	if strategy != Greedy && strategy != Lookahead && strategy != Search {
		return "", engine.BadValue("the strategy %.40q is not greedy, lookahead or search", strategy)
	}
	var p position
	if err := cmp.Or(ctx.Err(), p.read(&view)); err != nil {
		return "", err
	}
	if view.Ending != "" || !slices.Contains(view.Word, "") {
		return "", guessgames.ErrGameOver
	}
	best, err := s.nextListed(ctx, &p, strategy, view.MissesLeft)
	if best == "" && err == nil {
		best, err = s.nextUnlisted(ctx, &p)
	}
	if err != nil {
		return "", err
	}
	if best != "" && !s.foreign(best, &p, view.Alphabet) {
		return best, nil
	}
	return s.nextInOrder(&p, view.Alphabet, view.Config.Language)
}

// Candidates returns the words of the list that fit the View, in the list's
// order. It returns none, and no error, if the secret cannot be in the list.
//
// Case never counts. The accents shown, and the Theme and Level of the View's
// config, count as long as some word fits them.
func (s *Solver) Candidates(ctx context.Context, view hangman.View) ([]string, error) {
	var p position
	if err := cmp.Or(ctx.Err(), p.read(&view)); err != nil {
		return nil, err
	}
	found, err := s.find(ctx, &p)
	if err != nil {
		return nil, err
	}
	return found.texts(), nil
}
