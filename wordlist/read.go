package wordlist

import (
	"cmp"
	"io"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/unicode/norm"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/delimited"
	"guessgames.example/guessgames/internal/lazy"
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
	// below it their level or their theme. The first row is one if it has the capitals that
	// the others lack, or if Header is set.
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
// A header such as "hint,word" may give another order. The file may also be JSON, a
// Hunspell dictionary, or the text that package workbook gives of an .xlsx. Entries are
// cleaned and merged as by [New], but one that no game could use is skipped.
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
	err := level.UnmarshalText([]byte(strings.TrimSuffix(norm.NFKC.String(strings.Replace(text, ",", ".", 1)), ".0")))
	return level, err == nil
}

// oneLine joins the lines of a cell.
func oneLine(text string) string {
	if !strings.Contains(text, "\n") {
		return text
	}
	return strings.Join(strings.Fields(text), " ")
}

// The uses of a list's columns.
const (
	useWord  = "word"
	useClue  = "clue"
	useTheme = "theme"
	useLevel = "level"
)

func (o Options) schema() delimited.Schema {
	return delimited.Schema{OneField: true, Roles: []delimited.Role{
		{Use: useWord, Option: "WordColumn", Given: o.WordColumn, Names: delimited.Names("word", "secret")},
		{Use: useClue, Option: "ClueColumn", Given: o.ClueColumn, Names: delimited.Names("clue", "meaning", "riddle")},
		{Use: useTheme, Option: "ThemeColumn", Given: o.ThemeColumn, Names: delimited.Names("topic")},
		{Use: useLevel, Option: "LevelColumn", Given: o.LevelColumn, Names: delimited.Names("level")},
	}}
}

// chooseColumns gives a use to each column that nothing names, if it looks the part.
func (o Options) chooseColumns(t *delimited.Table) error {
	if theme := t.Find(useTheme); theme >= 0 && o.ThemeColumn == "" && t.Wants(useLevel) && namesLevels(t.Columns[theme]) {
		t.Columns[theme].Use = useLevel // as when they are the keys of a JSON object
	}
	filled := t.Free(delimited.Column.Filled)
	texts := t.Free(func(c delimited.Column) bool { return c.Kind() == delimited.Text && !c.Is("aside") && !namesLevels(c) })
	guessing := t.Wants(useWord) && !t.Anki
	unnamed := guessing && !t.Headed() && len(t.Free(holdsLevels)) == 0
	// One entry has four fields at most, and the fourth is a level.
	oneRow := t.Sampled == 1 && guessing && !t.Headed() && (len(filled) > 4 || unnamed && len(filled) == 4)
	byLevel := guessing && len(filled) > 1 && len(t.Free(func(c delimited.Column) bool { return levelNamed(c.Name) != 0 })) == len(filled)
	areWords := (len(texts) > 2 || len(texts) == len(filled)) && len(t.Free(delimited.Column.IsProse)) == 0
	switch {
	case o.AllWords, oneRow, byLevel:
		for i, c := range t.Columns {
			if c.Mostly(hasLetter) {
				t.Columns[i].Use = useWord
			}
		}
		return nil
	case (unnamed && areWords || guessing && t.Headed()) && t.MayBeGrid(), guessing && len(t.Free(delimited.Column.Marked)) > 1:
		return t.Ask(guessgames.UnclearColumns, "AllWords", "the rows may each hold several words: read them all as words, with a header if the first row has their themes, or choose the columns")
	}
	t.Offer(likeliestWord(t, filled, texts), useWord)
	word := t.Find(useWord)
	if word < 0 {
		return nil
	}
	clues := possibleClues(t, word, slices.DeleteFunc(texts, func(i int) bool { return i == word }))
	// A column of phrases may be the clues, if there are single words beside it.
	besideWords := slices.ContainsFunc(filled, func(i int) bool { return isWords(t.Columns[i]) && (i < word || slices.Contains(clues, i)) })
	if guessing && (len(clues) > 1 && t.Wants(useClue) || !t.Headed() && t.Columns[word].IsProse() && besideWords) {
		return t.Ask(guessgames.UnclearColumns, "WordColumn", "it is unclear which columns are the word and its clue: choose them by name or by number")
	}
	if len(clues) == 1 {
		t.Offer(clues[0], useClue)
	}
	if !t.Headed() && !t.Anki {
		chooseThemeAndLevel(t, word)
	}
	return nil
}

