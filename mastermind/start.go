package mastermind

import (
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
// can serve every preset, a game without a Dictionary takes a list for nil if it
// has a letter that is not among the Symbols.
func NewRandom(words *wordlist.List, cfg Config, src rand.Source) (*Game, error) {
	r, err := rules.ForDrawing(rules.Config(cfg))
	if err != nil {
		return nil, err
	}
	seeded, err := engine.Seed(src)
	if err != nil {
		return nil, err
	}
	words = r.Secrets(words)
	g, err := startRandom(words, r, seeded)
	if err != nil || !r.Evil {
		return g, err
	}
	if err := g.state.Get().turnEvil(words); err != nil {
		return nil, err
	}
	return g, nil
}

func startRandom(words *wordlist.List, r rules.Rules, seeded *rand.PCG) (*Game, error) {
	if words == nil && r.Pegs != nil {
		random := rand.New(seeded)
		var choices []byte
		for _, radix := range r.Radixes() {
			choices = append(choices, byte(random.IntN(radix)))
		}
		return start(r, spellCode(r, choices))
	}
	entry, err := pool.Pick(words.In(r.Language), r.Filter(), seeded, r.Allows)
	if err != nil {
		return nil, r.NoSecrets(words)
	}
	return startFrom(words, r, entry.Word)
}

// NewPuzzle starts a numbered puzzle, which is the same for everyone with the same
// list, config, seed and number. The numbers start at 1, and no secret comes twice
// until all that [NewRandom] could draw are used. [guessgames.Day] numbers the days.
// Whoever knows the seed and the list can work out every puzzle.
// An Evil game would be the same every day, and is refused.
func NewPuzzle(words *wordlist.List, cfg Config, seed uint64, number int) (*Game, error) {
	puzzle, err := pool.NewPuzzle(format.Game, seed, number)
	if err != nil {
		return nil, err
	}
	if cfg.Evil {
		return nil, engine.BadValue("a numbered puzzle cannot be Evil")
	}
	r, err := rules.ForDrawing(rules.Config(cfg))
	if err != nil {
		return nil, err
	}
	g, err := startPuzzle(r.Secrets(words), r, puzzle)
	if err != nil {
		return nil, err
	}
	g.state.Get().Puzzle = number
	return g, nil
}

func startPuzzle(words *wordlist.List, r rules.Rules, puzzle pool.Puzzle) (*Game, error) {
	if words == nil && r.Pegs != nil {
		return start(r, spellCode(r, puzzle.Digits(r.Radixes())))
	}
	entry, err := puzzle.Entry(words, r.Filter(), r.Language, r.Allows)
	if err != nil {
		return nil, r.NoSecrets(words)
	}
	return startFrom(words, r, entry.Word)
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

// startFrom starts a game with an entry of the list. A game of words gets the
// list's keyboard.
func startFrom(words *wordlist.List, r rules.Rules, word string) (*Game, error) {
	g, err := start(r, word)
	if err == nil && r.Pegs == nil {
		g.state.Get().alphabet = pool.AlphabetFrom(words.Keyboard)
	}
	return g, err
}

func start(r rules.Rules, secret string) (*Game, error) {
	code, err := r.Parse(rules.Secret, secret)
	if err != nil {
		return nil, err
	}
	r.Length = len(code.Keys())
	g := &Game{state: engine.Hide[state]()}
	*g.state.Get() = state{
		Progress: engine.Progress{Started: true},
		rules:    r,
		secret:   secret,
		keys:     slices.Clone(code.Keys()),
	}
	return g, nil
}
