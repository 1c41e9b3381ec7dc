package mastermindcmd

import (
	"context"
	"errors"
	"strings"
	"time"

	"guessgames.example/guessgames/cmd/guessgames/internal/console"
	"guessgames.example/guessgames/mastermind"
	"guessgames.example/guessgames/mastermind/solver"
	"guessgames.example/guessgames/wordlist"
)

// replier answers a guess, unless the player quits.
type replier func(guess string) (r mastermind.Result, ok bool)

// computerGuesses breaks the player's codes, with words of the list alone.
func (t table) computerGuesses(words *wordlist.List) error {
	t.showKey()
	for {
		reply := t.askReplier(words)
		if t.Ended() {
			return t.Err()
		}
		if err := t.solve(reply); err != nil {
			return err
		}
		if !t.Confirm("Play again?") {
			return t.Err()
		}
	}
}

// askReplier lets the player enter the secret, for the engine to reply, or keep
// it in mind and reply in person.
func (t table) askReplier(words *wordlist.List) replier {
	for {
		secret, _ := t.Ask("Enter your " + t.noun() + ", or a blank line to keep it in mind and reply yourself: ")
		if secret == "" { // or the player has quit, which the caller sees
			return t.askReply
		}
		game, err := mastermind.New(secret, t.cfg)
		switch {
		case err != nil:
			t.Refuse(err)
		case words != nil && !words.Contains(secret, t.cfg.Language):
			t.Printf("I say only the words of my list, which lacks that one. Choose another, or give me a list with -words.\n")
		default:
			return func(guess string) (mastermind.Result, bool) {
				result, err := game.Guess(guess)
				t.showReply(result, game)
				return result, err == nil
			}
		}
	}
}

// solve shows the solver nothing but the turns so far.
func (t table) solve(reply replier) error {
	var view mastermind.View
	for {
		advice, err := t.advise(view)
		if contradiction, ok := errors.AsType[*solver.ContradictionError](err); ok {
			t.Printf("No %s that I know fits these replies:\n", t.noun())
			for _, turn := range contradiction.Turns {
				t.Printf("  %d. %s\n", turn+1, view.Turns[turn].Guess)
			}
			return nil
		} else if err != nil {
			return err
		}
		t.Printf("%s%s\n", t.prompt(len(view.Turns)+1), advice.Guess)
		result, ok := reply(advice.Guess)
		view.Turns = append(view.Turns, result)
		switch {
		case !ok:
			return nil
		case result.Feedback.Exact == t.cfg.Length:
			t.Printf("I found it in %s.\n", console.Count(len(view.Turns), "attempt", "attempts"))
			return nil
		case len(view.Turns) == t.cfg.MaxGuesses:
			t.Printf("I have no guesses left. You won!\n")
			return nil
		}
	}
}

// thinkingTime is the longest that the computer keeps the player waiting.
const thinkingTime = 5 * time.Second

func (t table) advise(view mastermind.View) (solver.Advice, error) {
	ctx, cancel := context.WithTimeout(context.Background(), thinkingTime)
	defer cancel()
	return t.solver.Advise(ctx, view) // At the deadline it gives the best guess that it has.
}

func (t table) askReply(guess string) (mastermind.Result, bool) {
	example := "**- or 2 1"
	if t.cfg.Marks {
		example = strings.Repeat("GYB", t.cfg.Length)[:t.cfg.Length]
	}
	for {
		text, _ := t.Ask("Your reply, such as " + example + ": ")
		if console.Is(text, "q") {
			t.Quit()
		}
		if t.Ended() {
			return mastermind.Result{}, false
		}
		result, err := t.cfg.ParseReply(guess, text)
		if err == nil {
			return result, true
		}
		t.Refuse(err)
	}
}
