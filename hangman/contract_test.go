package hangman_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/hangman"
	"guessgames.example/guessgames/internal/testkit/contract"
	"guessgames.example/guessgames/wordlist"
)

// clock is a time that tests set.
type clock struct{ now time.Time }

func newClock() *clock {
	return &clock{time.Date(2030, 1, 2, 3, 4, 5, 6, time.FixedZone("", 3600))}
}

func (c *clock) read() time.Time      { return c.now }
func (c *clock) pass(d time.Duration) { c.now = c.now.Add(d) }

// move guesses the input, or takes a hint for "?".
func move(g *hangman.Game, input string) (hangman.Result, error) {
	if input == "?" {
		return g.Hint()
	}
	return g.Guess(input)
}

// play makes moves that are separated by spaces, and must all be accepted.
func play(g *hangman.Game, moves string) *hangman.Game {
	for input := range strings.FieldsSeq(moves) {
		contract.Must(move(g, input))
	}
	return g
}

// drawRules draws the house rules that need no list or clock.
func drawRules(t *rapid.T, language string) hangman.Config {
	limit := func(name string, most int) int { return rapid.IntRange(guessgames.Unlimited, most).Draw(t, name) }
	cfg := hangman.Config{
		Language:       language,
		MaxMisses:      limit("misses", 8),
		MaxWordGuesses: limit("word guesses", 3),
		MaxHints:       limit("hints", 3),
		RepeatsCost:    rapid.Bool().Draw(t, "repeats cost"),
	}
	if cfg.MaxWordGuesses != 0 {
		cfg.WordCost = limit("word cost", 3)
	}
	return cfg
}

func TestContract(t *testing.T) {
	type (
		game     = *hangman.Game
		snapshot = hangman.Snapshot
		result   = hangman.Result
	)
	contract.Run(t, func(t *rapid.T) contract.Case[game, snapshot, result] {
		alphabet := contract.Alphabets().Draw(t, "alphabet")
		secrets := rapid.SliceOfN(contract.Text(rapid.OneOf(alphabet.Phrase(), rapid.SliceOfN(alphabet.Letter(), 3, 3))), 1, 30).Draw(t, "words")
		var entries []wordlist.Entry
		for i, word := range secrets {
			entries = append(entries, wordlist.Entry{Word: word, Clue: []string{"", "a clue"}[i%2], Theme: []string{"one", "one", "two"}[i%3]})
		}
		words, c := contract.Must(wordlist.New(entries)), newClock()
		cfg := drawRules(t, alphabet.Language)
		cfg.Evil, cfg.Theme = rapid.Bool().Draw(t, "evil"), rapid.SampledFrom([]string{"", "ONE"}).Draw(t, "theme")
		if rapid.Bool().Draw(t, "clock") {
			cfg.Clock, cfg.Timeout = c.read, rapid.SampledFrom([]time.Duration{0, time.Minute}).Draw(t, "timeout")
		}
		restore := func(s snapshot) (game, error) { return hangman.Restore(s, words, cfg.Clock) }
		return contract.Case[game, snapshot, result]{
			New:     func(src rand.Source) (game, error) { return hangman.NewRandom(words, cfg, src) },
			Restore: restore,
			Wait: func(t *rapid.T) {
				c.pass(rapid.SampledFrom([]time.Duration{0, time.Second, 25 * time.Second, -10 * time.Second}).Draw(t, "pause"))
			},
			Move: func(t *rapid.T, _ game) contract.Move[game, result] {
				input := rapid.OneOf(alphabet.Letter(), alphabet.Letter(), rapid.Just("?"), rapid.SampledFrom(secrets), contract.Junk()).Draw(t, "move")
				return func(g game) (result, error) { return move(g, input) }
			},
			Refused: func(err error) result {
				if refusal, ok := errors.AsType[*guessgames.Error](err); ok && refusal.Reason == hangman.TimeIsUp {
					return result{Outcome: hangman.TooLate}
				}
				return result{}
			},
			Secret: func(s snapshot) string { return s.Secret },
			Rival: func(t *rapid.T, s snapshot) snapshot {
				v := contract.Must(restore(s)).View()
				s.Secret = contract.Refill(t, v.Word, func(key string) bool {
					return slices.Contains(v.Unmatched, key) || strings.Contains(strings.ToLower(strings.Join(v.WrongWords, "")), key)
				})
				if v.Hints == 0 && !cfg.Evil {
					s.Config.Clue = "another clue"
				}
				return s
			},
		}
	})
}

func TestGoldenSnapshots(t *testing.T) {
	c := newClock()
	cfg := hangman.Config{MaxMisses: 8, Language: "es", RepeatsCost: true, MaxWordGuesses: 2, WordCost: 2, MaxHints: 2, Clue: "enero", Clock: c.read, Timeout: time.Minute}
	g := contract.Must(hangman.New("Año nuevo", cfg))
	c.pass(time.Second)
	restore := func(s hangman.Snapshot) (*hangman.Game, error) { return hangman.Restore(s, zoo, c.read) }
	// The stored games paid for a word of the wrong length, which Guess refuses.
	paid := play(g, "o x x ? ?").Snapshot()
	paid.Guesses, paid.Repeats = append(paid.Guesses, "navidad"), 1
	g = contract.Must(restore(paid))
	if v := g.View(); v.Misses != 4 || !slices.Equal(v.WrongWords, []string{"navidad"}) {
		t.Errorf("the game has %d misses, and the wrong words %q", v.Misses, v.WrongWords)
	}
	contract.Golden(t, "testdata/snapshot-v1.json", g, restore)

	series := contract.Must(hangman.NewSeries(zoo, hangman.SeriesConfig{Game: hangman.Config{Evil: true, Theme: "farm", Level: wordlist.Easy, Length: 3}}, rand.NewPCG(1, 2)))
	finish(t, series, false)
	contract.Golden(t, "testdata/snapshot-v1-evil.json", play(contract.Must(series.Next()), "o"), restore)
}

func FuzzRestore(f *testing.F) {
	contract.FuzzRestore(f, func(s hangman.Snapshot) (*hangman.Game, error) {
		return hangman.Restore(s, zoo, newClock().read)
	}, "testdata/snapshot-v1.json", "testdata/snapshot-v1-evil.json")
}
