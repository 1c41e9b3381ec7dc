package deckfile

import (
	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/delimited"
)

// Note reports a row that was skipped, or was read but is in doubt.
type Note struct {
	Line    int               `json:"line"` // where the row starts, counted from 1
	Reason  guessgames.Reason `json:"reason"`
	Skipped bool              `json:"skipped,omitempty"` // the row, or a gap of it, gave no card
	Text    string            `json:"text,omitempty"`    // how the row starts
}

// The reasons for which a row is skipped. [guessgames.TooLong] is another, for a
// side that passes 1 MiB only once it is plain text.
const (
	NoTerm       guessgames.Reason = "no-term"       // the term is blank, or only a picture or a sound
	NoDefinition guessgames.Reason = "no-definition" // the definition is
	EmptyGap     guessgames.Reason = "empty-gap"     // a gap hides no text; the row's other gaps are read
	Title        guessgames.Reason = "title"         // the row is above the header
	Header       guessgames.Reason = "header"        // the row repeats the header, or is only likely to be one
	Comment      guessgames.Reason = "comment"       // the row starts with #, but may have been meant as a card
)

// The reasons for which a row is in doubt.
const (
	MaybeHeader       guessgames.Reason = "maybe-header"       // the card reads like a header
	ExtraFields       guessgames.Reason = "extra-fields"       // the row's last fields are not read
	UnusedColumns     guessgames.Reason = "unused-columns"     // from this row on, some columns are not read
	Rejoined          guessgames.Reason = "rejoined"           // a separator without quotes is kept as text
	DoubtfulSeparator guessgames.Reason = "doubtful-separator" // the row could be split elsewhere
	DoubtfulQuote     guessgames.Reason = "doubtful-quote"     // a quote may or may not run on to later lines
	MoreNotes         guessgames.Reason = "more-notes"         // stands for all notes after the first million
)

// String returns the note in English, with the row's text safely quoted.
func (n Note) String() string {
	var what string
	switch n.Reason {
	case NoTerm:
		what = "no term"
	case NoDefinition:
		what = "no definition"
	case guessgames.TooLong:
		what = "a side is longer than the limit of 1 MiB"
	case EmptyGap:
		what = "a gap with no text"
	}
	return delimited.Note{Line: n.Line, Reason: n.Reason, Skipped: n.Skipped, Text: n.Text}.Describe(what)
}

func publicNote(n delimited.Note) Note { return Note{n.Line, n.Reason, n.Skipped, n.Text} }

// The reasons of a [guessgames.FileError]. It can also have [guessgames.NotText]
// for the wrong encoding, [guessgames.TooLong] for a limit, and
// [guessgames.BadValue] for an option or one of Anki's header lines.
const (
	Empty            guessgames.Reason = "empty"             // no row gives a card
	WrongFormat      guessgames.Reason = "wrong-format"      // a workbook, an Anki package or the like
	UnknownSeparator guessgames.Reason = "unknown-separator" // nothing splits the rows
	MissingColumn    guessgames.Reason = "missing-column"    // no header has a column that Options name
)
