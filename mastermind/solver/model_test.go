package solver_test

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"math/big"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/testkit/contract"
	"guessgames.example/guessgames/mastermind"
	"guessgames.example/guessgames/mastermind/solver"
	"guessgames.example/guessgames/wordlist"
)

var oneStep = []solver.Strategy{solver.Minimax, solver.Parts, solver.Expected, solver.Entropy}

func pegs(length, colours int) mastermind.Config {
	return mastermind.Config{Length: length, Symbols: "1234567890"[:colours]}
}

// model is a small game, solved the plain way: by strings, with no pruning.
type model struct {
	cfg              mastermind.Config
	secrets, guesses []string       // ascending
	list             *wordlist.List // of the secrets, or nil for every code of pegs
}

func (m *model) GoString() string {
	return fmt.Sprintf("%+v secrets %v guesses %v", m.cfg, m.secrets, m.guesses)
}

func (m *model) solver() *solver.Solver {
	return contract.Must(solver.New(m.list, m.cfg))
}

// models draws games of pegs or words that have at most so many codes.
func models(most int) *rapid.Generator[*model] {
	return rapid.Custom(func(t *rapid.T) *model {
		m := &model{}
		m.cfg.Marks = rapid.Bool().Draw(t, "marks")
		m.cfg.Hard = m.cfg.Marks && rapid.Bool().Draw(t, "hard")
		if rapid.Bool().Draw(t, "pegs") {
			m.drawPegs(t, most)
		} else {
			m.drawWords(t, most)
		}
		if m.cfg.Consistent = rapid.IntRange(0, 3).Draw(t, "consistent") == 3; m.cfg.Consistent {
			m.guesses = m.secrets // whatever else the Dictionary has
		}
		return m
	})
}

func (m *model) drawPegs(t *rapid.T, most int) {
	m.cfg.Distinct = rapid.Bool().Draw(t, "distinct")
	var games []model
	for colours := 9; colours > 0; colours-- {
		cfg, codes := m.cfg, []string{""}
		cfg.Symbols = "123456789"[:colours]
		for cfg.Length = 1; cfg.Length <= 9; cfg.Length++ {
			var longer []string
			for _, code := range codes {
				for _, peg := range cfg.Symbols {
					if !cfg.Distinct || !strings.ContainsRune(code, peg) {
						longer = append(longer, code+string(peg))
					}
				}
			}
			if codes = longer; len(codes) == 0 || len(codes) > most {
				break
			}
			games = append(games, model{cfg: cfg, secrets: codes})
		}
	}
	slices.SortStableFunc(games, func(a, b model) int { return len(b.secrets) - len(a.secrets) })
	game := games[rapid.IntRange(0, len(games)-1).Draw(t, "game")]
	m.cfg, m.secrets, m.guesses = game.cfg, game.secrets, game.secrets
}

func (m *model) drawWords(t *rapid.T, most int) {
	m.cfg.Length = rapid.SampledFrom([]int{3, 4, 2, 5, 6, 1, 11, 14, 16}).Draw(t, "length")
	letters := []rune(rapid.SampledFrom([]string{"abcd", "abc", "abcdefg", "абвгд", "aβ山がё", "12+="}).Draw(t, "letters"))
	if letters[0] == '1' {
		m.cfg.Symbols = string(letters)
	}
	// Words that differ little from one another are the hard ones to tell apart.
	base := rapid.SliceOfN(rapid.SampledFrom(letters), m.cfg.Length, m.cfg.Length).Draw(t, "base")
	word := rapid.Custom(func(t *rapid.T) string {
		word := slices.Clone(base)
		for range rapid.IntRange(1, 4).Draw(t, "changes") {
			word[rapid.IntRange(0, len(word)-1).Draw(t, "at")] = rapid.SampledFrom(letters).Draw(t, "letter")
		}
		return string(word)
	})
	words := rapid.SliceOfN(word, most/2, most).Draw(t, "words")
	set := func(words []string) []string { return slices.Compact(slices.Sorted(slices.Values(words))) }
	m.guesses, m.secrets = set(words), set(words[rapid.IntRange(0, len(words)/2).Draw(t, "extra"):])
	m.list = contract.Must(wordlist.Codes(m.secrets...))
	if len(m.guesses) > len(m.secrets) {
		m.cfg.Dictionary = contract.Must(wordlist.Codes(words...))
	}
}

func (m *model) reply(secret, guess string) mastermind.Result {
	r := mastermind.Result{Guess: guess, Marks: contract.Must(mastermind.Mark(secret, guess))}
	if r.Feedback = r.Marks.Feedback(); !m.cfg.Marks {
		r.Marks = mastermind.Marks{}
	}
	return r
}

