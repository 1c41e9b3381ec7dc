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
	letter                   alphabet.Symbol // the likeliest that no ancestor guesses
	replies                  []uint64        // as first met, so the common ones tend to come first
	children                 []node          // one for each of the replies
}

const (
	// nodeBytes is the size of a node and its reply.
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
		n.childrenOnce.Do(func() { x.split(n) })
		path.Add(n.letter)
		child := slices.Index(n.replies, x.alphabet.Reply(p.Exact, n.letter))
		if child < 0 {
			return nil, alphabet.Blank
		}
		n = &n.children[child]
	}
	return n.rows, alphabet.Blank
}

// split gives a node a child for each reply to its letter. Within a child the rows
// keep their order.
func (x *Index) split(n *node) {
	classes, replies := x.classify(n.rows, n.letter)
	n.replies = replies
	n.children = make([]node, len(replies))
	for i, class := range classes {
		n.children[class].rows = append(n.children[class].rows, n.rows[i])
	}
	x.onGrow(rowBytes*len(n.rows) + nodeBytes*len(n.children))
}

// classify sorts rows into classes by their reply to a guess. It returns the
// class of each row and the reply of each class. Class 0 is the miss.
func (x *Index) classify(rows []uint32, guess alphabet.Symbol) (classes []uint32, replies []uint64) {
	classes = make([]uint32, len(rows))
	replies = []uint64{0}
	classOf := map[uint64]uint32{}
	for i, row := range rows {
		reply := x.alphabet.Reply(x.word(row), guess)
		if reply == 0 {
			continue
		}
		class, ok := classOf[reply]
		if !ok {
			class = uint32(len(replies))
			classOf[reply] = class
			replies = append(replies, reply)
		}
		classes[i] = class
	}
	return classes, replies
}
