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

	header      header
	shape       shape
	allHTML     bool
	detectsHTML bool // a field is HTML if it looks it
	sawHTML     bool
}

// Row is a row of data. The next one overwrites it.
type Row struct {
	Line  int
	Text  string // as it is written
	cells []cell
}

// Field returns a field of the row, trimmed and in NFC, or "" if it has no such column.
func (r Row) Field(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	// Composing comes after splitting, since it turns the Greek question mark into a semicolon.
	return norm.NFC.String(r.cells[column].text)
}

// Len returns the number of fields.
func (r Row) Len() int { return len(r.cells) }

// Items returns the texts of a field that is a JSON array, or else nil.
func (r Row) Items(column int) []string {
	if column < 0 || column >= len(r.cells) {
		return nil
	}
	return r.cells[column].items
}

// Open reads r to its end. Its error is a [*guessgames.FileError], or wraps one
// of r's. If the options choose a wrong column, the table comes with the error.
func Open(r io.Reader, opts Options, schema Schema) (t *Table, err error) {
	if err := opts.check(r); err != nil {
		return nil, err
	}
	t = &Table{source: source{Options: opts, Schema: schema}}
	if t.text, err = readText(r, opts.Encoding); err != nil {
		return nil, err
	}
	if t.preamble, err = readPreamble(t.text); err != nil {
		return nil, err
	}
	if t.sample, err = t.findRows(&t.Notes); err != nil {
		return nil, err
	}
	html := strings.ToLower(t.Declared("html")) // Anki passes over any value but these two.
	t.allHTML = opts.HTML || html == "true" && !opts.NoHTML
	t.detectsHTML = !opts.NoHTML && html != "false" && !isAboutHTML(t.top())
	t.header = t.findHeader(t.sample, &t.Notes)
	t.shape = t.findShape(t.sample, t.header)
	var data []record
	for _, r := range t.rows[t.header.rows:] {
		if r = r.clone(); !t.header.isRepeatedBy(&r) {
			t.shape.fit(&r)
			data = append(data, r)
		}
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
		return src.namedSeparator()
	case err != nil:
		return sample{}, err
	case jsonStart.Matches(src.text):
		return src.json()
	case src.OneField && isHunspell(src.text):
		return src.sampleOf(sample{Format: "hunspell", all: src.hunspell, names: &record{}}, strings.Count(src.text, "\n"))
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
			t.Notes.Skip(r.row(), r.skip)
		case above > 0:
			above--
		case t.header.isRepeatedBy(r):
			t.Notes.Skip(r.row(), guessgames.Header)
		default:
			t.Notes.Doubt(r.row(), r.doubt)
			t.Notes.Doubt(r.row(), t.shape.fit(r))
			for i, c := range r.cells {
				if !notedUnused && (i >= len(t.Columns) || t.Columns[i].Use == "") && !strings.Contains(bullets, c.text) {
					t.Notes.Doubt(r.row(), guessgames.UnusedColumns)
					notedUnused = true
				}
			}
			if !yield(Row{Line: r.line, Text: r.text, cells: r.cells[:min(len(r.cells), len(t.Columns))]}) {
				return
			}
		}
	}
}

// isAboutHTML reports whether rows speak of HTML as much as they use it.
func isAboutHTML(rows []record) bool {
	roles := map[markup.Role]int{}
	for _, r := range rows {
		for _, c := range r.cells {
			roles[markup.Detect(c.text)]++
		}
	}
	return roles[markup.Subject] > 0 && roles[markup.Subject] >= roles[markup.Formatting]
}

// Show returns what a field shows, as Markdown or HTML if it is that.
func (t *Table) Show(field string) markup.Shown { return t.Shower(field)(field) }

// Shower returns the function that shows a field and its parts.
func (t *Table) Shower(field string) func(string) markup.Shown {
	isMarkdown := t.Format == markdown || t.header.names.ruled
	hasCode := isMarkdown && strings.Contains(field, "`")
	show := markup.Plain
	if t.allHTML || t.detectsHTML && !hasCode && markup.Detect(field) == markup.Formatting {
		show, t.sawHTML = markup.HTML, true
	}
	if isMarkdown {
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

// Offer gives a use to a column, unless that is -1 or has one, or the use is not wanted.
func (t *Table) Offer(column int, use string) {
	if column >= 0 && use != "" && t.Columns[column].Use == "" && t.Wants(use) {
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

// Likeliest returns the columns, or only n of them if the others are only partly filled,
// or else if the others are named as remarks, such as "Hint".
func (t *Table) Likeliest(columns []int, n int) []int {
	values := func(column int) int { return len(t.Columns[column].Values) }
	others := slices.DeleteFunc(slices.Clone(columns), func(i int) bool { return t.Columns[i].Is("remark") })
	ranked := slices.SortedFunc(slices.Values(columns), func(a, b int) int { return values(b) - values(a) })
	switch {
	case len(columns) > n && !NearlyAll(values(ranked[n]), values(ranked[n-1])):
		return slices.Sorted(slices.Values(ranked[:n]))
	case len(others) == n:
		return others
	}
	return columns
}

// assignNamed gives a use to each column that the options, Anki's lines or the
// header name, in that order.
func (t *Table) assignNamed() error {
	for _, role := range t.Roles {
		switch i := t.column(role.Given, t.header.names); {
		case role.Given == "" || role.Given == none:
		case i < 0 || i >= len(t.Columns):
			return t.Ask(guessgames.MissingColumn, role.Option, "the file has no column %q", role.Given)
		case t.Columns[i].Use != "":
			return t.Ask(guessgames.BadValue, role.Option, "column %q is chosen twice", role.Given)
		default:
			t.Columns[i].Use = role.Use
		}
	}
	names, declared := make([]string, len(t.Columns)), t.declaredUses()
	for i, c := range t.Columns {
		names[i] = plainName(c.Name)
		t.Offer(i, declared[i])
	}
	for _, role := range t.Roles {
		for _, name := range role.Names {
			t.Offer(slices.Index(names, name), role.Use)
		}
	}
	return nil
}
