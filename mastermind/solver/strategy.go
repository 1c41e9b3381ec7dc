package solver

import (
	"guessgames.example/guessgames/internal/engine"
	"guessgames.example/guessgames/mastermind/solver/internal/greedy"
)

// Strategy is a way to choose a guess. A guess splits the candidates into
// parts, one for each reply. All but Optimal look one step ahead, at the sizes
// of those parts; their ties go to a candidate, and then to the lowest code.
type Strategy string

// The strategies.
const (
	Minimax  Strategy = "minimax"  // the smallest largest part, as Knuth played
	Parts    Strategy = "parts"    // the most parts, as Kooi played
	Expected Strategy = "expected" // the fewest candidates left on average
	Entropy  Strategy = "entropy"  // the most information
	Optimal  Strategy = "optimal"  // the fewest guesses in all, by exact search
)

// oneStepRules has the rule of each strategy. For Optimal, that is the rule which
// it falls back on.
var oneStepRules = map[Strategy]greedy.Rule{
	Minimax: greedy.Minimax, Parts: greedy.MostParts, Expected: greedy.ExpectedSize, Entropy: greedy.Entropy, Optimal: greedy.Entropy,
}

func (s Strategy) rule() (greedy.Rule, error) {
	if rule, ok := oneStepRules[s]; ok {
		return rule, nil
	}
	return 0, engine.BadValue("the strategy %.20q is not minimax, parts, expected, entropy or optimal", string(s))
}
