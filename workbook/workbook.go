// Package workbook turns a sheet of an .xlsx workbook into the text that
// wordlist.Read and deckfile.Read take. It is apart from them, so that a program
// which reads no workbooks does not link a library for them.
package workbook

import (
	"archive/zip"
	"bytes"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/delimited"
)

// Options say what to read. The zero value suits an ordinary workbook.
type Options struct {
	// Sheet is the name of a sheet, in any case. The default is the first that has
	// rows and is not hidden.
	Sheet string
	// MaxSize is the limit in bytes of the file, of what it unpacks to, and of the
	// text. The default is 256 MiB.
	MaxSize int64
}

// Text returns a sheet's cells as they are shown, with tabs between them. A line of the
// text is a row of the sheet, unless a cell has several lines. If the options name no
// sheet, each later one gets a note. No formula is worked out, but its saved result is read.
//
// The error is a [*guessgames.FileError], or wraps one from r.
func Text(r io.Reader, opts Options) (io.Reader, []guessgames.FileNote, error) {
	limit := cmp.Or(opts.MaxSize, delimited.MaxFile)
	book, err := open(r, limit)
	if err != nil {
		return nil, nil, err
	}
	defer book.Close()
	sheets := slices.DeleteFunc(book.GetSheetList(), func(sheet string) bool {
		visible, _ := book.GetSheetVisible(sheet)
		return !strings.EqualFold(sheet, opts.Sheet) && (opts.Sheet != "" || !visible)
	})
	for i, sheet := range sheets {
		if text, err := sheetText(book, sheet, limit); err != nil || strings.TrimSpace(text) != "" {
			var notes []guessgames.FileNote
			for _, other := range sheets[i+1:] {
				notes = append(notes, guessgames.FileNote{Reason: guessgames.UnusedSheet, Skipped: true, Text: other})
			}
			return strings.NewReader(text), notes, err
		}
	}
	return nil, nil, delimited.Refuse(0, guessgames.Empty, "Sheet", "the workbook has no such sheet with rows: its sheets are %.40q", book.GetSheetList())
}

func open(r io.Reader, limit int64) (*excelize.File, error) {
	data, err := io.ReadAll(io.LimitReader(r, max(limit+1, limit)))
	if err != nil {
		return nil, fmt.Errorf("reading the workbook: %w", err)
	}
	size := float64(0) // which cannot overflow
	if archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data))); err == nil {
		for _, part := range archive.File {
			size += float64(part.UncompressedSize64) // Package zip refuses a part that is larger than it says.
		}
	}
	if size > float64(limit) || int64(len(data)) > limit {
		return nil, tooLarge(limit)
	}
	// With both limits the same, no part is unpacked to a temporary file.
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: limit, UnzipXMLSizeLimit: limit})
	if err != nil || len(book.GetSheetList()) == 0 {
		return nil, errNoWorkbook()
	}
	return book, nil
}

func errNoWorkbook() error {
	return delimited.WrongFormat(0, "zip", "", "no .xlsx workbook, or is damaged or has a password: save it as .xlsx without one, or export it as CSV")
}

func tooLarge(limit int64) error {
	return delimited.Refuse(0, guessgames.TooLong, "", "the workbook unpacks to more than the limit of %d bytes", limit)
}

// sheetText quotes a cell if it has any separator, and pads the rows to one width, as a
// spreadsheet does. The readers then find the cells as they were.
func sheetText(book *excelize.File, sheet string, limit int64) (string, error) {
	rows, err := book.Rows(sheet)
	if err != nil {
		return "", errNoWorkbook()
	}
	var all [][]string
	width, size := 2, 0
	for rows.Next() {
		cells, err := rows.Columns()
		if err != nil {
			return "", errNoWorkbook()
		}
		all, width = append(all, cells), max(width, len(cells))
		for i, cell := range cells {
			if size += len(cell); int64(size)+int64(len(all))*int64(width) > limit {
				return "", tooLarge(limit)
			}
			if strings.ContainsAny(cell, "\t\n\r\",;|") {
				cells[i] = `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
			}
		}
	}
	var text strings.Builder
	for _, cells := range all {
		text.WriteString(strings.Join(cells, "\t") + strings.Repeat("\t", width-len(cells)) + "\n")
	}
	return text.String(), nil
}
