package anki

import (
	"cmp"
	"context"
	"slices"
	"strconv"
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

// What a card and one of its tags or fields cost the budget, besides their text.
const (
	cardCost   = 256
	stringCost = 16
)

// The limits of a note's fields, which may have pictures in them, and of its GUID,
// tags and deck. NFC cannot make the latter too long for a flashcard.
const (
	maxNote   = 8 << 20
	maxLabels = delimited.MaxField / 4
)

// cardMaker makes flashcards of the cards of a collection.
type cardMaker struct {
	*collection.Collection
	budget    *template.Budget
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
		Collection: c, budget: template.NewBudget(ctx, c.Allowance), deck: deckbuild.Builder{Notes: &notes},
		renderers: map[int64]*template.Renderer{}, siblings: map[int64]int{}, guids: map[string]int64{}, rows: map[string]int64{},
	}
	tooLarge := delimited.Refuse(0, guessgames.TooLong, "",
		"the templates and gaps make more text than the limit of %.4g MiB for this package", float64(c.Allowance)/(1<<20))
	if int64(len(c.Cards)) > c.Allowance/cardCost {
		return nil, tooLarge
	}
	sortCards(c.Cards)
	for _, card := range c.Cards {
		m.siblings[card.Note]++
	}
	for _, card := range c.Cards {
		if err := m.add(card); err != nil {
			return nil, err
		}
		if !m.budget.Spend(cardCost) {
			return nil, tooLarge
		}
	}
	cards := m.deck.Finish()
	p.Notes = notes.Sorted()
	switch {
	case len(c.Cards) == 0:
		return nil, delimited.Refuse(0, guessgames.Empty, "", "the package has no cards")
	case len(cards) == 0:
		return nil, delimited.Refuse(0, guessgames.Empty, "", "the package has no card that can be asked as text: the first was %s", p.Notes[0])
	}
	places := make(map[int64]int, len(cards))
	for i, card := range cards {
		places[m.rows[card.ID]] = i
	}
	var err error
	p.Deck, err = flashcard.NewDeck(cards)
	return places, err
}

// sortCards puts cards in the order in which their notes were added, except that
// new cards keep among themselves the order in which Anki would introduce them.
func sortCards(cards []collection.Card) {
	byNote := func(a, b collection.Card) int {
		return cmp.Or(cmp.Compare(a.Note, b.Note), cmp.Compare(a.Ordinal, b.Ordinal), cmp.Compare(a.ID, b.ID))
	}
	slices.SortFunc(cards, byNote)
	fresh := slices.DeleteFunc(slices.Clone(cards), func(c collection.Card) bool { return !c.New })
	slices.SortFunc(fresh, func(a, b collection.Card) int { return cmp.Or(cmp.Compare(a.Position, b.Position), byNote(a, b)) })
	for i := range cards {
		if cards[i].New {
			cards[i], fresh = fresh[0], fresh[1:]
		}
	}
}

// add adds a card to the deck, or notes why it is skipped.
func (m *cardMaker) add(card collection.Card) error {
	note, found := m.Notes[card.Note]
	deck := m.Decks[card.Deck]
	skip := func(reason guessgames.Reason, term string) error {
		fields := strings.ReplaceAll(strings.Trim(note.Fields, collection.Separator), collection.Separator, " | ")
		m.deck.Notes.Add(guessgames.FileNote{Reason: reason, Skipped: true, Text: cmp.Or(term, fields, "card "+strconv.FormatInt(card.ID, 10))})
		return nil
	}
	pieces := strings.Count(note.Fields, collection.Separator) + strings.Count(note.Tags, " ")
	labels := note.GUID + note.Tags + deck
	noteType := m.NoteTypes[note.Type]
	switch {
	case !m.budget.Spend(len(note.Fields) + len(labels) + stringCost*min(pieces, 1<<26)):
		return nil
	case !found || noteType == nil:
		return skip(guessgames.Damaged, "")
	case !utf8.ValidString(note.Fields) || !utf8.ValidString(note.GUID) || !utf8.ValidString(note.Tags) || !utf8.ValidString(deck):
		return skip(guessgames.NotText, "")
	case len(note.Fields) > maxNote || len(labels) > maxLabels:
		return skip(guessgames.TooLong, "")
	}

	renderer, err := m.renderer(note.Type)
	if err != nil {
		return err
	}
	sides, fault := renderer.Render(template.Card{
		Ordinal: card.Ordinal, Fields: strings.Split(note.Fields, collection.Separator), Tags: strings.TrimSpace(note.Tags), Deck: deck,
	})
	if fault != "" {
		return skip(fault, sides.Term.Text)
	}
	draft := deckbuild.Draft{
		Term: sides.Term, Definition: sides.Definition, Extra: sides.Extra, Source: sides.Term.Text,
		Tags: strings.Fields(norm.NFC.String(note.Tags)),
	}
	if deck != "" {
		draft.Tags = append(draft.Tags, norm.NFC.String(deck))
	}
	guid := m.uniqueGUID(note.GUID, card.Note)
	draft.ID = deckbuild.ID(guid, card.Ordinal)
	if noteType.Cloze {
		draft.ID = deckbuild.GapID(guid, card.Ordinal+1)
	}
	if noteType.Cloze || m.siblings[card.Note] > 1 {
		draft.Note = guid
	}
	if _, doubled := m.rows[draft.ID]; doubled {
		return skip(guessgames.Damaged, sides.Term.Text)
	}
	m.rows[draft.ID] = card.ID
	m.deck.Add(draft)
	return nil
}

// renderer returns the renderer of a note type, which it compiles on first use.
func (m *cardMaker) renderer(noteType int64) (*template.Renderer, error) {
	if r := m.renderers[noteType]; r != nil {
		return r, nil
	}
	r, err := template.Compile(m.NoteTypes[noteType], m.budget)
	if err != nil {
		return nil, delimited.Refuse(0, guessgames.TooLong, "", "%v", err)
	}
	m.renderers[noteType] = r
	return r, nil
}

// uniqueGUID returns the GUID of a note. Some programs that write packages give
// notes none, or the same one, and then the note's ID tells them apart.
func (m *cardMaker) uniqueGUID(guid string, note int64) string {
	if _, taken := m.guids[guid]; !taken {
		m.guids[guid] = note
	}
	if guid == "" || m.guids[guid] != note {
		return guid + "#" + strconv.FormatInt(note, 10)
	}
	return guid
}
