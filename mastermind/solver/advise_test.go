package solver_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/testkit/contract"
	"guessgames.example/guessgames/mastermind"
	"guessgames.example/guessgames/mastermind/solver"
	"guessgames.example/guessgames/wordlist/english"
)

// followAdvice plays the secrets through the engine by the solver's advice, and
// returns those that it loses. Games that begin alike are advised once. Of the
// Super preset's secrets it plays one in 31.
func followAdvice(t *testing.T, s *solver.Solver, cfg mastermind.Config) (lost []string) {
	secrets := secretsOf(t, s)
	stride := 1
	if len(secrets) > 10_000 {
		stride = 31
	}
	var follow func(games []*mastermind.Game)
	follow = func(games []*mastermind.Game) {
		advice := contract.Must(s.Advise(t.Context(), games[0].View()))
		if stride == 1 && advice.Candidates != len(games) {
			t.Fatalf("%+v for %d secrets", advice, len(games))
		}
		byReply := map[mastermind.Result][]*mastermind.Game{}
		before := len(lost)
		for _, game := range games {
			result := contract.Must(game.Guess(advice.Guess))
			switch game.Status() {
			case guessgames.Playing:
				byReply[result] = append(byReply[result], game)
			case guessgames.Lost:
				lost = append(lost, game.View().Secret)
			}
		}
		for _, part := range byReply {
			follow(part)
		}
		if advice.Safe && len(lost) > before {
			t.Fatalf("%+v loses %v", advice, lost[before:])
		}
	}
	var games []*mastermind.Game
	for i := 0; i < len(secrets); i += stride {
		games = append(games, contract.Must(mastermind.New(secrets[i], cfg)))
	}
	follow(games)
	return lost
}

func TestAdviceWinsEverySecretOfEachPreset(t *testing.T) {
	testPresets(t, func(t *testing.T, p preset, s *solver.Solver) {
		if lost := followAdvice(t, s, p.cfg); len(lost) > 0 {
			t.Errorf("it loses %v", lost)
		}
	})
}

// No tree is known that wins all of these. The one-step rules lose 60 or more.
func TestAdviceLosesFewWordsOfFourLettersInHardMode(t *testing.T) {
	if !long() {
		t.Skip("GUESSGAMES_LONG is not set")
	}
	t.Parallel()
	cfg := mastermind.Config{Length: 4, Marks: true, Hard: true, MaxGuesses: 6}
	if lost := followAdvice(t, contract.Must(solver.New(english.Secrets(), cfg)), cfg); len(lost) > 4 {
		t.Errorf("it loses %v", lost)
	}
}

func TestAdviceMatchesBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := models(bruteCodes()).Draw(t, "model")
		view, left := drawTurns(t, m, 2), rapid.SampledFrom([]int{3, 2, 4, 1}).Draw(t, "left")
		m.cfg.MaxGuesses = len(view.Turns) + left
		candidates, guesses := m.follow(view.Turns)
		b := newBruteForce(m)
		now := b.situation(candidates, guesses, left)
		advice, want := contract.Must(m.solver().Advise(t.Context(), view)), b.leastTotal(now)
		if got := b.totalWith(slices.Index(m.guesses, advice.Guess), now); got != want || advice.Safe != (want < never) || !slices.Contains(guesses, advice.Guess) {
			t.Fatalf("%+v costs %d, want %d", advice, got, want)
		}
	})
}

// One solver advises in turn under each rule, so its book must keep them apart.
func TestAdviceWinsEvilAndConsistentGames(t *testing.T) {
	s := contract.Must(solver.New(nil, mastermind.Pegs()))
	for _, cfg := range []mastermind.Config{
		{Evil: true, MaxGuesses: 6}, {Evil: true, Consistent: true, MaxGuesses: 6}, {Evil: true, MaxGuesses: 5},
	} {
		cfg.Symbols = mastermind.Pegs().Symbols
		game := contract.Must(mastermind.NewRandom(nil, cfg, rand.NewPCG(1, 2)))
		for game.Status() == guessgames.Playing {
			contract.Must(game.Guess(contract.Must(s.Advise(t.Context(), game.View())).Guess))
		}
		analysis := contract.Must(s.Analyze(t.Context(), game.View()))
		checkSums(t, game.View(), analysis)
		if game.Status() != guessgames.Won || analysis.Luck >= 0 {
			t.Errorf("%+v was %s: %+v", cfg, game.Status(), analysis)
		}
		if cfg.Consistent {
			cfg.Evil = false
			followAdvice(t, s, cfg)
		}
	}
}

func TestHintsNarrowTheCandidatesFromTheirTurnOn(t *testing.T) {
	cfg := mastermind.Pegs()
	cfg.MaxHints = 2
	s := contract.Must(solver.New(nil, cfg))
	contract.Must(s.Advise(t.Context(), mastermind.View{})) // Its plan must not be followed past a hint.

	view := played("6543", cfg, "?", "1122", "?")
	want := []string{"6533", "6534", "6535", "6536", "6543"}
	if got := contract.Must(s.Candidates(t.Context(), view)); len(got) != 16 || !slices.Equal(got[:5], want) {
		t.Errorf("candidates %v", got)
	}
	if got := contract.Must(s.Advise(t.Context(), played("6543", cfg, "?", "?"))); got.Candidates != 36 {
		t.Errorf("advice %+v", got)
	}
	// A hint breaks the symmetry between colours and between places.
	best := contract.Must(s.Rank(t.Context(), view, solver.Entropy, 1))[0]
	for _, guess := range secretsOf(t, s) {
		if rating, _, _ := s.Rate(t.Context(), view, solver.Entropy, guess); rating.Score > best.Score {
			t.Fatalf("%+v is better than %+v", rating, best)
		}
	}

	view = played("6543", cfg, "?", "1122", "?", "6543")
	analysis := contract.Must(s.Analyze(t.Context(), view))
	checkSums(t, view, analysis)
	if a, b := analysis.Turns[0], analysis.Turns[1]; a.Before != 216 || a.After != 64 || b.Before != 16 || analysis.Hints <= 0 || !analysis.Exact {
		t.Errorf("analysis %+v", analysis)
	}
}

func TestHintsThatDoNotFit(t *testing.T) {
	s := contract.Must(solver.New(rhymes, mastermind.Config{Length: 3}))
	turns := []mastermind.Result{counted("cat", 2, 0), counted("bat", 2, 0)}
	candidates := func(hint mastermind.Hint) error {
		return errOf(s.Candidates(t.Context(), mastermind.View{Turns: turns, Hints: []mastermind.Hint{hint}}))
	}
	for hint, want := range map[mastermind.Hint]guessgames.Reason{
		{Position: 1, Symbol: "H"}:           "",
		{Position: 0, Symbol: "h"}:           guessgames.BadValue,
		{Position: 4, Symbol: "h"}:           guessgames.BadValue,
		{Position: 1, Symbol: "h", After: 3}: guessgames.BadValue,
		{Position: 1, Symbol: "ha"}:          mastermind.WrongLength,
	} {
		if err := candidates(hint); reason(err) != want {
			t.Errorf("%+v: got %v, want %s", hint, err, want)
		}
	}
	for symbol, want := range map[string][]int{"b": {1}, "z": nil} {
		err := candidates(mastermind.Hint{Position: 1, Symbol: symbol, After: 2})
		if fault, ok := errors.AsType[*solver.ContradictionError](err); !ok || !slices.Equal(fault.Turns, want) {
			t.Errorf("%s: got %v, want turns %v", symbol, err, want)
		}
	}
}
