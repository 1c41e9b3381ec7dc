package solver

import "slices"

// maxCounted is the most replies that get a counter each. Beyond, they are sorted.
const maxCounted = 1 << 21

// tally scores guesses by counting their replies. Its counters are 0 between calls.
type tally struct {
	lanes   []uint64
	replies []reply
	narrow  [2][256]int32 // two, so that a run of one reply does not wait on one counter
	wide    []int32
}

// score returns the rule's score for a guess at the secrets in the rows.
func (t *tally) score(r *rows, guess code, by *rule) int64 {
	t.lanes = r.replies(t.lanes, guess)
	var sum, worst int64
	part := func(size int32) { sum, worst = sum+by.cost[size], max(worst, int64(size)-1) }

	switch replies := int(r.win()) + 1; {
	case replies <= 256:
		even, odd := &t.narrow[0], &t.narrow[1]
		countBytes(even, odd, t.lanes)
		even[0] -= int32(8*len(t.lanes) - r.n)
		if replies <= 2*r.n {
			for i := range replies {
				part(even[i] + odd[i])
				even[i], odd[i] = 0, 0
			}
			break
		}
		for _, word := range t.lanes { // there are fewer lanes than counters
			for range 8 {
				i := uint8(word)
				part(even[i] + odd[i])
				even[i], odd[i] = 0, 0
				word >>= 8
			}
		}
	case replies <= maxCounted:
		t.replies, t.wide = r.unpack(t.replies, t.lanes), sized(t.wide, replies)
		sizes := t.wide
		for _, reply := range t.replies {
			sizes[reply]++
		}
		for _, reply := range t.replies {
			part(sizes[reply])
			sizes[reply] = 0
		}
	default:
		t.replies = r.unpack(t.replies, t.lanes)
		slices.Sort(t.replies)
		start := 0
		for i, reply := range t.replies {
			if i+1 == len(t.replies) || t.replies[i+1] != reply {
				part(int32(i + 1 - start))
				start = i + 1
			}
		}
	}
	if by.worst {
		return worst
	}
	return sum
}

func countBytes(even, odd *[256]int32, words []uint64) {
	for _, word := range words {
		even[uint8(word)]++
		odd[uint8(word>>8)]++
		even[uint8(word>>16)]++
		odd[uint8(word>>24)]++
		even[uint8(word>>32)]++
		odd[uint8(word>>40)]++
		even[uint8(word>>48)]++
		odd[uint8(word>>56)]++
	}
}
