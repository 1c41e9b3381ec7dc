package delimited

import (
	"cmp"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/unicode/norm"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/markup"
)

// Options are the user's choices, which the readers document.
type Options struct {
	Separator, RowSeparator string
	Encoding                encoding.Encoding
	HTML, NoHTML            bool
	Header, NoHeader        bool
	AllWords                bool
}

// Schema describes what a caller reads.
type Schema struct {
	Roles    []Role                 // the two sides come first, and the second is free text
	OneField bool                   // a row needs only the first role
	Whole    func(line string) bool // if not nil, reports whether a line needs no separator
}

// Role is a use that a column can have.
type Role struct {
	Use    string
	Names  []string // what a header may call it, in lower case and best first
	Given  string   // the name or number of the column that the user chose, or "none"
	Option string   // the option that Given comes from
}

const none = "none"

// JSONLines is the Format of a file with one JSON value for each row.
const JSONLines = "jsonl"

// source is the text of a file, with what the file and the caller say of it.
type source struct {
	Options
	Schema
	preamble
	text string
}

// Table is a file whose rows and columns are settled.
type Table struct {
	source
	sample
	Notes   Notes
	Columns []Column
	Sampled int // the rows that the columns have values of
	Size    int // the length of the text

	header     header
	shape      shape
	isMarkdown bool
	// Every field is HTML, or one is if it looks it. sawHTML is set once one has been.
	allHTML, detectsHTML, sawHTML bool
}

// Open reads r to its end. Its error is a [*guessgames.FileError], or wraps one
// of r's. It comes with a table, which has any notes and columns that were found.
func Open(r io.Reader, opts Options, schema Schema) (t *Table, err error) {
	t = &Table{source: source{Options: opts, Schema: schema}}
	if err := opts.check(r); err != nil {
		return t, err
	}
	if t.text, err = readText(r, opts.Encoding); err != nil {
		return t, err
	}
	if t.preamble, err = readPreamble(t.text); err != nil {
		return t, err
	}
	if t.sample, err = t.findRows(&t.Notes); err != nil {
		return t, err
	}
	html := strings.ToLower(t.Declared["html"]) // Anki passes over any value but these two.
	t.allHTML = opts.HTML || html == "true" && !opts.NoHTML
	hasMarkup := slices.ContainsFunc([]string{"<", "&", "[sound:", "[anki:", `\u00`}, t.has)
	t.detectsHTML = hasMarkup && !opts.NoHTML && html != "false" && !isAboutHTML(t.top())
	t.header = t.findHeader(t.sample, &t.Notes)
	t.shape = t.findShape(t.sample, t.header)
	t.isMarkdown = t.Format == markdown || t.header.names.ruled
	data := slices.DeleteFunc(Map(t.rows[t.header.rows:], Row.clone), t.header.isRepeatedBy)
	for i := range data {
		t.fit(&data[i])
	}
	t.Columns, t.Sampled, t.Size = columnsOf(t.header.names, data), len(data), len(t.text)
	return t, t.assignNamed()
}

// rowEnd returns what ends a row. As in Quizlet, \n stands for a line end.
func (o Options) rowEnd() string {
	end, _ := separatorNamed(o.RowSeparator)
	return cmp.Or(strings.ReplaceAll(end, `\n`, "\n"), "\n")
}

func (o Options) check(r io.Reader) error {
	switch sep, _ := separatorNamed(o.Separator); {
	case r == nil:
		return Refuse(0, guessgames.BadValue, "", "the reader is nil")
	case strings.ContainsAny(sep, "\r\n") || sep == `"` || !utf8.ValidString(sep):
		return Refuse(0, guessgames.BadValue, "Separator", "%q cannot be a separator", o.Separator)
	case o.rowEnd() == sep || !utf8.ValidString(o.RowSeparator):
		return Refuse(0, guessgames.BadValue, "RowSeparator", "%q cannot be the separator of these rows", o.RowSeparator)
	case o.Header && o.NoHeader:
		return Refuse(0, guessgames.BadValue, "NoHeader", "a file cannot both have a header and have none")
	case o.HTML && o.NoHTML:
		return Refuse(0, guessgames.BadValue, "NoHTML", "fields cannot both be HTML and not be")
	}
	return nil
}

// findRows is the second stage. A file is delimited text if the options say so, or
// if it is in no other format.
func (src source) findRows(notes *Notes) (sample, error) {
	src.start.end = src.rowEnd()
	switch err := checkDocument(src.text); {
	case src.Separator != "":
	case err != nil:
		return sample{}, err
	case jsonStart.Matches(src.text):
		return src.json()
	case src.OneField && src.isHunspell():
		return src.hunspell()
	case src.OneField && src.RowSeparator == "" && src.isBare():
		return src.dictionary(sample{Format: plainText}, func(line string) string { return line })
	}
	return src.chooseSeparator(notes)
}

