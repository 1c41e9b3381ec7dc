// Package load reads word lists and decks, in any format, for the commands and
// for the site.
//
// A [File] does the reading and prints nothing. [Files] puts the command line
// around it: flags, paths, and warnings on standard error.
package load

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/encoding"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/flashcard/anki"
	"guessgames.example/guessgames/flashcard/deckfile"
	"guessgames.example/guessgames/wordlist"
	"guessgames.example/guessgames/workbook"
)

// Options settle what a file leaves open. The zero value suits an ordinary one.
type Options struct {
	Separator        string
	RowSeparator     string
	Sheet            string // of a workbook
	Encoding         encoding.Encoding
	HTML, NoHTML     bool
	Header, NoHeader bool
	AllWords         bool
	// Columns are a deck's term, definition and tags, or a list's word, clue, theme and level.
	Columns [4]string
}

// Content is the bytes of a file, as an *os.File or a *bytes.Reader gives them.
// Text is only read from start to end, so it may come through a pipe.
type Content interface {
	io.ReadSeeker
	io.ReaderAt
}

// File is a word list or a deck that is to be read once.
//
// If its content is at fault, or leaves a question open, the error is a
// *guessgames.FileError, and [Setting] names what can settle it.
type File struct {
	Name    string // its extension may tell the format
	Content Content
	Options
	MaxSize int64 // the most bytes that an archive may unpack to, or 0 for the reader's default
}

// Result is what a file gave. It has the Layout even after a question.
type Result struct {
	Words   *wordlist.List
	Package anki.Package // a text file gives only its Deck
	Layout  guessgames.FileLayout
	Notes   []guessgames.FileNote
}

// Words reads the file as a word list.
func (f File) Words() (Result, error) {
	return f.rows(func(f File, text io.Reader) (got Result, err error) {
		got.Words, got.Notes, err = wordlist.Read(text, f.wordOptions(&got.Layout))
		return got, err
	})
}

// Check gives no words, but notes on all that would make a game on them unfair.
func (f File) Check(language string, dictionary *wordlist.List) (Result, error) {
	return f.rows(func(f File, text io.Reader) (got Result, err error) {
		got.Notes, err = wordlist.Check(text, wordlist.CheckOptions{Options: f.wordOptions(&got.Layout), Language: language, Dictionary: dictionary})
		return got, err
	})
}

// rows calls read on the file's text, which is that of a sheet if it is a workbook.
func (f File) rows(read func(File, io.Reader) (Result, error)) (Result, error) {
	got, err := read(f, f.Content)
	fault, ok := errors.AsType[*guessgames.FileError](err)
	if ok && fault.Format == "anki" {
		fault.Detail = "the file is an Anki package, which is a deck and not a word list"
	}
	if !ok || fault.Format != "zip" {
		return got, err
	}
	if _, err := f.Content.Seek(0, io.SeekStart); err != nil {
		return got, errors.New("a workbook must be a file, and not a pipe")
	}
	text, sheets, err := workbook.Text(f.Content, workbook.Options{Sheet: f.Sheet, MaxSize: f.MaxSize})
	if err != nil {
		return got, err
	}
	f.Encoding = nil
	got, err = read(f, text)
	got.Notes, got.Layout.Format = append(sheets, got.Notes...), "workbook"
	return got, err
}

func (o Options) wordOptions(layout *guessgames.FileLayout) wordlist.Options {
	return wordlist.Options{
		Separator: o.Separator, RowSeparator: o.RowSeparator, Encoding: o.Encoding, Layout: layout,
		HTML: o.HTML, NoHTML: o.NoHTML, Header: o.Header, NoHeader: o.NoHeader, AllWords: o.AllWords,
		WordColumn: o.Columns[0], ClueColumn: o.Columns[1], ThemeColumn: o.Columns[2], LevelColumn: o.Columns[3],
	}
}

// Deck reads the file as a deck. A file that is named as an Anki package, or
// turns out to be one, is read as that.
func (f File) Deck(ctx context.Context) (got Result, err error) {
	if slices.Contains([]string{".apkg", ".colpkg"}, strings.ToLower(filepath.Ext(f.Name))) {
		return f.ankiPackage(ctx)
	}
	got, err = f.rows(func(f File, text io.Reader) (got Result, err error) {
		got.Package.Deck, got.Notes, err = deckfile.Read(text, deckfile.Options{
			Separator: f.Separator, RowSeparator: f.RowSeparator, Encoding: f.Encoding, Layout: &got.Layout,
			HTML: f.HTML, NoHTML: f.NoHTML, Header: f.Header, NoHeader: f.NoHeader,
			TermColumn: f.Columns[0], DefinitionColumn: f.Columns[1], TagsColumn: f.Columns[2],
		})
		return got, err
	})
	if fault, ok := errors.AsType[*guessgames.FileError](err); ok && fault.Format == "anki" {
		return f.ankiPackage(ctx)
	}
	return got, err
}

var errPackageOptions = errors.New("an Anki package takes none of the options for text")

func (f File) ankiPackage(ctx context.Context) (Result, error) {
	if f.Options != (Options{}) {
		return Result{}, errPackageOptions
	}
	size, err := f.Content.Seek(0, io.SeekEnd)
	if err != nil {
		return Result{}, errors.New("an Anki package must be a file, and not a pipe or a folder")
	}
	pkg, err := anki.Read(ctx, f.Content, size, anki.Options{MaxSize: f.MaxSize})
	if err != nil {
		return Result{}, err
	}
	return Result{Package: *pkg}, nil
}

// Setting returns the name of the flag, and of the site's field, that can settle
// a fault. It returns "" if none can.
func Setting(fault *guessgames.FileError) string {
	if strings.HasSuffix(fault.Option, "Column") {
		return "columns"
	}
	return map[string]string{
		"Separator": "separator", "RowSeparator": "row-separator", "Sheet": "sheet", "Encoding": "encoding", "HTML": "html", "NoHTML": "no-html",
		"Header": "header", "NoHeader": "no-header", "AllWords": "all-words", "Language": "lang",
	}[fault.Option]
}

// Summary returns a line for each kind of note on a package's cards, since
// thousands of cards may lack their sound. Skipped cards come first.
func Summary(notes []guessgames.FileNote) (lines []string) {
	counts := map[guessgames.Reason]int{}
	var skipped, others []guessgames.FileNote // the first of each kind
	for _, note := range notes {
		counts[note.Reason]++
		switch {
		case counts[note.Reason] > 1:
		case note.Skipped:
			skipped = append(skipped, note)
		default:
			others = append(others, note)
		}
	}
	for _, note := range slices.Concat(skipped, others) {
		line := note.String()
		if n := counts[note.Reason] - 1; n > 0 {
			line += fmt.Sprintf(", and %d more like it", n)
		}
		lines = append(lines, line)
	}
	return lines
}
