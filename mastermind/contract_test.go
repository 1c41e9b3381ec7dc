package mastermind_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/testkit/contract"
	"guessgames.example/guessgames/mastermind"
	"guessgames.example/guessgames/wordlist"
)

// variant is a config, with a model of its symbols.
type variant struct {
	mastermind.Config
	alphabet contract.Alphabet
}

func drawVariant(t *rapid.T) variant {
	v := variant{alphabet: contract.Alphabets().Draw(t, "alphabet")}
	v.Config = mastermind.Config{
		Length:     rapid.IntRange(1, 4).Draw(t, "length"),
		Distinct:   rapid.IntRange(0, 3).Draw(t, "distinct") == 3,
		Marks:      rapid.Bool().Draw(t, "marks"),
		Consistent: rapid.IntRange(0, 3).Draw(t, "consistent") == 3,
		MaxGuesses: rapid.IntRange(guessgames.Unlimited, 8).Draw(t, "guesses"),
		Language:   v.alphabet.Language,
	}
	v.Hard = v.Marks && rapid.Bool().Draw(t, "hard")
	if rapid.Bool().Draw(t, "pegs") {
		v.alphabet.Letters = []string{"1", "2", "🔴", "rR", "#"}
		v.Symbols = "12🔴r#"
	}
	return v
}

// codes generates the places of a code of the right length.
func (v variant) codes() *rapid.Generator[[]string] {
	return rapid.SliceOfN(v.alphabet.Letter(), v.Length, v.Length)
}

func (v variant) secrets() *rapid.Generator[[]string] {
	if v.Distinct {
		return rapid.SliceOfNDistinct(v.alphabet.Letter(), v.Length, v.Length, v.alphabet.Key)
	}
	return v.codes()
}

func (v variant) keys(places []string) (keys []string) {
	for _, place := range places {
		keys = append(keys, v.alphabet.Key(place))
	}
	return keys
}

func TestContract(t *testing.T) {
	type (
		game     = *mastermind.Game
		snapshot = mastermind.Snapshot
		result   = mastermind.Result
	)
	contract.Run(t, func(t *rapid.T) contract.Case[game, snapshot, result] {
		v := drawVariant(t)
		v.FreeRepeats = rapid.Bool().Draw(t, "free repeats")
		v.MaxHints = rapid.IntRange(guessgames.Unlimited, 2).Draw(t, "hints")
		secrets := rapid.SliceOfN(contract.Text(v.secrets()), 1, 20).Draw(t, "secrets")
		var words *wordlist.List
		if v.Symbols == "" || rapid.Bool().Draw(t, "listed") {
			words = contract.Must(wordlist.Codes(secrets...))
			v.Dictionary = rapid.SampledFrom([]*wordlist.List{nil, words, contract.Must(wordlist.Codes(secrets[0]))}).Draw(t, "dictionary")
		}
		v.Evil = rapid.Bool().Draw(t, "evil")
		restore := func(s snapshot) (game, error) { return mastermind.RestoreFrom(s, words, v.Dictionary) }
		return contract.Case[game, snapshot, result]{
			New:     func(src rand.Source) (game, error) { return mastermind.NewRandom(words, v.Config, src) },
			Restore: restore,
			Move: func(t *rapid.T, _ game) contract.Move[game, result] {
				if rapid.IntRange(0, 5).Draw(t, "hint") == 5 {
					return func(g game) (result, error) {
						hint, err := g.Hint()
						return result{Guess: hint.Symbol}, err
					}
				}
				input := rapid.OneOf(contract.Text(v.codes()), rapid.SampledFrom(secrets), contract.Junk()).Draw(t, "guess")
				return func(g game) (result, error) { return g.Guess(input) }
			},
			Secret: func(s snapshot) string { return s.Secret },
			Rival: func(_ *rapid.T, s snapshot) snapshot {
				seen := contract.Must(restore(s)).View()
				for _, secret := range secrets {
					rival := s
					rival.Secret = secret
					g, err := restore(rival)
					if err == nil && secret != s.Secret && slices.Equal(g.View().Turns, seen.Turns) && slices.Equal(g.View().Hints, seen.Hints) {
						return rival
					}
				}
				return s
			},
		}
	})
}

func TestGoldenSnapshot(t *testing.T) {
	dictionary := contract.Must(wordlist.Of("cynic", "cecum", "cubic"))
	cfg := mastermind.Wordle(dictionary)
	cfg.Hard = true
	g := contract.Must(mastermind.New("cynic", cfg))
	for word := range strings.FieldsSeq("CECUM cubic") {
		contract.Must(g.Guess(word))
	}
	contract.Golden(t, "testdata/snapshot-v1.json", g, func(s mastermind.Snapshot) (*mastermind.Game, error) {
		return mastermind.Restore(s, dictionary)
	})
}

func TestGoldenEvilSnapshot(t *testing.T) {
	words := contract.Must(wordlist.Of("bat", "cat", "hat", "mat", "cab", "tab"))
	g := contract.Must(mastermind.NewRandom(words, mastermind.Config{Length: 3, Evil: true, Consistent: true}, rand.NewPCG(1, 2)))
	contract.Must(g.Guess("cat"))
	restored := contract.Must(mastermind.RestoreFrom(contract.Stored(t, "testdata/snapshot-v3-evil.json", g.Snapshot()), words, nil))
	for _, g := range []*mastermind.Game{g, restored} {
		for _, word := range []string{"mat", "bat", "hat"} {
			contract.Must(g.Guess(word))
		}
	}
	if v := restored.View(); v.Status != guessgames.Won || !reflect.DeepEqual(v, g.View()) {
		t.Errorf("got %+v, want %+v", v, g.View())
	}
}

func FuzzRestore(f *testing.F) {
	dictionary := contract.Must(wordlist.Of("cynic"))
	f.Add([]byte(`{"version":1,"config":{"symbols":"12🔴4","distinct":true},"secret":"1🔴","guesses":["21"]}`))
	contract.FuzzRestore(f, func(s mastermind.Snapshot) (*mastermind.Game, error) {
		return mastermind.RestoreFrom(s, dictionary, dictionary)
	}, "testdata/snapshot-v1.json", "testdata/snapshot-v3-evil.json")
}
