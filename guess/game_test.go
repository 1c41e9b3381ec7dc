package guess_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/guess"
	"guessgames.example/guessgames/internal/testkit/contract"
	"guessgames.example/guessgames/wordlist"
)

func TestLetterRule(t *testing.T) {
	for _, tc := range []struct{ secret, language, guesses, want string }{
		{"ice cream", "", "i c e r a m", "i c e   c r e a m"},
		{"doki-doki", "", "d o k i", "d o k i - d o k i"},
		{"R2-D2", "", "r d", "R 2 - D 2"},
		{"l’été", "", "l e t", "l ’ é t é"},
		{"Venus", "", "v", "V _ _ _ _"},
		{"café", "", "e", "_ _ _ é"},
		{"café", "", "é", "_ _ _ é"},
		{"cafe\u0301", "", "e", "_ _ _ e\u0301"},
		{"cafe\u0301", "", "é", "_ _ _ e\u0301"},
		{"cafe", "", "e\u0301", "_ _ _ e"},
		{"año", "es", "n", "_ _ _"},
		{"año", "es", "ñ", "_ ñ _"},
		{"año", "", "n", "_ ñ _"},
		{"canción", "es", "o", "_ _ _ _ _ ó _"},
		{"får", "sv", "a", "_ _ _"},
		{"Bär", "de", "a", "_ _ _"},
		{"IŞIK", "tr", "ı", "I _ I _"},
		{"IŞIK", "tr", "i", "_ _ _ _"},
		{"Straße", "", "ß", "_ _ _ _ ß _"},
		{"Straße", "", "ẞ", "_ _ _ _ ß _"},
		{"οδός", "", "σ", "_ _ _ ς"},
		{"οδός", "", "σ ο", "ο _ ό ς"},
		{"йод", "", "и", "_ _ _"},
		{"がか", "", "か", "_ か"},
		{"नमस्ते", "", "", "_ _ _"},
	} {
		g := contract.Must(guess.New(tc.secret, guess.Config{Language: tc.language}))
		for letter := range strings.FieldsSeq(tc.guesses) {
			contract.Must(g.Guess(letter))
		}
		if got := g.View().Word.String(); got != tc.want || (g.Status() == guessgames.Won) == strings.Contains(got, "_") {
			t.Errorf("%s (%s) after %q: %q and %s, want %q", tc.secret, tc.language, tc.guesses, got, g.Status(), tc.want)
		}
	}
	_, err := contract.Must(guess.New("Straße", guess.Config{})).Guess("ss")
	contract.Refused(t, err, guessgames.ErrInvalidGuess, guessgames.NotOneLetter)
}

func TestAgainstModel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		alphabet := contract.Alphabets().Draw(t, "alphabet")
		places := alphabet.Phrase().Draw(t, "secret")
		g := contract.Must(guess.New(strings.Join(places, ""), guess.Config{Language: alphabet.Language}))
		want := g.View()
		untried := slices.Clone(want.Alphabet)
		for _, input := range rapid.SliceOf(alphabet.Letter()).Draw(t, "guesses") {
			key := alphabet.Key(input)
			outcome := guess.NotFound
			switch {
			case slices.Contains(want.Matched, key):
				outcome = guess.AlreadyFound
			case slices.Contains(want.Unmatched, key):
				outcome = guess.AlreadyNotFound
			case slices.ContainsFunc(places, func(p string) bool { return alphabet.Key(p) == key }):
				outcome, want.Matched = guess.Found, append(want.Matched, key)
			default:
				want.Unmatched = append(want.Unmatched, key)
			}
			want.Moves++
			want.Guesses++
			untried = slices.DeleteFunc(untried, func(k string) bool { return k == key })
			want.Word = slices.Clone(places)
			for i, place := range places {
				if k := alphabet.Key(place); k != "" && !slices.Contains(want.Matched, k) {
					want.Word[i] = ""
				}
			}
			if !slices.Contains(want.Word, "") {
				want.Status, want.Ending, want.Secret = guessgames.Won, guessgames.Solved, strings.Join(places, "")
			}
			got := contract.Must(g.Guess(input))
			if diff := cmp.Diff(guess.Result{Letter: key, Outcome: outcome}, got) + cmp.Diff(want, g.View(), cmpopts.EquateEmpty()) + cmp.Diff(untried, g.View().Untried()); diff != "" {
				t.Fatalf("after %q (-want +got):\n%s", input, diff)
			}
			if want.Ending != "" {
				return
			}
		}
	})
}

func TestAllDistinctLettersWinOnTheLast(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		alphabet := contract.Alphabets().Draw(t, "alphabet")
		places := alphabet.Phrase().Draw(t, "secret")
		keys := slices.DeleteFunc(alphabet.Keys(), func(key string) bool {
			return !slices.ContainsFunc(places, func(p string) bool { return alphabet.Key(p) == key })
		})
		g := contract.Must(guess.New(strings.Join(places, ""), guess.Config{Language: alphabet.Language}))
		for _, key := range rapid.Permutation(keys).Draw(t, "order") {
			if g.Status() != guessgames.Playing {
				t.Fatalf("%s before %q", g.Status(), key)
			}
			contract.Must(g.Guess(alphabet.FormOf(key).Draw(t, "form")))
		}
		if g.Status() != guessgames.Won {
			t.Fatalf("%s after every letter", g.Status())
		}
	})
}

