package site

import (
	cryptorand "crypto/rand"
	"fmt"
	"math/rand/v2"
	"net/http"
	"strings"
	"time"

	"guessgames.example/guessgames"
)

// optionsPage is the form that starts a game.
type optionsPage struct {
	Game, Title string
	Options     fields
	Material    *material
	Word        string // for a friend, if it was refused
	Notice      string // why the options were refused
}

// start shows the options of a game. If they were posted it opens a session, or
// else shows them again with what is wrong.
func (rt route[Saved, Page]) start(w http.ResponseWriter, r *http.Request) error {
	m, err := rt.playable(r, r.FormValue("list"))
	if err != nil {
		return err
	}
	page := optionsPage{Game: rt.name, Title: titles[rt.name], Options: rt.game.Defaults(m).with(r.Form), Material: m, Word: r.PostFormValue("word")}
	page.Options["list"] = m.List
	if r.Method != http.MethodPost {
		return render(rt.server, w, http.StatusOK, rt.name+"-options", page)
	}
	s := &session[Saved, Page]{id: cryptorand.Text(), material: m, Options: page.Options, Seed: rand.Uint64()}
	if r.Form.Has("daily") {
		// A new puzzle comes at midnight in the server's time zone.
		s.Day = guessgames.Day(time.Date(2026, time.January, 1, 0, 0, 0, 0, time.Local), rt.store.now())
		s.id = digest(fmt.Sprint(player(w, r), m.List, s.Day))
		if _, _, err := rt.store.game(rt.address(s)); err == nil {
			return redirect(w, r, rt.address(s), nil)
		}
	}
	if err := rt.startRound(r, s); err != nil {
		p := explain(err)
		page.Notice = p.Message
		return render(rt.server, w, p.status, rt.name+"-options", page)
	}
	if page.Word != "" {
		// Back must not show the friend the form with the word in it. The script
		// clears the field. Without it, Chromium keeps the page until a cookie changes.
		http.SetCookie(w, &http.Cookie{Name: "word-set", Value: "1", MaxAge: 1, HttpOnly: true, SameSite: http.SameSiteStrictMode})
	}
	return redirect(w, r, rt.address(s), rt.save(s))
}

// player returns a random name that the browser keeps, so that it has one try at a daily puzzle.
func player(w http.ResponseWriter, r *http.Request) string {
	name := cryptorand.Text()
	if kept, err := r.Cookie("player"); err == nil {
		name = kept.Value
	}
	const twoDays = 2 * 24 * 60 * 60
	http.SetCookie(w, &http.Cookie{Name: "player", Value: name, Path: "/", MaxAge: twoDays, HttpOnly: true, SameSite: http.SameSiteLaxMode})
	return name
}

// startRound puts a new game in the session.
func (rt route[Saved, Page]) startRound(r *http.Request, s *session[Saved, Page]) (err error) {
	s.Round++
	s.Message = ""
	s.Overgrown = false
	next := round{options: s.Options, material: s.material, word: strings.TrimSpace(r.FormValue("word")), seed: s.Seed, number: s.Round}
	if s.Day != 0 {
		next.seed, next.number, next.daily = rt.store.dailySeed, s.Day, true
	}
	s.table, err = rt.game.Start(next, s.Game)
	return err
}
