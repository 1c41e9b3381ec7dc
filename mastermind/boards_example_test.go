package mastermind_test

import (
	"fmt"
	"log"
	"math/rand/v2"
	"strings"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/mastermind"
	"guessgames.example/guessgames/wordlist/english"
)

// Four boards at once, as in Quordle, are four games that get the same guesses.
func Example_fourBoards() {
	cfg := mastermind.Wordle(english.Words())
	cfg.MaxGuesses = 9
	src := rand.NewPCG(1, 2) // For a daily game, take puzzles 4n-3 to 4n on day n.
	var boards [4]*mastermind.Game
	for i := range boards {
		var err error
		if boards[i], err = mastermind.NewRandom(english.Secrets(), cfg, src); err != nil {
			log.Fatal(err)
		}
	}

	for _, guess := range []string{"raise", "xxxxx", "alien", "enact", "credo", "quell"} {
		fmt.Print(guess)
		for _, board := range boards {
			if board.Status() != guessgames.Playing {
				fmt.Print(" -----")
				continue
			}
			result, err := board.Guess(guess)
			if err != nil { // The boards have one dictionary, so the first open one refuses for all.
				fmt.Print(" ", err)
				break
			}
			fmt.Print(" ", result.Marks)
		}
		fmt.Println()
	}

	// The whole is won if every board is, and takes as long as the slowest.
	whole := guessgames.Record{Won: true}
	var shared []string
	for _, board := range boards {
		record, _ := board.Record()
		whole.Won = whole.Won && record.Won
		whole.Attempts = max(whole.Attempts, record.Attempts)
		if record.Won {
			shared = append(shared, fmt.Sprint("✅", record.Attempts))
		} else {
			shared = append(shared, "❌")
		}
	}
	var stats guessgames.Stats
	stats.Add(whole)
	fmt.Println("Four boards:", strings.Join(shared, " "))
	fmt.Printf("Won %d of %d, in %d guesses.\n", stats.Won, stats.Played, stats.Attempts)
	// Output:
	// raise BBBBY BYGBY BYBBY YBBBY
	// xxxxx invalid guess: the guess is not in the dictionary
	// alien BYBYB GGGGG YBBYY BBBYB
	// enact YBBBB ----- GGGGG YBBYB
	// credo BBGBB ----- ----- GGGGG
	// quell GGGGG ----- ----- -----
	// Four boards: ✅5 ✅2 ✅3 ✅4
	// Won 1 of 1, in 5 guesses.
}
