package solver

// rows is the kernel for any game. For a set of codes it keeps a row for each
// term, with that term's share of the reply for each code in a lane. The
// replies of a guess are then the sum of a few rows, up to eight to an addition.
type rows struct {
	*space
	*terms
	n     int // codes, and so lanes in use
	width int // words in a row
	data  []uint64
}

// laneBits is the bits of the narrowest lane that holds a reply.
func (j judge) laneBits() int {
	switch win := j.win(); {
	case win < 1<<8:
		return 8
	case win < 1<<16:
		return 16
	}
	return 32
}

// role is what the codes in the lanes are in their games.
type role bool

const (
	asSecrets role = false
	asGuesses role = true
)

// loadRows gives each of the codes a lane in the worker's rows, and returns those.
func (j *job) loadRows(w *worker, codes []code, as role) *rows {
	const step = 1024 // a whole number of words, so that no two cores share one
	r := &w.rows
	r.n, r.width = len(codes), (len(codes)*r.laneBits()+63)/64
	r.data = zeroed(r.data, len(r.list)*r.width)
	j.eachRange(w, len(codes), step, func(_ *worker, lo, hi int) { r.fill(lo, codes[lo:hi], as) })
	return r
}

// fill gives the codes the lanes from first on.
func (r *rows) fill(first int, codes []code, as role) {
	laneBits := r.laneBits()
	for i, c := range codes {
		offset := (first + i) * laneBits
		column, symbols := r.data[offset/64:], r.at(c)
		for i, s := range symbols {
			at := placesOf(s, symbols)
			if at&(1<<i-1) != 0 {
				continue
			}
			for _, t := range r.bySymbol[s] {
				column[int(t)*r.width] |= uint64(r.shareOf(r.list[t], at, as)) << (offset & 63)
			}
		}
	}
}

// shareOf is a term's share of the reply, against a code with its symbol at the places.
func (r *rows) shareOf(t term, at places, as role) reply {
	switch {
	case !r.marks:
		return reply(r.length*bit(t.places&at != 0) + bit(int(t.nth) < at.len()))
	case as == asGuesses:
		return r.share(at, t.places)
	}
	return r.share(t.places, at)
}

// replies returns, in buffer, the lanes of replies between c and each code.
// The lanes past the last are 0.
func (r *rows) replies(buffer []uint64, c code) []uint64 {
	sum := sized(buffer, r.width)
	row := func(t int32) []uint64 { return r.data[int(t)*len(sum):][:len(sum)] }
	stride := r.stride()
	ofCode := r.ofCodes[int(c)*stride:][:stride]
	t := [batch]int32(ofCode)
	r0, r1, r2, r3, r4 := row(t[0]), row(t[1]), row(t[2]), row(t[3]), row(t[4])
	for i := range sum {
		sum[i] = r0[i] + r1[i] + r2[i] + r3[i] + r4[i]
	}
	for ofCode = ofCode[batch:]; len(ofCode) > 0; ofCode = ofCode[batch:] {
		t = [batch]int32(ofCode)
		r0, r1, r2, r3, r4 = row(t[0]), row(t[1]), row(t[2]), row(t[3]), row(t[4])
		for i := range sum {
			sum[i] += r0[i] + r1[i] + r2[i] + r3[i] + r4[i]
		}
	}
	return sum
}

// unpack returns, in buffer, the replies in the lanes.
func (r *rows) unpack(buffer []reply, lanes []uint64) []reply {
	laneBits := uint(r.laneBits())
	replies, mask := sized(buffer, r.n), uint64(1)<<laneBits-1
	for i := range replies {
		at := uint(i) * laneBits
		replies[i] = reply(lanes[at/64] >> (at % 64) & mask)
	}
	return replies
}

// sized returns n elements, in buffer if they fit.
func sized[E any](buffer []E, n int) []E {
	if cap(buffer) < n {
		return make([]E, n)
	}
	return buffer[:n]
}

// zeroed returns n zero elements, in buffer if they fit.
func zeroed[E any](buffer []E, n int) []E {
	if cap(buffer) < n {
		return make([]E, n)
	}
	clear(buffer[:n])
	return buffer[:n]
}
