package main

import (
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"

	"guessgames.example/guessgames/guess"
)

type (
	letterGame  struct{}
	letterTable struct{ *guess.Game }
	letterPage  struct {
		guess.View
		Board board
	}
)

func (letterGame) start(r *http.Request, m material, _ *guess.Snapshot, src rand.Source) (table[guess.Snapshot, letterPage], error) {
	cfg := guess.Config{Language: m.Language}
	if word := strings.TrimSpace(r.FormValue("word")); word != "" {
		g, err := guess.New(word, cfg)
		return letterTable{g}, err
	}
	g, err := guess.NewRandom(m.Words(), cfg, src)
	return letterTable{g}, err
}

func (letterGame) restore(saved guess.Snapshot, _ material) (table[guess.Snapshot, letterPage], error) {
	g, err := guess.Restore(saved)
	return letterTable{g}, err
}

func (t letterTable) moves() int               { return t.View().Moves }
func (t letterTable) snapshot() guess.Snapshot { return t.Snapshot() }

func (t letterTable) page() letterPage {
	v := t.View()
	return letterPage{v, newBoard(v.Word, v.Alphabet, v.Matched, v.Unmatched)}
}

var letterOutcomes = map[guess.Outcome]string{
	guess.Found:           " is in the word.",
	guess.NotFound:        " is not in the word.",
	guess.AlreadyFound:    " was already found.",
	guess.AlreadyNotFound: " was already tried.",
}

func (t letterTable) play(r *http.Request) (string, error) {
	result, err := t.Guess(strings.TrimSpace(r.FormValue("guess")))
	return "“" + result.Letter + "”" + letterOutcomes[result.Outcome], err
}

// board is the masked word and the keyboard, which hangman draws too.
type board struct {
	Words [][]string // the places, split at spaces so that a phrase wraps well
	Keys  []key
}

type key struct{ Letter, State string }

// maxKeys is the largest alphabet that makes a keyboard. Beyond it, players type.
const maxKeys = 100

func newBoard(word guess.Masked, alphabet, matched, unmatched []string) board {
	b := board{Words: [][]string{nil}}
	for _, place := range word {
		if last := len(b.Words) - 1; place == " " {
			b.Words = append(b.Words, nil)
		} else {
			b.Words[last] = append(b.Words[last], place)
		}
	}
	if len(alphabet) > maxKeys {
		alphabet = nil
	}
	for _, letter := range slices.Concat(matched, unmatched) {
		if !slices.Contains(alphabet, letter) && len(alphabet) < 2*maxKeys {
			alphabet = append(alphabet, letter)
		}
	}
	for _, letter := range alphabet {
		k := key{Letter: letter}
		if slices.Contains(matched, letter) {
			k.State = "found"
		} else if slices.Contains(unmatched, letter) {
			k.State = "missed"
		}
		b.Keys = append(b.Keys, k)
	}
	return b
}