// Rows yields the rows of data. It notes those that are skipped or in doubt, and
// the first that has something in a column without a use.
func (t *Table) Rows(yield func(Row) bool) {
	above, notedUnused := t.header.rows, false
	for r := range t.all {
		switch {
		case r.skip != "":
			t.Notes.Skip(r, r.skip)
		case above > 0:
			above--
		case t.header.isRepeatedBy(r):
			t.Notes.Skip(r, guessgames.Header)
		default:
			t.Notes.Doubt(r, r.doubt)
			t.Notes.Doubt(r, t.fit(&r))
			for i, c := range r.cells {
				// Composing comes after splitting, since it turns the Greek question mark into a semicolon.
				r.cells[i].text = norm.NFC.String(c.text)
				if !notedUnused && (i >= len(t.Columns) || t.Columns[i].Use == "") && !strings.Contains(bullets, c.text) {
					t.Notes.Doubt(r, guessgames.UnusedColumns)
					notedUnused = true
				}
			}
			r.cells = r.cells[:min(len(r.cells), len(t.Columns))]
			if !yield(r) {
				return
			}
		}
	}
}

// isAboutHTML reports whether rows speak of HTML as much as they use it.
func isAboutHTML(rows []Row) bool {
	cells := slices.Concat(Map(rows, func(r Row) []cell { return r.cells })...)
	subjects := Count(cells, func(c cell) bool { return markup.Detect(c.text) == markup.Subject })
	return subjects > 0 && subjects >= Count(cells, func(c cell) bool { return markup.Detect(c.text) == markup.Formatting })
}

// Show returns what a field shows, as Markdown or HTML if it is that.
func (t *Table) Show(field string) markup.Shown {
	if field == "" || !t.allHTML && !t.detectsHTML && !t.isMarkdown {
		return markup.Shown{Text: field}
	}
	return t.Shower(field)(field)
}

// Shower returns the function that shows a field and its parts.
func (t *Table) Shower(field string) func(string) markup.Shown {
	hasCode := t.isMarkdown && strings.Contains(field, "`")
	show := markup.Plain
	if t.allHTML || t.detectsHTML && !hasCode && markup.Detect(field) == markup.Formatting {
		show, t.sawHTML = markup.HTML, true
	}
	if t.isMarkdown {
		return func(text string) markup.Shown { return showMarkdown(text, show) }
	}
	return show
}

// Headed reports whether the file names its columns.
func (t *Table) Headed() bool { return t.header.names.filled() > 0 }

// Find returns the first column that has a use, or -1.
func (t *Table) Find(use string) int {
	return slices.IndexFunc(t.Columns, func(c Column) bool { return c.Use == use })
}

// Wants reports whether a use has no column yet, and the options allow it one.
func (t *Table) Wants(use string) bool {
	return t.Find(use) < 0 && !slices.ContainsFunc(t.Roles, func(r Role) bool { return r.Use == use && r.Given == none })
}

// Offer gives a use to a column, unless there is none such, or it has one, or the use is not wanted.
func (t *Table) Offer(column int, use string) {
	if column >= 0 && column < len(t.Columns) && t.Columns[column].Use == "" && t.Wants(use) {
		t.Columns[column].Use = use
	}
}

// Free returns the columns that have no use yet and pass the test.
func (t *Table) Free(test func(Column) bool) (free []int) {
	for i, c := range t.Columns {
		if c.Use == "" && test(c) {
			free = append(free, i)
		}
	}
	return free
}

// assignNamed gives a use to each column that the options, Anki's lines or the
// header name, in that order.
func (t *Table) assignNamed() error {
	for _, role := range t.Roles {
		switch i := columnGiven(role.Given, t.header.names); {
		case role.Given == "" || role.Given == none:
		case i < 0 || i >= len(t.Columns):
			return t.Ask(guessgames.MissingColumn, role.Option, "the file has no column %q", role.Given)
		case t.Columns[i].Use != "":
			return t.Ask(guessgames.BadValue, role.Option, "column %q is chosen twice", role.Given)
		default:
			t.Columns[i].Use = role.Use
		}
	}
	for _, use := range []string{"guid", "notetype", "deck", "tags"} {
		t.Offer(columnGiven(t.Declared[use+" column"], Row{}), use)
	}
	names := Map(t.Columns, func(c Column) string { return plainName(c.Name) })
	for _, role := range t.Roles {
		for _, name := range role.Names {
			t.Offer(slices.Index(names, name), role.Use)
		}
	}
	return nil
}
