package hangmancmd

import (
	"context"
	"errors"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/cmd/guessgames/internal/console"
	"guessgames.example/guessgames/hangman"
	"guessgames.example/guessgames/hangman/solver"
	"guessgames.example/guessgames/wordlist"
)

// computerGuesses has the engine keep the player's word, and shows the solver
// only the View.
func (t table) computerGuesses(words *wordlist.List) error {
	player, err := solver.New(words)
	if err != nil {
		return err
	}
	for {
		game := console.AskSecret(t.Console, "Enter a word for me to guess, or /quit: ", console.Visible, hangman.New, t.cfg)
		if game == nil {
			return t.Err()
		}
		if err := t.solve(player, game); err != nil {
			return err
		}
	}
}

func (t table) solve(player *solver.Solver, game *hangman.Game) error {
	v := game.View()
	for v.Status == guessgames.Playing {
		letter, err := player.Next(context.Background(), v, solver.Lookahead)
		if errors.Is(err, solver.ErrNoLetterLeft) {
			t.Printf("I give up: I know no other letter.\n")
			return nil
		} else if err != nil {
			return err
		}
		result, err := game.Guess(letter)
		if err != nil {
			return err
		}
		v = game.View()
		verdict := t.Paint(console.Green, "hit ")
		if result.Outcome != hangman.Found {
			verdict = t.Paint(console.Red, "miss")
		}
		t.Printf("I guess %s: %s  %s\n", letter, verdict, v.Word)
	}
	t.Printf("\n%s\n\nI %s, with %s.\n", t.figure.Draw(v), v.Status, console.Count(v.Misses, "miss", "misses"))
	return nil
}
