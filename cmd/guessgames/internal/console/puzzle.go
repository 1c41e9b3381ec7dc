package console

import (
	"cmp"
	"time"

	"guessgames.example/guessgames"
)

// Puzzle is the numbered puzzle that the flags ask for, if any.
type Puzzle struct {
	Number  int                // 0 for an ordinary game
	Seed    uint64             // that of -seed, or else 0, so that everyone has the same puzzles
	Today   bool               // it is today's, and so counts towards a streak of days
	Palette guessgames.Palette // in which to share the result

	daily, highContrast bool
}

// Puzzle adds -daily, -puzzle and -high-contrast. Once the flags are parsed,
// call [Puzzle.Resolve].
func (f Flags) Puzzle() *Puzzle {
	p := &Puzzle{}
	f.BoolVar(&p.daily, "daily", false, "play today's puzzle, which is the same for everyone")
	f.IntVar(&p.Number, "puzzle", 0, "play puzzle `N`; that of 1 January 2026 was the first")
	f.BoolVar(&p.highContrast, "high-contrast", false, "share a puzzle's result in orange and blue")
	return p
}

// Resolve works out which puzzle is meant. It refuses -daily or -puzzle together
// with any of the flags that others names.
func (p *Puzzle) Resolve(f Flags, others ...string) error {
	if err := cmp.Or(f.Exclude("daily", "puzzle"), f.Exclude("daily", others...), f.Exclude("puzzle", others...)); err != nil {
		return err
	}
	today := guessgames.Day(time.Date(2026, time.January, 1, 0, 0, 0, 0, time.Local), time.Now())
	switch {
	case p.daily && today < 1:
		return Usagef("-daily has no puzzle before 2026: check the clock, or use -puzzle")
	case p.daily:
		p.Number = today
	case f.Given("puzzle") && p.Number < 1:
		return Usagef("-puzzle must be 1 or more")
	case p.highContrast && p.Number == 0:
		return Usagef("-high-contrast needs -daily or -puzzle")
	}
	if p.highContrast {
		p.Palette = guessgames.HighContrast
	}
	p.Today = p.Number == today
	p.Seed = *f.seed
	return nil
}
