package site

import (
	"fmt"
	"net/http"
	"net/http/cookiejar"
	"strings"
	"sync"
	"testing"
	"time"
)

func TestConcurrent_AFormSentTwiceCountsOnce(t *testing.T) {
	first := newSite(t).post("/mastermind", "preset=super")
	var wg sync.WaitGroup
	for range 20 {
		wg.Go(func() {
			if p := first.move("guess=11223"); p.status != ok || p.find(positionField) != "1.1" {
				t.Errorf("got status %d at position %s", p.status, p.find(positionField))
			}
		})
	}
	wg.Wait()
}

func TestAStaleMoveIsNotMade(t *testing.T) {
	s := newSite(t)
	tab := s.post("/guess", "word=otter")
	other := s.get(tab.path)
	tab.move("guess=t").want(t, ok)
	for _, move := range []string{"guess=t", "guess=e", "give-up"} {
		p := other.move(move).want(t, http.StatusConflict, "not made", "1 guess")
		if strings.Contains(p.text(), "Yes, the word has") {
			t.Errorf("%s got the other tab's reply", move)
		}
	}
	s.get(tab.path).move("give-up").again()
	tab.move("guess=e").want(t, http.StatusConflict, "0 guesses") // the same count of moves, but a later round
}

func TestPlayAgainOpensOneNewGame(t *testing.T) {
	s := newSite(t)
	ended := s.post("/hangman", "").move("give-up")
	otherTab := s.get(ended.path)
	second := ended.again()
	for _, p := range []page{second, ended.again(), otherTab.again()} {
		if got := p.want(t, ok).find(positionField); got != "2.0" {
			t.Errorf("got position %s, want the start of round 2", got)
		}
	}
	second.move("give-up")
	if ended.again().want(t, ok).over() {
		t.Error("Play again opened an old ending")
	}
}

func TestPlayAgainRepeatsNoWord(t *testing.T) {
	s := newSite(t)
	words := strings.Fields("otter horse zebra camel tiger sheep mouse whale")
	list := s.upload("", strings.Join(words, "\n")).list()
	for _, game := range []string{"/hangman", "/mastermind", "/guess"} {
		seen := map[string]bool{}
		p := s.post(game, list)
		for range words {
			p = p.move("give-up")
			seen[p.find(secretShown)] = true
			p = p.again()
		}
		if len(seen) != len(words) {
			t.Errorf("%s gave only %v", game, seen)
		}
	}
}

func TestWordCodeTakesALengthWithManyWords(t *testing.T) {
	s := newSite(t)
	list := s.upload("", "cat\ndog\nfox\nbear\nzebra\ngiraffe").list()
	if options := s.get("/mastermind?"+list).want(t, ok, "Word code"); !strings.Contains(options.body, `value="3" selected`) {
		t.Error("the options do not show the length")
	}
	if secret := s.post("/mastermind", list).move("give-up").find(secretShown); len(secret) != 3 {
		t.Errorf("the secret was %q", secret)
	}
}

func TestHangmanFollowsACorrectedLanguage(t *testing.T) {
	s := newSite(t)
	receipt := s.upload("language=en", "кот\nдом")
	ended := s.post("/hangman", receipt.list()).move("give-up")
	s.post(receipt.path, "language=ru")
	if body := ended.again().body; !strings.Contains(body, `id="letters" lang="ru"`) {
		t.Errorf("the keyboard is not Russian:\n%s", body)
	}
}

func TestTotalsCountTheRoundJustFinished(t *testing.T) {
	s := newSite(t)
	p := s.post("/hangman", s.upload("", "otter").list())
	for round := 1; round <= 5; round++ {
		totals := fmt.Sprintf("so far %d, won %d of %d", 150*round, round, round)
		p = p.move("guess=otter").want(t, ok, totals).again().want(t, ok, totals)
	}
}

func TestTimeoutIsStored(t *testing.T) {
	s := newSite(t)
	p := s.post("/hangman", "seconds=10&theme=food&level=adaptive&figure=snowman").want(t, ok, "10 s")
	s.pass(10 * time.Second)
	s.get(p.path).want(t, ok, "Time is up")
	s.pass(-time.Minute)
	p.move("guess=e").want(t, http.StatusConflict, "Time is up", "not made").again().want(t, ok, "won 0 of 1", "food", "easy")
}

func TestAnOvergrownQuizCountsEveryAnswer(t *testing.T) {
	s := newSite(t)
	var deck strings.Builder
	for i := range 40 {
		fmt.Fprintf(&deck, "term %d\t%s%d\n", i, strings.Repeat("long ", 4000), i)
	}
	p := s.post("/flashcard", "mode=typed&count=40&"+s.upload("kind=deck", deck.String()).list())
	wrong := 0
	for !p.over() {
		wrong++
		p = p.move("guess=no").want(t, ok, fmt.Sprintf("%d wrong", wrong))
	}
	p.want(t, ok, "too large", fmt.Sprintf("0 of %d right", wrong))
}

func TestOneTryAtTheDailyPuzzle(t *testing.T) {
	s := newSite(t)
	s.Client().Jar = must(cookiejar.New(nil))
	s.post("/mastermind", "daily").move("guess=rails")
	s.post("/hangman", "daily").want(t, ok, "6 misses left")
	s.post("/mastermind", "daily").want(t, ok, "rails").move("give-up").again().want(t, ok, "6 guesses left")
	s.post("/mastermind", "daily").want(t, ok, "rails", "You gave up")
	s.pass(24 * time.Hour)
	s.post("/mastermind", "daily").want(t, ok, "6 guesses left")
}

func TestDailyPuzzle(t *testing.T) {
	s := newSite(t)
	for _, game := range []string{"/hangman", "/mastermind", "/guess"} {
		secret := func() string {
			return s.post(game, "daily").move("give-up").want(t, ok, "Share").find(secretShown)
		}
		today := secret()
		classmates := secret()
		s.pass(24 * time.Hour)
		if tomorrow := secret(); today != classmates || today == tomorrow {
			t.Errorf("%s gave %q and %q on one day, and %q on the next", game, today, classmates, tomorrow)
		}
		if next := s.post(game, "daily").move("give-up").again().move("give-up"); strings.Contains(next.text(), "Share") {
			t.Errorf("%s followed the daily puzzle with another", game)
		}
	}
}
