package solver

import (
	"context"
	"iter"
	"slices"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/engine"
	"guessgames.example/guessgames/mastermind"
	"guessgames.example/guessgames/mastermind/solver/internal/greedy"
	"guessgames.example/guessgames/mastermind/solver/internal/space"
	"guessgames.example/guessgames/mastermind/solver/internal/tree"
)

// Tree is a whole strategy: the guess to make after any replies. Make it with
// [Solver.Tree]. Its methods are safe for concurrent use.
type Tree struct {
	Total     int   // guesses, summed over all the secrets
	Worst     int   // guesses for the hardest secret
	Histogram []int // at index n, how many secrets take n guesses
	// Proven is set if Optimal finished, so that no tree with the same rules
	// and opener has a lower Total. It is never set by another strategy.
	Proven bool

	solver *Solver
	root   tree.Node
}

// Tree plays the strategy against every secret. The first guess is opener,
// unless that is empty. If some secret would take more than Config.MaxGuesses,
// the error has the reason [TooFewGuesses]; from Optimal, that proves that no
// tree fits.
//
// If the context ends first, the error is the context's; but Optimal returns
// its best tree so far, if it has one, without [Tree.Proven]. That tree is never
// worse than those of the other strategies. The solver keeps it for
// [Solver.Advise] and [Solver.Analyze].
func (s *Solver) Tree(ctx context.Context, strategy Strategy, opener string) (*Tree, error) {
	rule, err := strategy.rule()
	if err != nil {
		return nil, err
	}
	first, err := s.readOpener(opener)
	if err != nil {
		return nil, err
	}
	p := s.start(s.config)
	if strategy == Optimal {
		best, err := s.optimize(ctx, p, first)
		if err != nil {
			return nil, err
		}
		s.openings.entry(p, first).offer(best)
		return s.newTree(best), nil
	}
	root := greedy.New(s.index, rule, p).Tree(ctx, p, first, s.newMeter())
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if root.Cost.Lost() > 0 {
		return nil, tooFewGuesses(strategy, p.Left)
	}
	return s.newTree(plan{tree: root}), nil
}

// readOpener returns nil for an opener that is left to the strategy.
func (s *Solver) readOpener(opener string) ([]space.Symbol, error) {
	if opener == "" {
		return nil, nil
	}
	symbols, err := s.codes.parse("opener", opener)
	if err == nil && s.space.Find(symbols) == space.None {
		return nil, engine.Refuse(guessgames.ErrInvalidGuess, mastermind.NotInDictionary, 0, "the opener is not one of the solver's guesses")
	}
	return symbols, err
}

func (s *Solver) newTree(p plan) *Tree {
	t := &Tree{Total: p.tree.Cost.Guesses(), Histogram: []int{0}, Proven: p.proven, solver: s, root: p.tree}
	t.count(&t.root, 1)
	t.Worst = len(t.Histogram) - 1
	return t
}

// count adds to the histogram the secrets below a node that makes the nth guess.
func (t *Tree) count(node *tree.Node, nth int) {
	if nth == len(t.Histogram) {
		t.Histogram = append(t.Histogram, 0)
	}
	if node.Wins {
		t.Histogram[nth]++
	}
	for i := range node.Children {
		t.count(&node.Children[i], nth+1)
	}
}

// Next returns the tree's guess in a game that has followed the tree so far,
// and refuses any other with the reason [OffTree]. Its other errors are those
// of [Solver.Next].
func (t *Tree) Next(view mastermind.View) (string, error) {
	s, node := t.solver, t.root
	if s == nil {
		return "", engine.BadValue("the tree was not made by a Solver")
	}
	cfg, err := s.configOf(view)
	if err != nil {
		return "", err
	}
	if !s.config.Consistent && (cfg.Consistent || cfg.Hard && !s.config.Hard) {
		return "", engine.BadValue("the tree was not made for a game that is Hard or Consistent")
	}
	if cfg.Consistent && len(view.Hints) > 0 {
		return "", engine.BadValue("the tree knows no hints, which a Consistent guess must keep")
	}
	for i, result := range view.Turns {
		turn, err := s.readTurn(result, i)
		if err != nil {
			return "", err
		}
		if !slices.Equal(turn.guess, s.space.At(node.Guess)) {
			return "", engine.Refuse(guessgames.ErrInvalidGuess, OffTree, i+1, "guess %d is not the tree's", i+1)
		}
		node = node.Child(turn.reply)
		if node.Guess == space.None { // The game is won, or no secret fits.
			_, err := s.readOpen(context.Background(), view)
			return "", err
		}
	}
	if ended(view) || s.start(cfg).Left <= len(view.Turns) {
		return "", guessgames.ErrGameOver
	}
	return s.codes.text(node.Guess), nil
}

// Games yields the turns that the tree plays against each secret, of which the
// last is the secret itself. Games that begin alike come together.
func (t *Tree) Games() iter.Seq[[]mastermind.Result] {
	return func(yield func([]mastermind.Result) bool) {
		if t.solver != nil {
			t.play(&t.root, nil, yield)
		}
	}
}

// play yields the games that reach a node after some turns, and reports whether to go on.
func (t *Tree) play(node *tree.Node, turns []mastermind.Result, yield func([]mastermind.Result) bool) bool {
	codes := t.solver.codes
	guess := codes.text(node.Guess)
	then := func(r space.Reply) []mastermind.Result { return append(slices.Clip(turns), codes.result(guess, r)) }
	if node.Wins && !yield(then(codes.space.Win())) {
		return false
	}
	for i := range node.Children {
		if child := &node.Children[i]; !t.play(child, then(child.Reply), yield) {
			return false
		}
	}
	return true
}
