package review_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/flashcard/review"
	"guessgames.example/guessgames/internal/testkit/contract"
)

func check(t failer, errs ...error) {
	if err := errors.Join(errs...); err != nil {
		t.Fatalf("%v", err)
	}
}

func undo(t failer, s *review.Schedule, now time.Time) int {
	card, err := s.Undo(now)
	check(t, err)
	return card
}

func bringIn(t failer, s *review.Schedule, now time.Time, history ...review.Event) int {
	added, err := s.Import(history, now)
	check(t, err)
	return added
}

// TestActionsAgainstAModel checks that undoing an action is the same as never
// having made it, and that a schedule rebuilt from its entries is the same.
func TestActionsAgainstAModel(t *testing.T) {
	cards := slices.Collect(numbered(t, 4).All())
	cards[0].Note, cards[1].Note = "pair", "pair"
	deck, size := deckOf(t, cards), 2*len(cards)
	cfg := review.Config{Location: time.UTC, BothWays: true, NewPerDay: 2}
	rapid.Check(t, func(t *rapid.T) {
		type action struct {
			card int
			do   func(*review.Schedule) error
		}
		var log []review.Entry
		var kept []action
		s, now := schedule(t, deck, saving(cfg, &log)), noon
		for range 25 {
			now = now.Add(rapid.SampledFrom([]time.Duration{0, time.Minute, 9 * time.Hour, 9 * day}).Draw(t, "wait"))
			at, card := now, rapid.IntRange(0, size-1).Draw(t, "card")
			if next, ok := s.Next(now); ok && rapid.Bool().Draw(t, "in turn") {
				card = next
			}
			a := action{card: card}
			switch kind := rapid.IntRange(0, 9).Draw(t, "kind"); {
			case kind < 4:
				a.do = func(s *review.Schedule) error {
					_, err := s.Review(card, ratings[kind], at)
					return err
				}
			case kind < 8:
				method := []func(*review.Schedule, int, time.Time) error{
					(*review.Schedule).Suspend, (*review.Schedule).Resume, (*review.Schedule).Postpone, (*review.Schedule).Reset,
				}[kind-4]
				a.do = func(s *review.Schedule) error { return method(s, card, at) }
			case len(kept) > 0:
				if got, want := undo(t, s, now), kept[len(kept)-1].card; got != want {
					t.Fatalf("Undo gave card %d, want %d", got, want)
				}
				kept = kept[:len(kept)-1]
			}
			if a.do != nil {
				check(t, a.do(s))
				kept = append(kept, a)
			}
			if rapid.IntRange(0, 5).Draw(t, "restart") == 0 {
				var stored []review.Entry
				check(t, json.Unmarshal(contract.Must(json.Marshal(log)), &stored))
				s = schedule(t, deck, saving(cfg, &log), stored...)
			}
		}
		model := schedule(t, deck, cfg)
		for _, a := range kept {
			check(t, a.do(model))
		}
		if diff := cmp.Diff(outlook(model, size, now), outlook(s, size, now)); diff != "" {
			t.Fatalf("the schedule differs (-want +got):\n%s", diff)
		}
	})
}

func TestSuspendPostponeAndReset(t *testing.T) {
	s := schedule(t, numbered(t, 1), utc)
	learned := rate(t, s, 0, flashcard.Easy, noon)
	now := learned.Due
	expect := func(after string, forecast ...int) {
		t.Helper()
		_, today := s.Next(now)
		_, tomorrow := s.Next(now.Add(day))
		if got := s.Forecast(now, 2); !slices.Equal(got, forecast) || today != (got[0] > 0) || tomorrow != (got[0]+got[1] > 0) {
			t.Errorf("after %s, the forecast is %v, and Next gives %v and %v", after, got, today, tomorrow)
		}
	}
	check(t, s.Suspend(0, now))
	expect("Suspend", 0, 0)
	check(t, s.Resume(0, now))
	expect("Resume", 1, 0)
	check(t, s.Postpone(0, now))
	expect("Postpone", 0, 1)
	check(t, s.Resume(0, now))
	if s.State(0) != learned || s.Counts(now) != (review.Counts{Due: 1}) {
		t.Errorf("got %+v and %+v, want %+v", s.State(0), s.Counts(now), learned)
	}
	check(t, s.Reset(0, now))
	if s.State(0) != (review.State{Phase: review.Unseen}) || s.Counts(now) != (review.Counts{New: 1}) {
		t.Errorf("after Reset, got %+v and %+v", s.State(0), s.Counts(now))
	}
}

