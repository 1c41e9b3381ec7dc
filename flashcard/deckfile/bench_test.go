package deckfile_test

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"guessgames.example/guessgames/flashcard/deckfile"
	"guessgames.example/guessgames/internal/corpus"
)

// generate returns a deck of n rows in which each %s is a few random words.
func generate(head, row, alphabet string, n int) []byte {
	rng, letters := rand.New(rand.NewPCG(1, 2)), []rune(alphabet)
	file := []byte(head)
	for range n {
		texts := make([]any, strings.Count(row, "%s"))
		for i := range texts {
			var text []rune
			for range 1 + rng.IntN(1+2*min(i, 2)) {
				for range 3 + rng.IntN(6) {
					text = append(text, letters[rng.IntN(len(letters))])
				}
				text = append(text, ' ')
			}
			texts[i] = string(text[:len(text)-1])
		}
		file = fmt.Appendf(file, row, texts...)
	}
	return file
}

// beside times Read, which also builds the deck, and then encoding/csv, which
// is told the separator and only splits the rows.
func beside(b *testing.B, file []byte, separator rune) {
	b.Run("deckfile", func(b *testing.B) {
		b.SetBytes(int64(len(file)))
		for b.Loop() {
			if _, _, err := deckfile.Read(bytes.NewReader(file), deckfile.Options{}); err != nil {
				b.Fatal(err)
			}
		}
	})
	b.Run("csv", func(b *testing.B) {
		b.SetBytes(int64(len(file)))
		for b.Loop() {
			r := csv.NewReader(bytes.NewReader(file))
			r.Comma, r.LazyQuotes, r.FieldsPerRecord = separator, true, -1
			if _, err := r.ReadAll(); err != nil {
				b.Fatal(err)
			}
		}
	})
}

func BenchmarkRead(b *testing.B) {
	const (
		latin = "abcdefghijklmnopqrstuvwxyz"
		anki  = "#separator:tab\n#html:true\n"
	)
	for _, deck := range []struct {
		name, head, row, alphabet string
		separator                 rune
	}{
		{"tsv", "", "%s\t%s\n", latin, '\t'},
		{"quoted", "term,definition,tags\r\n", "%s,\"%s, %s\",noun common\r\n", latin, ','},
		{"french", "", "%s;%s, %s\r\n", latin + "éèàç", ';'},
		{"russian", "", "%s\t%s\n", "абвгдежзийклмнопрстуфхцчшщыэюя", '\t'},
		{"japanese", "", "%s,%s\n", "あいうえおかがきぎくカタナー日本語学校", ','},
		{"hindi", "", "%s,%s\n", "कखगचजटडतदनपबमरलसािीुेो्", ','},
		{"html", anki, "%s\t\"<div class=\"\"a\"\">%s</div><b>%s</b>&nbsp;%s\"\n", latin, '\t'},
		{"cloze", anki, "%s {{c1::%s}} %s {{c2::%s}}\t\n", latin, '\t'},
	} {
		for _, rows := range []int{100, 100_000} {
			b.Run(fmt.Sprint(deck.name, "-", rows), func(b *testing.B) {
				beside(b, generate(deck.head, deck.row, deck.alphabet, rows), deck.separator)
			})
		}
	}
}

func BenchmarkCorpus(b *testing.B) {
	for _, deck := range []struct {
		name      string
		separator rune
	}{
		{"anki-cloze-faa.txt", '\t'}, {"anki-guid-thiguka.tsv", '\t'}, {"anki-multiline-ppl.txt", '\t'},
		{"csv-jlpt-n4.csv", ','}, {"pipe-greek.txt", '|'}, {"semicolon-de-fr.csv", ';'}, {"tsv-french-quotes.txt", '\t'},
	} {
		b.Run(deck.name, func(b *testing.B) {
			file, err := os.ReadFile(corpus.Path(b, "decks/"+deck.name))
			if err != nil {
				b.Fatal(err)
			}
			beside(b, file, deck.separator)
		})
	}
}
