package wording_test

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/guess"
	"guessgames.example/guessgames/hangman"
	"guessgames.example/guessgames/internal/testkit/contract"
	"guessgames.example/guessgames/mastermind"
	"guessgames.example/guessgames/numberguess"
	"guessgames.example/guessgames/wording"
)

func says(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

// reply words a move, whether it was made or refused.
func reply[R wording.Result](result R, err error) string {
	return wording.Reply(result) + wording.Refusal(err)
}

func TestGuess(t *testing.T) {
	game := contract.Must(guess.New("go", guess.Config{}))
	says(t, reply(game.Guess("G")), "Yes, the word has g.")
	says(t, reply(game.Guess("g")), "You already found g.")
	says(t, reply(game.Guess("x")), "No, the word has no x.")
	says(t, reply(game.Guess("x")), "You already tried x.")
	says(t, reply(game.Guess("xy")), "Enter a single letter.")
	says(t, wording.Board(game.View()), "g _\nMissed: x")
}

func TestHangman(t *testing.T) {
	game := contract.Must(hangman.New("ice cream", hangman.Config{MaxHints: 2, MaxWordGuesses: 2, Clue: "cold"}))
	says(t, reply(game.Hint()), "Here is the clue.")
	says(t, reply(game.Hint()), "Hint: the word has i.")
	says(t, reply(game.Guess("xy")), "The word has 8 letters.")
	says(t, reply(game.Guess("ice cubes")), "No, that is not the word.")
	says(t, reply(game.Guess("ICECUBES")), "You already tried that word.")
	says(t, wording.Board(game.View()), "i _ _   _ _ _ _ _\nClue: cold\nMissed: icecubes\nMisses left: 5")
	says(t, reply(game.Guess("icecream")), "Yes, that is the word.")
	says(t, wording.Board(game.View()), "i c e   c r e a m\nClue: cold\nMissed: icecubes\nSolved! The answer was ice cream.")
	says(t, wording.Reply(hangman.Result{Outcome: hangman.TooLate}), "That was too late.")
}

func TestMastermind(t *testing.T) {
	says(t, wording.Board(contract.Must(mastermind.New("lamp", mastermind.Config{})).View()), "Find the word of 4 letters.")
	game := contract.Must(mastermind.New("1234", mastermind.Config{Symbols: "123456", MaxHints: 1, FreeRepeats: true}))
	says(t, reply(game.Hint()), "Hint: position 1 is 1.")
	says(t, wording.Board(game.View()), "Find the code: 4 of 123456.\nPosition 1 is 1.")
	says(t, reply(game.Guess("1325")), "1 in the right place, and 2 in the wrong place.")
	says(t, reply(game.Guess("1325")), "1 in the right place, and 2 in the wrong place. That was tried before, so it is free.")
	says(t, reply(game.Guess("12")), "That must be 4 characters long.")
}

func TestALongGameShowsItsLastTurns(t *testing.T) {
	game := contract.Must(mastermind.New("99", mastermind.Config{Symbols: "0123456789"}))
	for guess := 10; guess < 30; guess++ {
		contract.Must(game.Guess(strconv.Itoa(guess)))
	}
	if lines := strings.Split(wording.Board(game.View()), "\n"); len(lines) != 12 || lines[0] != "⚫⚫ 18" {
		t.Errorf("the board is %q", lines)
	}
}

func TestNumberGuess(t *testing.T) {
	game := contract.Must(numberguess.New(7, numberguess.Config{}))
	says(t, reply(game.Guess(5)), "Too low.")
	says(t, wording.Board(game.View()), "The number is from 6 to 10.\nGuesses left: 2")
	says(t, reply(game.Guess(9)), "Too high.")
	says(t, reply(game.Guess(8)), "Too high.")
	says(t, wording.Board(game.View()), "No tries are left. The answer was 7.")
	says(t, reply(game.Guess(7)), "The game is over.")
}

func TestQuiz(t *testing.T) {
	deck := contract.Must(flashcard.NewDeck([]flashcard.Card{{Term: "summer", Definition: "été"}}))
	quiz := contract.Must(flashcard.New(deck, flashcard.Config{Mode: flashcard.Typed, Count: 3}, rand.NewPCG(1, 2)))
	says(t, wording.Board(quiz.View()), "Question: summer")
	says(t, reply(quiz.Check(flashcard.Type("ete"))), "Close, but mind the accents and marks.")
	contract.Must(quiz.Hint())
	says(t, wording.Board(quiz.View()), "Question: summer\nHint: é")
	says(t, reply(quiz.Answer(flashcard.Yes())), "That kind of answer does not suit this question.")
	says(t, reply(quiz.Answer(flashcard.Skip())), "Skipped.")
	says(t, reply(quiz.Answer(flashcard.Type("hiver"))), "Wrong.")
	says(t, reply(quiz.Answer(flashcard.Type("été"))), "Right!")
	says(t, wording.Board(quiz.View()), "Question: summer\nAnswer: été\nScore: 1 out of 2")

	choice := flashcard.View{Status: guessgames.Playing, Question: flashcard.Question{Prompt: "summer", Choices: []string{"hiver", "été"}}}
	says(t, wording.Board(choice), "Question: summer\n1. hiver\n2. été")
}

func TestOtherRefusals(t *testing.T) {
	_, err := guess.Restore(guess.Snapshot{})
	says(t, wording.Refusal(err), "The saved game cannot be opened.")
	says(t, wording.Refusal(&guessgames.Error{Kind: guessgames.ErrInvalidGuess}), "That is not allowed.")
	says(t, wording.Refusal(&guessgames.Error{Reason: mastermind.MustUse, Letter: "e", N: 1}), "The guess must use e.")
}