func TestTagsKeepToThemselves(t *testing.T) {
	var log []review.Entry
	deck := numbered(t, 4)
	rate(t, schedule(t, deck, saving(utc, &log)), 0, flashcard.Good, noon)
	s := schedule(t, deck, review.Config{Location: time.UTC, Tag: "odd", NewPerDay: 1}, log...)
	if got := s.Counts(noon); got != (review.Counts{New: 1}) {
		t.Errorf("got %+v", got)
	}
	_, err := s.Undo(noon)
	contract.Refused(t, err, guessgames.ErrInvalidGuess, review.NothingToUndo)
}

func TestRetentionCountsLearnedCardsOnceADay(t *testing.T) {
	s := schedule(t, numbered(t, 3), utc)
	later := noon.Add(8 * day)
	for card, rating := range []flashcard.Rating{flashcard.Again, flashcard.Hard, flashcard.Good} {
		bringIn(t, s, later, review.Event{Card: card, Time: noon, Rating: flashcard.Easy})
		rate(t, s, card, rating, later)
		rate(t, s, card, flashcard.Again, later)
	}
	if recalled, reviews := s.Retention(time.Time{}, later); recalled != 2 || reviews != 3 {
		t.Errorf("got %d of %d, want 2 of 3", recalled, reviews)
	}
	if _, reviews := s.Retention(later, later.Add(day)); reviews != 0 {
		t.Errorf("got %d reviews after the last", reviews)
	}
}

func TestSiblingsAreKeptApart(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cards := slices.Collect(numbered(t, rapid.IntRange(1, 6).Draw(t, "size")).All())
		for i := range cards {
			cards[i].Note = rapid.SampledFrom([]string{"", "a", "b"}).Draw(t, "note")
		}
		var log []review.Entry
		cfg := saving(review.Config{Location: time.UTC, BothWays: true}, &log)
		s := schedule(t, deckOf(t, cards), cfg)
		noteOf := func(card int) string {
			index, _ := s.Side(card)
			if cards[index].Note == "" {
				return fmt.Sprint(index)
			}
			return cards[index].Note
		}
		for d := range 20 {
			now, last, introduced := noon.AddDate(0, 0, d), -1, map[string]bool{}
			promised := s.NewLeft(now)
			for card, ok := s.Next(now); ok; card, ok = s.Next(now) {
				isNew := s.State(card).Phase == review.Unseen
				if last >= 0 && last != card && noteOf(last) == noteOf(card) || isNew && introduced[noteOf(card)] {
					t.Fatalf("on day %d, card %d follows card %d", d, card, last)
				}
				if isNew {
					introduced[noteOf(card)] = true
				}
				rate(t, s, card, ratings[(len(log)+rapid.IntRange(0, 1).Draw(t, "rating"))%4], now)
				now, last = now.Add(time.Minute), card
				if len(log)%7 == 0 {
					s = schedule(t, deckOf(t, cards), cfg, log...)
				}
			}
			if len(introduced)+s.NewLeft(now) != promised {
				t.Fatalf("day %d brought %d of %d new cards", d, len(introduced), promised)
			}
		}
		if s.State(0).Phase == review.Unseen {
			t.Fatal("nothing was studied")
		}
	})
}

func TestASkippedCardIsNotFollowedByItsReverse(t *testing.T) {
	for _, skip := range []func(*review.Schedule, int, time.Time) error{(*review.Schedule).Postpone, (*review.Schedule).Suspend} {
		s := schedule(t, numbered(t, 2), review.Config{BothWays: true})
		check(t, skip(s, 0, noon))
		if card, _ := s.Next(noon); card != 1 {
			t.Errorf("card %d is next", card)
		}
	}
}

