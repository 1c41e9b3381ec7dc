// Package guesscmd is the command guess: one player enters a word, or the
// computer draws one, and another player finds its letters.
package guesscmd

import (
	"io"
	"strings"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/cmd/guessgames/internal/console"
	"guessgames.example/guessgames/cmd/guessgames/internal/load"
	"guessgames.example/guessgames/guess"
	"guessgames.example/guessgames/wording"
	"guessgames.example/guessgames/wordlist/english"
)

const help = "Enter one letter at a time. /giveup shows the word, and /quit quits.\n"

// Run runs the command with the arguments that follow its name.
func Run(args []string, in io.Reader, out io.Writer) error {
	var cfg guess.Config
	flags := console.NewFlags("Guess a word letter by letter.")
	src := flags.Seed()
	files := load.Flags(flags)
	random := flags.Bool("random", false, "draw the word instead of asking for it")
	path := flags.String("words", "", "draw the word from the list in `FILE`")
	puzzle := flags.Puzzle()
	flags.LanguageVar(&cfg.Language)
	if err := flags.Parse(args, out); err != nil {
		return err
	}
	if err := puzzle.Resolve(flags, "random"); err != nil {
		return err
	}

	c := console.New(in, out)
	if !*random && *path == "" && puzzle.Number == 0 {
		if game := console.AskSecret(c, "Enter the word to be guessed (it is not shown): ", console.Hidden, guess.New, cfg); game != nil {
			play(c, game)
		}
		return c.Err()
	}
	console.WarnIfWordsMissing(*path, cfg.Language)
	words, err := files.WordsOr(*path, english.Secrets)
	if err != nil {
		return err
	}
	var game *guess.Game
	if puzzle.Number == 0 {
		game, err = guess.NewRandom(words, cfg, src)
	} else {
		game, err = guess.NewPuzzle(words, cfg, puzzle.Seed, puzzle.Number)
	}
	if err != nil {
		return err
	}
	play(c, game)
	if puzzle.Number != 0 && !c.Ended() {
		c.Printf("\n%s\n", game.Share(puzzle.Palette))
	}
	return c.Err()
}

func play(c *console.Console, game *guess.Game) {
	c.Printf(help)
	for game.Status() == guessgames.Playing {
		showTurn(c, game.View())
		input, ok := c.Ask("Your guess: ")
		switch {
		case !ok:
			return
		case console.Is(input, "/giveup"):
			_ = game.GiveUp() // the game is on, so it cannot fail
		case console.IsCommand(input):
			c.Printf(help)
		default:
			if result, err := game.Guess(input); err != nil {
				c.Refuse(err)
			} else {
				c.Printf("%s\n", wording.Reply(result))
			}
		}
	}
	showEnding(c, game.View())
}

func showTurn(c *console.Console, v guess.View) {
	c.Printf("\nWord:    %s\n", v.Word)
	if len(v.Unmatched) > 0 {
		c.Printf("Missed:  %s\n", strings.Join(v.Unmatched, " "))
	}
}

func showEnding(c *console.Console, v guess.View) {
	if v.Status == guessgames.Won {
		c.Printf("\n%s You found %s in %s.\n", c.Paint(console.Green, "You won!"), v.Secret, console.Count(v.Guesses, "guess", "guesses"))
	} else {
		c.Printf("\nThe word was %s.\n", v.Secret)
	}
}
