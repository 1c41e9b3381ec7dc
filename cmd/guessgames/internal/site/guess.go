package site

import (
	"cmp"
	"net/http"
	"strings"

	"guessgames.example/guessgames/guess"
	"guessgames.example/guessgames/wording"
)

type (
	letterGame  struct{}
	letterTable struct {
		*guess.Game
		material *material
	}
	letterPage struct {
		guess.View
		Board board
		Clue  string
	}
)

func (letterGame) Defaults(m *material) fields { return fields{"language": m.Language} }

func (letterGame) Start(r round, _ guess.Snapshot) (table[guess.Snapshot, letterPage], error) {
	if r.word == "" {
		g, err := guess.NewPuzzle(r.material.secrets, guess.Config{Language: r.material.Language}, r.seed, r.number)
		return letterTable{Game: g, material: r.material}, err
	}
	if r.options["language"] == "" && beyondAToZ(r.word) {
		return nil, refusal("That word has letters beyond a to z. Choose its language, so that your friend gets the right keys.")
	}
	g, err := guess.New(r.word, guess.Config{Language: r.options["language"]})
	return letterTable{Game: g, material: r.material}, err
}

func (letterGame) Restore(saved guess.Snapshot, m *material) (table[guess.Snapshot, letterPage], error) {
	g, err := guess.Restore(saved)
	return letterTable{Game: g, material: m}, err
}

func (t letterTable) Moves() int           { return t.View().Moves }
func (t letterTable) Save() guess.Snapshot { return t.Snapshot() }

func (t letterTable) Page() letterPage {
	v := t.View()
	return letterPage{View: v, Board: newBoard(v.Word, v.Alphabet, v.Matched, v.Unmatched), Clue: t.material.clue(t.Snapshot().Secret)}
}

func (t letterTable) Play(r *http.Request) (string, error) {
	result, err := t.Guess(letterOrGuess(r))
	return wording.Reply(result), err
}

// letterOrGuess returns the letter whose key was pressed, or else what was typed.
func letterOrGuess(r *http.Request) string {
	return cmp.Or(r.FormValue("letter"), strings.TrimSpace(r.FormValue("guess")))
}
