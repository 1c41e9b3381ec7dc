package anki_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"guessgames.example/guessgames/flashcard/anki"
	"guessgames.example/guessgames/flashcard/review"
)

// noon returns the middle of a day of the collection, from 0.
func noon(day int) time.Time {
	return time.Unix(created, 0).UTC().AddDate(0, 0, day).Add(8 * time.Hour)
}

func describe(history []review.Event) string {
	var events []string
	for _, e := range history {
		events = append(events, fmt.Sprintf("%d %s%s", e.Card, e.Rating, e.Action))
	}
	return strings.Join(events, ", ")
}

// withLog returns a package of one card. Each row is a button, a kind, an ease factor
// and perhaps the intervals after and before it. The rows are at noon, from day 0.
func withLog(generation string, scheduler int, rows, sql string) export {
	for day, row := range strings.Fields(rows) {
		row += strings.Repeat(",0", 4-strings.Count(row, ","))
		sql = fmt.Sprintf("INSERT INTO revlog VALUES (%d, 1, %s); %s", noon(day).UnixMilli(), row, sql)
	}
	return export{Generation: generation, Scheduler: scheduler, Notes: french.Notes[:1], SQL: sql}
}

func TestHistory(t *testing.T) {
	for _, c := range []struct {
		name            string
		scheduler       int
		rows, sql, want string
		omitted         anki.Omitted
	}{
		{name: "four buttons", scheduler: 2, rows: "2,0,0 3,0,0 4,1,2500 1,1,2500 3,2,2500", want: "0 hard, 0 good, 0 easy, 0 again, 0 good"},
		{name: "three buttons", scheduler: 1, rows: "1,0,0 2,0,0 3,0,0 2,1,2500 2,2,2500", want: "0 again, 0 good, 0 easy, 0 hard, 0 good"},
		{name: "no scheduler named", rows: "3,0,0", want: "0 easy"},
		{name: "no scheduler named, but a fourth button", rows: "3,0,0 4,0,0", want: "0 good, 0 easy"},
		{name: "due dates", scheduler: 2, rows: "3,0,2500 0,4,2500 0,5,2500", want: "0 good", omitted: anki.Omitted{Manual: 2}},
		{name: "cramming and reviewing early", scheduler: 2, rows: "1,3,0 3,3,2500", want: "0 place, 0 good", omitted: anki.Omitted{Cramming: 1}},
		{name: "reset", scheduler: 2, rows: "1,0,0 0,4,0 3,0,0 0,4,0 4,0,0", want: "0 reset, 0 easy", omitted: anki.Omitted{BeforeReset: 2, Manual: 2}},
		{name: "reset without a row", scheduler: 2, rows: "3,0,0 3,1,2500 1,0,0", want: "0 reset, 0 again", omitted: anki.Omitted{BeforeReset: 2}},
		{name: "reset after early reviews", scheduler: 2, rows: "4,0,0 3,3,2500 1,0,0", want: "0 reset, 0 again", omitted: anki.Omitted{BeforeReset: 2}},
		{name: "reset of a card with no log", rows: "0,4,0,0,200", want: "0 reset", omitted: anki.Omitted{Manual: 1}},
		{name: "reset of a new card", rows: "0,4,0", omitted: anki.Omitted{Manual: 1}},
		{name: "new again", scheduler: 2, rows: "3,0,0", sql: "UPDATE cards SET reps = 1", want: "0 reset", omitted: anki.Omitted{BeforeReset: 1}},
		{name: "deleted card", rows: "3,0,0", sql: "UPDATE revlog SET cid = 9", omitted: anki.Omitted{DeletedCard: 1}},
		{
			name: "impossible", rows: "5,1,2500 -1,1,2500 259,1,2500", omitted: anki.Omitted{Damaged: 5},
			sql: "INSERT INTO revlog VALUES (0, 1, 3, 1, 1, 0, 0), (1 << 60, 1, 3, 1, 1, 0, 0)",
		},
		{name: "an impossible due day", sql: "UPDATE cards SET type = 2, due = 999999999"},
		{name: "suspended", scheduler: 2, rows: "3,0,0", sql: "UPDATE cards SET type = 2, queue = -1", want: "0 good, 0 place, 0 suspend"},
		{name: "no first day", rows: "3,1,2500", sql: "UPDATE cards SET type = 2; ALTER TABLE col DROP crt", want: "0 good"},
		{name: "no intervals", rows: "3,1,2500", sql: "UPDATE cards SET type = 2; ALTER TABLE cards DROP ivl; ALTER TABLE revlog DROP lastIvl", want: "0 good"},
		{name: "buried", sql: "UPDATE cards SET queue = -2"},
	} {
		for _, generation := range []string{firstGeneration, thirdGeneration} {
			pkg := mustRead(t, withLog(generation, c.scheduler, c.rows, c.sql).Bytes(t))
			checkEqual(t, c.name, c.want, describe(pkg.History))
			checkEqual(t, c.name, c.omitted, pkg.Omitted)
		}
	}
}

