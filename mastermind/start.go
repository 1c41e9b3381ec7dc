package mastermind

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"

	"guessgames.example/guessgames/internal/engine"
	"guessgames.example/guessgames/internal/pool"
	"guessgames.example/guessgames/mastermind/internal/rules"
	"guessgames.example/guessgames/wordlist"
)

// New starts a game with the given word or code.
func New(secret string, cfg Config) (*Game, error) {
	if cfg.Evil {
		return nil, engine.BadValue("an Evil game has no fixed secret: use NewRandom")
	}
	return newFixed(secret, cfg)
}

// newFixed starts a game whose secret does not move, whatever the config says.
func newFixed(secret string, cfg Config) (*Game, error) {
	r, err := rules.New(rules.Config(cfg))
	if err != nil {
		return nil, err
	}
	return start(r, secret)
}

// NewRandom starts a game with a secret that src draws from the entries of the
// list that suit the config.
//
// With Config.Symbols the list holds codes, as [wordlist.Codes] makes them. If it
// is nil, the secret is any code that may be guessed. So that one list of words
// can serve every preset, a game without a Dictionary treats the list as nil if an
// entry has a letter that is not among the Symbols, and no digit or sign that is.
func NewRandom(words *wordlist.List, cfg Config, src rand.Source) (*Game, error) {
	return startFrom(words, cfg, pool.Random(src))
}

// NewPuzzle starts a numbered puzzle, which is the same for everyone with the same
// list, config, seed and number. The numbers start at 1, and [guessgames.Day]
// numbers the days. Each secret that [NewRandom] could draw comes once, and then
// they are shuffled afresh. The seed gives away every puzzle, and a few answers
// give away a seed that a person chose, so draw it from crypto/rand and store it.
// An Evil game would be the same every day, and is refused.
func NewPuzzle(words *wordlist.List, cfg Config, seed uint64, number int) (*Game, error) {
	return startFrom(words, cfg, pool.Draw{Game: format.Game, Seed: seed, Number: number, Codes: true})
}

// NewPuzzleInOrder is [NewPuzzle] in the list's own order: puzzle 1 has the first
// entry that suits the config. Appending to the list changes no puzzle, and a
// number past its end is refused with the reason [guessgames.NoWords].
func NewPuzzleInOrder(words *wordlist.List, cfg Config, number int) (*Game, error) {
	return startFrom(words, cfg, pool.Draw{Number: number, InOrder: true})
}

// startFrom starts a game with a drawn secret. A game of words gets the keyboard
// of its list.
func startFrom(words *wordlist.List, cfg Config, draw pool.Draw) (*Game, error) {
	r, err := rules.ForDrawing(rules.Config(cfg))
	if err := cmp.Or(draw.Check(cfg.Evil), err); err != nil {
		return nil, err
	}
	words, err = r.Secrets(words)
	if err != nil {
		return nil, err
	}
	var entry wordlist.Entry
	if words == nil && !draw.InOrder {
		entry.Word = spellCode(r, draw.Digits(radixes(r)))
	} else if entry, err = draw.Entry(words, r.Filter(), r.Language, r.Allows); err != nil {
		return nil, err
	}
	g, err := start(r, entry.Word)
	if err != nil {
		return nil, err
	}
	s := g.state.Get()
	s.Puzzle = draw.Number
	if r.Pegs == nil {
		s.alphabet = pool.AlphabetFrom(words.Keyboard)
	}
	if r.Evil {
		if err := s.turnEvil(words); err != nil {
			return nil, err
		}
	}
	return g, nil
}

// radixes returns how many pegs there are to choose from at each position.
func radixes(r rules.Rules) []int {
	counts := make([]int, r.Length)
	for i := range counts {
		counts[i] = len(r.Pegs)
		if r.Distinct {
			counts[i] -= i
		}
	}
	return counts
}

// spellCode turns choices into a code. Each choice is an index into the pegs or,
// with Distinct, into those that no earlier position has taken.
func spellCode(r rules.Rules, choices []byte) string {
	free := slices.Clone(r.Pegs)
	var code strings.Builder
	for _, choice := range choices {
		code.WriteString(free[choice].Text)
		if r.Distinct {
			free = slices.Delete(free, int(choice), int(choice)+1)
		}
	}
	return code.String()
}

func start(r rules.Rules, secret string) (*Game, error) {
	code, err := r.Parse(rules.Secret, secret)
	if err != nil {
		return nil, err
	}
	r.Length = len(code.Keys())
	s := state{
		Progress: engine.Progress{Started: true},
		rules:    r,
		secret:   secret,
		keys:     slices.Clone(code.Keys()),
	}
	return &Game{state: engine.Hide(s)}, nil
}