// likeliestWord returns the first column of varied words that most rows fill,
// or else the first with letters, or -1.
func likeliestWord(t *delimited.Table, filled, texts []int) int {
	if t.Anki || t.Sampled <= 2 && len(filled) <= 2 { // In two rows, a word that is given twice looks like a constant.
		texts = nil
	}
	texts = slices.DeleteFunc(slices.Clone(texts), func(i int) bool { return 2*len(t.Columns[i].Values) <= t.Sampled })
	lettered := slices.DeleteFunc(slices.Concat(texts, filled), func(i int) bool { return !t.Columns[i].Mostly(hasLetter) })
	return slices.Concat(lettered, filled, []int{-1})[0]
}

// possibleClues returns the columns that could be the clue, of the others that have varied text.
//
// Of two columns without a header, the second is the clue even if it repeats, unless it
// has levels or a program seems to have written it: a code such as "en" on every row, or numbers.
func possibleClues(t *delimited.Table, word int, others []int) []int {
	if rest := t.Free(delimited.Column.Filled); !t.Headed() && slices.Equal(rest, []int{word + 1}) {
		c := t.Columns[word+1]
		isWritten := c.Mostly(delimited.IsNumber) || c.Kind() == delimited.Constant && !c.IsProse()
		return slices.DeleteFunc(rest, func(int) bool { return namesLevels(c) || isWritten })
	}
	// In "owl, a wise, old bird", the second phrase may be a theme or the rest of the clue.
	isProse := func(i int) bool { return t.Columns[others[i]].IsProse() }
	if len(others) > 1 && (t.Anki || isProse(0) && (!t.Spaced || !isProse(1)) || word+3 < len(t.Columns) && holdsLevels(t.Columns[word+3])) {
		return others[:1]
	}
	return others
}

// chooseThemeAndLevel finds them in a list without a header. Where they stand in
// their usual places, the third and the fourth, less proof is needed.
func chooseThemeAndLevel(t *delimited.Table, word int) {
	for i, c := range t.Columns {
		if namesLevels(c) || i == word+3 && holdsLevels(c) {
			t.Offer(i, useLevel)
		}
		tooFewToRepeat := len(c.Values) < 10
		if c.Mostly(hasLetter) && (c.Kind() == delimited.Category || i == word+2 && longest(c) <= 3 && (c.Repeats() || tooFewToRepeat)) {
			t.Offer(i, useTheme)
		}
	}
}

// longest returns the most words that a value of a column has. The column must be filled.
func longest(c delimited.Column) int { return slices.Max(delimited.Map(c.Values, delimited.Words)) }

func isWords(c delimited.Column) bool { return c.Mostly(hasLetter) && longest(c) == 1 }

func holdsLevels(c delimited.Column) bool {
	return c.Mostly(func(value string) bool { return levelNamed(value) != 0 })
}

func namesLevels(c delimited.Column) bool { return holdsLevels(c) && c.Mostly(hasLetter) }

// levelNamed returns the level that a text such as "Easy" names, or 0.
func levelNamed(name string) Level {
	level, _ := parseLevel(name)
	return level
}

// wordColumn is a column of words, and what has to be taken off them.
type wordColumn struct {
	index   int
	marked  bool // they are a numbered or bulleted list
	glossed bool // their clues follow in brackets, as in "owl (it hoots)"
	// What the header says of them, in a grid of words.
	theme string
	level Level
}

// wrappers are the marks that a program or Markdown may put around a word, as in 'owl' or [owl].
const wrappers = "'[]*`"

var glossed = lazy.Pattern{Expr: `^(.*?) +\( *(.*[^ ]) *\)$`}

func wordColumns(t *delimited.Table) (columns []wordColumn) {
	isGrid := delimited.Count(t.Columns, func(c delimited.Column) bool { return c.Use == useWord }) > 1
	for i, c := range t.Columns {
		if c.Use == useWord {
			column := wordColumn{index: i, marked: c.Marked(), level: levelNamed(c.Name)}
			column.glossed = t.Wants(useClue) && c.Mostly(glossed.Matches)
			if column.level == 0 && isGrid {
				column.theme = c.Name
			}
			columns = append(columns, column)
		}
	}
	return columns
}

// word returns the word in a field, any clue that follows it, and whether the field
// is rather a heading: one that ends in a colon, or lacks the marker that the rest of
// its list has.
func (c wordColumn) word(field string) (word, gloss string, isHeading bool) {
	word = field
	if c.marked {
		word = delimited.TrimMarker(field)
	}
	isHeading = c.marked && word == field && field != "" || strings.HasSuffix(field, ":")
	if c.glossed && glossed.Matches(word) {
		groups := glossed.Regexp().FindStringSubmatch(word)
		word, gloss = groups[1], groups[2]
	}
	if word != "" && strings.IndexByte(wrappers, word[0]) >= 0 && strings.IndexByte(wrappers, word[len(word)-1]) >= 0 {
		word = strings.Trim(word, wrappers+" ")
	}
	return word, gloss, isHeading
}
