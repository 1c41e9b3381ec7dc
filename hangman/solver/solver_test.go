package solver_test

import (
	"context"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/guess"
	"guessgames.example/guessgames/hangman"
	"guessgames.example/guessgames/hangman/solver"
	"guessgames.example/guessgames/internal/testkit/contract"
	"guessgames.example/guessgames/wordlist"
	"guessgames.example/guessgames/wordlist/english"
)

var (
	ctx        = context.Background()
	strategies = []solver.Strategy{solver.Greedy, solver.Lookahead, solver.Search}
)

// player is a solver that keeps to one strategy.
type player struct {
	*solver.Solver
	strategy solver.Strategy
}

func newPlayer(words *wordlist.List, strategy solver.Strategy) player {
	return player{contract.Must(solver.New(words)), strategy}
}

func (p player) Next(ctx context.Context, view hangman.View) (string, error) {
	return p.Solver.Next(ctx, view, p.strategy)
}

func newSolver(strategy solver.Strategy, words ...string) player {
	return newPlayer(contract.Must(wordlist.Of(words...)), strategy)
}

func wordsOf(list *wordlist.List) (words []string) {
	for e := range list.All() {
		words = append(words, e.Word)
	}
	return words
}

// after returns the View after some moves, of which "?" is a hint.
func after(secret string, cfg hangman.Config, moves ...string) hangman.View {
	game := contract.Must(hangman.New(secret, cfg))
	for _, move := range moves {
		if move == "?" {
			contract.Must(game.Hint())
		} else {
			contract.Must(game.Guess(move))
		}
	}
	return game.View()
}

// finish lets the solver play to the end. It panics at a repeated letter.
func finish(s player, game *hangman.Game) guessgames.Status {
	for game.Status() == guessgames.Playing {
		result := contract.Must(game.Guess(contract.Must(s.Next(ctx, game.View()))))
		if result.Outcome != hangman.Found && result.Outcome != hangman.NotFound {
			panic("the solver repeated " + result.Letter)
		}
	}
	return game.Status()
}

func play(s player, secret string, cfg hangman.Config) hangman.View {
	game := contract.Must(hangman.New(secret, cfg))
	finish(s, game)
	return game.View()
}

func wins(s player, secrets []string, cfg hangman.Config) (won int) {
	for _, secret := range secrets {
		if finish(s, contract.Must(hangman.New(secret, cfg))) == guessgames.Won {
			won++
		}
	}
	return won
}

func TestCandidates(t *testing.T) {
	for _, c := range []struct{ name, list, language, secret, moves, want string }{
		{"a hit shows every place", "noon,neon,moon,nun", "", "neon", "o", "neon"},
		{"case never counts", "Venus,vents,bonus", "", "VENUS", "v", "Venus,vents"},
		{"the accent shown counts", "café,cave,paré", "fr", "CAFÉ", "e", "café,paré"},
		{"so does its absence", "café,cave,paré", "fr", "cave", "e", "cave"},
		{"a decomposed secret", "café,cave", "fr", "cafe\u0301", "e", "café"},
		{"a secret typed without its accent", "café,cave", "fr", "cafe", "e v", "café"},
		{"a list without accents", "cafe,cave,cart", "fr", "café", "e", "cafe,cave"},
		{"ñ is a letter in Spanish", "año,ano,amo", "es", "amo", "n", "año,amo"},
		{"ñ is n with no language", "año,ano,amo", "", "amo", "n", "amo"},
		{"a regional tag", "año,ano,amo", "es-MX", "amo", "n", "año,amo"},
		{"Turkish capitals", "ışık,işik", "tr", "IŞIK", "ı", "ışık"},
		{"the final sigma", "οδος,οδοι", "el", "ΟΔΟΣ", "σ", "οδος"},
		{"marks are spelling in Cyrillic", "йод,иод", "ru", "йод", "и", "йод"},
		{"clusters", "नमस्ते,नमक,कमल", "hi", "नमस्ते", "न", "नमस्ते,नमक"},
		{"gaps", "ice cream,icecream,ice-cream,iced ream,tea break", "", "ice cream", "", "ice cream,tea break"},
		{"digits", "R2-D2,C3-P0", "", "r2-d2", "", "R2-D2"},
		{"apostrophes of any kind", "м'яч,мʼяз,меч", "uk", "м’яч", "м", "м'яч,мʼяз"},
		{"a wrong word", "cat,hat,bat", "", "cat", "H-A-T", "cat,bat"},
		{"a hint", "cat,hat,cut", "", "cat", "?", "cat,cut"},
		{"a miss that no word has", "cat,hat", "", "cat", "ж", "cat,hat"},
		{"a hit that no word has", "cat,hat", "", "жat", "ж", ""},
		{"no word of the length", "cat,hat", "", "goat", "", ""},
		{"after the end", "cat,hat", "", "cat", "cat", "cat"},
	} {
		t.Run(c.name, func(t *testing.T) {
			cfg := hangman.Config{Language: c.language, MaxWordGuesses: 2, MaxHints: 1}
			got := contract.Must(newSolver(solver.Greedy, strings.Split(c.list, ",")...).Candidates(ctx, after(c.secret, cfg, strings.Fields(c.moves)...)))
			if strings.Join(got, ",") != c.want {
				t.Errorf("got %q, want %s", got, c.want)
			}
		})
	}
}

