package solver_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"guessgames.example/guessgames/internal/testkit/contract"
	"guessgames.example/guessgames/mastermind"
	"guessgames.example/guessgames/mastermind/solver"
	"guessgames.example/guessgames/wordlist"
	"guessgames.example/guessgames/wordlist/english"
)

// eachPreset runs a benchmark on the presets, and on words beyond ASCII.
func eachPreset(b *testing.B, bench func(*testing.B, *wordlist.List, mastermind.Config)) {
	var cyrillic []string
	for entry := range english.Words().Select(wordlist.Filter{Length: 6}).All() {
		cyrillic = append(cyrillic, strings.Map(func(c rune) rune { return c - 'a' + 'а' }, entry.Word))
	}
	for _, p := range []struct {
		name    string
		secrets *wordlist.List
		cfg     mastermind.Config
	}{
		{"words", english.Secrets(), mastermind.Config{}},
		{"pegs", nil, mastermind.Pegs()},
		{"super", nil, mastermind.Super()},
		{"bulls", nil, mastermind.BullsAndCows()},
		{"wordle", english.Secrets(), mastermind.Wordle(english.Words())},
		{"cyrillic", contract.Must(wordlist.Of(cyrillic...)), mastermind.Config{Length: 6, Marks: true}},
	} {
		b.Run(p.name, func(b *testing.B) { bench(b, p.secrets, p.cfg) })
	}
}

// eachMove runs a benchmark on each preset before and after a random first guess.
func eachMove(b *testing.B, call func(*testing.B, *solver.Solver, mastermind.View)) {
	eachPreset(b, func(b *testing.B, secrets *wordlist.List, cfg mastermind.Config) {
		s, src := contract.Must(solver.New(secrets, cfg)), rand.NewPCG(1, 2)
		game, codes := contract.Must(mastermind.NewRandom(secrets, cfg, src)), secretsOf(b, s)
		for move := 1; move <= 2; move++ {
			view := game.View()
			b.Run(fmt.Sprint("move", move), func(b *testing.B) {
				for b.Loop() {
					call(b, s, view)
				}
			})
			contract.Must(game.Guess(codes[rand.New(src).IntN(len(codes))]))
		}
	})
}

func BenchmarkNew(b *testing.B) {
	eachPreset(b, func(b *testing.B, secrets *wordlist.List, cfg mastermind.Config) {
		for b.Loop() {
			contract.Must(solver.New(secrets, cfg))
		}
	})
}

func BenchmarkCandidates(b *testing.B) {
	eachMove(b, func(b *testing.B, s *solver.Solver, view mastermind.View) {
		contract.Must(s.Candidates(b.Context(), view))
	})
}

func BenchmarkNext(b *testing.B) {
	eachMove(b, func(b *testing.B, s *solver.Solver, view mastermind.View) {
		contract.Must(s.Next(b.Context(), view, solver.Entropy))
	})
}

func BenchmarkRank(b *testing.B) {
	eachMove(b, func(b *testing.B, s *solver.Solver, view mastermind.View) {
		contract.Must(s.Rank(b.Context(), view, solver.Entropy, 10))
	})
}

func BenchmarkWordleOpeners(b *testing.B) {
	s := contract.Must(solver.New(wordle(b)))
	for b.Loop() {
		contract.Must(s.Rank(b.Context(), mastermind.View{}, solver.Entropy, 10))
	}
}

func BenchmarkAdvise(b *testing.B) {
	eachPreset(b, func(b *testing.B, secrets *wordlist.List, cfg mastermind.Config) {
		cfg.MaxGuesses = cmp.Or(cfg.MaxGuesses, 10)
		for b.Loop() {
			contract.Must(contract.Must(solver.New(secrets, cfg)).Advise(b.Context(), mastermind.View{}))
		}
	})
}

// BenchmarkAnalyzeWordle times a solver's first game, and then a second one with
// the same opener and with others.
func BenchmarkAnalyzeWordle(b *testing.B) {
	secrets, cfg := wordle(b)
	first := played("blood", cfg, "crane", "moist", "godly", "blood")
	b.Run("first", func(b *testing.B) {
		for b.Loop() {
			contract.Must(contract.Must(solver.New(secrets, cfg)).Analyze(b.Context(), first))
		}
	})
	for _, game := range []string{"crane light watch", "slate crony watch", "raise mount vouch", "adieu story watch"} {
		guesses := strings.Fields(game)
		second := played(guesses[len(guesses)-1], cfg, guesses...)
		b.Run("then-"+guesses[0], func(b *testing.B) {
			for b.Loop() {
				b.StopTimer()
				s := contract.Must(solver.New(secrets, cfg))
				contract.Must(s.Analyze(b.Context(), first))
				b.StartTimer()
				contract.Must(s.Analyze(b.Context(), second))
			}
		})
	}
}

func benchmarkTree(b *testing.B, name string, secrets *wordlist.List, cfg mastermind.Config, strategy solver.Strategy, opener string) {
	b.Run(name, func(b *testing.B) {
		for b.Loop() {
			contract.Must(contract.Must(solver.New(secrets, cfg)).Tree(b.Context(), strategy, opener))
		}
	})
}

func BenchmarkTree(b *testing.B) {
	for _, strategy := range oneStep {
		for _, size := range [][2]int{{4, 6}, {4, 10}, {5, 8}, {6, 6}, {8, 3}} {
			benchmarkTree(b, fmt.Sprint(strategy, "/", size[0], "x", size[1]), nil, pegs(size[0], size[1]), strategy, "")
		}
		benchmarkTree(b, fmt.Sprint(strategy, "/words"), english.Words(), mastermind.Config{Length: 5, Marks: true}, strategy, "")
	}
}

func BenchmarkOptimal(b *testing.B) {
	for _, size := range [][2]int{{4, 6}, {4, 7}, {5, 5}} {
		benchmarkTree(b, fmt.Sprint(size[0], "x", size[1]), nil, pegs(size[0], size[1]), solver.Optimal, "")
	}
}

func BenchmarkOptimalWordle(b *testing.B) {
	secrets, cfg := wordle(b)
	benchmarkTree(b, "normal", secrets, cfg, solver.Optimal, "salet")
	cfg.Hard = true
	benchmarkTree(b, "hard", secrets, cfg, solver.Optimal, "salet")
}

func BenchmarkTreeNext(b *testing.B) {
	tree := contract.Must(contract.Must(solver.New(nil, mastermind.Pegs())).Tree(b.Context(), solver.Minimax, ""))
	view := viewOf(counted("1122", 1, 0), counted("1344", 0, 1), counted("3526", 1, 2))
	for b.Loop() {
		contract.Must(tree.Next(view))
	}
}

func BenchmarkTreeGames(b *testing.B) {
	tree := contract.Must(contract.Must(solver.New(nil, mastermind.Pegs())).Tree(b.Context(), solver.Minimax, ""))
	for b.Loop() {
		for range tree.Games() {
			continue
		}
	}
}
