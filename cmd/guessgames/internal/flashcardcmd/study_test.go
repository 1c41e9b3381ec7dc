package flashcardcmd

import (
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"guessgames.example/guessgames/cmd/guessgames/internal/console"
	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/flashcard/glossary"
	"guessgames.example/guessgames/flashcard/review"
	"guessgames.example/guessgames/internal/testkit/contract"
)

// run runs the command on typed lines, and returns what it printed.
func run(t *testing.T, input string, args ...string) string {
	var out strings.Builder
	if err := Run(args, strings.NewReader(input), &out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestAWrongClockIsAskedAbout(t *testing.T) {
	for _, c := range []struct {
		days        int
		input, want string
		moves       int
	}{
		{days: -365, want: "^Enter /undo(?s).* 1 due", moves: 1},
		{days: 6, want: "^The clock and the log disagree.*\nEnter /undo", moves: 1},
		{days: 8, input: "n\n", want: "Is the clock right.*Set the clock.*\n$", moves: 1},
		{days: 365, input: "y\n\n3\n", want: "Is the clock right(?s).*Next review", moves: 3},
	} {
		path := write(t, "")
		open := func() *review.Schedule {
			schedule, _, err := review.Open(path, glossary.Deck(), review.Config{})
			return contract.Must(schedule, err)
		}
		contract.Must(open().Review(0, flashcard.Easy, time.Now().AddDate(0, 0, c.days)))
		if out := run(t, c.input, "-progress", path); !regexp.MustCompile(c.want).MatchString(out) || open().Moves() != c.moves {
			t.Errorf("%+v left %d moves after:\n%s", c, open().Moves(), out)
		}
	}
}

func TestEachOrphanIsAskedAboutOnce(t *testing.T) {
	before, after := write(t, "hablar\thablo\ncantar\tcanto\namar\tamo\n"), write(t, "hablar\thabla\ncantar\tcanta\namar\tama\n")
	for _, c := range []struct {
		input                   string
		asked, askedNext, fresh int
	}{
		{input: "y\nn\ny\n", asked: 3, fresh: 1},
		{input: "n\na\n", asked: 2, fresh: 1},
		{input: "x\n", asked: 1, fresh: 3},
		{input: "y\nq\n", asked: 2, askedNext: 2, fresh: 2},
	} {
		path := write(t, "")
		for _, flag := range []string{"-no-fuzz", "-reverse"} {
			run(t, strings.Repeat("\n4\n", 3), "-deck", before, "-progress", path, flag)
		}
		first, second := run(t, c.input, "-deck", after, "-progress", path, "-both"), run(t, "n\nn\n", "-deck", after, "-progress", path)
		const question = "Is it the same card?"
		if strings.Count(first, question) != c.asked || strings.Count(second, question) != c.askedNext || !strings.Contains(second, fmt.Sprintf("\n%d new", c.fresh)) {
			t.Errorf("%+v gave:\n%s\nand then:\n%s", c, first, second)
		}
	}
}

func TestUndoTakesBackAnOverrule(t *testing.T) {
	out := run(t, "dog\n/o\n/u\ndog\n", "-deck", write(t, "chat\tcat\n"), "-progress", write(t, ""), "-mode", "typed", "-count", "1")
	if _, after, _ := strings.Cut(out, "Undone: chat"); !strings.Contains(after, "Next review in 1 minute") {
		t.Errorf("got:\n%s", out)
	}
}

func TestALeechIsPointedOut(t *testing.T) {
	path, deck := write(t, ""), contract.Must(flashcard.NewDeck([]flashcard.Card{{Term: "chat", Definition: "cat"}}))
	schedule, _, err := review.Open(path, deck, review.Config{})
	contract.Must(schedule, err)
	for range 8 {
		contract.Must(schedule.Review(0, flashcard.Again, time.Now().AddDate(-1, 0, 0)))
		contract.Must(schedule.Review(0, flashcard.Easy, time.Now().AddDate(-1, 0, 0)))
	}
	if out := run(t, "\n1\n\n4\n", "-deck", write(t, "chat\tcat\n"), "-progress", path); strings.Count(out, "a leech: you have forgotten it 8 times") != 1 {
		t.Errorf("got:\n%s", out)
	}
}

func TestAPackagesNotesAreShownOnceWithALog(t *testing.T) {
	stderr, warnings := os.Stderr, contract.Must(os.Create(write(t, "")))
	defer func() { os.Stderr = stderr }()
	os.Stderr = warnings
	const deck = "../../../../flashcard/anki/testdata/french.apkg"
	path := write(t, "")
	var sizes []int64
	for _, args := range [][]string{{"-progress", path}, {"-progress", path}, {"-list"}} {
		run(t, "", append(args, "-deck", deck)...)
		sizes = append(sizes, contract.Must(warnings.Stat()).Size())
	}
	if sizes[0] == 0 || sizes[1] != sizes[0] || sizes[2] != 2*sizes[0] {
		t.Errorf("the warnings came to %v bytes", sizes)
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
