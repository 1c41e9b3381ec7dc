package exact

import (
	"context"

	"guessgames.example/guessgames/mastermind/solver/internal/greedy"
	"guessgames.example/guessgames/mastermind/solver/internal/partition"
	"guessgames.example/guessgames/mastermind/solver/internal/space"
	"guessgames.example/guessgames/mastermind/solver/internal/tree"
	"guessgames.example/guessgames/mastermind/solver/internal/work"
)

// The memory of a planner.
const (
	rootTableBytes  = 128 << 20
	localTableBytes = 64 << 20 // for each core, if the root has no table
	fullMemoBytes   = 128 << 20
	narrowMemoBytes = 32 << 20
)

// Goal says which trees a planner looks for.
type Goal struct {
	// First is the first guess, or nil to leave that open. It need not be in the space.
	First []space.Symbol
	// MustWin makes a tree that loses any game no better than none. That prunes
	// far more than looking for the tree that loses fewest.
	MustWin bool
	// AnyWin makes a planner content with the first tree that loses no game.
	AnyWin bool
	// Repeatable keeps the search to one core, so that one which runs out of work
	// stops at the same point on every machine.
	Repeatable bool
}

// Planner improves a tree for one position, until it is proven to cost least.
// It serves one call at a time.
type Planner struct {
	// Best is the best tree so far, which starts as [tree.Unknown].
	Best tree.Node
	// Proven is set once no tree that meets the goal can cost less than Best.
	Proven bool

	index     *partition.Index
	position  space.Position
	goal      Goal
	meter     *work.Meter
	estimates []int64
	pool      *work.Pool[worker]
	caller    *worker
	memo      *memo // of the full search
}

// NewPlanner returns a planner for a position in which a guess is left.
func NewPlanner(ix *partition.Index, p space.Position, goal Goal, meter *work.Meter) *Planner {
	cores := work.AllCores()
	if goal.Repeatable {
		cores = 1
	}
	return &Planner{
		Best:      tree.Unknown(),
		index:     ix,
		position:  p,
		goal:      goal,
		meter:     meter,
		estimates: newEstimates(len(p.Candidates)),
		pool:      work.NewPool[worker](cores),
		caller:    new(worker),
		memo:      newMemo(fullMemoBytes),
	}
}

// Offer takes a tree that meets the goal, if it is better than the best so far.
func (p *Planner) Offer(t tree.Node) { p.Best = better(p.Best, t) }

// The schedule of a planner.
const (
	draftWidth = 2
	maxWidth   = 256        // A wider search would take about as long as the full one.
	patience   = 2          // After so many fruitless narrow searches in a row, there are no more.
	fullShare  = 4          // The full search gets so many times the work of the narrow one before it.
	shortTurn  = Second / 4 // for a draft, and the least for the full search
	firstTurn  = 2 * Second // for the full search in Optimize
)

// Draft finds a first tree quickly. Only the context limits its work.
func (p *Planner) Draft(ctx context.Context) {
	if Tabulated(p.index, p.position) {
		p.pass(ctx, draftWidth, shortTurn)
	}
	if p.Best.Cost == tree.Infinite {
		p.Offer(greedy.New(p.index, greedy.Entropy, p.position).Tree(ctx, p.position, p.goal.First, nil))
	}
}

// Optimize searches until the tree is proven or the context ends. It then has
// either no tree, or one that is as good as that of every one-step rule.
func (p *Planner) Optimize(ctx context.Context) {
	// Many games are proven in less time than the one-step trees take. But a
	// caller with a deadline wants some tree as soon as can be.
	tabulated := Tabulated(p.index, p.position)
	if _, hurried := ctx.Deadline(); tabulated && !hurried {
		p.pass(ctx, everyGuess, firstTurn)
	}
	if !p.Proven {
		p.offerOneStepTrees(ctx)
		p.pass(ctx, draftWidth, Unlimited)
		if tabulated {
			p.pass(ctx, everyGuess, firstTurn)
		}
		p.Improve(ctx, Unlimited)
	}
	if p.Proven { // Bounds may have settled the last pass before it had counted every step.
		p.startMeter(len(p.position.Candidates))
		p.meter.Add(len(p.position.Candidates))
	}
}

// offerOneStepTrees offers the tree of every one-step rule. If the context ends
// first, it leaves the planner with no tree.
func (p *Planner) offerOneStepTrees(ctx context.Context) {
	for _, rule := range greedy.Rules {
		p.Offer(greedy.New(p.index, rule, p.position).Tree(ctx, p.position, p.goal.First, p.meter))
		if ctx.Err() != nil {
			p.Best = tree.Unknown()
			return
		}
	}
}

// Tabulated reports whether a position is small enough to have a table. There is
// little hope of a proof for one that is not.
func Tabulated(ix *partition.Index, p space.Position) bool {
	return ix.TableFits(len(p.Candidates), rootTableBytes)
}

// Improve searches until the tree is proven, the work is done or the context
// ends. It returns the work that it did, or all that was allowed if the rest would
// be of no use.
//
// Only the full search can prove a tree, but it may long have nothing to show. So
// ever wider narrow searches come first. The full search gets a turn after each
// that does not better the tree, or after every one if there is hope of a proof,
// and in the end it gets all the work. It loses little by a pause, since it keeps
// its memo.
func (p *Planner) Improve(ctx context.Context, allowed Work) (spent Work) {
	wantsProof := allowed == Unlimited && Tabulated(p.index, p.position)
	width, fruitless := draftWidth, 0
	for !p.done() && spent < allowed && ctx.Err() == nil {
		width *= p.widening()
		if width > maxWidth || fruitless == patience {
			return spent + p.pass(ctx, everyGuess, allowed-spent)
		}
		before := p.Best.Cost
		narrow := p.pass(ctx, width, allowed-spent)
		spent += narrow
		fruitless++
		if p.Best.Cost < before {
			fruitless = 0
		}
		if allowed-spent < narrow { // Any further search would need more.
			return max(spent, allowed)
		}
		if fruitless > 0 || wantsProof {
			spent += p.pass(ctx, everyGuess, min(max(fullShare*narrow, shortTurn), allowed-spent))
		}
	}
	return spent
}

// done reports whether the goal is met.
func (p *Planner) done() bool { return p.Proven || p.goal.AnyWin && p.Best.Cost < tree.Penalty }

// widening returns how many times as wide each narrow search is as the last. A
// game with many replies has shallow trees, in which width costs little, unless
// hard mode deepens them.
func (p *Planner) widening() int {
	if p.index.Space.MaxParts() > 100 && !p.position.Hard {
		return 16
	}
	return 4
}
