package anki_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"guessgames.example/guessgames/flashcard/anki"
	"guessgames.example/guessgames/flashcard/review"
	"guessgames.example/guessgames/internal/testkit/ankitest"
)

func describe(history []review.Event) string {
	var events []string
	for _, e := range history {
		events = append(events, fmt.Sprintf("%d %s%s", e.Card, e.Rating, e.Action))
	}
	return strings.Join(events, ", ")
}

// withLog returns a package of one card. Each row is a button, a kind and an ease
// factor, and is a day after the last.
func withLog(generation string, scheduler int, rows, sql string) ankitest.Package {
	for day, row := range strings.Fields(rows) {
		sql = fmt.Sprintf("INSERT INTO revlog VALUES (%d, 1, %s); %s", 1_600_000_000_000+int64(day)*86_400_000, row, sql)
	}
	return ankitest.Package{Generation: generation, Scheduler: scheduler, Notes: french.Notes[:1], SQL: sql}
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
		{name: "due dates", scheduler: 2, rows: "3,1,2500 0,4,2500 0,5,2500", want: "0 good", omitted: anki.Omitted{Manual: 2}},
		{name: "cramming and reviewing early", scheduler: 2, rows: "1,3,0 3,3,2500", want: "0 good", omitted: anki.Omitted{Cramming: 1}},
		{name: "reset", scheduler: 2, rows: "1,0,0 0,4,0 3,0,0 0,4,0 4,0,0", want: "0 reset, 0 easy", omitted: anki.Omitted{BeforeReset: 2, Manual: 2}},
		{name: "reset without a row", scheduler: 2, rows: "3,0,0 3,1,2500 1,0,0", want: "0 reset, 0 again", omitted: anki.Omitted{BeforeReset: 2}},
		{name: "new again", scheduler: 2, rows: "3,0,0", sql: "UPDATE cards SET reps = 1", want: "0 reset", omitted: anki.Omitted{BeforeReset: 1}},
		{name: "deleted card", rows: "3,0,0", sql: "UPDATE revlog SET cid = 9", omitted: anki.Omitted{DeletedCard: 1}},
		{name: "impossible", rows: "5,1,2500 -1,1,2500 259,1,2500", sql: "INSERT INTO revlog VALUES (0, 1, 3, 1, 1), (1 << 60, 1, 3, 1, 1)", omitted: anki.Omitted{Damaged: 5}},
		{name: "suspended", scheduler: 2, rows: "3,0,0", sql: "UPDATE cards SET queue = -1", want: "0 good, 0 suspend"},
		{name: "buried", sql: "UPDATE cards SET queue = -2"},
	} {
		for _, generation := range []string{ankitest.First, ankitest.Third} {
			pkg := mustRead(t, withLog(generation, c.scheduler, c.rows, c.sql).Bytes(t))
			checkEqual(t, c.name, c.want, describe(pkg.History))
			checkEqual(t, c.name, c.omitted, pkg.Omitted)
		}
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
		pkg := mustRead(t, withLog(ankitest.Third, 2, c.rows, "").Bytes(t))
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
