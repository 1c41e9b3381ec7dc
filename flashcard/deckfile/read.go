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
// gives a [*guessgames.FileError], which names the line and the option that would settle it.
package deckfile

import (
	"io"
	"slices"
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
// rows that it skipped or doubts, in order of line. The error is a [*guessgames.FileError], or
// wraps one from r. A file without a card is an error, which comes with the notes.
//
// A file may have 256 MiB, a field 1 MiB, and a deck 16 million cards.
func Read(r io.Reader, opts Options) (*flashcard.Deck, []Note, error) {
	table, err := delimited.Open(r, delimited.Options{
		Separator: opts.Separator, Encoding: opts.Encoding, HTML: opts.HTML, NoHeader: opts.NoHeader,
	}, opts.schema())
	if err != nil {
		return nil, nil, err
	}
	cards, err := readCards(table, maxCards)
	notes := delimited.Export(&table.Notes, publicNote)
	if err != nil {
		return nil, notes, err
	}
	deck, err := flashcard.NewDeck(cards)
	return deck, notes, err
}

// maxCards keeps a file of tiny rows from taking tens of gigabytes.
const maxCards = 16_000_000

// reader makes cards of the rows of a table.
type reader struct {
	*delimited.Table
	cards       []flashcard.Card
	cloze       cloze
	mayHaveGaps bool
	tags        []string // of all cards, which hold parts of it
	// Gaps and shared tags make cards larger than their file, by this at most.
	allowance int64
	spent     int64
}

func readCards(table *delimited.Table, limit int) ([]flashcard.Card, error) {
	gaps := table.Estimate("{", len("{{c1")) / 2
	rows := min(max(table.Estimate("\n", len("a,b\n")), gaps), limit)
	r := reader{Table: table, cards: make([]flashcard.Card, 0, rows), mayHaveGaps: gaps > 0, allowance: min(16<<20+32*int64(table.Size()), 1<<30)}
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
	term, id, tags := r.Text(termColumn), r.Raw(guidColumn), r.readTags()
	if r.mayHaveGaps && r.cloze.parse(term) {
		r.readGaps(len(term), id, tags)
		return
	}
	switch definition := r.Text(definitionColumn); {
	case term == "":
		r.Skip(NoTerm)
	case definition == "":
		r.Skip(NoDefinition)
	default:
		r.add(term, definition, id, tags)
	}
}

func (r *reader) add(term, definition, id string, tags []string) {
	// Composing and superscripts can make a field longer than it was.
	if max(len(term), len(definition)) > delimited.MaxField {
		r.Skip(guessgames.TooLong)
		return
	}
	n := len(r.cards)
	r.cards = slices.Grow(r.cards, 1)[:n+1]
	c := &r.cards[n] // filled in place, which is much faster than a copy
	c.Term, c.Definition, c.ID, c.Tags = term, definition, id, tags
}

// readGaps adds a card for each gap number of the parsed cloze, which has size bytes.
func (r *reader) readGaps(size int, guid string, tags []string) {
	if r.Raw(definitionColumn) != "" {
		r.Unused()
	}
	for range r.cloze.numbers() {
		r.spent += int64(size + len(guid) + tagSize*len(tags))
	}
	if r.spent > r.allowance {
		return
	}
	blank := false
	for gaps := range r.cloze.numbers() {
		if term, definition, id := r.cloze.card(gaps, guid); definition == "" {
			blank = true
		} else {
			r.add(term, definition, id, tags)
		}
	}
	if blank {
		r.Skip(EmptyGap)
	}
}

// tagSize is the memory that a card spends on a tag that it shares.
const tagSize = 16

// readTags returns the tags of the file and of the row. Spaces separate them,
// unless the file is not Anki's and has commas or semicolons to do it.
func (r *reader) readTags() []string {
	list, topic := r.Raw(tagsColumn), r.Text(topicColumn)
	r.spent += tagSize * int64(len(r.Tags))
	if list == "" && topic == "" {
		return r.Tags
	}
	separator := byte(' ')
	for i := 0; i < len(list) && separator != ',' && !r.Anki(); i++ {
		if c := list[i]; c == ',' || c == ';' {
			separator = c
		}
	}
	if room := len(r.Tags) + len(list)/2 + 2; cap(r.tags)-len(r.tags) < room {
		r.tags = make([]string, 0, max(room, min(2*cap(r.tags), 256)))
	}
	start := len(r.tags)
	r.tags = append(r.tags, r.Tags...)
	for from, to := 0, 0; from < len(list); from = to + 1 {
		for to = from; to < len(list) && list[to] != separator; {
			to++
		}
		if tag := strings.TrimSpace(list[from:to]); tag != "" {
			r.tags = append(r.tags, tag)
		}
	}
	if topic != "" {
		r.tags = append(r.tags, topic)
	}
	return r.tags[start:]
}
