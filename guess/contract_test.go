package guess_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"guessgames.example/guessgames/guess"
	"guessgames.example/guessgames/internal/testkit/contract"
	"guessgames.example/guessgames/wordlist"
)

func TestContract(t *testing.T) {
	type (
		game     = *guess.Game
		snapshot = guess.Snapshot
		result   = guess.Result
	)
	contract.Run(t, func(t *rapid.T) contract.Case[game, snapshot, result] {
		alphabet := contract.Alphabets().Draw(t, "alphabet")
		words := contract.Must(wordlist.Of(rapid.SliceOfN(contract.Text(alphabet.Phrase()), 1, 5).Draw(t, "words")...))
		return contract.Case[game, snapshot, result]{
			New: func(src rand.Source) (game, error) {
				return guess.NewRandom(words, guess.Config{Language: alphabet.Language}, src)
			},
			Restore: guess.Restore,
			Move: func(t *rapid.T, _ game) contract.Move[game, result] {
				input := rapid.OneOf(alphabet.Letter(), alphabet.Letter(), contract.Junk()).Draw(t, "guess")
				return func(g game) (result, error) { return g.Guess(input) }
			},
			Secret: func(s snapshot) string { return s.Secret },
			Rival: func(t *rapid.T, s snapshot) snapshot {
				s.Secret = contract.Refill(t, contract.Must(guess.Restore(s)).View().Word, func(key string) bool { return slices.Contains(s.Guesses, key) })
				return s
			},
		}
	})
}

func TestGoldenSnapshot(t *testing.T) {
	g := contract.Must(guess.NewRandom(contract.Must(wordlist.Of("Año nuevo", "Straße")), guess.Config{Language: "es"}, rand.NewPCG(2, 0)))
	for letter := range strings.SplitSeq("ÑaxA", "") {
		contract.Must(g.Guess(letter))
	}
	contract.Golden(t, "testdata/snapshot-v1.json", g, guess.Restore)
}

func FuzzRestore(f *testing.F) { contract.FuzzRestore(f, guess.Restore, "testdata/snapshot-v1.json") }
