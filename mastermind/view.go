package mastermind

import (
	"slices"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/engine"
	"guessgames.example/guessgames/internal/letter"
)

// View is all that a player may see.
type View struct {
	Status guessgames.Status `json:"status"`
	Ending guessgames.Ending `json:"ending,omitempty"`
	Moves  int               `json:"moves"`            // calls that the game accepted, free ones too
	Config Config            `json:"config"`           // with its defaults filled in, and no Dictionary
	Puzzle int               `json:"puzzle,omitempty"` // its number, if it is from [NewPuzzle]

	Turns       []Result `json:"turns"`       // the attempts, in order
	GuessesLeft int      `json:"guessesLeft"` // or [guessgames.Unlimited]
	Hints       []Hint   `json:"hints,omitempty"`
	HintsLeft   int      `json:"hintsLeft"` // or [guessgames.Unlimited]

	// Keyboard is the symbols to offer the player: Config.Symbols, or else the
	// alphabet of the language and the list, which is a to z if the game has
	// neither. Any other letter that a reply has marked follows them.
	Keyboard []Key `json:"keyboard"`

	Secret string `json:"secret,omitempty"` // empty until the game is over
}

// Key is a letter or peg, and the best mark that it has had. Without
// Config.Marks that is always Unknown.
type Key struct {
	Letter string `json:"letter"`
	Match  Match  `json:"match"`
}

// View returns all that the player may see. The caller may change it.
func (g *Game) View() View {
	s := g.state.Get()
	v := View{
		Status:      s.Ending.Status(),
		Ending:      s.Ending,
		Moves:       s.Moves,
		Puzzle:      s.Puzzle,
		Config:      s.config(),
		Turns:       append([]Result{}, s.turns...),
		GuessesLeft: engine.Left(s.rules.MaxGuesses, len(s.turns)),
		Hints:       slices.Clone(s.hints),
		HintsLeft:   engine.Left(s.rules.MaxHints, len(s.hints)),
		Keyboard:    s.keyboard(),
	}
	if s.lostInV1 {
		v.GuessesLeft = 0
	}
	if s.Ending != "" {
		v.Secret = s.secret
	}
	return v
}

// keyboard returns the keys on offer, and then any other that a reply has marked.
func (s *state) keyboard() []Key {
	offered := Places(s.rules.Symbols)
	if offered == nil {
		offered = s.alphabet.Letters(s.rules.Language, s.rules.Letters)
	}
	best, marked := s.bestMarks()
	board := make([]Key, len(offered))
	var shown letter.Set
	for i, symbol := range offered {
		board[i].Letter = symbol
		if len(marked) > 0 {
			key := s.rules.Letters.First(symbol).Key
			board[i].Match = best[key]
			shown.Add(key)
		}
	}
	for _, key := range marked {
		if !shown.Has(key) {
			board = append(board, Key{Letter: key, Match: best[key]})
		}
	}
	return board
}

// bestMarks returns the best mark of each key that has had one, and those keys
// in the order of their first use.
func (s *state) bestMarks() (best map[string]Match, keys []string) {
	if !s.rules.Marks {
		return nil, nil
	}
	best = make(map[string]Match, 26)
	for _, turn := range s.turns {
		position := 0
		for p := range s.rules.Letters.Places(turn.Guess) {
			if best[p.Key] == Unknown {
				keys = append(keys, p.Key)
			}
			best[p.Key] = max(best[p.Key], turn.Marks[position])
			position++
		}
	}
	return best, keys
}
