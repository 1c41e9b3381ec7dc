// Player finishes one game in each engine.
package main

import (
	"fmt"
	"log"
	"math/rand/v2"

	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/guess"
	"guessgames.example/guessgames/hangman"
	"guessgames.example/guessgames/mastermind"
	"guessgames.example/guessgames/numberguess"
	"guessgames.example/guessgames/wordlist/english"
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func main() {
	src := rand.NewPCG(1, 2)
	letters := must(guess.New("é", guess.Config{}))
	must(letters.Guess("E"))
	gallows := must(hangman.New("gopher", hangman.Config{MaxWordGuesses: 1}))
	must(gallows.Guess("gopher"))
	code := must(mastermind.NewRandom(english.Secrets(), mastermind.Config{}, src))
	must(code.Guess(code.Snapshot().Secret))
	number := must(numberguess.New(7, numberguess.Config{}))
	must(number.Guess(7))
	deck := must(flashcard.NewDeck([]flashcard.Card{{Term: "chat", Definition: "cat"}}))
	quiz := must(flashcard.New(deck, flashcard.Config{Mode: flashcard.Typed, Count: 1}, src))
	must(quiz.Answer(flashcard.Type("cat")))
	fmt.Println(letters.Status(), gallows.Status(), code.Status(), number.Status(), quiz.Status())
}
