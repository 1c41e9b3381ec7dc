package review_test

import (
	"encoding/csv"
	"errors"
	"fmt"
	"math"
	"os"
	"slices"
	"strconv"
	"testing"
	"time"
	_ "time/tzdata"

	"github.com/google/go-cmp/cmp"
	"github.com/open-spaced-repetition/go-fsrs/v4"
	"pgregory.net/rapid"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/flashcard/review"
	"guessgames.example/guessgames/internal/testkit/contract"
	"guessgames.example/guessgames/internal/testkit/corpus"
)

const day = 24 * time.Hour

var (
	ratings = []flashcard.Rating{flashcard.Again, flashcard.Hard, flashcard.Good, flashcard.Easy}
	noon    = time.Date(2026, 1, 5, 12, 0, 0, 0, time.UTC)
	utc     = review.Config{Location: time.UTC}
	// likeFSRS cuts days where the FSRS libraries do.
	likeFSRS = review.Config{Location: time.UTC, DayStart: review.Midnight, NoFuzz: true}
)

// failer is a *testing.T, a *testing.B or a *rapid.T.
type failer interface {
	Fatalf(format string, args ...any)
}

func deckOf(t failer, cards []flashcard.Card) *flashcard.Deck {
	deck, err := flashcard.NewDeck(cards)
	if err != nil {
		t.Fatalf("NewDeck: %v", err)
	}
	return deck
}

// numbered returns a deck in which every other card, from the second, has the tag "odd".
func numbered(t failer, n int) *flashcard.Deck {
	cards := make([]flashcard.Card, n)
	for i := range cards {
		cards[i] = flashcard.Card{Term: fmt.Sprint("word", i), Definition: fmt.Sprint("definition", i), Tags: []string{"odd"}[:i%2]}
	}
	return deckOf(t, cards)
}

func schedule(t failer, deck *flashcard.Deck, cfg review.Config, history ...review.Entry) *review.Schedule {
	s, err := review.New(deck, cfg, history)
	if err != nil {
		t.Fatalf("New: %v", err)
	}
	return s
}

func rate(t failer, s *review.Schedule, card int, rating flashcard.Rating, now time.Time) review.State {
	state, err := s.Review(card, rating, now)
	if err != nil {
		t.Fatalf("Review: %v", err)
	}
	return state
}

// saving returns cfg with a Save that appends to log.
func saving(cfg review.Config, log *[]review.Entry) review.Config {
	cfg.Save = func(e review.Entry) error {
		*log = append(*log, e)
		return nil
	}
	return cfg
}

func zone(t failer, name string) *time.Location {
	loc, err := time.LoadLocation(name)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return loc
}

// ankisDue corrects a due time of ts-fsrs or go-fsrs, under the default steps.
// They wait 6 minutes after Hard on the second step, where Anki repeats its 10.
func ankisDue(due time.Time, before, after review.State) time.Time {
	onSecondStep := before.Phase == review.Learning && before.Due.Sub(before.Last) == 10*time.Minute
	if onSecondStep && due.Sub(after.Last) == 6*time.Minute {
		return due.Add(4 * time.Minute)
	}
	return due
}

func TestReferenceReviews(t *testing.T) {
	f, err := os.Open(corpus.Path(t, "fsrs/reviews.csv"))
	if err != nil {
		t.Fatal(err)
	}
	defer f.Close()
	rows, err := csv.NewReader(f).ReadAll()
	if err != nil || len(rows) != 2001 {
		t.Fatalf("got %d rows and the error %v", len(rows), err)
	}
	schedules, worst := map[string]*review.Schedule{}, 0.0 // one for each card, since their times overlap
	for _, row := range rows[1:] {
		var n [6]float64 // card, time, rating, stability, difficulty, due
		for i := range n {
			if n[i], err = strconv.ParseFloat(row[i], 64); err != nil {
				t.Fatal(err)
			}
		}
		if schedules[row[0]] == nil {
			schedules[row[0]] = schedule(t, numbered(t, 1), likeFSRS)
		}
		s := schedules[row[0]]
		before := s.State(0)
		got := rate(t, s, 0, ratings[int(n[2])-1], time.UnixMilli(int64(n[1])))
		off := max(math.Abs(got.Stability/n[3]-1), math.Abs(got.Difficulty/n[4]-1))
		worst = max(worst, off)
		if !(off <= 1e-5) || !got.Due.Equal(ankisDue(time.UnixMilli(int64(n[5])), before, got)) {
			t.Errorf("%v gave %+v", row, got)
		}
	}
	t.Logf("the largest relative error is %.2g", worst)
}

