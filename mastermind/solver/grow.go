package solver

import (
	"slices"
	"sync/atomic"
)

// part is the candidates that give one reply to a guess.
type part struct {
	reply      reply
	candidates []code
}

// split returns the parts that a guess leaves, by reply, and whether it can win.
func (sp *space) split(candidates []code, guess code) (parts []part, wins bool) {
	keys, symbols := make([]uint64, len(candidates)), sp.at(guess)
	for i, c := range candidates {
		keys[i] = uint64(sp.reply(symbols, sp.at(c)))<<32 | uint64(c)
	}
	slices.Sort(keys)
	if wins = reply(keys[len(keys)-1]>>32) == sp.win(); wins {
		keys = keys[:len(keys)-1]
	}
	sorted, start := make([]code, len(keys)), 0
	parts = make([]part, 0, min(len(keys), sp.misses()))
	for i, key := range keys {
		sorted[i] = code(key)
		if i+1 == len(keys) || keys[i+1]>>32 != key>>32 {
			parts, start = append(parts, part{reply(key >> 32), sorted[start : i+1]}), i+1
		}
	}
	return parts, wins
}

// picker returns a strategy's guess.
type picker func(*worker, position) code

// grow fills in the tree below a node that has its guess, with the guesses of pick.
// It reports whether every secret is found within the limit. Once the context
// has ended, neither the tree nor the report means anything.
func (j *job) grow(w *worker, n *node, p position, pick picker) bool {
	if len(p.candidates) == 1 && p.candidates[0] == n.guess {
		n.wins = true
		j.meter.add(1)
		return true
	}
	if p.left == 1 {
		return false
	}
	var parts []part
	parts, n.wins = j.split(p.candidates, n.guess)
	j.meter.add(bit(n.wins))
	n.children = make([]node, len(parts))
	guess := j.at(n.guess)
	sym := p.symmetry.after(guess)

	// The largest parts start first, so that the cores finish together.
	order := make([]int, len(parts))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int { return len(parts[b].candidates) - len(parts[a].candidates) })
	var failed atomic.Bool
	j.each(w, len(parts), func(w *worker, i int) {
		if failed.Load() {
			return
		}
		part, child := parts[order[i]], &n.children[order[i]]
		next := j.after(p, turn{guess: guess, reply: part.reply}, part.candidates, sym)
		child.reply, child.guess = part.reply, pick(w, next)
		if !j.grow(w, child, next, pick) {
			failed.Store(true)
		}
	})
	return !failed.Load()
}
