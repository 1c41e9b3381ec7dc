package flashcard

import (
	"cmp"
	"slices"
	"strings"

	"github.com/clipperhouse/uax29/v2/graphemes"
	"golang.org/x/text/unicode/norm"

	"guessgames.example/guessgames/flashcard/internal/reading"
	"guessgames.example/guessgames/internal/fold"
)

// Diff shows where a [Close] answer differs from the nearest right one. The
// player typed Before + Typed + After, and Before + Want + After was wanted.
// Typed is empty if something was left out, and Want if something was added.
type Diff struct {
	Before string `json:"before,omitempty"`
	Typed  string `json:"typed,omitempty"`
	Want   string `json:"want,omitempty"`
	After  string `json:"after,omitempty"`
}

// reasons has the reason for each fault that makes an answer close.
var reasons = [...]Why{
	reading.Accent: Accent, reading.Slip: Slip, reading.Inexact: Inexact,
	reading.Article: Article, reading.Partial: Partial, reading.Extra: Extra,
}

// judgeTyped judges text as the answer to the open question. Any answer that
// the deck gives for the same prompt counts.
func (s *state) judgeTyped(text string) (Outcome, Why, Diff) {
	own := s.asked()
	if slices.ContainsFunc(s.accepted, s.accepts(own.Prompt, text)) {
		return Right, "", Diff{}
	}
	index := s.deck.indexes(s.config.Reverse)
	cards := []reading.Card{own}
	for _, other := range index.cardsByPrompt()[reading.Exact(own.Prompt)] {
		if other != own {
			cards = append(cards, other)
		}
	}
	exact := reading.Exact(text)
	if slices.ContainsFunc(cards, func(c reading.Card) bool { return reading.Exact(c.Answer) == exact }) {
		return Right, "", Diff{}
	}

	switch verdict := reading.Judge(text, cards, reading.Parts(s.config.Parts), index.lexicon); {
	case verdict.Fault == reading.Wrong:
		return Wrong, "", Diff{}
	case s.config.Strict:
		return Close, cmp.Or(reasons[verdict.Fault], Inexact), newDiff(text, own.Answer, sameLetter)
	case verdict.Fault != reading.None:
		diff := newDiff(text, verdict.Nearest, sameButForCase)
		if diff.Typed == "" && diff.Want == "" {
			diff = newDiff(text, verdict.Nearest, sameLetter)
		}
		return Close, reasons[verdict.Fault], diff
	}
	return Right, "", Diff{}
}

// cardsByPrompt returns the cards that have each prompt. Prompts that differ in
// case are kept apart, since CO is not Co.
func cardsByPrompt(cards []Card, reverse bool) map[string][]reading.Card {
	byPrompt := make(map[string][]reading.Card, len(cards))
	for i := range cards {
		card := cards[i].asked(reverse)
		prompt := reading.Exact(card.Prompt)
		byPrompt[prompt] = append(byPrompt[prompt], card)
	}
	return byPrompt
}

func newLexicon(cards []Card, reverse bool) reading.Lexicon {
	lexicon := make(reading.Lexicon, 2*len(cards)) // Many cards have several readings.
	for i := range cards {
		lexicon.Add(cards[i].asked(reverse))
	}
	return lexicon
}

// newDiff finds the letters that typed and want share at the start and at the end.
func newDiff(typed, want string, same func(a, b string) bool) Diff {
	got, wanted := letters(typed), letters(want)
	shorter := min(len(got), len(wanted))
	start, end := 0, 0
	for start < shorter && same(got[start], wanted[start]) {
		start++
	}
	for end < shorter && same(got[len(got)-1-end], wanted[len(wanted)-1-end]) {
		end++
	}
	if end == shorter && start < shorter {
		start = 0 // "huis" lacks the "het " of "het huis", and not its "et h".
	}
	end = min(end, shorter-start)
	gotEnd, wantedEnd := len(got)-end, len(wanted)-end
	return Diff{
		Before: strings.Join(got[:start], ""),
		Typed:  strings.Join(got[start:gotEnd], ""),
		Want:   strings.Join(wanted[start:wantedEnd], ""),
		After:  strings.Join(got[gotEnd:], ""),
	}
}

// letters splits text into grapheme clusters, so that no mark leaves its letter.
func letters(text string) []string {
	var all []string
	for clusters := graphemes.FromString(text); clusters.Next(); {
		all = append(all, clusters.Value())
	}
	return all
}

func sameLetter(a, b string) bool { return a == b || norm.NFC.String(a) == norm.NFC.String(b) }

func sameButForCase(a, b string) bool { return sameLetter(fold.String(a), fold.String(b)) }