// TestAgainstTheLibrarysScheduler needs no corpus, and covers other configs.
func TestAgainstTheLibrarysScheduler(t *testing.T) {
	deck := numbered(t, 1)
	rapid.Check(t, func(t *rapid.T) {
		cfg, params := likeFSRS, fsrs.DefaultParam()
		cfg.Retention = rapid.Float64Range(0.7, 0.99).Draw(t, "retention")
		params.RequestRetention = cfg.Retention
		params.W[15], params.W[16] = rapid.Float64Range(0, 1).Draw(t, "hard"), rapid.Float64Range(1, 6).Draw(t, "easy")
		cfg.Weights = params.W[:]
		if rapid.Bool().Draw(t, "no steps") {
			cfg.LearningSteps, cfg.RelearningSteps = []time.Duration{}, []time.Duration{}
			params.LearningSteps, params.RelearningSteps = nil, nil
		}
		s, peer, card, now := schedule(t, deck, cfg), fsrs.NewFSRS(params), fsrs.NewCard(noon), noon
		for range 20 {
			now = now.Add(rapid.SampledFrom([]time.Duration{time.Minute, 9 * time.Hour, day, 5 * day, 400 * day}).Draw(t, "wait"))
			grade := rapid.IntRange(1, 4).Draw(t, "grade")
			info, err := peer.Next(card, now, fsrs.Rating(grade))
			if err != nil {
				t.Fatalf("%v", err)
			}
			card = info.Card
			before := s.State(0)
			got := rate(t, s, 0, ratings[grade-1], now)
			if !got.Due.Equal(ankisDue(card.Due, before, got)) || got.Stability != card.Stability || got.Difficulty != card.Difficulty || got.Lapses != int(card.Lapses) {
				t.Fatalf("got %+v, want %+v", got, card)
			}
		}
	})
}

func TestMidnightUTCMeansNothingInLosAngeles(t *testing.T) {
	la := zone(t, "America/Los_Angeles")
	interval := func(cfg review.Config, hour int) time.Duration {
		s, first := schedule(t, numbered(t, 1), cfg), time.Date(2026, 1, 5, hour, 55, 0, 0, la)
		rate(t, s, 0, flashcard.Good, first)
		state := rate(t, s, 0, flashcard.Good, first.Add(10*time.Minute))
		return state.Due.Sub(state.Last)
	}
	local := review.Config{Location: la}
	if a, b := interval(local, 14), interval(local, 15); a != 2*day || b != a {
		t.Errorf("the intervals are %v and %v, want two days each", a, b)
	}
	if interval(likeFSRS, 14) == interval(likeFSRS, 15) {
		t.Error("the case does not straddle midnight UTC")
	}
}

