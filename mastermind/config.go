package mastermind

import (
	"cmp"
	"slices"
	"strings"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/engine"
	"guessgames.example/guessgames/internal/letter"
	"guessgames.example/guessgames/wordlist"
)

// maxSymbols is the most Symbols that a config can have.
const maxSymbols = 64

// Config sets the rules. The zero Config is the classic game: a four-letter
// word, any four letters as a guess, replies in counts, and no limit.
type Config struct {
	// Length is the positions in a code, up to [MaxLength]. By default it is
	// the secret's for [New], and 4 for [NewRandom].
	Length int `json:"length"`
	// Symbols lists the pegs that a code is made of, up to 64, such as "123456"
	// or "🔴🟢🔵". By default a code is made of any letters.
	Symbols string `json:"symbols,omitempty"`
	// Distinct forbids a symbol twice in the secret or a guess.
	Distinct bool `json:"distinct,omitempty"`
	// Marks makes each reply say which position is which.
	Marks bool `json:"marks,omitempty"`
	// Hard, which needs Marks, makes a guess keep every exact letter in place,
	// and use each letter as often as one earlier reply proved it.
	Hard bool `json:"hard,omitempty"`
	// MaxGuesses is [guessgames.Unlimited] by default.
	MaxGuesses int `json:"maxGuesses"`
	// Language is a BCP 47 tag, such as "es". It gives the alphabet, and so
	// says which accented letters are letters of their own.
	Language string `json:"language,omitempty"`
	// Dictionary, if set, holds the only words besides the secret that may be
	// guessed. It is not saved: give it to [Restore] again.
	Dictionary *wordlist.List `json:"-"`
}

// Pegs is the board game: 4 pegs of 6 colours, written 1 to 6.
func Pegs() Config { return Config{Length: 4, Symbols: "123456"} }

// Super is the larger board game: 5 pegs of 8 colours, written 1 to 8.
func Super() Config { return Config{Length: 5, Symbols: "12345678"} }

// BullsAndCows is 4 different digits. A bull is exact, and a cow misplaced.
func BullsAndCows() Config { return Config{Length: 4, Symbols: "1234567890", Distinct: true} }

// Wordle is the rules of that game: five letters, marks by position, and six
// guesses from the dictionary, or of any letters if that is nil.
func Wordle(dictionary *wordlist.List) Config {
	return Config{Length: 5, Marks: true, MaxGuesses: 6, Dictionary: dictionary}
}

// rules is a config that was checked, with its defaults filled in.
type rules struct {
	Config
	rule letter.Rule
	pegs []string // the keys of Symbols; never changed
}

func (c Config) resolve() (r rules, err error) {
	c.MaxGuesses = cmp.Or(c.MaxGuesses, guessgames.Unlimited)
	r.Config = c
	switch {
	case c.Length < 0:
		return r, engine.BadValue("Length is negative")
	case c.Length > MaxLength:
		return r, engine.Refuse(guessgames.ErrInvalidConfig, guessgames.TooLong, MaxLength, "Length is past the limit of %d positions", MaxLength)
	case c.Hard && !c.Marks:
		return r, engine.BadValue("Hard needs Marks")
	case c.Dictionary != nil && c.Symbols != "":
		return r, engine.BadValue("Dictionary is for words, so it cannot go with Symbols")
	}
	if r.rule, err = letter.For(c.Language); err != nil {
		return r, err
	}
	return r, cmp.Or(engine.CheckLimit("MaxGuesses", c.MaxGuesses), r.checkSymbols())
}

func (r *rules) checkSymbols() error {
	if r.Symbols == "" {
		return nil
	}
	if err := engine.CheckText(guessgames.ErrInvalidConfig, "list of Symbols", r.Symbols); err != nil {
		return err
	}
	symbols := r.symbols()
	switch {
	case len(symbols) > maxSymbols:
		return engine.Refuse(guessgames.ErrInvalidConfig, guessgames.TooLong, maxSymbols, "Symbols is past the limit of %d", maxSymbols)
	case r.Distinct && len(symbols) < r.Length:
		return engine.BadValue("%d Symbols cannot fill %d Distinct positions", len(symbols), r.Length)
	}
	r.pegs = make([]string, 0, len(symbols))
	// Beyond ASCII, some symbols merge side by side, as a letter and an accent do.
	mayMerge := len(symbols) < len(r.Symbols) || strings.Contains(r.Symbols, "\r")
	for i, a := range symbols {
		if r.pegs = append(r.pegs, a.Key); slices.Contains(r.pegs[:i], a.Key) {
			return engine.BadValue("Symbols has %q twice", a.Text)
		}
		if !mayMerge {
			continue
		}
		for _, b := range symbols {
			if r.rule.First(a.Text+b.Text).Text != a.Text {
				return engine.BadValue("Symbols %q and %q merge into one when written together", a.Text, b.Text)
			}
		}
	}
	return nil
}

func (r *rules) symbols() []letter.Place {
	symbols := make([]letter.Place, 0, min(len(r.Symbols), 10))
	for p := range r.rule.Places(r.Symbols) {
		symbols = append(symbols, p)
	}
	return symbols
}
