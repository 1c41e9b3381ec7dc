package guessgames

import "fmt"

// FileError says why a word list or a deck cannot be read. It matches
// [ErrInvalidConfig].
//
// A file that could be read in several ways gives a FileError that is a
// question. Show the file's owner its Columns, set the Option to what they
// answer, and read the file again.
type FileError struct {
	Line   int    `json:"line,omitempty"` // 0 if the fault is the whole file's
	Reason Reason `json:"reason"`
	// Option is the field of the reader's Options that can settle it, such as
	// "Encoding".
	Option string `json:"option,omitempty"`
	// Suggestion is the likeliest value of a text Option, if there is one.
	Suggestion string `json:"suggestion,omitempty"`
	// Columns are the file's columns, if this is a question. In a question about
	// the separator, they are those that the Suggestion would give.
	Columns []FileColumn `json:"columns,omitempty"`
	// Format says what a file of the [WrongFormat] is: "anki" for a package that
	// flashcard/anki reads, "picture", "zip" (such as an .xlsx, which package
	// workbook reads), "office" (.xls and .doc), "pdf", "rtf", "xml", "html",
	// "binary", "json" that has a mistake, or "markdown" that has no cards.
	Format string `json:"format,omitempty"`
	Detail string `json:"-"` // the cause and the cure, in English
}

// Error returns the line, the detail and the option.
func (e *FileError) Error() string {
	text := e.Detail
	if e.Line > 0 {
		text = fmt.Sprintf("line %d: %s", e.Line, text)
	}
	if e.Option != "" {
		text += " (option " + e.Option + ")"
	}
	return text
}

// Unwrap returns ErrInvalidConfig.
func (e *FileError) Unwrap() error { return ErrInvalidConfig }

// The reasons of a [FileError]. It can also have [NotText] for the wrong
// encoding, [TooLong] for a limit, and [BadValue] for an option or Anki's
// "#separator:" line.
const (
	Empty            Reason = "empty"             // no row gives a card or a word
	WrongFormat      Reason = "wrong-format"      // the file is not rows of text; Format says what it is
	UnknownSeparator Reason = "unknown-separator" // a question: what splits or ends the rows?
	UnclearColumns   Reason = "unclear-columns"   // a question: which columns are to be read?
	MissingColumn    Reason = "missing-column"    // a question: the file lacks a column that the options name
)

// FileLayout says how a word list or a deck was read, so that a host can show
// it to the file's owner.
type FileLayout struct {
	Format    string       `json:"format"`    // "text", "json", "jsonl", "markdown" or "hunspell"
	Separator string       `json:"separator"` // of text, as the option takes it: "tab", "comma", "none", " - " and so on
	Header    bool         `json:"header"`    // the file names its columns
	HTML      bool         `json:"html"`      // fields were read as HTML
	Columns   []FileColumn `json:"columns"`
	Count     int          `json:"count"` // of the cards or words that were read
}

// FileColumn describes one column of a file.
type FileColumn struct {
	Number int    `json:"number"`         // from 1, as the options count
	Name   string `json:"name,omitempty"` // in the header, if there is one
	// Use is what the column is read as, or empty if it is not read. A deck has
	// "term", "definition", "reading", "extra", "tags", "topic", "guid", "note",
	// "notetype" and "deck". A word list has "word", "clue", "theme" and "level".
	Use     string   `json:"use,omitempty"`
	Samples []string `json:"samples,omitempty"` // how its first three values start
}
