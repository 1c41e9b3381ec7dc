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
// as a [guessgames.FileNote], to show to whoever owns the file. A file that could be read in
// several ways gives a question: a [*guessgames.FileError] with the file's
// columns and the option that settles it.
package deckfile

import (
	"io"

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
// line for each column.
//
// The error is a [*guessgames.FileError], or wraps one from r. For an Anki
// package, which package flashcard/anki reads, its Format is "anki". A file
// without a card is an error, which comes with the notes. A file may have
// 256 MiB, a field 1 MiB, and a deck 16 million cards.
func Read(r io.Reader, opts Options) (*flashcard.Deck, []guessgames.FileNote, error) {
	return read(r, opts, maxCards)
}

// maxCards keeps a file of tiny rows from taking tens of gigabytes.
const maxCards = 16_000_000

func read(r io.Reader, opts Options, limit int) (deck *flashcard.Deck, _ []guessgames.FileNote, _ error) {
	table, err := delimited.Open(r, delimited.Options{
		Separator: opts.Separator, RowSeparator: opts.RowSeparator, Encoding: opts.Encoding,
		HTML: opts.HTML, NoHTML: opts.NoHTML, Header: opts.Header, NoHeader: opts.NoHeader,
	}, opts.schema())
	if err == nil {
		err = opts.chooseColumns(table)
	}
	if err == nil {
		deck, err = readCards(table, opts.isExport(table), limit)
	}
	table.Describe(opts.Layout, deck.Len())
	return deck, table.Notes.Sorted(), err
}
