// Readme is the program that the README shows.
package main

import (
	"fmt"

	"guessgames.example/guessgames/hangman"
)

func main() {
	game, _ := hangman.New("Crème brûlée", hangman.Config{})
	result, _ := game.Guess("e")
	fmt.Println(result.Outcome, game.View().Word) // found _ _ è _ e   _ _ _ _ é e
}
