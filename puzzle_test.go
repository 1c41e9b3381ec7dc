package guessgames_test

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"testing"
	"time"
	_ "time/tzdata"

	"pgregory.net/rapid"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/guess"
	"guessgames.example/guessgames/hangman"
	"guessgames.example/guessgames/internal/testkit/contract"
	"guessgames.example/guessgames/mastermind"
	"guessgames.example/guessgames/wordlist"
	"guessgames.example/guessgames/wordlist/english"
)

// puzzleSecret gives, for each word game, the secret of a puzzle of five letters,
// or of any length in guess.
var puzzleSecret = map[string]func(words *wordlist.List, seed uint64, number int) string{
	"guess": func(words *wordlist.List, seed uint64, number int) string {
		return contract.Must(guess.NewPuzzle(words, guess.Config{}, seed, number)).Snapshot().Secret
	},
	"hangman": func(words *wordlist.List, seed uint64, number int) string {
		return contract.Must(hangman.NewPuzzle(words, hangman.Config{Length: 5}, seed, number)).Snapshot().Secret
	},
	"mastermind": func(words *wordlist.List, seed uint64, number int) string {
		return contract.Must(mastermind.NewPuzzle(words, mastermind.Wordle(nil), seed, number)).Snapshot().Secret
	},
}

func TestAYearOfPuzzlesHasNoRepeat(t *testing.T) {
	first := time.Date(2030, time.January, 1, 0, 0, 0, 0, time.UTC)
	words := english.Secrets().Select(wordlist.Filter{Length: 5})
	for game, secret := range puzzleSecret {
		seen := map[string]bool{}
		for day := range 366 {
			seen[secret(words, 7, guessgames.Day(first, first.AddDate(2, 0, day)))] = true
		}
		if len(seen) != 366 {
			t.Errorf("%s had %d different words in 366 days", game, len(seen))
		}
	}
}

// The same seed must give the same puzzles in every release.
func TestGoldenPuzzles(t *testing.T) {
	words := contract.Must(wordlist.Of("apple", "berry", "grape", "lemon", "mango", "melon"))
	want := map[string][]string{
		"guess":      {"mango", "lemon", "apple", "grape", "berry", "melon"},
		"hangman":    {"berry", "mango", "grape", "lemon", "melon", "apple"},
		"mastermind": {"apple", "mango", "melon", "grape", "lemon", "berry"},
	}
	for game, secret := range puzzleSecret {
		var got []string
		for number := 1; number <= 6; number++ {
			got = append(got, secret(words, 1, number))
		}
		if !slices.Equal(got, want[game]) {
			t.Errorf("%s gave %#v", game, got)
		}
	}
	if got := contract.Must(mastermind.NewPuzzle(nil, mastermind.Super(), 1, 100)).Snapshot().Secret; got != "63427" {
		t.Errorf("the pegs are %s", got)
	}
}

func TestEachCycleOfPuzzlesUsesEverySuitableWordOnce(t *testing.T) {
	entries := []wordlist.Entry{
		{Word: "apple", Theme: "fruit"}, {Word: "Apple", Theme: "firms"}, {Word: "crepe"}, {Word: "crêpe"},
		{Word: "lemon"}, {Word: "Abby's"}, {Word: "fig"},
	}
	suitable := map[string]int{"guess": 5, "hangman": 4, "mastermind": 3}
	rapid.Check(t, func(t *rapid.T) {
		words := contract.Must(wordlist.New(entries))
		shuffled := contract.Must(wordlist.New(rapid.Permutation(entries).Draw(t, "order")))
		seed, cycle := rapid.Uint64().Draw(t, "seed"), rapid.IntRange(0, math.MaxInt/5-2).Draw(t, "cycle")
		for game, secret := range puzzleSecret {
			start := cycle*suitable[game] + 1
			var run []string
			for i := range suitable[game] {
				run = append(run, secret(words, seed, start+i))
				if other := secret(shuffled, seed, start+i); !contract.Must(wordlist.Of(other)).Contains(run[i], "") {
					t.Fatalf("%s gave %s, but %s from a list in another order", game, run[i], other)
				}
			}
			for _, word := range []string{"apple", "crepe", "lemon"} {
				if !contract.Must(wordlist.Of(run...)).Contains(word, "") {
					t.Fatalf("%s gave %q, without %s", game, run, word)
				}
			}
			if next := secret(words, seed, start+len(run)); next == run[len(run)-1] {
				t.Fatalf("%s gave %s after %q", game, next, run)
			}
		}
	})
}

