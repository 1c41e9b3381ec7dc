package review_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/flashcard/review"
	"guessgames.example/guessgames/internal/testkit/contract"
)

// parse makes a deck of text such as "term=definition|term=definition@id".
func parse(t failer, text string) *flashcard.Deck {
	var cards []flashcard.Card
	for line := range strings.SplitSeq(text, "|") {
		line, id, _ := strings.Cut(line, "@")
		term, definition, _ := strings.Cut(line, "=")
		cards = append(cards, flashcard.Card{Term: term, Definition: definition, ID: id})
	}
	return deckOf(t, cards)
}

func reviewCounts(s *review.Schedule, size int) (counts []int) {
	for i := range size {
		counts = append(counts, s.State(i).Reviews)
	}
	return counts
}

func open(t failer, path string, deck *flashcard.Deck, cfg review.Config) (*review.Schedule, []review.Note) {
	s, notes, err := review.Open(path, deck, cfg)
	if err != nil {
		t.Fatalf("Open: %v", err)
	}
	return s, notes
}

func read(t failer, path string) string {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return string(data)
}

func write(tb testing.TB, content string) string {
	path := filepath.Join(tb.TempDir(), "progress")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		tb.Fatal(err)
	}
	return path
}

const (
	golden     = "testdata/progress-v1.jsonl"
	goldenDeck = "avocat=lawyer|avocat=avocado|été=summer@k*nS7"
)

// The states are those that the release of version 1 gave, but for Hard on the
// second step, which now waits 10 minutes.
func TestVersion1OpensWholeAndCanBeAddedTo(t *testing.T) {
	deck, path := parse(t, goldenDeck), write(t, read(t, golden))
	cfg := review.Config{Location: time.UTC, BothWays: true, NoFuzz: true}
	s, notes := open(t, path, deck, cfg)
	if got := reviewCounts(s, 6); !slices.Equal(got, []int{2, 0, 1, 0, 1, 0}) || notes != nil {
		t.Errorf("got %v reviews and the notes %v", got, notes)
	}
	if a, b := s.State(0).Due.Sub(noon), s.State(2).Due.Sub(noon); a != day+10*time.Minute || b != 8*day+1234*time.Millisecond {
		t.Errorf("the cards are due after %v and %v", a, b)
	}
	undo(t, s, noon.Add(day))
	rate(t, s, 2, flashcard.Good, noon.Add(day))
	s, notes = open(t, path, deck, cfg)
	if got := reviewCounts(s, 6); !slices.Equal(got, []int{1, 0, 2, 0, 1, 0}) || notes != nil || !strings.HasPrefix(read(t, path), read(t, golden)) {
		t.Errorf("got %v reviews and the notes %v", got, notes)
	}
}

const golden2 = "testdata/progress-v2.jsonl"

func TestGoldenLog(t *testing.T) {
	deck, path := parse(t, goldenDeck), write(t, "")
	cfg := review.Config{Location: time.UTC, BothWays: true}
	s, _ := open(t, path, deck, cfg)
	rate(t, s, 0, flashcard.Good, noon)
	rate(t, s, 2, flashcard.Easy, noon.Add(1234567*time.Microsecond).In(zone(t, "Asia/Tokyo")))
	rate(t, s, 4, flashcard.Again, noon.Add(time.Minute))
	undo(t, s, noon.Add(2*time.Minute))
	later := noon.Add(time.Hour)
	check(t, s.Suspend(5, later), s.Resume(5, later), s.Postpone(3, later), s.Reset(0, later))
	bringIn(t, s, later, review.Event{Card: 1, Time: noon.Add(-day), Rating: flashcard.Easy}, review.Event{Card: 1, Action: review.Suspend})
	for _, other := range []string{"avocat=lawyer|avocat=avocado|été=the summer@k*nS7", "Hund=dog"} {
		s, _ := open(t, path, parse(t, other), utc)
		rate(t, s, 0, flashcard.Good, later)
	}
	if _, err := os.Stat(golden2); err != nil && os.Getenv("GUESSGAMES_UPDATE") != "" {
		check(t, os.WriteFile(golden2, []byte(read(t, path)), 0o600))
	}
	if diff := cmp.Diff(read(t, golden2), read(t, path)); diff != "" {
		t.Errorf("the log differs (-want +got):\n%s", diff)
	}

	s, notes := open(t, write(t, read(t, golden2)), deck, cfg)
	if got := reviewCounts(s, 6); !slices.Equal(got, []int{1, 1, 1, 0, 0, 0}) || notes != nil {
		t.Errorf("got %v reviews and the notes %v", got, notes)
	}
	// The days that fuzz gave must not change between releases.
	if a, b := s.State(1), s.State(2); !a.Suspended || s.State(3).Postponed.IsZero() || b.Due.Format(time.DateOnly) != "2026-01-14" {
		t.Errorf("got %+v, %+v and %+v", a, b, s.State(3))
	}
}

