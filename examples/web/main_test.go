package main

import (
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"sync"
	"testing"

	"guessgames.example/guessgames/hangman"
)

// send posts a form, or gets the page if the form is empty.
func send(games *store, path, form string) *httptest.ResponseRecorder {
	r := httptest.NewRequest(http.MethodPost, path, strings.NewReader(form))
	r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	if form == "" {
		r.Method = http.MethodGet
	}
	w := httptest.NewRecorder()
	routes(games).ServeHTTP(w, r)
	return w
}

// otter returns a store whose game at /game/1 has that secret.
func otter(t *testing.T) *store {
	game, err := hangman.New("otter", hangman.Config{})
	if err != nil {
		t.Fatal(err)
	}
	games := newStore(1)
	games.add("1", game.Snapshot())
	return games
}

func TestTheSecretShowsOnlyAtTheEnd(t *testing.T) {
	games := otter(t)
	if got := send(games, "/game/1", "moves=0&guess=7").Body.String(); !strings.Contains(got, "letter") {
		t.Errorf("a digit was not refused:\n%s", got)
	}
	for moves, letter := range "xoter" {
		got := send(games, "/game/1", "moves="+strconv.Itoa(moves)+"&guess="+string(letter)).Body.String()
		if last := letter == 'r'; strings.Contains(got, "otter") != last || strings.Contains(got, "You won") != last {
			t.Errorf("after %c:\n%s", letter, got)
		}
	}
}

func TestConcurrent_OnePageMakesOneMove(t *testing.T) {
	games := otter(t)
	var wg sync.WaitGroup
	for _, letter := range "abcd" {
		wg.Go(func() { send(games, "/game/1", "moves=0&guess="+string(letter)) })
	}
	wg.Wait()
	if got := send(games, "/game/1", "").Body.String(); !strings.Contains(got, "Misses left: 5") || strings.Count(got, "disabled") != 1 {
		t.Errorf("want one miss, and its key disabled:\n%s", got)
	}
}

func TestANewGameReplacesTheOldest(t *testing.T) {
	games := otter(t)
	path := send(games, "/", "").Header().Get("Location")
	if old, fresh := send(games, "/game/1", "").Code, send(games, path, "").Code; old != http.StatusNotFound || fresh != http.StatusOK {
		t.Errorf("the old game has status %d, and the new one %d", old, fresh)
	}
}