func TestPegPuzzlesUseEveryCodeOnce(t *testing.T) {
	for codes, cfg := range map[int]mastermind.Config{1296: mastermind.Pegs(), 5040: mastermind.BullsAndCows(), 3: {Length: 1, Symbols: "abc"}} {
		for _, start := range []int{1, 7*codes + 1} {
			seen := map[string]bool{}
			for i := range codes {
				seen[contract.Must(mastermind.NewPuzzle(nil, cfg, 9, start+i)).Snapshot().Secret] = true
			}
			if len(seen) != codes {
				t.Errorf("from puzzle %d, %d of %d codes were used", start, len(seen), codes)
			}
		}
	}
}

func TestACycleOfPuzzlesDoesNotGiveAwayTheNext(t *testing.T) {
	words := contract.Must(wordlist.New(slices.Collect(english.Secrets().Select(wordlist.Filter{Length: 5}).All())[:21]))
	games := maps.Clone(puzzleSecret)
	games["pegs"] = func(_ *wordlist.List, seed uint64, number int) string {
		return contract.Must(mastermind.NewPuzzle(nil, mastermind.Config{Length: 1, Symbols: "abcdefghijklmnopqrstu"}, seed, number)).Snapshot().Secret
	}
	for game, secret := range games {
		same := 0
		for number := 1; number <= 100*21; number++ {
			if secret(words, 7, number) == secret(words, 7, number+21) {
				same++
			}
		}
		if same > 250 { // By chance, a cycle agrees with the last on one day.
			t.Errorf("in 100 cycles of %s, %d puzzles were those of 21 days before", game, same)
		}
	}
}

func TestPuzzlesInOrderSurviveAnAppend(t *testing.T) {
	published := []string{"rebut", "cigar", "fig", "crêpe", "crepe"}
	secrets := map[string]func(*wordlist.List, int) (string, error){
		"guess": func(words *wordlist.List, number int) (string, error) {
			game, err := guess.NewPuzzleInOrder(words.Select(wordlist.Filter{Length: 5}), guess.Config{}, number)
			if err != nil {
				return "", err
			}
			return fmt.Sprint(game.View().Puzzle, game.Snapshot().Secret), nil
		},
		"hangman": func(words *wordlist.List, number int) (string, error) {
			game, err := hangman.NewPuzzleInOrder(words, hangman.Config{Length: 5}, number)
			if err != nil {
				return "", err
			}
			return fmt.Sprint(game.View().Puzzle, game.Snapshot().Secret), nil
		},
	}
	short, long := contract.Must(wordlist.Of(published...)), contract.Must(wordlist.Of(append(published, "awake")...))
	for game, secret := range secrets {
		for i, want := range []string{"1rebut", "2cigar", "3crêpe", "4crepe"} {
			if before, after := contract.Must(secret(short, i+1)), contract.Must(secret(long, i+1)); before != want || after != want {
				t.Errorf("%s has %s and then %s, want %s", game, before, after, want)
			}
		}
		_, err := secret(short, 5)
		contract.Refused(t, err, guessgames.ErrInvalidConfig, guessgames.NoWords)
		if got := contract.Must(secret(long, 5)); got != "5awake" {
			t.Errorf("%s has %s", game, got)
		}
	}
}

func TestPuzzleRefusals(t *testing.T) {
	words := contract.Must(wordlist.Of("Abby's"))
	for name, err := range map[string]error{
		"number 0":          errorOf(guess.NewPuzzle(words, guess.Config{}, 1, 0)),
		"number 0 in order": errorOf(guess.NewPuzzleInOrder(words, guess.Config{}, 0)),
		"a level in order":  errorOf(hangman.NewPuzzleInOrder(english.Themes(), hangman.Config{Level: wordlist.Easy}, 1)),
		"no list":           errorOf(guess.NewPuzzle(nil, guess.Config{}, 1, 1)),
		"a bad language":    errorOf(guess.NewPuzzle(words, guess.Config{Language: "?"}, 1, 1)),
		"evil":              errorOf(hangman.NewPuzzle(words, hangman.Config{Evil: true}, 1, 1)),
		"no fitting word":   errorOf(mastermind.NewPuzzle(words, mastermind.Wordle(nil), 1, 1)),
	} {
		if !errors.Is(err, guessgames.ErrInvalidConfig) {
			t.Errorf("%s gave %v", name, err)
		}
	}
}

