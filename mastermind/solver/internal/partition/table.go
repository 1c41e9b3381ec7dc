package partition

import (
	"context"
	"encoding/binary"

	"guessgames.example/guessgames/mastermind/solver/internal/space"
	"guessgames.example/guessgames/mastermind/solver/internal/work"
)

// Splitter splits sets of candidates. A set ascends.
type Splitter interface {
	// BestCandidate returns the first candidate that leaves only single parts,
	// with 0, or else the first that leaves one pair beside them, with 1, or else
	// [space.None], with 2.
	BestCandidate(s *Scratch, set []space.Code) (guess space.Code, pairs int)
	// Split returns the parts that a guess leaves, in any order. They are valid
	// until the buffer is used again.
	Split(s *Scratch, buffer *Parts, set []space.Code, guess space.Code) [][]space.Code
}

// Table holds the reply to every guess for each of some candidates, and serves
// any subset of those. It is safe for concurrent use.
type Table interface {
	Splitter
	// CandidateMerit returns the highest merit of any candidate.
	CandidateMerit(s *Scratch, set []space.Code) int
	// Survey groups the legal guesses by merit. It may leave out those that have
	// less than the least merit.
	Survey(s *Scratch, into *Survey, set []space.Code, legal space.Set, least int)
	// Rate fills in the sums of each rating.
	Rate(s *Scratch, ratings []Rating, set []space.Code, by Weights)
}

// Weights are two measures of a part, by its size. Both are 0 for size 0.
type Weights struct{ LowerBound, Estimate []int64 }

// Rating is a guess, with the [Weights] summed over the parts that it leaves.
type Rating struct {
	Guess                space.Code
	LowerBound, Estimate int64
}

// Parts is the memory for the result of a split.
type Parts struct {
	sorted []space.Code
	parts  [][]space.Code
}

// Scratch is the memory that one goroutine needs to use tables.
type Scratch struct {
	offsets     []int
	present     []uint64
	information informationScratch
	seen        [1 << 8][8]uint8 // by reply and guess; 0 between uses
	sizes       [1 << 16]uint16  // of parts, by reply; 0 between uses
	ends        [1 << 16]uint16  // of parts that are being filled
	stamps      [1 << 16]uint64  // by reply, the last stamp that saw it
	stamp       uint64           // the latest that was used
}

// tableStride returns the cells in a row of a table. It is an odd multiple of
// 64, so that the cells of a column do not compete for one set of the cache.
func (ix *Index) tableStride() int { return (ix.Space.Len()+63)&^63 | 64 }

// TableFits reports whether a table for n candidates takes at most so many
// bytes. There is no table for replies of more than 16 bits.
func (ix *Index) TableFits(n, bytes int) bool {
	cells := int64(ix.tableStride())
	switch ix.laneBits {
	case 8:
		const maxGuessRowBytes = 128 << 20
		bitsPerCell := int64(8 + planesOf(ix.Space.Scoring))
		return int64(n)*cells*bitsPerCell/8 <= int64(bytes) && int64(len(ix.terms))*cells <= maxGuessRowBytes
	case 16:
		return int64(n)*(cells+int64(len(ix.terms)))*2 <= int64(bytes)
	}
	return false
}

// TableBuffer is the memory for one table at a time.
type TableBuffer struct {
	narrow narrowTable
	wide   matrix[uint16]
	rows   Rows
}

// BuildTable returns, in the buffer, the table for candidates that
// [Index.TableFits]. If the context ends first, the table must not be used.
func BuildTable[W any](ctx context.Context, pool *work.Pool[W], w *W, buffer *TableBuffer, ix *Index, candidates []space.Code) Table {
	const chunk = 1 << 20 // replies between looks at the context
	if ix.laneBits == 8 {
		t := &buffer.narrow
		t.reset(ix, candidates)
		t.planes.reset(ix.Space, len(candidates))
		pool.EachRange(ctx, w, len(candidates), chunk/ix.Space.Len(), func(_ *W, lo, hi int) {
			t.fillRows(ix.guessRows(), candidates, lo, hi)
		})
		return t
	}
	t := &buffer.wide
	t.reset(ix, candidates)
	Load(ctx, pool, w, &buffer.rows, ix, candidates)
	pool.EachRange(ctx, w, ix.Space.Len(), max(chunk/len(candidates), 64), func(_ *W, lo, hi int) {
		fillColumns(t, &buffer.rows, lo, hi)
	})
	return t
}

// narrowTable is a table whose replies fit in a byte.
type narrowTable struct {
	matrix[uint8]
	planes planes
}

// fillRows fills the rows of the candidates from lo up to hi.
func (t *narrowTable) fillRows(guesses *Rows, candidates []space.Code, lo, hi int) {
	var lanes []uint64
	for i := lo; i < hi; i++ {
		row := t.cells[i*t.stride:][:t.stride]
		lanes = guesses.replies(lanes, candidates[i])
		for k, word := range lanes {
			binary.LittleEndian.PutUint64(row[8*k:], word)
		}
		t.planes.fill(i, row)
	}
}

// fillColumns fills the columns of the guesses from lo up to hi.
func fillColumns(t *matrix[uint16], candidates *Rows, lo, hi int) {
	var lanes []uint64
	var replies []space.Reply
	for guess := lo; guess < hi; guess++ {
		lanes = candidates.replies(lanes, space.Code(guess))
		replies = candidates.unpack(replies, lanes)
		for i, reply := range replies {
			t.cells[i*t.stride+guess] = uint16(reply)
		}
	}
}

// Sliced reports whether the game has so few replies that its tables are also
// kept in bit-sliced form, which is slower to build and far faster to survey.
func (ix *Index) Sliced() bool { return planesOf(ix.Space.Scoring) > 0 }
