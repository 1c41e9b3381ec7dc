package flashcard

import (
	"cmp"
	"slices"
)

// order deals cards in a shuffled order that costs a quiz no memory.
//
// The cards stand in a ring, sorted by a fingerprint of their text. A round
// goes round the ring several times from a random start, and deals each card
// on one of those laps, chosen at random. A place in the round is thus a lap
// and a fingerprint, which keep their meaning when the deck is edited.
type order struct {
	marks []uint64 // ascending
	cards []int32
}

// A round has 64 laps: enough for a good shuffle, and few enough that the walk
// to the next card is short.
const (
	lapBits = 6
	laps    = 1 << lapBits
)

// Position is the part of a [Snapshot] that says how far the shuffle has got.
type Position struct {
	Round uint64 `json:"round,string"` // the seed of this round
	Lap   int    `json:"lap"`
	Mark  uint64 `json:"mark,string"` // the fingerprint of the card last dealt
}

// order returns the order of the cards that have the tag, or nil if none has.
func (d *Deck) order(tag string) *order {
	tag = foldTag(tag)
	known, ok := d.orders.Load(tag)
	if !ok {
		if !slices.ContainsFunc(d.cards, func(c Card) bool { return c.hasFoldedTag(tag) }) {
			return nil // and is not kept, since any text can be asked for
		}
		known, _ = d.orders.LoadOrStore(tag, new(lazy[*order]))
	}
	return known.(*lazy[*order]).get(func() *order { return newOrder(d.cards, tag) })
}

func newOrder(cards []Card, foldedTag string) *order {
	type marked struct {
		mark uint64
		card int32
	}
	var ring []marked
	for i := range cards {
		if c := &cards[i]; c.hasFoldedTag(foldedTag) {
			ring = append(ring, marked{pair(keyOf(c.Term), keyOf(c.Definition)), int32(i)})
		}
	}
	slices.SortFunc(ring, func(a, b marked) int {
		if a.mark != b.mark {
			return cmp.Compare(a.mark, b.mark)
		}
		return cmp.Compare(a.card, b.card)
	})
	o := &order{make([]uint64, len(ring)), make([]int32, len(ring))}
	for i, m := range ring {
		if i > 0 && m.mark <= o.marks[i-1] { // a copy of a card
			m.mark = o.marks[i-1] + 1
		}
		o.marks[i], o.cards[i] = m.mark, m.card
	}
	return o
}

// first deals the first card of a round.
func (o *order) first(round uint64) (Position, int) {
	p, card, _ := o.walk(Position{Round: round, Lap: -1, Mark: round - 1})
	return p, card
}

// next deals the card after p. A new round never starts with the card that
// ended the last, unless there is no other.
func (o *order) next(p Position) (Position, int) {
	if next, card, ok := o.walk(p); ok {
		return next, card
	}
	for rounds := dice(p.Round); ; {
		if next, card := o.first(rounds.next()); next.Mark != p.Mark || len(o.marks) == 1 {
			return next, card
		}
	}
}

// walk goes on round the ring from p to the next card of that round, if any.
func (o *order) walk(p Position) (next Position, card int, ok bool) {
	i, _ := slices.BinarySearch(o.marks, p.Mark+1)
	for lap, last := p.Lap, p.Mark-p.Round; lap < laps; i++ {
		if i == len(o.marks) {
			i = 0
		}
		fromStart := o.marks[i] - p.Round
		if fromStart <= last {
			lap++
		}
		if int(mix(fromStart)>>(64-lapBits)) == lap {
			return Position{p.Round, lap, o.marks[i]}, int(o.cards[i]), true
		}
		last = fromStart
	}
	return p, 0, false
}
