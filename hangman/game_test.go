package hangman_test

import (
	"cmp"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	gocmp "github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/hangman"
	"guessgames.example/guessgames/internal/testkit/contract"
	"guessgames.example/guessgames/wordlist"
)

// model plays by the rules in the plainest way, straight on a View.
type model struct {
	hangman.View
	alphabet contract.Alphabet
	places   []string
	clue     string
	untried  []string
	wrong    []string // spellings
}

func (m *model) keys(places []string) (keys []string) {
	for _, place := range places {
		if key := m.alphabet.Key(place); key != "" {
			keys = append(keys, key)
		}
	}
	return keys
}

func (m *model) hidden() []string {
	return slices.DeleteFunc(m.keys(m.places), func(key string) bool { return slices.Contains(m.Matched, key) })
}

func (m *model) miss(cost int) int {
	for i := range cost {
		if m.MissesLeft == 0 {
			return i
		}
		m.Misses++
		useOne(&m.MissesLeft)
	}
	return cost
}

func useOne(left *int) {
	if *left != guessgames.Unlimited {
		*left--
	}
}

// move returns the result of a letter, a word, or a hint if input is nil.
func (m *model) move(input []string) (r hangman.Result, refusal guessgames.Reason) {
	keys := m.keys(input)
	switch {
	case input == nil:
		r, refusal = m.hint()
	case len(input) == 1:
		r = m.letter(keys[0])
	case len(keys) == 1 || m.Config.MaxWordGuesses == 0:
		refusal = guessgames.NotOneLetter
	case len(keys) != len(m.keys(m.places)) && m.WordGuessesLeft != 0:
		refusal = hangman.WrongLength
	default:
		r, refusal = m.word(strings.Join(input, ""), strings.Join(keys, ""))
	}
	if refusal != "" {
		return r, refusal
	}
	m.Moves++
	m.untried = slices.DeleteFunc(m.untried, func(key string) bool { return key == r.Letter })
	for i, place := range m.places {
		if r.Outcome == hangman.RightWord || slices.Contains(m.Matched, m.alphabet.Key(place)) {
			m.Word[i] = place
		}
	}
	m.Score = max(100+10*len(m.keys(m.places))-10*m.Misses-20*m.Hints, 10)
	if !slices.Contains(m.Word, "") {
		m.Status, m.Ending = guessgames.Won, guessgames.Solved
	} else if m.MissesLeft == 0 || r.Outcome == hangman.WrongWord && m.Config.WordCost == guessgames.Unlimited {
		m.Status, m.Ending, m.Score = guessgames.Lost, guessgames.OutOfTries, 0
	}
	if m.Ending != "" {
		m.Secret, m.Clue = strings.Join(m.places, ""), m.clue
	}
	return r, ""
}

func (m *model) letter(key string) hangman.Result {
	r := hangman.Result{Letter: key}
	switch {
	case slices.Contains(m.hidden(), key):
		r.Outcome, m.Matched = hangman.Found, append(m.Matched, key)
	case slices.Contains(m.Matched, key):
		r.Outcome = hangman.AlreadyFound
	case slices.Contains(m.Unmatched, key):
		r.Outcome = hangman.AlreadyNotFound
	default:
		r.Outcome, r.Cost, m.Unmatched = hangman.NotFound, m.miss(1), append(m.Unmatched, key)
	}
	if repeat := r.Outcome != hangman.Found && r.Outcome != hangman.NotFound; repeat && !m.Config.RepeatsCost {
		return r
	} else if repeat {
		r.Cost = m.miss(1)
	}
	m.Guesses++
	return r
}

