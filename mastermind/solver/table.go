package solver

import "encoding/binary"

// table holds the reply to every guess for each secret of a search.
type table interface {
	// bestCandidate returns the first candidate that leaves only single parts,
	// with 0, or else the first that leaves one pair beside them, with 1, or else 2.
	bestCandidate(w *worker, set []secret) (guess code, pairs int)
	// survey sorts the frame's allowed guesses by the parts that they leave, for
	// [frame.withMerit]. It may pass over those that are redundant or have less
	// than the least merit. No guess leaves more parts than it returns.
	survey(w *worker, f *frame, set []secret, least int) int
	// rate sums the floors and hunches of the parts that each option leaves.
	rate(w *worker, options []option, set []secret, floors []cost, hunches []int64)
	// split returns, in the frame, the parts that a guess leaves.
	split(w *worker, f *frame, set []secret, guess code) [][]secret
}

// newTable builds the table, unless it is too large or the context ends.
func (j *job) newTable(w *worker, secrets []code) (table, error) {
	stride := (j.len() + 63) &^ 63
	need := int64(stride) * int64(len(secrets)+len(j.terms.list)) // with the rows that it is made from
	if j.laneBits() > 8 {
		need = int64(stride) * int64(len(secrets)) * 2
	}
	switch {
	case need > tableBytes:
		return nil, tooLarge("the optimal strategy would need a table of %.4g GiB, which is past its limit of 1 GiB", float64(need)/(1<<30))
	case j.laneBits() == 8:
		return j.narrowTable(w, secrets, stride), j.ctx.Err()
	}
	return j.wideTable(w, secrets, stride), j.ctx.Err()
}

// narrowTable holds replies that fit in a byte as they are.
func (j *job) narrowTable(w *worker, secrets []code, stride int) table {
	m := &matrix[uint8]{
		space: j.space, secrets: secrets, cells: make([]uint8, len(secrets)*stride), stride: stride,
		won: uint8(j.win()), sieve: newSieve(j.space, len(secrets)),
	}
	r := j.loadRows(w, j.everyCode.appendTo(nil, 0, len(j.everyCode)), asGuesses)
	j.eachRange(w, len(secrets), chunk/j.len(), func(w *worker, lo, hi int) {
		for i := lo; i < hi; i++ {
			row := m.cells[i*stride:][:stride]
			w.tally.lanes = r.replies(w.tally.lanes, secrets[i])
			for k, word := range w.tally.lanes {
				binary.LittleEndian.PutUint64(row[8*k:], word)
			}
			if m.sieve != nil {
				m.sieve.fill(i, row[:j.len()])
			}
		}
	})
	return m
}

// wideTable numbers the replies to each guess as they turn up, after 0 for the win.
func (j *job) wideTable(w *worker, secrets []code, stride int) table {
	m := &matrix[uint16]{space: j.space, secrets: secrets, cells: make([]uint16, len(secrets)*stride), stride: stride}
	r := j.loadRows(w, secrets, asSecrets)
	j.eachRange(w, j.len(), 64, func(w *worker, lo, hi int) {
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
	return m
}
