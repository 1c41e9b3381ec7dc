// Package deckfile reads flashcard decks from the text files that people type,
// or export from Anki, Quizlet or a spreadsheet.
//
// The zero [Options] are right for an ordinary file:
//
//	deck, notes, err := deckfile.Read(file, deckfile.Options{})
//
// A row is a term and a definition, with a tab, semicolon, pipe or comma between
// them. [Read] works out which. It follows a header such as "Front,Back,Tags"
// and Anki's "#separator:" lines, and makes a card of each gap in a cloze note
// such as "{{c1::Paris}} is in {{c2::France}}".
//
// Nothing is dropped in silence. Each row that is skipped or in doubt comes back
// as a [Note], to show to whoever owns the file. A file that cannot be read
// gives an [*Error], which names the line and the option that would settle it.
package deckfile

import (
	"io"
	"strings"

	"golang.org/x/text/encoding"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/internal/delimited"
)

// Options settle what a file leaves open. The zero value suits an ordinary one.
type Options struct {
	// Separator is the text between fields, or its name: "tab", "comma",
	// "semicolon", "pipe", "colon" or "space". One of several characters
	// splits a row at its first place, and quotes are then plain text.
	// By default the file decides.
	Separator string
	// Encoding is that of a file without a byte order mark. The default is UTF-8.
	Encoding encoding.Encoding
	// HTML reads fields as HTML, as Anki's "#html:true" line does.
	HTML bool
	// NoHeader reads the first row as a card, whatever it says.
	NoHeader bool
	// These name columns of a header that Read would not know, in any case.
	TermColumn, DefinitionColumn, TagsColumn string
}

// The columns of a deck.
const (
	termColumn = iota
	definitionColumn
	tagsColumn
	topicColumn
	guidColumn
)

// What a header may call the two sides, best first.
var (
	termNames = []string{
		"term", "terms", "front", "question", "questions", "expression", "word", "words", "prompt", "phrase", "vocabulary",
		"begriff", "vorderseite", "frage", "wort", "terme", "recto", "mot", "término", "pregunta", "palabra",
	}
	definitionNames = []string{
		"definition", "definitions", "back", "answer", "answers", "meaning", "meanings", "translation", "description", "clue", "hint",
		"rückseite", "antwort", "bedeutung", "übersetzung", "définition", "verso", "réponse", "traduction",
		"definición", "respuesta", "significado", "traducción",
	}
)

func (o Options) schema() delimited.Schema {
	return delimited.Schema{Required: 2, Positional: 2, Alone: hasGap, Columns: []delimited.Column{
		termColumn:       {Option: "TermColumn", Given: o.TermColumn, Names: termNames},
		definitionColumn: {Option: "DefinitionColumn", Given: o.DefinitionColumn, Names: definitionNames},
		tagsColumn:       {Option: "TagsColumn", Given: o.TagsColumn, Names: []string{"tags", "tag"}, Anki: "tags"},
		topicColumn:      {Names: []string{"theme", "topic", "category"}},
		guidColumn:       {Names: []string{"guid"}, Anki: "guid"},
	}}
}

// Read returns the deck in r, with its text trimmed and in NFC, and notes on the
// rows that it skipped or doubts, in order of line. The error is an [*Error], or
// wraps one from r. A file without a card is an error, which comes with the notes.
//
// A file may have 256 MiB, a field 1 MiB, and a deck 16 million cards.
func Read(r io.Reader, opts Options) (*flashcard.Deck, []Note, error) {
	table, err := delimited.Open(r, delimited.Options{
		Separator: opts.Separator, Encoding: opts.Encoding, HTML: opts.HTML, NoHeader: opts.NoHeader,
	}, opts.schema())
	if err != nil {
		return nil, nil, public(err)
	}
	cards, err := readCards(table, maxCards)
	notes := delimited.Export(&table.Notes, publicNote)
	if err != nil {
		return nil, notes, public(err)
	}
	deck, err := flashcard.NewDeck(cards)
	return deck, notes, err
}

