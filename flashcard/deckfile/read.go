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
// A deck may also be JSON, or Markdown with "Q:" and "A:" lines or "term::definition".
// Cards that are written as JSON lines, one [flashcard.Card] to a line, read back as
// they were. Package workbook turns an .xlsx into text for Read.
//
// Nothing is dropped in silence. Each row that is skipped or in doubt comes back
// as a [guessgames.FileNote], to show to whoever owns the file. A file that could be read in
// several ways gives a question: a [*guessgames.FileError] with the file's
// columns and the option that settles it.
package deckfile

import (
	"cmp"
	"io"
	"slices"
	"strings"

	"golang.org/x/text/encoding"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/flashcard/internal/cloze"
	"guessgames.example/guessgames/internal/delimited"
)

// Options settle what a file leaves open. The zero value suits an ordinary one.
type Options struct {
	// Separator is the text between fields, or its name: "tab", "comma",
	// "semicolon", "pipe", "colon" or "space". One of several characters
	// splits a row at its first place, and quotes are then plain text.
	// By default the file decides.
	Separator string
	// RowSeparator is the text between rows, or its name, if that is not a line end,
	// as in some of Quizlet's exports. In it, \n is a line end. Quotes are then plain text.
	RowSeparator string
	// Encoding is that of a file without a byte order mark. The default is UTF-8.
	Encoding encoding.Encoding
	// HTML reads every field as HTML, and NoHTML reads none so. By default Anki's
	// "#html:" line decides, or else a field is HTML if it has markup.
	HTML, NoHTML bool
	// Header reads the first row as the names of the columns, and NoHeader reads
	// it as a card, whatever it says.
	Header, NoHeader bool
	// These choose a column by its name in the header, in any case, or by its
	// number from 1. "none" chooses no column.
	TermColumn, DefinitionColumn, TagsColumn string
	// Layout, if not nil, is filled in with how the file was read. That is done
	// even if there is an error, once the file has been split into columns.
	Layout *guessgames.FileLayout
}

// Read returns the deck in r, with its text trimmed and in NFC, and notes on the
// rows that it skipped or doubts, in order of line.
//
// The cards that one row makes, from its gaps or as a reversed note, share a
// [flashcard.Card.Note]. What a row says besides its two sides is in Extra, a
// line for each column. Furigana, or a column named for a reading, gives the Reading.
//
// The error is a [*guessgames.FileError], or wraps one from r. For an Anki
// package, which package flashcard/anki reads, its Format is "anki". A file
// without a card is an error, which comes with the notes. A file may have
// 256 MiB, a field 1 MiB, and a deck 16 million cards.
func Read(r io.Reader, opts Options) (deck *flashcard.Deck, notes []guessgames.FileNote, err error) {
	table, err := delimited.Open(r, delimited.Options{
		Separator: opts.Separator, RowSeparator: opts.RowSeparator, Encoding: opts.Encoding,
		HTML: opts.HTML, NoHTML: opts.NoHTML, Header: opts.Header, NoHeader: opts.NoHeader,
	}, opts.schema())
	if err == nil {
		err = opts.chooseColumns(table)
	}
	if err == nil {
		deck, err = readCards(table, opts.isExport(table))
	}
	table.Describe(opts.Layout, deck.Len())
	return deck, table.Notes.Sorted(), err
}

// The uses of a deck's columns.
const (
	useTerm       = "term"
	useDefinition = "definition"
	useReading    = "reading"
	useExtra      = "extra"
	useTags       = "tags"
	useTopic      = "topic"
	useGUID       = "guid"
	useNote       = "note"
	useNoteType   = "notetype"
	useDeck       = "deck"
)

func (o Options) schema() delimited.Schema {
	return delimited.Schema{Whole: cloze.Has, Roles: []delimited.Role{
		{Use: useTerm, Option: "TermColumn", Given: o.TermColumn, Names: delimited.Names("front", "word", "prompt")},
		{Use: useDefinition, Option: "DefinitionColumn", Given: o.DefinitionColumn, Names: delimited.Names("back", "meaning", "hint")},
		{Use: useTags, Option: "TagsColumn", Given: o.TagsColumn, Names: delimited.Names("tags")},
		{Use: useTopic, Names: delimited.Names("topic")},
		{Use: useGUID, Names: delimited.Names("guid")},
		{Use: useNoteType, Names: delimited.Names("notetype")},
	}}
}

// exportUses has the use of each key of a [flashcard.Card] in JSON.
var exportUses = map[string]string{
	"term": useTerm, "definition": useDefinition, "tags": useTags, "id": useGUID, "note": useNote, "extra": useExtra, "reading": useReading,
}

// isExport reports whether a file is cards as JSON lines, which are read as they stand.
func (o Options) isExport(t *delimited.Table) bool {
	hasOtherKey := slices.ContainsFunc(t.Columns, func(c delimited.Column) bool { return exportUses[c.Name] == "" })
	return t.Format == delimited.JSONLines && t.Find(useTerm) == 0 && t.Find(useDefinition) == 1 && !hasOtherKey && !o.HTML
}

