package guess

import (
	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/engine"
	"guessgames.example/guessgames/internal/masked"
)

// Record returns the game as [guessgames.Stats.Add] takes it, and whether it is
// over. Each new letter is an attempt.
func (g *Game) Record() (record guessgames.Record, over bool) {
	s := g.state.Get()
	return s.Record(s.log.Len(), 0)
}

// Share returns the game as text to show to others, with no letter in it: the
// attempts, and then a coloured square for each hit and a black one for each miss.
func (g *Game) Share(palette guessgames.Palette) string {
	s := g.state.Get()
	squares := engine.Squares(palette)
	signOf := map[masked.Kind]string{matched: squares.Right, unmatched: squares.Wrong}
	return s.log.Share(s.Headline(s.log.Len(), guessgames.Unlimited), signOf)
}
