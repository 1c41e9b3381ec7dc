// Tutorial is the program that docs/tutorial.md builds.
package main

import (
	"bufio"
	"fmt"
	"io"
	"log"
	"math/rand/v2"
	"os"
	"strings"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/mastermind"
	"guessgames.example/guessgames/wording"
	"guessgames.example/guessgames/wordlist/english"
)

func main() {
	rules := mastermind.Wordle(english.Words())
	src := rand.NewPCG(rand.Uint64(), rand.Uint64())
	game, err := mastermind.NewRandom(english.Secrets(), rules, src)
	if err != nil {
		log.Fatal(err)
	}
	play(game, os.Stdin)
	showEnding(game.View())
}

func play(game *mastermind.Game, in io.Reader) {
	fmt.Println("Guess the word of five letters.")
	lines := bufio.NewScanner(in)
	for game.Status() == guessgames.Playing && lines.Scan() {
		result, err := game.Guess(strings.TrimSpace(lines.Text()))
		if err != nil {
			fmt.Println(wording.Refusal(err))
			continue
		}
		fmt.Println(result.Marks, "- guesses left:", game.View().GuessesLeft)
	}
}

func showEnding(view mastermind.View) {
	switch view.Status {
	case guessgames.Won:
		fmt.Println("You won! Guesses:", len(view.Turns))
	case guessgames.Lost:
		fmt.Println("You lost. The word was", view.Secret)
	}
}
