// How the solver works
//
// Outline. Next reads a View as a position (position.go), and then:
//
//  1. It finds the candidates, which are the words of the list that fit. The words
//     of each length are spelled in small numbers (internal/alphabet) and filed in
//     the decision tree of greedy play (internal/index). Following a game's replies
//     down that tree leaves only a few words to compare.
//  2. If there are candidates, it picks a letter by the strategy (listed.go). Greedy
//     counts letters. Lookahead and Search count the candidates that each letter
//     would go on to lose, by branch and bound over the game tree (internal/search).
//     The likeliest letter is not always the best, because a miss that divides the
//     candidates well can be worth more than a hit that does not.
//  3. If there are none, it picks the letter likeliest to be a hit (unlisted.go).
//     It looks up each word of a phrase, and judges an unknown word by an n-gram
//     model of the list's spelling (internal/ngram).
//  4. If that gives nothing either, it goes through the alphabet in order.
//
// Imports run one way: search imports index, and all three layers import alphabet.
//
// Invariants.
//
//   - An answer depends only on the list, the View and the strategy. The caches
//     (cache.go) hold only what follows from their keys, a search is limited by
//     steps and not by time, and ties are broken in a fixed order.
//   - A letter that was tried is never returned.
//   - Building an index, training a model and searching are jobs. When its context
//     ends, a job pauses, and the next call that needs it carries on to the same
//     result. A job is dropped only if too many others pause after it.
//
// Cost. An index takes one pass over the list, and then time and memory linear in
// the letters of its words. A greedy move takes at most 16 steps down the tree and
// a pass over the words where it stops. A search is exponential in the moves left,
// so it is cut off after handling about 60 million words. Training is linear in a
// sample of about 1 MiB, and a prediction is linear in the length of the word.
//
// Sources. Lookahead is a rollout algorithm with Greedy as its base policy, and the
// search hashes a set of words in the manner of Zobrist. For the methods, see:
//
//   - Bertsekas, Tsitsiklis and Wu, "Rollout Algorithms for Combinatorial
//     Optimization", 1997.
//   - Kneser and Ney, "Improved Backing-off for M-gram Language Modeling", 1995.
//   - Chen and Goodman, "An Empirical Study of Smoothing Techniques for Language
//     Modeling", 1998, for the interpolated form.
//   - Rabiner, "A Tutorial on Hidden Markov Models and Selected Applications in
//     Speech Recognition", 1989, for the forward–backward algorithm and its scaling.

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
// word indexes those words, and later calls are far quicker. A call whose context
// ends leaves its work for the next, so repeated short calls reach the answer.
package solver

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/hangman"
	"guessgames.example/guessgames/hangman/solver/internal/index"
	"guessgames.example/guessgames/hangman/solver/internal/ngram"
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

	indexes   cache[indexKey, *index.Index]
	models    cache[letter.Rule, *ngram.Model]
	decisions cache[decisionKey, string]
}

// The bytes that each cache may reach before it is emptied. The limit for indexes
// grows with the list, so that those of a whole dictionary in one language fit.
const (
	indexBytes        = 64 << 20
	indexBytesPerWord = 64
	modelBytes        = 48 << 20
	decisionBytes     = 16 << 20
)

// New returns a solver that knows the words of the list. It does no work yet.
// An empty list is refused with [guessgames.ErrInvalidConfig].
func New(words *wordlist.List) (*Solver, error) {
	if words.Len() == 0 {
		return nil, engine.NoWords()
	}
	return &Solver{
		words:     words,
		indexes:   cache[indexKey, *index.Index]{limit: indexBytes + indexBytesPerWord*int64(words.Len()), keepsJobMemory: true},
		models:    cache[letter.Rule, *ngram.Model]{limit: modelBytes, keepsJobMemory: true},
		decisions: cache[decisionKey, string]{limit: decisionBytes},
	}, nil
}

// Next returns the letter that the strategy guesses, which is never one that was tried.
//
// The error is [guessgames.ErrGameOver] after the end, [ErrNoLetterLeft], that
// of ctx, or [guessgames.ErrInvalidConfig] for an unknown strategy, a View
// that no game gives, or a list of more than 65,000 different letters.
// After an error of ctx, asking again resumes the work.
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
	if best != "" && !s.listInOtherScript(best, &p, view.Alphabet) {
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
	found, err := s.candidates(ctx, &p)
	return found.Texts(), err
}
