package contract

import (
	"embed"
	"encoding/json"
	"strings"
)

// LetterCase is some guesses at a secret in guess or hangman, and what they show.
type LetterCase struct {
	Secret, Language string
	Guesses          string // separated by spaces
	Shown            string // as a guess.Masked prints
}

// Finds reports whether the guesses of the case show anything. If they do, none
// of them is a miss.
func (c LetterCase) Finds() bool { return strings.Trim(c.Shown, "_ ") != "" }

// LetterCases has a case for each row of the tables in docs/letters.md.
var LetterCases = readCases[LetterCase]("cases/letters.json")

// WordCase is a guess at a whole word, and whether it is right, in hangman and
// in mastermind alike.
type WordCase struct {
	Secret, Language, Guess string
	Right                   bool
}

// WordCases has the cases of whole words in docs/letters.md.
var WordCases = readCases[WordCase]("cases/words.json")

//go:embed cases
var caseFiles embed.FS

func readCases[Case LetterCase | WordCase](name string) (cases []Case) {
	if err := json.Unmarshal(Must(caseFiles.ReadFile(name)), &cases); err != nil {
		panic(err)
	}
	return cases
}
