package search

import (
	"context"

	"guessgames.example/guessgames/internal/preempt"
)

const (
	// pollInterval is how much work a search does between checks of its context.
	pollInterval = 1 << 16
	// After maxWork, about 60 million, a search settles for the best letter so far.
	maxWork = 916 * pollInterval
	// guessWork is the fixed cost of trying a guess. Each word costs one more.
	guessWork = 8
)

// progress counts the work of a search, and lets it pause and resume.
//
// To pause, every call of bestLetter and lossAfter that is under way pushes a
// checkpoint and returns, the innermost first. To resume, the search starts again
// at the root, and each of those calls pops its checkpoint and skips what it had
// finished. The way back down counts no work and does not use the transposition
// table, so the search goes on exactly as if it had never paused.
type progress struct {
	ctx         context.Context // that of the current call of Run
	work        int
	nextPoll    int // the work at which ctx is next checked
	paused      bool
	checkpoints []checkpoint
}

// checkpoint is the state of one paused call.
type checkpoint struct {
	// In bestLetter, step is the rank of the letter being tried. In lossAfter, it
	// is the number of words that are accounted for.
	step   int
	choice // the result so far
}

// spend counts the work of trying a guess on some words. If the context has
// ended, it pauses the search instead.
func (p *progress) spend(words int) {
	if p.work >= p.nextPoll {
		p.nextPoll = p.work + pollInterval
		p.paused = preempt.Err(p.ctx) != nil
	}
	if !p.paused {
		p.work += words + guessWork
	}
}

func (p *progress) exhausted() bool { return p.work >= maxWork }

// resuming reports whether the search is on its way back to where it paused.
func (p *progress) resuming() bool { return len(p.checkpoints) > 0 }

func (p *progress) pushCheckpoint(c checkpoint) { p.checkpoints = append(p.checkpoints, c) }

func (p *progress) popCheckpoint() checkpoint {
	last := len(p.checkpoints) - 1
	c := p.checkpoints[last]
	p.checkpoints = p.checkpoints[:last]
	return c
}