func TestDaysStartAtFourAllYear(t *testing.T) {
	deck := numbered(t, 2)
	for _, name := range []string{"America/Los_Angeles", "Europe/Helsinki", "Australia/Lord_Howe", "America/Santiago", "Pacific/Kiritimati"} {
		loc := zone(t, name)
		for d := range 365 {
			for _, hour := range []int{4, 12, 25} {
				s := schedule(t, deck, review.Config{Location: loc, NewPerDay: 1, MaxInterval: 1})
				at, rollover := time.Date(2026, 1, 1+d, hour, 30, 0, 0, loc), time.Date(2026, 1, 2+d, 4, 0, 0, 0, loc)
				due := rate(t, s, 0, flashcard.Easy, at).Due
				_, early := s.Next(rollover.Add(-time.Millisecond))
				if card, ok := s.Next(rollover); early || !ok || card != 0 || s.NewLeft(rollover) != 1 {
					t.Fatalf("after a review at %v, the day does not start at %v", at, rollover)
				}
				if hour == 12 && !due.Equal(at.AddDate(0, 0, 1)) {
					t.Fatalf("a day after %v is %v", at, due)
				}
			}
		}
	}
}

func TestShortSteps(t *testing.T) {
	s := schedule(t, numbered(t, 1), review.Config{LearningSteps: []time.Duration{20 * time.Second}})
	if got := rate(t, s, 0, flashcard.Hard, noon); got.Due.Sub(noon) != 30*time.Second || got.Phase != review.Learning {
		t.Errorf("got %+v", got)
	}
}

func TestHardRepeatsALaterStep(t *testing.T) {
	s := schedule(t, numbered(t, 1), review.Config{LearningSteps: []time.Duration{time.Minute, 10 * time.Minute, 6 * time.Hour}})
	for _, want := range []time.Duration{6 * time.Minute, 10 * time.Minute, 6 * time.Hour} {
		if got := rate(t, s, 0, flashcard.Hard, noon).Due.Sub(noon); got != want {
			t.Errorf("Hard waits %v, want %v", got, want)
		}
		rate(t, s, 0, flashcard.Good, noon)
	}
}

func TestWeightsAsAnkiWritesThem(t *testing.T) {
	fsrs45 := []float64{0.5, 1.4, 3.7, 13.8, 8.9, 1.2, 3.9, 0, 1.6, 0.14, 1, 2.1, 0.08, 0.3, 1.6, 0.2, 2.9}
	fsrs5 := slices.Concat(fsrs45, []float64{0.5, 0.6})
	noShortTerm := slices.Concat(fsrs45, []float64{0, 0, 0, 0.2})
	atBounds := slices.Concat(fsrs5, []float64{float64(float32(0.8)), float64(float32(0.8))})
	for _, c := range []struct {
		weights   []float64
		shortTerm bool
	}{{fsrs45, false}, {fsrs5, true}, {noShortTerm, false}, {atBounds, true}} {
		s := schedule(t, numbered(t, 1), review.Config{Weights: c.weights})
		first, second := rate(t, s, 0, flashcard.Again, noon), rate(t, s, 0, flashcard.Good, noon)
		if first.Stability != 0.5 || (second.Stability != 0.5) != c.shortTerm {
			t.Errorf("%v gave the stabilities %v and %v", c.weights, first.Stability, second.Stability)
		}
	}
}

func TestFuzzSpreadsCardsLearnedTogether(t *testing.T) {
	const size = 100
	for noFuzz, want := range map[bool]int{false: 5, true: 1} {
		var log []review.Entry
		cfg := review.Config{Location: time.UTC, NoFuzz: noFuzz}
		s := schedule(t, numbered(t, size), saving(cfg, &log))
		for card := range size {
			rate(t, s, card, flashcard.Easy, noon)
		}
		// The same cards in another order get the same days.
		cards := slices.Collect(numbered(t, size).All())
		slices.Reverse(cards)
		reordered, days := schedule(t, deckOf(t, cards), cfg, log...), map[time.Time]bool{}
		for card := range size {
			due := s.State(card).Due
			days[due] = true
			if (due.Sub(noon)-8*day).Abs() > 2*day || reordered.State(size-1-card).Due != due {
				t.Errorf("card %d is due on %v, and on %v in a replay", card, due, reordered.State(size-1-card).Due)
			}
		}
		if len(days) != want {
			t.Errorf("with NoFuzz %v, the cards fall on %d days, want %d", noFuzz, len(days), want)
		}
	}
}

