package site

import (
	"cmp"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"guessgames.example/guessgames/mastermind"
	"guessgames.example/guessgames/mastermind/solver"
	"guessgames.example/guessgames/wording"
	"guessgames.example/guessgames/wordlist"
)

type (
	mastermindGame struct{ server *server }

	mastermindSaved struct {
		Game     mastermind.Snapshot `json:"game"`
		Analysis solver.Analysis     `json:"analysis,omitzero"` // once the player has asked for it
	}

	mastermindTable struct {
		*mastermind.Game
		server   *server
		material *material
		analysis solver.Analysis
	}

	mastermindPage struct {
		mastermind.View
		Solvable bool // suggestions and an analysis are on offer
		Analysis solver.Analysis
		Clue     string
	}
)

// The word presets take their usual length from here, and any other from the options.
var presets = map[string]mastermind.Config{
	"wordle": mastermind.Wordle(nil),
	"words":  {Length: 4, MaxGuesses: 15},
	"pegs":   mastermind.Pegs(),
	"super":  mastermind.Super(),
	"bulls":  mastermind.BullsAndCows(),
}

// The lengths of word that fit a phone's screen.
const minLetters, maxLetters = 2, 10

// Defaults gives an upload the length that it has most words of, since it may have none of the usual one.
func (mastermindGame) Defaults(m *material) fields {
	options := fields{"preset": "wordle", "length": "", "hard": "", "consistent": "", "evil": ""}
	if m.List != "" {
		words := func(length int) int { return m.secrets.Select(wordlist.Filter{Length: length}).Len() }
		options["length"] = strconv.Itoa(slices.MaxFunc(m.Lengths, func(a, b int) int { return words(a) - words(b) }))
	}
	return options
}

func mastermindConfig(options fields, m *material) (mastermind.Config, error) {
	cfg, ok := presets[options["preset"]]
	if !ok {
		return cfg, errBadForm
	}
	cfg.Evil, cfg.Consistent = options.ticked("evil"), options.ticked("consistent")
	if cfg.Symbols != "" {
		cfg.MaxGuesses = 10 // the rows of a board
		return cfg, nil
	}
	cfg.Length = cmp.Or(options.number("length"), cfg.Length)
	cfg.Language = m.Language
	if cfg.Marks {
		cfg.Hard = options.ticked("hard")
		cfg.Dictionary = m.dictionary
		// A short word tells less, and has more look-alikes: cat, hat, mat, rat.
		// With these extra guesses, the suggestions find every built-in secret.
		cfg.MaxGuesses += 2 * max(5-cfg.Length, 0)
	}
	return cfg, nil
}

func (g mastermindGame) Start(r round, _ mastermindSaved) (table[mastermindSaved, mastermindPage], error) {
	cfg, err := mastermindConfig(r.options, r.material)
	if err != nil {
		return nil, err
	}
	t := &mastermindTable{server: g.server, material: r.material}
	if cfg.Evil {
		t.Game, err = mastermind.NewRandom(r.material.secrets, cfg, newSource())
	} else {
		t.Game, err = mastermind.NewPuzzle(r.material.secrets, cfg, r.seed, r.number)
	}
	return t, err
}

func (g mastermindGame) Restore(saved mastermindSaved, m *material) (table[mastermindSaved, mastermindPage], error) {
	game, err := mastermind.RestoreFrom(saved.Game, m.secrets, m.dictionary)
	return &mastermindTable{Game: game, server: g.server, material: m, analysis: saved.Analysis}, err
}

func (t *mastermindTable) Moves() int { return t.View().Moves }

func (t *mastermindTable) Save() mastermindSaved {
	return mastermindSaved{Game: t.Snapshot(), Analysis: t.analysis}
}

func (t *mastermindTable) Page() mastermindPage {
	p := mastermindPage{View: t.View(), Solvable: t.solvable(), Analysis: t.analysis}
	if !p.Config.Evil { // such a game has no one secret yet
		p.Clue = t.material.clue(t.Snapshot().Secret)
	}
	return p
}

func (t *mastermindTable) Play(r *http.Request) (string, error) {
	if r.Form.Has("suggest") || r.Form.Has("analyze") {
		return t.solve(r)
	}
	result, err := t.Guess(strings.TrimSpace(r.FormValue("guess")))
	if t.View().Config.Marks {
		return "", err // the marks on the board say it all
	}
	return wording.Reply(result), err
}
