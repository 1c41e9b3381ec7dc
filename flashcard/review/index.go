package review

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"runtime"
	"slices"
	"strings"
	"sync"
	"weak"

	"golang.org/x/text/unicode/norm"

	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/internal/fold"
	"guessgames.example/guessgames/internal/markup"
)

// label is how an entry names a card.
type label struct {
	id string
	sides
}

type sides struct{ term, definition string }

// each returns the sides with a change made to both.
func (s sides) each(change func(string) string) sides {
	return sides{term: change(s.term), definition: change(s.definition)}
}

// normal returns a text in the form in which an entry keeps it.
func normal(text string) string { return norm.NFC.String(strings.TrimSpace(text)) }

// plain returns a text without its case, spacing or markup.
func plain(text string) string {
	if markup.Detect(text) == markup.Formatting {
		text = cmp.Or(markup.HTML(text).Text, text)
	}
	return strings.Join(strings.Fields(fold.String(text)), "")
}

func hash(text string) uint64 {
	h := fnv.New64a()
	h.Write([]byte(text))
	return h.Sum64()
}

func hexHash(text string) string { return fmt.Sprintf("%016x", hash(text)) }

// index finds the cards of a deck by their texts. It never changes once it is
// made, and all the schedules of a deck share it.
type index struct {
	labels []label
	notes  []int // the same for siblings: the index of the first card of the note
	byID   map[string][]int
	// These have a long side both whole and abridged, as an old log names it.
	bySides map[sides][]int
	byPlain map[sides][]int  // by the plain sides
	byTerm  map[string][]int // by the plain term
}

// indexes has an index for the weak.Pointer of each deck that is in use. Without
// it, a server would read every text of the deck for each request.
var indexes sync.Map

func indexOf(deck *flashcard.Deck) index {
	key := weak.Make(deck)
	x, known := indexes.Load(key)
	if !known {
		x = newIndex(deck)
		indexes.Store(key, x)
		runtime.AddCleanup(deck, indexes.Delete, any(key))
	}
	return x.(index)
}

func newIndex(deck *flashcard.Deck) index {
	x := index{byID: map[string][]int{}, bySides: map[sides][]int{}, byPlain: map[sides][]int{}, byTerm: map[string][]int{}}
	notes := map[string]int{}
	for i := range deck.Len() {
		card := deck.At(i)
		if _, found := notes[card.Note]; !found || card.Note == "" {
			notes[card.Note] = i
		}
		l := label{id: abridge(normal(card.ID)), sides: sides{term: card.Term, definition: card.Definition}.each(normal)}
		x.labels, x.notes = append(x.labels, l), append(x.notes, notes[card.Note])
		enter(x.byID, l.id, i)
		for _, form := range slices.Compact([]sides{l.sides, l.each(abridge)}) {
			enter(x.bySides, form, i)
			form = form.each(plain)
			enter(x.byPlain, form, i)
			enter(x.byTerm, form.term, i)
		}
	}
	for i, l := range x.labels {
		if l.id != "" && len(x.byID[l.id]) == 1 {
			continue
		}
		// An ID that several cards have names none of them. And only their order tells
		// apart the copies of a card, so that becomes their ID.
		x.labels[i].id, x.byID[l.id] = "", nil
		if place, _ := slices.BinarySearch(x.bySides[l.sides], i); len(x.bySides[l.sides]) > 1 {
			x.labels[i].id = fmt.Sprintf("copy %d of %s", place+1, hexHash(l.term+"\x00"+l.definition))
			enter(x.byID, x.labels[i].id, i)
		}
	}
	return x
}

// enter adds a card to those that have a key, unless it was the last one added.
func enter[K comparable](cards map[K][]int, key K, card int) {
	if known := cards[key]; len(known) == 0 || known[len(known)-1] != card {
		cards[key] = append(known, card)
	}
}
