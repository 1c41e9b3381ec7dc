package mastermind_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/testkit/contract"
	"guessgames.example/guessgames/mastermind"
)

func refusedFor(err error, reason guessgames.Reason) bool {
	refusal, ok := errors.AsType[*guessgames.Error](err)
	return ok && refusal.Reason == reason && errors.Is(err, guessgames.ErrInvalidGuess)
}

func TestARepeatIsFreeEvenInHardMode(t *testing.T) {
	game := contract.Must(mastermind.New("blood", mastermind.Config{Marks: true, Hard: true, MaxGuesses: 6, FreeRepeats: true}))
	first := contract.Must(game.Guess("crane"))
	contract.Must(game.Guess("godly"))
	game = contract.Must(mastermind.Restore(game.Snapshot(), nil))
	again := contract.Must(game.Guess("CRÂNE"))
	if v := game.View(); first.Repeat || !again.Repeat || again.Marks != first.Marks || v.GuessesLeft != 4 || v.Moves != 3 {
		t.Errorf("the repeat gave %+v, and then the view %+v", again, v)
	}
}

func TestHintsSkipWhatIsKnownAndNeverFinish(t *testing.T) {
	game := contract.Must(mastermind.New("Blood", mastermind.Config{Marks: true, MaxHints: guessgames.Unlimited}))
	contract.Must(game.Hint())
	contract.Must(game.Guess("plaid"))
	contract.Must(game.Hint())
	if _, err := game.Hint(); !refusedFor(err, mastermind.LastPosition) {
		t.Errorf("the last position gave %v", err)
	}
	want := []mastermind.Hint{{Position: 1, Symbol: "B"}, {Position: 3, Symbol: "o", After: 1}}
	if diff := cmp.Diff(want, contract.Must(mastermind.Restore(game.Snapshot(), nil)).View().Hints); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	if _, err := contract.Must(mastermind.New("blood", mastermind.Config{})).Hint(); !refusedFor(err, mastermind.NoHintsLeft) {
		t.Errorf("a game without hints gave %v", err)
	}
}

func TestEveryFormOfAReplyIsReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		length := rapid.IntRange(1, mastermind.MaxLength).Draw(t, "length")
		code := rapid.StringOfN(rapid.RuneFrom([]rune("abcd")), length, length, -1)
		cfg := mastermind.Config{Marks: rapid.Bool().Draw(t, "marks")}
		want := contract.Must(contract.Must(mastermind.New(code.Draw(t, "secret"), cfg)).Guess(code.Draw(t, "guess")))

		forms := []string{want.Signs(guessgames.Standard), want.Signs(guessgames.HighContrast), strings.ReplaceAll(want.Signs(""), "⬛", " ⬜\ufe0f")}
		if cfg.Marks {
			forms = append(forms, strings.ToLower(want.Marks.String()))
		} else {
			forms = append(forms, fmt.Sprintf(" [%s]", want.Feedback), fmt.Sprintf("%d, %d", want.Feedback.Exact, want.Feedback.Misplaced))
		}
		for _, form := range forms {
			if got, err := cfg.ParseReply(want.Guess, form); err != nil || got != want {
				t.Fatalf("%q gave %+v and %v, want %+v", form, got, err, want)
			}
		}
	})
}

func TestBadReplies(t *testing.T) {
	for _, reply := range []string{"*****", "***-", "3 2", "3 1", "-1 2", "2", "1 1 1", "yes", "GYB", "⚫⚫", "⚫⚫⚪⚪", "999 0", strings.Repeat("*", 20)} {
		if got, err := mastermind.Pegs().ParseReply("1122", reply); !refusedFor(err, mastermind.BadCounts) {
			t.Errorf("%q gave %+v and %v", reply, got, err)
		}
	}
	for _, reply := range []string{"", "2 1", "**-", "GYBB", "GYBBGG", "GGGGY", "GYBBX", strings.Repeat("G", 20)} {
		if got, err := mastermind.Wordle(nil).ParseReply("crane", reply); !refusedFor(err, mastermind.BadMarks) {
			t.Errorf("%q gave %+v and %v", reply, got, err)
		}
	}
}

func TestRepliesAreReadOnlyIfASecretGivesThem(t *testing.T) {
	codes := func(symbols string) []string {
		all := []string{""}
		for range 4 {
			var longer []string
			for _, code := range all {
				for _, symbol := range symbols {
					longer = append(longer, code+string(symbol))
				}
			}
			all = longer
		}
		return all
	}
	for _, guess := range codes("abc") {
		given := map[string]bool{}
		for _, secret := range codes("abcz") {
			marks := contract.Must(mastermind.Mark(secret, guess))
			given[marks.String()] = true
			given[fmt.Sprintf("(%d, %d)", marks.Feedback().Exact, marks.Feedback().Misplaced)] = true
		}
		for i := range 25 {
			reply := fmt.Sprintf("(%d, %d)", i/5, i%5)
			if _, err := (mastermind.Config{}).ParseReply(guess, reply); (err == nil) != given[reply] {
				t.Errorf("%s to %s gave %v", reply, guess, err)
			}
		}
		for _, reply := range codes("GYB") {
			if _, err := (mastermind.Config{Marks: true}).ParseReply(guess, reply); (err == nil) != given[reply] {
				t.Errorf("%s to %s gave %v", reply, guess, err)
			}
		}
	}
}
