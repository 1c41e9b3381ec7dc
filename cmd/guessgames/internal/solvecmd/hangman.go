package solvecmd

import (
	"context"
	"errors"
	"io"
	"strconv"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/cmd/guessgames/internal/console"
	"guessgames.example/guessgames/cmd/guessgames/internal/load"
	"guessgames.example/guessgames/hangman"
	"guessgames.example/guessgames/hangman/solver"
	"guessgames.example/guessgames/wordlist"
	"guessgames.example/guessgames/wordlist/english"
)

func solveHangman(args []string, out io.Writer) error {
	var cfg hangman.Config
	flags := console.NewFlags("Play hangman against every word, and chart the misses that a win takes.")
	files := load.Flags(flags)
	wordsPath := flags.String("words", "", "the solver knows the words in `FILE` (default the embedded secrets)")
	playPath := flags.String("play", "", "play the words in `FILE` (default those that the solver knows)")
	name := flags.String("strategy", string(solver.Greedy), "greedy, lookahead or search")
	flags.LimitVar(&cfg.MaxMisses, "misses", "lose at miss `N` (default 6)")
	flags.LanguageVar(&cfg.Language)
	if err := flags.Parse(args, out); err != nil {
		return err
	}
	strategy := solver.Strategy(*name)
	words, err := files.WordsOr(*wordsPath, english.Secrets)
	if err != nil {
		return err
	}
	player, err := solver.New(words)
	if err != nil {
		return err
	}
	secrets, err := files.WordsOr(*playPath, func() *wordlist.List { return words })
	if err != nil {
		return err
	}
	wins, err := playEveryWord(player, strategy, secrets, cfg)
	if err != nil {
		return blameFlags(err)
	}

	var bars []console.Bar
	won := 0
	for misses, count := range wins {
		bars = append(bars, console.Bar{Label: strconv.Itoa(misses), Count: count})
		won += count
	}
	c := console.New(nil, out)
	c.Printf("Over %s, %s wins %.2f%%. Games by their misses:\n",
		console.Count(secrets.Len(), "word", "words"), strategy, 100*float64(won)/float64(secrets.Len()))
	c.Chart(append(bars, console.Bar{Label: "lost", Count: secrets.Len() - won}))
	c.Printf("won=%d played=%d\n", won, secrets.Len())
	return c.Err()
}

// playEveryWord returns, at index n, how many games were won with n misses.
func playEveryWord(player *solver.Solver, strategy solver.Strategy, secrets *wordlist.List, cfg hangman.Config) (wins []int, err error) {
	ctx, stop := untilInterrupt(0)
	defer stop()
	warnf := everySecond()
	for i := range secrets.Len() {
		won, misses, err := playWord(ctx, player, strategy, secrets.At(i).Word, cfg)
		if err != nil {
			return nil, err
		}
		if won {
			for len(wins) <= misses {
				wins = append(wins, 0)
			}
			wins[misses]++
		}
		warnf("%d of %d played", i+1, secrets.Len())
	}
	return wins, nil
}

func playWord(ctx context.Context, player *solver.Solver, strategy solver.Strategy, secret string, cfg hangman.Config) (won bool, misses int, err error) {
	game, err := hangman.New(secret, cfg)
	if err != nil {
		return false, 0, err
	}
	for game.Status() == guessgames.Playing {
		letter, err := player.Next(ctx, game.View(), strategy)
		if errors.Is(err, solver.ErrNoLetterLeft) {
			break
		} else if err != nil {
			return false, 0, err
		}
		result, err := game.Guess(letter)
		if err != nil {
			return false, 0, err
		}
		misses += result.Cost
	}
	return game.Status() == guessgames.Won, misses, nil
}
