package mastermindcmd

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/cmd/guessgames/internal/analysis"
	"guessgames.example/guessgames/cmd/guessgames/internal/console"
	"guessgames.example/guessgames/mastermind"
	"guessgames.example/guessgames/mastermind/solver"
	"guessgames.example/guessgames/wording"
	"guessgames.example/guessgames/wordlist"
)

// table is the console, and what is played on it.
type table struct {
	*console.Console
	cfg    mastermind.Config
	puzzle *console.Puzzle
	record *record        // nil without -record
	solver *solver.Solver // nil without -computer or -analyze
}

func (t table) onePlayer(words *wordlist.List, src rand.Source) error {
	for played := 0; played == 0 || t.Confirm("Play again?"); played++ {
		game, err := mastermind.NewRandom(words, t.cfg, src)
		if err != nil {
			return err
		}
		if played == 0 { // only now, so that a list without a suitable word gives just its error
			t.showHelp()
		}
		if err := t.play(game); err != nil {
			return err
		}
	}
	return t.Err()
}

// playPuzzle plays one numbered puzzle, and prints its result to share.
func (t table) playPuzzle(words *wordlist.List) error {
	game, err := mastermind.NewPuzzle(words, t.cfg, t.puzzle.Seed, t.puzzle.Number)
	if err != nil {
		return err
	}
	t.showHelp()
	if err := t.play(game); err != nil || t.Ended() {
		return err
	}
	t.Printf("\n%s\n", game.Share(t.puzzle.Palette))
	return t.Err()
}

func (t table) twoPlayers() error {
	t.showHelp()
	var stats [2]guessgames.Stats
	for setter, breaker := 0, 1; ; setter, breaker = breaker, setter {
		prompt := fmt.Sprintf("Player %d, enter the secret %s (it is not shown): ", setter+1, t.noun())
		game := console.AskSecret(t.Console, prompt, console.Hidden, mastermind.New, t.cfg)
		if game == nil {
			return t.Err()
		}
		t.Printf("Player %d, break it.\n", breaker+1)
		if err := t.play(game); err != nil || t.Ended() {
			return err
		}
		result, _ := game.Record()
		stats[breaker].Add(result)
		for i, s := range stats {
			t.Printf("Player %d broke %d of %d, in %s.\n", i+1, s.Won, s.Played, console.Count(s.Attempts, "attempt", "attempts"))
		}
		if !t.Confirm("Play again?") {
			return t.Err()
		}
	}
}

// play takes guesses to the end of a game, and records it. A game that the
// player quits is not recorded.
func (t table) play(game *mastermind.Game) error {
	t.takeGuesses(game)
	if t.Ended() {
		return t.Err()
	}
	// The game is recorded before it is shown as over, so that a kill cannot lose it.
	err := t.keep(game)
	v := game.View()
	t.showEnding(v)
	if err != nil {
		return err
	}
	if t.record != nil {
		t.showStats(t.record.stats)
	}
	if t.solver != nil && len(v.Turns) > 0 {
		return t.analyze(v)
	}
	return nil
}

// keep adds a finished game to the record, if there is one.
func (t table) keep(game *mastermind.Game) error {
	if t.record == nil {
		return nil
	}
	result, _ := game.Record()
	if !t.puzzle.Today { // the puzzle of another day is no part of a streak
		result.Puzzle = 0
	} else if result.Puzzle == t.record.stats.Days.Last {
		t.Printf("The record has today's puzzle already, so this game does not count.\n")
		return nil
	}
	t.record.stats.Add(result)
	return t.record.file.Append(result)
}

func (t table) analyze(v mastermind.View) error {
	verdict, err := t.solver.Analyze(context.Background(), v)
	if _, unknown := errors.AsType[*solver.ContradictionError](err); unknown {
		t.Printf("I cannot analyse this game, since %s is not in my list.\n", v.Secret)
		return nil
	}
	if err != nil {
		return err
	}
	t.Printf("\n")
	analysis.Show(t.Console, v, verdict, 2)
	return nil
}

func (t table) takeGuesses(game *mastermind.Game) {
	ask := t.AskMove
	if t.cfg.Length == 1 { // "q" may then be a guess
		ask = t.Ask
	}
	for attempt := 1; game.Status() == guessgames.Playing; {
		switch input, ok := ask(t.prompt(attempt)); {
		case !ok:
			return
		case console.Is(input, "/giveup"):
			_ = game.GiveUp() // the game is on, so it cannot fail
		case console.Is(input, "?", "/hint"):
			if hint, err := game.Hint(); err != nil {
				t.Refuse(err)
			} else {
				t.Printf("%s\n", wording.Reply(hint))
			}
		case console.IsCommand(input), console.Is(input, "h") && t.cfg.Length > 1:
			t.showHelp()
		default:
			result, err := game.Guess(input)
			if err != nil {
				t.Refuse(err)
				continue
			}
			t.showReply(result, game)
			if result.Repeat {
				t.Printf("You tried that before, so it is free.\n")
			} else {
				attempt++
			}
		}
	}
}

func (t table) prompt(attempt int) string {
	if t.cfg.MaxGuesses > 0 {
		return fmt.Sprintf("Guess %d of %d: ", attempt, t.cfg.MaxGuesses)
	}
	return fmt.Sprintf("Guess %d: ", attempt)
}
