package partition

import (
	"guessgames.example/guessgames/mastermind/solver/internal/space"
	"guessgames.example/guessgames/mastermind/solver/internal/work"
)

// matrix is a [Table] with a row for each candidate and a column for each guess.
type matrix[R uint8 | uint16] struct {
	index  *Index
	cells  []R
	stride int
	rowOf  []uint16 // by code; meaningful only for the candidates
	win    R
}

// reset makes room for the candidates. There are fewer than 2¹⁶, since each is
// also a guess, and so has a column.
func (m *matrix[R]) reset(ix *Index, candidates []space.Code) {
	m.index = ix
	m.stride = ix.tableStride()
	m.win = R(ix.Space.Win())
	m.cells = work.Sized(m.cells, len(candidates)*m.stride)
	m.rowOf = work.Sized(m.rowOf, ix.Space.Len())
	for i, c := range candidates {
		m.rowOf[c] = uint16(i)
	}
}

// offsets returns where the rows of a set start, in units of so many to a row.
func (m *matrix[R]) offsets(s *Scratch, set []space.Code, perRow int) []int {
	s.offsets = work.Sized(s.offsets, len(set))
	for i, c := range set {
		s.offsets[i] = int(m.rowOf[c]) * perRow
	}
	return s.offsets
}

// repeats counts the rows whose reply in the column an earlier row has too, but
// stops above most.
func repeats[R uint8 | uint16](s *Scratch, column []R, rows []int, most int) int {
	s.stamp++
	stamps, stamp := &s.stamps, s.stamp
	n := 0
	for _, row := range rows {
		r := column[row]
		n += bit(stamps[r] == stamp)
		if n > most {
			break
		}
		stamps[r] = stamp
	}
	return n
}

func (m *matrix[R]) BestCandidate(s *Scratch, set []space.Code) (guess space.Code, pairs int) {
	rows := m.offsets(s, set, m.stride)
	guess, pairs = space.None, 2
	for i := 0; i < len(set) && pairs > 0; i++ {
		if n := repeats(s, m.cells[set[i]:], rows, pairs-1); n < pairs {
			guess, pairs = set[i], n
		}
	}
	return guess, pairs
}

func (m *matrix[R]) Rate(s *Scratch, ratings []Rating, set []space.Code, by Weights) {
	rows, sizes := m.offsets(s, set, m.stride), &s.sizes
	for i := range ratings {
		column := m.cells[ratings[i].Guess:]
		for _, row := range rows {
			sizes[column[row]]++
		}
		sizes[m.win] = 0
		var lowerBound, estimate int64
		for _, row := range rows { // Each part counts once, since its size is then cleared.
			size := &sizes[column[row]]
			lowerBound += by.LowerBound[*size]
			estimate += by.Estimate[*size]
			*size = 0
		}
		ratings[i].LowerBound = lowerBound
		ratings[i].Estimate = estimate
	}
}

// Split is a counting sort.
func (m *matrix[R]) Split(s *Scratch, buffer *Parts, set []space.Code, guess space.Code) [][]space.Code {
	rows, column := m.offsets(s, set, m.stride), m.cells[guess:]
	for _, row := range rows {
		s.sizes[column[row]]++
	}
	buffer.sorted = work.Sized(buffer.sorted, len(set))
	buffer.parts = buffer.parts[:0]
	var used uint16
	for i, row := range rows {
		r := column[row]
		if size := s.sizes[r]; size != 0 { // This is the first of its part.
			if r != m.win {
				buffer.parts = append(buffer.parts, buffer.sorted[used:used+size])
			}
			s.sizes[r] = 0
			s.ends[r] = used
			used += size
		}
		buffer.sorted[s.ends[r]] = set[i]
		s.ends[r]++
	}
	return buffer.parts
}
