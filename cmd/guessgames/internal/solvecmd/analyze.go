package solvecmd

import (
	"errors"
	"io"
	"strings"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/cmd/guessgames/internal/analysis"
	"guessgames.example/guessgames/cmd/guessgames/internal/console"
	"guessgames.example/guessgames/mastermind"
	"guessgames.example/guessgames/mastermind/solver"
)

func analyzeGames(args []string, out io.Writer) error {
	g := newCodeGame("Judge each guess of a game, and the luck of each reply.")
	plays := g.flags.List("play", "the `GUESSES` of a game, such as crane,moist,blood; repeat the flag for more games")
	secret := g.flags.String("secret", "", "the secret `CODE`, for a game that was not won (default the last guess)")
	s, err := g.newSolver(args, out)
	if err != nil {
		return err
	}
	if len(*plays) == 0 {
		return console.Usagef("give the guesses of a game with -play")
	}
	ctx, stop := untilInterrupt(g.timeout)
	defer stop()
	c := console.New(nil, out)
	for i, play := range *plays {
		view, err := replayGuesses(play, *secret, g.cfg)
		if err != nil {
			return err
		}
		verdict, err := s.Analyze(ctx, view)
		if _, ok := errors.AsType[*solver.ContradictionError](err); ok {
			return console.Usagef("the secret of game %d is not in the list of secrets", i+1)
		}
		if err != nil {
			return blameFlags(err)
		}
		if i > 0 {
			c.Printf("\n")
		}
		analysis.Show(c, view, verdict, 4)
	}
	return c.Err()
}

// replayGuesses plays a list of guesses through the engine. Any word may be a
// guess, since the game may have been played with a larger dictionary.
func replayGuesses(play, secret string, cfg mastermind.Config) (mastermind.View, error) {
	guesses := strings.Split(play, ",")
	if secret == "" {
		secret = guesses[len(guesses)-1]
	}
	cfg.Dictionary = nil
	game, err := mastermind.New(strings.TrimSpace(secret), cfg)
	if err != nil {
		return mastermind.View{}, console.Usagef("%q does not suit this game, whose flags include -length, -marks and -secrets: %s", secret, blameFlags(err))
	}
	for i, guess := range guesses {
		switch game.Status() {
		case guessgames.Won:
			return mastermind.View{}, console.Usagef("guess %d of -play is the secret, so none can follow it", i)
		case guessgames.Lost:
			return mastermind.View{}, console.Usagef("-play has more guesses than the %d of -max-guesses", i)
		}
		if _, err := game.Guess(strings.TrimSpace(guess)); err != nil {
			return mastermind.View{}, console.Usagef("guess %d of -play: %s", i+1, blameFlags(err))
		}
	}
	return game.View(), nil
}
