package rules

import (
	"errors"
	"slices"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/engine"
	"guessgames.example/guessgames/internal/letter"
)

// The reasons for which a code is refused. Package mastermind exports and
// documents them.
const (
	WrongLength    guessgames.Reason = "wrong-length"
	BadSymbol      guessgames.Reason = "bad-symbol"
	RepeatedSymbol guessgames.Reason = "repeated-symbol"
)

// Code is a secret or a guess, split into positions.
type Code struct {
	keys     [MaxLength]string
	isLetter [MaxLength]bool
	length   int
}

// Keys returns the key of each position. Two positions hold the same symbol if
// their keys are equal.
func (c *Code) Keys() []string { return c.keys[:c.length] }

// Role is what a code is for, which decides how it is refused.
type Role struct {
	Name string // what an error calls the code
	Kind error  // the sentinel that an error matches
}

// The usual roles.
var (
	Secret = Role{Name: "secret", Kind: guessgames.ErrInvalidConfig}
	Guess  = Role{Name: "guess", Kind: guessgames.ErrInvalidGuess}
)

// Split splits text into positions, whatever symbols they hold. There must be
// length of them or, if that is 0, from 1 to MaxLength.
func Split(role Role, text string, length int, letters letter.Rule) (c Code, err error) {
	if err := engine.CheckText(role.Kind, role.Name, text); err != nil {
		return Code{}, err
	}
	for p := range letters.Places(text) {
		if c.length < MaxLength {
			c.keys[c.length] = p.Key
			c.isLetter[c.length] = p.Letter
		}
		c.length++
	}
	switch {
	case length != 0 && c.length != length:
		return Code{}, engine.Refuse(role.Kind, WrongLength, length, "the %s must be %d characters long", role.Name, length)
	case c.length > MaxLength:
		return Code{}, engine.Refuse(role.Kind, guessgames.TooLong, MaxLength, "the %s is longer than the limit of %d positions", role.Name, MaxLength)
	case c.length == 0:
		return Code{}, engine.Refuse(role.Kind, guessgames.NoLetters, 0, "the %s is empty", role.Name)
	}
	return c, nil
}

// Parse splits text into positions, and refuses it unless Length, Symbols and
// Distinct allow it. It does not consult the Dictionary, nor hard mode.
func (r *Rules) Parse(role Role, text string) (Code, error) {
	c, err := Split(role, text, r.Length, r.Letters)
	if err != nil {
		return Code{}, err
	}
	for i, key := range c.Keys() {
		switch {
		case r.Pegs == nil && !c.isLetter[i]:
			return Code{}, role.refuse(BadSymbol, i, key, "is not a letter")
		case r.Pegs != nil && !hasKey(r.Pegs, key):
			return Code{}, role.refuse(BadSymbol, i, key, "is not one of "+r.Symbols)
		case r.Distinct && slices.Contains(c.keys[:i], key):
			return Code{}, role.refuse(RepeatedSymbol, i, key, "repeats an earlier one")
		}
	}
	return c, nil
}

// Allows reports whether a word could be the secret.
func (r *Rules) Allows(word string) bool {
	_, err := r.Parse(Secret, word)
	return err == nil
}

// refuse returns the error for the symbol at index i. It names the symbol only
// if it is a guess's, since no error may hold a part of the secret.
func (role Role) refuse(reason guessgames.Reason, i int, key, fault string) error {
	err := engine.Refuse(role.Kind, reason, i+1, "position %d of the %s %s", i+1, role.Name, fault)
	if errors.Is(role.Kind, guessgames.ErrInvalidGuess) {
		err.Letter = key
	}
	return err
}
