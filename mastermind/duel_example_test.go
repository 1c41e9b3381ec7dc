package mastermind_test

import (
	"fmt"
	"log"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/mastermind"
	"guessgames.example/guessgames/wordlist/english"
)

// Two players who each set a word and take turns, as in Jotto, are two games.
// Whose turn it is follows from the games, so a host stores only their snapshots.
func Example_twoPlayers() {
	cfg := mastermind.Config{Length: 4, Dictionary: english.Words()}
	words := [2]string{"lamp", "fish"} // as each player typed theirs, unseen
	var games [2]*mastermind.Game      // by the player who guesses
	for setter, word := range words {
		if !cfg.Dictionary.Contains(word, cfg.Language) { // New takes any secret.
			log.Fatalf("player %d must choose a real word", setter+1)
		}
		var err error
		if games[1-setter], err = mastermind.New(word, cfg); err != nil {
			log.Fatal(err)
		}
	}

	turns := func(player int) int { return len(games[player].View().Turns) }
	won := func(player int) bool { return games[player].Status() == guessgames.Won }
	for _, guess := range []string{"dish", "xxxx", "palm", "fish", "damp"} {
		player := turns(0) - turns(1) // A refused guess is no turn.
		if result, err := games[player].Guess(guess); err != nil {
			fmt.Printf("Player %d: %s, %v\n", player+1, guess, err)
		} else {
			fmt.Printf("Player %d: %s [%s]\n", player+1, guess, result.Feedback)
		}
		if turns(0) == turns(1) && (won(0) || won(1)) { // Both get as many turns.
			break
		}
	}
	switch {
	case won(0) && won(1):
		fmt.Println("It is a draw.")
	case won(0):
		fmt.Println("Player 1 wins.")
	case won(1):
		fmt.Println("Player 2 wins.")
	}
	// Output:
	// Player 1: dish [*** ]
	// Player 2: xxxx, invalid guess: the guess is not in the dictionary
	// Player 2: palm [*---]
	// Player 1: fish [****]
	// Player 2: damp [*** ]
	// Player 1 wins.
}