func TestImportMergesByTimeAndAddsNothingTwice(t *testing.T) {
	deck, path := numbered(t, 2), write(t, "")
	good := func(days int) review.Event {
		return review.Event{Time: noon.AddDate(0, 0, days), Rating: flashcard.Good}
	}
	suspension := review.Event{Card: 1, Action: review.Suspend}
	export := []review.Event{good(-400), good(-2000), good(-1990), good(-400), suspension}
	s, _ := open(t, path, deck, utc)
	stale, _ := open(t, path, deck, utc)
	if a, b := bringIn(t, s, noon, export...), bringIn(t, stale, noon, export...); a != 3 || b != 3 || !s.State(1).Suspended {
		t.Errorf("the two programs added %d and %d reviews, and left %+v", a, b, s.State(1))
	}
	rate(t, s, 0, flashcard.Good, noon)
	check(t, s.Resume(1, noon))

	now := noon.AddDate(0, 0, 30)
	s, _ = open(t, path, deck, utc)
	if added := bringIn(t, s, now, append(export, good(-30), good(20), good(900))...); added != 2 {
		t.Errorf("the later export added %d reviews, want 2", added)
	}
	model := schedule(t, deck, utc)
	for _, days := range []int{-2000, -1990, -400, -30, 0, 20} {
		rate(t, model, 0, flashcard.Good, good(days).Time)
	}
	reopened, _ := open(t, path, deck, utc)
	for _, s := range []*review.Schedule{s, reopened} {
		if diff := cmp.Diff(outlook(model, 2, now), outlook(s, 2, now)); diff != "" || s.ClockSkew(now) != 0 {
			t.Errorf("the skew is %v, and the schedule differs (-want +got):\n%s", s.ClockSkew(now), diff)
		}
	}

	bringIn(t, s, now, review.Event{Action: review.Suspend, Time: now})
	bringIn(t, s, now.Add(day), good(31))
	if s.State(0).Suspended {
		t.Error("a card that was later reviewed in the other program is still suspended")
	}
}

func TestImportFailures(t *testing.T) {
	full, room := errors.New("disk full"), 1
	s := schedule(t, numbered(t, 2), review.Config{Save: func(review.Entry) error {
		if room == 0 {
			return full
		}
		room--
		return nil
	}})
	sound := []review.Event{{Card: 0, Time: noon, Rating: flashcard.Good}, {Card: 1, Time: noon, Rating: flashcard.Good}}
	for _, bad := range []review.Event{
		{Card: 2, Time: noon, Rating: flashcard.Good}, {Time: noon}, {Rating: flashcard.Good}, {Action: review.Undo},
		{Action: review.Place, Time: noon}, {Action: review.Place, Phase: review.Learned}, {Time: noon, Rating: flashcard.Good, Phase: "new"},
		{Action: review.Place, Time: noon, Phase: review.Learned, Interval: -1}, {Action: review.Place, Time: noon, Phase: review.Learned, Ease: math.NaN()},
		{Action: review.Place, Time: noon, Phase: review.Learned, Due: noon.AddDate(9000, 0, 0)},
	} {
		_, err := s.Import(append(sound, bad), noon)
		contract.Refused(t, err, guessgames.ErrInvalidGuess, flashcard.NoSuchAnswer)
	}
	if added, err := s.Import(sound, noon); added != 1 || !errors.Is(err, full) {
		t.Errorf("got %d and %v", added, err)
	}
	room = 1
	if added := bringIn(t, s, noon, sound...); added != 1 || !slices.Equal(reviewCounts(s, 2), []int{1, 1}) {
		t.Errorf("the second try added %d, and left %v", added, reviewCounts(s, 2))
	}
}

