package wording_test

import (
	"fmt"
	"log"

	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/hangman"
	"guessgames.example/guessgames/mastermind"
	"guessgames.example/guessgames/wording"
)

func ExampleRefusal() {
	game, err := mastermind.New("crane", mastermind.Config{Marks: true, Hard: true})
	if err != nil {
		log.Fatal(err)
	}
	for _, guess := range []string{"cat", "cr4ne", "clear", "moist", "crane", "crane"} {
		if _, err := game.Guess(guess); err != nil {
			fmt.Println(guess+":", wording.Refusal(err))
		}
	}
	// Output:
	// cat: That must be 5 characters long.
	// cr4ne: Character 3 cannot be used in this game.
	// moist: Keep c in place 1.
	// crane: The game is over.
}

func ExamplePrintable() {
	fmt.Println(wording.Printable("cat\x1b[2J\tdog"))
	// Output: cat�[2J dog
}

func ExampleBoard() {
	game, err := mastermind.New("blood", mastermind.Wordle(nil))
	if err != nil {
		log.Fatal(err)
	}
	if _, err := game.Guess("godly"); err != nil {
		log.Fatal(err)
	}
	fmt.Println(wording.Board(game.View()))
	// Output:
	// ⬛🟨🟨🟨⬛ godly
	// Guesses left: 5
}

func ExampleReply() {
	game, err := hangman.New("gopher", hangman.Config{})
	if err != nil {
		log.Fatal(err)
	}
	result, err := game.Guess("E")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(wording.Reply(result))
	// Output: Yes, the word has e.
}

func ExampleWhy() {
	for _, why := range []flashcard.Why{flashcard.Slip, flashcard.Inexact, flashcard.Article, flashcard.Partial, flashcard.Extra} {
		fmt.Printf("%s: %s\n", why, wording.Why(why))
	}
	// Output:
	// slip: mind the spelling
	// inexact: it must be exactly as written
	// article: mind the article
	// partial: it is only part of the answer
	// extra: it says more than the card does
}
