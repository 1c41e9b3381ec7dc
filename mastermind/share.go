package mastermind

import (
	"strings"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/engine"
)

// Record returns the game as [guessgames.Stats.Add] takes it, and whether it is
// over. Each turn is an attempt.
func (g *Game) Record() (record guessgames.Record, over bool) {
	s := g.state.Get()
	return s.Record(len(s.turns), 0)
}

// Share returns the game as text to show to others, with no letter or peg in it:
// the attempts, with * for Hard, ** for Consistent and a 💡 for each hint, and then
// a row for each reply, as [Result.Signs] gives it.
func (g *Game) Share(palette guessgames.Palette) string {
	s := g.state.Get()
	headline := s.Headline(len(s.turns), s.rules.MaxGuesses)
	if s.rules.Consistent {
		headline += "**"
	} else if s.rules.Hard {
		headline += "*"
	}
	if len(s.hints) > 0 {
		headline += " " + strings.Repeat(engine.HintSign, len(s.hints))
	}
	lines := []string{headline}
	for _, turn := range s.turns {
		lines = append(lines, turn.Signs(palette))
	}
	return strings.Join(lines, "\n")
}

// Signs returns the reply as emoji. Marks are a square for each position, as in
// "🟩⬛🟨⬛". Counts are circles, which stand for no position: "🟢🟡⚫⚫".
func (r Result) Signs(palette guessgames.Palette) string {
	if r.Marks.Len() == 0 {
		return r.Feedback.draw(engine.Circles(palette))
	}
	signs := engine.Squares(palette)
	signOf := [...]string{Unknown: signs.Wrong, Absent: signs.Wrong, Misplaced: signs.Misplaced, Exact: signs.Right}
	var row strings.Builder
	for _, match := range r.Marks[:r.Marks.Len()] {
		row.WriteString(signOf[match.orUnknown()])
	}
	return row.String()
}