// maxCards keeps a file of tiny rows from taking tens of gigabytes.
const maxCards = 16_000_000

// reader makes cards of the rows of a table.
type reader struct {
	*delimited.Table
	cards []flashcard.Card
	cloze cloze
	tags  []string // of all cards, which hold parts of it
	// Gaps and shared tags make cards larger than their file, by this at most.
	allowance int64
	spent     int64
}

func readCards(table *delimited.Table, limit int) ([]flashcard.Card, error) {
	rows := min(max(table.Estimate("\n", len("a,b\n")), table.Estimate("{", len("{{c1"))/2), limit)
	r := reader{Table: table, cards: make([]flashcard.Card, 0, rows), allowance: min(16<<20+32*int64(table.Size()), 1<<30)}
	for r.Next() {
		if r.readRow(); r.spent > r.allowance {
			return nil, delimited.Refuse(r.Line(), guessgames.TooLong, "",
				"gaps and shared tags make the cards larger than the limit of %d MiB for a file of this size", r.allowance>>20)
		}
		if len(r.cards) > limit {
			return nil, delimited.Refuse(r.Line(), guessgames.TooLong, "", "the deck has more than the limit of %d cards", limit)
		}
	}
	if r.Err() == nil && len(r.cards) == 0 {
		return nil, r.Nothing("cards", func(n delimited.Note) string { return publicNote(n).String() })
	}
	return r.cards, r.Err()
}

func (r *reader) readRow() {
	card := flashcard.Card{Term: r.Text(termColumn), Tags: r.readTags(), ID: r.Raw(guidColumn)}
	if r.cloze.parse(card.Term) {
		r.readGaps(card)
		return
	}
	card.Definition = r.Text(definitionColumn)
	switch {
	case card.Term == "":
		r.Skip(NoTerm)
	case card.Definition == "":
		r.Skip(NoDefinition)
	default:
		r.add(&card)
	}
}

func (r *reader) add(card *flashcard.Card) {
	// Composing and superscripts can make a field longer than it was.
	if max(len(card.Term), len(card.Definition)) > delimited.MaxField {
		r.Skip(guessgames.TooLong)
		return
	}
	r.cards = append(r.cards, *card)
}

// readGaps adds a card like note for each gap number of the parsed cloze.
func (r *reader) readGaps(note flashcard.Card) {
	if r.Raw(definitionColumn) != "" {
		r.Unused()
	}
	r.spent += int64(r.cloze.count()) * int64(len(note.Term)+len(note.ID)+tagSize*len(note.Tags))
	if r.spent > r.allowance {
		return
	}
	blank := false
	for card := range r.cloze.cards(note) {
		if card.Definition == "" {
			blank = true
		} else {
			r.add(&card)
		}
	}
	if blank {
		r.Skip(EmptyGap)
	}
}

// tagSize is the memory that a card spends on a tag that it shares.
const tagSize = 16

// readTags returns the tags of the file and of the row. Spaces separate them,
// as in Anki, unless there are commas or semicolons to do it.
func (r *reader) readTags() []string {
	list, topic := r.Raw(tagsColumn), r.Text(topicColumn)
	r.spent += tagSize * int64(len(r.Tags))
	if list == "" && topic == "" {
		return r.Tags
	}
	separator := " "
	if strings.Contains(list, ",") {
		separator = ","
	} else if strings.Contains(list, ";") {
		separator = ";"
	}
	if room := len(r.Tags) + len(list)/2 + 2; cap(r.tags)-len(r.tags) < room {
		r.tags = make([]string, 0, max(room, min(2*cap(r.tags), 4096)))
	}
	start := len(r.tags)
	r.tags = append(r.tags, r.Tags...)
	for tag := range strings.SplitSeq(list, separator) {
		if tag = strings.TrimSpace(tag); tag != "" {
			r.tags = append(r.tags, tag)
		}
	}
	if topic != "" {
		r.tags = append(r.tags, topic)
	}
	return r.tags[start:]
}
