package main

import (
	"log"
	"strings"

	"guessgames.example/guessgames/mastermind"
	"guessgames.example/guessgames/wordlist/english"
)

func Example() {
	game, err := mastermind.New("blood", mastermind.Wordle(english.Words()))
	if err != nil {
		log.Fatal(err)
	}
	play(game, strings.NewReader("crane\nzzzzz\ngodly\nBlood\n"))
	showEnding(game.View())
	// Output:
	// Guess the word of five letters.
	// BBBBB - guesses left: 5
	// That is not in the dictionary.
	// BYYYB - guesses left: 4
	// GGGGG - guesses left: 3
	// You won! Guesses: 3
}
