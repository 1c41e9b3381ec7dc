package solver

import "math/bits"

// matrix is a table with a row for each secret. An R tells apart the replies to one guess.
type matrix[R uint8 | uint16] struct {
	*space
	secrets []code
	cells   []R
	stride  int
	won     R      // the winning reply
	sieve   *sieve // or nil
}

// rowsOf returns where the rows of a set start, and readies the worker to count them.
func (m *matrix[R]) rowsOf(w *worker, set []secret) []int {
	if w.byReply == nil {
		w.byReply = new(byReply)
	}
	w.offsets = sized(w.offsets, len(set))
	for i, s := range set {
		w.offsets[i] = int(s) * m.stride
	}
	return w.offsets
}

// repeats counts the rows whose reply in the column an earlier row has too, but stops above most.
func repeats[R uint8 | uint16](w *worker, column []R, rows []int, most int) (n int) {
	stamps, stamp := &w.stamps, w.nextStamp()
	for _, row := range rows {
		r := column[row]
		if n += bit(stamps[r] == stamp); n > most {
			break
		}
		stamps[r] = stamp
	}
	return n
}

func (m *matrix[R]) bestCandidate(w *worker, set []secret) (guess code, pairs int) {
	rows := m.rowsOf(w, set)
	pairs = 2
	for i := 0; i < len(set) && pairs > 0; i++ {
		candidate := m.secrets[set[i]]
		if n := repeats(w, m.cells[candidate:], rows, pairs-1); n < pairs {
			guess, pairs = candidate, n
		}
	}
	return guess, pairs
}

func (m *matrix[R]) survey(w *worker, f *frame, set []secret, least int) int {
	n, words := len(set), len(f.allowed)
	f.candidates = zeroed(f.candidates, words)
	for _, s := range set {
		f.candidates[m.secrets[s]/64] |= 1 << (m.secrets[s] % 64)
	}
	f.lowest = max(least-2, 1)
	if m.sieve != nil {
		return m.sieve.survey(w, f, set)
	}
	rows, most := m.rowsOf(w, set), max(least-1, 1)
	f.levels = zeroed(f.levels, max(min(n, m.misses())+1-f.lowest, 0)*words)
	for i, word := range f.allowed {
		for ; word != 0; word &= word - 1 {
			guess := code(64*i + bits.TrailingZeros64(word))
			if f.symmetry.redundant(m.at(guess)) {
				continue
			}
			wins := bit(f.candidates.has(guess))
			if parts := n - wins - repeats(w, m.cells[guess:], rows, n+wins-least); parts+2*wins >= least {
				f.levels[(parts-f.lowest)*words+i] |= word & -word
				most = max(most, parts)
			}
		}
	}
	return most
}

func (m *matrix[R]) rate(w *worker, options []option, set []secret, floors []cost, hunches []int64) {
	rows := m.rowsOf(w, set)
	sizes := &w.sizes
	for i := range options {
		column := m.cells[options[i].guess:]
		for _, row := range rows {
			sizes[column[row]]++
		}
		sizes[m.won] = 0
		floor, hunch := cost(len(set)), int64(0)
		if 0 < m.won && int(m.won) < len(set) { // there are fewer replies than rows
			for r, size := range sizes[:m.won] {
				floor, hunch, sizes[r] = floor+floors[size], hunch+hunches[size], 0
			}
		} else {
			for _, row := range rows {
				size := &sizes[column[row]]
				floor, hunch, *size = floor+floors[*size], hunch+hunches[*size], 0
			}
		}
		options[i].floor, options[i].hunch = floor, hunch
	}
}

func (m *matrix[R]) split(w *worker, f *frame, set []secret, guess code) [][]secret {
	rows, column := m.rowsOf(w, set), m.cells[guess:]
	sizes, ends := &w.sizes, &w.ends
	for _, row := range rows {
		sizes[column[row]]++
	}
	f.sorted, f.parts = sized(f.sorted, len(set)), f.parts[:0]
	var used uint16
	for i, row := range rows {
		r := column[row]
		if size := sizes[r]; size != 0 {
			if r != m.won {
				f.parts = append(f.parts, f.sorted[used:used+size])
			}
			sizes[r], ends[r], used = 0, used, used+size
		}
		f.sorted[ends[r]] = set[i]
		ends[r]++
	}
	return f.parts
}
