package solver_test

import (
	"context"
	"errors"
	"math"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/testkit/contract"
	"guessgames.example/guessgames/mastermind"
	"guessgames.example/guessgames/mastermind/solver"
	"guessgames.example/guessgames/wordlist"
	"guessgames.example/guessgames/wordlist/english"
)

var everyStrategy = append(slices.Clip(oneStep), solver.Optimal)

func counted(guess string, exact, misplaced int) mastermind.Result {
	return mastermind.Result{Guess: guess, Feedback: mastermind.Feedback{Exact: exact, Misplaced: misplaced}}
}

func viewOf(turns ...mastermind.Result) mastermind.View { return mastermind.View{Turns: turns} }

func errOf[T any](_ T, err error) error { return err }

func TestRefusals(t *testing.T) {
	ctx, start := t.Context(), mastermind.View{}
	words := contract.Must(wordlist.Of("lamp", "palm", "book"))
	board, marked := contract.Must(solver.New(nil, mastermind.Pegs())), contract.Must(solver.New(words, mastermind.Config{Marks: true}))
	within := func(guesses int) *solver.Solver {
		return contract.Must(solver.New(nil, mastermind.Config{Symbols: "123456", MaxGuesses: guesses}))
	}
	next := func(s *solver.Solver, turns ...mastermind.Result) error {
		return errOf(s.Next(ctx, viewOf(turns...), solver.Minimax))
	}
	rate := func(s *solver.Solver, strategy solver.Strategy, guess string) error {
		_, _, err := s.Rate(ctx, start, strategy, guess)
		return err
	}
	tree := contract.Must(board.Tree(ctx, solver.Minimax, ""))
	consistent := mastermind.Config{Symbols: "123456", Consistent: true, MaxHints: 1}
	for name, c := range map[string]struct {
		err  error
		want guessgames.Reason
	}{
		"no list":                    {errOf(solver.New(nil, mastermind.Config{})), guessgames.NoWords},
		"no word that long":          {errOf(solver.New(words, mastermind.Config{Length: 5})), guessgames.NoWords},
		"hard without marks":         {errOf(solver.New(words, mastermind.Config{Hard: true})), guessgames.BadValue},
		"a secret not allowed":       {errOf(solver.New(words, mastermind.Config{Dictionary: contract.Must(wordlist.Of("lamp", "palm"))})), mastermind.NotInDictionary},
		"no strategy, next":          {errOf(board.Next(ctx, start, "")), guessgames.BadValue},
		"no strategy, rank":          {errOf(board.Rank(ctx, start, "best", 1)), guessgames.BadValue},
		"no strategy, tree":          {errOf(board.Tree(ctx, "Minimax", "")), guessgames.BadValue},
		"the top none":               {errOf(board.Rank(ctx, start, solver.Parts, 0)), guessgames.BadValue},
		"a short opener":             {errOf(board.Tree(ctx, solver.Parts, "112")), mastermind.WrongLength},
		"an unknown opener":          {errOf(marked.Tree(ctx, solver.Parts, "loop")), mastermind.NotInDictionary},
		"past the limit":             {errOf(within(5).Tree(ctx, solver.Parts, "")), solver.TooFewGuesses},
		"an impossible limit":        {errOf(within(4).Tree(ctx, solver.Optimal, "")), solver.TooFewGuesses},
		"an unknown peg":             {next(board, counted("1127", 0, 0)), mastermind.BadSymbol},
		"a digit in a word":          {next(marked, counted("l4mp", 0, 0)), mastermind.BadSymbol},
		"a huge guess":               {next(board, counted(strings.Repeat("1", 5000), 0, 0)), guessgames.TooLong},
		"too many counted":           {next(board, counted("1122", 3, 2)), guessgames.BadValue},
		"a negative count":           {next(board, counted("1122", -1, 2)), guessgames.BadValue},
		"counts for marks":           {next(marked, counted("lamp", 1, 0)), guessgames.BadValue},
		"an unknown mark":            {next(marked, mastermind.Result{Guess: "lamp", Marks: mastermind.Marks{1, 1, 1, 9}}), guessgames.BadValue},
		"an impossible reply":        {next(board, counted("1234", 3, 1)), solver.Contradiction},
		"another game":               {errOf(board.Candidates(ctx, mastermind.View{Config: mastermind.Super()})), guessgames.BadValue},
		"tree, another game":         {errOf(tree.Next(mastermind.View{Config: mastermind.Super()})), guessgames.BadValue},
		"tree, another guess":        {errOf(tree.Next(viewOf(counted("1234", 0, 0)))), solver.OffTree},
		"tree, a bad guess":          {errOf(tree.Next(viewOf(counted("12", 0, 0)))), mastermind.WrongLength},
		"tree, a false reply":        {errOf(tree.Next(viewOf(counted("1122", 3, 1)))), solver.Contradiction},
		"tree, hard mode":            {errOf(contract.Must(marked.Tree(ctx, solver.Parts, "")).Next(mastermind.View{Config: mastermind.Config{Marks: true, Hard: true}})), guessgames.BadValue},
		"tree, consistent":           {errOf(tree.Next(mastermind.View{Config: consistent})), guessgames.BadValue},
		"tree, a hint to keep":       {errOf(contract.Must(contract.Must(solver.New(nil, consistent)).Tree(ctx, solver.Parts, "")).Next(played("1234", consistent, "?"))), guessgames.BadValue},
		"rate, no strategy":          {rate(board, "", "1122"), guessgames.BadValue},
		"rate, a short guess":        {rate(board, solver.Parts, "112"), mastermind.WrongLength},
		"rate, past the limit":       {rate(within(5), solver.Optimal, "1111"), solver.TooFewGuesses},
		"advise, a false reply":      {errOf(board.Advise(ctx, viewOf(counted("1234", 3, 1)))), solver.Contradiction},
		"analyze, an unknown secret": {errOf(marked.Analyze(ctx, played("loop", mastermind.Config{Marks: true}, "loop"))), solver.Contradiction},
		"no tree":                    {errOf(new(solver.Tree).Next(start)), guessgames.BadValue},
	} {
		if reason(c.err) != c.want {
			t.Errorf("%s: got %v, want %s", name, c.err, c.want)
		}
	}
}

