package mastermind_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/testkit/contract"
	"guessgames.example/guessgames/mastermind"
	"guessgames.example/guessgames/wordlist"
)

// breaksHardMode is the model: it checks a guess against every earlier reply.
func breaksHardMode(secret, guess []string, earlier [][]string) bool {
	for _, old := range earlier {
		spare := slices.Clone(guess)
		for i, mark := range plainMarks(secret, old) {
			j := slices.Index(spare, old[i])
			if mark == 'G' && guess[i] != old[i] || mark != 'B' && j < 0 {
				return true
			}
			if mark != 'B' {
				spare[j] = ""
			}
		}
	}
	return false
}

// shown is the model of a reply: its marks, or just their counts.
func (v variant) shown(secret, guess []string) string {
	if v.Marks {
		return plainMarks(secret, guess)
	}
	return plainFeedback(plainMarks(secret, guess)).String()
}

func TestAgainstModel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v := drawVariant(t)
		places := v.secrets().Draw(t, "secret")
		secret := v.keys(places)
		g := contract.Must(mastermind.New(strings.Join(places, ""), v.Config))
		var earlier [][]string
		known := map[string]mastermind.Match{}
		for _, places := range rapid.SliceOfN(v.codes(), 1, 30).Draw(t, "guesses") {
			guess := v.keys(places)
			got, err := g.Guess(strings.Join(places, ""))
			repeats := len(slices.Compact(slices.Sorted(slices.Values(guess)))) < len(guess)
			ruledOut := slices.ContainsFunc(earlier, func(old []string) bool { return v.shown(guess, old) != v.shown(secret, old) })
			if refused := v.Distinct && repeats || v.Consistent && ruledOut || v.Hard && breaksHardMode(secret, guess, earlier); refused != (err != nil) {
				t.Fatalf("%q gave the error %v", guess, err)
			} else if refused {
				continue
			}
			earlier = append(earlier, guess)
			marks, status, left := plainMarks(secret, guess), guessgames.Playing, guessgames.Unlimited
			if v.MaxGuesses > 0 {
				left = v.MaxGuesses - len(earlier)
			}
			if slices.Equal(guess, secret) {
				status = guessgames.Won
			} else if left == 0 {
				status = guessgames.Lost
			}
			want := mastermind.Result{Guess: strings.Join(places, ""), Feedback: plainFeedback(marks)}
			for i := 0; v.Marks && i < len(marks); i++ {
				want.Marks[i] = mastermind.Match(strings.IndexByte(" BYG", marks[i]))
				known[guess[i]] = max(known[guess[i]], want.Marks[i])
			}
			view, shown := g.View(), map[string]mastermind.Match{}
			for _, key := range view.Keyboard {
				if _, twice := shown[key.Letter]; key.Match != mastermind.Unknown || twice {
					shown[key.Letter] += key.Match
				}
			}
			if got != want || view.Turns[len(earlier)-1] != want || view.Status != status || view.GuessesLeft != left || !cmp.Equal(known, shown) {
				t.Fatalf("got %v and %+v, want %v, %s, %d left, keys %v", got, view, want, status, left, known)
			}
			if status != guessgames.Playing {
				return
			}
		}
	})
}

func TestGuessRefusals(t *testing.T) {
	hard := mastermind.Config{Marks: true, Hard: true}
	for _, tc := range []struct {
		cfg             mastermind.Config
		secret, guesses string
		want            guessgames.Error
	}{
		{mastermind.Config{}, "lamp", "lam", guessgames.Error{Reason: mastermind.WrongLength, N: 4}},
		{mastermind.Config{}, "lamp", "la2p", guessgames.Error{Reason: mastermind.BadSymbol, Letter: "2", N: 3}},
		{mastermind.Pegs(), "1234", "1237", guessgames.Error{Reason: mastermind.BadSymbol, Letter: "7", N: 4}},
		{mastermind.Super(), "12388", "91234", guessgames.Error{Reason: mastermind.BadSymbol, Letter: "9", N: 1}},
		{mastermind.BullsAndCows(), "1230", "1213", guessgames.Error{Reason: mastermind.RepeatedSymbol, Letter: "1", N: 3}},
		{mastermind.Wordle(contract.Must(wordlist.Of("crane"))), "cynic", "CRANE crank", guessgames.Error{Reason: mastermind.NotInDictionary}},
		{mastermind.Config{Symbols: "123456", Consistent: true}, "1234", "1122 1344", guessgames.Error{Reason: mastermind.Inconsistent, N: 1}},
		{mastermind.Config{Symbols: "123456", Consistent: true}, "1234", "5566 1122 1344", guessgames.Error{Reason: mastermind.Inconsistent, N: 2}},
		{hard, "cynic", "cecum candy", guessgames.Error{Reason: mastermind.MustUse, Letter: "c", N: 2}},
		{hard, "cynic", "cecum cecum occur", guessgames.Error{Reason: mastermind.MustKeep, Letter: "c", N: 1}},
	} {
		g := contract.Must(mastermind.New(tc.secret, tc.cfg))
		guesses := strings.Fields(tc.guesses)
		for _, guess := range guesses[:len(guesses)-1] {
			contract.Must(g.Guess(guess))
		}
		_, err := contract.Must(mastermind.Restore(g.Snapshot(), tc.cfg.Dictionary)).Guess(guesses[len(guesses)-1])
		got, _ := errors.AsType[*guessgames.Error](err)
		if !errors.Is(err, guessgames.ErrInvalidGuess) || got.Reason != tc.want.Reason || got.Letter != tc.want.Letter || got.N != tc.want.N ||
			got.N != 0 && !strings.Contains(got.Detail, fmt.Sprintf(" %d ", got.N)) {
			t.Errorf("%s: got %#v, want %#v", tc.guesses, err, tc.want)
		}
	}
}

