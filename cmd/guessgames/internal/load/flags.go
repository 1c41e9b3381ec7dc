package load

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"golang.org/x/text/encoding/htmlindex"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/cmd/guessgames/internal/console"
	"guessgames.example/guessgames/flashcard/anki"
	"guessgames.example/guessgames/wordlist"
)

// Files reads the files that a command names, with the options of its flags.
type Files Options

// Flags adds the flags that settle what a file leaves open.
func Flags(flags console.Flags) *Files {
	f := &Files{}
	flags.StringVar(&f.Separator, "separator", "", "the `text` between a file's fields, or its name, such as tab")
	flags.StringVar(&f.RowSeparator, "row-separator", "", "the `text` between a file's rows, or its name, such as semicolon (default a line end)")
	flags.StringVar(&f.Sheet, "sheet", "", "the `name` of the sheet to read in an .xlsx workbook (default the first with rows)")
	flags.Func("encoding", "a file's encoding, by a `name` such as windows-1250 (default utf-8)", func(name string) (err error) {
		if f.Encoding, err = htmlindex.Get(name); err != nil {
			return errors.New("want a name such as windows-1250, shift_jis or gbk")
		}
		return nil
	})
	flags.BoolVar(&f.HTML, "html", false, "read a file's fields as HTML")
	flags.BoolVar(&f.NoHTML, "no-html", false, "read a file's fields as plain text, whatever markup they have")
	flags.BoolVar(&f.Header, "header", false, "a file's first row is a header, whatever it says")
	flags.BoolVar(&f.NoHeader, "no-header", false, "a file's first row is no header, whatever it says")
	flags.BoolVar(&f.AllWords, "all-words", false, "read every field of a word list as a word")
	const columns = "a `list` of a file's columns by name or number, such as 2,3: term,definition,tags or word,clue,theme,level"
	flags.Func("columns", columns, func(list string) error {
		chosen := strings.Split(list, ",")
		if len(chosen) > len(f.Columns) {
			return fmt.Errorf("want %d columns at most", len(f.Columns))
		}
		for i, column := range chosen {
			f.Columns[i] = strings.TrimSpace(column)
		}
		return nil
	})
	return f
}

// Words reads a word list, and warns of what was skipped or is in doubt.
func (f *Files) Words(path string) (*wordlist.List, error) {
	got, err := f.read(path, File.Words)
	console.WarnAbout(path, got.Notes)
	return got.Words, err
}

// WordsOr is Words, or the embedded list if the path is empty.
func (f *Files) WordsOr(path string, embedded func() *wordlist.List) (*wordlist.List, error) {
	if path == "" {
		return embedded(), nil
	}
	return f.Words(path)
}

// Check returns what would make a game on a word list unfair, and how many words
// the list has.
func (f *Files) Check(path, language string, dictionary *wordlist.List) (faults []guessgames.FileNote, words int, err error) {
	got, err := f.read(path, func(file File) (Result, error) { return file.Check(language, dictionary) })
	return got.Notes, got.Layout.Count, err
}

// Deck reads a deck, and warns of what was skipped or is in doubt in a text file.
// The Notes of an Anki package are left for the caller to give to [WarnAboutCards].
func (f *Files) Deck(path string) (*anki.Package, error) {
	if f.AllWords || f.Columns[3] != "" {
		return nil, console.Usagef("-all-words and a fourth of -columns are for word lists, not decks")
	}
	got, err := f.read(path, func(file File) (Result, error) { return file.Deck(context.Background()) })
	console.WarnAbout(path, got.Notes)
	return &got.Package, err
}

// WarnAboutCards prints the [Summary] of a package's notes.
func WarnAboutCards(path string, pkg *anki.Package) {
	for _, line := range Summary(pkg.Notes) {
		console.Warnf("%s: %s", path, line)
	}
}

func (f *Files) read(path string, parse func(File) (Result, error)) (Result, error) {
	file, err := os.Open(path)
	if err != nil {
		return Result{}, err
	}
	defer file.Close()
	got, err := parse(File{Name: path, Content: file, Options: Options(*f)})
	if err != nil {
		return Result{}, explain(path, err)
	}
	return got, nil
}
