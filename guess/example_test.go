package guess_test

import (
	"encoding/json"
	"fmt"
	"log"
	"math/rand/v2"

	"guessgames.example/guessgames/guess"
	"guessgames.example/guessgames/wordlist"
)

func Example() {
	game, err := guess.New("Déjà vu", guess.Config{})
	if err != nil {
		log.Fatal(err)
	}
	for _, letter := range []string{"e", "x", "E", "d"} {
		result, _ := game.Guess(letter)
		fmt.Println(game.View().Word, result.Outcome)
	}
	// Output:
	// _ é _ _   _ _ found
	// _ é _ _   _ _ not-found
	// _ é _ _   _ _ already-found
	// D é _ _   _ _ found
}

// In Spanish, ñ is a letter of its own, but ó is an o.
func Example_language() {
	game, _ := guess.New("cañón", guess.Config{Language: "es"})
	_, _ = game.Guess("n")
	_, _ = game.Guess("o")
	fmt.Println(game.View().Word)
	// Output: _ _ _ ó n
}

func ExampleNewRandom() {
	words, _ := wordlist.Of("otter", "sea lion", "walrus")
	game, _ := guess.NewRandom(words, guess.Config{}, rand.NewPCG(1, 2))
	_ = game.GiveUp()
	fmt.Println(game.Status(), game.View().Secret)
	// Output: lost sea lion
}

func ExampleRestore() {
	game, _ := guess.New("test", guess.Config{})
	_, _ = game.Guess("t")
	stored, _ := json.Marshal(game.Snapshot())

	var snapshot guess.Snapshot
	_ = json.Unmarshal(stored, &snapshot)
	game, _ = guess.Restore(snapshot)
	fmt.Println(game.View().Word)
	// Output: t _ _ t
}
