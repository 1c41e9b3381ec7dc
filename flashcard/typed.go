package flashcard

import (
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

var reasons = [...]Why{Accent, Slip, Inexact, Article, Partial, Extra}

// judgeTyped judges text as the answer to the open question. Any answer that
// the deck gives for the same prompt counts.
func (s *state) judgeTyped(text string) (Outcome, Why, Diff) {
	prompt, answer := s.card.sides(s.config.Reverse)
	if text == answer || slices.Contains(s.accepted, Accepted{Prompt: prompt, Text: text}) {
		return Right, "", Diff{}
	}
	index := s.deck.indexes(s.config.Reverse)
	stored := []string{answer}
	for _, other := range index.answersByPrompt()[reading.Exact(prompt)] {
		if other != answer {
			stored = append(stored, other)
		}
	}
	exact := reading.Exact(text)
	if slices.ContainsFunc(stored, func(want string) bool { return reading.Exact(want) == exact }) {
		return Right, "", Diff{}
	}

	answers := make([]*reading.Answer, len(stored))
	for i, want := range stored {
		answers[i] = reading.Parse(prompt, want)
	}
	switch verdict := reading.Judge(text, answers, index.lexicon); {
	case verdict.Grade == reading.Wrong:
		return Wrong, "", Diff{}
	case s.config.Strict:
		return Close, Inexact, newDiff(text, answer, sameLetter)
	case verdict.Grade == reading.Close:
		diff := newDiff(text, verdict.Nearest, sameButForCase)
		if diff.Typed == "" && diff.Want == "" {
			diff = newDiff(text, verdict.Nearest, sameLetter)
		}
		return Close, Slip, diff
	}
	return Right, "", Diff{}
}

// answersByPrompt returns the answers that the cards give for each prompt.
// Prompts that differ in case are kept apart, since CO is not Co.
func answersByPrompt(cards []Card, reverse bool) map[string][]string {
	answers := make(map[string][]string, len(cards))
	for i := range cards {
		prompt, answer := cards[i].sides(reverse)
		prompt = reading.Exact(prompt)
		answers[prompt] = append(answers[prompt], answer)
	}
	return answers
}

func newLexicon(cards []Card, reverse bool) *reading.Lexicon {
	lexicon := new(reading.Lexicon)
	for i := range cards {
		lexicon.Add(reading.Parse(cards[i].sides(reverse)))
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