func TestWhatAnImportWrites(t *testing.T) {
	var log []review.Entry
	s, limit := schedule(t, parse(t, "a=x|a=x"), saving(utc, &log), review.Entry{}), noon.Add(7*day)
	added := bringIn(t, s, noon,
		review.Event{Card: 0, Time: limit, Rating: flashcard.Good},
		review.Event{Card: 0, Time: limit.Add(time.Millisecond), Rating: flashcard.Good},
		review.Event{Card: 1, Action: review.Suspend},
		review.Event{Card: 1, Time: noon.Add(-day), Rating: flashcard.Good},
		review.Event{Card: 1, Time: noon, Action: review.Place, Phase: review.Learned})
	// The damaged entry may have had the first serial number.
	got := fmt.Sprintf("%d; %d %.9s; %d %.9s; %s", added, log[0].Serial, log[0].ID, log[1].Serial, log[1].ID, log[1].Events[1].Time.Format(time.StampMilli))
	if want := "2; 2 copy 1 of; 3 copy 2 of; Jan  4 12:00:00.001"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	for _, bad := range []review.Event{{Card: 2, Action: review.Suspend}, {Time: noon}} {
		if _, err := s.Import([]review.Event{{Action: review.Suspend}, bad}, noon); err == nil || !strings.Contains(err.Error(), "event 2:") {
			t.Errorf("%+v gave %v", bad, err)
		}
	}
}

func TestAReviewAtTheInstantOfAPlaceCounts(t *testing.T) {
	s := schedule(t, numbered(t, 1), utc)
	bringIn(t, s, noon, review.Event{Time: noon, Action: review.Place, Phase: review.Learned}, review.Event{Time: noon, Rating: flashcard.Good})
	if got := s.State(0); got.Reviews != 1 {
		t.Errorf("got %+v", got)
	}
}

func TestAPlaceAtItsLimits(t *testing.T) {
	s := schedule(t, numbered(t, 1), utc)
	bringIn(t, s, noon, review.Event{Time: noon, Action: review.Place, Phase: review.Learned, Interval: math.MaxInt32, Ease: math.MaxFloat64})
	if got := rate(t, s, 0, flashcard.Good, noon); !(got.Stability > 0 && got.Difficulty >= 1 && got.Due.After(noon)) {
		t.Errorf("got %+v", got)
	}
}

func TestAPlaceSeedsTheMemoryAndHoldsUntilAReviewHere(t *testing.T) {
	var log []review.Entry
	deck := numbered(t, 2)
	s := schedule(t, deck, saving(utc, &log))
	place := func(at, due int) review.Event {
		return review.Event{Action: review.Place, Time: noon.AddDate(0, 0, at), Phase: review.Learned, Due: noon.AddDate(0, 0, due), Interval: 200, Ease: 2.5}
	}
	expect := func(when string, moves, due int) {
		t.Helper()
		for _, s := range []*review.Schedule{s, schedule(t, deck, utc, log...)} {
			if got := s.State(0); got.Phase != review.Learned || !got.Due.Equal(noon.AddDate(0, 0, due)) || s.Moves() != moves {
				t.Errorf("%s, got %+v after %d moves", when, got, s.Moves())
			}
		}
	}
	bringIn(t, s, noon, place(-10, 50))
	bringIn(t, s, noon, place(-10, 50))
	expect("imported twice", 1, 50)
	// The difficulty is the one that FSRS gives to an ease of 250% at this stability.
	if got := s.State(0); math.Abs(got.Stability-200) > 0.01 || math.Abs(got.Difficulty-4.27) > 0.01 || !got.Last.Equal(noon.AddDate(0, 0, -150)) || s.NewLeft(noon) != 1 {
		t.Errorf("got %+v and %d new cards", got, s.NewLeft(noon))
	}
	bringIn(t, s, noon, place(-10, 30))
	expect("moved in a later export", 2, 30)
	bringIn(t, s, noon, place(-180, 20))
	expect("moved, with an earlier time", 3, 20)

	here := rate(t, s, 0, flashcard.Good, noon)
	bringIn(t, s, noon.Add(day), place(1, 3))
	if got := s.State(0); got != here || got.Stability < 300 {
		t.Errorf("after a review here, got %+v, want %+v", got, here)
	}
}