func TestThemeAndLevelNarrowTheCandidates(t *testing.T) {
	s := newPlayer(contract.Must(wordlist.New([]wordlist.Entry{
		{Word: "cod", Theme: "animals", Level: wordlist.Hard},
		{Word: "cat", Theme: "animals", Level: wordlist.Easy},
		{Word: "cod", Theme: "food", Level: wordlist.Easy},
		{Word: "jam", Theme: "food", Level: wordlist.Easy},
	})), solver.Greedy)
	for _, c := range []struct {
		cfg    hangman.Config
		missed []string
		want   string
	}{
		{hangman.Config{}, nil, "cod cat jam"},
		{hangman.Config{Theme: "Food"}, nil, "cod jam"},
		{hangman.Config{Theme: "animals", Level: wordlist.Easy}, nil, "cat"},
		{hangman.Config{Theme: "sports"}, nil, "cod cat jam"},
		{hangman.Config{Theme: "animals"}, []string{"c"}, "jam"},
	} {
		got := contract.Must(s.Candidates(ctx, hangman.View{Config: c.cfg, Word: make(guess.Masked, 3), Unmatched: c.missed}))
		if strings.Join(got, " ") != c.want {
			t.Errorf("%q %v without %v: got %q, want %s", c.cfg.Theme, c.cfg.Level, c.missed, got, c.want)
		}
	}
}

func TestTiesGoByTheAlphabetOfTheLanguage(t *testing.T) {
	for language, want := range map[string]string{"es": "ñ", "": "n", "uk": "ґ"} {
		s := newSolver(solver.Greedy, "zoñ", "дґя")
		if got := contract.Must(s.Next(ctx, after("abc", hangman.Config{Language: language}))); got != want {
			t.Errorf("in %q: got %s, want %s", language, got, want)
		}
	}
}

func TestWordsOutsideTheList(t *testing.T) {
	s := newPlayer(english.Words(), solver.Lookahead)
	for _, secret := range []string{
		"The quick brown fox jumps over the lazy dog.", `"Well-behaved" 2 o’clock trains`,
		"unfriendable", "retweeting", "supercalifragilistic", strings.Repeat("station", 500),
	} {
		if v := play(s, secret, hangman.Config{}); v.Status != guessgames.Won {
			t.Errorf("lost %.40q, missing %v", secret, v.Unmatched)
		}
	}
}

func TestEachWordOfAPhraseIsLookedUp(t *testing.T) {
	s := newSolver(solver.Greedy, "jazz", "fox", "don't", "e", "eee eeee", "eeeeee")
	for _, secret := range []string{"fox jazz", "Fox, (jazz)!", "jazz-fox", "“Don’t,\u00a0fox”"} {
		// The most common letter of the list is in none of them.
		if v := play(s, secret, hangman.Config{MaxMisses: 2}); v.Status != guessgames.Won {
			t.Errorf("lost %q, missing %v", secret, v.Unmatched)
		}
	}
}

func TestLettersOutsideTheList(t *testing.T) {
	s, unlimited := newSolver(solver.Search, "cat", "dog"), guessgames.Unlimited
	if v := play(s, "Fuß", hangman.Config{Language: "de", MaxMisses: unlimited}); v.Status != guessgames.Won {
		t.Errorf("the game is %s", v.Status)
	}
	if v := play(s, "кот", hangman.Config{Language: "ru", MaxMisses: unlimited}); slices.Contains(v.Unmatched, "a") {
		t.Errorf("tried %v in Russian", v.Unmatched)
	}
	view := after("ж", hangman.Config{MaxMisses: unlimited}, strings.Split("abcdefghijklmnopqrstuvwxyz", "")...)
	if _, err := s.Next(ctx, view); !errors.Is(err, solver.ErrNoLetterLeft) {
		t.Errorf("with every letter tried: %v", err)
	}
}

