package flashcard_test

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/internal/testkit/contract"
)

// typedCase is text typed as the answer to the first of some cards.
type typedCase struct {
	Prompt, Answer, Typed string
	Also                  [][2]string
	Want                  []flashcard.Outcome
}

func (c typedCase) check(t *testing.T) {
	t.Helper()
	cards := []flashcard.Card{{Term: c.Prompt, Definition: c.Answer}}
	for _, other := range c.Also {
		cards = append(cards, flashcard.Card{Term: other[0], Definition: other[1]})
	}
	got := judge(t, cards, flashcard.Config{}, c.Typed)
	if !slices.Contains(c.Want, got.Outcome) {
		t.Errorf("%q for %q (%s) is %s, want %s", c.Typed, c.Answer, c.Prompt, got.Outcome, c.Want)
	}
	if d := got.Diff; got.Outcome == flashcard.Close && (d.Before+d.Typed+d.After != c.Typed || d.Typed == d.Want) {
		t.Errorf("%q for %q has the diff %+v", c.Typed, c.Answer, d)
	}

	rival := flashcard.Card{Term: "another prompt", Definition: c.Typed}
	if _, err := flashcard.New(deckOf(t, append(cards, rival)), flashcard.Config{}, rand.NewPCG(1, 2)); err == nil && got.Correct && c.Also == nil {
		t.Errorf("%q is right for %q, but may be proposed as wrong", c.Typed, c.Answer)
	}
}

func TestTypedCases(t *testing.T) {
	for line := range strings.Lines(string(contract.Must(os.ReadFile("testdata/typed.jsonl")))) {
		var c typedCase
		if err := json.Unmarshal([]byte(line), &c); err != nil {
			t.Fatal(err)
		}
		c.check(t)
	}
}
