package load

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/cmd/guessgames/internal/console"
)

// explain words a reader's error in terms of flags. A question is followed by the
// file's columns, and by the flags that answer it.
func explain(path string, err error) error {
	if errors.Is(err, errPackageOptions) {
		return console.Usagef("%s is an Anki package, which takes none of the flags for text files, such as -columns", path)
	}
	fault, ok := errors.AsType[*guessgames.FileError](err)
	if !ok {
		return console.FileError(path, err)
	}
	flag := Setting(fault)
	if flag != "" {
		flag = "-" + flag
	}
	if fault.Reason == guessgames.BadValue && fault.Line == 0 && flag != "" {
		return console.Usagef("%s: %s", flag, fault.Detail)
	}
	if len(fault.Columns) == 0 {
		fault.Option = flag
		return console.FileError(path, fault)
	}
	lines := append(columnLines(fault.Columns), answers(fault))
	fault.Option = ""
	return console.FileError(path, fmt.Errorf("%w\n%s", fault, strings.Join(lines, "\n")))
}

// maxColumns is how many columns of a file are shown.
const maxColumns = 20

// columnLines returns a line for each column that has values.
func columnLines(columns []guessgames.FileColumn) []string {
	var lines []string
	for i, c := range columns {
		if len(lines) == maxColumns {
			return append(lines, fmt.Sprintf("  and %d more", len(columns)-i))
		}
		if len(c.Samples) == 0 {
			continue
		}
		label := "column " + strconv.Itoa(c.Number)
		if c.Name != "" {
			label += " (" + c.Name + ")"
		}
		quoted := make([]string, len(c.Samples))
		for j, sample := range c.Samples {
			quoted[j] = strconv.Quote(sample)
		}
		lines = append(lines, "  "+label+": "+strings.Join(quoted, ", "))
	}
	return lines
}

// answers says which flags answer a question.
func answers(question *guessgames.FileError) string {
	switch {
	case question.Option == "AllWords" && question.Reason == guessgames.UnknownSeparator:
		return "Add -all-words if these are all words, or -separator none if each line is a phrase."
	case question.Option == "AllWords":
		return "Add -all-words if these are all words, with -header if the first row has their themes, or -columns 1,2 for a word and its clue."
	case question.Suggestion == "-":
		return `Add -separator "-" to split the rows like this, or -separator none for a list of words with hyphens.`
	case question.Suggestion != "":
		return fmt.Sprintf("Add -%s %q to split the rows like this, or name another separator.", Setting(question), question.Suggestion)
	case question.Option == "Separator":
		return "Add -separator with the text that is between the fields."
	}
	return "Add -columns with the two that you want, such as -columns 1,2, and -header if the first row names them."
}
