package delimited_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/flashcard/deckfile"
	"guessgames.example/guessgames/wordlist"
)

// follow reads a file, and answers each question with the option that it names. It
// returns all the text that was read.
func follow(text string, isDeck bool) (read string, notes []guessgames.FileNote, err error) {
	var o wordlist.Options
	var asked []string
	for {
		var all strings.Builder
		if isDeck {
			deck, found, fault := deckfile.Read(strings.NewReader(text), deckfile.Options{
				Separator: o.Separator, RowSeparator: o.RowSeparator, TermColumn: o.WordColumn, DefinitionColumn: o.ClueColumn,
			})
			for card := range deck.All() {
				fmt.Fprintln(&all, card)
			}
			notes, err = found, fault
		} else {
			list, found, fault := wordlist.Read(strings.NewReader(text), o)
			for entry := range list.All() {
				fmt.Fprintln(&all, entry)
			}
			notes, err = found, fault
		}
		question, ok := errors.AsType[*guessgames.FileError](err)
		if !ok || len(question.Columns) == 0 || question.Option == "Separator" && question.Suggestion == "" {
			return all.String(), notes, err
		}
		if slices.Contains(asked, question.Option) {
			return "", nil, fmt.Errorf("asked twice: %v", err) //nolint:errorlint // It is to be no refusal.
		}
		asked = append(asked, question.Option)
		switch question.Option {
		case "Separator":
			o.Separator = question.Suggestion
		case "RowSeparator":
			o.RowSeparator = question.Suggestion
		case "AllWords":
			o.AllWords = true
		default:
			o.WordColumn, o.ClueColumn = "1", "2"
		}
	}
}

// The option that a question names leads to a reading, which loses no text without a note.
func TestAdviceLosesNothing(t *testing.T) {
	separator := rapid.SampledFrom([]string{",", ", ", ";", "; ", "\t", "|", " ", " - ", "-", ": ", "=", "::", ";;"})
	rapid.Check(t, func(t *rapid.T) {
		usual, end := separator.Draw(t, "separator"), rapid.SampledFrom([]string{"\n", "\n", "\n", ";"}).Draw(t, "end")
		var rows []string
		lines := map[string]int{} // of each word, all of which differ
		for line := range rapid.IntRange(1, 8).Draw(t, "rows") {
			var row strings.Builder
			for i := range rapid.IntRange(2, 5).Draw(t, "words") {
				word := fmt.Sprintf("q%c%cq", 'a'+line, 'a'+i)
				lines[word] = 1 + line*strings.Count(end, "\n")
				if i > 0 {
					row.WriteString(rapid.OneOf(rapid.Just(usual), rapid.Just(usual), rapid.Just(" "), separator).Draw(t, "between"))
				}
				row.WriteString(word)
			}
			rows = append(rows, row.String())
		}
		text := strings.Join(rows, end)
		read, notes, err := follow(text, rapid.Bool().Draw(t, "deck"))
		if refusal, ok := errors.AsType[*guessgames.FileError](err); ok && refusal.Suggestion == "" && refusal.Reason != guessgames.MissingColumn {
			return
		} else if err != nil {
			t.Fatalf("%q: %v", text, err)
		}
		for word, line := range lines {
			covers := func(n guessgames.FileNote) bool {
				last := n.Line + strings.Count(n.Text, "\n") // A row of Markdown may have several lines.
				isInRow := n.Line <= line && (line <= last || last > n.Line && strings.HasSuffix(n.Text, "…"))
				return isInRow && (n.Skipped || n.Reason == guessgames.ExtraFields) || n.Line <= line && n.Reason == guessgames.UnusedColumns
			}
			if !strings.Contains(read, word) && !slices.ContainsFunc(notes, covers) {
				t.Fatalf("%q loses %s in silence: %s %v", text, word, read, notes)
			}
		}
	})
}

func TestAdviceGivesWhatWasMeant(t *testing.T) {
	for _, c := range []struct {
		isDeck     bool
		text, want string
	}{
		{true, "cat\tchat;dog\tchien;", "{dog chien []"},
		{true, "niño, Es pequeño, juega mucho\ngato, Es peludo, come", "{niño Es pequeño, juega mucho []"},
		{true, "māo, 猫, cat\ngǒu, 狗, dog", "{māo 猫 []   cat"},
		{true, "dog-Hund\ncat-Katze", "{dog Hund []"},
		{false, "dog-Hund\ncat-Katze", "{dog Hund  }"},
		{false, "Farm animals,Fruit,Colours\ncow,plum,red\nhen,pear,", "{cow  Farm animals }\n{plum  Fruit }"},
		{false, "Animals\tFruit\ncow\tplum", "{plum  Fruit }"},
	} {
		if got, _, err := follow(c.text, c.isDeck); !strings.Contains(got, c.want) {
			t.Errorf("%q gave %q, %v; want %q in it", c.text, got, err, c.want)
		}
	}
}
