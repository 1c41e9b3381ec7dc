package guessgames

import "fmt"

// FileNote reports a row of a word list or a deck that was skipped, or was read
// but is in doubt.
type FileNote struct {
	Line    int    `json:"line"` // where the row starts, from 1; 0 in a file that has no lines
	Reason  Reason `json:"reason"`
	Skipped bool   `json:"skipped,omitempty"` // the row, or one card of it, is left out
	Text    string `json:"text,omitempty"`    // the word at fault, or how the row starts
	Earlier int    `json:"earlier,omitempty"` // for a Repeat, the line that has the word first
}

// The reasons of a [FileNote]. A row is also skipped with [NoLetters], and with
// [TooLong] for a field past its limit. A card of an Anki package is also skipped
// with [Damaged] and [NotText].
const (
	// Any file.
	Title             Reason = "title"              // the row is skipped as a title or a heading
	Header            Reason = "header"             // the row repeats the header, or is only likely to be one
	Comment           Reason = "comment"            // the row starts with #, but may have been meant as data
	MaybeHeader       Reason = "maybe-header"       // the row is read, but looks like a title or a header
	ExtraFields       Reason = "extra-fields"       // the row's last fields are not read
	UnusedColumns     Reason = "unused-columns"     // from this row on, some columns are not read
	Rejoined          Reason = "rejoined"           // a separator without quotes is kept as text
	DoubtfulSeparator Reason = "doubtful-separator" // the row could be split elsewhere
	DoubtfulQuote     Reason = "doubtful-quote"     // a quote may or may not run on to later lines
	MediaLost         Reason = "media-lost"         // the row is read without its picture or sound
	UnusedSheet       Reason = "unused-sheet"       // a workbook has another sheet, whose name is the Text
	MoreNotes         Reason = "more-notes"         // stands for all notes after the first million

	// Decks.
	NoTerm       Reason = "no-term"       // the term is blank, or only a picture or a sound
	NoDefinition Reason = "no-definition" // the definition is blank, or only a picture or a sound
	EmptyGap     Reason = "empty-gap"     // a gap hides no text; the row's other gaps are read
	NeedsMedia   Reason = "needs-media"   // the card cannot be answered without its picture or sound
	ExtraColumns Reason = "extra-columns" // no header names the sides, and other columns are kept as Extra
	// UnknownNoteType is given once for each note type, whose name is the Text, of which
	// a text export does not say whether it has reverse cards.
	UnknownNoteType Reason = "unknown-note-type"
	BadTemplate     Reason = "bad-template" // in an Anki package, the card's template is missing or has a mistake

	// Word lists. All but the first two come only from wordlist.Check.
	Repeat          Reason = "repeat"            // an earlier line has the word
	UnknownLevel    Reason = "unknown-level"     // the entry is read without its level
	NotAWord        Reason = "not-a-word"        // the word has a list marker, flags, a count or the like
	ClueHasWord     Reason = "clue-has-word"     // the clue gives the word away
	MixedScripts    Reason = "mixed-scripts"     // such as a Latin "o" in a Cyrillic word
	OtherScript     Reason = "other-script"      // most of the list is in another script
	NotInDictionary Reason = "not-in-dictionary" // the word may be misspelled
)

// String returns the note in English, with the row's text safely quoted.
func (n FileNote) String() string {
	text := n.cause()
	if n.Skipped {
		text = "skipped: " + text
	}
	if n.Line > 0 {
		text = fmt.Sprintf("line %d: %s", n.Line, text)
	}
	if n.Text != "" {
		text += fmt.Sprintf(": %q", n.Text)
	}
	return text
}

func (n FileNote) cause() string {
	if n.Reason == Repeat {
		return fmt.Sprintf("repeats line %d", n.Earlier)
	}
	for _, c := range causes {
		if c.reason == n.Reason {
			return c.english
		}
	}
	return string(n.Reason)
}

// causes is not a map, so that it costs a program nothing at start-up.
var causes = []struct {
	reason  Reason
	english string
}{
	{Title, "taken for a title"},
	{Header, "taken for a header"},
	{Comment, "taken for a comment"},
	{MaybeHeader, "read as data, but may be a title or a header"},
	{ExtraFields, "the last fields are not read"},
	{UnusedColumns, "some columns are not read, here and below"},
	{Rejoined, "a separator is read as part of the text"},
	{DoubtfulSeparator, "may not be split where it was meant to be"},
	{DoubtfulQuote, "unclear whether a quote runs on to later lines"},
	{MediaLost, "read without its picture or sound"},
	{UnusedSheet, "another sheet of the workbook"},
	{MoreNotes, "notes past the limit of 1000000 are left out"},
	{TooLong, "a field is longer than the limit, which is 4 KiB in a word list and 1 MiB in a deck"},
	{NoTerm, "no term"},
	{NoDefinition, "no definition"},
	{EmptyGap, "a gap with no text"},
	{NeedsMedia, "cannot be answered without its picture or sound"},
	{ExtraColumns, "some columns are not asked but shown with the answer, here and below"},
	{UnknownNoteType, "a text export does not say whether this note type has reverse cards; an .apkg export has them, or ask both ways"},
	{BadTemplate, "its template is missing or has a mistake"},
	{Damaged, "its note is missing, or it repeats another card"},
	{NotText, "not UTF-8 text"},
	{NoLetters, "the word has no letter"},
	{UnknownLevel, "the level is not easy, medium or hard, nor 1, 2 or 3"},
	{NotAWord, "has marks or numbers that may be no part of the word"},
	{ClueHasWord, "the clue contains the word"},
	{MixedScripts, "the word mixes scripts"},
	{OtherScript, "the word is not in the script of the list"},
	{NotInDictionary, "not in the dictionary"},
}
