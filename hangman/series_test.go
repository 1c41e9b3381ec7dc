package hangman_test

import (
	"encoding/json"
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

var zoo = contract.Must(wordlist.New([]wordlist.Entry{
	{Word: "cow", Theme: "farm", Level: wordlist.Easy, Clue: "It gives milk"},
	{Word: "hen", Theme: "farm", Level: wordlist.Easy, Clue: "It lays eggs"},
	{Word: "pig", Theme: "farm", Level: wordlist.Easy, Clue: "It oinks"},
	{Word: "Cat", Theme: "farm", Level: wordlist.Easy, Clue: "It purrs"},
	{Word: "donkey", Theme: "farm", Level: wordlist.Medium},
	{Word: "guinea fowl", Theme: "farm", Level: wordlist.Hard},
	{Word: "fox", Theme: "wild", Level: wordlist.Easy, Clue: "It has a red coat"},
	{Word: "pangolin", Theme: "wild", Level: wordlist.Hard},
}))

// finish plays the next game of a series to a win or a loss, and returns its word.
func finish(t interface{ Fatal(...any) }, series *hangman.Series, win bool) string {
	g := contract.Must(series.Next())
	for _, letter := range g.View().Alphabet {
		if win && strings.Contains(strings.ToLower(g.Snapshot().Secret), letter) {
			_, _ = g.Guess(letter)
		}
	}
	_ = g.GiveUp()
	if err := series.Record(g.View()); err != nil {
		t.Fatal(err)
	}
	return g.View().Secret
}

func reopen(series *hangman.Series, words *wordlist.List) *hangman.Series {
	var s hangman.SeriesSnapshot
	contract.Must(0, json.Unmarshal(contract.Must(json.Marshal(series.Snapshot())), &s))
	return contract.Must(hangman.RestoreSeries(s, words, nil))
}

func TestSeriesRepeatsNoWordAndSurvivesJSON(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cfg := hangman.Config{
			Theme:  rapid.SampledFrom([]string{"", "farm", "wild"}).Draw(t, "theme"),
			Length: rapid.SampledFrom([]int{0, 3}).Draw(t, "length"),
			Evil:   rapid.Bool().Draw(t, "evil"),
		}
		size := zoo.Select(wordlist.Filter{Theme: cfg.Theme, Length: cfg.Length}).Len()
		series := contract.Must(hangman.NewSeries(zoo, hangman.SeriesConfig{Game: cfg}, rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0)))
		var words []string
		for i := range 3 * size {
			win, twin := rapid.Bool().Draw(t, "win"), reopen(series, zoo)
			word := finish(t, series, win)
			if slices.Contains(words[i-i%size:], word) || size > 1 && i > 0 && words[i-1] == word {
				t.Fatalf("%q again after %q", word, words)
			}
			if words = append(words, word); finish(t, twin, win) != word || !cmp.Equal(series.Snapshot(), twin.Snapshot()) {
				t.Fatalf("the restored series went its own way:\n%s", cmp.Diff(series.Snapshot(), twin.Snapshot()))
			}
		}
	})
}

func TestRestoredEvilGameAvoidsUsedWords(t *testing.T) {
	words := contract.Must(wordlist.Of("ab", "cd"))
	series := contract.Must(hangman.NewSeries(words, hangman.SeriesConfig{Game: hangman.Config{Evil: true}}, rand.NewPCG(1, 2)))
	used := finish(t, series, false)
	g := contract.Must(hangman.Restore(contract.Must(series.Next()).Snapshot(), words, nil))
	g = contract.Must(hangman.Restore(play(g, "x").Snapshot(), words, nil))
	if got := play(g, g.Snapshot().Secret[:1]).Snapshot().Secret; got == used {
		t.Errorf("the game moved to the used word %q", used)
	}
}

func TestAdaptiveLevel(t *testing.T) {
	for _, tc := range []struct {
		game            hangman.Config
		results, levels string // the level before each game, and after the last
	}{
		{hangman.Config{}, "WWWWWWLLLLLL", "1122333322111"},
		{hangman.Config{Level: wordlist.Medium}, "WLWLLWW", "22222112"},
		{hangman.Config{Level: wordlist.Hard}, "LL", "332"},
		{hangman.Config{Theme: "wild"}, "WWLL", "11331"},
		{hangman.Config{Theme: "wild", Level: wordlist.Medium}, "", "1"},
		{hangman.Config{Length: 3, Level: wordlist.Hard}, "WW", "111"},
		{hangman.Config{Length: 8}, "LL", "333"},
	} {
		series := contract.Must(hangman.NewSeries(zoo, hangman.SeriesConfig{Game: tc.game, Adaptive: true}, rand.NewPCG(1, 2)))
		got := fmt.Append(nil, int(series.Level()))
		for _, result := range tc.results {
			level := series.Level()
			if word := finish(t, series, result == 'W'); !zoo.Select(wordlist.Filter{Level: level}).Contains(word, "") {
				t.Errorf("%q is not %s", word, level)
			}
			series = reopen(series, zoo)
			got = fmt.Append(got, int(series.Level()))
		}
		if string(got) != tc.levels {
			t.Errorf("%+v: levels %s", tc, got)
		}
	}
}

