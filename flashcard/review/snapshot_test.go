package review_test

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"slices"
	"testing"
	"time"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/flashcard/review"
	"guessgames.example/guessgames/internal/testkit/contract"
)

func restore(t failer, s *review.Schedule, deck *flashcard.Deck) *review.Schedule {
	restored, err := review.Restore(throughJSON(t, s.Snapshot()), deck, utc)
	check(t, err)
	return restored
}

func TestASnapshotDoesNotGrowWithTheReviews(t *testing.T) {
	deck := numbered(t, 50)
	size := func(reviews int) int {
		s := schedule(t, deck, utc)
		for i := range reviews {
			rate(t, s, i%deck.Len(), ratings[i%3], noon.Add(time.Duration(i)*time.Hour))
		}
		return len(s.Snapshot().Data)
	}
	if few, many := size(500), size(20_000); many > few*11/10 {
		t.Errorf("the snapshot grows from %d bytes to %d", few, many)
	}
}

// A restored schedule copies the bytes of each card that has not changed.
func TestARestoredScheduleGivesTheSameSnapshot(t *testing.T) {
	var log []review.Entry
	s := schedule(t, parse(t, "a=x|b=y|c=z|d=w|e=v"), saving(utc, &log))
	for card := range 5 {
		rate(t, s, card, flashcard.Good, noon)
	}
	pushOut(t, s, 0, noon)
	deck := parse(t, "a=x|b=y|c=new|d=w|g=v")
	s = schedule(t, deck, utc, log...)
	restored := restore(t, s, deck)
	for i, change := range []func(*review.Schedule) error{
		func(s *review.Schedule) error { return errOf(s.Review(1, flashcard.Good, noon)) },
		func(s *review.Schedule) error { return errOf(s.Undo(noon)) },
		func(s *review.Schedule) error { return errOf(s.Review(2, flashcard.Good, noon)) },
		func(s *review.Schedule) error { return s.Suspend(0, noon) },
		func(s *review.Schedule) error { return s.Dismiss(s.Orphans()[0], noon) },
	} {
		check(t, change(s), change(restored))
		if !bytes.Equal(restored.Snapshot().Data, s.Snapshot().Data) {
			t.Errorf("the snapshots differ after change %d", i)
		}
	}
}

func TestARestoredScheduleUndoesItsLast50Actions(t *testing.T) {
	deck := numbered(t, 7)
	s := schedule(t, deck, utc)
	var before [][]string
	for i := range 60 {
		before = append(before, outlook(s, 7, noon))
		rate(t, s, i%7, ratings[i%4], noon)
	}
	for _, want := range slices.Backward(before[10:]) {
		s = restore(t, s, deck)
		undo(t, s, noon)
		if got := outlook(s, 7, noon); !slices.Equal(got, want) {
			t.Fatalf("after %d moves, got %v, want %v", s.Moves(), got, want)
		}
	}
	contract.Refused(t, errOf(s.Undo(noon)), guessgames.ErrInvalidSnapshot, review.NeedsLog)
}

func TestARestoredScheduleKnowsTheCardSeenBeforeItsLast50Actions(t *testing.T) {
	deck := numbered(t, 2)
	s := schedule(t, deck, utc)
	rate(t, s, 0, flashcard.Good, noon)
	rate(t, s, 1, flashcard.Again, noon)
	for range 50 {
		rate(t, s, 0, flashcard.Again, noon)
	}
	s = restore(t, s, deck)
	for range 50 {
		undo(t, s, noon)
	}
	if card, _ := s.Next(noon); card != 0 {
		t.Errorf("card %d comes straight after itself", card)
	}
}

func TestAWordingWithNothingSummedUpCanPart(t *testing.T) {
	var log []review.Entry
	s := afterEdit(t, parse(t, "a=x|b=y"), parse(t, "a=w|b=y"), utc, &log)
	rate(t, s, 0, flashcard.Good, noon)
	undo(t, s, noon)
	pushOut(t, s, 1, noon)
	deck := parse(t, "a=x|a=w|b=y")
	if got := reviewCounts(restore(t, restore(t, s, deck), deck), 3); !slices.Equal(got, []int{1, 0, 52}) {
		t.Errorf("got %v", got)
	}
}

func TestEventsOfOneInstantAreMergedInTheOrderOfTheLog(t *testing.T) {
	var log []review.Entry
	deck := parse(t, "b=x")
	s := afterEdit(t, parse(t, "a=x"), deck, utc, &log)
	bringIn(t, s, noon, review.Event{Time: noon, Rating: flashcard.Again})
	contract.Refused(t, restore(t, s, deck).Relink(s.Orphans()[0], 0, noon), guessgames.ErrInvalidSnapshot, review.NeedsLog)
	check(t, s.Relink(s.Orphans()[0], 0, noon))
	if got := s.State(0); got.Phase != review.Relearning {
		t.Errorf("got %+v", got)
	}
}

