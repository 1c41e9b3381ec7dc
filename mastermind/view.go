package mastermind

import (
	"slices"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/engine"
)

// View is all that a player may see.
type View struct {
	Status guessgames.Status `json:"status"`
	Ending guessgames.Ending `json:"ending,omitempty"`
	Moves  int               `json:"moves"`  // calls that the game accepted
	Config Config            `json:"config"` // with its defaults filled in, and no Dictionary

	Turns       []Result `json:"turns"`       // the attempts, in order
	GuessesLeft int      `json:"guessesLeft"` // or [guessgames.Unlimited]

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
		Config:      s.Config,
		Turns:       append([]Result{}, s.turns...),
		GuessesLeft: engine.Left(s.MaxGuesses, len(s.turns)),
		Keyboard:    s.keyboard(),
	}
	v.Config.Dictionary = nil
	if s.Ending != "" {
		v.Secret = s.secret
	}
	return v
}

func (s *state) keyboard() []Key {
	var letters, keys []string
	if s.Symbols == "" {
		letters = s.alphabet.Letters(s.Language)
		keys = letters
	}
	for p := range s.rule.Places(s.Symbols) {
		letters, keys = append(letters, p.Text), append(keys, p.Key)
	}
	board := make([]Key, len(letters))
	for i, text := range letters {
		board[i].Letter = text
	}
	if !s.Marks {
		return board
	}
	others := map[string]int{} // where each letter that is not in the alphabet went
	for _, turn := range s.turns {
		position := 0
		for p := range s.rule.Places(turn.Guess) {
			i, known := others[p.Key]
			if !known {
				if i = slices.Index(keys, p.Key); i < 0 {
					i, others[p.Key] = len(board), len(board)
					board = append(board, Key{Letter: p.Key})
				}
			}
			board[i].Match = max(board[i].Match, turn.Marks[position])
			position++
		}
	}
	return board
}
