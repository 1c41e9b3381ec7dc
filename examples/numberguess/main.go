// Numberguess plays the number game on the console, with the player or the
// computer as the guesser.
package main

import (
	"errors"
	"io"
	"strconv"
	"strings"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/examples/internal/console"
	"guessgames.example/guessgames/numberguess"
)

func main() { console.Main(run) }

func run(args []string, in io.Reader, out io.Writer) error {
	var cfg numberguess.Config
	flags := console.NewFlags("Find a number from the answers too low and too high.")
	src := flags.Seed()
	flags.IntVar(&cfg.Min, "min", 1, "the least number")
	flags.IntVar(&cfg.Max, "max", 10, "the greatest number")
	flags.LimitVar(&cfg.MaxGuesses, "guesses", "allow `N` guesses, or unlimited (default 3)")
	flags.BoolVar(&cfg.ChargeOutOfRange, "charge-out-of-range", false, "a number out of range costs a chance")
	computer := flags.Bool("computer", false, "the computer guesses your number")
	if err := flags.Parse(args, out); err != nil {
		return err
	}
	if err := flags.Exclude("computer", "guesses", "charge-out-of-range"); err != nil {
		return err
	}

	c := console.New(in, out)
	if *computer {
		guesser, err := numberguess.NewGuesser(cfg)
		if err != nil {
			return err
		}
		computerGuesses(c, guesser)
		return c.Err()
	}
	game, err := numberguess.NewRandom(cfg, src)
	if err != nil {
		return err
	}
	playerGuesses(c, game)
	return c.Err()
}

var outcomes = map[numberguess.Outcome]string{
	numberguess.TooLow:     "Too low",
	numberguess.TooHigh:    "Too high",
	numberguess.OutOfRange: "Out of range",
}

func playerGuesses(c *console.Console, game *numberguess.Game) {
	v := game.View()
	c.Printf("I am thinking of a number from %d to %d.%s\n", v.Low, v.High, chances(v))
	for game.Status() == guessgames.Playing {
		input, ok := c.Ask("Enter a guess (Q to quit): ")
		if !ok || strings.EqualFold(input, "q") {
			_ = game.GiveUp()
			c.Printf("The number was %d.\n", game.View().Secret)
			return
		}
		// Atoi clamps a number too big for an int, which leaves it out of most ranges.
		number, err := strconv.Atoi(input)
		if err != nil && (!errors.Is(err, strconv.ErrRange) || number == v.Config.Min || number == v.Config.Max) {
			c.Printf("Enter a whole number from %d to %d.\n", v.Config.Min, v.Config.Max)
			continue
		}
		result, err := game.Guess(number)
		if v.GuessesLeft != guessgames.Unlimited {
			v = game.View()
		}
		if err != nil {
			c.Printf("%s.\n", console.Explain(err))
		} else if result.Outcome != numberguess.Correct {
			c.Printf("%s.%s\n", outcomes[result.Outcome], chances(v))
		}
	}
	if v = game.View(); v.Status == guessgames.Won {
		c.Printf("%s You found it in %s.\n", c.Paint(console.Green, "Correct!"), console.Count(len(v.Turns), "guess", "guesses"))
	} else {
		c.Printf("%s\nThe number was %d.\n", c.Paint(console.Red, "GAME OVER"), v.Secret)
	}
}

func chances(v numberguess.View) string {
	if v.GuessesLeft == guessgames.Unlimited {
		return ""
	}
	return " You have " + console.Count(v.GuessesLeft, "chance", "chances") + " left."
}

var verdicts = map[string]numberguess.Outcome{"l": numberguess.TooLow, "h": numberguess.TooHigh, "c": numberguess.Correct}

func computerGuesses(c *console.Console, guesser numberguess.Guesser) {
	c.Printf("Think of a number from %d to %d.\n", guesser.Low, guesser.High)
	for guesses := 1; ; guesses++ {
		c.Printf("I guess %d.\n", guesser.Next())
		choice, _ := c.Choose("Is that too low (L), too high (H) or correct (C)? ", "l", "h", "c", "q")
		verdict, ok := verdicts[choice]
		if !ok {
			return
		}
		if err := guesser.Answer(verdict); err != nil {
			c.Printf("%s.\n", console.Explain(err))
			return
		}
		if verdict == numberguess.Correct {
			c.Printf("I found it in %s.\n", console.Count(guesses, "guess", "guesses"))
			return
		}
	}
}
