package flashcard_test

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/internal/testkit/contract"
)

// reopened returns the quiz after a trip through JSON.
func reopened(t failer, q *flashcard.Quiz, deck *flashcard.Deck) *flashcard.Quiz {
	t.Helper()
	var s flashcard.Snapshot
	if err := json.Unmarshal(contract.Must(json.Marshal(q.Snapshot())), &s); err != nil {
		t.Fatalf("Unmarshal: %v", err)
	}
	restored, err := flashcard.Restore(s, deck)
	if err != nil {
		t.Fatalf("Restore: %v", err)
	}
	return restored
}

// An overruled quiz must end as one in which the player had answered otherwise.
func TestOverruleAgainstAModel(t *testing.T) {
	deck := deckOf(t, french[:3])
	rapid.Check(t, func(t *rapid.T) {
		cfg := flashcard.Config{Mode: flashcard.Typed, Count: rapid.IntRange(1, 10).Draw(t, "count")}
		q, model := start(t, deck, cfg, 1), start(t, deck, cfg, 1)
		for range cfg.Count {
			right := rapid.Bool().Draw(t, "right")
			got := answer(t, q, reply(q, right))
			for range rapid.IntRange(0, 3).Draw(t, "overrules") {
				q = reopened(t, q, deck)
				clone, before := q.Clone(), q.View()
				got, right = contract.Must(q.Overrule()), !right
				if q.View().Moves != before.Moves+1 || *q.View().Last != got || !cmp.Equal(before, clone.View()) {
					t.Fatalf("an overrule led from %+v to %+v", before, q.View())
				}
			}
			want := answer(t, model, reply(model, right))
			if got.Correct != want.Correct || got.Rating != want.Rating || got.Overruled != (got.Outcome != want.Outcome) {
				t.Fatalf("got %+v, want it scored as %+v", got, want)
			}
		}
		got, want := reopened(t, q, deck).View(), model.View()
		if got.Status != guessgames.Won || got.Score != want.Score || !cmp.Equal(got.Missed, want.Missed) {
			t.Fatalf("got %+v, want %+v", got, want)
		}
	})
}

func TestOverruleOneCard(t *testing.T) {
	deck := deckOf(t, cardsOf("summer=été"))
	for lenient, want := range map[bool]flashcard.Rating{false: flashcard.Good, true: flashcard.Again} {
		q := contract.Must(flashcard.NewForCard(deck, 0, flashcard.Config{Mode: flashcard.Typed, Lenient: lenient}, rand.NewPCG(1, 2)))
		first := answer(t, q, flashcard.Type("ete"))
		if got := contract.Must(q.Overrule()); got.Rating != want || lenient != (len(q.View().Missed) == 1) {
			t.Errorf("got %+v in %+v", got, q.View())
		}
		if got := contract.Must(q.Overrule()); got != first {
			t.Errorf("a second overrule gave %+v, want %+v", got, first)
		}
	}
}

func TestOverruleNeedsATypedVerdict(t *testing.T) {
	deck := deckOf(t, french)
	eachMode(t, func(t *testing.T, mode flashcard.Mode) {
		q := start(t, deck, flashcard.Config{Mode: mode}, 1)
		_, err := q.Overrule()
		contract.Refused(t, err, guessgames.ErrInvalidGuess, flashcard.NoVerdict)
		answer(t, q, reply(q, false))
		if mode == flashcard.Typed {
			answer(t, q, flashcard.Skip())
		}
		_, err = q.Overrule()
		contract.Refused(t, err, guessgames.ErrInvalidGuess, flashcard.NoVerdict)
	})
	_, err := new(flashcard.Quiz).Overrule()
	contract.Refused(t, err, guessgames.ErrInvalidConfig, guessgames.BadValue)
}

func TestCheckChangesNothingAndKeepsTheSecret(t *testing.T) {
	cards := numbered(4)
	for i := range cards {
		cards[i].Extra = "an example"
	}
	eachMode(t, func(t *testing.T, mode flashcard.Mode) {
		q := start(t, deckOf(t, cards), flashcard.Config{Mode: mode}, 1)
		before, bad := q.Snapshot(), reply(q, false)
		if mode == flashcard.Typed {
			bad = flashcard.Type(before.Card.Definition[1:])
		}
		if r := contract.Must(q.Check(bad)); r.Correct || r.Answer != "" || r.Extra != "" || r.Diff != (flashcard.Diff{}) {
			t.Errorf("a wrong answer gave %+v", r)
		}
		checked := contract.Must(q.Check(reply(q, true)))
		if diff := cmp.Diff(before, q.Snapshot()); diff != "" {
			t.Error(diff)
		}
		if got := answer(t, q, reply(q, true)); got != checked {
			t.Errorf("Check gave %+v, and Answer %+v", checked, got)
		}
	})
}

func TestExtraIsShownWithTheAnswer(t *testing.T) {
	cards := numbered(4)
	for i := range cards {
		cards[i].Extra = "extra of " + cards[i].Term
	}
	eachMode(t, func(t *testing.T, mode flashcard.Mode) {
		q := start(t, deckOf(t, cards), flashcard.Config{Mode: mode}, 1)
		for range cards {
			want := "extra of " + q.Question().Prompt
			if view := string(contract.Must(json.Marshal(q.View()))); strings.Contains(view, want) {
				t.Errorf("%s gives it away", view)
			}
			if _, err := q.Reveal(); err == nil && q.Question().Extra != want {
				t.Errorf("the revealed question is %+v", q.Question())
			}
			if got := answer(t, q, reply(q, false)); got.Extra != want {
				t.Errorf("the result is %+v", got)
			}
		}
	})
}

func TestFinish(t *testing.T) {
	deck := deckOf(t, french)
	eachMode(t, func(t *testing.T, mode flashcard.Mode) {
		for answered := range 3 {
			q := start(t, deck, flashcard.Config{Mode: mode}, 1)
			for range answered {
				answer(t, q, reply(q, false))
			}
			_, _ = q.Reveal() // refused in the other modes
			before := q.View()
			if err := q.Finish(); err != nil {
				t.Fatal(err)
			}
			v := reopened(t, q, deck).View()
			if v.Status != guessgames.Won || v.Score != before.Score || v.Moves != before.Moves+1 ||
				len(v.Missed) != answered || v.Question.Number != answered+1 || v.Question.Answer == "" {
				t.Errorf("after %d answers the view is %+v", answered, v)
			}
			if err := q.Finish(); !errors.Is(err, guessgames.ErrGameOver) {
				t.Errorf("a second Finish gave %v", err)
			}
		}
	})
	contract.Refused(t, start(t, deck, flashcard.Config{Count: 5}, 1).Finish(), guessgames.ErrInvalidGuess, flashcard.WrongMode)
	contract.Refused(t, new(flashcard.Quiz).Finish(), guessgames.ErrInvalidConfig, guessgames.BadValue)
}

func TestAnswerIsNotJSON(t *testing.T) {
	if data, err := json.Marshal(flashcard.Type("cat")); err == nil {
		t.Errorf("an answer was marshalled to %s", data)
	}
	if json.Unmarshal([]byte(`{"text":"cat"}`), new(flashcard.Answer)) == nil {
		t.Error("an answer was unmarshalled")
	}
}
