package wordlist

import (
	"io"
	"strconv"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/unicode/norm"

	"guessgames.example/guessgames/internal/delimited"
)

// Options settle what a file leaves open. The zero value suits an ordinary one.
type Options struct {
	// Separator is the text between fields, or its name: "tab", "comma",
	// "semicolon", "pipe", "colon", "space", or "none" if each line is one
	// entry. One of several characters splits a row at its first place, and
	// quotes are then plain text. By default the file decides.
	Separator string
	// Encoding is that of a file without a byte order mark. The default is UTF-8.
	Encoding encoding.Encoding
	// HTML reads fields as HTML, as Anki's "#html:true" line does.
	HTML bool
	// NoHeader reads the first row as an entry, whatever it says.
	NoHeader bool
	// These name columns of a header that Read would not know, in any case.
	WordColumn, ClueColumn, ThemeColumn, LevelColumn string
}

// The columns of a list, in the order that a file without a header has them.
const (
	wordColumn = iota
	clueColumn
	themeColumn
	levelColumn
)

func (o Options) open(r io.Reader) (*delimited.Table, error) {
	schema := delimited.Schema{Required: 1, Positional: 4, Columns: []delimited.Column{
		wordColumn: {Option: "WordColumn", Given: o.WordColumn, Names: []string{
			"word", "words", "term", "phrase", "expression", "front", "answer", "wort", "mot", "palabra"}},
		clueColumn: {Option: "ClueColumn", Given: o.ClueColumn, Names: []string{
			"clue", "clues", "hint", "hints", "definition", "meaning", "description", "translation", "back", "question",
			"hinweis", "indice", "pista"}},
		themeColumn: {Option: "ThemeColumn", Given: o.ThemeColumn, Names: []string{
			"theme", "category", "topic", "thema", "kategorie", "thème", "catégorie", "tema", "categoría"}},
		levelColumn: {Option: "LevelColumn", Given: o.LevelColumn, Names: []string{"level", "difficulty", "stufe", "niveau", "nivel"}},
	}}
	return delimited.Open(r, delimited.Options{Separator: o.Separator, Encoding: o.Encoding, HTML: o.HTML, NoHeader: o.NoHeader}, schema)
}

// Read returns the list in r, and notes on the rows that it skipped or doubts,
// in order of line.
//
// The file has one entry a line, or columns with a tab, semicolon, pipe or comma
// between them: word, clue, theme and level, of which only the first is needed.
// A header such as "hint,word" may give another order. Entries are cleaned and
// merged as by [New], but one that no game could use is skipped.
//
// The error is a [*guessgames.FileError], or wraps one from r. A file without an entry is an
// error, which comes with the notes. A file may have 256 MiB, and a field 1 MiB.
func Read(r io.Reader, opts Options) (*List, []Note, error) {
	file, err := opts.open(r)
	if err != nil {
		return nil, nil, err
	}
	list, _, err := readEntries(file)
	return list, delimited.Export(&file.Notes, publicNote), err
}

// readEntries returns the list in file, and the line of each entry.
func readEntries(file *delimited.Table) (*List, []int32, error) {
	rows := file.Estimate("\n", 8)
	b := newBuilder(rows)
	if file.Plain() {
		b.text.Grow(file.Size())
	}
	lines := make([]int32, 0, rows)
	for file.Next() {
		e := Entry{Word: oneLine(file.Text(wordColumn)), Clue: file.Text(clueColumn), Theme: oneLine(file.Text(themeColumn))}
		level, known := parseLevel(file.Text(levelColumn))
		e.Level = level
		row, repeat, refusal := b.addClean(e)
		switch {
		case refusal != nil:
			file.Skip(refusal.Reason)
			continue
		case repeat:
			file.Add(delimited.Note{Line: file.Line(), Reason: Repeat, Skipped: true, Text: e.Word, Earlier: int(lines[row])})
		default:
			lines = append(lines, int32(file.Line()))
		}
		if !known {
			file.Doubt(UnknownLevel)
		}
	}
	switch {
	case file.Err() != nil:
		return nil, nil, file.Err()
	case len(lines) == 0:
		return nil, nil, file.Nothing("words", func(n delimited.Note) string { return Note(n).String() })
	}
	return b.list(), lines, nil
}

// parseLevel also accepts a number as a spreadsheet may write it, such as "2.0".
func parseLevel(text string) (level Level, known bool) {
	if text == "" || level.UnmarshalText([]byte(text)) == nil {
		return level, true
	}
	number, err := strconv.ParseFloat(strings.Replace(norm.NFKC.String(text), ",", ".", 1), 64)
	if err == nil && (number == 1 || number == 2 || number == 3) {
		return Level(number), true
	}
	return 0, false
}

// oneLine joins the lines of a cell.
func oneLine(text string) string {
	if strings.IndexByte(text, '\n') < 0 {
		return text
	}
	return strings.Join(strings.Fields(text), " ")
}