func (m *model) word(typed, spelling string) (hangman.Result, guessgames.Reason) {
	switch {
	case slices.Contains(m.wrong, spelling):
		return hangman.Result{Outcome: hangman.AlreadyWrongWord}, ""
	case m.WordGuessesLeft == 0:
		return hangman.Result{}, hangman.NoWordGuessesLeft
	}
	m.Guesses++
	if spelling == strings.Join(m.keys(m.places), "") {
		return hangman.Result{Outcome: hangman.RightWord}, ""
	}
	useOne(&m.WordGuessesLeft)
	m.wrong, m.WrongWords = append(m.wrong, spelling), append(m.WrongWords, typed)
	cost := m.Config.WordCost
	if cost == guessgames.Unlimited {
		cost = max(m.MissesLeft, 1)
	}
	return hangman.Result{Outcome: hangman.WrongWord, Cost: m.miss(cost)}, ""
}

func (m *model) hint() (r hangman.Result, refusal guessgames.Reason) {
	switch hidden := m.hidden(); {
	case m.HintsLeft == 0:
		return r, hangman.NoHintsLeft
	case m.Clue != m.clue:
		r.Outcome, m.Clue = hangman.ClueGiven, m.clue
	case len(slices.Compact(hidden)) == 1:
		return r, hangman.LastLetter
	default:
		r.Outcome, r.Letter, m.Matched = hangman.LetterGiven, hidden[0], append(m.Matched, hidden[0])
	}
	m.Hints++
	useOne(&m.HintsLeft)
	return r, ""
}

func TestAgainstModel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		alphabet := contract.Alphabets().Draw(t, "alphabet")
		cfg := drawRules(t, alphabet.Language)
		cfg.Clue = rapid.SampledFrom([]string{"", "a clue"}).Draw(t, "clue")
		m := model{alphabet: alphabet, places: alphabet.Phrase().Draw(t, "secret"), clue: cfg.Clue}
		g := contract.Must(hangman.New(strings.Join(m.places, ""), cfg))
		m.View, m.untried = g.View(), g.View().Alphabet
		m.MissesLeft, m.WordGuessesLeft, m.HintsLeft, m.Clue = cmp.Or(cfg.MaxMisses, 6), cfg.MaxWordGuesses, cfg.MaxHints, ""
		if cfg.MaxWordGuesses != 0 {
			m.Config.WordCost = cmp.Or(cfg.WordCost, 1)
		}
		length := len(m.keys(m.places))
		letter, word := rapid.SliceOfN(alphabet.Letter(), 1, 1), rapid.SliceOfN(alphabet.Letter(), length, length)
		other := rapid.Just(word.Draw(t, "other"))
		inputs := rapid.OneOf(letter, letter, rapid.Just[[]string](nil), other, word, alphabet.Phrase(), rapid.Just(m.keys(m.places)))
		for moves := 0; m.Ending == "" && moves < 40; moves++ {
			input := inputs.Draw(t, "input")
			want, refusal := m.move(input)
			got, err := move(g, cmp.Or(strings.Join(input, ""), "?"))
			if refusal != "" {
				contract.Refused(t, err, guessgames.ErrInvalidGuess, refusal)
			}
			if diff := gocmp.Diff(want, got) + gocmp.Diff(m.View, g.View(), cmpopts.EquateEmpty()) + gocmp.Diff(m.untried, g.View().Untried()); diff != "" {
				t.Fatalf("after %q, %v (-want +got):\n%s", input, err, diff)
			}
		}
	})
}

