package main

import (
	"fmt"
	"io/fs"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// sharedSpelling is SCOWL's name for the words that all dialects spell alike.
const sharedSpelling = "english"

var allSpellings = []string{
	sharedSpelling, "american", "variant_1", "variant_2", "variant_3",
	"british", "british_z", "british_variant_1", "british_variant_2",
}

// sizes are SCOWL's bands of rarity. Size 80 would double the list with words
// known only to crossword setters.
var sizes = []int{10, 20, 35, 40, 50, 55, 60, 70}

// readSCOWL returns the words of those spellings that have two letters or more,
// all from a to z once their accents are dropped.
func readSCOWL(share fs.FS, spellings ...string) (map[string]bool, error) {
	words := map[string]bool{}
	for _, spelling := range spellings {
		for _, size := range sizes {
			text, err := fs.ReadFile(share, fmt.Sprintf("dict/scowl/%s-words.%d", spelling, size))
			if err != nil {
				return nil, err
			}
			for word := range strings.FieldsSeq(strings.Map(dropMark, norm.NFD.String(string(text)))) {
				if len(word) > 1 && !strings.ContainsFunc(word, func(c rune) bool { return c < 'a' || c > 'z' }) {
					words[word] = true
				}
			}
		}
	}
	return words, nil
}

func dropMark(c rune) rune {
	if unicode.Is(unicode.Mn, c) {
		return -1
	}
	return c
}
