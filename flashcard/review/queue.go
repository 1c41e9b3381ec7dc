package review

import (
	"slices"
	"sort"
)

// queue holds cards by when they are due, first come first served. Cards due
// together form a ring through their prev and next, so that no operation
// depends on how many there are.
type queue []slot // ascending, and none empty

type slot struct {
	when         int64
	first, count int32
}

func (q queue) find(when int64) int {
	return sort.Search(len(q), func(i int) bool { return q[i].when >= when })
}

func (q *queue) add(cards []card, i int32, when int64) {
	at := q.find(when)
	if at == len(*q) || (*q)[at].when != when {
		*q = slices.Insert(*q, at, slot{when, i, 1})
		cards[i].prev, cards[i].next = i, i
		return
	}
	s := &(*q)[at]
	last := cards[s.first].prev
	cards[i].prev, cards[i].next = last, s.first
	cards[last].next, cards[s.first].prev = i, i
	s.count++
}

func (q *queue) remove(cards []card, i int32, when int64) {
	at := q.find(when)
	s, prev, next := &(*q)[at], cards[i].prev, cards[i].next
	cards[prev].next, cards[next].prev = next, prev
	if s.first == i {
		s.first = next
	}
	switch s.count--; {
	case s.count > 0:
	case at < len(*q)/2: // close the gap from the nearer end
		copy((*q)[1:], (*q)[:at])
		*q = (*q)[1:]
	default:
		*q = slices.Delete(*q, at, at+1)
	}
}

// first returns the first card, if it is due by the given time or day.
func (q queue) first(by int64) (card int, ok bool) {
	if len(q) == 0 || q[0].when > by {
		return 0, false
	}
	return int(q[0].first), true
}
