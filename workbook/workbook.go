// Package workbook turns a sheet of an .xlsx workbook into the text that
// wordlist.Read and deckfile.Read take. It is apart from them, so that a program
// which reads no workbooks does not link a library for them.
package workbook

import (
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
func Text(r io.Reader, opts Options) (text io.Reader, notes []guessgames.FileNote, err error) {
	defer func() {
		if recover() != nil { // The library trusts some of the numbers in a file.
			text, notes, err = nil, nil, noWorkbook()
		}
	}()
	limit := cmp.Or(opts.MaxSize, delimited.MaxFile)
	data, err := io.ReadAll(io.LimitReader(r, max(limit+1, limit)))
	if err != nil {
		return nil, nil, fmt.Errorf("reading the workbook: %w", err)
	}
	// With both limits the same, no part is unpacked to a temporary file.
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: limit, UnzipXMLSizeLimit: limit})
	isPastLimit := err != nil && strings.Contains(err.Error(), "unzip size exceeds") // The error has no type.
	switch {
	case isPastLimit, int64(len(data)) > limit, err == nil && len(book.GetSheetList()) > maxSheets:
		return nil, nil, tooLarge(limit)
	case err != nil, len(book.GetSheetList()) == 0:
		return nil, nil, noWorkbook()
	}
	defer book.Close()
	sheets := slices.DeleteFunc(book.GetSheetList(), func(sheet string) bool {
		visible, _ := book.GetSheetVisible(sheet)
		return !strings.EqualFold(sheet, opts.Sheet) && (opts.Sheet != "" || !visible)
	})
	notes = delimited.Map(sheets, func(sheet string) guessgames.FileNote {
		return guessgames.FileNote{Reason: guessgames.UnusedSheet, Skipped: true, Text: sheet}
	})
	for i, sheet := range sheets {
		if text, err := sheetText(book, sheet, limit); err != nil {
			return nil, nil, err
		} else if strings.TrimSpace(text) != "" {
			return strings.NewReader(text), notes[i+1:], nil
		}
	}
	return nil, nil, delimited.Refuse(0, guessgames.Empty, "Sheet", "the workbook has no such sheet with rows: its sheets are %.40q", book.GetSheetList())
}

// maxSheets bounds the search for one with rows.
const maxSheets = 256

func noWorkbook() error {
	return delimited.WrongFormat(0, "zip", "", "no .xlsx workbook, or is damaged or has a password: save it as .xlsx without one, or export it as CSV")
}

func tooLarge(limit int64) error {
	return delimited.Refuse(0, guessgames.TooLong, "", "the workbook is past the limit of %d bytes unpacked, or of %d sheets", limit, maxSheets)
}

// sheetText quotes a cell if it has any separator, and pads a row to the width of those
// above it, much as a spreadsheet does. The readers then find the cells as they were.
func sheetText(book *excelize.File, sheet string, limit int64) (string, error) {
	var text strings.Builder
	rows, err := book.Rows(sheet)
	for width := 2; err == nil && rows.Next(); {
		var cells []string
		cells, err = rows.Columns()
		width = max(width, len(cells))
		for i, cell := range cells {
			if strings.ContainsAny(cell, "\t\n\r\",;|") {
				cell = `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
			}
			if i > 0 {
				text.WriteByte('\t')
			}
			text.WriteString(cell)
			if int64(text.Len()) > limit {
				return "", tooLarge(limit)
			}
		}
		text.WriteString(strings.Repeat("\t", min(len(cells), 1)*(width-len(cells))) + "\n") // A blank row has no padding.
	}
	if err != nil || rows.Error() != nil {
		return "", noWorkbook()
	}
	return text.String(), nil
}
