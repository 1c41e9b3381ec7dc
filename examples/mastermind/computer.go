package main

import (
	"context"
	"errors"
	"strconv"
	"strings"

	"guessgames.example/guessgames/examples/internal/console"
	"guessgames.example/guessgames/mastermind"
	"guessgames.example/guessgames/mastermind/solver"
	"guessgames.example/guessgames/wordlist"
)

// replier answers a guess, unless the player quits.
type replier func(guess string) (r mastermind.Result, ok bool)

// computerGuesses takes its words from the first list in which any fit, so that
// it keeps to familiar ones for as long as it can.
func (t table) computerGuesses(lists ...*wordlist.List) error {
	cfg := t.cfg
	cfg.Dictionary = nil
	var breakers []*solver.Solver
	for _, words := range lists {
		breaker, err := solver.New(words, cfg)
		if err != nil {
			return err
		}
		breakers = append(breakers, breaker)
	}
	t.showKey()
	for {
		reply := t.askReply
		if game := t.askCode(t.Ask, "Enter your "+t.noun()+", or a blank line to keep it in mind and reply yourself: "); game != nil {
			reply = func(guess string) (mastermind.Result, bool) {
				result, err := game.Guess(guess)
				t.showReply(result, game)
				return result, err == nil
			}
		}
		if t.Ended() {
			return t.Err()
		}
		if err := t.solve(breakers, reply); err != nil {
			return err
		}
		if !t.Confirm("Play again?") {
			return t.Err()
		}
	}
}

// solve shows the solver nothing but the turns so far.
func (t table) solve(breakers []*solver.Solver, reply replier) error {
	var view mastermind.View
	for {
		guess, err := breakers[0].Next(context.Background(), view, solver.Expected)
		if contradiction, ok := errors.AsType[*solver.ContradictionError](err); ok && len(breakers) > 1 {
			breakers = breakers[1:]
			continue
		} else if ok {
			t.Printf("No %s that I know fits these replies:\n", t.noun())
			for _, turn := range contradiction.Turns {
				t.Printf("  %d. %s\n", turn+1, view.Turns[turn].Guess)
			}
			return nil
		} else if err != nil {
			return err
		}
		t.Printf("%s%s\n", t.prompt(len(view.Turns)+1), guess)
		result, ok := reply(guess)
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

func (t table) askReply(guess string) (mastermind.Result, bool) {
	example := "**- or 2 1"
	if t.cfg.Marks {
		example = strings.Repeat("GYB", t.cfg.Length)[:t.cfg.Length]
	}
	for {
		text, ok := t.Ask("Your reply, such as " + example + " (Q to quit): ")
		if !ok || strings.EqualFold(text, "q") {
			return mastermind.Result{}, false
		}
		if result, ok := t.parseReply(text); ok {
			result.Guess = guess
			return result, true
		}
	}
}

// parseReply reads a reply as the console shows it, or two counts such as "2 1".
func (t table) parseReply(text string) (r mastermind.Result, ok bool) {
	text = strings.Trim(text, "[]")
	if t.cfg.Marks {
		err := r.Marks.UnmarshalText([]byte(text))
		r.Feedback = r.Marks.Feedback()
		return r, err == nil && r.Marks.Len() == t.cfg.Length
	}
	exact, misplaced := strings.Count(text, "*"), strings.Count(text, "-")
	ok = strings.Trim(text, "*- ") == ""
	if counts := strings.Fields(text); !ok && len(counts) == 2 {
		var errs [2]error
		exact, errs[0] = strconv.Atoi(counts[0])
		misplaced, errs[1] = strconv.Atoi(counts[1])
		ok = errs == [2]error{}
	}
	r.Feedback = mastermind.Feedback{Exact: exact, Misplaced: misplaced, Absent: t.cfg.Length - exact - misplaced}
	return r, ok && min(exact, misplaced) >= 0 && exact <= t.cfg.Length-misplaced
}
