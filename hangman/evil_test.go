package hangman_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/hangman"
	"guessgames.example/guessgames/internal/testkit/contract"
	"guessgames.example/guessgames/wordlist"
)

// Beside the evil game runs an honest one for each word. The evil reply must
// be the one that the most of them give, and its last word one that gave all.
func TestEvilKeepsTheMostWordsAndNeverLies(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		alphabet := contract.Alphabets().Draw(t, "alphabet")
		threes := contract.Text(rapid.SliceOfN(alphabet.Letter(), 3, 3))
		words := contract.Must(wordlist.Of(rapid.SliceOfN(threes, 1, 40).Draw(t, "words")...))
		cfg := drawRules(t, alphabet.Language)
		honest := map[string]*hangman.Game{}
		for e := range words.All() {
			honest[e.Word] = contract.Must(hangman.New(e.Word, cfg))
		}
		cfg.Evil = true
		g := contract.Must(hangman.NewRandom(words, cfg, rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0)))

		for moves := 0; g.Status() == guessgames.Playing && moves < 20; moves++ {
			input := rapid.OneOf(alphabet.Letter(), alphabet.Letter(), rapid.Just("?"), threes).Draw(t, "move")
			reply := func(g *hangman.Game) (string, hangman.Result, error) {
				result, err := move(g, input)
				return fmt.Sprint(result, err, g.View().Word), result, err
			}
			got, _, gotErr := reply(g)
			families, most := map[string]map[string]*hangman.Game{}, 0
			for word, game := range honest {
				seen, result, err := reply(game)
				if families[seen] == nil {
					families[seen] = map[string]*hangman.Game{}
				}
				if families[seen][word] = game; err == nil && result.Outcome != hangman.RightWord {
					most = max(most, len(families[seen]))
				}
			}
			if honest = families[got]; len(honest) == 0 || len(honest) < most || gotErr != nil && most > 0 {
				t.Fatalf("the reply %s leaves %d words, and another leaves %d", got, len(honest), most)
			}
		}
		if _ = g.GiveUp(); honest[g.View().Secret] == nil {
			t.Fatalf("%q does not fit the replies", g.View().Secret)
		}
	})
}

func TestEvilBreaksTiesByShowingLeast(t *testing.T) {
	words := contract.Must(wordlist.Of("aab", "abb", "bbb"))
	for seed := range uint64(10) {
		g := contract.Must(hangman.NewRandom(words, hangman.Config{Evil: true}, rand.NewPCG(seed, 0)))
		if a, b := play(g.Clone(), "a").View().Word.String(), play(g, "b").View().Word.String(); a != "_ _ _" || b != "_ _ b" {
			t.Errorf("showed %q and %q", a, b)
		}
	}
}

func TestEvilOnAnEditedList(t *testing.T) {
	cfg := hangman.Config{Evil: true, MaxWordGuesses: 1}
	g := play(contract.Must(hangman.NewRandom(contract.Must(wordlist.Of("cat", "hat", "dog")), cfg, rand.NewPCG(1, 2))), "a cat")
	edited := contract.Must(wordlist.Of("cat", "pig", "ram", "yak"))
	restored := contract.Must(hangman.Restore(g.Snapshot(), edited, nil))
	if diff := cmp.Diff(g.View(), restored.View()); diff != "" {
		t.Fatal(diff)
	}
	for moves, want := range map[string]string{"r y": "hat", "h r": "yak", "y h": "ram"} {
		if got := play(restored.Clone(), moves).Snapshot().Secret; got != want {
			t.Errorf("after %q the word is %q, want %q", moves, got, want)
		}
	}
}

func TestEvilGivesNoClue(t *testing.T) {
	g := contract.Must(hangman.NewRandom(zoo, hangman.Config{Evil: true, MaxHints: 1, Length: 3}, rand.NewPCG(1, 2)))
	if result := contract.Must(g.Hint()); result.Outcome != hangman.LetterGiven || !slices.Contains(g.View().Matched, result.Letter) {
		t.Errorf("got %+v", result)
	}
}

func BenchmarkEvil(b *testing.B) {
	for _, size := range []int{10_000, 100_000} {
		words, src := contract.Words("etaoinshrdlucmfwypvbgkqjxz", size, 4, 12), rand.NewPCG(1, 2)
		game := func() *hangman.Game {
			return contract.Must(hangman.NewRandom(words, hangman.Config{Evil: true, Length: 8, MaxMisses: 26}, src))
		}
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			contract.Benchmark(b, func() *hangman.Game { return play(game(), "e a") }, func(s hangman.Snapshot) (*hangman.Game, error) { return hangman.Restore(s, words, nil) })
			b.Run("Dozen", func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					g := game()
					for letter := range strings.FieldsSeq(dozen) {
						_, _ = g.Guess(letter)
					}
				}
			})
		})
	}
}
