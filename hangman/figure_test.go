package hangman_test

import (
	"strings"
	"testing"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/hangman"
	"guessgames.example/guessgames/internal/testkit/contract"
)

func ink(picture string) int { return len(strings.Join(strings.Fields(picture), "")) }

func TestFigureKeepsStepWithTheMisses(t *testing.T) {
	for _, figure := range []hangman.Figure{hangman.Gallows, hangman.Snowman} {
		complete := figure.Draw(hangman.View{Status: guessgames.Lost})
		for limit := guessgames.Unlimited; limit <= 30; limit++ {
			g := contract.Must(hangman.New("a", hangman.Config{MaxMisses: limit, RepeatsCost: true}))
			before := figure.Draw(g.View())
			for miss := 1; g.Status() == guessgames.Playing && miss < 40; miss++ {
				v := play(g, "x").View()
				picture := figure.Draw(v)
				mustGrow := miss == 1 || 0 <= limit && limit <= 10 || limit < 0 && miss < 10
				if ink(picture) < ink(before) || mustGrow && ink(picture) == ink(before) ||
					(picture == complete) != (v.Status == guessgames.Lost) || strings.Count(picture, "\n") != strings.Count(complete, "\n") {
					t.Fatalf("%s at miss %d of %d went from\n%s\nto\n%s", figure, miss, limit, before, picture)
				}
				before = picture
			}
		}
	}
}

func TestStage(t *testing.T) {
	for _, tc := range []struct{ misses, limit, parts, want int }{
		{0, 6, 6, 0}, {5, 6, 6, 5}, {1, 3, 6, 2}, {1, 20, 6, 1}, {10, 20, 6, 3}, {19, 20, 6, 5}, {1, 6, 1, 0}, {1, 6, 0, 0},
		{2, guessgames.Unlimited, 6, 2}, {9, guessgames.Unlimited, 6, 5}, {2, 0, 6, 2},
	} {
		v := hangman.View{Misses: tc.misses, Config: hangman.Config{MaxMisses: tc.limit}}
		if got := v.Stage(tc.parts); got != tc.want {
			t.Errorf("%+v: got %d", tc, got)
		}
	}
}