// The totals are those that the release of version 2 gave, so no upgrade moves a card.
func TestFuzzGivesTheSameDaysInEveryRelease(t *testing.T) {
	const size = 40
	deck, hard, totals := numbered(t, size), flashcard.Hard, make([]int, 8)
	for card := range size {
		s, now := schedule(t, deck, utc), noon
		for range card % 8 {
			rate(t, s, card, flashcard.Again, now)
		}
		for i, rating := range []flashcard.Rating{flashcard.Easy, hard, hard, hard, hard, hard, hard, flashcard.Good} {
			due := rate(t, s, card, rating, now).Due
			totals[i] += int(due.Sub(now) / day)
			now = due.AddDate(0, 0, card/8)
		}
	}
	if want := []int{72, 194, 417, 733, 1120, 1551, 2007, 2882}; !slices.Equal(totals, want) {
		t.Errorf("the intervals add up to %v days, want %v", totals, want)
	}
}

func TestIntervalsAreWhatTheRatingsGive(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cfg := review.Config{Location: time.UTC, MaxInterval: rapid.SampledFrom([]int{0, 1, 30}).Draw(t, "max")}
		s, now := schedule(t, numbered(t, 1), cfg), noon
		for range 12 {
			now = now.Add(rapid.SampledFrom([]time.Duration{time.Minute, day, 9 * day, 200 * day}).Draw(t, "wait"))
			waits, rating := s.Intervals(0, now), rapid.SampledFrom(ratings).Draw(t, "rating")
			inOrder := slices.IsSortedFunc(ratings, func(a, b flashcard.Rating) int { return int((waits[a] - waits[b]).Seconds()) })
			tooLong := cfg.MaxInterval > 0 && waits[flashcard.Easy] > time.Duration(cfg.MaxInterval)*day
			if got := rate(t, s, 0, rating, now).Due.Sub(now); got != waits[rating] || !inOrder || tooLong {
				t.Fatalf("%s gave %v after the preview %v", rating, got, waits)
			}
		}
	})
}

func TestAClockThatGoesBack(t *testing.T) {
	cfg := review.Config{Location: time.UTC, NewPerDay: 1}
	for _, back := range []time.Duration{time.Second, day, 7 * day} {
		s, steady := schedule(t, numbered(t, 2), cfg), schedule(t, numbered(t, 2), cfg)
		rate(t, s, 0, flashcard.Easy, noon)
		rate(t, steady, 0, flashcard.Easy, noon)
		if card, ok := s.Next(noon.Add(-back)); ok {
			t.Errorf("%v back, card %d is offered", back, card)
		}
		if got, want := rate(t, s, 0, flashcard.Good, noon.Add(-back)), rate(t, steady, 0, flashcard.Good, noon); got != want {
			t.Errorf("%v back, got %+v, want %+v", back, got, want)
		}
		if s.NewLeft(noon) != 0 || s.Recall(0, noon.Add(-back)) != 1 {
			t.Errorf("%v back, %d new cards are left, and recall is %v", back, s.NewLeft(noon), s.Recall(0, noon.Add(-back)))
		}
	}
}

func TestRecall(t *testing.T) {
	s := schedule(t, numbered(t, 2), utc)
	due := rate(t, s, 0, flashcard.Easy, noon).Due
	if got := s.Recall(0, due); math.Abs(got-0.9) > 0.01 || s.Recall(1, due) != 0 {
		t.Errorf("recall is %v when due, and %v when unseen", got, s.Recall(1, due))
	}
}

