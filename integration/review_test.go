package integration

import (
	"database/sql"
	"encoding/json"
	"path/filepath"
	"testing"
	"time"

	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/flashcard/glossary"
	"guessgames.example/guessgames/flashcard/review"
)

func openSchedule(db *sql.DB, learner string, deck *flashcard.Deck) (*review.Schedule, error) {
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
	save := func(e review.Entry) error {
		text, err := json.Marshal(e)
		if err == nil {
			_, err = db.Exec(`INSERT INTO progress (learner, entry) VALUES (?, ?)`, learner, text)
		}
		return err
	}
	return review.New(deck, review.Config{Save: save}, history)
}

func TestScheduleInSQLite(t *testing.T) {
	db, err := sql.Open("sqlite", filepath.Join(t.TempDir(), "progress.db"))
	check(t, err)
	defer db.Close()
	_, err = db.Exec(`CREATE TABLE progress (id INTEGER PRIMARY KEY, learner TEXT, entry BLOB)`)
	check(t, err)
	// A server makes the schedule anew for each request.
	open := func(learner string) *review.Schedule {
		schedule, err := openSchedule(db, learner, glossary.Deck())
		check(t, err)
		return schedule
	}
	now := time.Now()
	_, err = open("one").Review(0, flashcard.Easy, now)
	check(t, err)
	_, err = open("one").Review(0, flashcard.Again, now)
	check(t, err)
	_, err = open("one").Undo(now)
	check(t, err)
	check(t, open("one").Suspend(0, now))
	if got := open("one").State(0); got.Phase != review.Learned || !got.Suspended || open("two").State(0).Reviews != 0 {
		t.Errorf("got %+v, and %+v for another learner", got, open("two").State(0))
	}
}
