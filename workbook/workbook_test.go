package workbook_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/xuri/excelize/v2"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/flashcard/deckfile"
	"guessgames.example/guessgames/internal/testkit/contract"
	"guessgames.example/guessgames/wordlist"
	"guessgames.example/guessgames/workbook"
)

// sheet has cells by their names, such as "B2".
type sheet struct {
	name   string
	hidden bool
	cells  map[string]string
}

func build(tb testing.TB, sheets ...sheet) *excelize.File {
	book := excelize.NewFile() // with an empty first sheet
	for _, s := range sheets {
		contract.Must(book.NewSheet(s.name))
		err := book.SetSheetVisible(s.name, !s.hidden)
		for cell, text := range s.cells {
			err = errors.Join(err, book.SetCellStr(s.name, cell, text))
		}
		if err != nil {
			tb.Fatal(err)
		}
	}
	return book
}

func saved(book *excelize.File) io.Reader { return contract.Must(book.WriteToBuffer()) }

func TestSheets(t *testing.T) {
	book := build(t,
		sheet{name: "Secret", hidden: true, cells: map[string]string{"A1": "x"}},
		sheet{name: "Pets", cells: map[string]string{"A1": "cat", "C1": "pet", "A3": "dog"}},
		sheet{name: "Food", cells: map[string]string{"A1": "plum"}},
	)
	for name, want := range map[string]string{
		"":       "cat\t\tpet\n\ndog\t\t\n" + `[skipped: another sheet of the workbook: "Food"]`,
		"FOOD":   "plum\t\n[]",
		"Secret": "x\t\n[]",
	} {
		text, notes, err := workbook.Text(saved(book), workbook.Options{Sheet: name})
		if err != nil {
			t.Fatal(err)
		}
		if got := string(contract.Must(io.ReadAll(text))) + fmt.Sprint(notes); got != want {
			t.Errorf("sheet %q gave %q, want %q", name, got, want)
		}
	}
}

func TestCellsComeBackWhole(t *testing.T) {
	texts := []string{"a, b", "c;d", "e|f", `"g" h`, "i\tj", "k\nl", "m,n", "o"}
	pairs, single := map[string]string{}, map[string]string{}
	for i, text := range texts {
		row := fmt.Sprint(i + 1)
		pairs["A"+row], pairs["B"+row], single["A"+row] = text, text, text
	}
	book := build(t, sheet{name: "pairs", cells: pairs}, sheet{name: "single", cells: single})
	text, _, _ := workbook.Text(saved(book), workbook.Options{})
	deck, _, deckErr := deckfile.Read(text, deckfile.Options{})
	text, _, _ = workbook.Text(saved(book), workbook.Options{Sheet: "single"})
	list, _, listErr := wordlist.Read(text, wordlist.Options{})
	if deck.Len() != len(texts) || list.Len() != len(texts) {
		t.Fatalf("%d cards, %v; %d words, %v", deck.Len(), deckErr, list.Len(), listErr)
	}
	for i, want := range texts {
		if card, word := deck.At(i), list.At(i).Word; card.Term != want || card.Definition != want || word != strings.ReplaceAll(want, "\n", " ") {
			t.Errorf("%q came back as %+v and %q", want, card, word)
		}
	}
}

