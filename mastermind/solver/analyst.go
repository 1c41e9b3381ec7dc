package solver

import (
	"context"
	"slices"

	"guessgames.example/guessgames/mastermind"
	"guessgames.example/guessgames/mastermind/solver/internal/exact"
	"guessgames.example/guessgames/mastermind/solver/internal/space"
	"guessgames.example/guessgames/mastermind/solver/internal/tree"
)

// The work that Analyze allows each search.
const (
	openingWork = exact.Second     // for the best first guess, which serves every later game
	turnWork    = exact.Second / 9 // for any other
)

// analyst holds the plans for one game.
type analyst struct {
	solver *Solver
	game   game
	best   []plan // for the position before each step, and after the last
	played []plan // for each step that is a turn, with its guess first
}

func newAnalyst(s *Solver, g game) *analyst {
	return &analyst{
		solver: s,
		game:   g,
		best:   slices.Repeat([]plan{noPlan()}, len(g.steps)+1),
		played: slices.Repeat([]plan{noPlan()}, len(g.steps)),
	}
}

// improveBest improves the plan for the position before step i.
func (a *analyst) improveBest(ctx context.Context, i int, allowed exact.Work) {
	r := request{position: a.game.position(i), opening: i == 0, allowed: allowed}
	a.best[i] = a.solver.improve(ctx, r, a.best[i])
}

// improvePlayed improves the plan that starts with the guess of step i.
func (a *analyst) improvePlayed(ctx context.Context, i int, allowed exact.Work) {
	r := request{position: a.game.position(i), opening: i == 0, goal: exact.Goal{First: a.game.steps[i].guess}, allowed: allowed}
	a.played[i] = a.solver.improve(ctx, r, a.played[i])
}

// idle reports whether step i left the position just as it was, as a repeat does
// in a game without a limit. Such a step needs no search of its own.
func (a *analyst) idle(i int) bool {
	before, st := a.game.position(i), a.game.steps[i]
	return !st.wins && before.Left == st.after.Left &&
		len(before.Candidates) == len(st.after.Candidates) && slices.Equal(before.Constraints, st.after.Constraints)
}

// draft gives every position a first plan, and reports whether it could before
// the context ended.
func (a *analyst) draft(ctx context.Context) bool {
	a.improveBest(ctx, 0, 0)
	for i, st := range a.game.steps {
		switch {
		case !a.best[i].known():
			return false
		case a.idle(i):
			a.best[i+1] = a.best[i]
		case st.isHint():
			a.improveBest(ctx, i+1, 0)
		default:
			a.share(i)
			a.improvePlayed(ctx, i, 0)
			if !a.played[i].known() {
				return false
			}
			a.best[i+1] = a.played[i].after(st.reply)
		}
	}
	return a.best[len(a.game.steps)].known() || a.won(len(a.game.steps))
}

// won reports whether the game was won in its first n steps.
func (a *analyst) won(n int) bool { return n > 0 && a.game.steps[n-1].wins }

// search improves the plans from the last step to the first, so that a deadline
// leaves the most turns exact.
func (a *analyst) search(ctx context.Context) {
	searchBest := func(i int) {
		if i == 0 {
			a.improveBest(ctx, i, openingWork)
		} else {
			a.improveBest(ctx, i, turnWork)
		}
	}
	if last := len(a.game.steps); !a.won(last) && a.game.now().Left > 0 {
		searchBest(last)
	}
	for i, st := range slices.Backward(a.game.steps) {
		switch {
		case a.idle(i):
			a.best[i] = a.best[i+1]
		case st.isHint():
			searchBest(i)
		default:
			a.improvePlayed(ctx, i, turnWork)
			a.share(i)
			searchBest(i)
		}
	}
}

// share lets the two plans for the turn at step i learn from each other.
func (a *analyst) share(i int) {
	guess := a.solver.space.Find(a.game.steps[i].guess)
	if guess == space.None {
		return
	}
	a.best[i] = a.best[i].merge(plan{tree: a.played[i].tree})
	if a.best[i].tree.Guess == guess {
		a.played[i] = a.played[i].merge(plan{tree: a.best[i].tree, proven: a.best[i].proven})
	}
}

