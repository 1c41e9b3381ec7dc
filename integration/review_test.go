package integration

import (
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/flashcard/review"
)

const studyTables = `
	CREATE TABLE progress (id INTEGER PRIMARY KEY, learner TEXT, entry BLOB);
	CREATE TABLE learners (name TEXT PRIMARY KEY, moves INTEGER DEFAULT 0, snapshot BLOB);`

// study makes one change to a learner's schedule. seen is the Moves that the page had.
func study(db *sql.DB, deck *flashcard.Deck, learner string, seen int, change func(*review.Schedule) error) error {
	var entries []review.Entry
	cfg := review.Config{Save: func(e review.Entry) error {
		entries = append(entries, e)
		return nil
	}}
	try := func(open opener) error {
		entries = nil
		schedule, err := open(db, deck, learner, cfg)
		if err != nil {
			return err
		}
		if schedule.Moves() != seen {
			return errStale
		}
		if err := change(schedule); err != nil {
			return err
		}
		return store(db, learner, seen, schedule, entries)
	}
	err := try(restore)
	if refusal, ok := errors.AsType[*guessgames.Error](err); ok && refusal.Reason == review.NeedsLog {
		return try(replay)
	}
	return err
}

type opener func(db *sql.DB, deck *flashcard.Deck, learner string, cfg review.Config) (*review.Schedule, error)

// store writes the snapshot and the new entries together, unless another request came first.
func store(db *sql.DB, learner string, seen int, schedule *review.Schedule, entries []review.Entry) error {
	snapshot, err := json.Marshal(schedule.Snapshot())
	if err != nil {
		return err
	}
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	result, err := tx.Exec(`UPDATE learners SET snapshot = ?, moves = ? WHERE name = ? AND (moves = ? OR snapshot IS NULL)`,
		snapshot, schedule.Moves(), learner, seen)
	if err != nil {
		return err
	}
	if n, err := result.RowsAffected(); err != nil || n == 0 {
		return errors.Join(errStale, err)
	}
	for _, e := range entries {
		text, err := json.Marshal(e)
		if err == nil {
			_, err = tx.Exec(`INSERT INTO progress (learner, entry) VALUES (?, ?)`, learner, text)
		}
		if err != nil {
			return err
		}
	}
	return tx.Commit()
}

// restore returns a learner's schedule from its snapshot, or from the log if it has none yet.
func restore(db *sql.DB, deck *flashcard.Deck, learner string, cfg review.Config) (*review.Schedule, error) {
	var text []byte
	if err := db.QueryRow(`SELECT snapshot FROM learners WHERE name = ?`, learner).Scan(&text); err != nil {
		return nil, err
	}
	if text == nil {
		return replay(db, deck, learner, cfg)
	}
	var snapshot review.Snapshot
	if err := json.Unmarshal(text, &snapshot); err != nil {
		return nil, err
	}
	return review.Restore(snapshot, deck, cfg)
}

// replay returns a learner's schedule from the whole log.
func replay(db *sql.DB, deck *flashcard.Deck, learner string, cfg review.Config) (*review.Schedule, error) {
	rows, err := db.Query(`SELECT entry FROM progress WHERE learner = ? ORDER BY id`, learner)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var history []review.Entry
	for rows.Next() {
		var text []byte
		var e review.Entry
		if err := rows.Scan(&text); err != nil {
			return nil, err
		}
		if err := json.Unmarshal(text, &e); err != nil {
			return nil, err
		}
		history = append(history, e)
	}
	if err := rows.Err(); err != nil {
		return nil, err
	}
	return review.New(deck, cfg, history)
}

// answer returns the change that rates the card with an ID.
func answer(id string, rating flashcard.Rating) func(*review.Schedule) error {
	return func(schedule *review.Schedule) error {
		card, ok := schedule.Find(id, false)
		if !ok {
			return errStale // The card has left the deck.
		}
		_, err := schedule.Review(card, rating, time.Now())
		return err
	}
}