func TestWhatNeedsTheLog(t *testing.T) {
	var log []review.Entry
	s := schedule(t, parse(t, "a=x|b=y|c=z"), saving(utc, &log))
	for card := range 3 {
		rate(t, s, card, flashcard.Easy, noon)
	}
	later := noon.Add(30 * day)
	s = schedule(t, parse(t, "a=w|b=y|c=z"), saving(utc, &log), log...)
	rate(t, s, 0, flashcard.Good, later)
	pushOut(t, s, 1, later)

	_, parted := review.Restore(s.Snapshot(), parse(t, "a=x|a=w"), utc)
	s = restore(t, s, parse(t, "a=w|b=y|d=v"))
	for _, err := range []error{parted, s.Relink(s.Orphans()[0], 0, later), s.Redate(later.Add(-time.Millisecond)), errOf(s.Import(nil, later))} {
		contract.Refused(t, err, guessgames.ErrInvalidSnapshot, review.NeedsLog)
	}

	// What came after the summaries needs nothing more.
	check(t, s.Redate(later))
	rate(t, s, 2, flashcard.Good, later)
	check(t, s.Relink(s.Orphans()[0], 2, later))
	rate(t, s, 0, flashcard.Good, later.AddDate(1, 0, 0))
	check(t, s.Redate(later.Add(day)))
	got := fmt.Sprint(reviewCounts(s, 3), fmt.Sprint(s.Retention(later, later.Add(day))), "|", fmt.Sprint(s.Retention(noon, later.Add(day))))
	if got != "[3 52 2]1 1|0 0" {
		t.Errorf("got %s", got)
	}
}

func TestRestoreWithFewerSteps(t *testing.T) {
	deck := numbered(t, 2)
	s := schedule(t, deck, review.Config{LearningSteps: []time.Duration{time.Minute, 2 * time.Minute, 3 * time.Minute}})
	rate(t, s, 0, flashcard.Good, noon)
	rate(t, s, 0, flashcard.Good, noon)
	pushOut(t, s, 1, noon)
	if got := rate(t, restore(t, s, deck), 0, flashcard.Hard, noon); got.Due.Sub(noon) != 10*time.Minute {
		t.Errorf("got %+v", got)
	}
}

func TestRestoreRefuses(t *testing.T) {
	deck := numbered(t, 2)
	s := schedule(t, deck, utc)
	rate(t, s, 0, flashcard.Good, noon)
	reseal := func(s *review.Snapshot) { s.CRC = crc32.ChecksumIEEE(s.Data) }
	for reason, changes := range map[guessgames.Reason][]func(*review.Snapshot){
		guessgames.OtherGame:    {func(s *review.Snapshot) { s.Game = "flashcard" }},
		guessgames.NewerVersion: {func(s *review.Snapshot) { s.Version++ }},
		guessgames.Damaged: {
			func(s *review.Snapshot) { *s = review.Snapshot{} },
			func(s *review.Snapshot) { s.Data[0]++ },
			func(s *review.Snapshot) { s.Data = nil; reseal(s) },
			func(s *review.Snapshot) { s.Data = s.Data[:bytes.Index(s.Data, []byte("word0"))+2]; reseal(s) },
			func(s *review.Snapshot) { s.Data = s.Data[:len(s.Data)-1]; reseal(s) },
			func(s *review.Snapshot) { s.Data[slices.Index(s.Data, 'g')] = 'w'; reseal(s) },
		},
	} {
		for _, change := range changes {
			snapshot := s.Snapshot()
			change(&snapshot)
			contract.Refused(t, errOf(review.Restore(snapshot, deck, utc)), guessgames.ErrInvalidSnapshot, reason)
		}
	}
	contract.Refused(t, errOf(review.Restore(s.Snapshot(), nil, utc)), guessgames.ErrInvalidConfig, flashcard.NoCards)
}

// FuzzRestore checks that no data causes a panic, even with the right checksum.
func FuzzRestore(f *testing.F) {
	deck := parse(f, goldenDeck)
	s, _ := open(f, write(f, read(f, golden3)), deck, utc)
	f.Add(s.Snapshot().Data)
	pushOut(f, s, 0, noon)
	f.Add(s.Snapshot().Data)
	f.Fuzz(func(_ *testing.T, data []byte) {
		s, err := review.Restore(review.Snapshot{Game: "flashcard-review", Version: 1, Data: data, CRC: crc32.ChecksumIEEE(data)}, deck, utc)
		if err != nil {
			return
		}
		everything(s, deck.Len(), noon)
		_, _ = s.Undo(noon)
		_, _ = s.Review(0, flashcard.Good, noon)
		s.Snapshot()
	})
}
