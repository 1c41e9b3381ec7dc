package wordlist_test

import (
	"fmt"
	"log"

	"guessgames.example/guessgames/wordlist"
)

func Example() {
	words, err := wordlist.New([]wordlist.Entry{
		{Word: "otter", Clue: "It swims on its back", Theme: "animals", Level: wordlist.Easy},
		{Word: "axolotl", Clue: "It never grows up", Theme: "animals", Level: wordlist.Hard},
		{Word: "mango", Theme: "food", Level: wordlist.Easy},
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(words.Themes())
	for entry := range words.Select(wordlist.Filter{Level: wordlist.Easy}).All() {
		fmt.Println(entry.Word)
	}
	// Output:
	// [animals food]
	// otter
	// mango
}

func ExampleList_Contains() {
	words, _ := wordlist.Of("año", "canción")
	fmt.Println(words.Contains("CANCION", "es"), words.Contains("ano", "es"))
	// Output: true false
}

func ExampleList_Alphabet() {
	words, _ := wordlist.Of("får", "björn")
	fmt.Println(words.Alphabet("sv")[23:])
	// Output: [x y z å ä ö]
}

func ExampleList_In() {
	words, err := wordlist.Of("KIR", "kir")
	if err != nil {
		panic(err)
	}
	fmt.Println(words.In("tr").Len(), words.In("en").Len())
	// Output: 2 1
}

func ExampleList_Keyboard() {
	words, err := wordlist.Of("Straße")
	if err != nil {
		panic(err)
	}
	fmt.Println(words.Alphabet("en")[24:], words.Keyboard("en")[24:])
	// Output: [y z] [y z ß]
}

func ExampleCodes() {
	equations, err := wordlist.Codes("12+35=47", "9*8-2=70")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(equations.Len(), equations.Contains("12+35=47", ""))
	// Output: 2 true
}
