package solver

import (
	"slices"
	"sort"
	"strings"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/engine"
	"guessgames.example/guessgames/internal/letter"
	"guessgames.example/guessgames/mastermind"
)

// code is a guess or a secret, by its place in a space.
type code = int32

// space is every code that the solver may guess, lowest first.
type space struct {
	judge
	distinct bool
	letters  letter.Rule
	alphabet map[string]symbol // by key
	pegs     []string          // each symbol as written, in a game of pegs
	words    []string          // each code as written, in a game of words
	symbols  []symbol          // all the codes, end to end
	secrets  []code
}

func (sp *space) len() int { return len(sp.symbols) / sp.length }

func (sp *space) at(c code) []symbol {
	return sp.symbols[int(c)*sp.length:][:sp.length]
}

func (sp *space) find(symbols []symbol) (code, bool) {
	i, found := sort.Find(sp.len(), func(i int) int { return slices.Compare(symbols, sp.at(code(i))) })
	return code(i), found
}

func (sp *space) text(c code) string {
	if sp.words != nil {
		return sp.words[c]
	}
	var text strings.Builder
	for _, s := range sp.at(c) {
		text.WriteString(sp.pegs[s])
	}
	return text.String()
}

// parse reads a guess, which need not be in the space. what names it in an error.
func (sp *space) parse(what, text string) ([]symbol, error) {
	if err := engine.CheckText(guessgames.ErrInvalidGuess, what, text); err != nil {
		return nil, err
	}
	var symbols []symbol
	for p := range sp.letters.Places(text) {
		s, known := sp.alphabet[p.Key]
		if !known {
			s = foreign
		}
		symbols = append(symbols, s)
		if !known && (sp.pegs != nil || !p.Letter) {
			return nil, engine.Refuse(guessgames.ErrInvalidGuess, mastermind.BadSymbol, len(symbols),
				"position %d of the %s is not a symbol of the game", len(symbols), what)
		}
	}
	if len(symbols) != sp.length {
		return nil, engine.Refuse(guessgames.ErrInvalidGuess, mastermind.WrongLength, sp.length, "the %s must have %d positions", what, sp.length)
	}
	return symbols, nil
}
