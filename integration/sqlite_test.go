package integration

import (
	"database/sql"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"

	_ "modernc.org/sqlite"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/hangman"
	"guessgames.example/guessgames/wordlist"
)

func loadWords(db *sql.DB) (*wordlist.List, error) {
	rows, err := db.Query(`SELECT word, clue, theme, level FROM words ORDER BY id`)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var entries []wordlist.Entry
	for rows.Next() {
		var e wordlist.Entry
		if err := rows.Scan(&e.Word, &e.Clue, &e.Theme, &e.Level); err != nil {
			return nil, err
		}
		entries = append(entries, e)
	}
	if err := rows.Err(); err != nil {
		return nil, err
	}
	return wordlist.New(entries)
}

func loadDeck(db *sql.DB) (*flashcard.Deck, error) {
	rows, err := db.Query(`SELECT id, term, definition FROM cards ORDER BY id`)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var cards []flashcard.Card
	for rows.Next() {
		var c flashcard.Card
		if err := rows.Scan(&c.ID, &c.Term, &c.Definition); err != nil {
			return nil, err
		}
		cards = append(cards, c)
	}
	if err := rows.Err(); err != nil {
		return nil, err
	}
	return flashcard.NewDeck(cards)
}

var errStale = errors.New("another move came first")

// move makes a guess in a stored game. seen is Moves of the View that the player had.
func move(db *sql.DB, id string, seen int, guess string) (view hangman.View, err error) {
	var before []byte
	if err := db.QueryRow(`SELECT snapshot FROM games WHERE id = ?`, id).Scan(&before); err != nil {
		return view, err
	}
	var snapshot hangman.Snapshot
	if err := json.Unmarshal(before, &snapshot); err != nil {
		return view, err
	}
	game, err := hangman.Restore(snapshot, nil, nil)
	if err != nil {
		return view, err
	}
	if game.View().Moves != seen {
		return view, errStale
	}
	if _, err := game.Guess(guess); err != nil {
		return view, err
	}
	after, err := json.Marshal(game.Snapshot())
	if err != nil {
		return view, err
	}
	result, err := db.Exec(`UPDATE games SET snapshot = ? WHERE id = ? AND snapshot = ?`, after, id, before)
	if err != nil {
		return view, err
	}
	if n, err := result.RowsAffected(); err != nil || n == 0 {
		return view, errors.Join(errStale, err)
	}
	return game.View(), nil
}

func TestSQLite(t *testing.T) {
	path := filepath.Join(t.TempDir(), "games.db")
	var servers [2]*sql.DB
	for i := range servers {
		db, err := sql.Open("sqlite", path+"?_pragma=busy_timeout(30000)")
		check(t, err)
		defer db.Close()
		servers[i] = db
	}
	db := servers[0]
	_, err := db.Exec(`
		CREATE TABLE words (id INTEGER PRIMARY KEY, word TEXT, clue TEXT, theme TEXT, level INTEGER);
		CREATE TABLE cards (id INTEGER PRIMARY KEY, term TEXT, definition TEXT);
		CREATE TABLE games (id TEXT PRIMARY KEY, snapshot BLOB);
		INSERT INTO words VALUES (1, 'ñu', 'Vive en África', 'animales', 1), (2, 'pan', '', 'comida', 1);
		INSERT INTO cards VALUES (1, 'le chat', 'the cat');`)
	check(t, err)

	deck, err := loadDeck(db)
	check(t, err)
	quiz, err := flashcard.New(deck, flashcard.Config{Mode: flashcard.Typed}, rand.NewPCG(1, 2))
	check(t, err)
	if result, err := quiz.Answer(flashcard.Type("The cat")); !result.Correct {
		t.Errorf("the quiz gave %+v, %v", result, err)
	}

	words, err := loadWords(db)
	check(t, err)
	game, err := hangman.NewRandom(words, hangman.Config{Theme: "animales", Level: wordlist.Easy, Language: "es"}, rand.NewPCG(1, 2))
	check(t, err)
	snapshot, err := json.Marshal(game.Snapshot())
	check(t, err)
	_, err = db.Exec(`INSERT INTO games VALUES ('one', ?); DELETE FROM words`, snapshot)
	check(t, err)

	// Each click reaches both servers several times, and must count once.
	for seen, guess := range []string{"n", "ñ"} {
		var accepted atomic.Int32
		var wg sync.WaitGroup
		for i := range 8 {
			wg.Go(func() {
				if _, err := move(servers[i%2], "one", seen, guess); err == nil {
					accepted.Add(1)
				} else if !errors.Is(err, errStale) {
					t.Error(err)
				}
			})
		}
		if wg.Wait(); accepted.Load() != 1 {
			t.Fatalf("%q was accepted %d times", guess, accepted.Load())
		}
	}
	view, err := move(servers[1], "one", 2, "u")
	if err != nil || view.Status != guessgames.Won || view.Misses != 1 || view.Clue != "Vive en África" {
		t.Errorf("the game ended as %+v, %v", view, err)
	}
}
