package mastermind_test

import (
	"fmt"
	"log"
	"math/rand/v2"

	"guessgames.example/guessgames/mastermind"
	"guessgames.example/guessgames/wordlist"
)

// equations returns the true sums, differences and products of eight characters.
func equations() (*wordlist.List, error) {
	var codes []string
	add := func(a int, operator string, b, result int) {
		if code := fmt.Sprintf("%d%s%d=%d", a, operator, b, result); len(code) == 8 && result >= 0 {
			codes = append(codes, code)
		}
	}
	for a := range 200 {
		for b := range 200 {
			add(a, "+", b, a+b)
			add(a, "-", b, a-b)
			add(a, "*", b, a*b)
		}
	}
	return wordlist.Codes(codes...)
}

// Equations, as in Nerdle, are Symbols with a list of the codes that make sense.
// Here one list gives both the secrets and the dictionary.
func Example_equations() {
	codes, err := equations()
	if err != nil {
		log.Fatal(err)
	}
	cfg := mastermind.Config{Length: 8, Symbols: "0123456789+-*=", Marks: true, MaxGuesses: 6, Dictionary: codes}
	game, err := mastermind.NewRandom(codes, cfg, rand.NewPCG(1, 2))
	if err != nil {
		log.Fatal(err)
	}
	for _, guess := range []string{"========", "12+35=48", "12+35=47", "67-26=41"} {
		if result, err := game.Guess(guess); err != nil {
			fmt.Println(guess, err)
		} else {
			fmt.Println(guess, result.Marks)
		}
	}
	fmt.Println(game.Status())
	// Output:
	// ======== invalid guess: the guess is not in the dictionary
	// 12+35=48 invalid guess: the guess is not in the dictionary
	// 12+35=47 YYBBBGGY
	// 67-26=41 GGGGGGGG
	// won
}
