package solver

// sieve counts the parts that guesses leave, for 64 guesses at once, in a game
// with few replies. For each secret and each reply but the winning one, it holds
// the set of guesses that get that reply.
type sieve struct {
	planes int      // sets for a secret; even
	width  int      // words for a secret
	plane  [256]int // by reply
	sets   []uint64 // by secret, word of the set, and plane
	won    uint8
}

// newSieve returns nil if there are too many replies, or too little room.
func newSieve(sp *space, secrets int) *sieve {
	s := &sieve{planes: (sp.misses() + 1) &^ 1, won: uint8(sp.win())}
	s.width = (sp.len() + 63) / 64 * s.planes
	if s.planes > 2*maxCount || int64(secrets)*int64(s.width)*8 > sieveBytes {
		return nil
	}
	next := 0 // the replies that cannot happen get no plane
	for r := range sp.win() {
		f := sp.decode(r).Feedback
		if f.Absent >= 0 && (sp.marks || f.Exact != sp.length-1 || f.Misplaced == 0) {
			s.plane[r] = next
			next++
		}
	}
	s.sets = make([]uint64, secrets*s.width)
	return s
}

// fill takes the replies of one secret to all the guesses.
func (s *sieve) fill(secret int, replies []uint8) {
	sets := s.sets[secret*s.width:][:s.width]
	for guess, r := range replies {
		sets[guess/64*s.planes+s.plane[r]] |= uint64(bit(r != s.won)) << (guess % 64)
	}
}

// survey is that of a [table].
func (s *sieve) survey(w *worker, f *frame, set []secret) int {
	present := zeroed(w.present, s.width)
	w.present = present
	row := func(i int) []uint64 { return s.sets[int(set[min(i, len(set)-1)])*s.width:][:len(present)] }
	for i := 0; i < len(set); i += 4 {
		a, b, c, d := row(i), row(i+1), row(i+2), row(i+3)
		for i := range present {
			present[i] |= a[i] | b[i] | c[i] | d[i]
		}
	}

	words, levels := len(f.allowed), max(min(len(set), s.planes)+1-f.lowest, 0)
	f.levels = sized(f.levels, levels*words)
	most := max(f.lowest-1, 1)
	for i, allowed := range f.allowed {
		var ones uint64 // the lowest bit of the number of parts
		var twos counts // the rest
		for planes := present[i*s.planes:][:s.planes]; len(planes) >= 2; planes = planes[2:] {
			either := planes[0] ^ planes[1]
			twos = twos.plus(planes[0]&planes[1] | either&ones)
			ones ^= either
		}
		for level := range levels {
			parts := f.lowest + level
			found := allowed & (ones ^ (uint64(parts&1) - 1)) & twos.equal(parts/2)
			f.levels[level*words+i] = found
			most = max(most, parts*bit(found != 0))
		}
	}
	return most
}
