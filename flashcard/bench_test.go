package flashcard_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/internal/testkit/contract"
)

const (
	latin    = "abcdefghijklmnopqrstuvwxyz"
	cyrillic = "абвгдежзийклмнопрстуфхцчшщыэюяБДЖ"
	japanese = "あいうえおかがきくけこさしすせそたちアカサタナー日本語学生会社電車"
	hindi    = "कखगघचजटडतदनपबमयरलवसहािीुेो"
	arabic   = "ابتثجحخدذرزسشصعفقكلمنهوي"
)

var alphabets = map[string]string{"latin": latin, "cyrillic": cyrillic, "japanese": japanese, "hindi": hindi, "arabic": arabic}

// vocabulary makes n tagged cards of random words, half of them with two
// meanings. If shared, all but ten have one definition.
func vocabulary(n int, alphabet string, shared bool) []flashcard.Card {
	r, letters := rand.New(rand.NewPCG(1, 2)), []rune(alphabet)
	word := func() string {
		w := make([]rune, 4+r.IntN(7))
		for i := range w {
			w[i] = letters[r.IntN(len(letters))]
		}
		return string(w)
	}
	cards := make([]flashcard.Card, n)
	for i := range cards {
		cards[i] = flashcard.Card{Term: word(), Definition: word(), Tags: []string{fmt.Sprint("lesson", i%20)}}
		if shared && i >= 10 {
			cards[i].Definition = "the same"
		} else if i%2 == 0 {
			cards[i].Definition += ", " + word()
		}
	}
	return cards
}

// BenchmarkQuestion times reading a question, answering it and drawing the next.
func BenchmarkQuestion(b *testing.B) {
	answers := map[flashcard.Mode]flashcard.Answer{
		flashcard.TrueFalse: flashcard.Yes(),
		flashcard.Reveal:    flashcard.Rate(flashcard.Good),
		flashcard.Choice:    flashcard.Choose(1),
		flashcard.Typed:     flashcard.Type("something"),
	}
	for _, kind := range []struct {
		name, alphabet string
		shared         bool
	}{{"varied", latin, false}, {"shared", latin, true}, {"cyrillic", cyrillic, false}} {
		for _, n := range []int{1000, 100_000} {
			b.Run(fmt.Sprintf("%s/%d", kind.name, n), func(b *testing.B) {
				deck := deckOf(b, vocabulary(n, kind.alphabet, kind.shared))
				for _, mode := range modes {
					b.Run(string(mode), func(b *testing.B) {
						cfg, a, seed := flashcard.Config{Mode: mode, Count: 100}, answers[mode], uint64(0)
						q := start(b, deck, cfg, seed)
						answer(b, q, a) // builds the last of the indexes
						for b.Loop() {
							if q.Status() != guessgames.Playing {
								seed++
								q = start(b, deck, cfg, seed)
							}
							q.Question()
							answer(b, q, a)
						}
					})
				}
			})
		}
	}
}

// BenchmarkHostedMove times a server's work: JSON in, Restore, Answer, JSON out.
func BenchmarkHostedMove(b *testing.B) {
	deck := deckOf(b, vocabulary(1000, latin, false))
	for _, mode := range []flashcard.Mode{flashcard.Choice, flashcard.Typed} {
		b.Run(string(mode), func(b *testing.B) {
			q := start(b, deck, flashcard.Config{Mode: mode}, 1)
			for i := range 5 {
				answer(b, q, reply(q, i > 0))
			}
			stored, wrong := contract.Must(json.Marshal(q.Snapshot())), reply(q, false)
			for b.Loop() {
				var s flashcard.Snapshot
				if err := json.Unmarshal(stored, &s); err != nil {
					b.Fatal(err)
				}
				q := contract.Must(flashcard.Restore(s, deck))
				answer(b, q, wrong)
				contract.Must(json.Marshal(q.Snapshot()))
			}
		})
	}
}