// TestQueueAgainstAModel works out from State alone what should come next, and
// checks that a schedule rebuilt from the log agrees.
func TestQueueAgainstAModel(t *testing.T) {
	const size, days = 12, 5
	deck := numbered(t, size)
	dayOf := func(t time.Time) int { return int(t.Add(-4*time.Hour).Unix() / 86400) }
	rapid.Check(t, func(t *rapid.T) {
		cfg := utc
		cfg.Tag = rapid.SampledFrom([]string{"", "odd"}).Draw(t, "tag")
		cfg.NewPerDay = rapid.SampledFrom([]int{review.NoNewCards, guessgames.Unlimited, 1, 3}).Draw(t, "new")
		var log []review.Entry
		s, now := schedule(t, deck, saving(cfg, &log)), noon
		introduced, turn, last, lastDay := map[int]int{}, map[int]int{}, -1, 0
		for n := range 60 {
			now = now.Add(rapid.SampledFrom([]time.Duration{0, 0, time.Minute, 7 * time.Minute, 8 * time.Hour, 3 * day}).Draw(t, "wait"))
			forecast, unseen := make([]int, days), []int{}
			var ranks [][]int64 // urgency, when, turn, card
			for i := range size {
				state, rank := s.State(i), []int64{}
				ahead := max(dayOf(state.Due)-dayOf(now), 0)
				switch {
				case !deck.At(i).HasTag(cfg.Tag):
					continue
				case state.Phase == review.Unseen:
					unseen = append(unseen, i)
					continue
				case state.Phase == review.Learned && ahead == 0:
					rank = []int64{1, int64(dayOf(state.Due))}
				case state.Phase != review.Learned && state.Due.Sub(now) <= 20*time.Minute && i == last && lastDay == dayOf(now):
					rank = []int64{4, 0}
				case state.Phase != review.Learned && !state.Due.After(now):
					rank = []int64{0, state.Due.Unix()}
				case state.Phase != review.Learned && state.Due.Sub(now) <= 20*time.Minute:
					rank = []int64{3, state.Due.Unix()}
				}
				if ahead < days {
					forecast[ahead]++
				}
				if len(rank) > 0 {
					ranks = append(ranks, append(rank, int64(turn[i]), int64(i)))
				}
			}
			newLeft := len(unseen)
			if cfg.NewPerDay != guessgames.Unlimited {
				newLeft = max(min(newLeft, cfg.NewPerDay-introduced[dayOf(now)]), 0)
			}
			if newLeft > 0 {
				ranks = append(ranks, []int64{2, 0, 0, int64(unseen[0])})
			}
			card, ok := s.Next(now)
			if ok != (ranks != nil) || ok && int64(card) != slices.MinFunc(ranks, slices.Compare)[3] {
				t.Fatalf("Next gives %d, %v among %v", card, ok, ranks)
			}
			if got := s.Forecast(now, days); !slices.Equal(got, forecast) || s.NewLeft(now) != newLeft {
				t.Fatalf("got %v and %d new, want %v and %d", got, s.NewLeft(now), forecast, newLeft)
			}

			if !ok || rapid.Bool().Draw(t, "out of turn") {
				card = rapid.IntRange(0, size-1).Draw(t, "card")
			}
			if rate(t, s, card, rapid.SampledFrom(ratings).Draw(t, "rating"), now).Reviews == 1 && deck.At(card).HasTag(cfg.Tag) {
				introduced[dayOf(now)]++
			}
			turn[card], last, lastDay = n, card, dayOf(now)
		}
		if diff := cmp.Diff(outlook(s, size, now), outlook(schedule(t, deck, cfg, log...), size, now)); diff != "" {
			t.Fatalf("the rebuilt schedule differs:\n%s", diff)
		}
	})
}

// outlook returns all that can be seen of a schedule.
func outlook(s *review.Schedule, size int, now time.Time) (lines []string) {
	for i := range size {
		lines = append(lines, fmt.Sprintf("%+v", s.State(i)), fmt.Sprint(s.Next(now.AddDate(0, 0, i))))
	}
	return append(lines, fmt.Sprint(s.Forecast(now, 30), s.Counts(now)))
}

