package flashcard_test

import (
	"os"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"

	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/flashcard/deckfile"
	"guessgames.example/guessgames/internal/testkit/corpus"
)

// TestCorpusDecksAreFair draws 100,000 questions from each deck, a quarter of
// them in each mode and direction.
func TestCorpusDecksAreFair(t *testing.T) {
	index, err := os.ReadFile(corpus.Path(t, "decks/expected.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	options := map[string]deckfile.Options{"-separator ---": {Separator: "---"}, "-encoding windows-1250": {Encoding: charmap.Windows1250}}
	for _, row := range strings.Split(strings.TrimSpace(string(index)), "\n")[1:] {
		fields := strings.Split(row, "\t")
		t.Run(fields[0], func(t *testing.T) {
			file, err := os.Open(corpus.Path(t, "decks/"+fields[0]))
			if err != nil {
				t.Fatal(err)
			}
			defer file.Close()
			deck, _, err := deckfile.Read(file, options[fields[1]])
			if err != nil {
				t.Fatal(err)
			}
			for _, reverse := range []bool{false, true} {
				r := newReferee(deck, reverse)
				for _, mode := range []flashcard.Mode{flashcard.TrueFalse, flashcard.Choice} {
					r.watch(t, start(t, deck, flashcard.Config{Mode: mode, Reverse: reverse}, 1), 25_000)
				}
			}
		})
	}
}
