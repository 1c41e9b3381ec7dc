package delimited

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/markup"
)

// The limits of a file.
const (
	MaxFile    = 256 << 20
	MaxField   = 1 << 20
	MaxColumns = 1 << 14 // as in a spreadsheet
	MaxNotes   = 1_000_000
)

// Notes collects notes up to the limit.
type Notes struct{ list []guessgames.FileNote }

// Add records a note, with an excerpt of its text.
func (ns *Notes) Add(n guessgames.FileNote) {
	switch {
	case len(ns.list) < MaxNotes:
		n.Text = excerpt(n.Text)
		ns.list = append(ns.list, n)
	case len(ns.list) == MaxNotes:
		ns.list = append(ns.list, guessgames.FileNote{Line: n.Line, Reason: guessgames.MoreNotes, Skipped: n.Skipped})
	case n.Skipped:
		ns.list[MaxNotes].Skipped = true
	}
}

// Skip notes that a row is left out.
func (ns *Notes) Skip(row Row, reason guessgames.Reason) {
	ns.Add(guessgames.FileNote{Line: row.Line, Reason: reason, Skipped: true, Text: row.Text})
}

// Doubt notes that a row is read, but perhaps not as it was meant, if there is a reason.
func (ns *Notes) Doubt(row Row, reason guessgames.Reason) {
	if reason != "" {
		ns.Add(guessgames.FileNote{Line: row.Line, Reason: reason, Text: row.Text})
	}
}

// Sorted returns the notes in order of line.
func (ns *Notes) Sorted() []guessgames.FileNote {
	slices.SortStableFunc(ns.list, func(a, b guessgames.FileNote) int { return cmp.Compare(a.Line, b.Line) })
	return ns.list
}

// excerpt returns the start of text, as a copy that keeps no file in memory.
func excerpt(text string) string {
	const size = 60
	if len(text) <= size {
		return strings.Clone(text)
	}
	return strings.ToValidUTF8(text[:size], "") + "…"
}

// Refuse returns an error about a line, or about the whole file if line is 0.
func Refuse(line int, reason guessgames.Reason, option, format string, args ...any) *guessgames.FileError {
	return &guessgames.FileError{Line: line, Reason: reason, Option: option, Detail: fmt.Sprintf(format, args...)}
}

// Ask returns a question about the columns, which the option answers.
func (t *Table) Ask(reason guessgames.Reason, option, format string, args ...any) error {
	err := Refuse(0, reason, option, format, args...)
	err.Columns = describe(t.Columns, t.Show)
	return err
}

// Nothing returns the error for a file that gave no items, such as "cards".
func (t *Table) Nothing(items string) error {
	for _, n := range t.Notes.Sorted() {
		if n.Skipped && n.Reason != guessgames.Title && n.Reason != guessgames.Header {
			unplaced := guessgames.FileNote{Reason: n.Reason, Skipped: true, Text: n.Text, Earlier: n.Earlier}
			return Refuse(n.Line, guessgames.Empty, "", "the file has no %s: every row is left out, and this one was %s", items, unplaced)
		}
	}
	return Refuse(0, guessgames.Empty, "", "the file is empty or has only a header, with no %s: %s", items, exportAdvice)
}

// Describe says in layout, unless that is nil, how count items were read.
func (t *Table) Describe(layout *guessgames.FileLayout, count int) {
	if layout == nil || t.Columns == nil {
		return
	}
	*layout = guessgames.FileLayout{Format: t.Format, Header: t.Headed(), Columns: describe(t.Columns, t.Show), HTML: t.sawHTML, Count: count}
	if t.Format == plainText {
		layout.Separator = cmp.Or(separatorNames[t.sep], t.sep)
	}
}

func describe(columns []Column, show func(string) markup.Shown) (described []guessgames.FileColumn) {
	for i, c := range columns {
		samples := Map(c.Values[:min(3, len(c.Values))], func(value string) string { return excerpt(cmp.Or(show(value).Text, value)) })
		described = append(described, guessgames.FileColumn{Number: i + 1, Name: excerpt(c.Name), Use: c.Use, Samples: samples})
	}
	return described
}
