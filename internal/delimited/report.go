package delimited

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"guessgames.example/guessgames"
)

// The limits of a file.
const (
	MaxFile    = 256 << 20
	MaxField   = 1 << 20
	MaxColumns = 1 << 14 // as in a spreadsheet
	MaxNotes   = 1_000_000
)

// The reasons of notes, which packages wordlist and deckfile document.
const (
	Title             guessgames.Reason = "title"
	Header            guessgames.Reason = "header"
	Comment           guessgames.Reason = "comment"
	MaybeHeader       guessgames.Reason = "maybe-header"
	ExtraFields       guessgames.Reason = "extra-fields"
	UnusedColumns     guessgames.Reason = "unused-columns"
	Rejoined          guessgames.Reason = "rejoined"
	DoubtfulSeparator guessgames.Reason = "doubtful-separator"
	DoubtfulQuote     guessgames.Reason = "doubtful-quote"
	MoreNotes         guessgames.Reason = "more-notes"
)

// The reasons of errors, beside guessgames.NotText, TooLong and BadValue.
const (
	Empty            guessgames.Reason = "empty"
	WrongFormat      guessgames.Reason = "wrong-format"
	UnknownSeparator guessgames.Reason = "unknown-separator"
	MissingColumn    guessgames.Reason = "missing-column"
)

// Note reports a row that was skipped or is in doubt. The public Note types
// have the same fields.
type Note struct {
	Line    int
	Reason  guessgames.Reason
	Skipped bool
	Text    string
	Earlier int
}

// Describe puts a note into English. what says what is wrong, if the reason is
// not one of this package's.
func (n Note) Describe(what string) string {
	switch n.Reason {
	case Title:
		what = "above the header"
	case Header:
		what = "taken for a header"
	case Comment:
		what = "taken for a comment"
	case MaybeHeader:
		what = "read as data, but may be a title or a header"
	case ExtraFields:
		what = "the last fields are not read"
	case UnusedColumns:
		what = "some columns are not read, here and below"
	case Rejoined:
		what = "a separator is read as part of the text"
	case DoubtfulSeparator:
		what = "may not be split where it was meant to be"
	case DoubtfulQuote:
		what = "unclear whether a quote runs on to later lines"
	case MoreNotes:
		what = fmt.Sprintf("notes past the limit of %d are left out", MaxNotes)
	}
	text := fmt.Sprintf("line %d: ", n.Line)
	if n.Skipped {
		text += "skipped: "
	}
	text += cmp.Or(what, string(n.Reason))
	if n.Text != "" {
		text += fmt.Sprintf(": %q", n.Text)
	}
	return text
}

// Notes collects notes up to the limit.
type Notes struct{ list []Note }

// Add records n, with an excerpt of its text.
func (ns *Notes) Add(n Note) {
	switch {
	case len(ns.list) < MaxNotes:
		n.Text = excerpt(n.Text)
		ns.list = append(ns.list, n)
	case len(ns.list) == MaxNotes:
		ns.list = append(ns.list, Note{Line: n.Line, Reason: MoreNotes, Skipped: n.Skipped})
	default:
		ns.list[MaxNotes].Skipped = ns.list[MaxNotes].Skipped || n.Skipped
	}
}

// Export returns the notes in order of line, each as convert gives it.
func Export[N any](ns *Notes, convert func(Note) N) []N {
	slices.SortStableFunc(ns.list, func(a, b Note) int { return a.Line - b.Line })
	public := slices.Grow([]N(nil), len(ns.list))
	for _, n := range ns.list {
		public = append(public, convert(n))
	}
	return public
}

// excerpt returns the start of text, as a copy that keeps no file in memory.
func excerpt(text string) string {
	end := 60
	if len(text) <= end {
		return strings.Clone(text)
	}
	for !utf8.RuneStart(text[end]) {
		end--
	}
	return text[:end] + "…"
}

// Refuse returns a [*guessgames.FileError].
func Refuse(line int, reason guessgames.Reason, option, format string, args ...any) error {
	return &guessgames.FileError{Line: line, Reason: reason, Option: option, Detail: fmt.Sprintf(format, args...)}
}
