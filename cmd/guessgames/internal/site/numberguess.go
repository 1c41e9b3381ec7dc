package site

import (
	"cmp"
	"fmt"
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
		From, Width float64 // of the bar for the numbers still possible, in percent of the range
	}
)

func (numberGame) Defaults(*material) fields {
	return fields{"min": "1", "max": "100", "guesses": "7"}
}

func (numberGame) Start(r round, _ numberguess.Snapshot) (table[numberguess.Snapshot, numberPage], error) {
	o := r.options
	cfg := numberguess.Config{Min: o.number("min"), Max: o.number("max"), MaxGuesses: cmp.Or(o.number("guesses"), 7)}
	if cfg.Min >= cfg.Max {
		return nil, refusal("“To” must be greater than “From”.")
	}
	g, err := numberguess.NewRandom(cfg, newSource())
	return numberTable{Game: g}, err
}

func (numberGame) Restore(saved numberguess.Snapshot, _ *material) (table[numberguess.Snapshot, numberPage], error) {
	g, err := numberguess.Restore(saved)
	return numberTable{Game: g}, err
}

func (t numberTable) Moves() int                 { return t.View().Moves }
func (t numberTable) Save() numberguess.Snapshot { return t.Snapshot() }

func (t numberTable) Page() numberPage {
	v := t.View()
	percentEach := 100 / float64(v.Config.Max-v.Config.Min+1)
	width := max(percentEach*float64(v.High-v.Low+1), 1) // a thinner bar could not be seen
	from := min(percentEach*float64(v.Low-v.Config.Min), 100-width)
	return numberPage{View: v, From: from, Width: width}
}

// Say words an outcome, whose code is its English with hyphens: "too-low".
func (numberPage) Say(outcome numberguess.Outcome) string {
	return strings.ReplaceAll(string(outcome), "-", " ")
}

func (t numberTable) Play(r *http.Request) (string, error) {
	number, err := strconv.Atoi(strings.TrimSpace(r.FormValue("guess")))
	if err != nil {
		cfg := t.View().Config
		return "", refusal("Enter a whole number from %d to %d.", cfg.Min, cfg.Max)
	}
	result, err := t.Guess(number)
	return fmt.Sprintf("%d is %s.", number, numberPage{}.Say(result.Outcome)), err
}
