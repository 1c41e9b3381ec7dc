// Guess plays the letter game on the console: one player enters a word, and
// another guesses its letters.
package main

import (
	"io"
	"math/rand/v2"
	"strings"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/examples/internal/console"
	"guessgames.example/guessgames/guess"
	"guessgames.example/guessgames/wordlist/english"
)

func main() { console.Main(run) }

func run(args []string, in io.Reader, out io.Writer) error {
	var cfg guess.Config
	flags := console.NewFlags("Guess a word letter by letter.")
	src := flags.Seed()
	random := flags.Bool("random", false, "draw the word instead of asking for it")
	flags.LanguageVar(&cfg.Language)
	if err := flags.Parse(args, out); err != nil {
		return err
	}

	c := console.New(in, out)
	game, err := start(c, cfg, *random, src)
	if game == nil {
		return err
	}
	play(c, game)

	_ = game.GiveUp() // shows the word, if the player quit
	if v := game.View(); v.Guesses > 0 {
		c.Printf("\n*** Results ***\nWord:\t\t%s\nMatched:\t%s\nUnmatched:\t%s\nGuesses:\t%d\n",
			v.Secret, strings.Join(v.Matched, ""), strings.Join(v.Unmatched, ""), v.Guesses)
	}
	return c.Err()
}

// start returns no game if the player quits.
func start(c *console.Console, cfg guess.Config, random bool, src rand.Source) (*guess.Game, error) {
	if random {
		return guess.NewRandom(english.Secrets(), cfg, src)
	}
	for {
		word, _ := c.Ask("Enter a guess word (blank to quit): ")
		if word == "" {
			return nil, c.Err()
		}
		game, err := guess.New(word, cfg)
		if err == nil {
			return game, nil
		}
		c.Printf("\t> %s\n", console.Explain(err))
	}
}

var outcomes = map[guess.Outcome]string{
	guess.Found:           "found",
	guess.NotFound:        "not found",
	guess.AlreadyFound:    "already guessed and found",
	guess.AlreadyNotFound: "already guessed and not found",
}

func play(c *console.Console, game *guess.Game) {
	for {
		input, _ := c.Ask("Enter a guess letter (blank to quit): ")
		if input == "" {
			return
		}
		result, err := game.Guess(input)
		switch {
		case err != nil:
			c.Printf("\t> Only enter a single letter\n")
		case game.Status() == guessgames.Won:
			return
		default:
			v := game.View()
			c.Printf("\t> %s %s\n", result.Letter, outcomes[result.Outcome])
			c.Printf("\t> Guesses so far: %s%s\n", strings.Join(v.Matched, ""), strings.Join(v.Unmatched, ""))
		}
	}
}
