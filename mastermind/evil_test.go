package mastermind_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/testkit/contract"
	"guessgames.example/guessgames/mastermind"
	"guessgames.example/guessgames/wordlist"
)

func TestEvilKeepsTheMostCandidatesAndNeverLies(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v := variant{Config: mastermind.Config{Length: 3, Evil: true, Marks: rapid.Bool().Draw(t, "marks"), MaxHints: 1}}
		var all []string
		for i := range 27 {
			all = append(all, string([]byte{"abc"[i/9], "abc"[i/3%3], "abc"[i%3]}))
		}
		candidates, words := all, (*wordlist.List)(nil)
		if rapid.Bool().Draw(t, "pegs") {
			v.Symbols = "abc"
		} else {
			candidates = rapid.SliceOfNDistinct(rapid.SampledFrom(all), 1, 20, rapid.ID).Draw(t, "words")
			entries := []wordlist.Entry{{Word: candidates[0], Theme: "twice"}}
			for _, word := range candidates {
				entries = append(entries, wordlist.Entry{Word: word})
			}
			words = contract.Must(wordlist.New(entries))
		}
		g := contract.Must(mastermind.NewRandom(words, v.Config, rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0)))
		for _, guess := range rapid.SliceOfN(rapid.SampledFrom(append(all, "?", "?", "?")), 1, 20).Draw(t, "guesses") {
			shown := func(secret string) string { return v.shown(mastermind.Places(secret), mastermind.Places(guess)) }
			var got string
			if guess == "?" {
				hint, err := g.Hint()
				if err != nil {
					continue
				}
				got, shown = hint.Symbol, func(secret string) string { return secret[hint.Position-1:][:1] }
			} else if result := contract.Must(g.Guess(guess)); v.Marks {
				got = result.Marks.String()
			} else {
				got = result.Feedback.String()
			}
			groups := map[string][]string{}
			for _, candidate := range candidates {
				groups[shown(candidate)] = append(groups[shown(candidate)], candidate)
			}
			for _, group := range groups {
				if len(group) > len(groups[got]) || !slices.Contains(groups[got], g.Snapshot().Secret) {
					t.Fatalf("%s got %q from the secret %s, among %v", guess, got, g.Snapshot().Secret, groups)
				}
			}
			if g.Status() == guessgames.Won {
				if len(candidates) > 1 {
					t.Fatalf("%s won among %v", guess, candidates)
				}
				return
			}
			candidates = groups[got]
		}
	})
}

func TestEvilCanBeWonWithWordsThatTheDictionaryLacks(t *testing.T) {
	cfg := mastermind.Config{Length: 3, Evil: true, Dictionary: contract.Must(wordlist.Of("dog"))}
	g := contract.Must(mastermind.NewRandom(contract.Must(wordlist.Of("bat", "cat", "hat")), cfg, rand.NewPCG(1, 2)))
	contract.Must(g.Guess("bat"))
	_, err := g.Guess("bat")
	contract.Refused(t, err, guessgames.ErrInvalidGuess, mastermind.NotInDictionary)
	contract.Must(g.Guess("cat"))
	if result := contract.Must(g.Guess("hat")); g.Status() != guessgames.Won {
		t.Errorf("got %+v", result)
	}
}

func TestEvilDoesNotGiveAwayALigature(t *testing.T) {
	g := contract.Must(mastermind.NewRandom(contract.Must(wordlist.Of("Maß")), mastermind.Config{Length: 3, Evil: true}, rand.NewPCG(1, 2)))
	_, err := g.Guess("mass")
	contract.Refused(t, err, guessgames.ErrInvalidGuess, mastermind.WrongLength)
}

func TestWhatEvilNeeds(t *testing.T) {
	words, src := contract.Must(wordlist.Of("lamp", "palm")), rand.NewPCG(1, 2)
	cfg := mastermind.Config{Evil: true}
	_, err := mastermind.New("lamp", cfg)
	contract.Refused(t, err, guessgames.ErrInvalidConfig, guessgames.BadValue)
	_, err = mastermind.NewPuzzle(words, cfg, 1, 1)
	contract.Refused(t, err, guessgames.ErrInvalidConfig, guessgames.BadValue)

	g := contract.Must(mastermind.NewRandom(words, cfg, src))
	_, err = mastermind.Restore(g.Snapshot(), words)
	contract.Refused(t, err, guessgames.ErrInvalidConfig, guessgames.BadValue)
	if err := g.GiveUp(); err != nil {
		t.Fatal(err)
	}
	for _, g := range []*mastermind.Game{
		g,
		contract.Must(mastermind.NewRandom(words, mastermind.Config{Evil: true, Dictionary: words}, src)),
		contract.Must(mastermind.NewRandom(words, mastermind.Config{Evil: true, Symbols: "1234567890", Length: 5}, src)),
	} {
		if _, err := mastermind.Restore(g.Snapshot(), words); err != nil {
			t.Errorf("%+v needs no list, but got %v", g.Snapshot(), err)
		}
	}
}

func TestAConsistentGuessKeepsTheHints(t *testing.T) {
	g := contract.Must(mastermind.New("lamp", mastermind.Config{Consistent: true, MaxHints: 1}))
	contract.Must(g.Hint())
	_, err := g.Guess("camp")
	contract.Refused(t, err, guessgames.ErrInvalidGuess, mastermind.MustKeep)
	contract.Must(g.Guess("Lump"))
	if headline, _, _ := strings.Cut(g.Share(guessgames.Standard), "\n"); headline != "⏳ 1** 💡" {
		t.Errorf("got %q", headline)
	}
}

func TestAGameThatLooksBackTakesAThousandGuesses(t *testing.T) {
	for _, cfg := range []mastermind.Config{{Length: 1, Consistent: true}, {Length: 1, Evil: true}} {
		g := contract.Must(mastermind.NewRandom(contract.Must(wordlist.Of("a")), cfg, rand.NewPCG(1, 2)))
		for i := range rune(1000) {
			contract.Must(g.Guess(string('一' + i)))
		}
		_, err := g.Guess("a")
		contract.Refused(t, err, guessgames.ErrInvalidGuess, guessgames.TooManyMoves)
	}
}

func BenchmarkEvil(b *testing.B) {
	words := contract.Words("etaoinshrdlucmfwypvbgkqjxz", 2500, 5, 5)
	for name, cfg := range map[string]mastermind.Config{"wordle": mastermind.Wordle(nil), "super": mastermind.Super()} {
		cfg.Evil = true
		g, guess := contract.Must(mastermind.NewRandom(words, cfg, rand.NewPCG(1, 2))), "11223"
		if cfg.Symbols == "" {
			guess = "raise"
		}
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				contract.Must(g.Clone().Guess(guess))
			}
		})
	}
}
