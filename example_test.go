package guessgames_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"math/rand/v2"
	"strings"
	"time"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/hangman"
	"guessgames.example/guessgames/mastermind"
	"guessgames.example/guessgames/wordlist"
	"guessgames.example/guessgames/wordlist/english"
)

func Example() {
	game, err := hangman.New("gopher", hangman.Config{})
	if err != nil {
		log.Fatal(err)
	}
	for _, letter := range []string{"e", "a", "O", "g"} {
		result, _ := game.Guess(letter)
		fmt.Println(game.View().Word, result.Outcome)
	}
	// Output:
	// _ _ _ _ e _ found
	// _ _ _ _ e _ not-found
	// _ o _ _ e _ found
	// g o _ _ e _ found
}

// Seeding with the calendar date gives every player the same word, which
// changes at the player's own midnight. Anyone who knows the seed can work the
// word out, so keep the key private.
func Example_wordOfTheDay() {
	const key = 0x5eed
	wordOfTheDay := func(now time.Time) string {
		year, month, day := now.Date() // in the location of now
		src := rand.NewPCG(key, uint64(year*10000+int(month)*100+day))
		game, err := mastermind.NewRandom(english.Secrets(), mastermind.Wordle(english.Words()), src)
		if err != nil {
			log.Fatal(err)
		}
		return game.Snapshot().Secret
	}

	tokyo := time.FixedZone("Tokyo", 9*60*60)
	midnight := time.Date(2030, time.March, 2, 0, 0, 0, 0, tokyo)
	fmt.Println(wordOfTheDay(midnight) == wordOfTheDay(midnight.Add(-time.Second)))
	fmt.Println(wordOfTheDay(midnight) == wordOfTheDay(midnight.Add(23*time.Hour)))
	// Output:
	// false
	// true
}

// A server stores the Snapshot, and sends the player only the View.
func Example_saveAndRestore() {
	game, _ := hangman.New("gopher", hangman.Config{})
	_, _ = game.Guess("o")
	stored, err := json.Marshal(game.Snapshot())
	if err != nil {
		log.Fatal(err)
	}

	// Later, perhaps in another process:
	var snapshot hangman.Snapshot
	if err := json.Unmarshal(stored, &snapshot); err != nil {
		log.Fatal(err)
	}
	game, err = hangman.Restore(snapshot, nil, nil)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(game.View().Word)
	// Output: _ o _ _ _ _
}

// The engines speak no language. A host words each Reason itself.
func ExampleError() {
	game, _ := mastermind.New("luna", mastermind.Config{Language: "es"})
	_, err := game.Guess("sol")
	if refusal, ok := errors.AsType[*guessgames.Error](err); ok && refusal.Reason == mastermind.WrongLength {
		fmt.Printf("La palabra tiene %d letras.\n", refusal.N)
	}
	fmt.Println(errors.Is(err, guessgames.ErrInvalidGuess))
	// Output:
	// La palabra tiene 4 letras.
	// true
}

func ExampleFileError() {
	_, _, err := wordlist.Read(strings.NewReader("tea\ncaf\xe9\n"), wordlist.Options{})
	if fault, ok := errors.AsType[*guessgames.FileError](err); ok {
		fmt.Println(fault.Line, fault.Reason, fault.Option)
	}
	fmt.Println(errors.Is(err, guessgames.ErrInvalidConfig), err)
	// Output:
	// 2 not-text Encoding
	// true line 2: the text is not UTF-8: save the file as UTF-8, or name its encoding, such as windows-1252 (option Encoding)
}

func ExampleStats() {
	var stats guessgames.Stats
	stats.Add(guessgames.Record{Won: true, Attempts: 4})
	stats.Add(guessgames.Record{Won: true, Attempts: 3})
	stats.Add(guessgames.Record{Attempts: 6})
	stats.Add(guessgames.Record{Won: true, Attempts: 4})
	fmt.Printf("%+v\n", stats)
	// Output: {Played:4 Won:3 Streak:1 BestStreak:2 Attempts:17 Score:0 Spread:map[3:1 4:2]}
}

func ExampleEnding_Status() {
	fmt.Println(guessgames.Ending("").Status(), guessgames.Solved.Status(), guessgames.TimedOut.Status())
	// Output: playing won lost
}
