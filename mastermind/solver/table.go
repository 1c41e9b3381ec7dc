package solver

import (
	"encoding/binary"
	"math/bits"
)

// table holds the reply to every guess for each secret of a search.
type table interface {
	// bestCandidate returns the first candidate that leaves only single parts,
	// with 0, or else the first that leaves one pair beside them, with 1, or else 2.
	bestCandidate(w *worker, set []secret) (guess code, pairs int)
	// survey sorts the frame's allowed guesses by the parts that they leave, for
	// [frame.withMerit]. It may pass over those that are redundant or have less
	// than the least merit. No guess leaves more parts than it returns.
	survey(w *worker, f *frame, set []secret, sym *symmetry, least int) int
	// rate sums the floors and hunches of the parts that each option leaves.
	rate(w *worker, options []option, set []secret, floors, hunches []cost)
	// split returns, in the frame, the parts that a guess leaves.
	split(w *worker, f *frame, set []secret, guess code) [][]secret
}

// matrix is a table with a row for each secret. An R tells apart the replies to one guess.
type matrix[R uint8 | uint16] struct {
	*space
	secrets []code
	cells   []R
	stride  int
	won     R
	sieve   *sieve // or nil
}

func (j *job) newTable(w *worker, secrets []code) (table, error) {
	stride, cellBytes := (j.len()+63)&^63, min(j.laneBits()/8, 2)
	if need := int64(len(secrets)) * int64(stride*cellBytes); need > tableBytes {
		return nil, tooLarge("the optimal strategy would need a table of %.3g GiB, which is past its limit of 1 GiB", float64(need)/(1<<30))
	}
	if j.laneBits() == 8 {
		m := &matrix[uint8]{j.space, secrets, make([]uint8, len(secrets)*stride), stride, uint8(j.win()), nil}
		m.sieve = newSieve(j.space, len(secrets))
		j.eachRow(w, secrets, func(i int, lanes []uint64) {
			row := m.cells[i*stride:][:stride]
			for i, word := range lanes {
				binary.LittleEndian.PutUint64(row[8*i:], word)
			}
			m.sieve.fill(i, row[:j.len()])
		})
		return m, j.ctx.Err()
	}
	// Wider replies are numbered afresh for each guess, as they turn up.
	m := &matrix[uint16]{j.space, secrets, make([]uint16, len(secrets)*stride), stride, 0, nil}
	r := &w.rows
	r.load(secrets, asSecrets)
	j.eachRange(w, j.len(), 256, func(w *worker, lo, hi int) {
		numbers, t := map[reply]uint16{}, &w.tally
		for guess := lo; guess < hi; guess++ {
			clear(numbers)
			numbers[j.win()] = m.won
			t.lanes = r.replies(t.lanes, code(guess))
			t.replies = r.unpack(t.replies, t.lanes)
			for i, reply := range t.replies {
				number, known := numbers[reply]
				if !known {
					number = uint16(len(numbers))
					numbers[reply] = number
				}
				m.cells[i*stride+guess] = number
			}
		}
	})
	return m, j.ctx.Err()
}

// eachRow calls do with the replies of each secret to all the guesses.
func (j *job) eachRow(w *worker, secrets []code, do func(i int, lanes []uint64)) {
	r := &w.rows
	r.load(j.everyCode.appendTo(nil, 0, len(j.everyCode)), asGuesses)
	j.eachRange(w, len(secrets), 4*chunk/j.len(), func(w *worker, lo, hi int) {
		for i := lo; i < hi; i++ {
			w.tally.lanes = r.replies(w.tally.lanes, secrets[i])
			do(i, w.tally.lanes)
		}
	})
}

// rowsOf returns where the rows of a set start.
func (m *matrix[R]) rowsOf(w *worker, set []secret) []int {
	if w.sizes == nil {
		w.sizes, w.ends, w.stamps = new([1 << 16]uint16), new([1 << 16]uint16), new([1 << 16]uint32)
	}
	w.offsets = sized(w.offsets, len(set))
	for i, s := range set {
		w.offsets[i] = int(s) * m.stride
	}
	return w.offsets
}

func (w *worker) nextStamp() uint32 {
	if w.stamp++; w.stamp == 0 {
		clear(w.stamps[:])
		w.stamp++
	}
	return w.stamp
}

// repeats counts the rows whose reply in the column an earlier row has too, but stops above most.
func repeats[R uint8 | uint16](w *worker, column []R, rows []int, most int) (n int) {
	stamps, stamp := w.stamps, w.nextStamp()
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

func (m *matrix[R]) survey(w *worker, f *frame, set []secret, sym *symmetry, least int) int {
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
			if sym.redundant(m.at(guess)) {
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

func (m *matrix[R]) rate(w *worker, options []option, set []secret, floors, hunches []cost) {
	rows := m.rowsOf(w, set)
	sizes := w.sizes
	for i := range options {
		column := m.cells[options[i].guess:]
		for _, row := range rows {
			sizes[column[row]]++
		}
		sizes[m.won] = 0
		floor, hunch := cost(len(set)), cost(0)
		if int(m.won) > 0 && int(m.won) < len(set) {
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
	sizes, ends := w.sizes, w.ends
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
