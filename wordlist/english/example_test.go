package english_test

import (
	"fmt"
	"log"
	"slices"

	"guessgames.example/guessgames/wordlist"
	"guessgames.example/guessgames/wordlist/english"
)

func ExampleWords() {
	for _, guess := range []string{"fiber", "FIBRE", "fibers", "fibr"} {
		fmt.Println(guess, english.Words().Contains(guess, ""))
	}
	// Output:
	// fiber true
	// FIBRE true
	// fibers true
	// fibr false
}

func ExampleSecrets() {
	for _, level := range []wordlist.Level{wordlist.Easy, wordlist.Medium, wordlist.Hard} {
		words := english.Secrets().Select(wordlist.Filter{Level: level, Length: 5})
		fmt.Println(level, words.Len(), words.At(0).Word, words.At(words.Len()-1).Word)
	}
	// Output:
	// easy 351 above zebra
	// medium 895 abbey youth
	// hard 350 abate yearn
}

// A list never changes, so leave words out by building another.
func ExampleSecrets_without() {
	unwanted := []string{"ghost", "witch"}
	entries := slices.DeleteFunc(slices.Collect(english.Secrets().All()), func(e wordlist.Entry) bool {
		return slices.Contains(unwanted, e.Word)
	})
	words, err := wordlist.New(entries)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(words.Contains("ghost", ""), words.Contains("goat", ""))
	// Output: false true
}

func ExampleThemes() {
	fmt.Println(english.Themes().Themes())

	animals := english.Themes().Select(wordlist.Filter{Theme: "animals", Level: wordlist.Easy})
	first := animals.At(0)
	fmt.Printf("%s: %s\n", first.Word, first.Clue)
	// Output:
	// [animals body food geography history music nature science space sports]
	// cat: A pet that purrs and says meow
}
