package reading_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"guessgames.example/guessgames/flashcard/internal/reading"
)

// The verdicts are tested through package flashcard, on whole decks.

func TestMostMeaningsIsABound(t *testing.T) {
	piece := rapid.SampledFrom([]string{
		"to see a film with someone", "-ish", "cat", " and ", " or ", "to ", ", ", "; ", "|", "、", "/", " (f)",
		" (old, new/big (very))", " + noun", "big/old ", "I", "\n", "1. ", " 2. ", "n. ", "~3", "(CC)", "head of a pin", "which is it ",
	})
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(piece, 1, 20).Draw(t, "pieces"), "")
		prompt := rapid.SampledFrom([]string{"word", "Which?", "Which cat is it?", "A [...] b", "CC"}).Draw(t, "prompt")
		meanings := reading.Parse(prompt, text).Meanings()
		if most := reading.MostMeanings(text); len(meanings) > most {
			t.Fatalf("%q has %d meanings, and the bound is %d", text, len(meanings), most)
		}
	})
}

// An answer with many notes or slashes must not have a reading for each way to
// combine them.
func TestReadingsGrowLinearly(t *testing.T) {
	for _, unit := range []string{"big (old) ", "big/old ", "to see (a/b) (c), ", "((", "big; ", "big (old)\n", "n. big "} {
		for _, n := range []int{5, 20, 2000} {
			size := 0
			for _, key := range reading.Parse("word", strings.Repeat(unit, n)).Meanings() {
				size += len(key)
			}
			if limit := 20*n*len(unit) + 10_000; size > limit {
				t.Errorf("%d times %q has %d bytes of meanings, want at most %d", n, unit, size, limit)
			}
		}
	}
}
