package guess_test

import (
	cryptorand "crypto/rand"
	"encoding/binary"
	"fmt"
	"log"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/guess"
	"guessgames.example/guessgames/wordlist"
)

func ExampleNewPuzzle() {
	words, err := wordlist.Of("tea", "eat", "ate")
	if err != nil {
		log.Fatal(err)
	}
	var seed uint64 // Draw it once, and store it where no player can see it.
	if err := binary.Read(cryptorand.Reader, binary.BigEndian, &seed); err != nil {
		log.Fatal(err)
	}
	game, err := guess.NewPuzzle(words, guess.Config{}, seed, 12)
	if err != nil {
		log.Fatal(err)
	}
	for _, letter := range []string{"e", "s", "a", "t"} {
		if _, err := game.Guess(letter); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(game.Share(guessgames.Standard))
	// Output:
	// #12 ✅ 4
	// 🟩⬛🟩🟩
}

func ExampleNewPuzzleInOrder() {
	words, err := wordlist.Of("tea", "coffee", "milk")
	if err != nil {
		log.Fatal(err)
	}
	game, err := guess.NewPuzzleInOrder(words, guess.Config{}, 2)
	if err != nil {
		log.Fatal(err)
	}
	if err := game.GiveUp(); err != nil {
		log.Fatal(err)
	}
	record, _ := game.Record()
	fmt.Println(record.Puzzle, record.Won, game.View().Secret)
	// Output: 2 false coffee
}
