package flashcard_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"guessgames.example/guessgames/flashcard"
)

var modes = []flashcard.Mode{flashcard.TrueFalse, flashcard.Reveal, flashcard.Choice, flashcard.Typed}

// failer is a *testing.T, a *testing.B or a *rapid.T.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// cardsOf makes cards of lines such as "term=definition#tag#tag".
func cardsOf(lines ...string) []flashcard.Card {
	cards := make([]flashcard.Card, len(lines))
	for i, line := range lines {
		fields := strings.Split(line, "#")
		term, definition, _ := strings.Cut(fields[0], "=")
		cards[i] = flashcard.Card{Term: term, Definition: definition, Tags: append([]string(nil), fields[1:]...)}
	}
	return cards
}

// numbered makes n cards that have nothing in common.
func numbered(n int) []flashcard.Card {
	cards := make([]flashcard.Card, n)
	for i := range cards {
		cards[i] = flashcard.Card{Term: fmt.Sprint("word", i), Definition: fmt.Sprint("definition", i)}
	}
	return cards
}

func deckOf(t failer, cards []flashcard.Card) *flashcard.Deck {
	t.Helper()
	deck, err := flashcard.NewDeck(cards)
	if err != nil {
		t.Fatalf("NewDeck: %v", err)
	}
	return deck
}

func start(t failer, deck *flashcard.Deck, cfg flashcard.Config, seed uint64) *flashcard.Quiz {
	t.Helper()
	q, err := flashcard.New(deck, cfg, rand.NewPCG(seed, 0))
	if err != nil {
		t.Fatalf("New: %v", err)
	}
	return q
}

func answer(t failer, q *flashcard.Quiz, a flashcard.Answer) flashcard.Result {
	result, err := q.Answer(a)
	if err != nil {
		t.Helper()
		t.Fatalf("Answer: %v", err)
	}
	return result
}

// prompts skips n questions, and returns what they asked.
func prompts(t failer, q *flashcard.Quiz, n int) (asked []string) {
	for range n {
		asked = append(asked, answer(t, q, flashcard.Skip()).Prompt)
	}
	return asked
}

func sides(c flashcard.Card, reverse bool) (prompt, answer string) {
	if reverse {
		return c.Definition, c.Term
	}
	return c.Term, c.Definition
}

// reply returns a right or a wrong answer to the open question.
func reply(q *flashcard.Quiz, right bool) flashcard.Answer {
	s := q.Snapshot()
	_, secret := sides(s.Card, s.Config.Reverse)
	var good, bad flashcard.Answer
	switch s.Config.Mode {
	case flashcard.TrueFalse:
		if good, bad = flashcard.Yes(), flashcard.No(); s.Offered[0] != secret {
			good, bad = bad, good
		}
	case flashcard.Choice:
		i := slices.Index(s.Offered, secret)
		good, bad = flashcard.Choose(i), flashcard.Choose((i+1)%4)
	case flashcard.Typed:
		good, bad = flashcard.Type(secret), flashcard.Type(fmt.Sprint("no idea ", s.Moves)) // An overruled text is not wrong twice.
	case flashcard.Reveal:
		good, bad = flashcard.Rate(flashcard.Good), flashcard.Rate(flashcard.Again)
	}
	if right {
		return good
	}
	return bad
}

func eachMode(t *testing.T, test func(*testing.T, flashcard.Mode)) {
	for _, mode := range modes {
		t.Run(string(mode), func(t *testing.T) { test(t, mode) })
	}
}
