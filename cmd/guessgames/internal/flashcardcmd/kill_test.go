package flashcardcmd

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"guessgames.example/guessgames/cmd/guessgames/internal/console"
	"guessgames.example/guessgames/flashcard/deckfile"
	"guessgames.example/guessgames/flashcard/review"
)

// TestMain lets the test binary stand in for the command.
func TestMain(m *testing.M) {
	if os.Getenv("GUESSGAMES_BE_FLASHCARD") != "" {
		os.Exit(console.ExitCode(Run(os.Args[1:], os.Stdin, os.Stdout)))
	}
	time.Local = time.UTC // the transcripts show days
	m.Run()
}

// TestKills kills the command at random moments, 10 times or as often as
// GUESSGAMES_KILLS says, and checks each time that the log has every review
// and every undo that the command replied to.
func TestKills(t *testing.T) {
	kills, err := strconv.Atoi(os.Getenv("GUESSGAMES_KILLS"))
	if err != nil {
		kills = 10
	}
	var text strings.Builder
	for i := range 2000 {
		fmt.Fprintf(&text, "word%d\tdefinition%d\n", i, i)
	}
	deck, _, err := deckfile.Read(strings.NewReader(text.String()), deckfile.Options{})
	if err != nil {
		t.Fatal(err)
	}
	deckPath, progress := write(t, text.String()), filepath.Join(t.TempDir(), "progress")

	saved, total, undos, unanswered := make([]int, deck.Len()), 0, 0, 0
	for kill := range kills {
		replied := studyUntilKilled(t, "-deck", deckPath, "-mode", "truefalse", "-progress", progress, "-new", "unlimited")
		schedule, _, err := review.Open(progress, deck, review.Config{})
		if err != nil {
			t.Fatal(err)
		}
		// Only the step after the last reply may be in the log without one.
		surplus := 0
		for i := range saved {
			want, got := saved[i]+replied.net[deck.At(i).Term], schedule.State(i).Reviews
			if got != want && (got != want+replied.nextStep() || surplus > 0) {
				t.Fatalf("after kill %d, card %d has %d reviews, but %d were acknowledged", kill+1, i, got, want)
			}
			if got != want {
				surplus++
			}
			saved[i] = got
		}
		total += replied.steps
		undos += replied.steps / len(script)
		unanswered += surplus
	}
	t.Logf("%d kills lost none of %d acknowledged steps, of which %d were undos; %d fell between saving and replying", kills, total, undos, unanswered)
	if undos == 0 && kills >= 10 {
		t.Error("no review was undone")
	}
}

// script is what the learner types, over and over.
var script = []string{"y", "y", "/undo"}

// replies is what the command acknowledged.
type replies struct {
	steps int
	net   map[string]int // reviews less undos, by term
}

// nextStep returns what the step after the last reply adds to a card's reviews.
func (r replies) nextStep() int {
	if script[r.steps%len(script)] == "/undo" {
		return -1
	}
	return 1
}

func studyUntilKilled(t *testing.T, args ...string) replies {
	self, err := os.Executable()
	if err != nil {
		t.Skip(err)
	}
	cmd := exec.Command(self, args...)
	cmd.Env = append(os.Environ(), "GUESSGAMES_BE_FLASHCARD=1")
	cmd.Stdin = strings.NewReader(strings.Repeat(strings.Join(script, "\n")+"\n", 5000))
	out, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	// The fuse is lit at the start, or at one of the first replies.
	fuse, replied, term := rand.IntN(12), replies{net: map[string]int{}}, ""
	burn := func() {
		if fuse == 0 {
			time.AfterFunc(rand.N(5*time.Millisecond), func() { _ = cmd.Process.Kill() })
		}
		fuse--
	}
	burn()
	for lines := bufio.NewScanner(out); lines.Scan(); {
		line := lines.Text()
		_, undone, isUndo := strings.Cut(line, "Undone: ")
		switch {
		case strings.HasPrefix(line, "word"):
			term = line
			continue
		case isUndo:
			replied.net[undone]--
		case strings.Contains(line, "Your answer was"):
			replied.net[term]++
		default:
			continue
		}
		replied.steps++
		burn()
	}
	if err := cmd.Wait(); err == nil || fuse >= 0 {
		t.Fatalf("the command ended before it was killed: %v", err)
	}
	return replied
}
