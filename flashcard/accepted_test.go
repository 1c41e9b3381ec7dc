package flashcard_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/internal/testkit/contract"
)

var typed = flashcard.Config{Mode: flashcard.Typed}

func isRight(q *flashcard.Quiz, text string) bool {
	return contract.Must(q.Check(flashcard.Type(text))).Outcome == flashcard.Right
}

func TestAnOverruleIsRememberedUntilItIsReversed(t *testing.T) {
	q := start(t, deckOf(t, cardsOf("abolir=to annul")), typed, 1)
	answer(t, q, flashcard.Type("to abolish"))
	for _, want := range []bool{true, false, true} {
		clone := q.Clone()
		contract.Must(q.Overrule())
		if isRight(q, "Abolish") != want || isRight(clone, "Abolish") == want {
			t.Fatalf("want it right: %v, in %+v", want, q.Snapshot())
		}
	}
	answer(t, q, flashcard.Type("abolish"))
	for _, want := range []bool{false, true} {
		contract.Must(q.Overrule())
		if isRight(q, "to abolish") != want {
			t.Fatalf("want it right: %v, in %+v", want, q.Snapshot())
		}
	}
}

func TestWhatAnOverruleDoesNotTeach(t *testing.T) {
	deck := deckOf(t, cardsOf("summer=été"))
	for _, c := range []struct {
		cfg         flashcard.Config
		first, next string
		overrules   int
	}{
		{flashcard.Config{}, " ", " ", 1},
		{flashcard.Config{Lenient: true}, "ete", "ete", 2},
		{flashcard.Config{Strict: true}, "estival", "Estival", 1},
	} {
		c.cfg.Mode = flashcard.Typed
		q := start(t, deck, c.cfg, 1)
		answer(t, q, flashcard.Type(c.first))
		for range c.overrules {
			contract.Must(q.Overrule())
		}
		if isRight(q, c.next) {
			t.Errorf("%+v: the next text is right", c)
		}
	}
}

func TestAccept(t *testing.T) {
	deck := deckOf(t, numbered(2))
	q := start(t, deck, typed, 1)
	before := q.View()
	contract.Refused(t, q.Accept("lost", strings.Repeat("a", 5000)), guessgames.ErrInvalidGuess, guessgames.TooLong)
	for i := range 1001 {
		if err := q.Accept(fmt.Sprint("text ", i), fmt.Sprint("text ", i)); err != nil {
			t.Fatal(err)
		}
	}
	q = reopened(t, q, deck)
	if isRight(q, "lost") || isRight(q, "text 0") || !isRight(q, "text 1") || !isRight(q, "text 1000") || !cmp.Equal(before, q.View()) {
		t.Errorf("the quiz does not have just the latest 1,000 texts, or its view changed")
	}
	if answer(t, q, flashcard.Skip()); isRight(q, "text 1") {
		t.Error("the text is right for another card")
	}
	if err := q.Finish(); err != nil || !errors.Is(q.Accept("late"), guessgames.ErrGameOver) {
		t.Errorf("a quiz that is over takes a text, or Finish gave %v", err)
	}
}

func TestSetParts(t *testing.T) {
	deck := deckOf(t, cardsOf("big=grand, gros"))
	q := start(t, deck, typed, 1)
	contract.Refused(t, q.SetParts("some"), guessgames.ErrInvalidConfig, guessgames.BadValue)
	if !isRight(q, "gros") || q.SetParts(flashcard.AllParts) != nil || isRight(reopened(t, q, deck), "gros") {
		t.Errorf("the config is %+v", q.View().Config)
	}
}

func TestHint(t *testing.T) {
	deck := deckOf(t, cardsOf("abolir=to annul"))
	q := start(t, deck, typed, 1)
	if hint := contract.Must(q.Hint()); hint != "a" || q.View().Moves != 1 {
		t.Errorf("the hint is %q, in %+v", hint, q.View())
	}
	q = reopened(t, q, deck)
	_, err := q.Hint()
	contract.Refused(t, err, guessgames.ErrInvalidGuess, flashcard.AlreadyShown)
	if q.Question().Hint != "a" || answer(t, q, flashcard.Type("abolish")).Rating != flashcard.Again || q.Question().Hint != "" {
		t.Errorf("the view is %+v", q.View())
	}
	q = reopened(t, q, deck)
	if got := contract.Must(q.Overrule()); got.Rating != flashcard.Hard || !got.Hinted {
		t.Errorf("the overrule gave %+v", got)
	}
	if got := answer(t, q, flashcard.Type("annul")); got.Rating != flashcard.Good {
		t.Errorf("the next answer gave %+v", got)
	}
	_, err = start(t, deck, flashcard.Config{Mode: flashcard.Reveal}, 1).Hint()
	contract.Refused(t, err, guessgames.ErrInvalidGuess, flashcard.WrongMode)
}
