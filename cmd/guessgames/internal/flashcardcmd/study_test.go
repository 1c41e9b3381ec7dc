package flashcardcmd

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"guessgames.example/guessgames/cmd/guessgames/internal/console"
	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/flashcard/glossary"
	"guessgames.example/guessgames/flashcard/review"
	"guessgames.example/guessgames/internal/testkit/contract"
)

func TestAWrongClockIsReported(t *testing.T) {
	for years, warns := range map[int]bool{1: true, -1: false} {
		path := write(t, "")
		schedule, _, err := review.Open(path, glossary.Deck(), review.Config{})
		if err != nil {
			t.Fatal(err)
		}
		contract.Must(schedule.Review(0, flashcard.Easy, time.Now().AddDate(years, 0, 0)))
		var out strings.Builder
		err = Run([]string{"-progress", path}, strings.NewReader(""), &out)
		if err != nil || strings.Contains(out.String(), "The clock and the log disagree") != warns || !strings.Contains(out.String(), "1 due") {
			t.Errorf("with a review %d years from now, got the error %v after:\n%s", years, err, out.String())
		}
	}
}

func TestCommandsDoNotCollideWithAnswers(t *testing.T) {
	for _, c := range []struct{ answer, typed, command string }{
		{answer: "/skip", typed: "/skip"},
		{answer: "/etc", typed: "/etc"},
		{answer: "/kæt/", typed: "/kat/"},
		{answer: "skip", typed: "/skip", command: "/skip"},
		{answer: "cat", typed: "/skpi", command: "/skpi"},
	} {
		deck := contract.Must(flashcard.NewDeck([]flashcard.Card{{Term: "term", Definition: c.answer}}))
		quiz := contract.Must(flashcard.New(deck, flashcard.Config{Mode: flashcard.Typed}, rand.NewPCG(1, 2)))
		var out strings.Builder
		d := desk{Console: console.New(strings.NewReader(c.typed+"\n"), &out), mode: flashcard.Typed}
		result, command := d.ask(quiz)
		if command != c.command || (result.Outcome == "") != (command != "") {
			t.Errorf("%+v gave %+v and the command %q", c, result, command)
		}
	}
}

func TestExtraIsShownOnceAndOnlyAfterTheAnswer(t *testing.T) {
	deck := contract.Must(flashcard.NewDeck([]flashcard.Card{{Term: "猫", Definition: "cat", Extra: "ねこ"}}))
	for _, d := range []desk{{mode: flashcard.Typed}, {mode: flashcard.Reveal}, {mode: flashcard.Reveal, ratingsLine: func() string { return "" }}} {
		var out strings.Builder
		d.Console = console.New(strings.NewReader("dog\n3\n"), &out)
		result, _ := d.ask(contract.Must(flashcard.New(deck, flashcard.Config{Mode: d.mode}, rand.NewPCG(1, 2))))
		d.showResult(result)
		if _, after, _ := strings.Cut(out.String(), "cat"); strings.Count(after, "ねこ") != 1 || strings.Count(out.String(), "ねこ") != 1 {
			t.Errorf("got:\n%s", out.String())
		}
	}
}

func TestAnEarlierSittingCanBeUndoneWhenNothingIsDue(t *testing.T) {
	args := []string{"-deck", write(t, "chat\tcat\n"), "-mode", "reveal", "-progress", write(t, "")}
	var out strings.Builder
	for _, input := range []string{"\n4\n\n", "/undo\n"} {
		out.Reset()
		if err := Run(args, strings.NewReader(input), &out); err != nil {
			t.Fatal(err)
		}
	}
	if _, after, _ := strings.Cut(out.String(), "Nothing more is due now."); !strings.Contains(after, "1 new") {
		t.Errorf("got:\n%s", out.String())
	}
}
