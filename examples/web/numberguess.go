package main

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"strconv"
	"strings"

	"guessgames.example/guessgames/numberguess"
)

type (
	numberGame  struct{}
	numberTable struct{ *numberguess.Game }
	numberPage  struct {
		numberguess.View
		From, Width float64 // of the interval, in hundredths of the range
	}
)

func (numberGame) start(r *http.Request, _ material, last *numberguess.Snapshot, src rand.Source) (table[numberguess.Snapshot, numberPage], error) {
	cfg := numberguess.Config{ChargeOutOfRange: r.Form.Has("charge")}
	if last != nil {
		cfg = last.Config
	} else if err := numbers(r, map[string]*int{"min": &cfg.Min, "max": &cfg.Max, "guesses": &cfg.MaxGuesses}); err != nil {
		return nil, err
	}
	g, err := numberguess.NewRandom(cfg, src)
	return numberTable{g}, err
}

func (numberGame) restore(saved numberguess.Snapshot, _ material) (table[numberguess.Snapshot, numberPage], error) {
	g, err := numberguess.Restore(saved)
	return numberTable{g}, err
}

func (t numberTable) moves() int                     { return t.View().Moves }
func (t numberTable) snapshot() numberguess.Snapshot { return t.Snapshot() }

func (t numberTable) page() numberPage {
	v := t.View()
	gap := func(low, high int) float64 { return float64(uint(high) - uint(low)) }
	unit := 100 / (gap(v.Config.Min, v.Config.Max) + 1)
	width := max(unit*(gap(v.Low, v.High)+1), 1) // thinner could not be seen
	return numberPage{v, min(unit*gap(v.Config.Min, v.Low), 100-width), width}
}

var numberOutcomes = map[numberguess.Outcome]string{
	numberguess.TooLow:     "too low",
	numberguess.TooHigh:    "too high",
	numberguess.Correct:    "correct",
	numberguess.OutOfRange: "out of range",
}

// Say words an outcome for the template.
func (numberPage) Say(outcome numberguess.Outcome) string { return numberOutcomes[outcome] }

func (t numberTable) play(r *http.Request) (string, error) {
	number, err := strconv.Atoi(strings.TrimSpace(r.FormValue("guess")))
	if err != nil {
		return "Enter a whole number.", nil
	}
	result, err := t.Guess(number)
	return fmt.Sprintf("%d is %s.", number, numberOutcomes[result.Outcome]), err
}