// chooseColumns finds the sides that nothing names, the reading, and the columns for Extra.
func (o Options) chooseColumns(t *delimited.Table) error {
	if o.isExport(t) {
		for i, c := range t.Columns {
			t.Offer(i, exportUses[c.Name])
		}
		return nil
	}
	others := len(t.Free(mayBeSide))
	hasBothSides := others > 1 || others == 1 && !t.Wants(useTerm)
	if hint := t.Find(useDefinition); hint >= 0 && o.DefinitionColumn == "" && t.Columns[hint].Is("hint") && hasBothSides {
		t.Columns[hint].Use = "" // A hint is the definition only if no other column can be.
	}
	wanted := slices.DeleteFunc([]string{useTerm, useDefinition}, func(use string) bool { return !t.Wants(use) })
	sides := possibleSides(t, len(wanted))
	// A column of topics may be a side that is lacking, as in "Topic,Definition".
	if len(sides) > len(wanted) || len(sides) < len(wanted) && t.Find(useTopic) >= 0 {
		option := map[string]string{useTerm: "TermColumn", useDefinition: "DefinitionColumn"}[wanted[0]]
		return t.Ask(guessgames.UnclearColumns, option, "it is unclear which columns are the term and the definition: choose them by name or by number")
	}
	for i, column := range sides {
		t.Columns[column].Use = wanted[i]
	}
	if o.DefinitionColumn == "" && isMultipleChoice(t) {
		return t.Ask(guessgames.UnclearColumns, "DefinitionColumn", "the answers seem to be the letters or numbers of other columns: put their text in a column, or choose the definition")
	}
	for _, column := range t.Free(func(c delimited.Column) bool { return saysSomething(c, t.Sampled) }) {
		if t.Columns[column].Is("reading") {
			t.Offer(column, useReading)
		}
		t.Columns[column].Use = cmp.Or(t.Columns[column].Use, useExtra)
	}
	return nil
}

// isMultipleChoice reports whether the column that a header calls the answer only
// points to one of the choices, by a letter or a number.
func isMultipleChoice(t *delimited.Table) bool {
	isPointer := func(value string) bool { return len(value) == 1 && strings.ContainsAny(value, "ABCDEabcde012345") }
	points := func(c delimited.Column) bool {
		return (c.Use == useDefinition || c.Is("correct")) && c.Mostly(isPointer)
	}
	hasChoices := len(t.Free(mayBeSide)) > 2 || slices.ContainsFunc(t.Columns, func(c delimited.Column) bool { return c.Is("choices") })
	return hasChoices && slices.ContainsFunc(t.Columns, points)
}

func mayBeSide(c delimited.Column) bool {
	return c.Kind() >= delimited.Numbers && !c.Is("aside", "remark")
}

// possibleSides returns the columns that could be the n sides that are wanted.
// It returns more than n if that is unclear.
func possibleSides(t *delimited.Table, n int) []int {
	if n == 0 || t.Anki || len(t.Columns) > 0 && t.Columns[0].Mostly(cloze.Has) {
		return firstFields(t, n)
	}
	filled, sides := t.Free(delimited.Column.Filled), t.Free(mayBeSide)
	if len(filled) <= n || len(sides) < n {
		return filled
	}
	// After the sides, numbers are counts or scores, and what only some of their rows have is a remark.
	return slices.DeleteFunc(slices.Clone(sides), func(i int) bool {
		c, last := t.Columns[i], sides[n-1]
		return i > last && (c.Kind() == delimited.Numbers || !delimited.NearlyAll(len(c.Values), len(t.Columns[last].Values)))
	})
}

// firstFields returns the first n fields, which are the sides of Anki's stock note
// types. Those have three fields at most. A type with more may start with a rank,
// or with a word and its reading, which is often the word again; then it is unclear.
func firstFields(t *delimited.Table, n int) []int {
	fields := t.Free(func(delimited.Column) bool { return true })
	if n == 2 && len(t.Free(delimited.Column.Filled)) > 3 {
		first, second := t.Columns[fields[0]], t.Columns[fields[1]]
		fresh := delimited.Count(second.Values, func(value string) bool { return !slices.Contains(first.Values, value) })
		if first.Kind() == delimited.Serial || second.Filled() && !delimited.NearlyAll(fresh, len(second.Values)) {
			return fields
		}
	}
	return fields[:min(n, len(fields))]
}

// saysSomething reports whether a column of a table with so many rows is worth
// showing with the answer. A number says something only under a name.
func saysSomething(c delimited.Column, rows int) bool {
	kind := c.Kind()
	isOnEveryRow := kind == delimited.Constant && delimited.NearlyAll(len(c.Values), rows)
	return kind > delimited.Serial && !isOnEveryRow && (c.Name != "" || !c.Mostly(delimited.IsNumber))
}
