package solvecmd

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/cmd/guessgames/internal/console"
	"guessgames.example/guessgames/cmd/guessgames/internal/load"
	"guessgames.example/guessgames/mastermind"
	"guessgames.example/guessgames/mastermind/solver"
	"guessgames.example/guessgames/wordlist"
	"guessgames.example/guessgames/wordlist/english"
)

const colours = "1234567890"

// codeGame is the game that the flags of mastermind, openers and analyze describe.
type codeGame struct {
	flags            console.Flags
	files            *load.Files
	cfg              mastermind.Config
	pegs, colors     int
	secrets, guesses string
	timeout          time.Duration
}

func newCodeGame(about string) *codeGame {
	flags := console.NewFlags(about)
	g := &codeGame{flags: flags, files: load.Flags(flags)}
	flags.IntVar(&g.pegs, "pegs", 4, "the pegs in a code")
	flags.IntVar(&g.colors, "colors", 6, "the colours, up to 10, written 1 to 9 and then 0")
	flags.StringVar(&g.secrets, "secrets", "", "play the words in `FILE`, and not pegs")
	flags.StringVar(&g.guesses, "guesses", "", "allow the words in `FILE` as guesses too")
	flags.IntVar(&g.cfg.Length, "length", 0, "play the words of `N` letters: of -secrets, or else the embedded ones")
	flags.LanguageVar(&g.cfg.Language)
	flags.BoolVar(&g.cfg.Distinct, "distinct", false, "no code has a colour or letter twice")
	flags.BoolVar(&g.cfg.Marks, "marks", false, "a reply marks each position, as in Wordle")
	flags.BoolVar(&g.cfg.Hard, "hard", false, "a guess must use what the marks have shown")
	flags.BoolVar(&g.cfg.Consistent, "consistent", false, "a guess must be one that could still be the secret")
	flags.LimitVar(&g.cfg.MaxGuesses, "max-guesses", "find every secret within `N` guesses")
	flags.DurationVar(&g.timeout, "timeout", 0, "stop after this long, such as 10m, as at Ctrl-C")
	return g
}

// strategyFlag adds -strategy.
func (g *codeGame) strategyFlag(strategy solver.Strategy) *solver.Strategy {
	g.flags.StringVar((*string)(&strategy), "strategy", string(strategy), "minimax, parts, expected, entropy or optimal")
	return &strategy
}

// newSolver reads the flags and the files that they name.
func (g *codeGame) newSolver(args []string, out io.Writer) (*solver.Solver, error) {
	if err := g.flags.Parse(args, out); err != nil {
		return nil, err
	}
	var secrets *wordlist.List
	var err error
	switch {
	case g.cfg.Hard && !g.cfg.Marks:
		err = console.Usagef("-hard needs -marks")
	case g.timeout < 0:
		err = console.Usagef("-timeout is negative")
	case slices.ContainsFunc([]string{"secrets", "guesses", "length"}, g.flags.Given):
		secrets, err = g.chooseWords()
	default:
		err = g.choosePegs()
	}
	if err != nil {
		return nil, err
	}
	s, err := solver.New(secrets, g.cfg)
	if refusal, ok := errors.AsType[*guessgames.Error](err); ok && refusal.Reason == guessgames.NoWords && g.secrets != "" {
		return nil, console.FileError(g.secrets, fmt.Errorf("no word of %d letters suits the game", g.cfg.Length))
	} else if err != nil {
		return nil, blameFlags(err)
	}
	warnf := everySecond()
	return s.WithProgress(func(p solver.Progress) {
		if percent := 100 * float64(p.Done) / float64(p.Total); p.Best == 0 {
			warnf("%.1f%% done", percent)
		} else {
			warnf("%.1f%% of this pass done; the best total so far is %d", percent, p.Best)
		}
	}), nil
}

func (g *codeGame) choosePegs() error {
	switch {
	case g.pegs < 1 || g.pegs > mastermind.MaxLength:
		return console.Usagef("-pegs must be from 1 to %d", mastermind.MaxLength)
	case g.colors < 1 || g.colors > len(colours):
		return console.Usagef("-colors must be from 1 to %d", len(colours))
	}
	g.cfg.Length, g.cfg.Symbols = g.pegs, colours[:g.colors]
	return nil
}

func (g *codeGame) chooseWords() (*wordlist.List, error) {
	for _, name := range []string{"pegs", "colors"} {
		if err := g.flags.Exclude(name, "secrets", "guesses", "length"); err != nil {
			return nil, err
		}
	}
	secrets, err := g.files.WordsOr(g.secrets, english.Secrets)
	if err != nil {
		return nil, err
	}
	if g.cfg.Length == 0 {
		g.cfg.Length = len(mastermind.Places(secrets.At(0).Word))
		if secrets.Select(wordlist.Filter{Length: g.cfg.Length}).Len() < secrets.Len() {
			return nil, console.Usagef("the secrets differ in length, so choose one with -length")
		}
	}
	if g.guesses == "" {
		return secrets, nil
	}
	guesses, err := g.files.Words(g.guesses)
	if err != nil {
		return nil, err
	}
	g.cfg.Dictionary, err = including(secrets, guesses, g.cfg.Language)
	return secrets, err
}

// including returns the guesses, with the secrets added if any is missing.
func including(secrets, guesses *wordlist.List, language string) (*wordlist.List, error) {
	for secret := range secrets.All() {
		if !guesses.Contains(secret.Word, language) {
			return wordlist.New(slices.AppendSeq(slices.Collect(guesses.All()), secrets.All()))
		}
	}
	return guesses, nil
}