// reconcile passes on to each step what the search of the one before it found.
func (a *analyst) reconcile() {
	for i, st := range a.game.steps {
		switch {
		case a.idle(i):
			a.best[i+1] = a.best[i]
			wasted := tree.Node{Cost: tree.Cost(len(st.after.Candidates)) + a.best[i].tree.Cost}
			a.played[i] = plan{tree: wasted, proven: a.best[i].proven}
		case !st.isHint():
			a.share(i)
			a.best[i+1] = a.best[i+1].merge(a.played[i].after(st.reply))
		}
	}
}

// leastCost returns the cost of best play before step i. A guess that is not
// among the solver's may beat them all.
func (a *analyst) leastCost(i int) tree.Cost {
	if i == len(a.played) {
		return a.best[i].tree.Cost
	}
	return min(a.best[i].tree.Cost, a.played[i].tree.Cost)
}

// expected returns the guesses that best play takes on average before step i.
func (a *analyst) expected(i int) float64 {
	if a.won(i) {
		return 0
	}
	return float64(a.leastCost(i).Guesses()) / float64(len(a.game.position(i).Candidates))
}

func (a *analyst) report(view mastermind.View) Analysis {
	analysis := Analysis{Turns: make([]TurnAnalysis, 0, len(view.Turns)), Par: a.expected(0), Exact: a.best[0].proven}
	for i, st := range a.game.steps {
		if st.isHint() {
			analysis.Hints += a.expected(i) - a.expected(i+1)
			analysis.Exact = analysis.Exact && a.best[i+1].proven
			continue
		}
		turn := a.reportTurn(i, view.Turns[st.turn].Guess)
		analysis.Turns = append(analysis.Turns, turn)
		analysis.Loss += turn.Loss
		analysis.Luck += turn.Luck
		analysis.Exact = analysis.Exact && turn.Exact
	}
	return analysis
}

// exact reports whether both searches of the turn at step i finished.
func (a *analyst) exact(i int) bool { return a.best[i].proven && a.played[i].proven }

// clearMargin is the guesses a game by which an estimate must favour another guess
// after the first turn. Good openers differ by far less, and players still want
// them ranked.
const clearMargin = 0.05

// shownWorse reports whether the guess of step i is to be called worse than the best.
// Where a search did not finish, the plans may be at fault instead. So the guess gets
// the benefit of the doubt if it is close to the best, or splits the candidates as
// the best does, which is so of any two codes that are equivalent.
func (a *analyst) shownWorse(i int) bool {
	best, played := a.best[i].tree, a.played[i].tree
	if worse := played.Cost > best.Cost; !worse || a.exact(i) || a.idle(i) {
		return worse
	}
	sp, candidates := a.solver.space, a.game.position(i).Candidates
	if i > 0 && float64(played.Cost-best.Cost) < clearMargin*float64(len(candidates)) {
		return false
	}
	bestParts, _ := sp.Split(candidates, sp.At(best.Guess))
	playedParts, _ := sp.Split(candidates, a.game.steps[i].guess)
	return !slices.EqualFunc(bestParts, playedParts, func(p, q space.Part) bool { return len(p.Candidates) == len(q.Candidates) })
}

func (a *analyst) reportTurn(i int, guess string) TurnAnalysis {
	n := len(a.game.position(i).Candidates)
	least, played := a.leastCost(i), a.played[i].tree.Cost
	if !a.shownWorse(i) {
		played = least
	}
	// A guess that takes a risk may save guesses, but that is no gain.
	guesses := max(played.Guesses(), least.Guesses())
	turn := TurnAnalysis{
		Guess:    guess,
		Before:   n,
		After:    len(a.game.steps[i].after.Candidates),
		Best:     guess,
		Loss:     float64(guesses-least.Guesses()) / float64(n),
		Luck:     float64(guesses-n)/float64(n) - a.expected(i+1),
		Risk:     float64(played.Lost()) / float64(n),
		BestRisk: float64(least.Lost()) / float64(n),
		Exact:    a.exact(i),
	}
	if least < played {
		turn.Best = a.solver.codes.text(a.best[i].tree.Guess)
	}
	return turn
}