func TestCellsAreReadAsShown(t *testing.T) {
	book := build(t)
	percent := contract.Must(book.NewStyle(&excelize.Style{NumFmt: 9}))
	if err := errors.Join(book.SetSheetRow("Sheet1", "A1", &[]float64{0.5, 1066}), book.SetCellStyle("Sheet1", "A1", "A1", percent)); err != nil {
		t.Fatal(err)
	}
	text, _, err := workbook.Text(saved(book), workbook.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if got := string(contract.Must(io.ReadAll(text))); got != "50%\t1066\n" {
		t.Errorf("got %q", got)
	}
}

func zipOf(name string, size int) io.Reader {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	contract.Must(contract.Must(archive.Create(name)).Write(make([]byte, size)))
	archive.Close()
	return &file
}

func TestRefusals(t *testing.T) {
	const limit = 100_000
	shared, far := map[string]string{}, map[string]string{}
	for i := range 20 {
		shared[fmt.Sprint("A", i+1)] = strings.Repeat("x", 10_000) // which the file holds once
		far[fmt.Sprint("XFD", i+1)] = "x"
	}
	many := make([]sheet, 256) // beside the first
	for i := range many {
		many[i].name = fmt.Sprint(i)
	}
	if _, _, err := workbook.Text(saved(build(t, many...)), workbook.Options{}); err == nil || !strings.Contains(err.Error(), "256 sheets") {
		t.Errorf("257 sheets gave %v", err)
	}
	for name, c := range map[string]struct {
		file  io.Reader
		sheet string
		want  guessgames.Reason
		says  string
	}{
		"packed small":   {file: zipOf("xl/worksheets/sheet1.xml", limit+1), want: guessgames.TooLong, says: "100000"},
		"large":          {file: strings.NewReader(strings.Repeat("x", limit+1)), want: guessgames.TooLong},
		"one shared":     {file: saved(build(t, sheet{name: "a", cells: shared})), want: guessgames.TooLong},
		"far cells":      {file: saved(build(t, sheet{name: "a", cells: far})), want: guessgames.TooLong},
		"an .ods":        {file: zipOf("content.xml", limit), want: guessgames.WrongFormat, says: "save it as .xlsx"},
		"text":           {file: strings.NewReader("a,b"), want: guessgames.WrongFormat},
		"an .xls":        {file: strings.NewReader("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + strings.Repeat("\x00", 600)), want: guessgames.WrongFormat},
		"empty":          {file: saved(build(t)), want: guessgames.Empty},
		"no such sheet":  {file: saved(build(t)), sheet: "b", want: guessgames.Empty, says: `"Sheet1"`},
		"no file at all": {want: guessgames.WrongFormat},
	} {
		_, _, err := workbook.Text(c.file, workbook.Options{Sheet: c.sheet, MaxSize: limit})
		if e, ok := errors.AsType[*guessgames.FileError](err); !ok || e.Reason != c.want || !strings.Contains(e.Detail, c.says) {
			t.Errorf("%s: got %v, want %s that says %q", name, err, c.want, c.says)
		}
	}
	broken := errors.New("broken")
	if _, _, err := workbook.Text(iotest.ErrReader(broken), workbook.Options{}); !errors.Is(err, broken) {
		t.Errorf("a broken reader gave %v", err)
	}
}

// A sheet may hold anything, and gives text or a FileError.
func FuzzSheet(f *testing.F) {
	f.Add(`<row r="1"><c r="A1" t="s"><v>0</v></c><c s="9"><v>1e400</v></c></row>`)
	f.Add(`<row r="2"><c r="A1" t="s"><v>-1</v></c><c r="?"/></row><row r="1">`)
	whole := contract.Must(io.ReadAll(saved(build(f, sheet{name: "a", cells: map[string]string{"A1": "x"}}))))
	parts := contract.Must(zip.NewReader(bytes.NewReader(whole), int64(len(whole)))).File
	f.Fuzz(func(t *testing.T, rows string) {
		var file bytes.Buffer
		archive := zip.NewWriter(&file)
		for _, part := range parts {
			if part.Name == "xl/worksheets/sheet1.xml" {
				fmt.Fprintf(contract.Must(archive.Create(part.Name)), "<worksheet><sheetData>%s</sheetData></worksheet>", rows)
			} else if err := archive.Copy(part); err != nil {
				t.Fatal(err)
			}
		}
		archive.Close()
		text, _, err := workbook.Text(&file, workbook.Options{MaxSize: 1 << 20})
		if _, refused := errors.AsType[*guessgames.FileError](err); refused == (text != nil) {
			t.Errorf("got %v, %v", text, err)
		}
	})
}

func BenchmarkText(b *testing.B) {
	cells := map[string]string{}
	for i := range 100_000 {
		cells[fmt.Sprint("A", i+1)], cells[fmt.Sprint("B", i+1)] = fmt.Sprint("term ", i), fmt.Sprint("what term ", i, " means")
	}
	file := contract.Must(io.ReadAll(saved(build(b, sheet{name: "a", cells: cells}))))
	for b.Loop() {
		if _, _, err := workbook.Text(bytes.NewReader(file), workbook.Options{}); err != nil {
			b.Fatal(err)
		}
	}
}
