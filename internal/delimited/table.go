// Package delimited reads the delimited text of word lists and decks, as people
// type it and as spreadsheets, Anki and Quizlet export it.
//
// [Open] decodes the file, reads the lines that declare its format, finds its
// separator and its header, and returns a [Table] of the columns that the
// caller's [Schema] describes. What is skipped or in doubt becomes a [Note].
package delimited

import (
	"io"
	"math"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/unicode/norm"

	"guessgames.example/guessgames"
)

// Options are the choices that a user has for any file.
type Options struct {
	Separator string
	Encoding  encoding.Encoding
	HTML      bool
	NoHeader  bool
}

// Schema describes the columns that a caller reads. The second is free text.
type Schema struct {
	Columns    []Column
	Required   int // how many of the first columns a row needs
	Positional int // how many of them a file without a header has, in order
	// Alone reports whether a line is whole in one field, whatever is required.
	Alone func(line string) bool
}

// Column is one column of a [Schema].
type Column struct {
	Names  []string // what a header may call it, in lower case and best first
	Given  string   // what the user says it is called, if anything
	Option string   // the option that Given comes from
	Anki   string   // its key in Anki's "#key column:" line, if it has one
}

// Table yields the rows of a file.
type Table struct {
	Notes
	Tags []string // that Anki's "#tags:" line gives to every row

	scanner
	preamble
	schema   Schema
	noHeader bool

	header     string // as written, if there is one
	named      bool   // a header says what the columns are
	columns    []int  // for each column of the schema, its field or -1
	used       []bool // by field
	tableWidth int
	aligned    bool // runs of tabs line up the second column
	unusedSaid bool
	plain      plainText
	rough      []int32 // a position in each line, from the row on, that may not be in NFC
	isRough    bool    // the row has such a line
}

// Open reads r to its end. Its errors are a [*guessgames.FileError] or wrap one of r's.
func Open(r io.Reader, opts Options, schema Schema) (*Table, error) {
	switch {
	case r == nil:
		return nil, Refuse(0, guessgames.BadValue, "", "the reader is nil")
	case strings.ContainsAny(opts.Separator, "\r\n") || opts.Separator == `"` || !utf8.ValidString(opts.Separator):
		return nil, Refuse(0, guessgames.BadValue, "Separator", "%q cannot be a separator", opts.Separator)
	}
	text, err := readText(r, opts.Encoding)
	if err != nil {
		return nil, err
	}
	bad, rough := inspect(text)
	if bad >= 0 {
		return nil, wrongEncoding(text, bad, opts.Encoding != nil)
	}
	text, start := unwrap(text)
	if opts.Separator == "" && isMarkup(text) {
		return nil, Refuse(0, WrongFormat, "Separator", "the file is JSON, XML or HTML, not rows of text: export it as CSV, or if it is rows, name their separator")
	}
	t := &Table{scanner: scanner{text: text, pos: start, lastLine: math.MaxInt, row: row{fields: make([]field, 0, 8)}}, schema: schema, rough: rough, noHeader: opts.NoHeader}
	if err := t.readPreamble(); err != nil {
		return nil, err
	}
	t.html = t.html || opts.HTML
	v, err := t.separate(opts.Separator)
	if err != nil {
		return nil, err
	}
	t.setSeparator(v.sep)
	t.spaced = v.spaced()
	if err := t.readHeader(v); err != nil {
		return nil, err
	}
	return t, nil
}

// Next moves to the next row of data, and reports whether there is one.
func (t *Table) Next() bool {
	for t.scan() {
		switch {
		case t.isComment(t.spaced):
			if t.filled > 1 || !strings.HasPrefix(t.fields[0].text+" ", "# ") && !t.anki {
				t.Skip(Comment)
			}
		case t.header != "" && t.filled > 1 && trim(t.raw()) == t.header:
			t.Skip(Header)
		default:
			if t.quoteDoubt {
				t.Doubt(DoubtfulQuote)
			}
			for t.isRough = false; len(t.rough) > 0 && int(t.rough[0]) < t.end; t.rough = t.rough[1:] {
				t.isRough = true
			}
			if t.width > 1 {
				t.fit()
			}
			for i := 0; t.isRough && i < t.width; i++ {
				t.fields[i].text = norm.NFC.String(t.fields[i].text)
			}
			return t.err == nil
		}
	}
	return false
}

// Err returns what stopped [Table.Next] before the end of the file.
func (t *Table) Err() error { return t.err }

// Line returns the line on which the row starts.
func (t *Table) Line() int { return t.line }

// Size returns the length of the text.
func (t *Table) Size() int { return len(t.text) }

// Estimate returns about how many items to make room for, if each has one mark
// such as "\n", and takes at least size bytes of the text.
func (t *Table) Estimate(mark string, size int) int {
	return min(strings.Count(t.text, mark), len(t.text)/size) + 1
}

// Raw returns a column of the row in NFC, markup and all, or "" if it has none.
func (t *Table) Raw(column int) string {
	if i := t.columns[column]; uint(i) < uint(len(t.fields)) {
		return t.fields[i].text
	}
	return ""
}

// Text returns a column of the row as plain text in NFC.
func (t *Table) Text(column int) string {
	if t.html {
		return t.plain.from(t.Raw(column), t.isRough)
	}
	return t.Raw(column)
}

// Skip notes that the row is left out.
func (t *Table) Skip(reason guessgames.Reason) {
	t.Add(Note{Line: t.line, Reason: reason, Skipped: true, Text: t.raw()})
}

// Doubt notes that the row is read, but perhaps not as it was meant.
func (t *Table) Doubt(reason guessgames.Reason) {
	t.Add(Note{Line: t.line, Reason: reason, Text: t.raw()})
}

// Unused notes, once for the file, that a column with text in it is not read.
func (t *Table) Unused() {
	if !t.unusedSaid {
		t.unusedSaid = true
		t.Doubt(UnusedColumns)
	}
}

// Nothing returns the error for a file that gave no items, such as "cards".
// describe puts a note into English.
func (t *Table) Nothing(items string, describe func(Note) string) error {
	for _, n := range t.list {
		if n.Skipped && n.Reason != Title {
			_, cause, _ := strings.Cut(describe(n), ": ")
			return Refuse(n.Line, Empty, "", "the file has no %s: every row is left out, and this one was %s", items, cause)
		}
	}
	if t.header != "" {
		return Refuse(0, Empty, "", "the file has a header but no %s", items)
	}
	return Refuse(0, Empty, "", "the file is empty, with no %s: %s", items, exportAdvice)
}

// Anki reports whether the file has Anki's header lines.
func (t *Table) Anki() bool { return t.anki }

// Plain reports whether each line is one field.
func (t *Table) Plain() bool { return t.sep == "" }
