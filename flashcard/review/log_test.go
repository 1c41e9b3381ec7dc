package review_test

import (
	"encoding/json"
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

func TestVersion2OpensWhole(t *testing.T) {
	s, notes := open(t, write(t, read(t, golden2)), parse(t, goldenDeck), review.Config{Location: time.UTC, BothWays: true})
	if got := reviewCounts(s, 6); !slices.Equal(got, []int{1, 1, 1, 0, 0, 0}) || notes != nil {
		t.Errorf("got %v reviews and the notes %v", got, notes)
	}
	// The days that fuzz gave must not change between releases.
	if a, b := s.State(1), s.State(2); !a.Suspended || s.State(3).Postponed.IsZero() || b.Due.Format(time.DateOnly) != "2026-01-14" {
		t.Errorf("got %+v, %+v and %+v", a, b, s.State(3))
	}
}

const (
	golden3        = "testdata/progress-v3.jsonl"
	goldenSnapshot = "testdata/snapshot-v1.json"
)

// checkGolden compares text with a golden file, which GUESSGAMES_UPDATE creates if
// there is none.
func checkGolden(t *testing.T, path, text string) {
	if _, err := os.Stat(path); err != nil && os.Getenv("GUESSGAMES_UPDATE") != "" {
		check(t, os.WriteFile(path, []byte(text), 0o600))
	}
	if diff := cmp.Diff(read(t, path), text); diff != "" {
		t.Errorf("%s differs (-want +got):\n%s", path, diff)
	}
}

func TestGoldenLogAndSnapshot(t *testing.T) {
	path, cfg := write(t, ""), review.Config{Location: time.UTC, BothWays: true}
	s, _ := open(t, path, parse(t, goldenDeck+"|chein=dog|ours=bear"), cfg)
	rate(t, s, 0, flashcard.Good, noon)
	rate(t, s, 2, flashcard.Easy, noon.Add(1234567*time.Microsecond).In(zone(t, "Asia/Tokyo")))
	rate(t, s, 6, flashcard.Again, noon.Add(time.Minute))
	undo(t, s, noon.Add(2*time.Minute))
	later := noon.Add(time.Hour)
	check(t, s.Suspend(7, later), s.Resume(7, later), s.Postpone(5, later), s.Reset(0, later))
	check(t, s.Accept(2, "the summer", later), s.Accept(2, "sun", later), s.Reject(2, "sun", later))
	bringIn(t, s, later,
		review.Event{Card: 1, Time: noon.Add(-day), Rating: flashcard.Easy, Phase: review.Learning},
		review.Event{Card: 1, Time: noon.Add(-day), Action: review.Place, Phase: review.Learned, Due: noon.Add(3 * day), Interval: 4, Ease: 2.5},
		review.Event{Card: 1, Action: review.Suspend})
	rate(t, s, 3, flashcard.Good, noon.AddDate(1, 0, 0))
	rate(t, s, 4, flashcard.Good, noon.AddDate(1, 0, 0))
	check(t, s.Redate(later))
	deck := parse(t, goldenDeck+"|chien=dog|ourse=bear")
	s, _ = open(t, path, deck, cfg)
	orphans := s.Orphans()
	check(t, s.Dismiss(orphans[0], later), s.Relink(orphans[1], 3, later))
	checkGolden(t, golden3, read(t, path))
	checkGolden(t, goldenSnapshot, string(contract.Must(json.Marshal(s.Snapshot())))+"\n")

	var snapshot review.Snapshot
	check(t, json.Unmarshal([]byte(read(t, goldenSnapshot)), &snapshot))
	reopened, notes := open(t, write(t, read(t, golden3)), deck, cfg)
	for _, s := range []*review.Schedule{reopened, contract.Must(review.Restore(snapshot, deck, cfg))} {
		got := fmt.Sprint(reviewCounts(s, 5), s.Accepted(2), s.State(1).Due.Sub(noon), s.State(3).Last.Sub(noon), s.Orphans()[0].Suggestion, s.Moves(), notes)
		if want := "[0 1 1 1 0] [the summer] 72h0m0s 1h0m0s -1 17 []"; got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

// oldLine returns a line of version 2 for a review of a card that is named by one text.
func oldLine(text string, at time.Time, more string) string {
	return fmt.Sprintf(`{"format":"flashcard-progress","version":2,"time":%q,"history":%q,"term":%[2]q,"definition":%[2]q,%s}`+"\n", at.Format(time.RFC3339), text, more)
}

const ratedGood = `"rating":"good"`

func TestJoinedLogsCountEachLineOnce(t *testing.T) {
	deck := parse(t, goldenDeck)
	laptop := write(t, read(t, golden2))
	s, _ := open(t, laptop, deck, utc)
	rate(t, s, 2, flashcard.Good, noon.Add(day))
	rate(t, s, 2, flashcard.Good, noon.Add(day)) // a real one, at the same instant
	phone, model := write(t, read(t, laptop)), write(t, read(t, laptop))
	for i, path := range []string{phone, laptop, phone} {
		for _, path := range []string{path, model} {
			s, _ := open(t, path, deck, utc)
			rate(t, s, 2, ratings[i], noon.AddDate(0, 0, 10+10*i))
		}
	}
	want, _ := open(t, model, deck, utc)
	for _, joined := range []string{read(t, laptop) + read(t, phone), read(t, phone) + read(t, laptop) + read(t, phone)} {
		s, _ := open(t, write(t, joined), deck, utc)
		if got := s.State(2); got != want.State(2) || got.Reviews != 6 || s.Moves() != want.Moves() {
			t.Errorf("got %+v after %d moves, want %+v after %d", got, s.Moves(), want.State(2), want.Moves())
		}
	}
}

func TestOldLinesThatRepeat(t *testing.T) {
	review, later := oldLine("a", noon, ratedGood), oldLine("a", noon.Add(time.Hour), ratedGood)
	first := oldLine("a", noon, ratedGood+`,"added":"AAAAAAAAAAA="`)
	undone := oldLine("a", noon.Add(time.Minute), `"action":"undo","undoes":"2026-01-05T12:00:00Z"`)
	for content, want := range map[string]int{
		review + review:                        2,
		review + later + review + later:        2,
		first + review + first + review:        2,
		review + undone + review:               1, // as when a verdict is overruled twice
		strings.Repeat(first+undone+review, 2): 1,
	} {
		if s, _ := open(t, write(t, content), parse(t, "a=a"), utc); s.State(0).Reviews != want {
			t.Errorf("got %d reviews, want %d from\n%s", s.State(0).Reviews, want, content)
		}
	}
}

func TestOldLinesOutOfOrder(t *testing.T) {
	for _, c := range []struct{ written, counted []int }{
		{[]int{0, 1, -365, -364, 2, 3}, []int{0, 1, 1, 1, 2, 3}},
		{[]int{0, 1, 365, 366, 2, 3}, []int{0, 1, 1, 1, 2, 3}},
		{[]int{365, 2, 3}, []int{2, 2, 3}},
		{[]int{365, 2}, []int{2, 2}},
		{[]int{0, 1, 2, -365}, []int{0, 1, 2, 2}},
		{[]int{0, 400, 800}, []int{0, 400, 800}},
		{[]int{0, 10, 3, 20}, []int{0, 10, 3, 20}},
		{[]int{0, 10, 2, 20}, []int{0, 10, 10, 20}},
		{[]int{0, 10, 3}, []int{0, 10, 3}},
		{[]int{365, 10, 3}, []int{10, 10, 3}},
		{[]int{0, 11, 3}, []int{0, 0, 3}},
	} {
		var content, cards string
		for i, days := range c.written {
			content += oldLine(fmt.Sprint(i), noon.AddDate(0, 0, days), ratedGood)
			cards += fmt.Sprintf("|%d=%[1]d", i)
		}
		s, _ := open(t, write(t, content), parse(t, cards[1:]), utc)
		var got []int
		for card := range c.written {
			got = append(got, int(s.State(card).Last.Sub(noon)/day))
		}
		if latest := s.ClockSkew(noon.Add(-day)); !slices.Equal(got, c.counted) || latest != time.Duration(slices.Max(got)+1)*day {
			t.Errorf("%v counts as %v, want %v; the skew is %v", c.written, got, c.counted, latest)
		}
	}

	// The lines of one card keep their order.
	s, _ := open(t, write(t, oldLine("a", noon, `"rating":"easy"`)+oldLine("a", noon.Add(-time.Hour), `"rating":"again"`)), parse(t, "a=a"), utc)
	if got := s.State(0); got.Phase != review.Relearning || !got.Last.Equal(noon) {
		t.Errorf("got %+v", got)
	}
}

// The release of version 2 moved a review forward only to the card's last review.
func TestAnOldLineKeepsItsTimeAfterAnotherAction(t *testing.T) {
	deck, earlier := parse(t, "a=a"), noon.Add(-day)
	content := oldLine("a", noon, `"action":"reset"`) + oldLine("a", earlier, ratedGood) + oldLine("a", earlier, `"action":"postpone"`)
	s, _ := open(t, write(t, content), deck, utc)
	for _, s := range []*review.Schedule{s, restore(t, s, deck)} {
		if got := s.State(0); got.Reviews != 1 || !got.Last.Equal(earlier) || !got.Postponed.Equal(noon) {
			t.Errorf("got %+v", got)
		}
	}
}

// The release of version 2 wrote the file. It studied each card of longDeck once, but
// for the last, which has the term of the one before.
func TestOldLogsFindTheirLongCards(t *testing.T) {
	long := strings.Repeat("Is it so? ", 13)
	longDeck := long + "One=yes|" + long + "Two=yes|b=" + long + "|c=z|d=w|e=v|f=u|a=x|a=y"
	for _, c := range []struct {
		from, to   string
		card, want int
		suggested  bool
	}{
		{"", "", 0, 1, false},
		{"One=yes", "One=YES", 0, 1, false},
		{"One=yes", "One=quite so", 0, 1, false},
		{"One=yes", "Three=yes", 0, 0, true},
		{"One=yes", "One more=indeed", 0, 0, true},
		{"c=z", "c=zed", 3, 1, false},
		{"a=x|a=y", "a=y", 7, 0, true},
	} {
		s, _ := open(t, write(t, read(t, "testdata/long-v2.jsonl")), parse(t, strings.Replace(longDeck, c.from, c.to, 1)), utc)
		orphans := s.Orphans()
		if got := s.State(c.card).Reviews; got != c.want || s.State(2).Reviews != 1 || c.suggested != (len(orphans) == 1 && orphans[0].Suggestion == c.card) {
			t.Errorf("with %q, the card has %d reviews, and the orphans are %+v", c.to, got, orphans)
		}
	}
	// Version 1 named the other cards of a term.
	s, _ := open(t, write(t, read(t, golden)), parse(t, "avocat=barrister|été=summer@k*nS7"), utc)
	if got := s.State(0).Reviews; got != 0 {
		t.Errorf("one of two meanings gave its %d reviews to a third", got)
	}
}

func TestVersion2ListsTheCardsThatShareATerm(t *testing.T) {
	both := oldLine("a", noon, ratedGood+`,"added":"KWIwwDExMTEpYjDAMjIyMg=="`)
	one := both + oldLine("a", noon.Add(time.Hour), ratedGood+`,"removed":"KWIwwDIyMjI="`)
	for content, want := range map[string]int{both: 0, one: 2} {
		if s, _ := open(t, write(t, content+oldLine("b", noon, ratedGood)), parse(t, "a=new|b=b"), utc); s.State(0).Reviews != want {
			t.Errorf("got %d reviews, want %d from\n%s", s.State(0).Reviews, want, content)
		}
	}
}

func TestAnOldLineHasAnIDOf120BytesWhole(t *testing.T) {
	id := strings.Repeat("i", 120)
	if s, _ := open(t, write(t, oldLine("a", noon, ratedGood+`,"id":"`+id+`"`)), parse(t, "b=b@"+id), utc); s.State(0).Reviews != 1 {
		t.Errorf("got %+v", s.State(0))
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

	var log []review.Entry
	rate(t, schedule(t, deck, saving(utc, &log)), 0, flashcard.Good, noon)
	unknown := log[0]
	unknown.Action = "polish"
	s = schedule(t, deck, utc, review.Entry{}, log[0], unknown)
	if got := fmt.Sprint(s.Notes()); got != "[line 1 skipped: it names no card line 3 skipped: its action is unknown]" || s.State(0).Reviews != 1 {
		t.Errorf("New gave %+v and the notes %v", s.State(0), got)
	}
}

func TestOpenRefuses(t *testing.T) {
	deck := parse(t, goldenDeck)
	for content, says := range map[string]string{
		"avocat,lawyer\n": "not a flashcard-progress file",
		strings.ReplaceAll(read(t, golden), `"version":1`, `"version":4`): "version 4",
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
	for _, path := range []string{golden2, golden3} {
		f.Add(regexp.MustCompile(`,"crc":"\w+"`).ReplaceAllString(read(f, path), ""))
	}
	deck, path := parse(f, goldenDeck), write(f, "")
	f.Fuzz(func(t *testing.T, content string) {
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		s, _, err := review.Open(path, deck, utc)
		if err != nil {
			return
		}
		check(t, s.Redate(noon))
		s.Orphans()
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
