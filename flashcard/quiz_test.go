package flashcard_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/internal/testkit/contract"
)

func TestNewDeckRefuses(t *testing.T) {
	long := strings.Repeat("b", 1<<20+1)
	for _, c := range []struct {
		cards  []flashcard.Card
		reason guessgames.Reason
	}{
		{nil, flashcard.NoCards},
		{cardsOf("a=b", "c=\u00a0"), flashcard.BlankSide},
		{cardsOf("a=\xff"), guessgames.NotText},
		{cardsOf("a=b#\xff"), guessgames.NotText},
		{cardsOf("a=" + long), guessgames.TooLong},
		{[]flashcard.Card{{Term: "a", Definition: "b", Note: "\xff"}}, guessgames.NotText},
		{[]flashcard.Card{{Term: "a", Definition: "b", Extra: long}}, guessgames.TooLong},
	} {
		_, err := flashcard.NewDeck(c.cards)
		contract.Refused(t, err, guessgames.ErrInvalidConfig, c.reason)
	}
}

func TestDeckIsImmutable(t *testing.T) {
	lines := []string{"a=b#x#Y", "c=d#y#X::z", "e=f"}
	cards := cardsOf(lines...)
	cards[2].Tags = []string{}
	deck := deckOf(t, cards)
	cards[0].Term, cards[0].Tags[0], deck.At(1).Tags[0] = "changed", "changed", "changed"
	for card := range deck.All() {
		card.Tags[1] = "changed"
		break
	}
	if diff := cmp.Diff(cardsOf(lines...), slices.Collect(deck.All())) + cmp.Diff([]string{"x", "X::z", "Y"}, deck.Tags()); diff != "" {
		t.Error(diff)
	}
}

func TestHasTag(t *testing.T) {
	card := flashcard.Card{Tags: []string{"Verbs::Irregular", "e\u0301te\u0301"}}
	for tag, want := range map[string]bool{"": true, "verbs": true, "VERBS::irregular": true, "été": true, "verb": false, "irregular": false} {
		if card.HasTag(tag) != want {
			t.Errorf("HasTag(%q) is %v", tag, !want)
		}
	}
}

func TestATagAsksTheCardsThatHaveIt(t *testing.T) {
	cards := cardsOf("a=1#Verbs::Irregular#verbs::old", "b=2#verbs", "c=3#ΟΔΟΣ", "d=4#οδος::x:::y", "e=5#verbose")
	deck := deckOf(t, cards)
	for tag, want := range map[string]string{"VERBS": "ab", "verbs::irregular": "a", "οδος": "cd", "οδοσ::x": "d", "": "abcde"} {
		asked := prompts(t, start(t, deck, flashcard.Config{Mode: flashcard.Typed, Tag: tag}, 1), len(want))
		slices.Sort(asked)
		if strings.Join(asked, "") != want {
			t.Errorf("the tag %q asks %q, want %q", tag, asked, want)
		}
	}
}

func TestNewRefuses(t *testing.T) {
	type config = flashcard.Config
	choice := config{Mode: flashcard.Choice}
	for _, c := range []struct {
		cards  []flashcard.Card
		cfg    config
		reason guessgames.Reason
	}{
		{french, config{Mode: "essay"}, guessgames.BadValue},
		{french, config{Count: -2}, guessgames.BadValue},
		{french, config{Count: 1_000_001}, guessgames.BadValue},
		{french, config{Tag: "\xff"}, guessgames.NotText},
		{french, config{Tag: "pronoun"}, flashcard.NoCards},
		{french, config{Strict: true, Lenient: true}, guessgames.BadValue},
		{cardsOf("a=" + strings.Repeat("b", 1<<20)), config{}, flashcard.TooFewCards},
		{numbered(1), config{}, flashcard.TooFewCards},
		{numbered(3), choice, flashcard.TooFewCards},
		{cardsOf("a=same", "b= SAME"), config{}, flashcard.TooFewCards},
		{cardsOf("a=one", "A=two"), config{}, flashcard.TooFewCards},
		{cardsOf("a=one", "b=two", "c=three", "d=four; one"), choice, flashcard.TooFewCards},
	} {
		_, err := flashcard.New(deckOf(t, c.cards), c.cfg, rand.NewPCG(1, 2))
		contract.Refused(t, err, guessgames.ErrInvalidConfig, c.reason)
	}
	_, err := flashcard.New(nil, config{}, rand.NewPCG(1, 2))
	contract.Refused(t, err, guessgames.ErrInvalidConfig, flashcard.NoCards)
}