// BenchmarkFirstQuiz times indexing a deck.
func BenchmarkFirstQuiz(b *testing.B) {
	for _, n := range []int{1000, 100_000} {
		for name, alphabet := range alphabets {
			b.Run(fmt.Sprintf("%s/%d", name, n), func(b *testing.B) {
				cards := vocabulary(n, alphabet, false)
				for b.Loop() {
					start(b, deckOf(b, cards), flashcard.Config{Mode: flashcard.Choice}, 1)
				}
			})
		}
	}
}

// BenchmarkFirstSlip times the indexes of a typed quiz, the last of which is built
// for the first answer that is close.
func BenchmarkFirstSlip(b *testing.B) {
	for name, alphabet := range alphabets {
		b.Run(name, func(b *testing.B) {
			cards := vocabulary(100_000, alphabet, false)
			for b.Loop() {
				q := start(b, deckOf(b, cards), flashcard.Config{Mode: flashcard.Typed}, 1)
				answer(b, q, flashcard.Type(q.Snapshot().Card.Definition+" too"))
			}
		})
	}
}

// BenchmarkEveryTag times a quiz for each tag of a deck that has one for each card.
func BenchmarkEveryTag(b *testing.B) {
	for _, n := range []int{1000, 10_000} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			cards := numbered(n)
			for i := range cards {
				cards[i].Tags = []string{cards[i].Term}
			}
			for b.Loop() {
				deck := deckOf(b, cards)
				for _, tag := range deck.Tags() {
					start(b, deck, flashcard.Config{Tag: tag}, 1)
				}
			}
		})
	}
}

// BenchmarkManyAlternatives times the first 100 choice questions, and a typed
// one, on four cards that each have n alternatives.
func BenchmarkManyAlternatives(b *testing.B) {
	for _, n := range []int{10_000, 100_000} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			cards, words := numbered(4), vocabulary(4*n, latin, false)
			for i := range cards {
				alternatives := make([]string, n)
				for j := range alternatives {
					alternatives[j] = words[i*n+j].Term[:4] + latin[i:i+1] + "xx"
				}
				cards[i].Definition = strings.Join(alternatives, "/")
			}
			for b.Loop() {
				deck := deckOf(b, cards)
				prompts(b, start(b, deck, flashcard.Config{Mode: flashcard.Choice}, 1), 100)
				answer(b, start(b, deck, flashcard.Config{Mode: flashcard.Typed}, 1), flashcard.Type("no, idea"))
			}
		})
	}
}

// BenchmarkOperations times the rest, on 1,000 cards and a quiz with five missed.
func BenchmarkOperations(b *testing.B) {
	cards, src := vocabulary(1000, latin, false), rand.NewPCG(1, 2)
	deck, cfg := deckOf(b, cards), flashcard.Config{Mode: flashcard.Choice}
	q, hidden := start(b, deck, cfg, 1), start(b, deck, flashcard.Config{Mode: flashcard.Reveal}, 1)
	for i := range 20 {
		answer(b, q, reply(q, i >= 5))
	}
	snapshot := q.Snapshot()
	for _, op := range []struct {
		name string
		do   func() error
	}{
		{"NewDeck", func() error { _, err := flashcard.NewDeck(cards); return err }},
		{"Tags", func() error { deck.Tags(); return nil }},
		{"New", func() error { _, err := flashcard.New(deck, cfg, src); return err }},
		{"NewForCard", func() error { _, err := flashcard.NewForCard(deck, 7, cfg, src); return err }},
		{"View", func() error { q.View(); return nil }},
		{"Clone", func() error { q.Clone(); return nil }},
		{"CloneAndReveal", func() error { _, err := hidden.Clone().Reveal(); return err }},
		{"Snapshot", func() error { q.Snapshot(); return nil }},
		{"Restore", func() error { _, err := flashcard.Restore(snapshot, deck); return err }},
	} {
		b.Run(op.name, func(b *testing.B) {
			for b.Loop() {
				if err := op.do(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