// The ten cases of Exercism's save-the-cow exercise, which counts the misses
// that a player can still survive.
func TestSaveTheCow(t *testing.T) {
	for _, tc := range []struct {
		guesses, word string
		status        guessgames.Status
		survivable    int
		oneTooMany    string
	}{
		{"", "____", guessgames.Playing, 9, ""},
		{"abcdefghij", "____", guessgames.Lost, 0, ""},
		{"toabcdefghij", "_oot", guessgames.Lost, 0, ""},
		{"t", "___t", guessgames.Playing, 9, ""},
		{"tt", "___t", guessgames.Playing, 8, ""},
		{"tto", "_oot", guessgames.Playing, 8, ""},
		{"ttol", "loot", guessgames.Won, 8, ""},
		{"abcdefghitol", "loot", guessgames.Won, 0, ""},
		{"abcdefghij", "____", guessgames.Lost, 0, "k"},
		{"tol", "loot", guessgames.Won, 9, "l"},
	} {
		g := contract.Must(hangman.New("loot", hangman.Config{MaxMisses: 10, RepeatsCost: true}))
		v := play(g, strings.Join(strings.Split(tc.guesses, ""), " ")).View()
		if strings.ReplaceAll(v.Word.String(), " ", "") != tc.word || v.Status != tc.status || max(v.MissesLeft-1, 0) != tc.survivable {
			t.Errorf("%+v: got %+v", tc, v)
		}
		if tc.oneTooMany != "" {
			_, err := g.Guess(tc.oneTooMany)
			contract.Refused(t, err, guessgames.ErrGameOver, "game over")
		}
	}
}

func TestWordGuessLimits(t *testing.T) {
	cfg := hangman.Config{MaxMisses: guessgames.Unlimited, MaxWordGuesses: guessgames.Unlimited, WordCost: math.MaxInt}
	g := contract.Must(hangman.New("word", cfg))
	for input, reason := range map[string]guessgames.Reason{"ab\xff": guessgames.NotText, strings.Repeat("a", 4097): guessgames.TooLong} {
		_, err := g.Guess(input)
		contract.Refused(t, err, guessgames.ErrInvalidGuess, reason)
	}
	if v := play(g, "x abcd aaaa"+strings.Repeat("!", 4092)).View(); v.Misses != math.MaxInt32 || v.Score != 10 || v.Ending != "" {
		t.Errorf("huge costs gave %d misses, score %d, %s", v.Misses, v.Score, v.Status)
	}
}

func TestWrongWordCostsNoMoreThanIsLeft(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		limit, cost := rapid.IntRange(2, 9).Draw(t, "misses"), rapid.IntRange(1, 20).Draw(t, "cost")
		g := play(contract.Must(hangman.New("word", hangman.Config{MaxMisses: limit, MaxWordGuesses: 1, WordCost: cost})), "x")
		if got := contract.Must(g.Guess("ward")).Cost; got != min(cost, limit-1) || (g.Status() == guessgames.Lost) != (cost >= limit-1) {
			t.Fatalf("it cost %d, and the game is %s", got, g.Status())
		}
	})
}

func TestBadConfigs(t *testing.T) {
	for _, cfg := range []hangman.Config{
		{MaxMisses: -2}, {MaxWordGuesses: -2}, {MaxHints: -2}, {MaxWordGuesses: 1, WordCost: -2}, {WordCost: 2}, {Language: "spanish"},
		{Timeout: time.Second}, {Timeout: -time.Second, Clock: time.Now}, {Level: -1}, {Level: 4}, {Length: -1}, {Evil: true, Clue: "a clue"},
	} {
		_, err := hangman.New("word", cfg)
		contract.Refused(t, err, guessgames.ErrInvalidConfig, guessgames.BadValue)
		_, err = hangman.NewRandom(zoo, cfg, rand.NewPCG(1, 2))
		contract.Refused(t, err, guessgames.ErrInvalidConfig, guessgames.BadValue)
		_, err = hangman.NewSeries(zoo, hangman.SeriesConfig{Game: cfg, Adaptive: true}, rand.NewPCG(1, 2))
		contract.Refused(t, err, guessgames.ErrInvalidConfig, guessgames.BadValue)
	}
	for _, cfg := range []hangman.Config{{Evil: true}, {Theme: "farm"}, {Level: wordlist.Easy}, {Length: 4}} {
		_, err := hangman.New("word", cfg)
		contract.Refused(t, err, guessgames.ErrInvalidConfig, guessgames.BadValue)
	}
	_, err := hangman.NewRandom(zoo, hangman.Config{Theme: "space"}, rand.NewPCG(1, 2))
	contract.Refused(t, err, guessgames.ErrInvalidConfig, guessgames.NoWords)
	contract.Must(hangman.New("word", hangman.Config{Timeout: guessgames.Unlimited}))
}