func (m *model) parts(candidates []string, guess string) map[mastermind.Result][]string {
	parts := map[mastermind.Result][]string{}
	for _, secret := range candidates {
		r := m.reply(secret, guess)
		parts[r] = append(parts[r], secret)
	}
	return parts
}

// legal returns those of the guesses that may follow a turn.
func (m *model) legal(guesses []string, turn mastermind.Result) []string {
	if m.cfg.Consistent {
		return m.parts(guesses, turn.Guess)[turn]
	}
	if !m.cfg.Hard {
		return guesses
	}
	return slices.DeleteFunc(slices.Clone(guesses), func(guess string) bool {
		spare := []rune(guess)
		for i, letter := range []rune(turn.Guess) {
			if turn.Marks[i] == mastermind.Absent {
				continue
			}
			at := slices.Index(spare, letter)
			if at < 0 || turn.Marks[i] == mastermind.Exact && []rune(guess)[i] != letter {
				return true
			}
			spare[at] = 0
		}
		return false
	})
}

// follow returns the candidates and the legal guesses after some turns.
func (m *model) follow(turns []mastermind.Result) (candidates, guesses []string) {
	candidates, guesses = m.secrets, m.guesses
	for _, turn := range turns {
		candidates, guesses = m.parts(candidates, turn.Guess)[turn], m.legal(guesses, turn)
	}
	return candidates, guesses
}

// rank rates the guesses by a one-step strategy, best first.
func (m *model) rank(candidates, guesses []string, strategy solver.Strategy) []solver.Rating {
	var ratings []solver.Rating
	badness := map[string]*big.Int{}
	for _, guess := range guesses {
		n, worst, squares, bits, product := float64(len(candidates)), 0, 0, 0.0, big.NewInt(1)
		parts := m.parts(candidates, guess)
		for part := range maps.Values(parts) {
			size := big.NewInt(int64(len(part)))
			worst, squares = max(worst, len(part)), squares+len(part)*len(part)
			bits -= float64(len(part)) / n * math.Log2(float64(len(part))/n)
			product.Mul(product, new(big.Int).Exp(size, size, nil))
		}
		r := solver.Rating{Guess: guess, Candidate: slices.Contains(candidates, guess)}
		switch strategy {
		case solver.Minimax:
			r.Score, badness[guess] = float64(worst), big.NewInt(int64(worst))
		case solver.Parts:
			r.Score, badness[guess] = float64(len(parts)), big.NewInt(-int64(len(parts)))
		case solver.Expected:
			r.Score, badness[guess] = float64(squares)/n, big.NewInt(int64(squares))
		default:
			r.Score, badness[guess] = bits, product
		}
		ratings = append(ratings, r)
	}
	outsider := map[bool]int{false: 1}
	slices.SortStableFunc(ratings, func(a, b solver.Rating) int {
		return cmp.Or(badness[a.Guess].Cmp(badness[b.Guess]), outsider[a.Candidate]-outsider[b.Candidate])
	})
	return ratings
}

// replay plays a tree against each secret through the engine, and checks all
// that the tree says of itself.
func replay(t rapid.TB, tree *solver.Tree, secrets []string, cfg mastermind.Config) {
	t.Helper()
	games := map[string][]mastermind.Result{}
	for turns := range tree.Games() {
		games[turns[len(turns)-1].Guess] = turns
	}
	total, histogram := 0, make([]int, tree.Worst+1)
	for _, secret := range secrets {
		game := contract.Must(mastermind.New(secret, cfg))
		for game.Status() == guessgames.Playing {
			contract.Must(game.Guess(contract.Must(tree.Next(game.View()))))
		}
		turns := game.View().Turns
		if game.Status() != guessgames.Won || !slices.Equal(turns, games[secret]) {
			t.Fatalf("%s was %s by %v, and the tree lists %v", secret, game.Status(), turns, games[secret])
		}
		total += len(turns)
		histogram[len(turns)]++
	}
	if len(games) != len(secrets) || total != tree.Total || !slices.Equal(histogram, tree.Histogram) || histogram[tree.Worst] == 0 {
		t.Fatalf("%d secrets took %d %v, but the tree has %d in %d %v", len(secrets), total, histogram, len(games), tree.Total, tree.Histogram)
	}
}

func secretsOf(tb testing.TB, s *solver.Solver) []string {
	return contract.Must(s.Candidates(tb.Context(), mastermind.View{}))
}
