package anki_test

import (
	"bytes"
	"encoding/json"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/flashcard/anki"
	"guessgames.example/guessgames/flashcard/deckfile"
	"guessgames.example/guessgames/flashcard/internal/deckbuild"
	"guessgames.example/guessgames/flashcard/review"
	"guessgames.example/guessgames/internal/markup"
	"guessgames.example/guessgames/internal/testkit/contract"
	"guessgames.example/guessgames/internal/testkit/corpus"
)

func corpusFile(t *testing.T, name string) []byte {
	return contract.Must(os.ReadFile(corpus.Path(t, "anki/"+name)))
}

// TestCorpus checks that every row of each real package is read or explained.
func TestCorpus(t *testing.T) {
	type tally struct {
		Cards, Reviews int
		Skipped        string
		Omitted        anki.Omitted
	}
	const pictures = "empty-gap needs-media needs-media needs-media"
	for name, want := range map[string]tally{
		"sample-2.1.15.apkg":            {Cards: 32, Skipped: pictures},
		"sample-2.1.15.colpkg":          {Cards: 32, Skipped: pictures, Reviews: 8},
		"legacy_deck.apkg":              {Cards: 5, Skipped: "empty-gap", Reviews: 6, Omitted: anki.Omitted{SkippedCard: 1}},
		"new_deck.apkg":                 {Cards: 5, Skipped: "empty-gap", Reviews: 18, Omitted: anki.Omitted{SkippedCard: 5}},
		"collection_nomedia_new.colpkg": {Cards: 7, Skipped: "empty-gap", Reviews: 1, Omitted: anki.Omitted{DeletedCard: 87}},
	} {
		pkg := mustRead(t, corpusFile(t, name))
		var skipped []string
		for _, note := range pkg.Notes {
			if note.Skipped {
				skipped = append(skipped, string(note.Reason))
			}
		}
		reviews := slices.DeleteFunc(pkg.History, func(e review.Event) bool { return e.Action == review.Place })
		checkEqual(t, name, want, tally{Cards: pkg.Deck.Len(), Reviews: len(reviews), Skipped: strings.Join(skipped, " "), Omitted: pkg.Omitted})
	}
}

func TestSampleIsWhatAnkiShows(t *testing.T) {
	cards := map[string]flashcard.Card{}
	for card := range mustRead(t, corpusFile(t, "sample-2.1.15.apkg")).Deck.All() {
		cards[card.ID] = card
	}
	gap := regexp.MustCompile(`<span class=cloze>(.*?)</span>|^\\\((x\^\{2\})`) // Anki marks no gap in a formula
	compared := 0
	for line := range bytes.Lines(corpusFile(t, "sample-2.1.15.cards.jsonl")) {
		var shown struct {
			GUID, Notetype, Deck, Question, Answer string
			Ord                                    int
		}
		if err := json.Unmarshal(line, &shown); err != nil {
			t.Fatal(err)
		}
		id := deckbuild.ID(shown.GUID, shown.Ord)
		_, answer, _ := strings.Cut(shown.Answer, "<hr id=answer>")
		if shown.Notetype == "Cloze" {
			id = deckbuild.GapID(shown.GUID, shown.Ord+1)
			match := gap.FindStringSubmatch(shown.Answer)
			answer = match[1] + match[2]
		}
		card, found := cards[id]
		if !found {
			if !strings.Contains(shown.Answer, "<img") {
				t.Errorf("no card for %s", line)
			}
			continue
		}
		// Anki 2.1.15 took a gap in a note that is not a cloze for an unknown field,
		// and showed nothing. Later versions show it as it is written.
		question := strings.NewReplacer("[[type:Back]]", "", "written: ?", "written: {{c1::x}}?").Replace(shown.Question)
		answer = strings.ReplaceAll(answer, "[[type:Back]]", "water")
		checkEqual(t, id, []string{markup.HTML(question).Text, markup.HTML(answer).Text, shown.Deck},
			[]string{card.Term, card.Definition, card.Tags[len(card.Tags)-1]})
		compared++
	}
	checkEqual(t, "cards compared", len(cards), compared)
}

// The text export has no GUIDs or note types, so only its gaps can be compared.
func TestSampleHasTheGapsOfItsTextExport(t *testing.T) {
	gaps := func(deck *flashcard.Deck) (sides []string) {
		for card := range deck.All() {
			if strings.Contains(card.Term, "[...]") && !strings.HasPrefix(card.Term, "How is a gap") {
				sides = append(sides, card.Term+" = "+card.Definition)
			}
		}
		slices.Sort(sides)
		return sides
	}
	export, _, err := deckfile.Read(bytes.NewReader(corpusFile(t, "sample-2.1.15.notes.txt")), deckfile.Options{})
	if err != nil {
		t.Fatal(err)
	}
	got := gaps(mustRead(t, corpusFile(t, "sample-2.1.15.apkg")).Deck)
	checkEqual(t, "gaps", gaps(export), got)
	checkEqual(t, "number of gaps", 9, len(got))
}
