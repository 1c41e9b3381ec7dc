package wordlist

import (
	"fmt"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/delimited"
	"guessgames.example/guessgames/internal/engine"
)

// Note reports a row of a file that was skipped, or was read but is in doubt.
type Note struct {
	Line    int               `json:"line"` // where the row starts, counted from 1
	Reason  guessgames.Reason `json:"reason"`
	Skipped bool              `json:"skipped,omitempty"` // the row gave no entry of its own
	Text    string            `json:"text,omitempty"`    // the word at fault, or how the row starts
	Earlier int               `json:"earlier,omitempty"` // for a Repeat, the line that has the word first
}

// The reasons of a [Note] from [Read]. A row is also skipped with
// [guessgames.NoLetters], and with [guessgames.TooLong] for a field past 4 KiB.
const (
	Repeat  guessgames.Reason = "repeat"  // an earlier line has the word
	Title   guessgames.Reason = "title"   // the row is above the header
	Header  guessgames.Reason = "header"  // the row repeats the header, or is only likely to be one
	Comment guessgames.Reason = "comment" // the row starts with #, but may have been meant as an entry

	UnknownLevel      guessgames.Reason = "unknown-level"      // the entry is read without its level
	MaybeHeader       guessgames.Reason = "maybe-header"       // the entry reads like a header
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
	case guessgames.NoLetters:
		what = "the word has no letter"
	case guessgames.TooLong:
		what = fmt.Sprintf("a field is longer than the limit of %d bytes", engine.MaxText)
	case Repeat:
		what = fmt.Sprintf("repeats line %d", n.Earlier)
	case UnknownLevel:
		what = "the level is not easy, medium or hard, nor 1, 2 or 3"
	case ClueHasWord:
		what = "the clue contains the word"
	case MixedScripts:
		what = "the word mixes scripts"
	case OtherScript:
		what = "the word is not in the script of the list"
	case NotInDictionary:
		what = "not in the dictionary"
	}
	return delimited.Note(n).Describe(what)
}

func publicNote(n delimited.Note) Note { return Note(n) }

// The reasons of a [guessgames.FileError]. It can also have [guessgames.NotText]
// for the wrong encoding, [guessgames.TooLong] for a limit, and
// [guessgames.BadValue] for an option or one of Anki's header lines.
const (
	Empty            guessgames.Reason = "empty"             // no row gives an entry
	WrongFormat      guessgames.Reason = "wrong-format"      // a workbook, a document or the like
	UnknownSeparator guessgames.Reason = "unknown-separator" // a mark may be a separator or part of the words
	MissingColumn    guessgames.Reason = "missing-column"    // no header has a column that Options name
)
