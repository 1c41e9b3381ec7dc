// Readme is the program that the README shows.
package main

import (
	"fmt"
	"log"

	"guessgames.example/guessgames/hangman"
)

func main() {
	game, err := hangman.New("Crème brûlée", hangman.Config{})
	if err != nil {
		log.Fatal(err)
	}
	result, err := game.Guess("e")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Outcome, game.View().Word) // found _ _ è _ e   _ _ _ _ é e
}
