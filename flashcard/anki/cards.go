package anki

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/flashcard/anki/internal/collection"
	"guessgames.example/guessgames/flashcard/anki/internal/template"
	"guessgames.example/guessgames/flashcard/internal/deckbuild"
	"guessgames.example/guessgames/internal/delimited"
)

const (
	// What a card and one of its tags or fields cost the budget, besides their text.
	cardCost, stringCost = 256, 16
	// The limits of a note's fields, which may have pictures in them, and of its GUID,
	// tags and deck. NFC cannot make the latter too long for a flashcard.
	maxNote, maxLabels = 8 << 20, delimited.MaxField / 4
)

// cardMaker makes flashcards of the cards of a collection.
type cardMaker struct {
	*collection.Collection
	renderers map[int64]*template.Renderer // by the ID of the note type
	siblings  map[int64]int                // how many cards each note has
	guids     map[string]int64             // the first note with each GUID
	rows      map[string]int64             // Anki's ID for each flashcard's ID
	deck      deckbuild.Builder
}

// readCards sets the deck and the notes. It returns the index in the deck of each
// card that is not skipped, by Anki's ID.
func (p *Package) readCards(ctx context.Context, c *collection.Collection) (map[int64]int, error) {
	var notes delimited.Notes
	m := cardMaker{
		Collection: c, deck: deckbuild.Builder{Notes: &notes},
		renderers: map[int64]*template.Renderer{}, siblings: map[int64]int{}, guids: map[string]int64{}, rows: map[string]int64{},
	}
	if !template.Within(ctx, c.Allowance, m.addAll) {
		return nil, delimited.Refuse(0, guessgames.TooLong, "",
			"the templates and gaps make more text than the limit of %.4g MiB for this package", float64(c.Allowance)/(1<<20))
	}
	cards := m.deck.Finish()
	p.Notes = notes.Sorted()
	switch {
	case len(c.Cards) == 0:
		return nil, delimited.Refuse(0, guessgames.Empty, "", "the package has no cards")
	case len(cards) == 0:
		return nil, delimited.Refuse(0, guessgames.Empty, "", "the package has no card that can be asked as text: the first was %s", p.Notes[0])
	}
	indexes := make(map[int64]int, len(cards))
	for i, card := range cards {
		indexes[m.rows[card.ID]] = i
	}
	var err error
	p.Deck, err = flashcard.NewDeck(cards)
	return indexes, err
}

func (m *cardMaker) addAll(budget *template.Budget) {
	for _, card := range m.Cards {
		budget.Spend(cardCost)
		m.siblings[card.Note]++
	}
	m.sortCards()
	for _, card := range m.Cards {
		if reason, term := m.add(card, budget); reason != "" {
			fields := strings.ReplaceAll(strings.Trim(m.Notes[card.Note].Fields, collection.Separator), collection.Separator, " | ")
			m.deck.Notes.Add(guessgames.FileNote{Reason: reason, Skipped: true, Text: cmp.Or(term, fields, fmt.Sprint("card ", card.ID))})
		}
	}
}

// sortCards puts cards in the order in which their notes were added, except that
// new cards keep among themselves the order in which Anki would introduce them: by
// the name of their deck, level by level, and then by their position.
func (m *cardMaker) sortCards() {
	names := map[int64]string{}
	for id, name := range m.Decks {
		names[id] = strings.ToLower(strings.ReplaceAll(fmt.Sprintf("%.1000s", name), "::", collection.Separator))
	}
	byNote := func(a, b collection.Card) int {
		return cmp.Or(cmp.Compare(a.Note, b.Note), cmp.Compare(a.Ordinal, b.Ordinal), cmp.Compare(a.ID, b.ID))
	}
	slices.SortFunc(m.Cards, byNote)
	fresh := slices.DeleteFunc(slices.Clone(m.Cards), func(c collection.Card) bool { return c.Type != newCard })
	slices.SortFunc(fresh, func(a, b collection.Card) int {
		return cmp.Or(strings.Compare(names[a.Deck], names[b.Deck]), cmp.Compare(a.Due, b.Due), byNote(a, b))
	})
	for i, card := range m.Cards {
		if card.Type == newCard {
			m.Cards[i], fresh = fresh[0], fresh[1:]
		}
	}
}

// add adds a card to the deck, or returns why it is skipped, with its term if it has one.
func (m *cardMaker) add(card collection.Card, budget *template.Budget) (guessgames.Reason, string) {
	note, found := m.Notes[card.Note]
	deck, noteType := m.Decks[card.Deck], m.NoteTypes[note.Type]
	pieces := strings.Count(note.Fields, collection.Separator) + strings.Count(note.Tags, " ")
	labels := note.GUID + " " + note.Tags + " " + deck
	budget.Spend(len(note.Fields) + len(labels) + stringCost*min(pieces, 1<<26))
	switch {
	case !found || noteType == nil:
		return guessgames.Damaged, ""
	case !utf8.ValidString(note.Fields) || !utf8.ValidString(labels):
		return guessgames.NotText, ""
	case len(note.Fields) > maxNote || len(labels) > maxLabels:
		return guessgames.TooLong, ""
	case m.renderers[note.Type] == nil:
		m.renderers[note.Type] = template.Compile(noteType, budget)
	}
	ordinal := int(card.Ordinal)
	draft, fault := m.renderers[note.Type].Render(template.Card{
		Ordinal: ordinal, Fields: strings.Split(note.Fields, collection.Separator), Tags: strings.TrimSpace(note.Tags), Deck: deck,
	})
	if fault != "" {
		return fault, draft.Term.Text
	}
	draft.Source, draft.Tags = draft.Term.Text, strings.Fields(norm.NFC.String(note.Tags))
	if deck != "" {
		draft.Tags = append(draft.Tags, norm.NFC.String(deck))
	}
	// Some programs that write packages give notes no GUID, or the same one, and then
	// the note's ID tells them apart.
	guid := note.GUID
	if first, taken := m.guids[guid]; guid == "" || taken && first != card.Note {
		guid = fmt.Sprint(guid, "#", card.Note)
	}
	m.guids[guid] = card.Note
	draft.ID = deckbuild.ID(guid, ordinal)
	if noteType.IsCloze() {
		draft.ID = deckbuild.GapID(guid, ordinal+1)
	}
	if noteType.IsCloze() || m.siblings[card.Note] > 1 {
		draft.Note = guid
	}
	if _, doubled := m.rows[draft.ID]; doubled {
		return guessgames.Damaged, draft.Term.Text
	}
	m.rows[draft.ID] = card.ID
	m.deck.Add(draft)
	return "", ""
}
