// Package rules says which mastermind configs are valid, and which secrets and
// guesses a config allows. The engine and the solver share it.
package rules

import (
	"cmp"
	"slices"
	"strings"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/engine"
	"guessgames.example/guessgames/internal/letter"
	"guessgames.example/guessgames/wordlist"
)

const (
	// MaxLength is the most positions that a code can have.
	MaxLength = 16

	defaultLength = 4
	maxSymbols    = 64
)

// Config has the fields of mastermind.Config, which documents them, so that
// each type converts to the other.
type Config struct {
	Length      int
	Symbols     string
	Distinct    bool
	Marks       bool
	Hard        bool
	Consistent  bool
	Evil        bool
	MaxGuesses  int
	FreeRepeats bool
	MaxHints    int
	Language    string
	Dictionary  *wordlist.List
}

// Rules is a valid config, with its defaults filled in. A Length of 0 stays,
// and allows a code of any length.
type Rules struct {
	Config
	Letters letter.Rule    // of the Language
	Pegs    []letter.Place // the Symbols in order, or nil in a game of words; never changed
}

// New checks a config, and returns its rules.
func New(c Config) (Rules, error) {
	c.MaxGuesses = cmp.Or(c.MaxGuesses, guessgames.Unlimited)
	switch {
	case c.Length < 0:
		return Rules{}, engine.BadValue("Length is negative")
	case c.Length > MaxLength:
		return Rules{}, engine.Refuse(guessgames.ErrInvalidConfig, guessgames.TooLong, MaxLength, "Length is past the limit of %d positions", MaxLength)
	case c.Hard && !c.Marks:
		return Rules{}, engine.BadValue("Hard needs Marks")
	}
	letters, err := letter.For(c.Language)
	if err != nil {
		return Rules{}, err
	}
	if err := cmp.Or(engine.CheckLimit("MaxGuesses", c.MaxGuesses), engine.CheckLimit("MaxHints", c.MaxHints)); err != nil {
		return Rules{}, err
	}
	pegs, err := splitSymbols(c, letters)
	if err != nil {
		return Rules{}, err
	}
	return Rules{Config: c, Letters: letters, Pegs: pegs}, nil
}

// ForDrawing is [New] for a game that has no secret yet to give its Length.
func ForDrawing(c Config) (Rules, error) {
	c.Length = cmp.Or(c.Length, defaultLength)
	return New(c)
}

// splitSymbols returns the pegs of a config, or refuses its Symbols.
func splitSymbols(c Config, letters letter.Rule) ([]letter.Place, error) {
	if c.Symbols == "" {
		return nil, nil
	}
	if err := engine.CheckText(guessgames.ErrInvalidConfig, "list of Symbols", c.Symbols); err != nil {
		return nil, err
	}
	pegs := slices.AppendSeq(make([]letter.Place, 0, 8), letters.Places(c.Symbols))
	switch {
	case len(pegs) > maxSymbols:
		return nil, engine.Refuse(guessgames.ErrInvalidConfig, guessgames.TooLong, maxSymbols, "Symbols is past the limit of %d", maxSymbols)
	case c.Distinct && len(pegs) < c.Length:
		return nil, engine.BadValue("%d Symbols cannot fill %d Distinct positions", len(pegs), c.Length)
	}
	for i, peg := range pegs {
		if hasKey(pegs[:i], peg.Key) {
			return nil, engine.BadValue("Symbols has %q twice", peg.Text)
		}
	}
	// Some symbols merge when they stand side by side, as a letter and an accent
	// do. Among those of one byte, only a carriage return can.
	if len(pegs) == len(c.Symbols) && !strings.Contains(c.Symbols, "\r") {
		return pegs, nil
	}
	for _, a := range pegs {
		for _, b := range pegs {
			if letters.First(a.Text+b.Text).Text != a.Text {
				return nil, engine.BadValue("Symbols %q and %q merge into one when written together", a.Text, b.Text)
			}
		}
	}
	return pegs, nil
}

func hasKey(pegs []letter.Place, key string) bool {
	return slices.ContainsFunc(pegs, func(peg letter.Place) bool { return peg.Key == key })
}
