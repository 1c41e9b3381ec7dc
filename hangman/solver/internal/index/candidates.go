package index

import (
	"slices"

	"guessgames.example/guessgames/hangman/solver/internal/alphabet"
)

// Candidates is the words of an index that fit a board, numbered from 0 in the
// list's order. The zero value has no words, and supports only Len and Texts.
type Candidates struct {
	index *Index
	rows  []uint32
	tried alphabet.Set
}

// Len returns the number of candidates.
func (c Candidates) Len() int { return len(c.rows) }

// Alphabet returns the alphabet in which the candidates are spelled.
func (c Candidates) Alphabet() *alphabet.Alphabet { return c.index.alphabet }

// Word returns the letters of candidate i, which the caller must not change.
func (c Candidates) Word(i int) []alphabet.Symbol { return c.index.word(c.rows[i]) }

// Likeliest returns the untried letter that is in the most candidates, or "".
func (c Candidates) Likeliest() string {
	return c.index.alphabet.Key(c.index.likeliest(c.rows, c.tried))
}

// Frequency says how many candidates have a letter.
type Frequency struct {
	Letter alphabet.Symbol
	Words  int
}

// Frequencies lists the untried letters of the candidates in alphabetical order.
func (c Candidates) Frequencies() []Frequency {
	tallies := make([]tally, c.index.alphabet.Len())
	c.index.count(tallies, c.rows)
	frequencies := make([]Frequency, 0, 32)
	for s, t := range tallies {
		if t.words > 0 && !c.tried.Has(alphabet.Symbol(s)) {
			frequencies = append(frequencies, Frequency{Letter: alphabet.Symbol(s), Words: int(t.words)})
		}
	}
	return frequencies
}

// Classes returns a number for each candidate, which is the same for those that
// give the same reply to the guess. It is 0 for a miss, and at most Len.
func (c Candidates) Classes(guess alphabet.Symbol) []uint32 {
	classes, _ := c.index.classify(c.rows, guess)
	return classes
}

// Texts returns the candidates as the list spells them. A word that the list has
// under several themes is returned once.
func (c Candidates) Texts() []string {
	if len(c.rows) == 0 {
		return nil
	}
	words := make([]string, len(c.rows))
	for i, row := range c.rows {
		words[i] = c.index.list.At(int(row)).Word
	}
	if len(c.index.list.Themes()) == 0 {
		return words
	}
	seen := map[string]bool{}
	return slices.DeleteFunc(words, func(word string) bool {
		repeat := seen[word]
		seen[word] = true
		return repeat
	})
}
