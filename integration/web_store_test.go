//go:build linux

package integration

import (
	"fmt"
	"io"
	"net/http"
	"net/url"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"golang.org/x/sys/unix"
)

// page is a response after any redirect. A request that failed has status 0.
type page struct {
	status     int
	path, body string
}

func pageOf(response *http.Response, err error) page {
	if err != nil {
		return page{}
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil {
		return page{}
	}
	return page{status: response.StatusCode, path: response.Request.URL.Path, body: string(body)}
}

func (s site) get(path string) page { return pageOf(http.Get(s.address + path)) }

func (s site) post(path string, form url.Values) page {
	return pageOf(http.PostForm(s.address+path, form))
}

var (
	movesMade = regexp.MustCompile(`name="position" value="1\.(\d+)"`)
	listLink  = regexp.MustCompile(`\?list=\w+`)
)

// moves returns how many moves a page shows, or -1 if it shows no game.
func (p page) moves() int {
	match := movesMade.FindStringSubmatch(p.body)
	if match == nil {
		return -1
	}
	n, _ := strconv.Atoi(match[1])
	return n
}

// startQuiz starts a game that never ends.
func (s site) startQuiz() page {
	return s.post("/flashcard", url.Values{"mode": {"truefalse"}, "count": {""}})
}

func (s site) answer(p page) page {
	return s.post(p.path, url.Values{"yes": {""}, "position": {fmt.Sprint("1.", p.moves())}})
}

// kill ends the site as kill -9 does.
func (s site) kill(t *testing.T) {
	check(t, s.Process.Kill())
	_ = s.Wait() // it reports the signal
}

func wantPlayable(t *testing.T, s site, receipt page) {
	t.Helper()
	game := s.post("/hangman"+listLink.FindString(receipt.body), nil)
	if end := s.post(game.path, url.Values{"guess": {"otter"}, "position": {"1.0"}}); !strings.Contains(end.body, "You won") {
		t.Errorf("the class's link gave status %d and %d", game.status, end.status)
	}
}

// The site is killed while 200 players move. Each move that had its reply must
// be there afterwards, and the one under way may be.
func TestSiteSurvivesKills(t *testing.T) {
	database := filepath.Join(t.TempDir(), "site.db")
	s := startSite(t, database)
	receipt := s.post("/upload", url.Values{"text": {"otter"}})
	games := make([]page, 200)
	for i := range games {
		games[i] = s.startQuiz()
	}
	for kill := range 3 {
		var replies atomic.Int64
		var players sync.WaitGroup
		for i := range games {
			players.Go(func() {
				for next := s.answer(games[i]); next.status != 0; next = s.answer(next) {
					if next.moves() != games[i].moves()+1 {
						t.Errorf("move %d gave status %d and %d moves", games[i].moves()+1, next.status, next.moves())
						return
					}
					games[i] = next
					if replies.Add(1) == int64(300+50*kill) {
						s.kill(t)
					}
				}
			})
		}
		players.Wait()
		s = startSite(t, database)
		for i, before := range games {
			games[i] = s.get(before.path)
			if gained := games[i].moves() - before.moves(); gained != 0 && gained != 1 {
				t.Fatalf("a game of %d moves has %d after kill %d", before.moves(), games[i].moves(), kill)
			}
		}
	}
	wantPlayable(t, s, receipt)
}

// A limit on the size of the site's files stands for the end of the disk.
func TestSiteOnAFullDisk(t *testing.T) {
	database := filepath.Join(t.TempDir(), "site.db")
	s := startSite(t, database)
	limitFiles := func(bytes uint64) {
		check(t, unix.Prlimit(s.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: bytes, Max: unix.RLIM_INFINITY}, nil))
	}
	fill := func(game page) page {
		limitFiles(300_000)
		for range 100 {
			next := s.answer(game)
			if next.status == http.StatusInsufficientStorage && strings.Contains(next.body, "That was not saved") {
				return game
			}
			game = next
		}
		t.Fatalf("no error page came, but status %d", game.status)
		return game
	}
	wantKept := func(game page) {
		t.Helper()
		if got := s.get(game.path); game.moves() < 1 || got.moves() != game.moves() {
			t.Errorf("a game of %d moves has %d", game.moves(), got.moves())
		}
	}

	receipt := s.post("/upload", url.Values{"text": {"otter"}})
	game := fill(s.startQuiz())
	wantKept(game)
	if refused := s.post("/upload", url.Values{"text": {"zebra"}}); refused.status != http.StatusInsufficientStorage || !strings.Contains(refused.body, "zebra") {
		t.Errorf("an upload gave status %d, or lost its text", refused.status)
	}

	limitFiles(unix.RLIM_INFINITY) // the site goes on as soon as there is room
	game = fill(s.answer(game))
	s.kill(t)
	s = startSite(t, database)
	wantKept(game)
	wantPlayable(t, s, receipt)
}
