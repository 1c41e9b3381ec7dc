package delimited_test

import (
	"encoding/json"
	"errors"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/flashcard/deckfile"
	"guessgames.example/guessgames/wordlist"
)

// sample is a small file with its right reading. Those in testdata are
// model-written.
type sample struct {
	Why, Text    string
	Options      json.RawMessage
	Cards, Words [][]string // term and definition, or word and perhaps clue
	MayAsk       bool       // a question is right too; without a reading, only a question is
	Note         bool       // there must be a note
}

// readPairs reads a deck or a list, with options given as JSON.
func readPairs(t *testing.T, deck bool, text string, options []byte) (pairs [][]string, notes []guessgames.FileNote, err error) {
	t.Helper()
	var deckOptions deckfile.Options
	var listOptions wordlist.Options
	if options != nil {
		if err := errors.Join(json.Unmarshal(options, &deckOptions), json.Unmarshal(options, &listOptions)); err != nil {
			t.Fatal(err)
		}
	}
	if deck {
		cards, notes, err := deckfile.Read(strings.NewReader(text), deckOptions)
		for c := range cards.All() {
			pairs = append(pairs, []string{c.Term, c.Definition})
		}
		return pairs, notes, err
	}
	list, notes, err := wordlist.Read(strings.NewReader(text), listOptions)
	for e := range list.All() {
		pairs = append(pairs, []string{e.Word, e.Clue})
	}
	return pairs, notes, err
}

// check holds a reader to the sample. A question must be one that can be answered.
func (s sample) check(t *testing.T, deck bool) {
	t.Helper()
	got, notes, err := readPairs(t, deck, s.Text, s.Options)
	if question, ok := errors.AsType[*guessgames.FileError](err); ok && s.MayAsk {
		if question.Reason == guessgames.WrongFormat && s.Cards == nil && s.Words == nil {
			return
		}
		answer := map[string]string{
			"Separator":        `{"Separator":` + strconv.Quote(question.Suggestion) + `}`,
			"AllWords":         `{"AllWords":true}`,
			"WordColumn":       `{"WordColumn":"1"}`,
			"TermColumn":       `{"TermColumn":"1","DefinitionColumn":"2"}`,
			"DefinitionColumn": `{"DefinitionColumn":"2"}`,
		}[question.Option]
		if len(question.Columns) == 0 || answer == "" {
			t.Fatalf("%s: %.200q: not a question: %v", s.Why, s.Text, err)
		}
		_, _, err := readPairs(t, deck, s.Text, []byte(answer))
		if next, ok := errors.AsType[*guessgames.FileError](err); ok && question.Option == "Separator" && next.Option == "AllWords" {
			_, _, err = readPairs(t, deck, s.Text, []byte(strings.Replace(answer, "{", `{"AllWords":true,`, 1)))
		}
		if err != nil {
			t.Errorf("%s: %.200q: the answer %s gave %v", s.Why, s.Text, answer, err)
		}
		return
	}
	flat := func(pairs [][]string) (lines []string) {
		for _, pair := range pairs {
			lines = append(lines, strings.TrimSuffix(strings.Join(strings.Fields(strings.Join(pair, " = ")), " "), " ="))
		}
		if !deck {
			slices.Sort(lines)
		}
		return lines
	}
	if diff := cmp.Diff(flat(slices.Concat(s.Cards, s.Words)), flat(got)); err != nil || diff != "" {
		t.Errorf("%s: %.200q: %v (-want +got):\n%.400s", s.Why, s.Text, err, diff)
	}
	if s.Note && len(notes) == 0 {
		t.Errorf("%s: no note", s.Why)
	}
}

func TestSamples(t *testing.T) {
	for name, deck := range map[string]bool{"decks.jsonl": true, "words.jsonl": false} {
		data, err := os.ReadFile("testdata/" + name)
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(data)) {
			var s sample
			if err := json.Unmarshal([]byte(line), &s); err != nil {
				t.Fatal(err)
			}
			s.check(t, deck)
		}
	}
}
