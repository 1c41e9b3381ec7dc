package deckfile_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"guessgames.example/guessgames/flashcard/deckfile"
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
	if strings.HasPrefix(head, "[") {
		return append(bytes.TrimRight(file, ",\n"), ']')
	}
	return file
}

func benchmarkRead(b *testing.B, file []byte) {
	b.SetBytes(int64(len(file)))
	for b.Loop() {
		if _, _, err := deckfile.Read(bytes.NewReader(file), deckfile.Options{}); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkRead(b *testing.B) {
	const (
		latin = "abcdefghijklmnopqrstuvwxyz"
		anki  = "#separator:tab\n#html:true\n"
	)
	for _, deck := range []struct {
		name, head, row, alphabet string
	}{
		{"tsv", "", "%s\t%s\n", latin},
		{"quoted", "term,definition,tags\r\n", "%s,\"%s, %s\",noun common\r\n", latin},
		{"french", "", "%s;%s, %s\r\n", latin + "éèàç"},
		{"russian", "", "%s\t%s\n", "абвгдежзийклмнопрстуфхцчшщыэюя"},
		{"japanese", "", "%s,%s\n", "あいうえおかがきぎくカタナー日本語学校"},
		{"hindi", "", "%s,%s\n", "कखगचजटडतदनपबमरलसािीुेो्"},
		{"html", anki, "%s\t\"<div class=\"\"a\"\">%s</div><b>%s</b>&nbsp;%s\"\n", latin},
		{"json", "[\n", "  {\n    \"id\": 7,\n    \"front\": \"%s\",\n    \"back\": \"%s\"\n  },\n", latin},
		{"export", "", `{"term":"%s","definition":"%s","tags":["noun","common"],"id":"%s"}` + "\n", "абвгдежзийклмнопрстуфхцчшщыэюя"},
		{"hashcards", "# Deck\n", "Q: %s\nA: %s\n\n", latin},
		{"obsidian", "#flashcards\n", "%s::%s\n", latin},
		{"cloze", anki, "%s {{c1::%s}} %s {{c2::%s}}\t\n", latin},
	} {
		for _, rows := range []int{100, 100_000, 1_000_000} {
			if rows > 100_000 && deck.head != "" {
				continue // the plain decks are enough to show that time is linear
			}
			b.Run(fmt.Sprint(deck.name, "-", rows), func(b *testing.B) {
				benchmarkRead(b, generate(deck.head, deck.row, deck.alphabet, rows))
			})
		}
	}
}
