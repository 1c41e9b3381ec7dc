package reading

// This file is the fast path of clean, which indexing a deck calls on both sides
// of every card. It applies to the ordinary words of a vocabulary.

import "strings"

// isClean reports whether clean is sure to leave text as it is. That holds for
// Latin and Cyrillic letters, digits and separators, with single spaces inside.
func isClean(text string) bool {
	previous := ' '
	for _, c := range text {
		switch {
		case 'a' <= c && c <= 'z', 'A' <= c && c <= 'Z', 'À' <= c && c <= 'ɏ', 'Ѐ' <= c && c <= 'ҁ':
		case c == ' ' && previous != ' ':
		case !strings.ContainsRune(",;/().'0123456789", c):
			return false
		}
		previous = c
	}
	return previous != ' '
}
