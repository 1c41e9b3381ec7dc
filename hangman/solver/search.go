package solver

import (
	"context"
	"math/bits"
)

const (
	searchWidth = 6 // the letters that Search weighs at each move

	// A search is left to Greedy until its words and their letters are this few.
	maxSearchWords   = 20_000
	maxSearchLetters = 64

	// maxWork is how many words a search may handle before it settles for the
	// best letter so far. It is a count, not a time, so that answers repeat.
	maxWork = 400_000_000
)

// search finds the play that loses the fewest words, by branch and bound. It
// numbers its words and its untried letters from 0, and starts with nothing
// known, so that its answer does not depend on earlier searches.
type search struct {
	matches
	ctx     context.Context
	width   int
	symbols []symbol                   // by letter
	letters []uint64                   // by word, a bit for each
	classes [maxSearchLetters][]uint32 // by letter and word: its reply, once needed

	known   map[uint64]outcome
	stack   []uint32 // the sets being searched
	counts  []uint32 // scratch, by class
	work    int
	stopped bool
}

// outcome is how many words of a set are lost: exactly, or at least.
type outcome struct {
	lost  int32
	exact bool
}

// search returns the letter that the strategy plays.
func (m matches) search(ctx context.Context, strategy Strategy, lives int) (symbol, error) {
	s := &search{matches: m, ctx: ctx, width: searchWidth, known: map[uint64]outcome{}}
	if len(m.rows) > maxSearchWords || !s.number() {
		return m.shelf.likeliest(m.rows, m.tried), nil
	}
	firstWidth := searchWidth
	if strategy == Lookahead {
		firstWidth, s.width = maxSearchLetters, 1
	}
	all := make([]uint32, len(m.rows))
	for word := range all {
		all[word] = uint32(word)
	}
	s.counts = make([]uint32, len(all)+1)
	best, _ := s.best(all, 0, lives, len(all)+1, firstWidth)
	return s.symbols[best], ctx.Err()
}

// number numbers the untried letters of the words, unless there are too many.
func (s *search) number() bool {
	sh := s.shelf
	bit := make([]uint64, len(sh.keys))
	for sym, t := range sh.count(make([]tally, len(sh.keys)), s.rows) {
		if t.rows > 0 && !s.tried.has(symbol(sym)) {
			bit[sym] = 1 << len(s.symbols)
			s.symbols = append(s.symbols, symbol(sym))
		}
	}
	s.letters = make([]uint64, len(s.rows))
	for word, row := range s.rows {
		for _, sym := range sh.word(row) {
			s.letters[word] |= bit[sh.letters[sym]]
		}
	}
	return len(s.symbols) <= maxSearchLetters
}

// lost returns how many words of the set the best play loses. If that is bound
// or more, it may return any number from bound up to it.
func (s *search) lost(set []uint32, tried uint64, lives, bound int) int {
	switch {
	case lives == 0:
		return len(set)
	case len(set) <= lives:
		return 0
	}
	key := mix(uint64(lives) << 32)
	for _, word := range set {
		key += mix(uint64(word))
	}
	if known := s.known[key]; known.exact || int(known.lost) >= bound {
		return int(known.lost)
	}
	_, lost := s.best(set, tried, lives, bound, s.width)
	s.known[key] = outcome{int32(lost), lost < bound}
	return lost
}

func mix(x uint64) uint64 {
	high, low := bits.Mul64(x^0xA0761D6478BD642F, x^0xE7037ED1A0B428DB)
	high, low = bits.Mul64(high^low, 0x9E3779B97F4A7C15)
	return high ^ low
}

// best returns the best of the width likeliest letters, and what it loses, or
// else bound. Ties go to the likelier letter.
func (s *search) best(set []uint32, tried uint64, lives, bound, width int) (best, lost int) {
	var counts [maxSearchLetters]int32
	var options uint64
	for _, word := range set {
		rest := s.letters[word] &^ tried
		for options |= rest; rest != 0; rest &= rest - 1 {
			counts[bits.TrailingZeros64(rest)%maxSearchLetters]++
		}
	}
	if options == 0 { // the words are spelled alike, and are all shown
		return 0, 0
	}
	for i := 0; i < width && options != 0 && bound > 0; i++ {
		guess, most := 0, int32(0)
		for rest := options; rest != 0; rest &= rest - 1 {
			if l := bits.TrailingZeros64(rest) % maxSearchLetters; counts[l] > most {
				guess, most = l, counts[l]
			}
		}
		options &^= 1 << guess
		if i == 0 {
			best = guess
		}
		if lives == 1 && len(set)-int(most) >= bound {
			break
		}
		if lost := s.play(set, tried, lives, bound, guess); lost < bound && !s.stopped {
			best, bound = guess, lost
		}
		if int(most) == len(set) { // it cannot miss, so nothing is gained by putting it off
			break
		}
	}
	return best, bound
}

// play is lost, with the next letter given.
func (s *search) play(set []uint32, tried uint64, lives, bound, guess int) (lost int) {
	if s.spend(len(set)) {
		return bound
	}
	base := len(s.stack)
	missed, hit := s.partition(set, guess)
	classes := s.classes[guess]
	tried |= 1 << guess
	lost = s.lost(missed, tried, lives-1, bound)
	for len(hit) > lives && lost < bound {
		n := 1
		for n < len(hit) && classes[hit[n]] == classes[hit[0]] {
			n++
		}
		lost += s.lost(hit[:n], tried, lives, bound-lost)
		hit = hit[n:]
	}
	s.stack = s.stack[:base]
	return lost
}

// partition pushes a copy of the set, with the words of each reply together.
func (s *search) partition(set []uint32, guess int) (missed, hit []uint32) {
	if s.classes[guess] == nil {
		s.classes[guess], _ = s.shelf.classify(s.rows, s.symbols[guess])
	}
	classes, counts, top := s.classes[guess], s.counts, uint32(0)
	for _, word := range set {
		counts[classes[word]]++
		top = max(top, classes[word])
	}
	start := uint32(0)
	for class, n := range counts[:top+1] {
		counts[class], start = start, start+n
	}
	s.stack = append(s.stack, set...)
	sorted := s.stack[len(s.stack)-len(set):]
	for _, word := range set {
		sorted[counts[classes[word]]] = word
		counts[classes[word]]++
	}
	misses := counts[0]
	clear(counts[:top+1])
	return sorted[:misses], sorted[misses:]
}

// spend counts work, and reports whether the search must stop.
func (s *search) spend(words int) bool {
	before := s.work
	s.work += words + 8
	if before>>16 != s.work>>16 {
		s.stopped = s.work > maxWork || s.ctx.Err() != nil
	}
	return s.stopped
}
