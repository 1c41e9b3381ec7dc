// Package flashcard runs quizzes on a deck of terms and definitions.
package flashcard

import (
	"iter"
	"slices"
	"strings"

	"guessgames.example/guessgames/internal/engine"
)

// Card is one entry of a glossary.
type Card struct {
	Term       string   `json:"term"`
	Definition string   `json:"definition"`
	Tags       []string `json:"tags,omitempty"`
	// ID is optional. It names the card for good, as Anki's GUID does, so
	// that the card keeps its history when its term is corrected.
	ID string `json:"id,omitempty"`
}

// Deck is an immutable list of cards, safe to share between goroutines.
type Deck struct {
	cards []Card
}

// NewDeck returns a deck of copies of the cards.
func NewDeck(cards []Card) (*Deck, error) {
	if len(cards) == 0 {
		return nil, engine.BadValue("the deck has no cards")
	}
	d := &Deck{cards: slices.Clone(cards)}
	for i, c := range cards {
		if strings.TrimSpace(c.Term) == "" || strings.TrimSpace(c.Definition) == "" {
			return nil, engine.BadValue("card %d has a blank side", i+1)
		}
		d.cards[i].Tags = slices.Clone(c.Tags)
	}
	return d, nil
}

// Len returns the number of cards.
func (d *Deck) Len() int { return len(d.cards) }

// At returns card i, counted from 0. It panics if there is none, as a slice does.
func (d *Deck) At(i int) Card {
	c := d.cards[i]
	c.Tags = slices.Clone(c.Tags)
	return c
}

// All yields the cards in order.
func (d *Deck) All() iter.Seq[Card] {
	return func(yield func(Card) bool) {
		for i := range d.cards {
			if !yield(d.At(i)) {
				return
			}
		}
	}
}
