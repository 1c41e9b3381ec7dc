package solver_test

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/testkit/contract"
	"guessgames.example/guessgames/mastermind"
	"guessgames.example/guessgames/mastermind/solver"
	"guessgames.example/guessgames/wordlist"
	"guessgames.example/guessgames/wordlist/english"
)

// played returns the view after some guesses, in which "?" asks for a hint.
func played(secret string, cfg mastermind.Config, guesses ...string) mastermind.View {
	game := contract.Must(mastermind.New(secret, cfg))
	for _, guess := range guesses {
		if guess == "?" {
			contract.Must(game.Hint())
		} else {
			contract.Must(game.Guess(guess))
		}
	}
	return game.View()
}

func near(a, b float64) bool { return math.Abs(a-b) < 1e-9 }

// checkSums checks what holds for the analysis of any game that was played out.
func checkSums(t rapid.TB, view mastermind.View, a solver.Analysis) {
	t.Helper()
	guesses := len(view.Turns)
	if view.Status == guessgames.Lost {
		guesses++
	}
	if len(a.Turns) != len(view.Turns) || !near(a.Par+a.Loss-a.Luck-a.Hints, float64(guesses)) {
		t.Fatalf("%d guesses do not add up: %+v", guesses, a)
	}
	for _, turn := range a.Turns {
		perfect := turn.Loss == 0 && turn.Risk == turn.BestRisk
		if turn.Loss < 0 || turn.BestRisk > turn.Risk || turn.Risk > 1 || perfect != (turn.Best == turn.Guess) {
			t.Fatalf("%+v makes no sense", turn)
		}
	}
}

func TestAnalysisMatchesBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := models(bruteCodes()).Draw(t, "model")
		m.cfg.MaxGuesses = rapid.SampledFrom([]int{0, 4, 3, 5, 2}).Draw(t, "limit")
		game := contract.Must(mastermind.New(rapid.SampledFrom(m.secrets).Draw(t, "secret"), m.cfg))
		for game.Status() == guessgames.Playing {
			candidates, guesses := m.follow(game.View().Turns)
			if len(game.View().Turns) > 3 {
				guesses = candidates
			}
			contract.Must(game.Guess(rapid.SampledFrom(guesses).Draw(t, "guess")))
		}
		view, b := game.View(), newBruteForce(m)
		analysis := contract.Must(m.solver().Analyze(t.Context(), view))
		checkSums(t, view, analysis)
		for i, turn := range analysis.Turns {
			candidates, guesses := m.follow(view.Turns[:i])
			after, _ := m.follow(view.Turns[:i+1])
			now := b.situation(candidates, guesses, cmp.Or(m.cfg.MaxGuesses, never)-i)
			least, total := b.leastTotal(now), b.totalWith(slices.Index(m.guesses, turn.Guess), now)
			switch {
			case !turn.Exact || turn.Before != len(candidates) || turn.After != len(after),
				(turn.BestRisk > 0) != (least == never) || (turn.Risk > 0) != (total == never),
				b.totalWith(slices.Index(m.guesses, turn.Best), now) != least,
				total < never && !near(turn.Loss, float64(total-least)/float64(len(candidates))):
				t.Fatalf("turn %d is %+v, but it costs %d and the best %d", i+1, turn, total, least)
			}
		}
	})
}

