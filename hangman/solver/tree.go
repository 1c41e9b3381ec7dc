package solver

import (
	"cmp"
	"slices"
	"sync"
)

// node is some rows of a shelf, and the root of the tree of greedy play on
// them, which grows as games reach it. The tree is also the shelf's index: it
// leads to the rows that give the replies which a game has seen.
type node struct {
	rows  []uint32
	reply uint64 // to the parent's letter

	pick, split sync.Once
	letter      symbol // the likeliest that no ancestor has
	children    []node // in order of reply
}

const (
	nodeBytes = 88
	leafRows  = 8    // so few are quicker to read than to split
	maxLeaves = 2048 // about: a huge shelf has larger leaves, not more
	maxDepth  = 16   // bounds the copies of a row, however large the alphabet
)

// descend follows the clues down from n, and returns the rows that may fit. If
// the tree has an answer to just these clues, it returns that letter too.
func (sh *shelf) descend(n *node, c *clues) (rows []uint32, best symbol) {
	var buf cluesBuffer
	path := letterSet(zeroed(buf.tried[:], len(c.tried)))
	leaf := max(leafRows, len(n.rows)/maxLeaves)
	for depth := 0; len(n.rows) > leaf && depth < maxDepth; depth++ {
		n.pick.Do(func() { n.letter = sh.likeliest(n.rows, path) })
		if !c.tried.has(n.letter) {
			if depth == c.tries && !slices.Contains(c.exact, unknown) {
				best = n.letter
			}
			break
		}
		n.split.Do(func() { n.children = sh.split(n.rows, n.letter) })
		path.add(n.letter)
		if n = n.child(sh.reply(c.exact, n.letter)); n == nil {
			return nil, blank
		}
	}
	return n.rows, best
}

func (n *node) child(reply uint64) *node {
	low, high := 0, len(n.children)-1
	for low < high {
		if mid := int(uint(low+high) / 2); n.children[mid].reply < reply {
			low = mid + 1
		} else {
			high = mid
		}
	}
	if n.children[low].reply != reply {
		return nil
	}
	return &n.children[low]
}

// split groups rows by their reply to a letter, and keeps their order.
func (sh *shelf) split(rows []uint32, guess symbol) []node {
	classes, replies := sh.classify(rows, guess)
	sizes := make([]int, len(replies))
	for _, class := range classes {
		sizes[class]++
	}
	order := make([]int, len(replies))
	for class := range order {
		order[class] = class
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Compare(replies[a], replies[b]) })
	children, byClass, free := make([]node, len(replies)), make([]*node, len(replies)), make([]uint32, len(rows))
	for i, class := range order {
		children[i].reply, children[i].rows, free = replies[class], free[:0], free[sizes[class]:]
		byClass[class] = &children[i]
	}
	for i, class := range classes {
		byClass[class].rows = append(byClass[class].rows, rows[i])
	}
	sh.charge(4*len(rows) + nodeBytes*len(children))
	return children
}

// classify numbers the replies that rows give to a letter, and returns the
// number for each row. Number 0 is the miss.
func (sh *shelf) classify(rows []uint32, guess symbol) (classes []uint32, replies []uint64) {
	classes, replies = make([]uint32, len(rows)), []uint64{0}
	numbers := map[uint64]uint32{}
	for i, row := range rows {
		reply := sh.reply(sh.word(row), guess)
		if reply == 0 {
			continue
		}
		if classes[i] = numbers[reply]; classes[i] == 0 {
			classes[i], numbers[reply] = uint32(len(replies)), uint32(len(replies))
			replies = append(replies, reply)
		}
	}
	return classes, replies
}
