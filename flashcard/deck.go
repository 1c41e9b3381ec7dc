package flashcard

import (
	"iter"
	"maps"
	"slices"
	"sync"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/flashcard/internal/reading"
	"guessgames.example/guessgames/internal/engine"
)

// Deck is an immutable list of cards, safe to share between goroutines.
type Deck struct {
	cards []Card

	// Each index is built by the first call, and is then shared by all quizzes.
	wholeOrder        func() *order
	tagOrders         func() map[string]func() *order // by folded tag
	forward, backward indexes
}

// indexes serve the quizzes that ask a deck one way round.
type indexes struct {
	decoys        func() *decoyIndex
	cardsByPrompt func() map[string][]reading.Card
	lexicon       func() reading.Lexicon
}

func newIndexes(cards []Card, reverse bool) indexes {
	return indexes{
		decoys:        sync.OnceValue(func() *decoyIndex { return newDecoyIndex(cards, reverse) }),
		cardsByPrompt: sync.OnceValue(func() map[string][]reading.Card { return cardsByPrompt(cards, reverse) }),
		lexicon:       sync.OnceValue(func() reading.Lexicon { return newLexicon(cards, reverse) }),
	}
}

func (d *Deck) indexes(reverse bool) indexes {
	if reverse {
		return d.backward
	}
	return d.forward
}

// NewDeck returns a deck of copies of the cards, which may share terms and
// definitions. With [guessgames.ErrInvalidConfig] it refuses no cards at all, a
// blank side, and a text that is not UTF-8 or is over 1 MiB.
func NewDeck(cards []Card) (*Deck, error) {
	if len(cards) == 0 {
		return nil, noCards()
	}
	for i := range cards {
		switch reason := cards[i].fault(); reason {
		case BlankSide:
			return nil, badDeck(reason, i+1, "card %d has a blank side", i+1)
		case guessgames.NotText:
			return nil, badDeck(reason, 0, "card %d is not UTF-8 text", i+1)
		case guessgames.TooLong:
			return nil, badDeck(reason, maxField, "card %d has a text longer than the limit of %d bytes", i+1, maxField)
		}
	}
	own := cloneCards(cards)
	return &Deck{
		cards:      own,
		wholeOrder: sync.OnceValue(func() *order { return newWholeOrder(own) }),
		tagOrders:  sync.OnceValue(func() map[string]func() *order { return newTagOrders(own) }),
		forward:    newIndexes(own, false),
		backward:   newIndexes(own, true),
	}, nil
}

// checkSuits refuses a deck in which some card could not be asked fairly.
func (d *Deck) checkSuits(cfg Config) error {
	if d.Len() == 0 {
		return noCards()
	}
	need := cfg.Mode.decoys()
	if need == 0 {
		return nil
	}
	card := d.indexes(cfg.Reverse).decoys().lacking[need-1]
	if card == 0 {
		return nil
	}
	wanted := "a wrong answer"
	if cfg.Mode == Choice {
		wanted = "three different wrong answers"
	}
	return badDeck(TooFewCards, card,
		"the deck is too small for the %s mode: card %d needs %s from other cards, sharing no meaning with its own", cfg.Mode, card, wanted)
}

func badDeck(reason guessgames.Reason, n int, format string, args ...any) error {
	return engine.Refuse(guessgames.ErrInvalidConfig, reason, n, format, args...)
}

func noCards() error { return badDeck(NoCards, 0, "the deck has no cards") }

// Len returns the number of cards. A nil deck has none.
func (d *Deck) Len() int {
	if d == nil {
		return 0
	}
	return len(d.cards)
}

// At returns card i, counted from 0. It panics if there is none, as a slice does.
func (d *Deck) At(i int) Card { return d.cards[i].clone() }

// All yields the cards in order.
func (d *Deck) All() iter.Seq[Card] {
	return func(yield func(Card) bool) {
		for i := range d.Len() {
			if !yield(d.At(i)) {
				return
			}
		}
	}
}

// Tags returns the tags in use, sorted, each as it was first written.
func (d *Deck) Tags() []string {
	written := map[string]string{}
	for i := range d.Len() {
		for _, tag := range d.cards[i].Tags {
			if folded := foldTag(tag); folded != "" && written[folded] == "" {
				written[folded] = tag
			}
		}
	}
	tags := slices.Sorted(maps.Keys(written))
	for i, folded := range tags {
		tags[i] = written[folded]
	}
	return tags
}