// The figures are those of alex1770/wordle -A.
func TestAnalysisOfAWordleGame(t *testing.T) {
	secrets, cfg := wordle(t)
	got := contract.Must(contract.Must(solver.New(secrets, cfg)).Analyze(t.Context(), played("blood", cfg, "crane", "moist", "godly", "blood")))
	want := solver.Analysis{Par: 7920.0 / 2315, Loss: 0.4880, Luck: -0.0909, Turns: []solver.TurnAnalysis{
		{Guess: "crane", Before: 2315, After: 263, Best: "salet", Loss: 0.0043, Luck: -0.3692},
		{Guess: "moist", Before: 263, After: 5, Best: "sloth", Loss: 0.0837, Luck: 0.0783, Exact: true},
		{Guess: "godly", Before: 5, After: 2, Best: "blood", Loss: 0.4, Luck: -0.3, Exact: true},
		{Guess: "blood", Before: 2, After: 1, Best: "blood", Luck: 0.5, Exact: true},
	}}
	if diff := gocmp.Diff(want, got, cmpopts.EquateApprox(0, 0.00005)); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

var rhymes = contract.Must(wordlist.Of("bat", "cat", "hat", "mat"))

// No search finishes in the first two turns of Bulls and Cows. All its openers are
// equivalent, and the plans for the second guesses here trail by 0.013 and 0.056.
func TestAnEstimateBlamesOnlyAGuessThatIsClearlyWorse(t *testing.T) {
	t.Parallel()
	s := contract.Must(solver.New(nil, mastermind.BullsAndCows()))
	for _, tc := range []struct {
		guesses []string // The last is judged.
		blamed  bool
	}{
		{[]string{"1234", "2156"}, false},
		{[]string{"1234", "2567"}, true},
		{[]string{"9876"}, false},
	} {
		turn := contract.Must(s.Analyze(t.Context(), played("4719", mastermind.BullsAndCows(), tc.guesses...))).Turns[len(tc.guesses)-1]
		if turn.Exact || (turn.Best != turn.Guess) != tc.blamed || (turn.Loss > 0) != tc.blamed {
			t.Errorf("got %+v", turn)
		}
	}
}

func TestTheSolverDoesNotBlameItsOwnAdvice(t *testing.T) {
	if !long() {
		t.Skip("GUESSGAMES_LONG is not set")
	}
	t.Parallel()
	cfg := mastermind.Super()
	cfg.MaxGuesses = 12
	s := contract.Must(solver.New(nil, cfg))
	for _, secret := range []string{"27344", "73781", "65233", "28418"} {
		game := contract.Must(mastermind.New(secret, cfg))
		for game.Status() == guessgames.Playing {
			contract.Must(game.Guess(contract.Must(s.Advise(t.Context(), game.View())).Guess))
		}
		if analysis := contract.Must(s.Analyze(t.Context(), game.View())); analysis.Loss > 0 {
			t.Errorf("got %+v", analysis)
		}
	}
}

func TestAnalysisOfALostGameAndOfAnUnlistedGuess(t *testing.T) {
	cfg := mastermind.Config{Length: 3, Marks: true, MaxGuesses: 2}
	s := contract.Must(solver.New(rhymes, cfg))
	for guesses, want := range map[string]solver.Analysis{
		"bat cat": {Par: 2.25, Luck: -0.75, Exact: true, Turns: []solver.TurnAnalysis{
			{Guess: "bat", Before: 4, After: 3, Best: "bat", Luck: 1.25 - 5.0/3, Risk: 0.5, BestRisk: 0.5, Exact: true},
			{Guess: "cat", Before: 3, After: 2, Best: "cat", Luck: -1.0 / 3, Risk: 2.0 / 3, BestRisk: 2.0 / 3, Exact: true},
		}},
		"CHB mat": {Par: 2, Exact: true, Turns: []solver.TurnAnalysis{ // It beats every guess of the solver's.
			{Guess: "CHB", Before: 4, After: 1, Best: "CHB", Exact: true},
			{Guess: "mat", Before: 1, After: 1, Best: "mat", Exact: true},
		}},
		"жжж mat": {Par: 2.25, Loss: 0.5, Luck: 0.75, Exact: true, Turns: []solver.TurnAnalysis{
			{Guess: "жжж", Before: 4, After: 4, Best: "bat", Loss: 0.5, Risk: 0.75, BestRisk: 0.5, Exact: true},
			{Guess: "mat", Before: 4, After: 1, Best: "mat", Luck: 0.75, Risk: 0.75, BestRisk: 0.75, Exact: true},
		}},
		"": {Par: 2.25, Exact: true, Turns: []solver.TurnAnalysis{}},
	} {
		got := contract.Must(s.Analyze(t.Context(), played("mat", cfg, strings.Fields(guesses)...)))
		if diff := gocmp.Diff(want, got, cmpopts.EquateApprox(0, 1e-9)); diff != "" {
			t.Errorf("%q (-want +got):\n%s", guesses, diff)
		}
		var again solver.Analysis
		if err := json.Unmarshal(contract.Must(json.Marshal(got)), &again); err != nil || !reflect.DeepEqual(again, got) {
			t.Errorf("%q comes back from JSON as %+v, %v", guesses, again, err)
		}
	}
}

func TestAnalysisOfALongGameOfRepeats(t *testing.T) {
	cfg := mastermind.Pegs()
	view := played("1234", cfg, append(slices.Repeat([]string{"1122"}, 2000), "1234")...)
	analysis := contract.Must(contract.Must(solver.New(nil, cfg)).Analyze(t.Context(), view))
	checkSums(t, view, analysis)
	if turn := analysis.Turns[1000]; !analysis.Exact || turn.Loss != 1 || turn.Luck != 0 {
		t.Errorf("a repeat is %+v", turn)
	}
}

type preset struct {
	name    string
	secrets *wordlist.List
	cfg     mastermind.Config
	long    bool
}

// presets returns the presets with the limits of a board, and Wordle in each mode.
func presets() []preset {
	within := func(cfg mastermind.Config, guesses int) mastermind.Config {
		cfg.MaxGuesses = guesses
		return cfg
	}
	hard := func(cfg mastermind.Config) mastermind.Config {
		cfg.Hard = true
		return cfg
	}
	return []preset{
		{name: "pegs", cfg: within(mastermind.Pegs(), 5)},
		{name: "hard wordle", secrets: english.Secrets(), cfg: hard(mastermind.Wordle(nil))},
		{name: "hard wordle with a dictionary", secrets: english.Secrets(), cfg: hard(mastermind.Wordle(english.Words())), long: true},
		{name: "wordle", secrets: english.Secrets(), cfg: mastermind.Wordle(nil), long: true},
		{name: "wordle with a dictionary", secrets: english.Secrets(), cfg: mastermind.Wordle(english.Words()), long: true},
		{name: "words", secrets: english.Secrets(), cfg: within(mastermind.Config{}, 10), long: true},
		{name: "bulls", cfg: within(mastermind.BullsAndCows(), 8), long: true},
		{name: "super", cfg: within(mastermind.Super(), 8), long: true},
	}
}

func testPresets(t *testing.T, test func(t *testing.T, p preset, s *solver.Solver)) {
	for _, p := range presets() {
		t.Run(p.name, func(t *testing.T) {
			if p.long && !long() {
				t.Skip("GUESSGAMES_LONG is not set")
			}
			t.Parallel()
			test(t, p, contract.Must(solver.New(p.secrets, p.cfg)))
		})
	}
}

func TestAnalysisOfEachPreset(t *testing.T) {
	testPresets(t, func(t *testing.T, p preset, s *solver.Solver) {
		random := rand.New(rand.NewPCG(1, 2))
		game := contract.Must(mastermind.NewRandom(p.secrets, p.cfg, random))
		for game.Status() == guessgames.Playing {
			candidates := contract.Must(s.Candidates(t.Context(), game.View()))
			contract.Must(game.Guess(candidates[random.IntN(len(candidates))]))
		}
		analysis := contract.Must(s.Analyze(t.Context(), game.View()))
		checkSums(t, game.View(), analysis)
		if first, last := analysis.Turns[0], analysis.Turns[len(analysis.Turns)-1]; first.BestRisk > 0 || !last.Exact {
			t.Errorf("the first turn is %+v, and the last %+v", first, last)
		}
	})
}

func TestAnalysisIsTheSameOnAnyNumberOfCores(t *testing.T) {
	if !long() {
		t.Skip("GUESSGAMES_LONG is not set")
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	cfg := mastermind.Config{}
	view := played("lamp", cfg, "book", "tear", "mail", "lamp")
	analyze := func(cores int) solver.Analysis {
		runtime.GOMAXPROCS(cores)
		s := contract.Must(solver.New(english.Secrets(), cfg))
		return contract.Must(s.Analyze(t.Context(), view))
	}
	if one, many := analyze(1), analyze(7); one.Exact || !reflect.DeepEqual(one, many) {
		t.Errorf("it should run out of work at the same point (-1 core +7 cores):\n%s", gocmp.Diff(one, many))
	}
}

// cutShort is a context that ends when it has been consulted so many times.
type cutShort struct {
	context.Context
	cancel context.CancelFunc
	mu     sync.Mutex
	left   int
}

func newCutShort(parent context.Context, looks int) *cutShort {
	ctx, cancel := context.WithCancel(parent)
	return &cutShort{Context: ctx, cancel: cancel, left: looks}
}

func (c *cutShort) Err() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.left--
	if c.left < 0 {
		c.cancel()
	}
	return c.Context.Err()
}

func TestAnEndedContextCostsOnlyExactness(t *testing.T) {
	cfg := pegs(4, 4)
	cfg.MaxGuesses = 4
	view := played("1234", cfg, "1111", "2213", "1234")
	var failed, estimated, unsafe bool
	for looks := 0; ; looks++ {
		advice, err := contract.Must(solver.New(nil, cfg)).Advise(newCutShort(t.Context(), looks), mastermind.View{})
		if err == nil && len(advice.Guess) != 4 || err != nil && !errors.Is(err, context.Canceled) {
			t.Fatalf("after %d looks: got %+v, %v", looks, advice, err)
		}
		unsafe = unsafe || err == nil && !advice.Safe

		analysis, err := contract.Must(solver.New(nil, cfg)).Analyze(newCutShort(t.Context(), looks), view)
		if errors.Is(err, context.Canceled) {
			failed = true
			continue
		}
		checkSums(t, view, contract.Must(analysis, err))
		if analysis.Exact {
			break
		}
		estimated = true
	}
	if !failed || !estimated || !unsafe {
		t.Errorf("failed %v, estimated %v, unsafe advice %v; want each at some point", failed, estimated, unsafe)
	}
}

func TestASolverKeepsItsOpening(t *testing.T) {
	cfg := mastermind.Pegs()
	s, view := contract.Must(solver.New(nil, cfg)), played("1234", cfg, "1234")
	const looks = 3 // too few for any search
	if _, err := s.Analyze(newCutShort(t.Context(), looks), view); !errors.Is(err, context.Canceled) {
		t.Fatalf("a new solver gives %v", err)
	}
	contract.Must(s.Tree(t.Context(), solver.Optimal, ""))
	contract.Must(s.Analyze(t.Context(), view))
	if got := contract.Must(s.Analyze(newCutShort(t.Context(), looks), view)); !got.Exact || got.Par != 5625.0/1296 {
		t.Errorf("a used solver gives %+v", got)
	}
}

func TestConcurrent_ManyGoroutinesShareTheOpenings(t *testing.T) {
	cfg := pegs(3, 7) // It has more openers than a solver keeps.
	cfg.Marks = true
	s := contract.Must(solver.New(nil, cfg))
	want := contract.Must(contract.Must(solver.New(nil, cfg)).Analyze(t.Context(), mastermind.View{}))
	var players sync.WaitGroup
	for some := range slices.Chunk(secretsOf(t, s), 50) {
		players.Go(func() {
			for _, secret := range some {
				analysis, err := s.Analyze(t.Context(), played(secret, cfg, secret))
				if err != nil || !analysis.Exact || analysis.Par != want.Par {
					t.Errorf("%s: got %+v, %v", secret, analysis, err)
				}
				if advice, err := s.Advise(t.Context(), mastermind.View{}); err != nil || !advice.Safe {
					t.Errorf("got %+v, %v", advice, err)
				}
			}
		})
	}
	players.Wait()
}