func errorOf[T any](_ T, err error) error { return err }

func TestAPuzzleKeepsItsNumber(t *testing.T) {
	words := english.Themes()
	letters := contract.Must(guess.Restore(contract.Must(guess.NewPuzzle(words, guess.Config{}, 1, 42)).Snapshot()))
	gallows := contract.Must(hangman.Restore(contract.Must(hangman.NewPuzzle(words, hangman.Config{}, 1, 42)).Snapshot(), nil, nil))
	code := contract.Must(mastermind.Restore(contract.Must(mastermind.NewPuzzle(words, mastermind.Config{}, 1, 42)).Snapshot(), nil))
	if got := []int{letters.View().Puzzle, gallows.View().Puzzle, code.View().Puzzle}; !slices.Equal(got, []int{42, 42, 42}) {
		t.Errorf("the Views have the numbers %v", got)
	}
	for _, game := range []recorder{letters, gallows, code} {
		if err := game.GiveUp(); err != nil {
			t.Fatal(err)
		}
		if record, over := game.Record(); !over || record != (guessgames.Record{Puzzle: 42}) {
			t.Errorf("%T has the record %+v", game, record)
		}
	}
}

func TestDayChangesAtThePlayersMidnight(t *testing.T) {
	for _, zone := range []string{"America/Los_Angeles", "Pacific/Kiritimati", "Australia/Lord_Howe"} {
		location := contract.Must(time.LoadLocation(zone))
		first := time.Date(2030, time.January, 1, 18, 0, 0, 0, location)
		for day := range 400 {
			midnight := time.Date(2030, time.January, 1+day, 0, 0, 0, 0, location).UTC()
			if before, after := guessgames.Day(first, midnight.Add(-1)), guessgames.Day(first, midnight); before != day || after != day+1 {
				t.Fatalf("in %s, %v turns day %d into %d", zone, midnight, before, after)
			}
		}
	}
}

func TestDayStreak(t *testing.T) {
	won := func(day int) guessgames.Record { return guessgames.Record{Won: true, Attempts: 1, Puzzle: day} }
	for name, c := range map[string]struct {
		records []guessgames.Record
		want    guessgames.DayStreak
	}{
		"days in a row":          {[]guessgames.Record{won(5), won(6), won(7)}, guessgames.DayStreak{Last: 7, Length: 3, Best: 3}},
		"a missed day":           {[]guessgames.Record{won(5), won(6), won(8)}, guessgames.DayStreak{Last: 8, Length: 1, Best: 2}},
		"a lost day":             {[]guessgames.Record{won(5), {Puzzle: 6}}, guessgames.DayStreak{Last: 6, Best: 1}},
		"a second try":           {[]guessgames.Record{{Puzzle: 6}, won(6)}, guessgames.DayStreak{Last: 6}},
		"an old puzzle":          {[]guessgames.Record{won(5), {Puzzle: 2}, won(6)}, guessgames.DayStreak{Last: 6, Length: 2, Best: 2}},
		"another game, and lost": {[]guessgames.Record{won(5), {}, won(6)}, guessgames.DayStreak{Last: 6, Length: 2, Best: 2}},
	} {
		var stats guessgames.Stats
		for _, record := range c.records {
			stats.Add(record)
		}
		if stats.Days != c.want {
			t.Errorf("%s: got %+v, want %+v", name, stats.Days, c.want)
		}
	}
}

// A host is likely to use one seed and one list for all its games.
func TestOneGamesPuzzleDoesNotGiveAwayAnothers(t *testing.T) {
	words := english.Secrets().Select(wordlist.Filter{Length: 5})
	for number := 1; number <= 10; number++ {
		gameOf := map[string]string{}
		for game, secret := range puzzleSecret {
			word := secret(words, 0, number)
			if other, ok := gameOf[word]; ok {
				t.Errorf("puzzle %d is %q in both %s and %s", number, word, game, other)
			}
			gameOf[word] = game
		}
	}
}
