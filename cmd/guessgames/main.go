// Guessgames plays five games in a terminal, with every option of their engines
// as a flag, runs the solvers, and serves the games to a browser.
//
// Usage:
//
//	guessgames COMMAND [flags]
//
// With no command it lists the commands. After a command, -h lists its flags.
package main

import (
	"fmt"
	"io"
	"os"

	"guessgames.example/guessgames/cmd/guessgames/internal/console"
	"guessgames.example/guessgames/cmd/guessgames/internal/flashcardcmd"
	"guessgames.example/guessgames/cmd/guessgames/internal/guesscmd"
	"guessgames.example/guessgames/cmd/guessgames/internal/hangmancmd"
	"guessgames.example/guessgames/cmd/guessgames/internal/mastermindcmd"
	"guessgames.example/guessgames/cmd/guessgames/internal/numbercmd"
	"guessgames.example/guessgames/cmd/guessgames/internal/site"
	"guessgames.example/guessgames/cmd/guessgames/internal/solvecmd"
)

const usage = `Usage: guessgames COMMAND [flags]

  guess         find a word letter by letter
  hangman       find it before the misses run out
  mastermind    break a code of letters or pegs, or play by the Wordle rules
  numberguess   find a number from "too low" and "too high"
  flashcard     take a quiz on a deck, or study it by spaced repetition
  solve         watch the solvers play every secret, or analyse a game
  serve         play in a browser, and give a class links to your own words and cards

Add -h after a command for its flags. At any prompt, /quit or Ctrl-D quits.
`

var commands = map[string]console.Run{
	"guess":       guesscmd.Run,
	"hangman":     hangmancmd.Run,
	"mastermind":  mastermindcmd.Run,
	"numberguess": numbercmd.Run,
	"flashcard":   flashcardcmd.Run,
	"solve":       solvecmd.Run,
	"serve":       site.Run,
}

func main() {
	err := run(os.Args[1:], os.Stdin, os.Stdout)
	code := console.ExitCode(err)
	if code != 0 {
		console.Warnf("%s", console.Message(err))
	}
	os.Exit(code)
}

func run(args []string, in io.Reader, out io.Writer) error {
	if len(args) == 2 && console.AsksForHelp(args[0]) { // as in "help hangman"
		args = []string{args[1], "-h"}
	}
	if len(args) == 0 || console.AsksForHelp(args[0]) {
		_, err := fmt.Fprint(out, usage)
		return err
	}
	command, ok := commands[args[0]]
	if !ok {
		return console.Usagef("unknown command %q (-h lists them)", args[0])
	}
	return command(args[1:], in, out)
}
