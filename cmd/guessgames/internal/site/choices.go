package site

import (
	"strings"
	"unicode"
)

// choice is an <option> of a form.
type choice struct{ Value, Label string }

// choices returns the rows of a table in the folder of that name:
//
//   - "languages" has BCP 47 tags, each named in English and in itself as CLDR names
//     it. Package x/text/language/display would slow the start of every command.
//   - "encodings" has those that spreadsheets and editors save in, by their names on the web.
func choices(table string) (rows []choice, err error) {
	text, err := files.ReadFile("choices/" + table + ".tsv")
	for line := range strings.Lines(string(text)) {
		value, label, _ := strings.Cut(strings.TrimSpace(line), "\t")
		rows = append(rows, choice{Value: value, Label: label})
	}
	return rows, err
}

// beyondAToZ reports whether a word has a letter for which the language matters.
func beyondAToZ(word string) bool {
	return strings.ContainsFunc(word, func(r rune) bool { return r > unicode.MaxASCII && unicode.In(r, unicode.Letter, unicode.Mark) })
}
