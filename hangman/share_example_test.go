package hangman_test

import (
	cryptorand "crypto/rand"
	"encoding/binary"
	"fmt"
	"log"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/hangman"
	"guessgames.example/guessgames/wordlist"
)

func ExampleNewPuzzle() {
	words, err := wordlist.Of("gopher", "badger", "otter")
	if err != nil {
		log.Fatal(err)
	}
	var seed uint64 // Draw it once, and store it where no player can see it.
	if err := binary.Read(cryptorand.Reader, binary.BigEndian, &seed); err != nil {
		log.Fatal(err)
	}
	for number := 1; number <= 3; number++ {
		game, err := hangman.NewPuzzle(words, hangman.Config{}, seed, number)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(game.Snapshot().Secret)
	}
	// Unordered output:
	// badger
	// gopher
	// otter
}

func ExampleNewPuzzleInOrder() {
	words, err := wordlist.Of("gopher", "badger", "otter")
	if err != nil {
		log.Fatal(err)
	}
	game, err := hangman.NewPuzzleInOrder(words, hangman.Config{}, 2)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(game.View().Puzzle, game.Snapshot().Secret)
	// Output: 2 badger
}

func ExampleGame_Share() {
	game, err := hangman.New("gopher", hangman.Config{MaxHints: 1, MaxWordGuesses: 1})
	if err != nil {
		log.Fatal(err)
	}
	if _, err := game.Hint(); err != nil {
		log.Fatal(err)
	}
	for _, guess := range []string{"e", "a", "o", "gopher"} {
		if _, err := game.Guess(guess); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(game.Share(guessgames.Standard))
	fmt.Println(game.Record())
	// Output:
	// ✅ 1/6
	// 💡🟩⬛🟩🎯
	// {true 4 130 0} true
}
