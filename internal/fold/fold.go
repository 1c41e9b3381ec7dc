// Package fold is the one definition of "the same but for case".
//
// It folds rune by rune, as Unicode's simple case folding does, so ΟΔΟΣ meets
// οδος but ß does not meet ss. It knows no language: the Turkish pairing of I
// with ı is the business of package letter.
package fold

import (
	"strings"
	"unicode"
)

// Rune returns the lower-case rune that stands for all the case forms of c.
func Rune(c rune) rune {
	switch {
	case c == 'ı': // Its capital is I, which would merge it with i.
		return c
	case 'a' <= c && c <= 'z', 'а' <= c && c <= 'я': // Most text needs no table.
		return c
	case '\u0590' <= c && c < '\u10A0', '\u2E00' <= c && c < '\uA640', '\uAC00' <= c && c < '\uFB00':
		return c // Hebrew to Burmese, and the scripts of East Asia, have no case.
	}
	// Going by way of the capital brings ς to σ, and ſ to s.
	return unicode.ToLower(unicode.ToUpper(c))
}

// String folds every rune of text. Two texts are the same but for case if they
// fold to the same string.
func String(text string) string { return strings.Map(Rune, text) }
