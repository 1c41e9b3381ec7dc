package mastermind_test

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/testkit/contract"
	"guessgames.example/guessgames/mastermind"
)

// plainMarks is the model: it crosses out each symbol of the secret once.
func plainMarks(secret, guess []string) string {
	secret = slices.Clone(secret)
	marks := []byte(strings.Repeat("B", len(guess)))
	for i := range guess {
		if guess[i] == secret[i] {
			marks[i], secret[i] = 'G', ""
		}
	}
	for i := range guess {
		if j := slices.Index(secret, guess[i]); marks[i] == 'B' && j >= 0 {
			marks[i], secret[j] = 'Y', ""
		}
	}
	return string(marks)
}

func plainFeedback(marks string) mastermind.Feedback {
	return mastermind.Feedback{Exact: strings.Count(marks, "G"), Misplaced: strings.Count(marks, "Y"), Absent: strings.Count(marks, "B")}
}

func TestScoreAndMark(t *testing.T) {
	for _, tc := range [][4]string{
		{"lamp", "palm", "*---", "YGYY"},
		{"book", "oboe", "*-- ", "YYGB"},
		{"book", "loop", "**  ", "BGGB"},
		{"1234", "1122", "*-  ", "GBYB"},
		{"dread", "added", "*--- ", "YYBYG"},
		{"elder", "error", "**   ", "GBBBG"},
		{"книга", "нитка", "*--- ", "YYBYG"},
		{"Café", "FACE", "**--", "YGYG"},
		{"🔴👍🏽❤️", "❤👍🔴", "-- ", "YBY"},
		{"абвгдежзиклмнопр", "рпонмлкиъжедгвба", "--------------- ", "YYYYYYYYBYYYYYYY"},
		{"a\r\n", "\r\na", "--", "YY"},
		{"[@", "{`", "  ", "BB"},
	} {
		feedback, marks := contract.Must(mastermind.Score(tc[0], tc[1])), contract.Must(mastermind.Mark(tc[0], tc[1]))
		if feedback.String() != tc[2] || marks.String() != tc[3] {
			t.Errorf("%q gave %q and %q", tc, feedback, marks)
		}
	}
}

func TestScoreAgainstModel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		symbols := rapid.SampledFrom([]string{"ab", "abcxyz", "0123456789abcdefghij", "aб字7🙂"}).Draw(t, "symbols")
		n := rapid.IntRange(1, mastermind.MaxLength).Draw(t, "length")
		code := rapid.SliceOfN(rapid.SampledFrom(strings.Split(symbols, "")), n, n)
		s, g := code.Draw(t, "secret"), code.Draw(t, "guess")
		secret, guess, want := strings.Join(s, ""), strings.ToUpper(strings.Join(g, "")), plainMarks(s, g)

		marks, feedback := contract.Must(mastermind.Mark(secret, guess)), contract.Must(mastermind.Score(secret, guess))
		if marks.String() != want || marks.Len() != n || feedback != plainFeedback(want) || marks.Feedback() != feedback {
			t.Fatalf("got %s and %+v, want %s", marks, feedback, want)
		}
		if plain := contract.Must(mastermind.MarkIn("", secret, guess)); plain != marks {
			t.Fatalf("Mark gives %s, but the plain rule %s", marks, plain)
		}
		if swapped := contract.Must(mastermind.Score(guess, secret)); swapped != feedback {
			t.Fatalf("the score is %+v one way and %+v the other", feedback, swapped)
		}
		if feedback.Exact+feedback.Misplaced+feedback.Absent != n || len(feedback.String()) != n {
			t.Fatalf("%+v does not add up to %d", feedback, n)
		}
	})
}

func TestScoreRefuses(t *testing.T) {
	long := strings.Repeat("a", 17)
	for _, tc := range []struct {
		secret, guess string
		kind          error
		reason        guessgames.Reason
	}{
		{"", "", guessgames.ErrInvalidConfig, guessgames.NoLetters},
		{long, long, guessgames.ErrInvalidConfig, guessgames.TooLong},
		{"ab", "abc", guessgames.ErrInvalidGuess, mastermind.WrongLength},
		{"ab", "é", guessgames.ErrInvalidGuess, mastermind.WrongLength},
		{"ab", "\r\n", guessgames.ErrInvalidGuess, mastermind.WrongLength},
		{long[1:], long, guessgames.ErrInvalidGuess, mastermind.WrongLength},
		{"ab", "a\xff", guessgames.ErrInvalidGuess, guessgames.NotText},
	} {
		feedback, err := mastermind.Score(tc.secret, tc.guess)
		contract.Refused(t, err, tc.kind, tc.reason)
		marks, err := mastermind.Mark(tc.secret, tc.guess)
		contract.Refused(t, err, tc.kind, tc.reason)
		if feedback != (mastermind.Feedback{}) || marks != (mastermind.Marks{}) || marks.Len() != 0 {
			t.Errorf("a refusal came with %+v and %s", feedback, marks)
		}
	}
}

func TestASCIIAllocatesNothing(t *testing.T) {
	if allocs := testing.AllocsPerRun(10, func() {
		contract.Must(mastermind.Score("Dread", "added"))
		contract.Must(mastermind.Mark("0123456789abcdef", "fedcba9876543210"))
	}); allocs != 0 {
		t.Errorf("%v allocations", allocs)
	}
}

func TestRepliesAsText(t *testing.T) {
	type replies struct {
		Marks   mastermind.Marks
		Matches [4]mastermind.Match
	}
	const text = `{"Marks":"GYBBGGYBBGGYBBGY","Matches":["unknown","absent","misplaced","exact"]}`
	var got replies
	if err := json.Unmarshal([]byte(strings.Replace(text, "GYB", "gyb", 1)), &got); err != nil {
		t.Fatal(err)
	}
	if again := string(contract.Must(json.Marshal(got))); again != text {
		t.Errorf("got %s", again)
	}
	for _, bad := range []string{`{"Marks":"GX"}`, `{"Marks":"G?"}`, `{"Marks":"GGGGGGGGGGGGGGGGG"}`, `{"Matches":["green"]}`} {
		if json.Unmarshal([]byte(bad), &got) == nil {
			t.Errorf("%s was accepted", bad)
		}
	}
	if got := (mastermind.Feedback{Exact: -1, Absent: 1}).String() + (mastermind.Marks{4}).String(); got != " ?" {
		t.Errorf("made-up replies print as %q", got)
	}
}

func BenchmarkScore(b *testing.B) {
	for _, tc := range []struct {
		name, symbols string
		length        int
	}{{"pegs", "123456", 4}, {"word", "etaoinshrdlucmfw", 5}, {"longest", "etaoinshrdlucmfw", 16}, {"cyrillic", "оеаинтсрвлкм", 5}, {"emoji", "🔴🟢🔵🟡🟣🟠", 4}} {
		r, symbols := rand.New(rand.NewPCG(1, 2)), strings.Split(tc.symbols, "")
		var codes [1024]string
		for i := range codes {
			for range tc.length {
				codes[i] += symbols[r.IntN(len(symbols))]
			}
		}
		b.Run("Score/"+tc.name, func(b *testing.B) {
			b.ReportAllocs()
			for i := uint(0); b.Loop(); i++ {
				_, _ = mastermind.Score(codes[i%1024], codes[i/1024%1024])
			}
		})
		b.Run("Mark/"+tc.name, func(b *testing.B) {
			b.ReportAllocs()
			for i := uint(0); b.Loop(); i++ {
				_, _ = mastermind.Mark(codes[i%1024], codes[i/1024%1024])
			}
		})
	}
}
