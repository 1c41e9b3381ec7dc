package numberguess

import (
	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/engine"
)

// View is all that a player may see.
type View struct {
	Status guessgames.Status `json:"status"`
	Ending guessgames.Ending `json:"ending,omitempty"`
	Moves  int               `json:"moves"`  // calls that the game accepted, free ones too
	Config Config            `json:"config"` // with its defaults filled in

	// Low and High bound the numbers that are still possible, inclusively.
	Low  int `json:"low"`
	High int `json:"high"`

	Turns       []Result `json:"turns"`       // the numbers that cost a guess, in order
	GuessesLeft int      `json:"guessesLeft"` // or [guessgames.Unlimited]
	Secret      int      `json:"secret"`      // 0 until the game is over
}

// View returns all that the player may see. The caller may change it.
func (g *Game) View() View {
	s := g.state.Get()
	v := View{
		Status:      s.Ending.Status(),
		Ending:      s.Ending,
		Moves:       s.Moves,
		Config:      s.config,
		Turns:       make([]Result, len(s.guesses)),
		GuessesLeft: engine.Left(s.config.MaxGuesses, len(s.guesses)),
	}
	possible := Guesser{Low: s.config.Min, High: s.config.Max}
	for i, number := range s.guesses {
		v.Turns[i] = s.judge(number)
		possible = possible.after(v.Turns[i])
	}
	v.Low, v.High = possible.Low, possible.High
	if s.Ending != "" {
		v.Secret = s.secret
	}
	return v
}
