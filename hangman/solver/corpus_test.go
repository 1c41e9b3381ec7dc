package solver_test

import (
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"guessgames.example/guessgames/hangman"
	"guessgames.example/guessgames/hangman/solver"
	"guessgames.example/guessgames/internal/testkit/contract"
	"guessgames.example/guessgames/internal/testkit/corpus"
)

func american(tb testing.TB) []string {
	return strings.Fields(string(contract.Must(os.ReadFile(corpus.Path(tb, "words/american.txt")))))
}

func TestGreedyOnTheCorpus(t *testing.T) {
	words := american(t)
	if won := wins(newSolver(solver.Greedy, words...), words, hangman.Config{}); won != 59_175 {
		t.Errorf("won %d, want 59175", won)
	}
}

// The totals are this package's own, so that a change in play is noticed.
// BenchmarkCorpus checks the whole list.
func TestStrategiesOnShortWordsOfTheCorpus(t *testing.T) {
	words := slices.DeleteFunc(american(t), func(word string) bool { return len(word) != 3 })
	var won []int
	for _, strategy := range strategies {
		won = append(won, wins(newSolver(strategy, words...), words, hangman.Config{}))
	}
	if want := []int{246, 268, 278}; !slices.Equal(won, want) {
		t.Errorf("%v won %v, want %v", strategies, won, want)
	}
}

func TestUnseenWordsOfTheCorpus(t *testing.T) {
	words := american(t)
	rand.New(rand.NewPCG(1, 2)).Shuffle(len(words), func(i, j int) { words[i], words[j] = words[j], words[i] })
	known, unseen := words[len(words)/10:], words[:1000] // a sample of the tenth
	if won := wins(newSolver(solver.Greedy, known...), unseen, hangman.Config{}); won < 730 {
		t.Errorf("won %d of %d", won, len(unseen))
	}
}

// BenchmarkCorpus plays every word through the engine, with a new solver.
func BenchmarkCorpus(b *testing.B) {
	words := american(b)
	for i, least := range []int{59_175, 59_738, 59_920} {
		b.Run(string(strategies[i]), func(b *testing.B) {
			won := 0
			for b.Loop() {
				won = wins(newSolver(strategies[i], words...), words, hangman.Config{})
			}
			if won < least {
				b.Errorf("won %d, want at least %d", won, least)
			}
			b.ReportMetric(float64(won), "won")
			b.ReportMetric(float64(b.N*len(words))/b.Elapsed().Seconds(), "games/s")
		})
	}
}
