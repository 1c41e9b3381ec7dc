package engine

import "guessgames.example/guessgames"

// Progress is the lifecycle of a game: its moves so far, and its ending.
type Progress struct {
	// Started is set by an engine's constructors. It is false in the zero value
	// of a game, which refuses every move.
	Started bool
	Moves   int
	Ending  guessgames.Ending
	Puzzle  int // the number of a numbered puzzle, or else 0
}

// ZeroValue refuses a call on a value that no constructor made.
func ZeroValue() error {
	return BadValue("this is a zero value: make one with a New or Restore function")
}

// Ready refuses a move if the game was never started, is over, or has had too
// many.
func (p *Progress) Ready() error {
	switch {
	case !p.Started:
		return ZeroValue()
	case p.Ending != "":
		return guessgames.ErrGameOver
	case p.Moves >= MaxMoves:
		return Refuse(guessgames.ErrInvalidGuess, guessgames.TooManyMoves, MaxMoves, "the game has reached the limit of %d moves", MaxMoves)
	}
	return nil
}

// Stop ends the game early, which counts as a move.
func (p *Progress) Stop(why guessgames.Ending) error {
	if !p.Started || p.Ending != "" {
		return p.Ready()
	}
	p.Moves++
	p.Ending = why
	return nil
}

// Resume completes a restore, after Puzzle was set and the saved moves were played
// again. It adds the free moves, of which a snapshot keeps only the count, and
// checks that the game ends as the snapshot says.
func (p *Progress) Resume(free int, ending guessgames.Ending) error {
	if p.Puzzle < 0 {
		return Damaged("the number of its puzzle is negative")
	}
	if free < 0 || free > MaxMoves-p.Moves {
		return Damaged("it counts moves that are negative or past the limit of %d", MaxMoves)
	}
	p.Moves += free
	if ending == guessgames.GaveUp && p.Ending == "" {
		return p.Stop(ending)
	}
	if ending != p.Ending {
		return Damaged("its moves do not lead to its ending")
	}
	return nil
}

// Record returns the record of the game, and whether it is over. A game that is
// still on has the zero Record.
func (p *Progress) Record(attempts, score int) (record guessgames.Record, over bool) {
	if p.Ending == "" {
		return guessgames.Record{}, false
	}
	return guessgames.Record{Won: p.Ending == guessgames.Solved, Attempts: attempts, Score: score, Puzzle: p.Puzzle}, true
}
