package guess

import (
	"cmp"
	"strings"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/masked"
)

// Masked is a word as the player sees it. Each place holds its text as it was
// written, or "" while it is hidden.
type Masked []string

// String spaces the places out, with an underscore for each hidden one: "c a _ é".
func (m Masked) String() string {
	var b strings.Builder
	for i, place := range m {
		if i > 0 {
			b.WriteByte(' ')
		}
		b.WriteString(cmp.Or(place, "_"))
	}
	return b.String()
}

// View is all that a player may see.
type View struct {
	Status guessgames.Status `json:"status"`
	Ending guessgames.Ending `json:"ending,omitempty"`
	Moves  int               `json:"moves"` // calls that the game accepted, free ones too
	Config Config            `json:"config"`
	Puzzle int               `json:"puzzle,omitempty"` // its number, if it is from [NewPuzzle]

	Word      Masked   `json:"word"`
	Matched   []string `json:"matched"`   // the letters found, in the order tried
	Unmatched []string `json:"unmatched"` // the letters not found, in the order tried
	Guesses   int      `json:"guesses"`   // the letters tried, counting each repeat

	// Alphabet is the letters to offer the player. It comes from the language
	// and the list, and is a to z if the game has neither.
	Alphabet []string `json:"alphabet"`

	Secret string `json:"secret,omitempty"` // empty until the game is over
}

// Untried returns the letters of the Alphabet that were not yet tried.
func (v View) Untried() []string { return masked.Untried(v.Alphabet, v.Matched, v.Unmatched) }

// View returns all that the player may see. The caller may change it.
func (g *Game) View() View {
	s := g.state.Get()
	v := View{
		Status:    s.Ending.Status(),
		Ending:    s.Ending,
		Moves:     s.Moves,
		Puzzle:    s.Puzzle,
		Config:    s.config,
		Word:      s.word.Shown(),
		Matched:   make([]string, 0, s.log.Count(matched)),
		Unmatched: make([]string, 0, s.log.Count(unmatched)),
		Alphabet:  s.alphabet.Letters(s.config.Language, s.word.Rule),
	}
	for kind, key := range s.log.All() {
		if kind == matched {
			v.Matched = append(v.Matched, key)
		} else {
			v.Unmatched = append(v.Unmatched, key)
		}
	}
	v.Guesses = s.log.Len() + s.repeats
	if s.Ending != "" {
		v.Secret = s.word.Secret()
	}
	return v
}
