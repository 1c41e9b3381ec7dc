package site

import (
	"fmt"
	"os"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

// soaking reports whether to run the tests at full length.
func soaking() bool { return os.Getenv("GUESSGAMES_SOAK") != "" }

// Each player plays whole games, of which every move must be counted once.
func TestConcurrent_ManyPlayers(t *testing.T) {
	players, end := 20, time.Now()
	if soaking() {
		players, end = 200, end.Add(30*time.Second)
	}
	letter := func(n int) string { return "guess=" + string(rune('a'+n)) }
	games := []struct {
		path, form string
		move       func(n int) string
	}{
		{"/hangman", "", letter},
		{"/guess", "", letter},
		{"/mastermind", "preset=pegs", func(n int) string { return fmt.Sprint("guess=112", 1+n%6) }},
		{"/numberguess", "min=0&max=9&guesses=5", func(n int) string { return fmt.Sprint("guess=", n) }},
		{"/flashcard", "mode=choice", func(n int) string { return fmt.Sprint("choice=", n%4) }},
	}
	s := newSite(t)
	var moves atomic.Int64
	var wg sync.WaitGroup
	for player := range players {
		wg.Go(func() {
			for round := 0; round == 0 || time.Now().Before(end); round++ {
				game := games[(player+round)%len(games)]
				p := s.post(game.path, game.form)
				for n := 0; !p.over(); n++ {
					if p.status != ok || p.find(positionField) != "1."+strconv.Itoa(n) {
						t.Errorf("%s after %d moves: status %d, position %q", game.path, n, p.status, p.find(positionField))
						return
					}
					p = p.move(game.move(n))
					moves.Add(1)
				}
			}
		})
	}
	wg.Wait()
	t.Logf("%d players made %d moves", players, moves.Load())
}