func TestALetterTooRareForTheModelIsStillTried(t *testing.T) {
	words := []string{"aa", "ґ"}
	for i := range 400 { // enough that the model learns from every other word
		words = append(words, strings.Repeat("a", 3000+i))
	}
	if v := play(newSolver(solver.Greedy, words...), "aґa", hangman.Config{MaxMisses: guessgames.Unlimited}); v.Status != guessgames.Won {
		t.Errorf("the game is %s", v.Status)
	}
}

func TestLargeAlphabets(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	words := make([]string, 400)
	for i := range words {
		words[i] = string([]rune{'一' + r.Int32N(5), '一' + r.Int32N(300)})
	}
	for _, strategy := range strategies {
		cfg := hangman.Config{Language: "zh", MaxMisses: 300}
		if won := wins(newSolver(strategy, words...), words[:20], cfg); won != 20 {
			t.Errorf("%s won %d of 20", strategy, won)
		}
	}
}

func TestEvilGames(t *testing.T) {
	words := english.Secrets()
	s := newPlayer(words, solver.Greedy)
	for seed := range uint64(10) {
		game := contract.Must(hangman.NewRandom(words, hangman.Config{Evil: true, MaxMisses: 3}, rand.NewPCG(seed, 0)))
		finish(s, game)
		if v := game.View(); !slices.Contains(contract.Must(s.Candidates(ctx, v)), v.Secret) {
			t.Errorf("%s is no candidate", v.Secret)
		}
	}
}

func TestConcurrent_ASharedSolverAnswersAsAFreshOneDoes(t *testing.T) {
	words := wordsOf(english.Secrets().Select(wordlist.Filter{Length: 3}))
	secrets := append(slices.Clone(words[:12]), "zax", "cat nap")
	games := func(s func() player, order []int) []hangman.View {
		views := make([]hangman.View, len(order))
		for _, i := range order {
			views[i] = play(s(), secrets[i], hangman.Config{MaxMisses: 3 + i%2, Language: []string{"", "es", "de"}[i%3]})
		}
		return views
	}
	for _, strategy := range strategies {
		want := games(func() player { return newSolver(strategy, words...) }, rand.Perm(len(secrets)))
		shared := newSolver(strategy, words...)
		var players sync.WaitGroup
		for range 4 {
			players.Go(func() {
				if diff := cmp.Diff(want, games(func() player { return shared }, rand.Perm(len(secrets)))); diff != "" {
					t.Errorf("%s (-fresh +shared):\n%s", strategy, diff)
				}
			})
		}
		players.Wait()
	}
}

// countdown is a context that ends once it has been asked a number of times.
type countdown struct {
	context.Context
	left int
}

