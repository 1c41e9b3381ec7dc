package flashcard_test

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/internal/testkit/contract"
)

func TestWhatIsRightWhenTypedIsNoWrongAnswer(t *testing.T) {
	for _, pair := range [][2]string{{"colo(u)r", "colour"}, {"hue/(s)tone", "stone"}, {"disgusted|sickened", "disgusted"}, {"to eat", "eat"}} {
		_, err := flashcard.New(deckOf(t, cardsOf("a="+pair[0], "b="+pair[1])), flashcard.Config{}, rand.NewPCG(1, 2))
		contract.Refused(t, err, guessgames.ErrInvalidConfig, flashcard.TooFewCards)
	}
}

func TestRefusalsNameThePlace(t *testing.T) {
	for _, bad := range []string{" ", "\xff", strings.Repeat("a", 1<<20+1)} {
		_, err := flashcard.NewDeck(cardsOf("a=b", "c=d", "e="+bad))
		refusal, _ := errors.AsType[*guessgames.Error](err)
		if !strings.Contains(refusal.Detail, "card 3 ") || refusal.Reason == flashcard.BlankSide && refusal.N != 3 {
			t.Errorf("got %#v", refusal)
		}
	}
	_, err := start(t, deckOf(t, numbered(4)), flashcard.Config{Mode: flashcard.Choice}, 1).Answer(flashcard.Choose(4))
	if !strings.Contains(err.Error(), "from 0 to 3") {
		t.Errorf("got %v", err)
	}
}

func TestLongestQuiz(t *testing.T) {
	const most = 1_000_000
	deck := deckOf(t, numbered(2))
	q := start(t, deck, flashcard.Config{Count: most}, 1)
	answer(t, q, reply(q, true))
	s := q.Snapshot()
	s.Moves, s.Score.Right = most-1, most-1
	q = contract.Must(flashcard.Restore(s, deck))
	answer(t, q, reply(q, true))
	if status := contract.Must(flashcard.Restore(q.Snapshot(), deck)).Status(); status != guessgames.Won {
		t.Errorf("the quiz is %s", status)
	}

	s.Moves, s.Score.Right = 0, 0 // and yet it has a last result
	_, err := flashcard.Restore(s, deck)
	contract.Refused(t, err, guessgames.ErrInvalidSnapshot, guessgames.Damaged)
}

func TestDeckKeepsNoRoomOfTheCallers(t *testing.T) {
	room := make([]string, 0, 1)
	q := start(t, deckOf(t, []flashcard.Card{{Term: "a", Definition: "b", Tags: room}}), flashcard.Config{Mode: flashcard.Typed}, 1)
	if tags := q.Snapshot().Card.Tags; tags != nil {
		t.Errorf("the card has the tags %#v", tags)
	}
}
