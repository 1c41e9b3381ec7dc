package numberguess_test

import (
	"math"
	"math/rand/v2"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/testkit/contract"
	"guessgames.example/guessgames/numberguess"
)

// drawConfig draws a valid config, and the range that it stands for.
func drawConfig(t *rapid.T) (cfg numberguess.Config, low, high int) {
	end := rapid.OneOf(rapid.IntRange(-12, 12), rapid.Int(), rapid.SampledFrom([]int{0, math.MinInt, math.MaxInt}))
	a, b := end.Draw(t, "end"), end.Draw(t, "end")
	cfg = numberguess.Config{
		Min:              min(a, b),
		Max:              max(a, b),
		MaxGuesses:       rapid.IntRange(guessgames.Unlimited, 12).Draw(t, "guesses"),
		ChargeOutOfRange: rapid.Bool().Draw(t, "charge"),
	}
	if a == 0 && b == 0 {
		return cfg, 1, 10
	}
	return cfg, cfg.Min, cfg.Max
}

func drawGuess(t *rapid.T, low, high, secret int) int {
	near := rapid.SampledFrom([]int{low - 1, low, secret - 1, secret, secret + 1, high, high + 1})
	return rapid.OneOf(rapid.IntRange(low, high), rapid.Int(), near).Draw(t, "guess")
}

func TestContract(t *testing.T) {
	type (
		game     = *numberguess.Game
		snapshot = numberguess.Snapshot
		result   = numberguess.Result
	)
	contract.Run(t, func(t *rapid.T) contract.Case[game, snapshot, result] {
		cfg, low, high := drawConfig(t)
		cfg.FreeRepeats = rapid.Bool().Draw(t, "free repeats")
		return contract.Case[game, snapshot, result]{
			New:     func(src rand.Source) (game, error) { return numberguess.NewRandom(cfg, src) },
			Restore: numberguess.Restore,
			Move: func(t *rapid.T, g game) contract.Move[game, result] {
				number := drawGuess(t, low, high, g.Snapshot().Secret)
				return func(g game) (result, error) { return g.Guess(number) }
			},
			Secret: func(s snapshot) string { return strconv.Itoa(s.Secret) },
			Rival: func(t *rapid.T, s snapshot) snapshot {
				low, high := low, high
				for _, number := range s.Guesses {
					if number < s.Secret {
						low = max(low, number+1)
					} else {
						high = min(high, number-1)
					}
				}
				s.Secret = rapid.IntRange(low, high).Draw(t, "rival")
				return s
			},
		}
	})
}

func TestGoldenSnapshot(t *testing.T) {
	g, err := numberguess.New(42, numberguess.Config{Min: -5, Max: 100, MaxGuesses: 7})
	if err != nil {
		t.Fatal(err)
	}
	for _, number := range []int{50, 200, 25} {
		if _, err := g.Guess(number); err != nil {
			t.Fatal(err)
		}
	}
	contract.Golden(t, "testdata/snapshot-v1.json", g, numberguess.Restore)
}

func FuzzRestore(f *testing.F) {
	contract.FuzzRestore(f, numberguess.Restore, "testdata/snapshot-v1.json")
}
