package wordlist

import (
	"cmp"
	"io"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/unicode/norm"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/delimited"
)

// Options settle what a file leaves open. The zero value suits an ordinary one.
type Options struct {
	// Separator is the text between fields, or its name: "tab", "comma",
	// "semicolon", "pipe", "colon", "space", or "none" if each line is one
	// entry. One of several characters splits a row at its first place, and
	// quotes are then plain text. By default the file decides.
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
	// it as an entry, whatever it says.
	Header, NoHeader bool
	// AllWords reads every field as a word, for a list typed several to a line.
	// If the file has no other separator, spaces are one. A header gives the words
	// below it their level or their theme.
	AllWords bool
	// These choose a column by its name in the header, in any case, or by its
	// number from 1. "none" chooses no column.
	WordColumn, ClueColumn, ThemeColumn, LevelColumn string
	// Layout, if not nil, is filled in with how the file was read, and how many
	// words it gave. That is done even if there is an error, once the file has
	// been split into columns.
	Layout *guessgames.FileLayout
}

// Read returns the list in r, and notes on the rows that it skipped or doubts,
// in order of line.
//
// The file has one entry a line, or columns with a tab, semicolon, pipe or comma
// between them: word, clue, theme and level, of which only the first is needed.
// A header such as "hint,word" may give another order. Entries are cleaned and
// merged as by [New], but one that no game could use is skipped.
//
// The error is a [*guessgames.FileError], or wraps one from r. It is a question
// if the file could be read in several ways. A file without an entry is an
// error, which comes with the notes. A file may have 256 MiB, and a field 1 MiB.
func Read(r io.Reader, opts Options) (*List, []guessgames.FileNote, error) {
	file, err := opts.read(r)
	return file.list, file.table.Notes.Sorted(), err
}

// listFile is a list with the file that it is read from.
type listFile struct {
	table *delimited.Table
	list  *List
	lines []int32 // of each entry
}

func (o Options) read(r io.Reader) (*listFile, error) {
	table, err := delimited.Open(r, delimited.Options{
		Separator: o.Separator, RowSeparator: o.RowSeparator, Encoding: o.Encoding,
		HTML: o.HTML, NoHTML: o.NoHTML, Header: o.Header, NoHeader: o.NoHeader, AllWords: o.AllWords,
	}, o.schema())
	file := &listFile{table: table}
	if err == nil {
		err = o.chooseColumns(table)
	}
	if err == nil {
		err = file.readEntries()
	}
	table.Describe(o.Layout, file.list.Len())
	return file, err
}

func (f *listFile) readEntries() error {
	t := f.table
	clue, theme, level := t.Find(useClue), t.Find(useTheme), t.Find(useLevel)
	columns := wordColumns(t)
	b, isGrid := newBuilder(t.Len), len(columns) > 1
	b.text.Grow(min(t.Size, 8*t.Len)) // a usual word
	f.lines = make([]int32, 0, t.Len)
	for row := range t.Rows {
		var e Entry
		if row.Len() > 1 {
			shown := t.Show(row.Field(clue))
			if shown.Media != "" {
				t.Notes.Doubt(row, guessgames.MediaLost)
			}
			named, known := parseLevel(t.Show(row.Field(level)).Text)
			if !known {
				t.Notes.Doubt(row, guessgames.UnknownLevel)
			}
			e = Entry{Clue: shown.Text, Theme: oneLine(t.Show(row.Field(theme)).Text), Level: named}
		}
		for _, c := range columns {
			if isGrid && c.index >= row.Len() {
				break
			}
			fields := row.Items(c.index)
			if fields == nil {
				fields = []string{row.Field(c.index)}
			}
			for _, field := range fields {
				word, gloss, isHeading := c.word(oneLine(t.Show(field).Text))
				if isHeading && (c.marked || e.Clue == "") {
					t.Notes.Skip(row, guessgames.Title)
				} else if word != "" || !isGrid {
					f.add(b, row, Entry{Word: word, Clue: cmp.Or(e.Clue, gloss), Theme: cmp.Or(c.theme, e.Theme), Level: cmp.Or(c.level, e.Level)})
				}
			}
		}
	}
	if len(f.lines) == 0 {
		return t.Nothing("words")
	}
	f.list = b.list()
	return nil
}

// add adds an entry, or a note that says why it is skipped.
func (f *listFile) add(b *builder, row delimited.Row, e Entry) {
	switch i, repeat, refusal := b.add(e); {
	case refusal != nil:
		f.table.Notes.Skip(row, refusal.Reason)
	case repeat:
		f.table.Notes.Add(guessgames.FileNote{Line: row.Line, Reason: guessgames.Repeat, Skipped: true, Text: e.Word, Earlier: int(f.lines[i])})
	default:
		f.lines = append(f.lines, int32(row.Line))
	}
}

// parseLevel also accepts a number as a spreadsheet may write it, such as "2.0".
func parseLevel(text string) (level Level, known bool) {
	return levelOf(strings.TrimSuffix(norm.NFKC.String(strings.Replace(text, ",", ".", 1)), ".0"))
}

// oneLine joins the lines of a cell.
func oneLine(text string) string {
	if !strings.Contains(text, "\n") {
		return text
	}
	return strings.Join(strings.Fields(text), " ")
}
