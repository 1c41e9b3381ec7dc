package exact

import (
	"context"
	"reflect"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"guessgames.example/guessgames/mastermind/solver/internal/greedy"
	"guessgames.example/guessgames/mastermind/solver/internal/partition"
	"guessgames.example/guessgames/mastermind/solver/internal/space"
	"guessgames.example/guessgames/mastermind/solver/internal/tree"
	"guessgames.example/guessgames/mastermind/solver/internal/work"
)

// drawGoal returns a goal, and the least cost of a tree with its first guess.
func (g game) drawGoal(p space.Position) (Goal, tree.Cost) {
	goal := Goal{MustWin: g.random.IntN(2) == 0, Repeatable: g.random.IntN(2) == 0}
	if g.random.IntN(2) == 0 {
		return goal, g.leastCost(p)
	}
	legal := g.space.Legal(nil, p.Constraints).AppendTo(nil)
	first := legal[g.random.IntN(len(legal))]
	goal.First = g.space.At(first)
	return goal, g.costWith(first, p)
}

// Whichever way a planner gets there, it proves the same tree.
func TestPlannersProveTheLeastCost(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := drawGame(t)
		p := g.position()
		goal, want := g.drawGoal(p)
		hurried, cancel := context.WithTimeout(t.Context(), time.Hour)
		defer cancel()
		var trees []tree.Node
		for _, prove := range []func(*Planner){
			func(planner *Planner) { planner.Optimize(t.Context()) },
			func(planner *Planner) { planner.Optimize(hurried) },
			func(planner *Planner) {
				planner.Draft(t.Context())
				replay(t, g.space, p, planner.Best)
				planner.Improve(t.Context(), Unlimited)
			},
		} {
			planner := NewPlanner(g.index, p, goal, nil)
			prove(planner)
			if goal.MustWin && want.Lost() > 0 {
				if !planner.Proven || planner.Best.Cost < want {
					t.Fatalf("proven %v with a cost of %d, but no tree wins", planner.Proven, planner.Best.Cost)
				}
				continue
			}
			if !planner.Proven || planner.Best.Cost != want {
				t.Fatalf("proven %v with a cost of %d, want %d", planner.Proven, planner.Best.Cost, want)
			}
			replay(t, g.space, p, planner.Best)
			trees = append(trees, planner.Best)
			if !reflect.DeepEqual(planner.Best, trees[0]) {
				t.Fatalf("tree %d differs from the first", len(trees))
			}
		}
	})
}

func TestAPlannerThatRunsOutOfWorkClaimsNoMoreThanItHas(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := drawGame(t)
		p := g.position()
		goal, want := g.drawGoal(p)
		goal.MustWin = false
		planner := NewPlanner(g.index, p, goal, nil)
		planner.Offer(greedy.New(g.index, greedy.Minimax, p).Tree(t.Context(), p, goal.First, nil))
		for allowed := Work(300); !planner.Proven; allowed *= 2 {
			before := planner.Best.Cost
			spent := planner.Improve(t.Context(), allowed)
			replay(t, g.space, p, planner.Best)
			if got := planner.Best.Cost; got > before || planner.Proven && got != want || !planner.Proven && spent < allowed {
				t.Fatalf("from %d to %d with %d of %d work, proven %v; want %d", before, got, spent, allowed, planner.Proven, want)
			}
		}
	})
}

func TestRankMatchesBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := drawGame(t)
		p, top := g.position(), 1+g.random.IntN(6)
		var want []greedy.Choice
		for _, guess := range g.space.Guesses(p) {
			if cost := g.costWith(guess, p); cost.Lost() == 0 {
				want = append(want, greedy.Choice{Score: int64(cost), Guess: guess, Candidate: slices.Contains(p.Candidates, guess)})
			}
		}
		slices.SortFunc(want, greedy.Choice.Compare)
		want = want[:min(top, len(want))]
		if got := NewPlanner(g.index, p, Goal{MustWin: true}, nil).Rank(t.Context(), top); !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func boardGame(left int, goal Goal, meter *work.Meter) *Planner {
	sp := space.OfPegs(space.Scoring{Length: 4}, 6, false)
	return NewPlanner(partition.NewIndex(sp), sp.Start(left, false), goal, meter)
}

// The context ends at each report in turn that begins a pass.
func TestOptimizeIsNeverWorseThanAOneStepRule(t *testing.T) {
	const mostParts = 5668
	stoppedWithATree := false
	for stopAt := 1; ; stopAt++ {
		ctx, cancel := context.WithTimeout(t.Context(), time.Hour)
		passes := 0
		planner := boardGame(space.NoLimit, Goal{}, &work.Meter{Report: func(done, _, _ int) {
			if done == 0 {
				passes++
			}
			if passes == stopAt {
				cancel()
			}
		}})
		planner.Optimize(ctx)
		cancel()
		if planner.Best.Cost == tree.Infinite {
			continue
		}
		replay(t, planner.index.Space, planner.position, planner.Best)
		if planner.Best.Cost > mostParts || planner.Proven && planner.Best.Cost != 5625 {
			t.Fatalf("stopped at pass %d with %d, proven %v", stopAt, planner.Best.Cost, planner.Proven)
		}
		if planner.Proven {
			break
		}
		stoppedWithATree = true
	}
	if !stoppedWithATree {
		t.Error("no stopped search had a tree")
	}
}

func TestADraftBeatsEveryOneStepRuleForLittleWork(t *testing.T) {
	planner := boardGame(space.NoLimit, Goal{Repeatable: true}, nil)
	draft := planner.pass(t.Context(), draftWidth, Unlimited)
	if planner.Proven || planner.Best.Cost >= 5668 {
		t.Errorf("the draft costs %d, proven %v", planner.Best.Cost, planner.Proven)
	}
	// This fails if a bound or the order of the guesses gets much weaker.
	proof := planner.pass(t.Context(), everyGuess, Unlimited)
	if !planner.Proven || draft > Second/160 || proof > Second/32 {
		t.Errorf("the draft took %d work and the proof %d, proven %v", draft, proof, planner.Proven)
	}
}

func TestAnyWinStopsAtTheFirstTreeThatKeepsToTheLimit(t *testing.T) {
	planner := boardGame(5, Goal{AnyWin: true}, nil)
	planner.Offer(greedy.New(planner.index, greedy.Entropy, planner.position).Tree(t.Context(), planner.position, nil, nil))
	if planner.Best.Cost.Lost() == 0 {
		t.Fatal("there is nothing to rescue")
	}
	planner.Improve(t.Context(), Unlimited)
	if planner.Best.Cost.Lost() > 0 || planner.Proven {
		t.Errorf("the tree loses %d games, proven %v", planner.Best.Cost.Lost(), planner.Proven)
	}
}
