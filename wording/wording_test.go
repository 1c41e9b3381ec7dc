package wording_test

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/hangman"
	"guessgames.example/guessgames/internal/testkit/contract"
	"guessgames.example/guessgames/wording"
)

// The reasons are read from the engines' source, so that a new one cannot go
// without wording.
func TestEveryReasonOfAMoveIsWorded(t *testing.T) {
	setUp := []string{"no-words", "bad-value", "blank-side", "damaged", "newer-version", "other-game"}
	declared := regexp.MustCompile(`Reason = (?:rules\.\w+ +// )?"([a-z-]+)"`)
	paths := []string{"../errors.go"}
	for _, engine := range []string{"guess", "hangman", "mastermind", "numberguess", "flashcard"} {
		paths = append(paths, contract.Must(filepath.Glob("../"+engine+"/*.go"))...)
	}
	reasons := 0
	for _, path := range paths {
		for _, match := range declared.FindAllStringSubmatch(string(contract.Must(os.ReadFile(path))), -1) {
			reasons++
			text := wording.Refusal(&guessgames.Error{Kind: guessgames.ErrInvalidGuess, Reason: guessgames.Reason(match[1]), Detail: "the detail"})
			if fellBack := text == "The detail."; fellBack != slices.Contains(setUp, match[1]) {
				t.Errorf("%s is worded as %q", match[1], text)
			}
		}
	}
	if reasons < 25 {
		t.Errorf("only %d reasons were found", reasons)
	}
}

func TestOtherErrorsAreNotShown(t *testing.T) {
	if got := wording.Refusal(errors.New("password=hunter2")); strings.Contains(got, "hunter2") || got == "" {
		t.Errorf("got %q", got)
	}
	if got := wording.Refusal(nil); got != "" {
		t.Errorf("nil gave %q", got)
	}
}

func TestALateMoveIsToldSoAfterAView(t *testing.T) {
	now := time.Unix(0, 0)
	game := contract.Must(hangman.New("gopher", hangman.Config{Clock: func() time.Time { return now }, Timeout: time.Minute}))
	now = now.Add(time.Hour)
	if got := wording.Board(game.View()); !strings.HasSuffix(got, "Time is up. The answer was gopher.") {
		t.Errorf("the board is %q", got)
	}
	game = contract.Must(hangman.Restore(game.Snapshot(), nil, nil))
	result, err := game.Guess("e")
	if result.Outcome != hangman.TooLate || !errors.Is(err, guessgames.ErrGameOver) || wording.Refusal(err) != "Time is up." {
		t.Errorf("got %+v and %v", result, err)
	}
}

func TestAGameWithoutHintsSaysSo(t *testing.T) {
	for hints, want := range []string{"This game has no hints.", "No hints are left."} {
		game := contract.Must(hangman.New("gopher", hangman.Config{MaxHints: hints}))
		_, _ = game.Hint()
		if _, err := game.Hint(); wording.Refusal(err) != want {
			t.Errorf("with %d hints, got %q", hints, wording.Refusal(err))
		}
	}
}

func TestAPlayersWrongWordStaysText(t *testing.T) {
	game := contract.Must(hangman.New("aardvark", hangman.Config{MaxWordGuesses: 3, MaxHints: 1, Clue: "\x1b[2Jants"}))
	contract.Must(game.Hint())
	for _, word := range []string{"@everyone", "\x1b[31mred\u202eword", "ab\nSolved! <@1>"} {
		contract.Must(game.Guess(word))
	}
	want := "_ _ _ _ _ _ _ _\nClue: \ufffd[2Jants\nMissed: everyone mredword abSolved\nMisses left: 3"
	if got := wording.Board(game.View()); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
