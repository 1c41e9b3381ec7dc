package solver_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/hangman"
	"guessgames.example/guessgames/hangman/solver"
	"guessgames.example/guessgames/internal/testkit/contract"
	"guessgames.example/guessgames/wordlist"
	"guessgames.example/guessgames/wordlist/english"
)

func drawWords(t *rapid.T, letters string, length, most int) []string {
	word := rapid.StringOfN(rapid.RuneFrom([]rune(letters)), length, length, -1)
	return rapid.SliceOfNDistinct(word, most/4, most, rapid.ID).Draw(t, "words")
}

// The candidates are the words for which the engine gives the same View, and
// Greedy's letter is in the most of them, whoever made the moves before.
func TestGreedyAgainstTheEngine(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		alphabet := rapid.SampledFrom([]struct{ language, letters, keys string }{
			{"", "abcdef", "abcdef"}, {"fr", "aeéèst", "aest"}, {"es", "anñoós", "anños"}, {"uk", "гґиіїй", "гґиіїй"},
			{"", "aeoœsß", "aeosœß"}, {"ru", "аеёл", "аеёл"}, {"he", "למםש", "למש"},
		}).Draw(t, "alphabet")
		words, keys := drawWords(t, alphabet.letters, 4, 120), strings.Split(alphabet.keys, "")
		cfg := hangman.Config{Language: alphabet.language, MaxMisses: guessgames.Unlimited, MaxWordGuesses: guessgames.Unlimited}
		s, secret := newSolver(solver.Greedy, words...), rapid.SampledFrom(words).Draw(t, "secret")
		games := map[string]*hangman.Game{}
		for _, word := range words {
			games[word] = contract.Must(hangman.New(word, cfg))
		}
		for view := games[secret].View(); view.Status == guessgames.Playing; view = games[secret].View() {
			words = slices.DeleteFunc(words, func(word string) bool {
				other := games[word].View()
				return other.Status != guessgames.Playing || !slices.Equal(other.Word, view.Word)
			})
			if got := contract.Must(s.Candidates(ctx, view)); !slices.Equal(got, words) {
				t.Fatalf("%v: got %q, want %q", view.Word, got, words)
			}
			best, most := "", 0
			for _, key := range keys {
				hits := 0
				for _, word := range words {
					if contract.Must(games[word].Clone().Guess(key)).Outcome == hangman.Found {
						hits++
					}
				}
				if hits > most {
					best, most = key, hits
				}
			}
			if got := contract.Must(s.Next(ctx, view)); got != best {
				t.Fatalf("%v: got %s, want %s", view.Word, got, best)
			}
			move := rapid.OneOf(rapid.Just(best), rapid.SampledFrom(keys), rapid.SampledFrom(words)).Draw(t, "move")
			for _, word := range words {
				contract.Must(games[word].Guess(move))
			}
		}
	})
}

// mostWins tries every order of the letters.
func mostWins(words []string, letters string, lives int) (most int) {
	switch {
	case lives == 0:
		return 0
	case len(words) == 1:
		return 1
	}
	for _, letter := range letters {
		families := map[string][]string{}
		for _, word := range words {
			shown := strings.Map(func(c rune) rune {
				if c != letter {
					return '_'
				}
				return c
			}, word)
			families[shown] = append(families[shown], word)
		}
		won := 0
		for shown, family := range families {
			left := lives
			if !strings.ContainsRune(shown, letter) {
				left--
			}
			won += mostWins(family, strings.Replace(letters, string(letter), "", 1), left)
		}
		most = max(most, won)
	}
	return most
}

// With six letters, Search leaves out nothing, so no play can beat it.
func TestSearchAgainstBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		words := drawWords(t, "abcdef", 3, 60)
		cfg := hangman.Config{MaxMisses: rapid.IntRange(1, 3).Draw(t, "lives")}
		var won []int
		for _, strategy := range strategies {
			won = append(won, wins(newSolver(strategy, words...), words, cfg))
		}
		if want := mostWins(words, "abcdef", cfg.MaxMisses); !slices.IsSorted(won) || won[2] != want {
			t.Fatalf("%v won %v, and the best play wins %d", strategies, won, want)
		}
	})
}

func TestOneSolverServesEveryStrategy(t *testing.T) {
	words := english.Secrets().Select(wordlist.Filter{Length: 3})
	secrets, shared := wordsOf(words), contract.Must(solver.New(words))
	for _, strategy := range strategies {
		alone := newPlayer(words, strategy)
		for _, secret := range secrets {
			if got, want := play(player{shared, strategy}, secret, hangman.Config{}), play(alone, secret, hangman.Config{}); got.Misses != want.Misses {
				t.Fatalf("%s missed %v on %q, but %v after other strategies", strategy, want.Unmatched, secret, got.Unmatched)
			}
		}
	}
}
