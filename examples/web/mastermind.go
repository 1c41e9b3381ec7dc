package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"strings"
	"time"

	"guessgames.example/guessgames/mastermind"
	"guessgames.example/guessgames/mastermind/solver"
)

type (
	mastermindGame struct{ *server }

	mastermindTable struct {
		*mastermind.Game
		server *server
		m      material
	}
)

var presets = map[string]mastermind.Config{
	"wordle": mastermind.Wordle(nil),
	"words":  {MaxGuesses: 15},
	"pegs":   mastermind.Pegs(),
	"super":  mastermind.Super(),
	"bulls":  mastermind.BullsAndCows(),
}

func (g mastermindGame) start(r *http.Request, m material, last *mastermind.Snapshot, src rand.Source) (table[mastermind.Snapshot, mastermind.View], error) {
	cfg, ok := presets[cmp.Or(r.FormValue("preset"), "wordle")]
	var length int
	if !ok || numbers(r, map[string]*int{"length": &length}) != nil {
		return nil, errBadForm
	}
	if cfg.Symbols == "" {
		cfg.Length = cmp.Or(length, cfg.Length)
	}
	cfg.MaxGuesses = cmp.Or(cfg.MaxGuesses, 10) // the rows of the board
	cfg.Hard, cfg.Language = cfg.Marks && r.Form.Has("hard"), m.Language
	if last != nil {
		cfg = last.Config
	}
	if cfg.Marks {
		cfg.Dictionary = m.Dictionary()
	}
	game, err := mastermind.NewRandom(m.Words(), cfg, src)
	return mastermindTable{game, g.server, m}, err
}

func (g mastermindGame) restore(saved mastermind.Snapshot, m material) (table[mastermind.Snapshot, mastermind.View], error) {
	game, err := mastermind.Restore(saved, m.Dictionary())
	return mastermindTable{game, g.server, m}, err
}

func (t mastermindTable) moves() int                    { return t.View().Moves }
func (t mastermindTable) snapshot() mastermind.Snapshot { return t.Snapshot() }
func (t mastermindTable) page() mastermind.View         { return t.View() }

func (t mastermindTable) play(r *http.Request) (message string, err error) {
	if r.Form.Has("suggest") {
		err = t.server.work(r, func() (err error) {
			message, err = t.suggest(r.Context())
			return err
		})
		return message, err
	}
	result, err := t.Guess(strings.TrimSpace(r.FormValue("guess")))
	return fmt.Sprintf("%d in place, %d elsewhere.", result.Feedback.Exact, result.Feedback.Misplaced), err
}

// suggest asks the solver, which sees only the View. It is given no dictionary,
// so that it suggests only words that are fit to be secrets.
func (t mastermindTable) suggest(ctx context.Context) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	v := t.View()
	breaker, err := solver.New(t.m.Words(), v.Config)
	if err != nil {
		return "", err
	}
	guess, err := breaker.Next(ctx, v, solver.Expected)
	if ctx.Err() != nil && errors.Is(err, ctx.Err()) {
		return "No suggestion came in time.", nil
	}
	return "Try " + guess + ".", err
}
