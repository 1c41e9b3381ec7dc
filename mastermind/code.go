package mastermind

import (
	"errors"
	"slices"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/engine"
	"guessgames.example/guessgames/internal/letter"
)

// The reasons, besides those of package guessgames, for which a guess or a
// secret is refused. They name the N of a [guessgames.Error] and, for a guess, its
// Letter.
const (
	WrongLength     guessgames.Reason = "wrong-length"      // a code has N positions
	BadSymbol       guessgames.Reason = "bad-symbol"        // Letter, at position N from 1, is not a letter, or not one of the Symbols
	RepeatedSymbol  guessgames.Reason = "repeated-symbol"   // Letter, at position N, is a repeat under Distinct
	NotInDictionary guessgames.Reason = "not-in-dictionary" // the Dictionary lacks the word
	MustKeep        guessgames.Reason = "must-keep"         // in hard mode, position N must be Letter
	MustUse         guessgames.Reason = "must-use"          // in hard mode, Letter must be used N times
)

// code is a secret or a guess, split into positions.
type code struct {
	keys    [MaxLength]string
	letters uint16 // a bit for each position that is a letter
	n       int
}

// split fills a zero code from text, which must have the given length, or any
// up to MaxLength if that is 0. kind and what go into the error.
func (c *code) split(rule letter.Rule, kind error, what, text string, length int) error {
	if err := engine.CheckText(kind, what, text); err != nil {
		return err
	}
	for p := range rule.Places(text) {
		if c.n++; c.n > MaxLength {
			break
		}
		c.keys[c.n-1] = p.Key
		c.letters |= uint16(bit(p.Letter)) << (c.n - 1)
	}
	switch {
	case length != 0 && c.n != length:
		return engine.Refuse(kind, WrongLength, length, "the %s must be %d characters long", what, length)
	case c.n > MaxLength:
		return engine.Refuse(kind, guessgames.TooLong, MaxLength, "the %s is longer than the limit of %d positions", what, MaxLength)
	case c.n == 0:
		return engine.Refuse(kind, guessgames.NoLetters, 0, "the %s is empty", what)
	}
	return nil
}

// parse is split, and then a check that the rules allow the code.
func (r *rules) parse(c *code, kind error, what, text string) error {
	if err := c.split(r.rule, kind, what, text, r.Length); err != nil {
		return err
	}
	for i, key := range c.keys[:c.n] {
		reason, fault := BadSymbol, ""
		switch {
		case r.Symbols == "" && c.letters>>i&1 == 0:
			fault = "is not a letter"
		case r.Symbols != "" && !slices.Contains(r.pegs, key):
			fault = "is not one of " + r.Symbols
		case r.Distinct && slices.Contains(c.keys[:i], key):
			reason, fault = RepeatedSymbol, "repeats an earlier one"
		default:
			continue
		}
		err := engine.Refuse(kind, reason, i+1, "position %d of the %s %s", i+1, what, fault)
		if errors.Is(kind, guessgames.ErrInvalidGuess) { // no error holds a part of the secret
			err.Letter = key
		}
		return err
	}
	return nil
}
