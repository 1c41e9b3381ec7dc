package flashcard

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/flashcard/internal/reading"
	"guessgames.example/guessgames/internal/fold"
)

// maxField is the limit of each text of a card, in bytes.
const maxField = 1 << 20

// Card is one entry of a glossary.
type Card struct {
	Term       string   `json:"term"`
	Definition string   `json:"definition"`
	Tags       []string `json:"tags,omitempty"`
	// ID is optional. It names the card for good, as Anki's GUID does, so
	// that the card keeps its history when its term is corrected.
	ID string `json:"id,omitempty"`
	// Note is optional. Cards that were made from one note, such as the gaps of
	// one sentence, have the same Note, and package review keeps them apart.
	Note string `json:"note,omitempty"`
	// Extra is optional text, such as an example, that is shown once the card is
	// answered.
	Extra string `json:"extra,omitempty"`
	// Reading is optional. It is how the term is read, as むすめ is for 娘, and is
	// right when it is typed for the term.
	Reading string `json:"reading,omitempty"`
}

// tagSeparator stands between the levels of a tag.
const tagSeparator = "::"

// HasTag reports whether the card has the tag, in any case, or one below it:
// "verbs::irregular" is below "verbs". Every card has the empty tag.
func (c Card) HasTag(tag string) bool {
	tag = foldTag(tag)
	return tag == "" || slices.ContainsFunc(c.Tags, func(own string) bool {
		below, ok := strings.CutPrefix(foldTag(own), tag)
		return ok && (below == "" || strings.HasPrefix(below, tagSeparator))
	})
}

func foldTag(tag string) string { return fold.String(norm.NFC.String(strings.TrimSpace(tag))) }

// firstTag returns the first tag of the card, folded, or "" if it has none.
func (c *Card) firstTag() string {
	if len(c.Tags) == 0 {
		return ""
	}
	return foldTag(c.Tags[0])
}

// asked returns the prompt and the answer of the card, one way round.
func (c *Card) asked(reverse bool) reading.Card {
	if reverse {
		return reading.Card{Prompt: c.Definition, Answer: c.Term, Reading: c.Reading}
	}
	return reading.Card{Prompt: c.Term, Answer: c.Definition}
}

func (c *Card) sameSides(other Card) bool {
	return c.Term == other.Term && c.Definition == other.Definition
}

// clone returns a copy of the card that shares no slice with it.
func (c Card) clone() Card {
	c.Tags = append([]string(nil), c.Tags...)
	return c
}

func cloneCards(cards []Card) []Card {
	clones := append([]Card(nil), cards...)
	for i := range clones {
		clones[i] = clones[i].clone()
	}
	return clones
}

// fault returns why the card cannot be in a deck, or "" if it can.
func (c *Card) fault() guessgames.Reason {
	if strings.TrimSpace(c.Term) == "" || strings.TrimSpace(c.Definition) == "" {
		return BlankSide
	}
	return cmp.Or(textFault(c.Term, c.Definition, c.ID, c.Note, c.Extra, c.Reading), textFault(c.Tags...))
}

// textFault returns why one of the texts cannot be kept in a snapshot, or "".
func textFault(texts ...string) guessgames.Reason {
	for _, text := range texts {
		switch {
		case len(text) > maxField:
			return guessgames.TooLong
		case !utf8.ValidString(text):
			return guessgames.NotText
		}
	}
	return ""
}