func TestAPlaceWithLittleToGoOn(t *testing.T) {
	for _, c := range []struct {
		place                 review.Event
		stability, difficulty int
	}{
		{review.Event{Phase: review.Learning}, 0, 0},
		{review.Event{Phase: review.Learned, Interval: 1}, 1, 8},
		{review.Event{Phase: review.Learned, Interval: 1, Ease: 2.5}, 1, 8},
		{review.Event{Phase: review.Relearning, Interval: 9, Ease: 0.5}, 9, 10},
	} {
		s := schedule(t, numbered(t, 1), utc)
		c.place.Action, c.place.Time = review.Place, noon
		bringIn(t, s, noon, c.place)
		got := s.State(0)
		_, due := s.Next(noon)
		if int(math.Round(got.Stability)) != c.stability || int(math.Round(got.Difficulty)) != c.difficulty || got.Phase != c.place.Phase || !due || math.IsNaN(s.Recall(0, noon)) {
			t.Errorf("%+v gave %+v", c.place, got)
		}
	}
}

func TestAnImportedPhaseHoldsWhateverTheSteps(t *testing.T) {
	s := schedule(t, numbered(t, 1), utc)
	at := func(days int, rating flashcard.Rating, phase review.Phase) review.Event {
		return review.Event{Time: noon.AddDate(0, 0, days-20), Rating: rating, Phase: phase}
	}
	bringIn(t, s, noon, at(0, flashcard.Good, review.Learning), at(1, flashcard.Hard, review.Learned), at(4, flashcard.Hard, review.Learned))
	if got := s.State(0); got.Phase != review.Learned || got.Due.Sub(got.Last) < 3*day {
		t.Errorf("got %+v", got)
	}
	bringIn(t, s, noon, at(9, flashcard.Again, review.Relearning))
	if got := s.State(0); got.Phase != review.Relearning || got.Lapses != 0 || got.Failures != 1 {
		t.Errorf("got %+v", got)
	}
}

func TestAnAcceptedAnswerStaysUntilItIsRejected(t *testing.T) {
	var log []review.Entry
	s := schedule(t, parse(t, "abolir=abolish|b=y"), saving(utc, &log))
	rate(t, s, 1, flashcard.Good, noon)
	rate(t, s, 0, flashcard.Good, noon)
	for _, answer := range []string{"to abolish", "end", "To  abolish"} {
		check(t, s.Accept(0, answer, noon))
	}
	undo(t, s, noon)
	if got := s.State(0).Reviews; got != 0 {
		t.Errorf("Undo left %d reviews", got)
	}
	check(t, s.Reset(0, noon))
	pushOut(t, s, 1, noon)
	edited := parse(t, "b=y|abolir=do away with")
	s = contract.Must(review.Restore(throughJSON(t, s.Snapshot()), edited, saving(utc, &log)))
	s.Accepted(1)[0] = "changed"
	if got := s.Accepted(1); !slices.Equal(got, []string{"end", "To  abolish"}) || s.Accepted(0) != nil {
		t.Errorf("got %q and %q", got, s.Accepted(0))
	}
	check(t, s.Reject(1, "to abolish", noon))
	if got := schedule(t, edited, utc, log...).Accepted(1); !slices.Equal(got, []string{"end"}) {
		t.Errorf("got %q", got)
	}
	contract.Refused(t, s.Accept(1, "\xff", noon), guessgames.ErrInvalidGuess, guessgames.NotText)
}

func TestAFailedSaveChangesNothing(t *testing.T) {
	var log []review.Entry
	deck, full := parse(t, "chien=dog|b=y"), errors.New("disk full")
	afterEdit(t, parse(t, "chein=dog|b=y"), deck, utc, &log)
	s := schedule(t, deck, review.Config{Location: time.UTC, Save: func(review.Entry) error { return full }}, log...)
	before, orphan := everything(s, 2, noon), s.Orphans()[0]
	for i, err := range []error{errOf(s.Undo(noon)), s.Redate(noon.Add(-day)), s.Relink(orphan, 0, noon), s.Dismiss(orphan, noon), s.Accept(0, "x", noon)} {
		if diff := cmp.Diff(before, everything(s, 2, noon)); !errors.Is(err, full) || diff != "" {
			t.Errorf("call %d gave %v, and the schedule differs:\n%s", i, err, diff)
		}
	}
}
