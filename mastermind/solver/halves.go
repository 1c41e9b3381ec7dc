package solver

const maxCount = 15

// counts holds a number up to maxCount for each of 64 candidates: a bit of each in
// every field.
type counts struct{ ones, twos, fours, eights uint64 }

// plus adds 1 for the candidates in the set.
func (c counts) plus(set uint64) counts {
	carry2 := c.ones & set
	carry4 := c.twos & carry2
	return counts{c.ones ^ set, c.twos ^ carry2, c.fours ^ carry4, c.eights ^ c.fours&carry4}
}

func (c counts) add(d counts) counts {
	carry2 := c.ones & d.ones
	twos, fours := c.twos^d.twos, c.fours^d.fours
	carry4 := c.twos&d.twos | twos&carry2
	return counts{c.ones ^ d.ones, twos ^ carry2, fours ^ carry4, c.eights ^ d.eights ^ (c.fours&d.fours | fours&carry4)}
}

// equal returns the candidates whose number is n.
func (c counts) equal(n int) uint64 {
	flip := func(i int) uint64 { return uint64(n>>i&1) - 1 }
	return (c.ones ^ flip(0)) & (c.twos ^ flip(1)) & (c.fours ^ flip(2)) & (c.eights ^ flip(3))
}

// halves describes the candidates in a game of pegs, 64 to a word.
type halves struct {
	words        int
	all          []uint64
	placed       []uint64 // by position and colour: those with the colour there
	more         []uint64 // by k and colour: those with more than k of the colour
	heads, tails []counts // by half of a guess: how many of its pegs are exact
}

func (h *halves) load(sp *space, candidates []code) {
	h.words = (len(candidates) + 63) / 64
	perPosition := len(sp.pegs) * h.words
	h.all, h.placed, h.more = zeroed(h.all, h.words), zeroed(h.placed, sp.length*perPosition), zeroed(h.more, sp.length*perPosition)
	for i, c := range candidates {
		word, mask := i/64, uint64(1)<<(i%64)
		h.all[word] |= mask
		for position, s := range sp.at(c) {
			column := int(s)*h.words + word
			h.placed[position*perPosition+column] |= mask
			for h.more[column]&mask != 0 {
				column += perPosition
			}
			h.more[column] |= mask
		}
	}
	middle := sp.length / 2 * perPosition
	h.heads = h.countExact(h.heads, h.placed[:middle], perPosition)
	h.tails = h.countExact(h.tails, h.placed[middle:], perPosition)
}

// countExact returns, in buffer, the counts for each way to fill some positions.
func (h *halves) countExact(buffer []counts, at []uint64, perPosition int) []counts {
	colours, ways := perPosition/h.words, 1
	for range len(at) / perPosition {
		ways *= colours
	}
	table := sized(buffer, ways*h.words)
	clear(table[:h.words])
	for filled := 1; len(at) > 0; filled, at = filled*colours, at[perPosition:] {
		for way := filled - 1; way >= 0; way-- { // downwards, to extend in place
			for word := range h.words {
				before := table[way*h.words+word]
				for i := word; i < perPosition; i += h.words {
					table[way*perPosition+i] = before.plus(at[i])
				}
			}
		}
	}
	return table
}