func TestRestoreRefuses(t *testing.T) {
	now := newClock().now
	timed, times := hangman.Config{Timeout: time.Second}, &hangman.Times{Started: now, Active: now}
	for _, s := range []hangman.Snapshot{
		{Guesses: []string{"a", "a"}},
		{Guesses: []string{"?"}},
		{Alphabet: "ab"},
		{Ending: guessgames.TimedOut},
		{Config: hangman.Config{Evil: true, Clue: "a clue"}},
		{Config: timed},
		{Config: timed, Times: times, Guesses: []string{"a", "b"}, Ending: guessgames.TimedOut},
		{Times: &hangman.Times{Started: now}},
	} {
		s.Game, s.Version, s.Secret = "hangman", 2, "ab"
		_, err := hangman.Restore(s, zoo, time.Now)
		contract.Refused(t, err, guessgames.ErrInvalidSnapshot, guessgames.Damaged)
	}
	for _, cfg := range []hangman.Config{{}, timed, {Evil: true}} {
		s := hangman.Snapshot{Game: "hangman", Version: 2, Secret: "ab", Config: cfg, Times: times}
		if cfg.Evil {
			s.Times = nil
		}
		_, err := hangman.Restore(s, nil, nil)
		contract.Refused(t, err, guessgames.ErrInvalidConfig, guessgames.BadValue)
		s.Ending = guessgames.GaveUp
		contract.Must(hangman.Restore(s, nil, nil))
	}
}

func TestGoldenSeeds(t *testing.T) {
	var got []string
	for seed := range uint64(3) {
		for _, cfg := range []hangman.Config{{}, {Theme: "wild"}, {Evil: true, Length: 3}} {
			got = append(got, play(contract.Must(hangman.NewRandom(zoo, cfg, rand.NewPCG(seed, 0))), "o a").Snapshot().Secret)
		}
	}
	if want := "donkey fox pig fox fox hen pig fox hen"; strings.Join(got, " ") != want {
		t.Errorf("secrets %q, want %q", strings.Join(got, " "), want)
	}
}

const dozen = "e a i o u s t n r l b q"

func TestLiveGameIsSmall(t *testing.T) {
	heap := func() int {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int(stats.HeapAlloc)
	}
	games := make([]*hangman.Game, 10_000)
	before := heap()
	for i := range games {
		games[i] = play(contract.Must(hangman.New("ubiquitously", hangman.Config{})), dozen)
	}
	size := (heap() - before) / len(games)
	t.Logf("%d bytes a game", size)
	if size >= 512 || games[0].Status() != guessgames.Playing {
		t.Errorf("a live game holds %d bytes", size)
	}
}

func BenchmarkGame(b *testing.B) {
	for _, tc := range []struct{ name, secret, guesses string }{
		{"ascii", "ubiquitously", dozen},
		{"ascii×10", strings.Repeat("ubiquitously", 10), dozen},
		{"cyrillic", "Путешественник", "о а е и т с н р в п к у"},
		{"devanagari", "नमस्ते दुनिया", "क न र म त दु स नि स्ते न म दु"},
	} {
		guesses := strings.Fields(tc.guesses)
		game := func() *hangman.Game {
			g := contract.Must(hangman.New(tc.secret, hangman.Config{}))
			for _, letter := range guesses {
				contract.Must(g.Guess(letter))
			}
			return g
		}
		b.Run(tc.name, func(b *testing.B) {
			contract.Benchmark(b, game, func(s hangman.Snapshot) (*hangman.Game, error) { return hangman.Restore(s, nil, nil) })
		})
	}
}