const (
	racingAnswers = 80
	raceVariable  = "GUESSGAMES_RACE_DATABASE"
)

// cardsFrom returns a deck with a card for each answer of the race. Each process
// has them in another order.
func cardsFrom(t *testing.T, first int) *flashcard.Deck {
	var cards []flashcard.Card
	for i := range racingAnswers {
		id := fmt.Sprint((first + i) % racingAnswers)
		cards = append(cards, flashcard.Card{ID: id, Term: "word " + id, Definition: "meaning " + id})
	}
	deck, err := flashcard.NewDeck(cards)
	check(t, err)
	return deck
}

func openStudyDatabase(t *testing.T, path string) *sql.DB {
	db, err := sql.Open("sqlite", path+"?_pragma=busy_timeout(30000)")
	check(t, err)
	t.Cleanup(func() { db.Close() })
	return db
}

// race sends every answer twice, as the other process does too, and prints a line
// for each that was accepted.
func race(t *testing.T, path string) {
	db, deck := openStudyDatabase(t, path), cardsFrom(t, os.Getpid())
	for i := range 2 * racingAnswers {
		seen := i / 2
		if err := study(db, deck, "one", seen, answer(fmt.Sprint(seen), flashcard.Good)); err == nil {
			fmt.Println("accepted", seen)
		} else if !errors.Is(err, errStale) {
			t.Fatal(err)
		}
	}
}

func TestScheduleInSQLite(t *testing.T) {
	if path := os.Getenv(raceVariable); path != "" {
		race(t, path)
		return
	}
	path := filepath.Join(t.TempDir(), "progress.db")
	db, deck := openStudyDatabase(t, path), cardsFrom(t, 0)
	_, err := db.Exec(studyTables + `INSERT INTO learners (name) VALUES ('one'), ('two')`)
	check(t, err)

	var outputs [2]strings.Builder
	var servers [2]*exec.Cmd
	for i := range servers {
		servers[i] = exec.Command(os.Args[0], "-test.run=^TestScheduleInSQLite$")
		servers[i].Env, servers[i].Stdout = append(os.Environ(), raceVariable+"="+path), &outputs[i]
		check(t, servers[i].Start())
	}
	if err := errors.Join(servers[0].Wait(), servers[1].Wait()); err != nil {
		t.Fatalf("%v\n%s%s", err, &outputs[0], &outputs[1])
	}
	first, second := strings.Count(outputs[0].String(), "accepted"), strings.Count(outputs[1].String(), "accepted")
	if t.Logf("the processes won %d and %d", first, second); first+second != racingAnswers {
		t.Errorf("%d answers were accepted, want %d", first+second, racingAnswers)
	}

	// Two requests that have both read the snapshot: only the first to write counts.
	err = study(db, deck, "two", 0, func(schedule *review.Schedule) error {
		check(t, study(db, deck, "two", 0, answer("0", flashcard.Good)))
		return answer("0", flashcard.Good)(schedule)
	})
	if !errors.Is(err, errStale) {
		t.Errorf("the slower request gave %v", err)
	}

	// An import needs the whole log.
	check(t, study(db, deck, "one", racingAnswers, func(schedule *review.Schedule) error {
		_, err := schedule.Import([]review.Event{{Card: 0, Action: review.Suspend}}, time.Now())
		return err
	}))
	for _, open := range []opener{restore, replay} {
		one, err := open(db, deck, "one", review.Config{})
		check(t, err)
		two, err := open(db, deck, "two", review.Config{})
		check(t, err)
		for card := range deck.Len() {
			if got := one.State(card); got.Reviews != 1 || got.Phase != review.Learning || got.Suspended != (card == 0) {
				t.Errorf("card %d is %+v", card, got)
			}
		}
		if one.Moves() != racingAnswers+1 || two.Moves() != 1 {
			t.Errorf("the learners have made %d and %d moves", one.Moves(), two.Moves())
		}
	}
}
