package site

import (
	"bytes"
	"database/sql"
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

const smallStore = 1 << 20

// fill adds games of 20 kB until the store takes no more, or has taken three times its size.
func fill(s *store, prefix string) (err error) {
	const size = 20_000
	for i := 0; err == nil && i < 3*smallStore/size; i++ {
		err = s.saveGame(fmt.Sprint(prefix, i), bytes.Repeat([]byte("x"), size), 0)
	}
	return err
}

func TestAFullStoreDropsOnlyIdleGames(t *testing.T) {
	s := openSite(t, filepath.Join(t.TempDir(), "site.db"), smallStore)
	list := s.upload("", "otter").list()
	live, idle := s.post("/guess", "word=abc"), s.post("/guess", "word=abc")
	s.pass(minIdle - time.Second)
	if err := fill(s.store, "first"); !errors.Is(err, errNotSaved) {
		t.Fatalf("filling the store gave %v", err)
	}
	s.post("/guess", "").want(t, http.StatusInsufficientStorage, "full")
	s.post("/upload", "text=zebra").want(t, http.StatusInsufficientStorage, "full", "zebra")
	live = live.move("guess=a").want(t, ok)

	s.pass(time.Second)
	s.post("/guess", "") // which makes what room it can
	s.get(idle.path).want(t, http.StatusNotFound)
	live.move("guess=b").want(t, ok, "2 guesses")

	for month := range 3 {
		s.pass(30 * 24 * time.Hour)
		s.post("/hangman", list).move("guess=otter").want(t, ok, "You won")
		if err := fill(s.store, fmt.Sprint("month", month)); !errors.Is(err, errNotSaved) {
			t.Fatalf("filling the store again gave %v", err)
		}
	}
	s.stop()
	if size := must(os.Stat(s.path)).Size(); size > smallStore || size < smallStore*3/4 {
		t.Errorf("the full file has %d bytes, with a bound of %d", size, smallStore)
	}
}

func TestGamesCannotGrowPastTheBound(t *testing.T) {
	s := openSite(t, filepath.Join(t.TempDir(), "site.db"), smallStore).store
	must(0, s.saveGame("game", []byte("small"), 0))
	if err := s.saveGame("game", make([]byte, smallStore), 1); !errors.Is(err, errNotSaved) {
		t.Errorf("growing gave %v", err)
	}
	for _, stale := range []int{0, 2} {
		if err := s.saveGame("game", []byte("stale"), stale); !errors.Is(err, errConflict) {
			t.Errorf("a save from revision %d gave %v", stale, err)
		}
	}
	if session, revision, err := s.game("game"); string(session) != "small" || revision != 1 {
		t.Errorf("got %q at revision %d, %v", session, revision, err)
	}
}

func TestUploadsLeaveHalfForGames(t *testing.T) {
	s := openSite(t, filepath.Join(t.TempDir(), "site.db"), smallStore)
	fifth := strings.Repeat("otter\n", smallStore/5/6)
	first := s.upload("", fifth).want(t, ok)
	s.upload("", fifth).want(t, ok)
	s.upload("", fifth).want(t, http.StatusInsufficientStorage)
	s.post("/hangman", first.list()).want(t, ok)
	first.change("delete")
	s.upload("", fifth).want(t, ok)
}

func TestEachFileDrawsItsOwnDailySeed(t *testing.T) {
	a, b := newSite(t), newSite(t)
	a.stop()
	if again := openSite(t, a.path, 1<<30); again.store.dailySeed != a.store.dailySeed || b.store.dailySeed == a.store.dailySeed {
		t.Errorf("the seed %d became %d, and another file has %d", a.store.dailySeed, again.store.dailySeed, b.store.dailySeed)
	}
}

func TestThePathIsTakenAsItIs(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new folder", "50% #1.db")
	openSite(t, path, smallStore).stop()
	if info := must(os.Stat(path)); info.Size() == 0 || os.PathSeparator == '/' && info.Mode().Perm() != 0o600 {
		t.Errorf("the file has %d bytes and the mode %v", info.Size(), info.Mode())
	}
}

func TestOtherFilesAreRefusedAndLeftAlone(t *testing.T) {
	database := func(statements string) []byte {
		path := filepath.Join(t.TempDir(), "other.db")
		db := must(sql.Open("sqlite", path))
		must(db.Exec("CREATE TABLE notes (text); " + statements))
		must(0, db.Close())
		return must(os.ReadFile(path))
	}
	for want, content := range map[string][]byte{
		"not a database":  []byte(strings.Repeat("otter\n", 100)),
		"another program": database(""),
		"version 2":       database(fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = 2", applicationID)),
	} {
		path := filepath.Join(t.TempDir(), "site.db")
		must(0, os.WriteFile(path, content, 0o600))
		if _, err := openStore(path, smallStore, time.Now); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
		if !bytes.Equal(must(os.ReadFile(path)), content) {
			t.Errorf("the file that gave %q was changed", want)
		}
	}
}

// The golden file was written by the first release of the site, and is never rewritten.
func TestGoldenFileOpens(t *testing.T) {
	path := filepath.Join(t.TempDir(), "site.db")
	must(0, os.WriteFile(path, must(os.ReadFile("testdata/site-v1.db")), 0o600))
	s := openSite(t, path, smallStore)
	if s.store.dailySeed != 10109000406641912297 {
		t.Errorf("the daily seed is %d", s.store.dailySeed)
	}
	for key, want := range map[string]string{
		"QM3FKIVOBIOSO2JZ7SRE7ZEMCB": "niño A child", // in Windows-1252
		"TRG227X4RXLQ6ZYMEG4Y6OUFYX": "5 cards",      // an Anki package
		"X6N7342LKZKAQIGGI7P3RGCUWS": "cat chat",     // with its columns swapped
	} {
		s.get("/upload/"+key).want(t, ok, "ready", want)
	}
	for _, game := range []struct{ path, before, move, after string }{
		{"/hangman/VMWP2NWTV5NLJIANOEXD6MN6QU", "A year", "guess=año", "won 1 of 2"},
		{"/mastermind/74636c81f8f9b129b40a46dfdc91ab0e", "puzzle 2695", "guess=tones", "4 guesses left"},
		{"/mastermind/W6GE5KW2NEMHY5H7IFMBMAPPNB", "Best play takes 4.3", "again", "10 guesses left"},
		{"/numberguess/B2KUSFJCXXTZPH4XO73IENR5DY", "From 2 to 1000000", "guess=2", "2 is too low"},
		{"/guess/QS5UU26MJPJ6PF2LQD5YVYJBJK", "1 guess", "give-up", "otter"},
		{"/flashcard/ZMV3X4LQHRGGAQH45LQ24QJPEG", "1 wrong", "guess=chat", "1 right"},
	} {
		s.get(game.path).want(t, ok, game.before).move(game.move).want(t, ok, game.after)
	}
}