func TestTooLargeASpaceIsRefusedBeforeItAllocates(t *testing.T) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	for _, cfg := range []mastermind.Config{pegs(8, 8), pegs(16, 10), {Length: 16, Symbols: "12", Marks: true}} {
		if _, err := solver.New(nil, cfg); reason(err) != solver.TooLarge || !strings.Contains(err.Error(), "2 GiB") {
			t.Errorf("%+v: got %v", cfg, err)
		}
	}
	if runtime.ReadMemStats(&after); after.TotalAlloc-before.TotalAlloc > 1<<20 {
		t.Errorf("allocated %d bytes", after.TotalAlloc-before.TotalAlloc)
	}
}

func TestAGameThatIsOver(t *testing.T) {
	s := contract.Must(solver.New(nil, mastermind.Pegs()))
	tree := contract.Must(s.Tree(t.Context(), solver.Minimax, ""))
	outOfTries := viewOf(counted("1122", 0, 0))
	outOfTries.Config = mastermind.Config{Symbols: "123456", MaxGuesses: 1}
	for name, view := range map[string]mastermind.View{
		"won":          viewOf(counted("1122", 4, 0)),
		"given up":     {Status: guessgames.Lost},
		"out of tries": outOfTries,
	} {
		for _, err := range []error{
			errOf(s.Next(t.Context(), view, solver.Minimax)), errOf(s.Rank(t.Context(), view, solver.Parts, 1)), errOf(tree.Next(view)),
			errOf(s.Advise(t.Context(), view)),
		} {
			if !errors.Is(err, guessgames.ErrGameOver) {
				t.Errorf("%s: got %v", name, err)
			}
		}
		if _, err := s.Candidates(t.Context(), view); err != nil {
			t.Errorf("%s: candidates: %v", name, err)
		}
	}
	if _, err := s.Analyze(t.Context(), viewOf(counted("1122", 4, 0), counted("1122", 4, 0))); !errors.Is(err, guessgames.ErrGameOver) {
		t.Errorf("a turn after the win: got %v", err)
	}
}

