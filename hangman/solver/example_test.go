package solver_test

import (
	"context"
	"fmt"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/guess"
	"guessgames.example/guessgames/hangman"
	"guessgames.example/guessgames/hangman/solver"
	"guessgames.example/guessgames/wordlist"
)

func Example() {
	ctx := context.Background()
	words, _ := wordlist.Of("badger", "beaver", "ferret", "gopher", "rabbit", "weasel")
	player, _ := solver.New(words)

	game, _ := hangman.New("Gopher", hangman.Config{})
	for game.Status() == guessgames.Playing {
		letter, _ := player.Next(ctx, game.View(), solver.Search)
		_, _ = game.Guess(letter)
		fmt.Println(letter, game.View().Word)
	}
	// Output:
	// e _ _ _ _ e _
	// g G _ _ _ e _
	// h G _ _ h e _
	// o G o _ h e _
	// p G o p h e _
	// r G o p h e r
}

func ExampleSolver_Candidates() {
	words, _ := wordlist.Of("año", "amo", "ano", "oso")
	player, _ := solver.New(words)

	game, _ := hangman.New("AÑO", hangman.Config{Language: "es"})
	_, _ = game.Guess("a")
	_, _ = game.Guess("n")
	fmt.Println(player.Candidates(context.Background(), game.View()))
	// Output: [año amo] <nil>
}

// To advise on a game that is played on paper, fill in a View.
func ExampleSolver_Next() {
	words, _ := wordlist.Of("bat", "cat", "cap", "car", "hat", "map")
	player, _ := solver.New(words)

	view := hangman.View{Word: guess.Masked{"", "a", ""}, Unmatched: []string{"t"}, MissesLeft: 5}
	fmt.Println(player.Next(context.Background(), view, solver.Greedy))
	// Output: c <nil>
}

// A phrase need not be in the list, so long as its words are.
func Example_phrase() {
	words, _ := wordlist.Of("good", "morning", "evening", "world", "night")
	player, _ := solver.New(words)

	game, _ := hangman.New("Good morning, world!", hangman.Config{})
	for game.Status() == guessgames.Playing {
		letter, _ := player.Next(context.Background(), game.View(), solver.Greedy)
		_, _ = game.Guess(letter)
	}
	fmt.Println(game.Status(), game.View().Misses)
	// Output: won 0
}
