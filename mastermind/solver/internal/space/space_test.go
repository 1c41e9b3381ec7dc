package space_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"guessgames.example/guessgames/internal/testkit/contract"
	"guessgames.example/guessgames/mastermind"
	"guessgames.example/guessgames/mastermind/solver/internal/space"
	"guessgames.example/guessgames/mastermind/solver/internal/spacetest"
)

func text(symbols []space.Symbol) string {
	var text strings.Builder
	for _, s := range symbols {
		text.WriteRune('a' + rune(s))
	}
	return text.String()
}

func TestRepliesAreThoseOfTheEngine(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := spacetest.Random(t)
		scoring := space.Scoring{Length: 1 + r.IntN(mastermind.MaxLength), Marks: r.IntN(2) == 0}
		sp := spacetest.Words(r, scoring, 1+r.IntN(26), 20)
		for guess := range space.Code(sp.Len()) {
			for _, secret := range sp.Secrets {
				marks := contract.Must(mastermind.Mark(text(sp.At(secret)), text(sp.At(guess))))
				want := mastermind.Result{Feedback: marks.Feedback()}
				if scoring.Marks {
					want.Marks = marks
				}
				got := sp.Reply(sp.At(guess), sp.At(secret))
				if encoded, ok := sp.Encode(want); sp.Decode(got) != want || !ok || encoded != got || (got == sp.Win()) != (guess == secret) {
					t.Fatalf("%v at %v: got %d, want %v", sp.At(guess), sp.At(secret), got, want)
				}
			}
		}
	})
}

func TestLegalGuessesAreThoseOfTheEngine(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := spacetest.Random(t)
		sp := spacetest.Words(r, space.Scoring{Length: 2 + r.IntN(5), Marks: true}, 2+r.IntN(4), 80)
		secret := sp.At(sp.Secrets[r.IntN(len(sp.Secrets))])
		game := contract.Must(mastermind.New(text(secret), mastermind.Config{Marks: true, Hard: true}))
		p := sp.Start(space.NoLimit, true)
		for range 4 {
			legal := sp.Legal(nil, p.Constraints)
			for c := range space.Code(sp.Len()) {
				if _, err := game.Clone().Guess(text(sp.At(c))); legal.Has(c) != (err == nil) {
					t.Fatalf("after %v, %s is legal: %v; the engine says %v", game.View().Turns, text(sp.At(c)), legal.Has(c), err)
				}
			}
			guess := sp.At(legal.AppendTo(nil)[r.IntN(legal.Len())])
			reply := sp.Reply(guess, secret)
			if reply == sp.Win() {
				return
			}
			contract.Must(game.Guess(text(guess)))
			move := p.Play(guess)
			p = move.Then(sp.Fitting(p.Candidates, guess, reply))
			if last := space.AppendConstraints(nil, guess, reply); !slices.Equal(p.Constraints, last) {
				t.Fatalf("the last reply proves %v, but all together prove %v", last, p.Constraints)
			}
		}
	})
}

func TestARedundantGuessSplitsAsALowerOneDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := spacetest.Random(t)
		sp := spacetest.Pegs(r, r.IntN(3) == 0, 300)
		p := spacetest.Play(r, sp, sp.Start(space.NoLimit, false), 2)
		if r.IntN(2) == 0 {
			place := r.IntN(sp.Length)
			p = sp.Reveal(p, place, sp.At(p.Candidates[0])[place])
		}
		symmetry := p.Symmetry.Among(sp, p.Candidates)
		var kept [][]int
		for c := range space.Code(sp.Len()) {
			parts, _ := sp.Split(p.Candidates, sp.At(c))
			var shape []int // each reply, and the size of its part
			for _, part := range parts {
				shape = append(shape, int(part.Reply), len(part.Candidates))
			}
			redundant := symmetry.Redundant(sp.At(c))
			if !redundant && symmetry.RedundantColours(space.ColoursOf(sp.At(c))) {
				t.Fatalf("only the colours of %v are redundant", sp.At(c))
			}
			if !redundant {
				kept = append(kept, shape)
			} else if !slices.ContainsFunc(kept, func(other []int) bool { return slices.Equal(shape, other) }) {
				t.Fatalf("no lower guess splits as %v does", sp.At(c))
			}
		}
	})
}