func TestEditedDictionary(t *testing.T) {
	g := contract.Must(mastermind.New("cynic", mastermind.Wordle(contract.Must(wordlist.Of("crane", "cynic")))))
	contract.Must(g.Guess("crane"))
	_, err := mastermind.Restore(g.Snapshot(), nil)
	contract.Refused(t, err, guessgames.ErrInvalidConfig, guessgames.BadValue)

	g = contract.Must(mastermind.Restore(g.Snapshot(), contract.Must(wordlist.Of("slate"))))
	contract.Must(g.Guess("cynic"))
	if v := g.View(); v.Status != guessgames.Won || len(v.Turns) != 2 {
		t.Errorf("got %+v", v)
	}
}

func TestBadConfigs(t *testing.T) {
	var pegs []rune
	for c := range rune(64) {
		pegs = append(pegs, '一'+c)
	}
	symbols := string(pegs)
	contract.Must(mastermind.NewRandom(nil, mastermind.Config{Symbols: symbols, Length: 16}, rand.NewPCG(1, 2)))
	contract.Must(mastermind.NewRandom(nil, mastermind.Config{Symbols: "1234", Distinct: true}, rand.NewPCG(1, 2)))
	words := contract.Must(wordlist.Of("book", "can't"))
	for reason, configs := range map[guessgames.Reason][]mastermind.Config{
		guessgames.BadValue: {
			{Length: -1}, {MaxGuesses: -2}, {Hard: true}, {Language: "spanish"}, {Symbols: "aA"}, {Symbols: "\u0301a"}, {Symbols: "\n\r"},
			{Symbols: "123", Distinct: true},
		},
		guessgames.TooLong: {{Length: 17}, {Symbols: "1234567", Length: 6, Evil: true}, {Symbols: symbols + "a"}},
		guessgames.NotText: {{Symbols: "a\xff"}},
		guessgames.NoWords: {{Length: 5}, {Distinct: true}, {Symbols: "12", Dictionary: words}},
	} {
		for _, cfg := range configs {
			_, err := mastermind.NewRandom(words, cfg, rand.NewPCG(1, 2))
			contract.Refused(t, err, guessgames.ErrInvalidConfig, reason)
		}
	}
	_, err := mastermind.New("lamp", mastermind.Wordle(nil))
	contract.Refused(t, err, guessgames.ErrInvalidConfig, mastermind.WrongLength)
	_, err = mastermind.New("la7p", mastermind.Config{})
	if refusal, _ := errors.AsType[*guessgames.Error](err); refusal.Letter != "" || strings.Contains(refusal.Detail, "7") {
		t.Errorf("%#v holds a part of the secret", refusal)
	}
}

func TestRestoreRefuses(t *testing.T) {
	for _, s := range []mastermind.Snapshot{
		{Secret: "1234"},
		{Secret: "lamp", Guesses: []string{"lam"}},
		{Secret: "lamp", Guesses: []string{"lamp"}},
		{Secret: "lamp", Alphabet: "1"},
	} {
		s.Game, s.Version = "mastermind", 2
		_, err := mastermind.Restore(s, nil)
		contract.Refused(t, err, guessgames.ErrInvalidSnapshot, guessgames.Damaged)
	}
}

func TestRareWordsAreDrawnEvenly(t *testing.T) {
	words, src := contract.Must(wordlist.Of("book", "lamp", "moon", "deed", "fish", "noon")), rand.NewPCG(1, 2)
	counts := map[string]int{}
	for range 4000 {
		counts[contract.Must(mastermind.NewRandom(words, mastermind.Config{Distinct: true}, src)).Snapshot().Secret]++
	}
	if len(counts) != 2 || min(counts["lamp"], counts["fish"]) < 1920 {
		t.Errorf("drew %v", counts)
	}
}

func TestGoldenSeeds(t *testing.T) {
	words := contract.Must(wordlist.Of("lamp", "crane", "book", "can't", "fish", "slate", "moon"))
	var got []string
	for seed := range uint64(2) {
		for _, cfg := range []mastermind.Config{{}, mastermind.Wordle(nil), mastermind.Pegs(), mastermind.Super(), mastermind.BullsAndCows()} {
			got = append(got, contract.Must(mastermind.NewRandom(words, cfg, rand.NewPCG(seed, 0))).Snapshot().Secret)
		}
	}
	if want := "book crane 4332 58228 6423 book crane 3122 76447 4163"; strings.Join(got, " ") != want {
		t.Errorf("secrets %q, want %q", strings.Join(got, " "), want)
	}
}

func BenchmarkGame(b *testing.B) {
	latin, cyrillic := contract.Words("etaoinshrdlucmfwypvbgkqjxz", 13000, 5, 5), contract.Words("оеаинтсрвлкмдпуяыьгзбчйхжшюцщэф", 13000, 5, 5)
	for _, tc := range []struct {
		name    string
		words   *wordlist.List
		guesses int
	}{{"ascii", latin, 5}, {"ascii×10", latin, 50}, {"cyrillic", cyrillic, 5}} {
		cfg, src := mastermind.Wordle(tc.words), rand.NewPCG(1, 2)
		cfg.MaxGuesses = guessgames.Unlimited
		play := func() *mastermind.Game {
			g := contract.Must(mastermind.NewRandom(tc.words, cfg, src))
			for i := range tc.guesses {
				_, _ = g.Guess(tc.words.At(i).Word)
			}
			return g
		}
		b.Run(tc.name, func(b *testing.B) {
			contract.Benchmark(b, play, func(s mastermind.Snapshot) (*mastermind.Game, error) { return mastermind.Restore(s, tc.words) })
		})
	}
}
