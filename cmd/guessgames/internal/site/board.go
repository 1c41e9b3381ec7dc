package site

import (
	"slices"

	"guessgames.example/guessgames/guess"
)

// board is the masked word and the keyboard of hangman and the letter game.
type board struct {
	Words  [][]string        // the places, split at spaces so that a phrase wraps well
	Keys   []string          // the alphabet, and any other letter that was typed
	States map[string]string // "found" or "missed", for each letter that was tried
}

// maxKeys is the largest alphabet that makes a keyboard. Beyond it, players type.
const maxKeys = 100

func newBoard(word guess.Masked, alphabet, matched, unmatched []string) board {
	b := board{States: map[string]string{}}
	for i := slices.Index(word, " "); i >= 0; i = slices.Index(word, " ") {
		b.Words, word = append(b.Words, word[:i]), word[i+1:]
	}
	b.Words = append(b.Words, word)
	if len(alphabet) <= maxKeys {
		b.Keys = alphabet
	}
	for i, letter := range slices.Concat(matched, unmatched) {
		b.States[letter] = "missed"
		if i < len(matched) {
			b.States[letter] = "found"
		}
		if len(b.Keys) < 2*maxKeys && !slices.Contains(b.Keys, letter) {
			b.Keys = append(b.Keys, letter)
		}
	}
	return b
}
