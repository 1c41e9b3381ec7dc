// Package solvecmd is the command solve: the computer plays every secret of a
// game, and sums up how it did.
package solvecmd

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"time"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/cmd/guessgames/internal/console"
)

const usage = `Let the computer play every secret of a game.

  solve mastermind   a whole code-breaking strategy, and the guesses that it takes
  solve openers      the ten best first guesses
  solve analyze      how well a code-breaking game was played, turn by turn
  solve hangman      the share of a word list that the computer wins

Add -h after a command for its flags.
`

var commands = map[string]func(args []string, out io.Writer) error{
	"mastermind": solveMastermind,
	"openers":    rankOpeners,
	"analyze":    analyzeGames,
	"hangman":    solveHangman,
}

// Run runs the command with the arguments that follow its name.
func Run(args []string, _ io.Reader, out io.Writer) error {
	if len(args) == 0 || console.AsksForHelp(args[0]) {
		_, err := fmt.Fprint(out, usage)
		return err
	}
	if command, ok := commands[args[0]]; ok {
		return command(args[1:], out)
	}
	return console.Usagef("unknown command %q (-h lists them)", args[0])
}

// untilInterrupt returns a context that ends at Ctrl-C, or after the timeout
// if that is not 0.
func untilInterrupt(timeout time.Duration) (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	if timeout == 0 {
		return ctx, stop
	}
	ctx, cancel := context.WithTimeout(ctx, timeout)
	return ctx, func() { cancel(); stop() }
}

// blameFlags words an error of a solver's. Whatever it refuses came from a flag,
// and its context is that of untilInterrupt.
func blameFlags(err error) error {
	switch refusal, refused := errors.AsType[*guessgames.Error](err); {
	case refused:
		return console.Usagef("%s", refusal.Detail)
	case errors.Is(err, context.Canceled):
		return errors.New("interrupted")
	case errors.Is(err, context.DeadlineExceeded):
		return errors.New("out of time")
	}
	return err
}

// everySecond returns a Warnf for progress: it skips the first second, and
// then prints one line a second at most.
func everySecond() func(format string, args ...any) {
	last := time.Now()
	return func(format string, args ...any) {
		if time.Since(last) >= time.Second {
			last = time.Now()
			console.Warnf(format, args...)
		}
	}
}
