package hangman_test

import (
	"errors"
	"testing"
	"time"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/hangman"
	"guessgames.example/guessgames/internal/testkit/contract"
)

func timedGame(c *clock, repeatsCost bool) *hangman.Game {
	cfg := hangman.Config{Clock: c.read, Timeout: time.Minute, MaxHints: 1, MaxWordGuesses: 2, RepeatsCost: repeatsCost}
	return play(contract.Must(hangman.New("clock", cfg)), "c x watch")
}

func TestLateMoveLoses(t *testing.T) {
	for _, input := range []string{"l", "clock", "?", "7"} {
		c := newClock()
		g := timedGame(c, false)
		c.pass(time.Hour)
		result, err := move(g, input)
		if v := g.View(); err != nil || result.Outcome != hangman.TooLate || v.Ending != guessgames.TimedOut || v.Elapsed != time.Minute || v.Moves != 4 {
			t.Errorf("%q: %v, %v, %+v", input, result, err, v)
		}
	}
}

func TestDeadlineOnceSeenStaysPassed(t *testing.T) {
	for name, call := range map[string]func(*hangman.Game){
		"Status":   func(g *hangman.Game) { g.Status() },
		"View":     func(g *hangman.Game) { g.View() },
		"Clone":    func(g *hangman.Game) { g.Clone() },
		"Snapshot": func(g *hangman.Game) { g.Snapshot() },
		"GiveUp": func(g *hangman.Game) {
			if err := g.GiveUp(); err != nil {
				t.Error(err)
			}
		},
	} {
		c := newClock()
		g := timedGame(c, false)
		c.pass(time.Minute)
		call(g)
		c.pass(-time.Hour)
		for _, g := range []*hangman.Game{g, contract.Must(hangman.Restore(g.Snapshot(), nil, c.read))} {
			if v := g.View(); v.Ending != guessgames.TimedOut || !v.Deadline.IsZero() {
				t.Errorf("after %s: %+v", name, v)
			}
			_, guessErr := g.Guess("l")
			_, hintErr := g.Hint()
			for _, err := range []error{guessErr, hintErr, g.GiveUp()} {
				if refusal, ok := errors.AsType[*guessgames.Error](err); !ok || refusal.Reason != hangman.TimeIsUp {
					t.Errorf("after %s, a move gave %v", name, err)
				}
			}
		}
	}
}

func TestOnlyNewMovesBuyTime(t *testing.T) {
	for input, buys := range map[string]bool{"l": true, "z": true, "?": true, "timer": true, "c": false, "x": false, "WATCH": false, "7": false} {
		for _, repeatsCost := range []bool{false, true} {
			c := newClock()
			g := timedGame(c, repeatsCost)
			want := c.now.Add(time.Minute)
			c.pass(time.Minute - 1)
			if _, _ = move(g, input); buys {
				want = c.now.Add(time.Minute)
			}
			if got := g.View().Deadline; !got.Equal(want) {
				t.Errorf("after %q the deadline is %v, want %v", input, got, want)
			}
		}
	}
}

func TestClockGoingBackCostsNothing(t *testing.T) {
	c := newClock()
	g := timedGame(c, false)
	want := g.View().Deadline
	c.pass(-time.Hour)
	if got := play(g, "l").View().Deadline; !got.Equal(want) {
		t.Errorf("the deadline moved from %v to %v", want, got)
	}
}

func TestElapsed(t *testing.T) {
	for _, moves := range []string{"l o k", "clock", "x x x x", ""} {
		c := newClock()
		g := timedGame(c, true)
		c.pass(time.Second)
		_ = play(g, moves).GiveUp()
		c.pass(time.Hour)
		if v := g.View(); v.Elapsed != time.Second || v.Ending == guessgames.TimedOut {
			t.Errorf("%q took %v and ended as %s", moves, v.Elapsed, v.Ending)
		}
	}
}