func TestSeriesStats(t *testing.T) {
	series := contract.Must(hangman.NewSeries(zoo, hangman.SeriesConfig{Game: hangman.Config{Length: 3}}, rand.NewPCG(1, 2)))
	for _, win := range []bool{true, true, false, true} {
		finish(t, series, win)
	}
	clear(series.Stats().Spread)
	want := guessgames.Stats{Played: 4, Won: 3, Streak: 1, BestStreak: 2, Attempts: 9, Score: 390, Spread: map[int]int{3: 3}}
	if diff := cmp.Diff(want, series.Stats()); diff != "" || series.Level() != 0 {
		t.Errorf("level %d, stats (-want +got):\n%s", series.Level(), diff)
	}

	g := contract.Must(series.Next())
	contract.Refused(t, series.Record(g.View()), guessgames.ErrInvalidConfig, guessgames.BadValue)
	if err := g.GiveUp(); err != nil || series.Record(g.View()) != nil {
		t.Fatal("the finished game was refused")
	}
	contract.Refused(t, series.Record(g.View()), guessgames.ErrInvalidConfig, guessgames.BadValue)
}

func TestSeriesKeepsItsWordsSecret(t *testing.T) {
	series := contract.Must(hangman.NewSeries(zoo, hangman.SeriesConfig{Game: hangman.Config{Length: 8}}, rand.NewPCG(1, 2)))
	contract.Must(series.Next())
	if _, err := json.Marshal(series); err == nil || json.Unmarshal([]byte("{}"), series) == nil || strings.Contains(fmt.Sprintf("%+v %#v", series, *series), "pangolin") {
		t.Error("the series shows its state")
	}
	_, err := hangman.NewSeries(zoo, hangman.SeriesConfig{}, nil)
	contract.Refused(t, err, guessgames.ErrInvalidConfig, guessgames.BadValue)
	_, err = new(hangman.Series).Next()
	contract.Refused(t, err, guessgames.ErrInvalidConfig, guessgames.BadValue)
	contract.Refused(t, new(hangman.Series).Record(hangman.View{Ending: guessgames.Solved}), guessgames.ErrInvalidConfig, guessgames.BadValue)
	_, err = hangman.RestoreSeries(new(hangman.Series).Snapshot(), zoo, nil)
	contract.Refused(t, err, guessgames.ErrInvalidSnapshot, guessgames.Damaged)
}

func TestRecordRefusesAnotherGame(t *testing.T) {
	lost := func(g *hangman.Game, err error) hangman.View {
		contract.Must(0, contract.Must(g, err).GiveUp())
		return g.View()
	}
	for _, cfg := range []hangman.Config{{}, {Evil: true}} {
		series := contract.Must(hangman.NewSeries(zoo, hangman.SeriesConfig{Game: cfg}, rand.NewPCG(1, 2)))
		own := lost(series.Next())
		others := []hangman.View{
			lost(hangman.New(own.Secret, hangman.Config{MaxMisses: 9})),
			lost(hangman.NewRandom(contract.Must(wordlist.Of("hippopotamus")), cfg, rand.NewPCG(1, 2))),
		}
		for _, series := range []*hangman.Series{reopen(series, zoo), series} {
			for _, other := range others {
				contract.Refused(t, series.Record(other), guessgames.ErrInvalidConfig, guessgames.BadValue)
			}
			if err := series.Record(own); err != nil || series.Stats().Played != 1 {
				t.Errorf("the game itself gave %v, and the statistics %+v", err, series.Stats())
			}
		}
	}
}

func TestNoWordsSaysWhatToChange(t *testing.T) {
	for want, cfg := range map[string]hangman.Config{
		`the list has no theme "space"; its themes are "farm", "wild"`:          {Theme: "space"},
		`the theme "wild" has no medium word; its levels are easy, hard`:        {Theme: "wild", Level: wordlist.Medium},
		`the list has no word of length 4; its lengths are 3, 6, 8, 10`:         {Length: 4},
		`the easy level of the list has no word of length 6; its lengths are 3`: {Level: wordlist.Easy, Length: 6},
	} {
		_, gameErr := hangman.NewRandom(zoo, cfg, rand.NewPCG(1, 2))
		_, seriesErr := hangman.NewSeries(zoo, hangman.SeriesConfig{Game: cfg}, rand.NewPCG(1, 2))
		for _, err := range []error{gameErr, seriesErr} {
			contract.Refused(t, err, guessgames.ErrInvalidConfig, guessgames.NoWords)
			if !strings.HasSuffix(fmt.Sprint(err), want) {
				t.Errorf("got %q, want %q", err, want)
			}
		}
	}
}

