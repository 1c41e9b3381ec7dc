package solver_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"guessgames.example/guessgames/internal/corpus"
	"guessgames.example/guessgames/mastermind"
	"guessgames.example/guessgames/mastermind/solver"
	"guessgames.example/guessgames/wordlist"
)

func corpusList(tb testing.TB, name string) *wordlist.List {
	return must(wordlist.Of(strings.Fields(string(must(os.ReadFile(corpus.Path(tb, "words/"+name)))))...))
}

func BenchmarkOptimal(b *testing.B) {
	for _, size := range [][2]int{{4, 6}, {4, 7}, {5, 4}, {3, 8}} {
		b.Run(fmt.Sprint(size[0], "x", size[1]), func(b *testing.B) {
			for b.Loop() {
				t := must(must(solver.New(nil, pegs(size[0], size[1]))).Tree(b.Context(), solver.Optimal, ""))
				b.ReportMetric(float64(t.Total), "total")
			}
		})
	}
	for _, hard := range []bool{false, true} {
		b.Run(fmt.Sprint("salet/hard=", hard), func(b *testing.B) {
			secrets, cfg := corpusList(b, "wordle-secrets.txt"), mastermind.Wordle(corpusList(b, "wordle-guesses.txt"))
			cfg.Hard = hard
			for b.Loop() {
				t := must(must(solver.New(secrets, cfg)).Tree(b.Context(), solver.Optimal, "salet"))
				b.ReportMetric(float64(t.Total), "total")
			}
		})
	}
}

func BenchmarkTree(b *testing.B) {
	for _, size := range [][2]int{{4, 6}, {5, 8}, {6, 6}} {
		for _, st := range oneStep {
			b.Run(fmt.Sprint(size[0], "x", size[1], "/", st), func(b *testing.B) {
				for b.Loop() {
					t := must(must(solver.New(nil, pegs(size[0], size[1]))).Tree(b.Context(), st, ""))
					b.ReportMetric(float64(t.Total), "total")
				}
			})
		}
	}
}

func BenchmarkOpeners(b *testing.B) {
	s := must(solver.New(corpusList(b, "wordle-secrets.txt"), mastermind.Wordle(corpusList(b, "wordle-guesses.txt"))))
	var r []solver.Rating
	for b.Loop() {
		r = must(s.Rank(b.Context(), mastermind.View{}, solver.Entropy, 10))
	}
	b.Log(r[:3])
}
