package solver_test

import (
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"guessgames.example/guessgames/internal/testkit/contract"
	"guessgames.example/guessgames/internal/testkit/corpus"
	"guessgames.example/guessgames/mastermind"
	"guessgames.example/guessgames/mastermind/solver"
	"guessgames.example/guessgames/wordlist"
	"guessgames.example/guessgames/wordlist/english"
)

// reference is a published result.
type reference struct {
	secrets      *wordlist.List
	cfg          mastermind.Config
	strategy     solver.Strategy
	opener       string
	total, worst int // a worst of 0 is not published
	long         bool
}

func (r reference) test(t *testing.T) {
	name := fmt.Sprint(r.strategy, " ", r.cfg.Length, " of ", r.cfg.Symbols, " ", r.total)
	t.Run(name, func(t *testing.T) {
		if r.long && !long() {
			t.Skip("GUESSGAMES_LONG is not set")
		}
		s := contract.Must(solver.New(r.secrets, r.cfg))
		tree := contract.Must(s.Tree(t.Context(), r.strategy, r.opener))
		if tree.Total != r.total || r.worst != 0 && tree.Worst != r.worst || tree.Proven != (r.strategy == solver.Optimal) {
			t.Errorf("total %d, worst %d, proven %v; want %d and %d", tree.Total, tree.Worst, tree.Proven, r.total, r.worst)
		}
		replay(t, tree, secretsOf(t, s), r.cfg)
	})
}

func TestOneStepTotals(t *testing.T) {
	for _, r := range []reference{
		{cfg: pegs(4, 6), strategy: solver.Minimax, opener: "1122", total: 5801, worst: 5},
		{cfg: pegs(4, 6), strategy: solver.Parts, opener: "1123", total: 5668, worst: 6},
		{cfg: pegs(4, 6), strategy: solver.Expected, opener: "1123", total: 5696, worst: 6},
		{cfg: pegs(4, 7), strategy: solver.Minimax, opener: "1234", total: 11613, worst: 6},
		{cfg: pegs(5, 8), strategy: solver.Minimax, opener: "11223", total: 183775, worst: 7, long: true},
		{cfg: pegs(6, 6), strategy: solver.Minimax, opener: "111234", total: 248146, worst: 7, long: true},
	} {
		r.test(t)
	}
}

// Entropy's total depends on how ties round, so this pins ours on every platform.
func TestGoldenEntropyTotal(t *testing.T) {
	reference{cfg: pegs(4, 6), strategy: solver.Entropy, total: 5722, worst: 6}.test(t)
}

// The total is the known one for guessing only possible codes.
func TestGoldenConsistentTotal(t *testing.T) {
	cfg := pegs(4, 6)
	cfg.Consistent = true
	reference{cfg: cfg, strategy: solver.Optimal, total: 5660}.test(t)
}

func TestOptimalTotals(t *testing.T) {
	for length, totals := range map[int][]int{
		2: {8, 21, 45, 81, 132, 198, 284},
		3: {18, 73, 206, 451, 854, 1474, 2359},
		4: {44, 246, 905, 2463, 5625, 11228},
		5: {97, 816, 3954},
	} {
		for i, total := range totals {
			reference{cfg: pegs(length, i+2), strategy: solver.Optimal, total: total, long: total > 10_000}.test(t)
		}
	}
	withinFive, distinct := mastermind.Pegs(), mastermind.Pegs()
	withinFive.MaxGuesses, distinct.Distinct = 5, true
	reference{cfg: withinFive, strategy: solver.Optimal, total: 5626, worst: 5}.test(t)
	reference{cfg: distinct, strategy: solver.Optimal, total: 1446}.test(t)
	reference{cfg: mastermind.BullsAndCows(), strategy: solver.Optimal, total: 26274, long: true}.test(t)
}

// long reports whether to run the tests that take seconds each.
func long() bool { return os.Getenv("GUESSGAMES_LONG") != "" }

func corpusList(tb testing.TB, name string) *wordlist.List {
	text := contract.Must(os.ReadFile(corpus.Path(tb, "words/"+name)))
	return contract.Must(wordlist.Of(strings.Fields(string(text))...))
}

func wordle(tb testing.TB) (*wordlist.List, mastermind.Config) {
	return corpusList(tb, "wordle-secrets.txt"), mastermind.Wordle(corpusList(tb, "wordle-guesses.txt"))
}

func TestOptimalWordle(t *testing.T) {
	secrets, cfg := wordle(t)
	reference{secrets: secrets, cfg: cfg, strategy: solver.Optimal, opener: "salet", total: 7920}.test(t)
	cfg.Hard = true
	reference{secrets: secrets, cfg: cfg, strategy: solver.Optimal, opener: "salet", total: 8122}.test(t)
}

func TestWordleOpeners(t *testing.T) {
	var got []string
	for _, r := range contract.Must(contract.Must(solver.New(wordle(t))).Rank(t.Context(), mastermind.View{}, solver.Entropy, 3)) {
		got = append(got, fmt.Sprintf("%s %.5f", r.Guess, r.Score))
	}
	if want := []string{"soare 5.88596", "roate 5.88278", "raise 5.87791"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestConcurrent_TheSameTreeOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	hard := mastermind.Config{Length: 3, Marks: true, Hard: true}
	for _, r := range []reference{
		{cfg: pegs(5, 5), strategy: solver.Minimax},
		{cfg: mastermind.BullsAndCows(), strategy: solver.Entropy},
		{cfg: mastermind.Config{}, strategy: solver.Parts},
		{cfg: pegs(4, 6), strategy: solver.Optimal},
		{cfg: hard, strategy: solver.Optimal, opener: "tea"},
	} {
		s := contract.Must(solver.New(english.Secrets(), r.cfg))
		games := func(cores int) [][]mastermind.Result {
			runtime.GOMAXPROCS(cores)
			return slices.Collect(contract.Must(s.Tree(t.Context(), r.strategy, r.opener)).Games())
		}
		if one, many := games(1), games(7); !slices.EqualFunc(one, many, slices.Equal) {
			t.Errorf("%s on %+v differs (-1 core +7 cores):\n%s", r.strategy, r.cfg, cmp.Diff(one, many))
		}
	}
}
