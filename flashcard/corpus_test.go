package flashcard_test

import (
	"os"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"

	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/flashcard/deckfile"
	"guessgames.example/guessgames/internal/testkit/contract"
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

// TestCorpusRecall compares the verdicts with the scores that researchers gave to
// the answers in three studies of cued recall. Their scores are noisy: they marked
// 47 exact answers wrong, which no judge can avoid.
func TestCorpusRecall(t *testing.T) {
	data, err := os.ReadFile(corpus.Path(t, "answers/recall.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	counts := map[string]map[flashcard.Outcome]int{"right": {}, "wrong": {}}
	for _, row := range strings.Split(strings.TrimSpace(string(data)), "\n")[1:] {
		fields := strings.Split(row, "\t")
		card, typed, score := flashcard.Card{Term: fields[0], Definition: fields[1]}, fields[2], fields[3]
		outcome := judge(t, []flashcard.Card{card}, flashcard.Config{}, typed).Outcome
		counts[score][outcome] += contract.Must(strconv.Atoi(fields[4]))
	}
	t.Logf("ticked: %v; not ticked: %v", counts["right"], counts["wrong"])
	if n := counts["right"][flashcard.Right] + counts["right"][flashcard.Close]; n < 22_020 {
		t.Errorf("%d of the answers that were ticked are right or close, want at least 22,020", n)
	}
	if n := counts["wrong"][flashcard.Right]; n > 47 {
		t.Errorf("%d of the answers that were not ticked are right, want at most 47", n)
	}
}
