package solver

import (
	"context"
	"math/bits"
	"slices"
)

const (
	searchWidth = 6 // the letters that Search weighs at each move

	// A search is left to Greedy until its words and their letters are this few.
	maxSearchWords   = 20_000
	maxSearchLetters = 64

	// maxWork is how many words a search may handle before it settles for the
	// best letter so far. It is a count, not a time, so that answers repeat.
	maxWork = 60_000_000

	maxKnownBits = 19 // for a table of 8 MiB
)

// search finds the play that loses the fewest words, by branch and bound. It
// numbers its words and its untried letters from 0, and starts with nothing
// known, so that its answer does not depend on earlier searches.
type search struct {
	matches
	ctx     context.Context
	width   int                        // the letters weighed at each move but the first
	symbols []symbol                   // by letter
	letters []uint64                   // by word, a bit for each
	classes [maxSearchLetters][]uint32 // by letter and word: its reply, once needed

	known   []outcome // a hash table, in which the latest set wins its slot
	stack   []uint32  // the sets being searched
	counts  []uint32  // scratch, by class
	work    int
	stopped bool
}

// outcome is how many words of a set are lost: exactly, or at least.
type outcome struct {
	key   uint64 // a hash of the set and the lives
	lost  int32
	exact bool
}

// search returns the letter that the strategy plays.
func (m matches) search(ctx context.Context, strategy Strategy, lives int) (symbol, error) {
	s := &search{matches: m, ctx: ctx}
	if len(m.rows) > maxSearchWords || !s.number() {
		return m.shelf.likeliest(m.rows, m.tried), nil
	}
	all := make([]uint32, len(m.rows))
	for word := range all {
		all[word] = uint32(word)
	}
	s.counts = make([]uint32, len(all)+1)
	s.width, s.known = 1, make([]outcome, 1<<bits.Len(uint(len(all))))
	// Look ahead first: that is quick, and gives Search a result to beat.
	best, lost := s.best(all, 0, lives, len(all)+1, maxSearchLetters)
	if strategy == Search && lost > 0 {
		s.width, s.known = searchWidth, make([]outcome, 1<<min(bits.Len(uint(len(all)))+6, maxKnownBits))
		if deeper, fewer := s.best(all, 0, lives, lost, searchWidth); fewer < lost {
			best = deeper
		}
	}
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
// or more, it may return any number from bound up to it. The letters tried are
// no part of the key, since they are those that cannot divide the set.
func (s *search) lost(set []uint32, tried uint64, lives, bound int) int {
	switch {
	case lives == 0:
		return len(set)
	case len(set) <= lives: // each miss rules out a word
		return 0
	}
	key := mix(uint64(lives) << 32)
	for _, word := range set {
		key += mix(uint64(word))
	}
	known := &s.known[key&uint64(len(s.known)-1)]
	if known.key == key && (known.exact || int(known.lost) >= bound) {
		return int(known.lost)
	}
	_, lost := s.best(set, tried, lives, bound, s.width)
	*known = outcome{key, int32(lost), lost < bound}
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
		if lives == 1 && len(set)-int(most) >= bound { // its misses alone are too many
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

// play is lost, with the next letter given. The words that miss go first, as
// they are the likeliest to reach the bound.
func (s *search) play(set []uint32, tried uint64, lives, bound, guess int) (lost int) {
	if s.spend(len(set)) {
		return bound
	}
	base := len(s.stack)
	missed, hit := s.divide(set, guess)
	tried |= 1 << guess
	if lost = s.lost(missed, tried, lives-1, bound); lost < bound && len(hit) > lives {
		classes := s.classesOf(guess)
		for hit = s.gather(hit, classes); len(hit) > lives && lost < bound; {
			n := 1
			for n < len(hit) && classes[hit[n]] == classes[hit[0]] {
				n++
			}
			lost += s.lost(hit[:n], tried, lives, bound-lost)
			hit = hit[n:]
		}
	}
	s.stack = s.stack[:base]
	return lost
}

func (s *search) push(n int) []uint32 {
	s.stack = slices.Grow(s.stack, n)[:len(s.stack)+n]
	return s.stack[len(s.stack)-n:]
}

// divide pushes the words that lack the letter, and those that have it.
func (s *search) divide(set []uint32, guess int) (missed, hit []uint32) {
	both, letters := s.push(len(set)), s.letters
	low, high := 0, len(set)-1
	for _, word := range set { // with no branch to mispredict
		has := int(letters[word] >> (guess & 63) & 1)
		both[low], both[high] = word, word
		low, high = low+1-has, high-has
	}
	return both[:low], both[low:]
}

func (s *search) classesOf(guess int) []uint32 {
	if s.classes[guess] == nil {
		s.classes[guess], _ = s.shelf.classify(s.rows, s.symbols[guess])
	}
	return s.classes[guess]
}

// gather pushes the set with the words of each class together.
func (s *search) gather(set, classes []uint32) []uint32 {
	counts, top := s.counts, uint32(0)
	for _, word := range set {
		counts[classes[word]]++
		top = max(top, classes[word])
	}
	start := uint32(0)
	for class, n := range counts[:top+1] {
		counts[class], start = start, start+n
	}
	sorted := s.push(len(set))
	for _, word := range set {
		sorted[counts[classes[word]]] = word
		counts[classes[word]]++
	}
	clear(counts[:top+1])
	return sorted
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