func TestPlaces(t *testing.T) {
	step := noon(0).Add(10 * time.Minute)
	inStep := fmt.Sprint("due = ", step.Unix())
	for _, c := range []struct {
		name, rows, set string
		want            review.Event // the first Place
	}{
		{"no log", "", "type = 2, due = 300, ivl = 200, factor = 2100", review.Event{Time: noon(100), Phase: review.Learned, Due: noon(300), Interval: 200, Ease: 2.1}},
		{
			"no log, and put off", "", fmt.Sprint("type = 2, due = 300, ivl = 9, mod = ", noon(5).Unix()),
			review.Event{Time: noon(5), Phase: review.Learned, Due: noon(300), Interval: 9, Ease: 2.5},
		},
		{"a due date", "0,4,2500", "type = 2, due = 30, ivl = 30", review.Event{Time: noon(0), Phase: review.Learned, Due: noon(30), Interval: 30, Ease: 2.5}},
		{"on loan", "4,0,0", "type = 2, due = -9, odue = 4, odid = 1", review.Event{Time: noon(0), Phase: review.Learned, Due: noon(4), Interval: 1, Ease: 2.5}},
		{"a step on loan", "1,0,0", "type = 1, odid = 1, " + inStep, review.Event{Time: noon(0), Phase: review.Learning, Due: step, Interval: 1, Ease: 2.5}},
		{"a step of days", "3,0,0", "type = 3, due = 2", review.Event{Time: noon(0), Phase: review.Relearning, Due: noon(2).Add(-8 * time.Hour), Interval: 1, Ease: 2.5}},
		{"a lapse in the first scheduler", "1,0,0", "type = 2, " + inStep, review.Event{Time: noon(0), Phase: review.Relearning, Due: step, Interval: 1, Ease: 2.5}},
		{"a late log", "1,1,2300,-600 3,2,2300,40 3,1,2300,90", "type = 2", review.Event{Time: noon(0).Add(-time.Millisecond), Phase: review.Learned, Due: noon(40).Add(-time.Millisecond), Interval: 40, Ease: 2.3}},
		{"a late log of FSRS", "3,1,650,40", "type = 2", review.Event{Time: noon(0).Add(-time.Millisecond), Phase: review.Learned, Due: noon(40).Add(-time.Millisecond), Interval: 40, Ease: 2.5}},
	} {
		history := mustRead(t, withLog(thirdGeneration, 2, c.rows, "UPDATE cards SET "+c.set).Bytes(t)).History
		c.want.Action = review.Place
		checkEqual(t, c.name, c.want, history[slices.IndexFunc(history, func(e review.Event) bool { return e.Action == review.Place })])
	}
}

func TestLaterExportsAddOnlyWhatIsNew(t *testing.T) {
	path, now := filepath.Join(t.TempDir(), "log"), time.UnixMilli(1_700_000_000_000)
	for _, c := range []struct {
		rows            string
		added, newCards int
	}{
		{rows: "3,0,0 3,1,2500", added: 2},
		{rows: "3,0,0 3,1,2500"},
		{rows: "3,0,0 3,1,2500 4,1,2500", added: 1},
		{rows: "3,0,0 3,1,2500 4,1,2500 0,4,0", newCards: 1},
	} {
		pkg := mustRead(t, withLog(thirdGeneration, 2, c.rows, "").Bytes(t))
		schedule, _, err := review.Open(path, pkg.Deck, review.Config{})
		if err != nil {
			t.Fatal(err)
		}
		added, err := schedule.Import(pkg.History, now)
		if counts := schedule.Counts(now); err != nil || added != c.added || counts.New != c.newCards {
			t.Errorf("%s: added %d reviews, with the counts %+v and the error %v", c.rows, added, counts, err)
		}
	}
}
