package hangmancmd

import (
	"guessgames.example/guessgames"
	"guessgames.example/guessgames/cmd/guessgames/internal/console"
	"guessgames.example/guessgames/hangman"
	"guessgames.example/guessgames/wordlist"
)

// table is the console, with the rules and the figure of the games played on it.
type table struct {
	*console.Console
	cfg    hangman.Config
	figure hangman.Figure
}

func (t table) playerGuesses(series *hangman.Series) error {
	t.showHelp()
	for {
		game, err := series.Next()
		if err != nil {
			return err
		}
		if level := series.Level(); level != 0 {
			t.Printf("Level: %s\n", level)
		}
		t.play(game)
		if t.Ended() {
			return t.Err()
		}
		v := game.View()
		if err := series.Record(v); err != nil {
			return err
		}
		t.showEnding(v)
		t.showStats(series.Stats())
		if !t.Confirm("Play again?") {
			return t.Err()
		}
	}
}

// playPuzzle plays one numbered puzzle, and prints its result to share.
func (t table) playPuzzle(words *wordlist.List, puzzle *console.Puzzle) error {
	game, err := hangman.NewPuzzle(words, t.cfg, puzzle.Seed, puzzle.Number)
	if err != nil {
		return err
	}
	t.showHelp()
	t.play(game)
	if !t.Ended() {
		t.showEnding(game.View())
		t.Printf("\n%s\n", game.Share(puzzle.Palette))
	}
	return t.Err()
}

// play takes moves until the game is over or the player quits.
func (t table) play(game *hangman.Game) {
	for v := game.View(); v.Status == guessgames.Playing; v = game.View() {
		t.showTurn(v)
		var result hangman.Result
		var err error
		switch input, ok := t.AskUntil(v.Deadline, "Your guess: "); {
		case t.Ended():
			return
		case !ok, input == "": // if the deadline came, the next View will see it
			continue
		case console.Is(input, "/giveup"):
			_ = game.GiveUp() // it fails only if the time has run out
			continue
		case console.Is(input, "?", "/hint"):
			result, err = game.Hint()
		case console.IsCommand(input):
			t.showHelp()
			continue
		default:
			result, err = game.Guess(input)
		}
		if err != nil {
			t.Refuse(err)
		} else {
			t.showResult(result)
		}
	}
}
