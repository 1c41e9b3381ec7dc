package mastermind

import (
	"guessgames.example/guessgames/mastermind/internal/rules"
	"guessgames.example/guessgames/wordlist"
)

// Config sets the rules. The zero Config is the classic game: a four-letter
// word, any four letters as a guess, replies in counts, and no limit.
type Config struct {
	// Length is the positions in a code, up to [MaxLength]. By default it is
	// the secret's for [New], and 4 for [NewRandom].
	Length int `json:"length"`
	// Symbols lists the pegs that a code is made of, up to 64, such as "123456"
	// or "🔴🟢🔵". By default a code is made of any letters. Pegs compare as
	// letters do, so "aA" and "かカ" each have one peg twice, which is refused.
	Symbols string `json:"symbols,omitempty"`
	// Distinct forbids a symbol twice in the secret or a guess.
	Distinct bool `json:"distinct,omitempty"`
	// Marks makes each reply say which position is which.
	Marks bool `json:"marks,omitempty"`
	// Hard, which needs Marks, makes a guess keep every exact letter in place,
	// and use each letter as often as one earlier reply proved it.
	Hard bool `json:"hard,omitempty"`
	// Consistent allows only a guess that could still be the secret, given every
	// reply and hint so far. It is stricter than Hard, and suits counts too.
	Consistent bool `json:"consistent,omitempty"`
	// Evil, for [NewRandom], keeps the secret open: each reply or hint is the one
	// that leaves the most secrets possible, and none is a lie. There may be up to
	// 100,000 codes, or a list of any size. See [RestoreFrom].
	Evil bool `json:"evil,omitempty"`
	// MaxGuesses is [guessgames.Unlimited] by default. Even so, a Consistent or Evil
	// game refuses more than 1,000, since each guess is weighed against all the others.
	MaxGuesses int `json:"maxGuesses"`
	// FreeRepeats makes a guess that was made before cost no attempt, which
	// suits a group whose members may all type the same.
	FreeRepeats bool `json:"freeRepeats,omitempty"`
	// MaxHints is how many hints the player may take: by default, none. It may be
	// [guessgames.Unlimited].
	MaxHints int `json:"maxHints,omitempty"`
	// Language is a BCP 47 tag, such as "es". It gives the alphabet, and so
	// says which accented letters are letters of their own.
	Language string `json:"language,omitempty"`
	// Dictionary, if set, holds the only words or codes besides the secret that may
	// be guessed. It is not saved: give it to [Restore] again.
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

// Validate returns the error that every game with this config would be refused
// with, or nil. It cannot tell whether a secret, or a word of a list, suits the
// config.
func (c Config) Validate() error {
	_, err := rules.New(rules.Config(c))
	return err
}