func TestTheLastGuessIsACandidate(t *testing.T) {
	cfg := mastermind.Config{Length: 3, Marks: true, MaxGuesses: 3, Dictionary: contract.Must(wordlist.Of("bat", "cat", "hat", "mat", "bch"))}
	s, game := contract.Must(solver.New(contract.Must(wordlist.Of("bat", "cat", "hat", "mat")), cfg)), contract.Must(mastermind.New("mat", cfg))
	for _, want := range []string{"bch", "bch", "cat"} {
		for _, strategy := range everyStrategy {
			if got := contract.Must(s.Next(t.Context(), game.View(), strategy)); got != want {
				t.Errorf("guess %d by %s is %s, want %s", game.View().Moves+1, strategy, got, want)
			}
		}
		contract.Must(game.Guess("bat")) // a repeat costs a guess too
	}
}

func TestLettersCompareAsInTheGame(t *testing.T) {
	words := contract.Must(wordlist.Of("Año", "ano", "ñoñ", "a-no", "AÑO", "años", "ño"))
	for language, want := range map[string][]string{"": {"Año", "ñoñ"}, "es": {"ano", "Año", "ñoñ"}} {
		cfg := mastermind.Config{Length: 3, Language: language}
		s := contract.Must(solver.New(words, cfg))
		if got := secretsOf(t, s); !slices.Equal(got, want) {
			t.Errorf("language %q: secrets %q, want %q", language, got, want)
		}
		game := contract.Must(mastermind.New("año", cfg))
		contract.Must(game.Guess("ЖN\u0303Ó"))
		if got := contract.Must(s.Candidates(t.Context(), game.View())); !slices.Equal(got, []string{"Año"}) {
			t.Errorf("language %q: candidates %q", language, got)
		}
	}
	if got := secretsOf(t, contract.Must(solver.New(words, mastermind.Config{Length: 3, Distinct: true}))); !slices.Equal(got, []string{"Año"}) {
		t.Errorf("distinct secrets %q", got)
	}
	if got := secretsOf(t, contract.Must(solver.New(nil, mastermind.Config{Length: 2, Symbols: "🟢🔴", Distinct: true}))); !slices.Equal(got, []string{"🟢🔴", "🔴🟢"}) {
		t.Errorf("secrets of emoji %q", got)
	}
}

func TestConcurrent_OneSolverServesManyGames(t *testing.T) {
	cfg := mastermind.Wordle(english.Secrets())
	cfg.MaxGuesses = guessgames.Unlimited
	s := contract.Must(solver.New(english.Secrets(), cfg))
	var players sync.WaitGroup
	for i, secret := range secretsOf(t, s)[:8] {
		players.Go(func() {
			cfg := cfg
			cfg.Hard = i%2 == 0 // which the solver learns from the view
			game := contract.Must(mastermind.New(secret, cfg))
			for game.Status() == guessgames.Playing {
				if _, err := game.Guess(contract.Must(s.Next(t.Context(), game.View(), oneStep[i/2]))); err != nil {
					t.Errorf("%s: %v", secret, err)
					return
				}
			}
		})
	}
	players.Wait()
}

func TestAnEndedContextStopsTheWork(t *testing.T) {
	s, start := contract.Must(solver.New(nil, mastermind.Pegs())), mastermind.View{}
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	errs := []error{errOf(s.Candidates(ended, start)), errOf(s.Advise(ended, start)), errOf(s.Analyze(ended, start))}
	for _, strategy := range everyStrategy {
		errs = append(errs, errOf(s.Next(ended, start, strategy)), errOf(s.Rank(ended, start, strategy, 3)), errOf(s.Tree(ended, strategy, "")))

		ctx, cancel := context.WithCancel(t.Context())
		var last solver.Progress
		_, err := s.WithProgress(func(p solver.Progress) {
			if last = p; p.Done > 0 {
				cancel()
			}
		}).Tree(ctx, strategy, "")
		if errs = append(errs, err); last.Done == last.Total {
			t.Errorf("%s went on to the end", strategy)
		}
	}
	for i, err := range errs {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("call %d: got %v", i, err)
		}
	}
}

