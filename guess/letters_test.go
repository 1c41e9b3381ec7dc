package guess_test

import (
	"strings"
	"testing"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/guess"
	"guessgames.example/guessgames/internal/testkit/contract"
)

func TestLetterCases(t *testing.T) {
	for _, c := range contract.LetterCases {
		g := contract.Must(guess.New(c.Secret, guess.Config{Language: c.Language}))
		for letter := range strings.FieldsSeq(c.Guesses) {
			contract.Must(g.Guess(letter))
		}
		v := g.View()
		if v.Word.String() != c.Shown || c.Finds() == (len(v.Unmatched) > 0) || (v.Status == guessgames.Won) == strings.Contains(c.Shown, "_") {
			t.Errorf("%+v: %q, unmatched %q, %s", c, v.Word, v.Unmatched, v.Status)
		}
	}
	_, err := contract.Must(guess.New("كـتب", guess.Config{})).Guess("ـ")
	contract.Refused(t, err, guessgames.ErrInvalidGuess, guessgames.NoLetters)
}

func TestMigration(t *testing.T) {
	contract.Migrated(t, "testdata/letters-v1.jsonl", guess.Restore, func(t *testing.T, old, now guess.View) {
		if old.Ending != guessgames.GaveUp {
			contract.KeepsPlaces(t, old.Word, now.Word)
		}
		if now.Moves < old.Moves {
			t.Errorf("%d moves became %d", old.Moves, now.Moves)
		}
	})
}