func (c *countdown) Err() error {
	c.left--
	if c.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestAStoppedCallSpoilsNoLaterOne(t *testing.T) {
	words := wordsOf(english.Secrets().Select(wordlist.Filter{Length: 3}))
	for _, view := range []hangman.View{after("cat", hangman.Config{MaxMisses: 4}), after("cat goat-herd", hangman.Config{})} {
		want := contract.Must(newSolver(solver.Search, words...).Next(ctx, view))
		stops := 0
		for ; ; stops += 1 + stops/8 {
			s := newSolver(solver.Search, words...)
			got, err := s.Next(&countdown{ctx, stops}, view)
			if err == nil && got == want {
				break
			}
			if got != "" || !errors.Is(err, context.Canceled) {
				t.Fatalf("stopped at look %d: got %q, %v", stops, got, err)
			}
			if got := contract.Must(s.Next(ctx, view)); got != want {
				t.Fatalf("after a stop at look %d: got %s, want %s", stops, got, want)
			}
		}
		if stops < 4 {
			t.Errorf("%v: the context was looked at only %d times", view.Word, stops)
		}
	}
}

// Each call may check its context only twice, which allows one batch of work.
func TestRepeatedShortCallsReachTheAnswer(t *testing.T) {
	short := english.Secrets().Select(wordlist.Filter{Length: 4})
	for _, c := range []struct {
		name     string
		words    *wordlist.List
		strategy solver.Strategy
		view     hangman.View
	}{
		{"index", english.Words(), solver.Greedy, after("standard", hangman.Config{}, "e")},
		{"model", english.Words(), solver.Greedy, after("zxqvish", hangman.Config{}, "z", "x", "q")},
		{"phrase", english.Words(), solver.Greedy, after("standard zxqv-banquet", hangman.Config{}, "z", "x")},
		{"lookahead", short, solver.Lookahead, after("meat", hangman.Config{})},
		{"search", short, solver.Search, after("meat", hangman.Config{MaxMisses: 4})},
	} {
		t.Run(c.name, func(t *testing.T) {
			want := contract.Must(newPlayer(c.words, c.strategy).Next(ctx, c.view))
			s := newPlayer(c.words, c.strategy)
			for calls := 1; calls <= 2000; calls++ {
				got, err := s.Next(&countdown{Context: ctx, left: 2}, c.view)
				if errors.Is(err, context.Canceled) {
					continue
				}
				if got != want || err != nil || calls == 1 {
					t.Fatalf("call %d gave %q, %v, want %q after more than one call", calls, got, err, want)
				}
				return
			}
			t.Error("2000 calls gave no answer")
		})
	}
}

func TestRefusals(t *testing.T) {
	reason := func(err error) guessgames.Reason {
		if refusal, ok := errors.AsType[*guessgames.Error](err); ok && errors.Is(err, guessgames.ErrInvalidConfig) {
			return refusal.Reason
		}
		return ""
	}
	if _, err := solver.New(nil); reason(err) != guessgames.NoWords {
		t.Errorf("no list: %v", err)
	}
	if _, err := newSolver("best", "cat").Next(ctx, after("cat", hangman.Config{})); reason(err) != guessgames.BadValue {
		t.Errorf("an unknown strategy: %v", err)
	}
	s, hidden := newSolver(solver.Greedy, "cat"), guess.Masked{""}
	for name, c := range map[string]struct {
		view hangman.View
		want guessgames.Reason
	}{
		"no word":        {hangman.View{}, guessgames.NoLetters},
		"a long word":    {hangman.View{Word: make(guess.Masked, 4097)}, guessgames.TooLong},
		"a bad language": {hangman.View{Word: hidden, Config: hangman.Config{Language: "?"}}, guessgames.BadValue},
		"an empty miss":  {hangman.View{Word: hidden, Unmatched: []string{""}}, guessgames.BadValue},
	} {
		_, nextErr := s.Next(ctx, c.view)
		if _, err := s.Candidates(ctx, c.view); reason(err) != c.want || reason(nextErr) != c.want {
			t.Errorf("%s: got %v and %v, want %s", name, err, nextErr, c.want)
		}
	}
	for _, view := range []hangman.View{after("a", hangman.Config{}, "a"), after("a", hangman.Config{MaxMisses: 1}, "b")} {
		if _, err := s.Next(ctx, view); !errors.Is(err, guessgames.ErrGameOver) {
			t.Errorf("%s: %v", view.Status, err)
		}
	}

	var letters []string
	for _, block := range [][2]rune{{0x4E00, 0x9FFF}, {0xAC00, 0xD7A3}, {0x20000, 0x2A6D6}} {
		for c := block[0]; c <= block[1]; c++ {
			letters = append(letters, string(c))
		}
	}
	s = newSolver(solver.Greedy, letters...)
	for _, length := range []int{1, 2} { // the index, then the model
		if _, err := s.Next(ctx, hangman.View{Word: make(guess.Masked, length)}); reason(err) != guessgames.TooLong {
			t.Errorf("%d letters: %v", len(letters), err)
		}
	}
}

// FuzzView checks that any View gets an error, or a letter that a game accepts.
func FuzzView(f *testing.F) {
	for _, view := range []hangman.View{
		after("café", hangman.Config{}, "e", "z"),
		after("IŞIK d’été", hangman.Config{Language: "tr", MaxWordGuesses: 1}, "ı", "elephant"),
		after("नमस्ते", hangman.Config{}, "न"),
	} {
		f.Add(contract.Must(json.Marshal(view)), "cage")
	}
	f.Fuzz(func(t *testing.T, text []byte, word string) {
		var view hangman.View
		words, err := wordlist.Of(append(strings.Fields("café cafe cave care cart dart part port sort ışık d'été नमक"), word)...)
		if err != nil || json.Unmarshal(text, &view) != nil {
			return
		}
		for _, strategy := range strategies {
			letter, err := newPlayer(words, strategy).Next(ctx, view)
			if err != nil {
				return
			}
			game := contract.Must(hangman.New("a", hangman.Config{Language: view.Config.Language, MaxMisses: guessgames.Unlimited}))
			if result, err := game.Guess(letter); err != nil || slices.Contains(view.Unmatched, result.Letter) {
				t.Errorf("%s chose %q: %v", strategy, letter, err)
			}
		}
	})
}
