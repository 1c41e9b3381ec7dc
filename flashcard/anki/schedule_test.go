package anki_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/flashcard/anki"
	"guessgames.example/guessgames/flashcard/review"
	"guessgames.example/guessgames/internal/testkit/contract"
)

// open imports a package into the log at a path. It checks that a second import, in
// another sitting, writes nothing.
func open(t *testing.T, path string, pkg *anki.Package, cfg review.Config, now time.Time) (schedule *review.Schedule, added int) {
	t.Helper()
	var logs [2]string
	for i := range logs {
		var err error
		if schedule, _, err = review.Open(path, pkg.Deck, cfg); err != nil {
			t.Fatal(err)
		}
		added += contract.Must(schedule.Import(pkg.History, now))
		logs[i] = string(contract.Must(os.ReadFile(path)))
	}
	checkEqual(t, "the log after a second import", logs[0], logs[1])
	return schedule, added
}

var inUTC = review.Config{Location: time.UTC}

func TestWhatTheLearnerKnowsIsKept(t *testing.T) {
	for _, c := range []struct {
		name, rows, set string
		due             int
		stability       float64 // or 0 for any
	}{
		{name: "no log", set: "due = 210, ivl = 200, factor = 2500", due: 210, stability: 200},
		{name: "a due date", rows: "0,4,2500,200", set: "due = 200, ivl = 200, factor = 2500", due: 200, stability: 200},
		{name: "one row", rows: "3,1,2500,300,120", set: "due = 300, ivl = 300, factor = 2500", due: 300, stability: 300},
		{name: "one learning step", rows: "3,0,2500,1 2,1,2350,2 2,1,2200,4 2,1,2050,9", set: "due = 12, ivl = 9, factor = 2050", due: 12},
	} {
		pkg := mustRead(t, withLog(thirdGeneration, 2, c.rows, "UPDATE cards SET type = 2, queue = 2, "+c.set).Bytes(t))
		schedule, _ := open(t, filepath.Join(t.TempDir(), "log"), pkg, inUTC, noon(10))
		state := schedule.State(0)
		if state.Phase != review.Learned || c.stability != 0 && math.Abs(state.Stability/c.stability-1) > 0.02 {
			t.Errorf("%s: got %+v", c.name, state)
		}
		checkEqual(t, c.name+": due on the day before and on the day", []int{0, 1}, []int{schedule.Counts(noon(c.due - 1)).Due, schedule.Counts(noon(c.due)).Due})

		// From its first review here, the card is ours to schedule, whatever is imported.
		ours := contract.Must(schedule.Review(0, flashcard.Good, noon(c.due)))
		contract.Must(schedule.Import(pkg.History, noon(c.due)))
		if got := schedule.State(0).Due; !got.Equal(ours.Due) || !got.After(noon(c.due+1)) {
			t.Errorf("%s: after a review it is due at %v, and was at %v", c.name, got, ours.Due)
		}
	}
}

// simulate returns a collection whose learner has done every review before today, by
// SM-2, and how many of its cards are due on each day.
func simulate(cards, today int) (export, map[int]int) {
	p, dueOn := export{Scheduler: 2}, map[int]int{}
	random := rand.New(rand.NewPCG(1, 2))
	var sql strings.Builder
	for id := 1; id <= cards; id++ {
		p.Notes = append(p.Notes, note{Fields: []string{fmt.Sprint("mot ", id), fmt.Sprint("word ", id)}})
		day, interval, factor := random.IntN(today), 1, 2500
		var rows []string
		log := func(button, kind, step int) {
			rows = append(rows, fmt.Sprintf("(%d, %d, %d, %d, %d, %d, 0)", noon(day).UnixMilli()+int64(600_000*step+id), id, button, kind, factor, interval))
		}
		log(3, 0, 0)
		log(3, 0, 1)
		for day += interval; day < today; day += interval {
			if random.IntN(10) == 0 {
				interval, factor = 1, max(factor-200, 1300)
				log(1, 1, 0)
				log(3, 2, 1)
			} else {
				interval = interval*factor/1000 + 1
				log(3, 1, 0)
			}
		}
		dueOn[day]++
		fmt.Fprintf(&sql, "INSERT INTO revlog VALUES %s; UPDATE cards SET type = 2, queue = 2, due = %d, ivl = %d, factor = %d WHERE id = %d;",
			strings.Join(rows, ", "), day, interval, factor, id)
	}
	p.SQL = sql.String()
	return p, dueOn
}

func TestCardsComeDueWhenTheyWouldInAnki(t *testing.T) {
	const today = 200
	p, dueOn := simulate(2000, today)
	pkg := mustRead(t, p.Bytes(t))
	for name, cfg := range map[string]review.Config{
		"the same clock":          inUTC,
		"the clocks went back":    {Location: time.FixedZone("", -3600)},
		"other steps and day end": {Location: time.UTC, DayStart: review.Midnight, LearningSteps: []time.Duration{time.Minute, time.Hour, 2 * time.Hour}},
	} {
		schedule, _ := open(t, filepath.Join(t.TempDir(), "log"), pkg, cfg, noon(today))
		due := 0
		for day := today; day < today+30; day++ {
			due += dueOn[day]
			checkEqual(t, fmt.Sprint(name, ", day ", day), review.Counts{Due: due}, schedule.Counts(noon(day)))
		}
	}
}

// studied is the package whose reviews are in testdata/version2.progress, with one
// more of each card that is not suspended. The last two had other texts then.
var studied = export{
	Scheduler: 2,
	Notes: []note{
		{Fields: []string{"<b>chat</b>", "cat"}},
		{Fields: []string{"{{c1::H<sub>2</sub>O}} is water", ""}, Type: clozeType},
		{Fields: []string{"<ruby>娘<rt>むすめ</rt></ruby>", "<div>daughter</div><div>girl</div>"}},
		{Fields: []string{"<details><summary>Largest planet?</summary>Jupiter</details>", "Jupiter"}},
		{Fields: []string{"dog", "chien</br>le chien"}},
	},
	SQL: fmt.Sprintf(`INSERT INTO revlog SELECT %d + id, id, 3, id %% 2, 2500, 30, 0 FROM cards;
		UPDATE cards SET type = 2, queue = iif(id = 3, -1, 2), due = 30, ivl = 30, factor = 2500`, noon(0).UnixMilli()),
}

func TestLogOfVersion2KeepsItsHistories(t *testing.T) {
	path := filepath.Join(t.TempDir(), "log")
	if err := os.WriteFile(path, contract.Must(os.ReadFile("testdata/version2.progress")), 0o600); err != nil {
		t.Fatal(err)
	}
	pkg := mustRead(t, studied.Bytes(t))
	schedule, added := open(t, path, pkg, inUTC, time.Date(2027, 1, 5, 12, 0, 0, 0, time.UTC))
	var got []string
	for i := range pkg.Deck.Len() {
		state := schedule.State(i)
		got = append(got, fmt.Sprint(state.Reviews, state.Due.Year() >= 2027, state.Suspended))
	}
	checkEqual(t, "reviews, whether ours set the due date, and suspension", []string{"2 true false", "2 true false", "1 false true", "2 true false", "2 true false"}, got)
	checkEqual(t, "new reviews and orphans", []int{0, 0}, []int{added, len(schedule.Orphans())})
}
