package solver

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"sync"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/engine"
	"guessgames.example/guessgames/internal/letter"
	"guessgames.example/guessgames/mastermind"
	"guessgames.example/guessgames/wordlist"
)

// The reasons, besides those of packages guessgames and mastermind, for which
// the solver refuses.
const (
	Contradiction guessgames.Reason = "contradiction"   // no secret fits the replies; see [ContradictionError]
	TooLarge      guessgames.Reason = "too-large"       // the work would need too much memory
	TooFewGuesses guessgames.Reason = "too-few-guesses" // the strategy cannot find every secret in the N guesses left
	OffTree       guessgames.Reason = "off-tree"        // guess N of the game is not the one in the tree
)

// Solver breaks the codes of one kind of game. It holds nothing of any one
// game, so build it once with [New] and share it between all goroutines.
type Solver struct {
	*space
	config    mastermind.Config // with its defaults filled in, and no Dictionary
	everyCode codeSet
	symmetry  symmetry // before the first guess
	terms     *terms
	multisets *multisets
	hardIndex func() hardIndex
	report    func(Progress)
}

// New returns a solver for the games that [mastermind.NewRandom] starts from
// the same list and config.
//
// With Config.Symbols, every code is a secret and a guess, and the list may be
// nil. Otherwise the secrets are the words of the list that suit the config.
// The guesses are those of Config.Dictionary, which must then have all the
// secrets, or else just the secrets.
//
// A game that would need more than 2 GiB is refused with the reason [TooLarge].
func New(secrets *wordlist.List, cfg mastermind.Config) (*Solver, error) {
	sample, err := mastermind.NewRandom(secrets, cfg, rand.NewPCG(0, 0)) // to check the config
	if err != nil {
		return nil, err
	}
	s := &Solver{config: sample.View().Config}
	sp := &space{judge: judge{s.config.Length, cfg.Marks}, distinct: cfg.Distinct, alphabet: map[string]symbol{}}
	if sp.letters, err = letter.For(cfg.Language); err != nil {
		return nil, err
	}
	if cfg.Symbols != "" {
		err = sp.fillPegs(cfg.Symbols)
	} else {
		err = sp.fillWords(secrets, cfg.Dictionary)
	}
	if err != nil {
		return nil, err
	}
	s.space, s.terms = sp, newTerms(sp)
	if err := sp.checkMemory(float64(sp.len()), float64(len(sp.secrets)), float64(len(s.terms.list))); err != nil {
		return nil, err
	}
	s.everyCode, s.symmetry, s.multisets = sp.fullSet(), newSymmetry(sp), newMultisets(sp)
	s.hardIndex = sync.OnceValue(func() hardIndex { return newHardIndex(sp) })
	return s, nil
}

// Candidates returns the secrets that fit every turn of the view, lowest
// first. If there are none, the error is a [*ContradictionError].
func (s *Solver) Candidates(ctx context.Context, view mastermind.View) ([]string, error) {
	p, err := s.locate(ctx, view)
	if err != nil {
		return nil, err
	}
	candidates := make([]string, len(p.candidates))
	for i, c := range p.candidates {
		candidates[i] = s.text(c)
	}
	return candidates, nil
}

// Next returns the guess that the strategy makes in the game of the view. The
// last guess that a limit allows is always a candidate. Where no strategy is
// sure to win within the limit, Optimal plays as Entropy does.
//
// If the context ends first, the error is the context's; but Optimal returns
// the guess of its best tree so far, if it has one. A game that is over gives
// [guessgames.ErrGameOver], and replies that fit no secret a [*ContradictionError].
func (s *Solver) Next(ctx context.Context, view mastermind.View, strategy Strategy) (string, error) {
	p, err := s.locateOpen(ctx, view)
	if err = cmp.Or(strategy.check(), err); err != nil {
		return "", err
	}
	j, w := s.newJob(ctx, strategy, len(p.candidates))
	if strategy == Optimal {
		tree, err := j.optimize(w, p, anyGuess)
		if err == nil {
			return s.text(tree.root.guess), nil
		} else if refusal, ok := errors.AsType[*guessgames.Error](err); !ok || refusal.Reason != TooFewGuesses {
			return "", err
		}
	}
	guess := j.choose(w, p)
	if err := ctx.Err(); err != nil {
		return "", err
	}
	return s.text(guess), nil
}

