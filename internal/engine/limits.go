package engine

import (
	"unicode/utf8"

	"guessgames.example/guessgames"
)

// The limits of every game.
const (
	MaxText  = 4 << 10 // bytes in a secret, a guess or a typed answer
	MaxMoves = 1_000_000
)

// CheckText refuses, with an error of the given kind, text that is too long
// or that JSON could not carry. what names the text in the error.
func CheckText(kind error, what, text string) error {
	switch {
	case len(text) > MaxText:
		return Refuse(kind, guessgames.TooLong, MaxText, "the %s is longer than the limit of %d bytes", what, MaxText)
	case !utf8.ValidString(text):
		return Refuse(kind, guessgames.NotText, 0, "the %s is not UTF-8 text", what)
	}
	return nil
}

// CheckLimit refuses a field that is negative but not Unlimited.
func CheckLimit(field string, limit int) error {
	if limit < guessgames.Unlimited {
		return BadValue("%s is %d, but must be positive, 0 for the default, or Unlimited", field, limit)
	}
	return nil
}

// Left returns what remains of a limit, which may be Unlimited.
func Left(limit, used int) int {
	if limit == guessgames.Unlimited {
		return limit
	}
	return max(limit-used, 0)
}
