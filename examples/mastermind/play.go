package main

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/examples/internal/console"
	"guessgames.example/guessgames/mastermind"
	"guessgames.example/guessgames/wordlist"
)

// table is the console, and what is played on it.
type table struct {
	*console.Console
	cfg    mastermind.Config
	record *record // nil without -record
}

func (t table) onePlayer(words *wordlist.List, src rand.Source) error {
	for {
		game, err := mastermind.NewRandom(words, t.cfg, src)
		if err != nil {
			return err
		}
		if _, err := t.play(game); err != nil {
			return err
		}
		if !t.Confirm("Play again?") {
			return t.Err()
		}
	}
}

func (t table) twoPlayers() error {
	var stats [2]guessgames.Stats
	for setter := 0; ; setter = 1 - setter {
		game := t.askCode(t.AskSecret, fmt.Sprintf("Player %d, enter the secret %s (blank to quit): ", setter+1, t.noun()))
		if game == nil {
			return t.Err()
		}
		t.Printf("Player %d, break it.\n", 2-setter)
		result, err := t.play(game)
		if err != nil {
			return err
		}
		stats[1-setter].Add(result)
		for i, s := range stats {
			t.Printf("Player %d broke %d of %d, in %s.\n", i+1, s.Won, s.Played, console.Count(s.Attempts, "attempt", "attempts"))
		}
		if !t.Confirm("Play again?") {
			return t.Err()
		}
	}
}

// askCode starts a game on a player's secret, unless the answer is blank.
func (t table) askCode(ask func(string) (string, bool), prompt string) *mastermind.Game {
	for {
		secret, _ := ask(prompt)
		if secret == "" {
			return nil
		}
		game, err := mastermind.New(secret, t.cfg)
		if err == nil {
			return game
		}
		t.Printf("%s.\n", console.Explain(err))
	}
}

// play takes guesses to the end of a game, and records it.
func (t table) play(game *mastermind.Game) (guessgames.Record, error) {
	for attempt := 1; game.Status() == guessgames.Playing; {
		switch input, ok := t.Ask(t.prompt(attempt)); {
		case !ok || strings.EqualFold(input, "q"):
			_ = game.GiveUp()
		case strings.EqualFold(input, "h"):
			t.showHelp()
		default:
			if result, err := game.Guess(input); err != nil {
				t.Printf("%s.\n", console.Explain(err))
			} else {
				t.showReply(result, game)
				attempt++
			}
		}
	}
	v := game.View()
	result := guessgames.Record{Won: v.Status == guessgames.Won, Attempts: len(v.Turns)}
	var err error
	keep := t.record != nil && (result.Attempts > 0 || !t.Ended()) // leaving an untouched game is no loss
	if keep {
		err = t.record.add(result) // before it is shown as over, so that a kill cannot lose it
	}
	t.showEnding(v)
	if keep && err == nil {
		t.showStats(t.record.stats)
	}
	return result, err
}

func (t table) prompt(attempt int) string {
	if t.cfg.MaxGuesses > 0 {
		return fmt.Sprintf("Guess %d of %d: ", attempt, t.cfg.MaxGuesses)
	}
	return fmt.Sprintf("Guess %d: ", attempt)
}
