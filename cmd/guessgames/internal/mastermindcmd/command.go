// Package mastermindcmd is the command mastermind: words, pegs, Bulls and Cows,
// and the Wordle rules.
package mastermindcmd

import (
	"cmp"
	"io"
	"strings"

	"guessgames.example/guessgames/cmd/guessgames/internal/console"
	"guessgames.example/guessgames/cmd/guessgames/internal/load"
	"guessgames.example/guessgames/mastermind"
	"guessgames.example/guessgames/mastermind/solver"
	"guessgames.example/guessgames/wordlist"
	"guessgames.example/guessgames/wordlist/english"
)

var presets = map[string]mastermind.Config{
	"words":  {Length: 4},
	"pegs":   mastermind.Pegs(),
	"super":  mastermind.Super(),
	"bulls":  mastermind.BullsAndCows(),
	"wordle": mastermind.Wordle(nil),
}

// options are the flags that decide the rules and the words.
type options struct {
	preset            string
	changes           mastermind.Config // to the preset
	words, dictionary string            // paths
	twoPlayer         bool
}

// Run runs the command with the arguments that follow its name.
func Run(args []string, in io.Reader, out io.Writer) error {
	var o options
	flags := console.NewFlags("Break a code of letters or pegs.")
	src := flags.Seed()
	files := load.Flags(flags)
	flags.StringVar(&o.preset, "preset", "words", "the rules: words, pegs, super, bulls or wordle")
	flags.StringVar(&o.words, "words", "", "draw from the word list in `FILE`")
	flags.StringVar(&o.dictionary, "dictionary", "", "allow only the guesses in `FILE` (for wordle, the default is the list of -words)")
	flags.IntVar(&o.changes.Length, "length", 0, "play codes of `N` positions")
	flags.LimitVar(&o.changes.MaxGuesses, "guesses", "allow `N` guesses, or unlimited")
	flags.LimitVar(&o.changes.MaxHints, "hints", "allow `N` hints that each reveal a position, or unlimited")
	flags.BoolVar(&o.changes.Hard, "hard", false, "reply with marks, which each later guess must use")
	flags.BoolVar(&o.changes.Consistent, "consistent", false, "each guess must be one that could still be the secret")
	flags.BoolVar(&o.changes.Evil, "evil", false, "the secret moves to dodge your guesses, though no reply is a lie")
	flags.BoolVar(&o.changes.FreeRepeats, "free-repeats", false, "a guess that was made before costs nothing")
	flags.LanguageVar(&o.changes.Language)
	flags.BoolVar(&o.twoPlayer, "two-player", false, "two players take turns to set the code")
	puzzle := flags.Puzzle()
	record := flags.String("record", "", "keep your results in `FILE`")
	analyze := flags.Bool("analyze", false, "after each game, show how good and how lucky each guess was")
	computer := flags.Bool("computer", false, "the computer breaks your code")
	if err := flags.Parse(args, out); err != nil {
		return err
	}
	if err := cmp.Or(
		flags.Exclude("computer", "two-player", "record", "dictionary", "analyze", "hints", "free-repeats"),
		flags.Exclude("evil", "computer", "two-player"),
		puzzle.Resolve(flags, "computer", "two-player", "evil"),
		flags.RefuseZero("guesses", o.changes.MaxGuesses),
	); err != nil {
		return err
	}
	cfg, words, err := o.load(files)
	if err != nil {
		return err
	}

	t := table{Console: console.New(in, out), cfg: cfg, puzzle: puzzle}
	if *computer || *analyze {
		if o.dictionary == "" { // The built-in one has words that are unfit to say.
			cfg.Dictionary = nil
		}
		t.solver, err = solver.New(words, cfg)
		if err != nil {
			return err
		}
	}
	if *computer {
		t.cfg = cfg
		return t.computerGuesses(words)
	}
	t.record, err = openRecord(*record)
	switch {
	case err != nil:
		return err
	case o.twoPlayer:
		return t.twoPlayers()
	case puzzle.Number != 0:
		return t.playPuzzle(words)
	}
	return t.onePlayer(words, src)
}

// load returns the rules, and the words to draw from unless the game is of pegs.
func (o options) load(files *load.Files) (cfg mastermind.Config, words *wordlist.List, err error) {
	cfg = o.changes
	preset, ok := presets[strings.ToLower(o.preset)]
	if !ok {
		return cfg, nil, console.Usagef("-preset must be words, pegs, super, bulls or wordle")
	}
	wordle := strings.EqualFold(o.preset, "wordle")
	cfg.Length = cmp.Or(cfg.Length, preset.Length)
	cfg.MaxGuesses = cmp.Or(cfg.MaxGuesses, preset.MaxGuesses)
	cfg.Symbols = preset.Symbols
	cfg.Distinct = preset.Distinct
	cfg.Marks = preset.Marks || cfg.Hard
	if err := cfg.Validate(); err != nil {
		return cfg, nil, err
	}
	if cfg.Symbols != "" {
		if o.words != "" || o.dictionary != "" {
			return cfg, nil, console.Usagef("-preset %s takes no word list", o.preset)
		}
		return cfg, nil, nil
	}

	if !o.twoPlayer {
		console.WarnIfWordsMissing(o.words, cfg.Language)
	}
	words, err = files.WordsOr(o.words, english.Secrets)
	if err != nil {
		return cfg, nil, err
	}
	// The built-in secrets are English, but two players set their own in any language.
	inEnglish := !o.twoPlayer || console.IsEnglish(cfg.Language)
	switch {
	case o.dictionary != "":
		cfg.Dictionary, err = files.Words(o.dictionary)
	case wordle && o.words != "":
		cfg.Dictionary = words
	case wordle && inEnglish:
		cfg.Dictionary = english.Words()
	}
	return cfg, words, err
}
