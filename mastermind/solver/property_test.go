package solver_test

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/testkit/contract"
	"guessgames.example/guessgames/mastermind"
	"guessgames.example/guessgames/mastermind/solver"
)

// drawTurns plays up to so many legal guesses that do not win.
func drawTurns(t *rapid.T, m *model, most int) (view mastermind.View) {
	secret := rapid.SampledFrom(m.secrets).Draw(t, "secret")
	for range rapid.IntRange(0, most).Draw(t, "turns") {
		_, guesses := m.follow(view.Turns)
		if guess := rapid.SampledFrom(guesses).Draw(t, "guess"); guess != secret {
			view.Turns = append(view.Turns, m.reply(secret, guess))
		}
	}
	return view
}

func TestOneStepStrategiesMatchTheModel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := models(128).Draw(t, "model")
		s, view := m.solver(), drawTurns(t, m, 3)
		candidates, guesses := m.follow(view.Turns)
		if got := contract.Must(s.Candidates(t.Context(), view)); !slices.Equal(got, candidates) {
			t.Fatalf("candidates %v, want %v", got, candidates)
		}
		strategy := rapid.SampledFrom(oneStep).Draw(t, "strategy")
		want := m.rank(candidates, guesses, strategy)
		if got := contract.Must(s.Next(t.Context(), view, strategy)); got != want[0].Guess {
			t.Fatalf("next %s, want %v", got, want[0])
		}

		all := contract.Must(s.Rank(t.Context(), view, strategy, guessgames.Unlimited))
		same := func(a, b solver.Rating) bool { return a.Candidate == b.Candidate && math.Abs(a.Score-b.Score) < 1e-7 }
		listed := 0
		for _, r := range want {
			switch {
			case listed < len(all) && all[listed].Guess == r.Guess && same(all[listed], r):
				listed++
			case m.list != nil || listed == 0 || !same(all[listed-1], r): // not like a lower code
				t.Fatalf("the ranking lacks %v: %v", r, all)
			}
		}
		n := rapid.IntRange(1, len(all)).Draw(t, "n")
		if top := contract.Must(s.Rank(t.Context(), view, strategy, n)); listed < len(all) || !slices.Equal(top, all[:n]) {
			t.Fatalf("top %v of %v, want %v", top, all, want)
		}
	})
}

func TestRateMatchesTheModel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := models(bruteCodes()).Draw(t, "model")
		s, view := m.solver(), drawTurns(t, m, 2)
		candidates, guesses := m.follow(view.Turns)
		guess, strategy := rapid.SampledFrom(guesses).Draw(t, "guess"), rapid.SampledFrom(everyStrategy).Draw(t, "strategy")
		want := m.rank(candidates, []string{guess}, strategy)[0]
		if strategy == solver.Optimal {
			b := newBruteForce(m)
			want.Score = float64(b.totalWith(slices.Index(m.guesses, guess), b.situation(candidates, guesses, never)))
		}
		got, parts, err := s.Rate(t.Context(), view, strategy, guess)
		if err != nil || got.Guess != guess || got.Candidate != want.Candidate || math.Abs(got.Score-want.Score) > 1e-7 {
			t.Fatalf("got %+v, %v; want %+v", got, err, want)
		}
		wantParts := m.parts(candidates, guess)
		for i, part := range parts {
			if !slices.Equal(part.Candidates, wantParts[part.Turn]) || i > 0 && len(part.Candidates) > len(parts[i-1].Candidates) {
				t.Fatalf("got the parts %v, want %v, largest first", parts, wantParts)
			}
		}
		if len(parts) != len(wantParts) || got.Candidate != (parts[len(parts)-1].Candidates[0] == guess) {
			t.Fatalf("got the parts %v, want %v, with any win last", parts, wantParts)
		}
	})
}

func TestTreesFollowTheirStrategy(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := models(64).Draw(t, "model")
		strategy := rapid.SampledFrom(oneStep).Draw(t, "strategy")
		tree := contract.Must(m.solver().Tree(t.Context(), strategy, ""))
		replay(t, tree, m.secrets, m.cfg)
		turns := rapid.SampledFrom(slices.Collect(tree.Games())).Draw(t, "game")
		for i, turn := range turns {
			candidates, guesses := m.follow(turns[:i])
			if want := m.rank(candidates, guesses, strategy)[0]; turn.Guess != want.Guess || tree.Proven {
				t.Fatalf("guess %d is %s, want %v; proven %v", i+1, turn.Guess, want, tree.Proven)
			}
		}
	})
}

