package deckfile_test

import (
	"errors"
	"fmt"
	"log"
	"strings"

	"golang.org/x/text/encoding/charmap"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/flashcard/deckfile"
)

func ExampleRead() {
	file := strings.NewReader("Front;Back\ngroß;big, tall\nklein;\nschnell;fast\n")

	deck, notes, err := deckfile.Read(file, deckfile.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, note := range notes {
		fmt.Println(note)
	}
	for card := range deck.All() {
		fmt.Println(card.Term, "=", card.Definition)
	}
	// Output:
	// line 3: skipped: no definition: "klein;"
	// groß = big, tall
	// schnell = fast
}

func ExampleRead_anki() {
	file := strings.NewReader("#separator:tab\n#html:true\n#tags column:3\n" +
		"{{c1::Paris}} is in <b>{{c2::France::country}}</b>\t\tgeography\n")

	deck, _, err := deckfile.Read(file, deckfile.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for card := range deck.All() {
		fmt.Println(card.Term, "=", card.Definition, card.Tags)
	}
	// Output:
	// [...] is in France = Paris [geography]
	// Paris is in [country] = France [geography]
}

func ExampleOptions() {
	file := strings.NewReader("No.;Angielski;Polski\n1;turtle;\xbf\xf3\xb3w\n")

	deck, _, err := deckfile.Read(file, deckfile.Options{
		Encoding:         charmap.Windows1250,
		TermColumn:       "Polski",
		DefinitionColumn: "Angielski",
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(deck.At(0).Term, "=", deck.At(0).Definition)
	// Output: żółw = turtle
}

func ExampleError() {
	file := strings.NewReader("cat - a small pet\n")

	_, _, err := deckfile.Read(file, deckfile.Options{})
	if e, ok := errors.AsType[*guessgames.FileError](err); ok {
		fmt.Println(e.Line, e.Reason, e.Option)
	}
	// Output: 1 unknown-separator Separator
}
