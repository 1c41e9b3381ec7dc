package index

import (
	"slices"
	"sync"

	"guessgames.example/guessgames/hangman/solver/internal/alphabet"
)

// node is a node of the decision tree of greedy play. It guesses the likeliest
// letter of its rows, and has a child for each reply. The letter and the children
// are worked out when a game first needs them.
type node struct {
	rows []uint32

	letterOnce, childrenOnce sync.Once
	letter                   alphabet.Symbol  // the likeliest that no ancestor guesses
	children                 map[uint64]*node // by reply
}

const (
	// nodeBytes is about the size of a node, with its place in its parent.
	nodeBytes = 112
	// rowBytes is about what a node takes for a row, with the room to append more.
	rowBytes = 6
	// A node with no more than minLeafRows rows is quicker to read than to split.
	minLeafRows = 8
	// A huge tree gets larger leaves, so that it has roughly maxLeaves of them.
	maxLeaves = 2048
	// Each level holds a copy of the rows, and maxDepth bounds those copies.
	maxDepth = 16
)

// descend walks down from n for as long as the pattern has tried each node's
// letter. It returns a shortlist with every row that fits the pattern, accents
// included. If the walk accounts for all the letters tried, then best is the
// greedy letter. Otherwise, and at a leaf, best is Blank.
func (x *Index) descend(n *node, p *alphabet.Pattern) (shortlist []uint32, best alphabet.Symbol) {
	var buf [2]uint64
	path := alphabet.Set(alphabet.Zeroed(buf[:], len(p.Tried)))
	leafRows := max(minLeafRows, len(n.rows)/maxLeaves)
	for depth := 0; len(n.rows) > leafRows && depth < maxDepth; depth++ {
		n.letterOnce.Do(func() { n.letter = x.likeliest(n.rows, path) })
		if !p.Tried.Has(n.letter) {
			if depth == p.NumTried && !slices.Contains(p.Exact, alphabet.Unknown) {
				return n.rows, n.letter
			}
			break
		}
		n.childrenOnce.Do(func() { n.children = x.split(n.rows, n.letter) })
		path.Add(n.letter)
		n = n.children[x.alphabet.Reply(p.Exact, n.letter)]
		if n == nil {
			return nil, alphabet.Blank
		}
	}
	return n.rows, alphabet.Blank
}

// split returns a node for each reply that the rows give to a guess. Within a node
// the rows keep their order.
func (x *Index) split(rows []uint32, guess alphabet.Symbol) map[uint64]*node {
	children := map[uint64]*node{}
	for _, row := range rows {
		file(children, x.alphabet.Reply(x.word(row), guess), row)
	}
	x.onGrow(rowBytes*len(rows) + nodeBytes*len(children))
	return children
}

// file adds a row to the node for a key, which it makes if need be.
func file[K comparable](nodes map[K]*node, key K, row uint32) {
	n := nodes[key]
	if n == nil {
		n = new(node)
		nodes[key] = n
	}
	n.rows = append(n.rows, row)
}
