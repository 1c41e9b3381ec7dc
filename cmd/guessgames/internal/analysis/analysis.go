// Package analysis words the solver's verdict on a game of mastermind for a player.
package analysis

import (
	"fmt"
	"math"

	"guessgames.example/guessgames/cmd/guessgames/internal/console"
	"guessgames.example/guessgames/mastermind"
	"guessgames.example/guessgames/mastermind/solver"
)

// Show prints a verdict on each turn of the view, and then on the whole game, with
// so many decimal places.
func Show(c *console.Console, view mastermind.View, analysis solver.Analysis, decimals int) {
	p := precision(decimals)
	for i, turn := range analysis.Turns {
		reply := view.Turns[i].Feedback.String()
		if view.Config.Marks {
			reply = view.Turns[i].Marks.String()
		}
		c.Printf("%d. %s [%s] left %d of %d. Luck %s.\n", i+1, turn.Guess, reply, turn.After, turn.Before, p.effect(turn.Luck))
		c.Printf("   %s\n", p.verdict(turn))
	}
	c.Printf("Best play takes %s guesses on average. Your choices %s, and luck %s.\n",
		p.amount(analysis.Par), p.effect(-analysis.Loss), p.effect(analysis.Luck))
	if len(view.Hints) > 0 {
		c.Printf("The hints %s, beside an average secret.\n", p.effect(analysis.Hints))
	}
	c.Printf("Luck is the guesses that a reply saved or cost, beside the average reply to that guess.\n")
	if view.Config.Evil {
		c.Printf("These figures are for a secret that keeps still. The bad luck was this one dodging.\n")
	}
}

// precision is the decimal places of a number of guesses.
type precision int

// amount words a positive number, and never as zero.
func (p precision) amount(x float64) string {
	if least := math.Pow10(-int(p)); x < least {
		return fmt.Sprintf("under %.*f", int(p), least)
	}
	return fmt.Sprintf("%.*f", int(p), x)
}

// effect words the guesses that something saved, which may be negative.
func (p precision) effect(saved float64) string {
	switch rounded := math.Round(saved * math.Pow10(int(p))); {
	case rounded > 0:
		return "saved " + p.amount(saved)
	case rounded < 0:
		return "cost " + p.amount(-saved)
	}
	return "cost nothing"
}

// verdict compares a guess with the best.
func (p precision) verdict(turn solver.TurnAnalysis) string {
	better := turn.Best + " was better"
	if !turn.Exact {
		better = turn.Best + " looks better"
	}
	switch {
	case turn.Risk > turn.BestRisk:
		return fmt.Sprintf("%s: it loses %s of games, and yours %s.", better, percent(turn.BestRisk), percent(turn.Risk))
	case turn.Best != turn.Guess:
		return fmt.Sprintf("%s, by %s guesses on average.", better, p.amount(turn.Loss))
	case turn.Exact:
		return "No guess was better."
	}
	return "I found no better guess."
}

func percent(chance float64) string { return fmt.Sprintf("%.3g%%", 100*chance) }
