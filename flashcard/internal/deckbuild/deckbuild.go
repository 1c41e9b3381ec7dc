// Package deckbuild has the rules for making cards that a text file and an Anki
// package share: what a card's ID is, what a gap asks, and which cards cannot be
// shown as text.
package deckbuild

import (
	"slices"
	"strconv"
	"strings"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/internal/delimited"
	"guessgames.example/guessgames/internal/markup"
)

// ID returns the ID of the card that a note's template makes. Anki's ordinal
// counts the templates from 0. A note without a GUID gives no ID.
func ID(guid string, ordinal int) string {
	if guid == "" || ordinal == 0 {
		return guid
	}
	return guid + " t" + strconv.Itoa(ordinal+1)
}

// GapID returns the ID of the card that the gaps of one number make. The number
// is Anki's ordinal plus 1.
func GapID(guid string, number int) string {
	if guid == "" {
		return ""
	}
	return guid + " c" + strconv.Itoa(number)
}

// GapAnswer returns the definition of a card whose gaps hide the answers, each
// of which is passed through show. If it has none, the reason says why.
func GapAnswer(answers []string, show func(string) markup.Shown) (markup.Shown, guessgames.Reason) {
	var texts, media []string
	for _, answer := range answers {
		if strings.HasPrefix(answer, "image-occlusion:") {
			return markup.Shown{}, guessgames.NeedsMedia
		}
		shown := show(answer)
		media = append(media, shown.Media)
		if shown.Text != "" {
			texts = append(texts, shown.Text)
		}
	}
	if len(texts) == 0 {
		return markup.Shown{}, guessgames.EmptyGap
	}
	// An answer that fills every gap is asked once. Otherwise each gap keeps its
	// place in the list, as it does in Anki.
	if !slices.ContainsFunc(texts, func(text string) bool { return text != texts[0] }) {
		texts = texts[:1]
	}
	return markup.Shown{Text: strings.Join(texts, ", "), Media: strings.Join(media, "")}, ""
}

// Draft is a card whose texts may have lost pictures or sounds.
type Draft struct {
	Term, Definition, Extra markup.Shown
	ID, Note, Reading       string
	Tags                    []string
	Line                    int    // for a note on the card
	Source                  string // what such a note quotes
}

// Builder gathers cards, and notes those that are skipped or lose something.
type Builder struct {
	Notes *delimited.Notes
	cards []flashcard.Card
	lossy []lossy
}

// lossy is a card that has lost a picture or a sound.
type lossy struct {
	card      int
	termMedia string
	note      guessgames.FileNote
}

// Grow makes room for n more cards.
func (b *Builder) Grow(n int) { b.cards = slices.Grow(b.cards, n) }

// Len returns the number of cards so far.
func (b *Builder) Len() int { return len(b.cards) }

// Add adds a card, or a note that says why it is skipped.
func (b *Builder) Add(d Draft) {
	d.Term = d.Term.Front()
	var fault guessgames.Reason
	switch {
	case d.Term.Text == "":
		fault = guessgames.NoTerm
	case d.Definition.Text == "":
		fault = guessgames.NoDefinition
	case d.Definition.Picture && d.Definition.Link: // The link says where the picture is from.
		fault = guessgames.NeedsMedia
	case max(len(d.Term.Text), len(d.Definition.Text), len(d.Extra.Text), len(d.Reading)) > delimited.MaxField:
		fault = guessgames.TooLong
	}
	if fault != "" {
		b.Notes.Add(guessgames.FileNote{Line: d.Line, Reason: fault, Skipped: true, Text: d.Source})
		return
	}
	if d.Term.Media != "" || d.Definition.Media != "" || d.Extra.Media != "" {
		note := guessgames.FileNote{Line: d.Line, Reason: guessgames.MediaLost, Text: d.Source}
		b.lossy = append(b.lossy, lossy{card: len(b.cards), termMedia: d.Term.Media, note: note})
	}
	if d.Reading == d.Term.Text || d.Reading == d.Definition.Text { // It would make one side an answer for the other.
		d.Reading = ""
	}
	if len(b.cards) == cap(b.cards) {
		b.Grow(len(b.cards)) // append would add only a quarter, and copy the cards many times
	}
	b.cards = append(b.cards, flashcard.Card{
		Term: d.Term.Text, Definition: d.Definition.Text, Extra: d.Extra.Text, Reading: d.Reading, ID: d.ID, Note: d.Note, Tags: d.Tags,
	})
}

// Finish returns the cards, less those that only a picture or a sound tells from
// another, and notes each loss. The builder must not be used again.
func (b *Builder) Finish() []flashcard.Card {
	alike := b.termsThatNeedMedia()
	var last guessgames.FileNote
	for _, l := range b.lossy {
		note := l.note
		if l.termMedia != "" && alike(b.cards[l.card].Term) {
			note.Reason = guessgames.NeedsMedia
			note.Skipped = true
			b.cards[l.card].Term = ""
		}
		if note.Skipped || note != last { // the cards of one row share a loss
			b.Notes.Add(note)
		}
		last = note
	}
	return slices.DeleteFunc(b.cards, func(c flashcard.Card) bool { return c.Term == "" })
}

// termsThatNeedMedia returns a test for the terms whose cards differ both in the media
// beside the term and in their definitions.
func (b *Builder) termsThatNeedMedia() func(term string) bool {
	samples := map[string]lossy{} // a card of each term that has media
	media := map[int]string{}
	for _, l := range b.lossy {
		if l.termMedia != "" {
			media[l.card], samples[b.cards[l.card].Term] = l.termMedia, l
		}
	}
	otherMedia, otherDefinition := map[string]bool{}, map[string]bool{}
	for i, card := range b.cards {
		if sample, found := samples[card.Term]; found {
			otherMedia[card.Term] = otherMedia[card.Term] || media[i] != sample.termMedia
			otherDefinition[card.Term] = otherDefinition[card.Term] || card.Definition != b.cards[sample.card].Definition
		}
	}
	return func(term string) bool { return otherMedia[term] && otherDefinition[term] }
}