func TestBadConfigs(t *testing.T) {
	deck := numbered(t, 1)
	weights := func(i int, value float64) []float64 {
		w := fsrs.DefaultWeights()
		w[i] = value
		return w[:]
	}
	for _, cfg := range []review.Config{
		{DayStart: -1}, {DayStart: day + 1}, {NewPerDay: -3}, {ReviewsPerDay: -2}, {MaxInterval: -1}, {MaxInterval: 36501},
		{Retention: 0.5}, {Retention: 1}, {Retention: math.NaN()},
		{LearningSteps: []time.Duration{0}}, {RelearningSteps: []time.Duration{day}},
		{LearningSteps: slices.Repeat([]time.Duration{time.Minute}, 101)},
		{Reverse: true, BothWays: true}, {Weights: make([]float64, 20)}, {Weights: weights(4, 10.01)},
		{Weights: make([]float64, 19)}, {Weights: weights(20, 0)}, {Weights: weights(3, math.NaN())}, {Weights: weights(8, math.Inf(1))},
	} {
		_, err := review.New(deck, cfg, nil)
		contract.Refused(t, err, guessgames.ErrInvalidConfig, guessgames.BadValue)
	}
	for _, deck := range []*flashcard.Deck{deck, nil} {
		_, err := review.New(deck, review.Config{Tag: "odd"}, nil)
		contract.Refused(t, err, guessgames.ErrInvalidConfig, flashcard.NoCards)
	}
}

func TestAConfigAtItsLimits(t *testing.T) {
	for _, cfg := range []review.Config{
		{DayStart: review.Midnight, NewPerDay: review.NoNewCards, ReviewsPerDay: guessgames.Unlimited},
		{Retention: 0.7, MaxInterval: 1}, {Retention: 0.99, MaxInterval: 36500},
		{LearningSteps: slices.Repeat([]time.Duration{time.Second}, 100), RelearningSteps: []time.Duration{day - 1}},
	} {
		check(t, errOf(review.New(numbered(t, 1), cfg, nil)))
	}
}

func TestAnErrorChangesNothing(t *testing.T) {
	full := errors.New("disk full")
	s := schedule(t, numbered(t, 2), review.Config{Save: func(review.Entry) error { return full }})
	before := outlook(s, 2, noon)
	for _, c := range []struct {
		card   int
		rating flashcard.Rating
		now    time.Time
		want   error
	}{
		{-1, flashcard.Good, noon, guessgames.ErrInvalidGuess},
		{2, flashcard.Good, noon, guessgames.ErrInvalidGuess},
		{0, "", noon, guessgames.ErrInvalidGuess},
		{0, flashcard.Good, time.Time{}, guessgames.ErrInvalidGuess},
		{0, flashcard.Good, noon.AddDate(8000, 0, 0), guessgames.ErrInvalidGuess},
		{0, flashcard.Good, noon, full},
	} {
		if _, err := s.Review(c.card, c.rating, c.now); !errors.Is(err, c.want) || !slices.Equal(before, outlook(s, 2, noon)) {
			t.Errorf("%+v gave %v, and left %v", c, err, outlook(s, 2, noon))
		}
	}
}

func TestZeroSchedule(t *testing.T) {
	var s review.Schedule
	if _, ok := s.Next(noon); ok || s.NewLeft(noon) != 0 || s.Forecast(noon, 1)[0] != 0 || len(s.Forecast(noon, -1)) != 0 {
		t.Error("a zero schedule has cards")
	}
	_, undoErr := s.Undo(noon)
	_, found := s.Find("", false)
	if undoErr == nil || found || s.Orphans() != nil || s.Relink(review.Orphan{}, 0, noon) == nil || s.Dismiss(review.Orphan{}, noon) == nil || s.Redate(noon) != nil {
		t.Error("a zero schedule has a log")
	}
}