func TestSeriesOnAnEditedList(t *testing.T) {
	series := contract.Must(hangman.NewSeries(zoo, hangman.SeriesConfig{}, rand.NewPCG(1, 2)))
	used := contract.Must(series.Next()).Snapshot().Secret
	if got := finish(t, reopen(series, contract.Must(wordlist.Of(strings.ToUpper(used), "yak"))), true); got != "yak" {
		t.Errorf("drew %q after %q", got, used)
	}
}

func TestSeriesOutlivesItsTheme(t *testing.T) {
	series := contract.Must(hangman.NewSeries(zoo, hangman.SeriesConfig{Game: hangman.Config{Theme: "farm"}}, rand.NewPCG(1, 2)))
	finish(t, series, true)
	series = reopen(series, contract.Must(wordlist.Of("yak")))
	_, err := series.Next()
	contract.Refused(t, err, guessgames.ErrInvalidConfig, guessgames.NoWords)
	if series.Stats().Won != 1 {
		t.Errorf("the statistics became %+v", series.Stats())
	}

	timed := series.Snapshot()
	timed.Config.Game.Timeout = 1
	_, err = hangman.RestoreSeries(timed, zoo, nil)
	contract.Refused(t, err, guessgames.ErrInvalidConfig, guessgames.BadValue)
}

func TestGoldenSeries(t *testing.T) {
	series := contract.Must(hangman.NewSeries(zoo, hangman.SeriesConfig{Adaptive: true}, rand.NewPCG(1, 2)))
	for range 3 {
		finish(t, series, true)
	}
	contract.Must(series.Next())
	var stored hangman.SeriesSnapshot
	for _, path := range []string{"testdata/series-v1.json", "testdata/series-v2.json"} {
		stored = contract.Stored(t, path, series.Snapshot())
		if diff := cmp.Diff(series.Snapshot(), contract.Must(hangman.RestoreSeries(stored, zoo, nil)).Snapshot()); diff != "" {
			t.Error(path, diff)
		}
	}

	for _, damage := range []func(*hangman.SeriesSnapshot){
		func(s *hangman.SeriesSnapshot) { s.Version = 0 },
		func(s *hangman.SeriesSnapshot) { s.Random = "xyz" },
		func(s *hangman.SeriesSnapshot) { s.Random = "00" },
		func(s *hangman.SeriesSnapshot) { s.Run = 2 },
		func(s *hangman.SeriesSnapshot) { s.Run = -2 },
		func(s *hangman.SeriesSnapshot) { s.Stats.Played = 1 },
		func(s *hangman.SeriesSnapshot) { s.Config.Game.Level = 9 },
		func(s *hangman.SeriesSnapshot) { s.Config.Game.Clue = "a clue" },
		func(s *hangman.SeriesSnapshot) { s.Config.Game.Language = "spanish" },
	} {
		s := stored
		damage(&s)
		_, err := hangman.RestoreSeries(s, zoo, nil)
		contract.Refused(t, err, guessgames.ErrInvalidSnapshot, guessgames.Damaged)
	}
}

func FuzzRestoreSeries(f *testing.F) {
	f.Add(contract.Must(json.Marshal(contract.Must(hangman.NewSeries(zoo, hangman.SeriesConfig{Adaptive: true}, rand.NewPCG(1, 2))).Snapshot())))
	f.Fuzz(func(t *testing.T, data []byte) {
		var s hangman.SeriesSnapshot
		if json.Unmarshal(data, &s) != nil {
			return
		}
		series, err := hangman.RestoreSeries(s, zoo, nil)
		if err == nil {
			_, err = series.Next()
		}
		if err == nil {
			finish(t, series, true)
			finish(t, reopen(series, zoo), false)
		}
	})
}

func BenchmarkSeries(b *testing.B) {
	for _, size := range []int{1000, 100_000} {
		words := contract.Words("etaoinshrdlucmfwypvbgkqjxz", size, 4, 12)
		series := contract.Must(hangman.NewSeries(words, hangman.SeriesConfig{}, rand.NewPCG(1, 2)))
		b.Run(fmt.Sprint(size, "/Next"), func(b *testing.B) {
			for b.Loop() {
				contract.Must(series.Next())
			}
		})
	}
}

// BenchmarkHostedMove is a server's work for one move, less its store and its network.
func BenchmarkHostedMove(b *testing.B) {
	for name, c := range map[string]struct{ secret, earlier, move string }{
		"ascii":    {"refrigerator", "e r x t", "a"},
		"cyrillic": {"холодильник", "о л я к", "и"},
	} {
		g := contract.Must(hangman.New(c.secret, hangman.Config{}))
		for letter := range strings.FieldsSeq(c.earlier) {
			contract.Must(g.Guess(letter))
		}
		stored := contract.Must(json.Marshal(g.Snapshot()))
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				var s hangman.Snapshot
				if err := json.Unmarshal(stored, &s); err != nil {
					b.Fatal(err)
				}
				g := contract.Must(hangman.Restore(s, nil, nil))
				contract.Must(g.Guess(c.move))
				contract.Must(json.Marshal(g.Snapshot()))
			}
		})
	}
}
