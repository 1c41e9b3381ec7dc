package mastermind_test

import (
	"fmt"
	"log"
	"math/rand/v2"

	"guessgames.example/guessgames/mastermind"
	"guessgames.example/guessgames/wordlist/english"
)

func Example() {
	game, err := mastermind.New("book", mastermind.Config{})
	if err != nil {
		log.Fatal(err)
	}
	for _, word := range []string{"oboe", "loop", "book"} {
		result, _ := game.Guess(word)
		fmt.Printf("%s [%s]\n", word, result.Feedback)
	}
	fmt.Println(game.Status())
	// Output:
	// oboe [*-- ]
	// loop [**  ]
	// book [****]
	// won
}

func ExampleScore() {
	feedback, _ := mastermind.Score("1234", "1122")
	fmt.Printf("%q: %d exact, %d misplaced\n", feedback, feedback.Exact, feedback.Misplaced)
	// Output: "*-  ": 1 exact, 1 misplaced
}

func ExampleMark() {
	marks, _ := mastermind.Mark("dread", "added")
	fmt.Println(marks, marks[0], marks[4])
	// Output: YYBYG misplaced exact
}

// Pegs need no list, and may be any symbols.
func ExamplePegs() {
	cfg := mastermind.Pegs()
	cfg.Symbols = "🔴🟠🟡🟢🔵🟣"
	game, _ := mastermind.NewRandom(nil, cfg, rand.NewPCG(1, 2))
	result, _ := game.Guess("🔴🔴🟠🟠")
	fmt.Printf("%v [%s]\n", mastermind.Places(result.Guess), result.Feedback)
	// Output: [🔴 🔴 🟠 🟠] [*   ]
}

func ExampleWordle() {
	cfg := mastermind.Wordle(english.Words())
	cfg.Hard = true
	game, _ := mastermind.New("cynic", cfg)
	for _, word := range []string{"cocoa", "ccxyz", "candy"} {
		if result, err := game.Guess(word); err != nil {
			fmt.Println(word, err)
		} else {
			fmt.Println(word, result.Marks)
		}
	}
	fmt.Println(game.View().Keyboard[:3])
	// Output:
	// cocoa GBYBB
	// ccxyz invalid guess: the guess is not in the dictionary
	// candy invalid guess: the guess must have at least 2 of c
	// [{a absent} {b unknown} {c exact}]
}

// An Evil game of Wordle is the one known as Absurdle.
func ExampleRestoreFrom() {
	cfg := mastermind.Wordle(english.Words())
	cfg.Evil = true
	game, _ := mastermind.NewRandom(english.Secrets(), cfg, rand.NewPCG(1, 2))
	for range 2 {
		game, _ = mastermind.RestoreFrom(game.Snapshot(), english.Secrets(), english.Words())
		_, _ = game.Guess(game.Snapshot().Secret) // Even a peek does not help.
		fmt.Println(game.Status())
	}
	// Output:
	// playing
	// playing
}

func ExampleRestore() {
	game, _ := mastermind.New("crane", mastermind.Wordle(english.Words()))
	_, _ = game.Guess("slate")

	game, _ = mastermind.Restore(game.Snapshot(), english.Words())
	fmt.Println(game.View().Turns[0].Marks, game.View().GuessesLeft)
	// Output: BBGBG 5
}
