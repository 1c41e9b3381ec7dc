package solver

import "math/bits"

// scratch is the memory that a goroutine of a search uses over and over.
type scratch struct {
	frames  []*frame
	top     int
	key     []byte
	offsets []int
	present []uint64
	stamp   uint32
	*byReply
}

type byReply struct {
	sizes  [1 << 16]uint16 // of parts; 0 between uses
	ends   [1 << 16]uint16 // of parts that are being filled
	stamps [1 << 16]uint32 // the last that saw the reply
}

// frame is the scratch of one call on the stack.
type frame struct {
	symmetry symmetry

	// for expand
	state               state
	contest             contest
	allowed, candidates codeSet
	levels              []uint64 // a codeSet for each number of parts from lowest up
	lowest              int
	floors              []cost
	options             []option

	// for try
	sorted  []secret
	parts   [][]secret
	open    []openPart
	demands []demand
}

func (s *scratch) push() *frame {
	if s.top == len(s.frames) {
		s.frames = append(s.frames, new(frame))
	}
	s.top++
	return s.frames[s.top-1]
}

func (s *scratch) pop() { s.top-- }

// nextStamp returns a number that is not among the stamps.
func (s *scratch) nextStamp() uint32 {
	if s.stamp++; s.stamp == 0 {
		clear(s.stamps[:])
		s.stamp++
	}
	return s.stamp
}

// withMerit appends the guesses to which the last survey gave the merit.
func (f *frame) withMerit(guesses []code, merit int) []code {
	words := len(f.allowed)
	level := func(parts, i int) uint64 {
		if at := (parts-f.lowest)*words + i; 0 <= at && at < len(f.levels) {
			return f.levels[at]
		}
		return 0
	}
	for i, candidates := range f.candidates {
		for word := level(merit, i)&^candidates | level(merit-2, i)&candidates; word != 0; word &= word - 1 {
			guesses = append(guesses, code(64*i+bits.TrailingZeros64(word)))
		}
	}
	return guesses
}
