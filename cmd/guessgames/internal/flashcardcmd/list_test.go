package flashcardcmd

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/flashcard/deckfile"
)

func TestListReadsBackAsTheSameDeck(t *testing.T) {
	piece := rapid.SampledFrom([]string{"a", "1", "1. b", "猫", "<b>c</b>", "&amp;", "{{c1::d}}", "**e**", "# f", `"`, `\`, ", ", ";", "\n", "\t", "\x1b", "\u202e", "\ufffd", "front"})
	text := rapid.Custom(func(t *rapid.T) string {
		return strings.TrimSpace(strings.Join(rapid.SliceOfN(piece, 0, 4).Draw(t, "pieces"), ""))
	})
	filled := text.Filter(func(s string) bool { return s != "" })
	card := rapid.Custom(func(t *rapid.T) flashcard.Card {
		return flashcard.Card{
			Term: filled.Draw(t, "term"), Definition: filled.Draw(t, "definition"), Tags: rapid.SliceOfN(filled, 0, 3).Draw(t, "tags"),
			ID: text.Draw(t, "id"), Note: text.Draw(t, "note"), Extra: text.Draw(t, "extra"), Reading: rapid.SampledFrom([]string{"", "ねこ"}).Draw(t, "reading"),
		}
	})
	rapid.Check(t, func(t *rapid.T) {
		want, err := flashcard.NewDeck(rapid.SliceOfN(card, 1, 6).Draw(t, "cards"))
		if err != nil {
			t.Fatal(err)
		}
		var file bytes.Buffer
		if err := list(&file, want, ""); err != nil {
			t.Fatal(err)
		}
		got, notes, err := deckfile.Read(&file, deckfile.Options{})
		if diff := cmp.Diff(slices.Collect(want.All()), slices.Collect(got.All())); diff != "" || notes != nil || err != nil {
			t.Fatalf("%v, %v (-want +got):\n%s", notes, err, diff)
		}
	})
}