// Rating says how good a guess is.
type Rating struct {
	Guess string
	// Score depends on the strategy: the size of the largest part for Minimax,
	// the number of parts for Parts, the candidates left on average for
	// Expected, bits for Entropy, and the guesses in all for Optimal.
	Score     float64
	Candidate bool // the guess could be the secret
}

// Rank returns the best n guesses in the game of the view, best first, or all
// of them if n is [guessgames.Unlimited]. Peg codes that are just like a lower
// one, as 3344 is like 1122 at the start, may be left out.
//
// Its errors are those of [Solver.Next], but it always needs to finish.
func (s *Solver) Rank(ctx context.Context, view mastermind.View, strategy Strategy, n int) ([]Rating, error) {
	p, err := s.locateOpen(ctx, view)
	if err = cmp.Or(strategy.check(), err); err != nil {
		return nil, err
	}
	if n == guessgames.Unlimited || n > s.len() {
		n = s.len()
	} else if n < 1 {
		return nil, engine.BadValue("n is %d, but must be positive or Unlimited", n)
	}
	j, w := s.newJob(ctx, strategy, len(p.candidates))
	var choices []choice
	if strategy == Optimal {
		choices, err = j.rankExactly(w, p, n)
	} else {
		choices = j.rank(w, p, n)
	}
	if err = cmp.Or(ctx.Err(), err); err != nil {
		return nil, err
	}
	ratings := make([]Rating, len(choices))
	for i, c := range choices {
		ratings[i] = Rating{s.text(c.guess), j.rule.measure(c.score, len(p.candidates)), c.candidate}
	}
	return ratings, nil
}

// Tree plays the strategy against every secret. The first guess is opener,
// unless that is empty. If some secret would take more than Config.MaxGuesses,
// the error has the reason [TooFewGuesses]; from Optimal, that proves that no
// tree fits.
//
// If the context ends first, the error is the context's; but Optimal returns
// its best tree so far, if it has one, without [Tree.Proven].
func (s *Solver) Tree(ctx context.Context, strategy Strategy, opener string) (*Tree, error) {
	first, err := s.readOpener(opener)
	if err = cmp.Or(strategy.check(), err); err != nil {
		return nil, err
	}
	p := s.start(s.config)
	j, w := s.newJob(ctx, strategy, len(p.candidates))
	if strategy == Optimal {
		return j.optimize(w, p, first)
	}
	j.meter.start(int64(len(p.candidates)), 0)
	root := node{guess: first}
	if first == anyGuess {
		root.guess = j.choose(w, p)
	}
	fits := j.grow(w, &root, p, j.choose)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if !fits {
		return nil, tooFewGuesses(strategy, p.left)
	}
	return s.newTree(root), nil
}

// anyGuess stands for an opener that is left to the strategy.
const anyGuess code = -1

func (s *Solver) readOpener(opener string) (code, error) {
	if opener == "" {
		return anyGuess, nil
	}
	symbols, err := s.parse("opener", opener)
	if err != nil {
		return 0, err
	}
	c, found := s.find(symbols)
	if !found {
		return 0, engine.Refuse(guessgames.ErrInvalidGuess, mastermind.NotInDictionary, 0, "the opener is not one of the solver's guesses")
	}
	return c, nil
}

func tooFewGuesses(strategy Strategy, left int) error {
	who := "the " + string(strategy) + " strategy does not find"
	if strategy == Optimal {
		who = "no strategy finds"
	}
	return engine.Refuse(guessgames.ErrInvalidConfig, TooFewGuesses, left, "%s every secret by guess %d", who, left)
}
