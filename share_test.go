package guessgames_test

import (
	"math/rand/v2"
	"strings"
	"testing"
	"unicode"

	"pgregory.net/rapid"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/guess"
	"guessgames.example/guessgames/hangman"
	"guessgames.example/guessgames/internal/testkit/contract"
	"guessgames.example/guessgames/mastermind"
	"guessgames.example/guessgames/numberguess"
)

type recorder interface {
	GiveUp() error
	Record() (guessgames.Record, bool)
}

// A text gives away no letter if it stays the same when the letters of the whole
// game are exchanged for others.
func TestShareGivesAwayNoLetter(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const letters = "abcdefжзλμ"
		word := rapid.StringOfN(rapid.RuneFrom([]rune(letters)), 4, 4, -1)
		letter := rapid.StringOfN(rapid.RuneFrom([]rune(letters)), 1, 1, -1)
		secret := word.Draw(t, "secret")
		moves := rapid.SliceOf(rapid.OneOf(letter, word, rapid.Just(secret), rapid.Just("?"))).Draw(t, "moves")
		palette := rapid.SampledFrom([]guessgames.Palette{guessgames.Standard, guessgames.HighContrast}).Draw(t, "palette")
		marks := rapid.Bool().Draw(t, "marks")

		shareAll := func(exchange func(string) string) string {
			plain := contract.Must(guess.New(exchange(secret), guess.Config{}))
			gallows := contract.Must(hangman.New(exchange(secret), hangman.Config{MaxHints: 2, MaxWordGuesses: 2, Clue: exchange(secret)}))
			code := contract.Must(mastermind.New(exchange(secret), mastermind.Config{Marks: marks, MaxHints: 2, MaxGuesses: 6}))
			for _, move := range moves { // each game refuses the moves that do not suit it
				if move == "?" {
					_, _ = gallows.Hint()
					_, _ = code.Hint()
				}
				_, _ = plain.Guess(exchange(move))
				_, _ = gallows.Guess(exchange(move))
				_, _ = code.Guess(exchange(move))
			}
			return plain.Share(palette) + "\n\n" + gallows.Share(palette) + "\n\n" + code.Share(palette)
		}
		var pairs []string
		for i, other := range rapid.Permutation([]rune("qrstuvфхπρ")).Draw(t, "other letters") {
			pairs = append(pairs, string([]rune(letters)[i]), string(other))
		}
		text := shareAll(strings.Clone)
		if other := shareAll(strings.NewReplacer(pairs...).Replace); text != other || strings.ContainsFunc(text, unicode.IsLetter) {
			t.Fatalf("shared\n%s\n\nand with other letters\n%s", text, other)
		}
	})
}

// Each game gets a wrong guess, the same again, a refused move, and then the
// right guess.
func TestAttemptsAreCountedAlike(t *testing.T) {
	plain := contract.Must(guess.New("a", guess.Config{}))
	gallows := contract.Must(hangman.New("a", hangman.Config{MaxHints: 1, Clue: "first"}))
	code := contract.Must(mastermind.New("a", mastermind.Config{FreeRepeats: true}))
	number := contract.Must(numberguess.New(1, numberguess.Config{FreeRepeats: true}))
	deck := contract.Must(flashcard.NewDeck([]flashcard.Card{{Term: "first", Definition: "a"}}))
	quiz := contract.Must(flashcard.New(deck, flashcard.Config{Mode: flashcard.Typed, Count: 3}, rand.NewPCG(1, 2)))
	games := []recorder{plain, gallows, code, number, quiz}
	for _, game := range games {
		if record, over := game.Record(); over || record != (guessgames.Record{}) {
			t.Errorf("%T is still on, but has the record %+v", game, record)
		}
	}

	contract.Must(gallows.Hint())
	for _, move := range []string{"b", "B", "!", "a"} {
		_, _ = plain.Guess(move)
		_, _ = gallows.Guess(move)
		_, _ = code.Guess(move)
	}
	for _, move := range []int{2, 2, 99, 1} {
		contract.Must(number.Guess(move))
	}
	for _, answer := range []flashcard.Answer{flashcard.Type("b"), flashcard.Skip(), flashcard.Yes(), flashcard.Type("a")} {
		_, _ = quiz.Answer(answer)
	}
	for _, game := range games {
		if record, over := game.Record(); !over || !record.Won || record.Attempts != 2 {
			t.Errorf("%T has the record %+v", game, record)
		}
	}
}
