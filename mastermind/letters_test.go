package mastermind_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/testkit/contract"
	"guessgames.example/guessgames/mastermind"
	"guessgames.example/guessgames/wordlist"
)

func TestWordCases(t *testing.T) {
	for _, c := range contract.WordCases {
		g := contract.Must(mastermind.New(c.Secret, mastermind.Config{Language: c.Language, Marks: true}))
		result := contract.Must(g.Guess(c.Guess))
		if (g.Status() == guessgames.Won) != c.Right {
			t.Errorf("%+v: %s", c, result.Marks)
		}
		if marks := contract.Must(mastermind.MarkIn(c.Language, c.Secret, result.Guess)); marks != result.Marks {
			t.Errorf("%+v: MarkIn gives %s, and the game %s", c, marks, result.Marks)
		}
	}
	_, err := mastermind.MarkIn("german", "Bäume", "Baume")
	contract.Refused(t, err, guessgames.ErrInvalidConfig, guessgames.BadValue)
}

func TestFinalLetterIsMisplaced(t *testing.T) {
	if marks := contract.Must(mastermind.Mark("שלום", "מלוש")); marks.String() != "YGGY" {
		t.Errorf("got %s", marks)
	}
}

func TestAListCanBeTypedOnItsKeyboard(t *testing.T) {
	for _, c := range contract.WordCases {
		places := mastermind.Places(c.Secret)
		cfg := mastermind.Config{Language: c.Language, Length: len(places)}
		g := contract.Must(mastermind.NewRandom(contract.Must(wordlist.Of(c.Secret)), cfg, rand.NewPCG(1, 2)))
		keyboard := contract.Must(mastermind.Restore(g.Snapshot(), nil)).View().Keyboard
		for _, place := range places {
			types := func(key mastermind.Key) bool {
				return contract.Must(mastermind.MarkIn(c.Language, place, key.Letter))[0] == mastermind.Exact
			}
			if !slices.ContainsFunc(keyboard, types) {
				t.Errorf("no key for the %q of %q", place, c.Secret)
			}
		}
	}
}

func TestMigration(t *testing.T) {
	restore := func(s mastermind.Snapshot) (*mastermind.Game, error) { return mastermind.Restore(s, nil) }
	contract.Migrated(t, "testdata/letters-v1.jsonl", restore, func(t *testing.T, old, now mastermind.View) {
		if now.Ending != "" {
			return
		}
		if len(now.Turns) != len(old.Turns) {
			t.Fatalf("%v became %v", old.Turns, now.Turns)
		}
		for i, turn := range old.Turns {
			for j, match := range turn.Marks {
				if match == mastermind.Exact && now.Turns[i].Marks[j] != match {
					t.Errorf("%v became %v", turn, now.Turns[i])
				}
			}
		}
	})
}

func TestMigrationKeepsABurmeseSignASymbol(t *testing.T) {
	old := mastermind.Snapshot{
		Version: 1, Config: mastermind.Config{Length: 3, Symbols: "ကခာ", Marks: true, MaxGuesses: 6}, Secret: "ကာခ", Guesses: []string{"ခာက"},
	}
	if turns := contract.Must(mastermind.Restore(old, nil)).View().Turns; len(turns) != 1 || turns[0].Marks.String() != "YGY" {
		t.Errorf("got %+v", turns)
	}
}

func ExampleMarkIn() {
	for _, language := range []string{"en", "de"} {
		marks, err := mastermind.MarkIn(language, "Bäume", "Baume")
		fmt.Println(language, marks, err)
	}
	// Output:
	// en GGGGG <nil>
	// de GBGGG <nil>
}

func ExampleConfig_Validate() {
	fmt.Println(mastermind.Pegs().Validate())
	fmt.Println(mastermind.Config{Hard: true}.Validate())
	// Output:
	// <nil>
	// invalid config: Hard needs Marks
}
