package solver_test

import (
	"strings"
	"testing"

	"guessgames.example/guessgames/hangman"
	"guessgames.example/guessgames/hangman/solver"
	"guessgames.example/guessgames/internal/testkit/contract"
	"guessgames.example/guessgames/wordlist/english"
)

// BenchmarkFirstLetter includes New, and the indexing of one length.
func BenchmarkFirstLetter(b *testing.B) {
	words, view := english.Words(), after("banquet", hangman.Config{})
	for _, strategy := range strategies {
		b.Run(string(strategy), func(b *testing.B) {
			for b.Loop() {
				contract.Must(newPlayer(words, strategy).Next(ctx, view))
			}
		})
	}
}

func BenchmarkNext(b *testing.B) {
	cyrillic := func(text string) string {
		return strings.Map(func(c rune) rune { return c - 'a' + 'а' }, text)
	}
	var russian []string
	for e := range english.Words().All() {
		russian = append(russian, cyrillic(e.Word))
	}
	s := newPlayer(english.Words(), solver.Greedy)
	for _, c := range []struct {
		name   string
		solver player
		view   hangman.View
	}{
		{"own moves", s, after("banquet", hangman.Config{}, "e", "s", "r")},
		{"another's moves", s, after("banquet", hangman.Config{}, "z", "t")},
		{"cyrillic", newSolver(solver.Greedy, russian...), after(cyrillic("banquet"), hangman.Config{Language: "ru"}, strings.Split(cyrillic("esr"), "")...)},
		{"phrase", s, after("a penny for your thoughts", hangman.Config{}, "e", "o", "s")},
		{"long phrase", s, after(strings.Repeat("a penny for your thoughts ", 150), hangman.Config{})},
		{"unlisted", s, after("unfriendable", hangman.Config{}, "e", "i", "n", "a")},
	} {
		b.Run(c.name, func(b *testing.B) {
			contract.Must(c.solver.Next(ctx, c.view))
			b.ReportAllocs()
			for b.Loop() {
				contract.Must(c.solver.Next(ctx, c.view))
			}
		})
	}
}

func BenchmarkCandidates(b *testing.B) {
	s, view := newPlayer(english.Words(), solver.Greedy), after("banquet", hangman.Config{}, "e", "s")
	for b.Loop() {
		contract.Must(s.Candidates(ctx, view))
	}
}
