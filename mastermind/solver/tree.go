package solver

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/engine"
	"guessgames.example/guessgames/mastermind"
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
	root   node
}

// node is a guess, and what follows it.
type node struct {
	reply    reply // the one that led here
	guess    code
	wins     bool   // the guess is a candidate
	children []node // by reply
}

func (s *Solver) newTree(root node) *Tree {
	t := &Tree{solver: s, root: root}
	var count func(n *node, guesses int)
	count = func(n *node, guesses int) {
		if guesses > t.Worst {
			t.Worst, t.Histogram = guesses, append(t.Histogram, 0)
		}
		t.Histogram[guesses] += bit(n.wins)
		t.Total += guesses * bit(n.wins)
		for i := range n.children {
			count(&n.children[i], guesses+1)
		}
	}
	t.Histogram = []int{0}
	count(&t.root, 1)
	return t
}

// Next returns the tree's guess in a game that has followed the tree so far,
// and refuses any other with the reason [OffTree]. Its other errors are those
// of [Solver.Next].
func (t *Tree) Next(view mastermind.View) (string, error) {
	s, n := t.solver, &t.root
	if s == nil {
		return "", engine.BadValue("the tree was not made by a Solver")
	}
	cfg, err := s.rulesOf(view)
	if err != nil {
		return "", err
	} else if cfg.Hard && !s.config.Hard {
		return "", engine.BadValue("the tree was not made for hard mode")
	}
	for i, result := range view.Turns {
		turn, err := s.readTurn(result, i)
		if err != nil {
			return "", err
		}
		if !slices.Equal(turn.guess, s.at(n.guess)) {
			return "", engine.Refuse(guessgames.ErrInvalidGuess, OffTree, i+1, "guess %d is not the tree's", i+1)
		}
		child, found := slices.BinarySearchFunc(n.children, turn.reply, func(n node, r reply) int { return cmp.Compare(n.reply, r) })
		if !found { // the game is won, or no secret fits
			_, err := s.locateOpen(context.Background(), view)
			return "", err
		}
		n = &n.children[child]
	}
	if over(view, s.start(cfg).left-len(view.Turns)) {
		return "", guessgames.ErrGameOver
	}
	return s.text(n.guess), nil
}

// Games yields the turns that the tree plays against each secret, of which the
// last is the secret itself. Games that begin alike come together.
func (t *Tree) Games() iter.Seq[[]mastermind.Result] {
	return func(yield func([]mastermind.Result) bool) {
		if t.solver != nil {
			t.solver.play(&t.root, nil, yield)
		}
	}
}

func (sp *space) play(n *node, turns []mastermind.Result, yield func([]mastermind.Result) bool) bool {
	guess := sp.text(n.guess)
	then := func(r reply) []mastermind.Result {
		turn := sp.decode(r)
		turn.Guess = guess
		return append(slices.Clip(turns), turn)
	}
	if n.wins && !yield(then(sp.win())) {
		return false
	}
	for i := range n.children {
		if child := &n.children[i]; !sp.play(child, then(child.reply), yield) {
			return false
		}
	}
	return true
}
