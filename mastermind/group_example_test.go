package mastermind_test

import (
	cryptorand "crypto/rand"
	"encoding/binary"
	"fmt"
	"log"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/mastermind"
	"guessgames.example/guessgames/wordlist"
)

func ExampleNewPuzzle() {
	var seed uint64 // Draw it once, and store it where no player can see it.
	if err := binary.Read(cryptorand.Reader, binary.BigEndian, &seed); err != nil {
		log.Fatal(err)
	}
	game, err := mastermind.NewPuzzle(nil, mastermind.Pegs(), seed, 12)
	if err != nil {
		log.Fatal(err)
	}
	if _, err := game.Guess(game.Snapshot().Secret); err != nil {
		log.Fatal(err)
	}
	fmt.Println(game.Share(guessgames.HighContrast))
	// Output:
	// #12 ✅ 1
	// 🟠🟠🟠🟠
}

func ExampleNewPuzzleInOrder() {
	words, err := wordlist.Of("cigar", "rebut", "sissy")
	if err != nil {
		log.Fatal(err)
	}
	game, err := mastermind.NewPuzzleInOrder(words, mastermind.Wordle(nil), 2)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(game.View().Puzzle, game.Snapshot().Secret)
	// Output: 2 rebut
}

func ExampleGame_Hint() {
	game, err := mastermind.New("lamp", mastermind.Config{MaxHints: 1})
	if err != nil {
		log.Fatal(err)
	}
	hint, err := game.Hint()
	fmt.Println(hint.Position, hint.Symbol, err)
	// Output: 1 l <nil>
}

func ExampleConfig_ParseReply() {
	turn, err := mastermind.Wordle(nil).ParseReply("crane", "🟩⬜🟨⬜⬜")
	fmt.Println(turn.Marks, err)
	turn, err = mastermind.Pegs().ParseReply("1122", "2 1")
	fmt.Printf("[%s] %v\n", turn.Feedback, err)
	// Output:
	// GBYBB <nil>
	// [**- ] <nil>
}
