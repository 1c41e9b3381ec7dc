package numberguess_test

import (
	"cmp"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/testkit/contract"
	"guessgames.example/guessgames/numberguess"
)

func verdict(guess, secret int) numberguess.Outcome {
	return [...]numberguess.Outcome{numberguess.TooLow, numberguess.Correct, numberguess.TooHigh}[cmp.Compare(guess, secret)+1]
}

func TestAgainstModel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cfg, first, last := drawConfig(t)
		secret := rapid.IntRange(first, last).Draw(t, "secret")
		g := contract.Must(numberguess.New(secret, cfg))
		low, high, left, status := first, last, cmp.Or(cfg.MaxGuesses, 3), guessgames.Playing
		var turns []numberguess.Result
		for moves := 0; status == guessgames.Playing && moves < 20; moves++ {
			guess := drawGuess(t, first, last, secret)
			want := numberguess.Result{Guess: guess, Outcome: verdict(guess, secret)}
			switch {
			case guess < first || guess > last:
				want.Outcome = numberguess.OutOfRange
			case guess == secret:
				low, high, status = secret, secret, guessgames.Won
			case low <= guess && guess < secret:
				low = guess + 1
			case secret < guess && guess <= high:
				high = guess - 1
			}
			if want.Outcome != numberguess.OutOfRange || cfg.ChargeOutOfRange {
				if turns = append(turns, want); left > 0 {
					left--
				}
			}
			if left == 0 && status != guessgames.Won {
				status = guessgames.Lost
			}
			got, v := contract.Must(g.Guess(guess)), g.View()
			if got != want || v.Low != low || v.High != high || v.GuessesLeft != left || v.Status != status || !slices.Equal(v.Turns, turns) {
				t.Fatalf("got %v and %+v, want %v, %d to %d, %d left, %s", got, v, want, low, high, left, status)
			}
			if secret < v.Low || secret > v.High {
				t.Fatalf("the interval %d to %d lost the secret", v.Low, v.High)
			}
		}
	})
}

func TestGuesserNeedsFewGuesses(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cfg, low, high := drawConfig(t)
		secret := rapid.IntRange(low, high).Draw(t, "secret")
		allowed := bits.UintSize + 1 // ⌈log₂(n+1)⌉ is the length of n in bits
		if n := uint(high) - uint(low) + 1; n != 0 {
			allowed = bits.Len(n)
		}
		guesser := contract.Must(numberguess.NewGuesser(cfg))
		for range allowed {
			answer := verdict(guesser.Next(), secret)
			if err := guesser.Answer(answer); err != nil {
				t.Fatal(err)
			}
			if answer == numberguess.Correct {
				return
			}
		}
		t.Fatalf("not found in %d guesses", allowed)
	})
}

func TestGuesserRefuses(t *testing.T) {
	for _, tc := range []struct {
		low, high int
		answer    numberguess.Outcome
		reason    guessgames.Reason
	}{
		{math.MaxInt, math.MaxInt, numberguess.TooLow, numberguess.Contradiction},
		{math.MinInt, math.MinInt + 1, numberguess.TooHigh, numberguess.Contradiction},
		{5, 4, numberguess.Correct, numberguess.Contradiction},
		{1, 10, numberguess.OutOfRange, guessgames.BadValue},
	} {
		g := numberguess.Guesser{Low: tc.low, High: tc.high}
		contract.Refused(t, g.Answer(tc.answer), guessgames.ErrInvalidGuess, tc.reason)
		if g.Low != tc.low || g.High != tc.high {
			t.Errorf("a refusal changed the guesser to %v", g)
		}
	}
}

func TestBadConfigs(t *testing.T) {
	for _, cfg := range []numberguess.Config{{Min: 5}, {Max: -1}, {MaxGuesses: -2}} {
		_, newErr := numberguess.New(5, cfg)
		_, randomErr := numberguess.NewRandom(cfg, rand.NewPCG(1, 2))
		_, guesserErr := numberguess.NewGuesser(cfg)
		for _, err := range []error{newErr, randomErr, guesserErr} {
			contract.Refused(t, err, guessgames.ErrInvalidConfig, guessgames.BadValue)
		}
	}
	_, err := numberguess.New(11, numberguess.Config{})
	contract.Refused(t, err, guessgames.ErrInvalidConfig, guessgames.BadValue)
}

func TestRestoreRefuses(t *testing.T) {
	for _, s := range []numberguess.Snapshot{
		{Secret: 11},
		{Secret: 5, Guesses: []int{11}},
		{Secret: 5, Guesses: []int{5, 4}, Ending: guessgames.Solved},
		{Secret: 5, Guesses: []int{1, 2, 3}},
	} {
		s.Version = 1
		_, err := numberguess.Restore(s)
		contract.Refused(t, err, guessgames.ErrInvalidSnapshot, guessgames.Damaged)
	}
}

type stuckSource struct{}

func (stuckSource) Uint64() uint64 { return 0 }

func TestSecretsCoverTheRange(t *testing.T) {
	src := rand.NewPCG(1, 2)
	counts, negative := map[int]int{}, 0
	for range 3000 {
		counts[contract.Must(numberguess.NewRandom(numberguess.Config{Min: -1, Max: 1}, src)).Snapshot().Secret]++
		if contract.Must(numberguess.NewRandom(numberguess.Config{Min: math.MinInt, Max: math.MaxInt}, src)).Snapshot().Secret < 0 {
			negative++
		}
	}
	if min(counts[-1], counts[0], counts[1]) < 900 || negative < 1400 || negative > 1600 {
		t.Errorf("uneven draws: %v, and %d of 3000 negative", counts, negative)
	}
	contract.Must(numberguess.NewRandom(numberguess.Config{}, stuckSource{}))
}

func TestGoldenSeeds(t *testing.T) {
	var got []int
	for seed := range uint64(3) {
		for _, cfg := range []numberguess.Config{{}, {Min: math.MinInt32, Max: math.MaxInt32}} {
			got = append(got, contract.Must(numberguess.NewRandom(cfg, rand.NewPCG(seed, 0))).Snapshot().Secret)
		}
	}
	if want := []int{6, -761103540, 4, 1054016814, 3, 1277514914}; !slices.Equal(got, want) {
		t.Errorf("secrets %v, want %v", got, want)
	}
}

func BenchmarkGame(b *testing.B) {
	for _, guesses := range []int{7, 70} {
		play := func() *numberguess.Game {
			g := contract.Must(numberguess.New(100, numberguess.Config{Min: 1, Max: 100, MaxGuesses: guessgames.Unlimited}))
			for n := range guesses {
				contract.Must(g.Guess(n + 1))
			}
			return g
		}
		b.Run(strconv.Itoa(guesses), func(b *testing.B) {
			contract.Benchmark(b, play, numberguess.Restore)
		})
	}
}