func TestRefusedMoves(t *testing.T) {
	deck := deckOf(t, french)
	for _, c := range []struct {
		mode   flashcard.Mode
		answer flashcard.Answer
		reason guessgames.Reason
	}{
		{flashcard.TrueFalse, flashcard.Answer{}, flashcard.WrongMode},
		{flashcard.Typed, flashcard.Yes(), flashcard.WrongMode},
		{flashcard.Typed, flashcard.Type(strings.Repeat("a", 4097)), guessgames.TooLong},
		{flashcard.Choice, flashcard.Choose(4), flashcard.NoSuchAnswer},
		{flashcard.Choice, flashcard.Choose(-1), flashcard.NoSuchAnswer},
		{flashcard.Reveal, flashcard.Rate(""), flashcard.NoSuchAnswer},
	} {
		_, err := start(t, deck, flashcard.Config{Mode: c.mode}, 1).Answer(c.answer)
		contract.Refused(t, err, guessgames.ErrInvalidGuess, c.reason)
	}
	_, err := start(t, deck, flashcard.Config{}, 1).Reveal()
	contract.Refused(t, err, guessgames.ErrInvalidGuess, flashcard.WrongMode)
	_, err = new(flashcard.Quiz).Answer(flashcard.Skip())
	contract.Refused(t, err, guessgames.ErrInvalidConfig, guessgames.BadValue)
}

func TestReveal(t *testing.T) {
	q := start(t, deckOf(t, cardsOf("chat=cat")), flashcard.Config{Mode: flashcard.Reveal}, 1)
	for _, rating := range []flashcard.Rating{flashcard.Again, flashcard.Hard, flashcard.Good, flashcard.Easy} {
		hidden := q.Question().Answer
		if shown, err := q.Reveal(); hidden != "" || shown != "cat" || err != nil || q.Question().Answer != "cat" {
			t.Errorf("the answer was %q, then %q with error %v", hidden, shown, err)
		}
		_, err := q.Reveal()
		contract.Refused(t, err, guessgames.ErrInvalidGuess, flashcard.AlreadyShown)
		if r := answer(t, q, flashcard.Rate(rating)); r.Rating != rating || r.Correct == (rating == flashcard.Again) {
			t.Errorf("rating %s gave %+v", rating, r)
		}
	}
}

func TestNewForCard(t *testing.T) {
	deck, src := deckOf(t, french), rand.NewPCG(1, 2)
	eachMode(t, func(t *testing.T, mode flashcard.Mode) {
		for i, card := range french {
			q, err := flashcard.NewForCard(deck, i, flashcard.Config{Mode: mode, Count: 9, Tag: "none"}, src)
			if err != nil {
				t.Fatal(err)
			}
			if q, err = flashcard.Restore(q.Snapshot(), deck); err != nil {
				t.Fatal(err)
			}
			if r := answer(t, q, reply(q, true)); r.Prompt != card.Term || r.Answer != card.Definition || q.Status() != guessgames.Won {
				t.Errorf("card %d gave %+v, and left the quiz %s", i, r, q.Status())
			}
		}
	})
	for _, i := range []int{-1, deck.Len()} {
		_, err := flashcard.NewForCard(deck, i, flashcard.Config{}, src)
		contract.Refused(t, err, guessgames.ErrInvalidConfig, guessgames.BadValue)
	}
	_, err := flashcard.NewForCard(deck, 0, flashcard.Config{}, nil)
	contract.Refused(t, err, guessgames.ErrInvalidConfig, guessgames.BadValue)
}