func TestNewRefuses(t *testing.T) {
	contract.Must(guess.New(strings.Repeat("a", 4096), guess.Config{}))
	for secret, reason := range map[string]guessgames.Reason{
		"": guessgames.NoLetters, "12 ’🙂": guessgames.NoLetters, "a\xff": guessgames.NotText, strings.Repeat("a", 4097): guessgames.TooLong,
	} {
		_, err := guess.New(secret, guess.Config{})
		contract.Refused(t, err, guessgames.ErrInvalidConfig, reason)
	}
	_, err := guess.NewRandom(nil, guess.Config{}, rand.NewPCG(1, 2))
	contract.Refused(t, err, guessgames.ErrInvalidConfig, guessgames.NoWords)
	_, err = guess.NewRandom(contract.Must(wordlist.Of("word")), guess.Config{Language: "spanish"}, rand.NewPCG(1, 2))
	contract.Refused(t, err, guessgames.ErrInvalidConfig, guessgames.BadValue)
}

func TestAlphabetNeverComesFromTheSecret(t *testing.T) {
	list := contract.Must(wordlist.Of("дом", "кот"))
	for want, g := range map[string]*guess.Game{
		"abcdefghijklmnopqrstuvwxyz":       contract.Must(guess.New("дом", guess.Config{})),
		"abcdefghijklmnñopqrstuvwxyz":      contract.Must(guess.New("Straße", guess.Config{Language: "es"})),
		"абвгдежзийклмнопрстуфхцчшщъыьэюя": contract.Must(guess.NewRandom(list, guess.Config{}, rand.NewPCG(1, 2))),
	} {
		if got := strings.Join(g.View().Alphabet, ""); got != want {
			t.Errorf("alphabet %q, want %q", got, want)
		}
	}
}

func TestMoveLimit(t *testing.T) {
	g := contract.Must(guess.Restore(guess.Snapshot{Version: 1, Secret: "ab", Guesses: []string{"a"}, Repeats: 999_998}))
	contract.Must(g.Guess("a"))
	_, err := g.Guess("b")
	contract.Refused(t, err, guessgames.ErrInvalidGuess, guessgames.TooManyMoves)
	if err := g.GiveUp(); err != nil {
		t.Fatal(err)
	}
	if s := contract.Must(guess.Restore(g.Snapshot())).Snapshot(); len(s.Guesses) != 1 || s.Repeats != 999_999 {
		t.Errorf("repeats grew the state: %+v", s)
	}
}

func TestRestoreRefuses(t *testing.T) {
	for _, s := range []guess.Snapshot{
		{Secret: "12"},
		{Secret: "ab", Guesses: []string{"a", "a"}},
		{Secret: "ab", Guesses: []string{"ab"}},
		{Secret: "ab", Guesses: []string{"a", "b"}},
		{Secret: "ab", Guesses: []string{"a", "b"}, Ending: guessgames.GaveUp},
		{Secret: "ab", Ending: guessgames.Solved},
		{Secret: "ab", Guesses: []string{"a"}, Repeats: -1},
		{Secret: "ab", Guesses: []string{"a"}, Repeats: 1_000_000},
		{Secret: "ab", Alphabet: "a\ta"},
		{Secret: "ab", Alphabet: "a\tB"},
	} {
		s.Version = 1
		_, err := guess.Restore(s)
		contract.Refused(t, err, guessgames.ErrInvalidSnapshot, guessgames.Damaged)
	}
}

func TestRestoreNamesTheBadMove(t *testing.T) {
	_, err := guess.Restore(guess.Snapshot{Version: 1, Secret: "ab", Guesses: []string{"x", "7"}})
	if want := "invalid snapshot: damaged: move 2 could not have been made"; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestGoldenSeeds(t *testing.T) {
	words := contract.Must(wordlist.Of(strings.Split("abcdefghijklmnopqrstuvwxyz", "")...))
	var secrets strings.Builder
	for seed := range uint64(12) {
		secrets.WriteString(contract.Must(guess.NewRandom(words, guess.Config{}, rand.NewPCG(seed, 0))).Snapshot().Secret)
	}
	if got, want := secrets.String(), "pkgyejoohxhu"; got != want {
		t.Errorf("secrets %q, want %q", got, want)
	}
}

func BenchmarkGame(b *testing.B) {
	for _, tc := range []struct{ name, secret, guesses string }{
		{"ascii", "ubiquitous", "e a i o u s t n r b"},
		{"ascii×10", strings.Repeat("ubiquitous", 10), "e a i o u s t n r b"},
		{"cyrillic", "Путешествие", "о а е и т с н р в п"},
		{"devanagari", "नमस्ते दुनिया", "क न र म त दु स नि ल प"},
	} {
		guesses := strings.Fields(tc.guesses)
		play := func() *guess.Game {
			g := contract.Must(guess.New(tc.secret, guess.Config{}))
			for _, letter := range guesses {
				contract.Must(g.Guess(letter))
			}
			return g
		}
		b.Run(tc.name, func(b *testing.B) {
			contract.Benchmark(b, play, guess.Restore)
		})
	}
}