// treeOncePast stops Optimal as soon as it reports a total of at most so much.
func treeOncePast(t *testing.T, cfg mastermind.Config, opener string, total int) *solver.Tree {
	ctx, cancel := context.WithTimeout(t.Context(), time.Hour)
	defer cancel()
	s := contract.Must(solver.New(nil, cfg)).WithProgress(func(p solver.Progress) {
		if 0 < p.Best && p.Best <= total {
			cancel()
		}
	})
	tree := contract.Must(s.Tree(ctx, solver.Optimal, opener))
	if tree.Proven || tree.Total > total {
		t.Errorf("total %d, proven %v", tree.Total, tree.Proven)
	}
	replay(t, tree, secretsOf(t, s), cfg)
	return tree
}

func TestOptimalGivesItsBestSoFar(t *testing.T) {
	cfg := pegs(4, 7)
	s := contract.Must(solver.New(nil, cfg))
	for _, opener := range []string{"", "1122"} {
		first := treeOncePast(t, cfg, opener, math.MaxInt)
		for _, strategy := range oneStep {
			if other := contract.Must(s.Tree(t.Context(), strategy, opener)); other.Total < first.Total {
				t.Errorf("from %q, %s takes %d and the first optimal tree %d", opener, strategy, other.Total, first.Total)
			}
		}
	}
}

func TestOptimalOnTheSuperPreset(t *testing.T) {
	if !long() {
		t.Skip("GUESSGAMES_LONG is not set")
	}
	treeOncePast(t, mastermind.Super(), "11223", 179_376)
}

func TestProgressCountsUpToItsTotal(t *testing.T) {
	var last solver.Progress
	s := contract.Must(solver.New(nil, pegs(4, 5))).WithProgress(func(p solver.Progress) {
		if p.Done > p.Total || p.Done != 0 && p.Done <= last.Done {
			t.Errorf("%+v follows %+v", p, last)
		}
		last = p
	})
	for _, strategy := range everyStrategy {
		contract.Must(s.Rank(t.Context(), mastermind.View{}, strategy, 2))
		ranked := last
		if contract.Must(s.Tree(t.Context(), strategy, "")); ranked.Done != ranked.Total || last.Done != 625 || last.Total != 625 {
			t.Errorf("%s ended at %+v and %+v", strategy, ranked, last)
		}
	}
}

func FuzzView(f *testing.F) {
	f.Add("1122", "3344", 1, 1, []byte{1, 2, 3, 1})
	f.Add("lamp", "ЖЖa\u0301p", 0, 4, []byte{3, 3, 3, 3, 3})
	words := contract.Must(wordlist.Of("lamp", "palm", "book", "loop", "oboe"))
	solvers := []*solver.Solver{
		contract.Must(solver.New(nil, pegs(4, 4))), contract.Must(solver.New(words, mastermind.Config{})),
		contract.Must(solver.New(words, mastermind.Config{Marks: true, Hard: true})),
	}
	f.Fuzz(func(t *testing.T, first, second string, exact, misplaced int, marks []byte) {
		view := viewOf(counted(first, exact, misplaced), counted(second, misplaced, exact))
		for i, mark := range marks[:min(len(marks), 2*mastermind.MaxLength)] {
			view.Turns[i%2].Marks[i/2] = mastermind.Match(mark)
		}
		view.Hints = []mastermind.Hint{{Position: exact, Symbol: first[:min(len(first), 1)], After: misplaced}}[:len(marks)%2]
		for _, s := range solvers {
			for _, err := range []error{errOf(s.Advise(t.Context(), view)), errOf(s.Analyze(t.Context(), view))} {
				if err != nil && reason(err) == "" && !errors.Is(err, guessgames.ErrGameOver) {
					t.Errorf("got %v", err)
				}
			}
			for _, strategy := range everyStrategy {
				guess, err := s.Next(t.Context(), view, strategy)
				if err == nil && !slices.Contains(secretsOf(t, s), guess) || err != nil && reason(err) == "" && !errors.Is(err, guessgames.ErrGameOver) {
					t.Errorf("got %q, %v", guess, err)
				}
			}
		}
	})
}