func TestScoreAgainstAModel(t *testing.T) {
	deck := deckOf(t, french)
	rapid.Check(t, func(t *rapid.T) {
		cfg := drawConfig(t)
		cfg.Count = rapid.IntRange(1, 30).Draw(t, "length")
		q := start(t, deck, cfg, rapid.Uint64().Draw(t, "seed"))
		var score flashcard.Score
		var missed []flashcard.Card
		for n := 1; n <= cfg.Count; n++ {
			view, card := q.View(), q.Snapshot().Card
			prompt, secret := sides(card, cfg.Reverse)
			if view.Status != guessgames.Playing || view.Question.Number != n || view.QuestionsLeft != cfg.Count-n+1 ||
				view.Question.Prompt != prompt || view.Missed != nil || !card.HasTag(cfg.Tag) {
				t.Fatalf("question %d, on %v, has the view %+v", n, card, view)
			}
			want := flashcard.Result{Prompt: prompt, Answer: secret}
			var a flashcard.Answer
			switch rapid.IntRange(0, 2).Draw(t, "reply") {
			case 0:
				a, want.Outcome, want.Correct, want.Rating = reply(q, true), flashcard.Right, true, flashcard.Good
				score.Right++
			case 1:
				a, want.Outcome, want.Rating = reply(q, false), flashcard.Wrong, flashcard.Again
				score.Wrong++
				if !slices.ContainsFunc(missed, func(c flashcard.Card) bool { return cmp.Equal(c, card) }) {
					missed = append(missed, card)
				}
			default:
				a, want.Outcome = flashcard.Skip(), flashcard.Skipped
				score.Skipped++
			}
			got := answer(t, q, a)
			if want.Given = got.Given; got != want || *q.View().Last != want || q.View().Score != score {
				t.Fatalf("got %+v and %+v, want %+v and %+v", got, q.View().Score, want, score)
			}
		}
		if view := q.View(); view.Ending != guessgames.Solved || view.Question.Number != cfg.Count || !cmp.Equal(missed, view.Missed) {
			t.Fatalf("the last view is %+v, want it solved with %v missed", view, missed)
		}
	})
}

func TestMissedIsBounded(t *testing.T) {
	deck := deckOf(t, numbered(1100))
	q := start(t, deck, flashcard.Config{Mode: flashcard.Reveal, Count: 1100}, 1)
	for range 1100 {
		answer(t, q, flashcard.Rate(flashcard.Again))
	}
	if _, err := flashcard.Restore(q.Snapshot(), deck); err != nil || len(q.View().Missed) != 1000 {
		t.Errorf("%d cards are missed, and Restore gives %v", len(q.View().Missed), err)
	}
}

func TestEveryCardComesBeforeAnyRepeats(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cards := numbered(rapid.IntRange(1, 200).Draw(t, "cards"))
		copies := rapid.IntRange(0, 2).Draw(t, "copies")
		cards = append(cards, slices.Repeat(cards[:1], copies)...)
		var want []string
		for _, card := range cards {
			want = append(want, card.Term)
		}
		slices.Sort(want)
		q := start(t, deckOf(t, cards), flashcard.Config{Mode: flashcard.Reveal}, rapid.Uint64().Draw(t, "seed"))
		asked := prompts(t, q, 4*len(cards))
		for round := range slices.Chunk(asked, len(cards)) {
			if !slices.Equal(want, slices.Sorted(slices.Values(round))) {
				t.Fatalf("a round is %v", round)
			}
		}
		if len(cards) > 1 && copies == 0 && len(slices.Compact(asked)) != 4*len(cards) {
			t.Fatalf("a card came twice running")
		}
	})
}

// even fails unless there are n counts, each within a fifth of their mean.
func even[K comparable](t *testing.T, counts map[K]int, n int) {
	t.Helper()
	total := 0
	for _, count := range counts {
		total += count
	}
	for _, count := range counts {
		if len(counts) != n || 5*n*count < 4*total || 5*n*count > 6*total {
			t.Fatalf("want %d even counts, got %v", n, counts)
		}
	}
}

func TestOrdersAreEquallyLikely(t *testing.T) {
	deck, orders := deckOf(t, numbered(4)), map[string]int{}
	for seed := range uint64(12_000) {
		orders[strings.Join(prompts(t, start(t, deck, flashcard.Config{Mode: flashcard.Reveal}, seed), 4), " ")]++
	}
	even(t, orders, 24)
}
