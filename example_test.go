package guessgames_test

import (
	cryptorand "crypto/rand"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"log"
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

// Every player gets the same word, which changes at midnight in their time zone.
// A few answers give away a seed that a person chose, so it comes from crypto/rand.
func Example_dailyPuzzle() {
	var seed uint64 // Draw it once, and store it where no player can see it.
	if err := binary.Read(cryptorand.Reader, binary.BigEndian, &seed); err != nil {
		log.Fatal(err)
	}
	tokyo := time.FixedZone("Tokyo", 9*60*60) // or time.LoadLocation("Asia/Tokyo")
	first := time.Date(2030, time.March, 1, 0, 0, 0, 0, tokyo)
	now := time.Date(2030, time.March, 11, 15, 0, 0, 0, time.UTC) // in Tokyo, March 12 has begun

	today := guessgames.Day(first, now)
	game, err := mastermind.NewPuzzle(english.Secrets(), mastermind.Wordle(english.Words()), seed, today)
	if err != nil {
		log.Fatal(err)
	}
	if _, err := game.Guess(game.Snapshot().Secret); err != nil { // a lucky player
		log.Fatal(err)
	}
	fmt.Println(game.Share(guessgames.Standard))
	// Output:
	// #12 ✅ 1/6
	// 🟩🟩🟩🟩🟩
}

func ExampleStats_Add() {
	game, err := hangman.New("go", hangman.Config{})
	if err != nil {
		log.Fatal(err)
	}
	var stats guessgames.Stats
	for _, letter := range []string{"g", "a", "o"} {
		if _, err := game.Guess(letter); err != nil {
			log.Fatal(err)
		}
		if record, over := game.Record(); over {
			stats.Add(record)
		}
	}
	fmt.Println(stats.Won, stats.Attempts, stats.Score)
	// Output: 1 3 110
}

func ExampleDayStreak_On() {
	var stats guessgames.Stats
	for _, day := range []int{1, 3, 4} {
		stats.Add(guessgames.Record{Won: true, Attempts: 4, Puzzle: day})
	}
	fmt.Println(stats.Days.On(4), stats.Days.On(5), stats.Days.On(6))
	// Output: 2 2 0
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
	// Output: {Played:4 Won:3 Streak:1 BestStreak:2 Attempts:17 Score:0 Spread:map[3:1 4:2] Days:{Last:0 Length:0 Best:0}}
}

func ExampleEnding_Status() {
	fmt.Println(guessgames.Ending("").Status(), guessgames.Solved.Status(), guessgames.TimedOut.Status())
	// Output: playing won lost
}

func ExampleFileNote() {
	_, notes, err := wordlist.Read(strings.NewReader("tea\ncoffee\n1234\nTea\n"), wordlist.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, note := range notes {
		fmt.Println(note)
	}
	// Output:
	// line 3: skipped: the word has no letter: "1234"
	// line 4: skipped: repeats line 1: "Tea"
}