func reason(err error) guessgames.Reason {
	if refusal, ok := errors.AsType[*guessgames.Error](err); ok {
		return refusal.Reason
	}
	return ""
}

func bruteCodes() int {
	if long() {
		return 64
	}
	return 40
}

func TestOptimalMatchesBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := models(bruteCodes()).Draw(t, "model")
		m.cfg.MaxGuesses = rapid.SampledFrom([]int{0, 3, 4, 2, 5, 1}).Draw(t, "limit")
		b := newBruteForce(m)
		start := b.situation(m.secrets, m.guesses, cmp.Or(m.cfg.MaxGuesses, never))
		opener, want := "", b.leastTotal(start)
		if rapid.Bool().Draw(t, "opens") {
			opener = rapid.SampledFrom(m.guesses).Draw(t, "opener")
			want = b.totalWith(slices.Index(m.guesses, opener), start)
		}
		tree, err := m.solver().Tree(t.Context(), solver.Optimal, opener)
		if want == never {
			if reason(err) != solver.TooFewGuesses {
				t.Fatalf("got %v, %v for a limit that cannot be kept", tree, err)
			}
			return
		}
		if err != nil || tree.Total != want || !tree.Proven {
			t.Fatalf("got %+v, %v; want a proven %d", tree, err, want)
		}
		if first := contract.Must(tree.Next(mastermind.View{})); first != cmp.Or(opener, first) {
			t.Fatalf("opens with %s", first)
		}
		replay(t, tree, m.secrets, m.cfg)
	})
}

func TestOptimalMatchesBruteForceInMidGame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := models(bruteCodes()).Draw(t, "model")
		view, left := drawTurns(t, m, 2), rapid.SampledFrom([]int{30, 3, 2, 4}).Draw(t, "left")
		m.cfg.MaxGuesses = len(view.Turns) + left
		s := m.solver()
		candidates, guesses := m.follow(view.Turns)
		b := newBruteForce(m)
		now := b.situation(candidates, guesses, left)
		totalWith := func(guess string) int { return b.totalWith(slices.Index(m.guesses, guess), now) }
		want := b.leastTotal(now)
		ratings, err := s.Rank(t.Context(), view, solver.Optimal, 3)
		next := contract.Must(s.Next(t.Context(), view, solver.Optimal))
		if want == never {
			if reason(err) != solver.TooFewGuesses || !slices.Contains(guesses, next) {
				t.Fatalf("got %v, %v and %s for a limit that cannot be kept", ratings, err, next)
			}
			return
		}
		if got := totalWith(next); got != want || !slices.Contains(guesses, next) || err != nil || int(ratings[0].Score) != want {
			t.Fatalf("%s costs %d, and the ranking is %v, %v; want %d", next, got, ratings, err, want)
		}
		for _, guess := range guesses {
			total, last := totalWith(guess), int(ratings[len(ratings)-1].Score)
			i := slices.IndexFunc(ratings, func(r solver.Rating) bool { return r.Guess == guess })
			if i >= 0 && int(ratings[i].Score) != total || i < 0 && total < last && m.list != nil {
				t.Fatalf("%s costs %d, but the ranking is %v", guess, total, ratings)
			}
		}
	})
}

func TestAContradictionNamesJustTheTurnsAtFault(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := models(100).Draw(t, "model")
		var view mastermind.View
		for range 5 { // each reply is about another secret
			view.Turns = append(view.Turns, m.reply(rapid.SampledFrom(m.guesses).Draw(t, "secret"), rapid.SampledFrom(m.guesses).Draw(t, "guess")))
		}
		fits := func(indexes []int) bool {
			var turns []mastermind.Result
			for _, i := range indexes {
				turns = append(turns, view.Turns[i])
			}
			candidates, _ := m.follow(turns)
			return len(candidates) > 0
		}
		_, err := m.solver().Candidates(t.Context(), view)
		fault, ok := errors.AsType[*solver.ContradictionError](err)
		if ok == fits([]int{0, 1, 2, 3, 4}) {
			t.Fatalf("got %v", err)
		}
		if !ok {
			return
		}
		if fits(fault.Turns) || !slices.IsSorted(fault.Turns) || reason(err) != solver.Contradiction || !errors.Is(err, guessgames.ErrInvalidGuess) {
			t.Fatalf("got %v", err)
		}
		for i := range fault.Turns {
			if !fits(slices.Delete(slices.Clone(fault.Turns), i, i+1)) {
				t.Fatalf("turn %d of %v is not needed", i, fault.Turns)
			}
		}
	})
}
