package workbook_test

import (
	"bytes"
	"fmt"
	"log"
	"os"

	"guessgames.example/guessgames/flashcard/deckfile"
	"guessgames.example/guessgames/workbook"
)

func ExampleText() {
	data, err := os.ReadFile("testdata/french.xlsx")
	if err != nil {
		log.Fatal(err)
	}
	file := bytes.NewReader(data)

	text, _, err := workbook.Text(file, workbook.Options{Sheet: "Pets"})
	if err != nil {
		log.Fatal(err)
	}
	deck, _, err := deckfile.Read(text, deckfile.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(deck.At(0).Term, "=", deck.At(0).Definition)
	// Output: chat = cat
}