// TestOneDamagedByte changes each byte of the last line of a card's history.
func TestOneDamagedByte(t *testing.T) {
	deck, path := parse(t, "avocat=lawyer"), write(t, "")
	s, _ := open(t, path, deck, utc)
	for range 3 {
		rate(t, s, 0, flashcard.Good, noon)
	}
	version1 := strings.Repeat(`{"format":"flashcard-progress","version":1,"time":"2026-01-05T12:00:00Z","rating":"good","history":"e34f86777aadde5d","term":"avocat","definition":"lawyer"}`+"\n", 3)
	for _, sound := range []string{read(t, path), version1} {
		for i := strings.LastIndex(sound, "{"); i < len(sound); i++ {
			for _, c := range "7x" {
				damaged := sound[:i] + string(c) + sound[i+1:]
				check(t, os.WriteFile(path, []byte(damaged), 0o600))
				s, notes := open(t, path, deck, utc)
				if got := s.State(0).Reviews; got < 2 || got+len(notes) != 3 {
					t.Errorf("got %d reviews and the notes %v from\n%s", got, notes, damaged)
				}
			}
		}
	}
}

func TestADamagedReviewIsNotUndoneTwice(t *testing.T) {
	deck, path := parse(t, goldenDeck), write(t, "")
	s, _ := open(t, path, deck, utc)
	rate(t, s, 0, flashcard.Good, noon)
	rate(t, s, 0, flashcard.Again, noon.Add(time.Minute))
	undo(t, s, noon.Add(time.Minute))
	s, notes := open(t, write(t, strings.Replace(read(t, path), "again", "agxin", 1)), deck, utc)
	if s.State(0).Reviews != 1 || len(notes) != 1 {
		t.Errorf("got %+v and the notes %v", s.State(0), notes)
	}
}

func TestDamagedLog(t *testing.T) {
	deck, sound := parse(t, goldenDeck), slices.Collect(strings.Lines(read(t, golden)))
	content := sound[0] +
		strings.Replace(sound[0], "good", "goof", 1) +
		strings.Replace(sound[0], "2026", "1026", 1) +
		strings.Replace(sound[0], "history", "hist0ry", 1) +
		sound[1] + sound[3][:70]
	path := write(t, content)
	s, _ := open(t, path, deck, utc)
	rate(t, s, 1, flashcard.Good, noon)

	s, notes := open(t, path, deck, utc)
	want := "[line 2 skipped: its rating is not again, hard, good or easy line 3 skipped: its time is missing or out of range " +
		"line 4 skipped: it names no card line 6 skipped: it is cut short or garbled]"
	if got := reviewCounts(s, 3); fmt.Sprint(notes) != want || !slices.Equal(got, []int{1, 1, 1}) || !strings.HasPrefix(read(t, path), content) {
		t.Errorf("got %v reviews and the notes %v", got, notes)
	}
	_, err := review.New(deck, utc, []review.Entry{{}})
	contract.Refused(t, err, guessgames.ErrInvalidSnapshot, guessgames.Damaged)
}

func TestOpenRefuses(t *testing.T) {
	deck := parse(t, goldenDeck)
	for content, says := range map[string]string{
		"avocat,lawyer\n": "not a flashcard-progress file",
		strings.ReplaceAll(read(t, golden), `"version":1`, `"version":3`): "version 3",
	} {
		path := write(t, content)
		if _, _, err := review.Open(path, deck, utc); err == nil || !strings.Contains(err.Error(), says) || read(t, path) != content {
			t.Errorf("got %v, want %q and the file left alone", err, says)
		}
	}
	for _, cfg := range []review.Config{saving(utc, nil), {Retention: 2}} {
		_, _, err := review.Open(write(t, ""), deck, cfg)
		contract.Refused(t, err, guessgames.ErrInvalidConfig, guessgames.BadValue)
	}
}

func TestTwoSessionsShareALog(t *testing.T) {
	deck, path := parse(t, goldenDeck), write(t, "")
	a, _ := open(t, path, deck, utc)
	b, _ := open(t, path, deck, utc)
	for _, s := range []*review.Schedule{a, b, a} {
		rate(t, s, 1, flashcard.Good, noon)
	}
	if s, _ := open(t, path, deck, utc); !slices.Equal(reviewCounts(s, 3), []int{0, 3, 0}) {
		t.Errorf("the cards have had %v reviews", reviewCounts(s, 3))
	}
}

// FuzzOpen checks that any log which opens gives sound states, and keeps a new review.
func FuzzOpen(f *testing.F) {
	f.Add(read(f, golden))
	f.Add(regexp.MustCompile(`,"crc":"\w+"`).ReplaceAllString(read(f, golden2), ""))
	deck, path := parse(f, goldenDeck), write(f, "")
	f.Fuzz(func(t *testing.T, content string) {
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		s, _, err := review.Open(path, deck, utc)
		if err != nil {
			return
		}
		want := rate(t, s, 0, flashcard.Good, noon)
		if !(want.Stability > 0 && want.Difficulty >= 1 && want.Due.After(want.Last)) {
			t.Fatalf("got %+v", want)
		}
		s, _ = open(t, path, deck, utc)
		if s.State(0) != want {
			t.Fatalf("got %+v, want %+v", s.State(0), want)
		}
	})
}
