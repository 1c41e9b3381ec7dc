package site

import (
	"io"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestEveryPageAnswers(t *testing.T) {
	s := newSite(t)
	for _, path := range []string{"/", "/upload", "/static/moves.js"} {
		s.get(path).want(t, ok)
	}
	for _, path := range []string{"/nowhere", "/static/", "/hangman/a/b"} {
		s.get(path).want(t, http.StatusNotFound, "no page at this address", "choose a game")
	}
	s.get("/upload/unknown").want(t, http.StatusNotFound, "no longer here")
	for _, game := range []string{"/hangman", "/mastermind", "/numberguess", "/guess", "/flashcard"} {
		s.get(game).want(t, ok, "Play")
		s.get(game+"/unknown").want(t, http.StatusNotFound, "no longer here")
		s.get(game+"?list=unknown").want(t, http.StatusNotFound)
		ended := s.post(game, "").want(t, ok).move("give-up").want(t, ok, "Play again")
		if ended.again().want(t, ok).over() {
			t.Errorf("%s did not start again", game)
		}
	}
}

func TestNoResponseHoldsTheSecret(t *testing.T) {
	s := newSite(t)
	list := s.upload("kind=words", "word,clue\nzebra,Striped grazer").want(t, ok, "1 word is ready").list()
	deck := s.upload("kind=deck", "Striped grazer\tzebra").want(t, ok, "1 card is ready").list()
	for _, tc := range []struct{ game, form, moves, winning string }{
		{"/hangman", list, "guess=x guess=horse guess=7", "guess=zebra"},
		{"/hangman", list + "&evil=on", "guess=x hint", "guess=zebra"},
		{"/guess", list, "guess=z guess=e guess=b guess=r", "guess=a"},
		{"/guess", "word=zebra", "guess=z guess=e guess=b guess=r", "guess=a"},
		{"/mastermind", list + "&daily", "guess=horse guess=ox", "guess=zebra"},
		{"/flashcard", deck + "&mode=typed&count=", "reveal guess=zébra overrule", "give-up"},
	} {
		p := s.post(tc.game, tc.form).want(t, ok)
		pages := []string{s.get(p.find(optionsLink)).want(t, ok).body, p.body}
		for move := range strings.FieldsSeq(tc.moves) {
			p = p.move(move)
			pages = append(pages, p.body)
		}
		seen := strings.Join(pages, "\n")
		if strings.Contains(seen, "zebra") || tc.game == "/hangman" && strings.Contains(seen, "Striped") {
			t.Errorf("%s showed the secret, or a clue that costs points", tc.game)
		}
		p.move(tc.winning).want(t, ok, "zebra", "Play again")
	}
	p := s.post("/numberguess", "min=1&max=1000000000")
	if secret := p.move("give-up").find(secretShown); strings.Contains(p.body, secret) {
		t.Errorf("/numberguess showed the secret %q", secret)
	}
	s.get("/upload/"+strings.TrimPrefix(list, "list=")).want(t, http.StatusNotFound)
}

func TestTextStaysText(t *testing.T) {
	const markup = `<script>alert("x")</script>`
	row := markup + "\t" + markup + "\t" + markup + "\n"
	s := newSite(t)
	deck := s.upload("kind=deck&html=no", "term\tdefinition\ttags\n"+row+markup).want(t, ok, "line 3")
	list := s.upload("kind=words&html=no", "word\tclue\ttheme\n"+row)
	quiz := s.post("/flashcard", "mode=reveal&count=1&"+deck.list()).move("reveal")
	game := s.post("/hangman", list.list()).move("hint").move("guess=" + strings.Replace(markup, "x", "y", 1))
	for _, p := range []page{
		deck, s.get("/flashcard?" + deck.list()), quiz, quiz.move("rating=again"),
		list, s.get("/hangman?" + list.list()), game, game.move("give-up"),
	} {
		p.want(t, ok, "<script>")
		if strings.Contains(p.body, "<script>") {
			t.Errorf("markup got through:\n%s", p.body)
		}
	}
}

func TestRefusals(t *testing.T) {
	s := newSite(t)
	s.post("/hangman", "", "Sec-Fetch-Site", "cross-site").want(t, http.StatusForbidden)
	s.post("/hangman", "", "Origin", "http://other.example").want(t, http.StatusForbidden)
	s.post("/guess", "word="+strings.Repeat("a", maxForm)).want(t, http.StatusRequestEntityTooLarge)
	for _, tc := range []struct {
		game, form string
		status     int
		text       string
	}{
		{"/hangman", "misses=-5", http.StatusBadRequest, "not filled in as expected"},
		{"/hangman", "theme=none", refused, "No word in the list suits these options."},
		{"/mastermind", "length=99", refused, "too long"},
		{"/mastermind", "preset=x", http.StatusBadRequest, "not filled in as expected"},
		{"/numberguess", "min=9&max=1", refused, "“To” must be greater than “From”."},
		{"/numberguess", "min=0&max=0", refused, "“To” must be greater than “From”."},
		{"/guess", "word=año", refused, "Choose its language"},
		{"/flashcard", "parts=some", http.StatusBadRequest, "not filled in as expected"},
		{"/guess", "word=123", refused, "no letter"},
		{"/guess", "word=a&language=!", http.StatusBadRequest, "not filled in as expected"},
		{"/flashcard", "count=%zz", http.StatusBadRequest, "not filled in as expected"},
	} {
		s.post(tc.game, tc.form).want(t, tc.status, tc.text)
	}
	s.post("/numberguess", "min=5.0&max=1e3").want(t, ok, "From 5 to 1000")
	p := s.post("/numberguess", "").move("guess=five").want(t, refused, "whole number", "7 guesses left")
	if !strings.Contains(p.body, `value="five"`) {
		t.Error("the refused text did not come back")
	}
}

func TestServersShareAStore(t *testing.T) {
	a := newSite(t)
	b := openSite(t, a.path, 1<<30)
	p := a.post("/guess", a.upload("language=es", "año").list()).move("guess=a")
	p.site = b
	p.move("guess=n").want(t, ok, "has no n").move("guess=ñ").move("guess=o").want(t, ok, "You found it")
}

func TestTheDefaultFileIsInTheDataFolder(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the folder is os.UserConfigDir")
	}
	t.Setenv("HOME", "/home/teacher")
	for xdg, want := range map[string]string{"": "/home/teacher/.local/share", "/data": "/data"} {
		t.Setenv("XDG_DATA_HOME", xdg)
		if got := must(dataFolder()); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestBadFlagsMakeNoFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "site.db")
	for _, flags := range []string{"-addr 127.0.0.1:99999", "-addr 127.0.0.1:0 -db-size 0"} {
		err := Run(append(strings.Fields(flags), "-db", path), nil, io.Discard)
		if _, missing := os.Stat(path); err == nil || missing == nil {
			t.Errorf("%s gave %v, and for the file %v", flags, err, missing)
		}
	}
}
