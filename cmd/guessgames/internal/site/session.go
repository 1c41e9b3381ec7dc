package site

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"net/http"

	"guessgames.example/guessgames"
)

// session is one player's rounds of one game, all at one address. Its exported
// fields are what the store holds.
type session[Saved, Page any] struct {
	Options fields `json:"options"`
	Seed    uint64 `json:"seed,string"`
	Round   int    `json:"round"`         // from 1
	Day     int    `json:"day,omitempty"` // the number of the daily puzzle, if this round is one

	Game      Saved  `json:"game"`
	Moves     int    `json:"moves"`
	LastForm  string `json:"lastForm,omitempty"`  // a hash of the form that made the last move
	Message   string `json:"message,omitempty"`   // the result of that move
	Overgrown bool   `json:"overgrown,omitempty"` // the round was ended for passing maxSession

	id       string
	revision int
	material *material
	table    table[Saved, Page]
}

// maxSession is the size in bytes past which a game is ended.
const maxSession = 256 << 10

// position names the state of play. A page sends it back with each move.
func (s *session[Saved, Page]) position() string {
	return fmt.Sprintf("%d.%d", s.Round, s.Moves)
}

func (s *session[Saved, Page]) over() bool { return s.table.Status() != guessgames.Playing }

// route serves one kind of game.
type route[Saved, Page any] struct {
	*server
	name string
	game game[Saved, Page]
}

func mount[Saved, Page any](s *server, mux *http.ServeMux, name string, g game[Saved, Page]) {
	rt := route[Saved, Page]{server: s, name: name, game: g}
	mux.Handle("GET /"+name, s.handle(rt.start))
	mux.Handle("POST /"+name, s.handle(rt.start))
	mux.Handle("GET /"+name+"/{id}", s.handle(rt.look))
	mux.Handle("POST /"+name+"/{id}", s.handle(rt.move))
}

func (rt route[Saved, Page]) look(w http.ResponseWriter, r *http.Request) error {
	s, err := rt.open(r)
	if err != nil {
		return err
	}
	return rt.draw(w, r, s, problem{status: http.StatusOK})
}

// move makes a move once, and only in the position that the player saw.
func (rt route[Saved, Page]) move(w http.ResponseWriter, r *http.Request) error {
	s, err := rt.open(r)
	if err != nil {
		return err
	}
	form := digest(r.Form.Encode())
	switch {
	case form == s.LastForm, r.Form.Has("again") && !s.over():
		// The form was sent twice, and has had its effect.
		return redirect(w, r, rt.address(s), nil)
	case r.Form.Has("again"):
		if s.Day != 0 {
			// The daily puzzle stays as it ended, and play goes on in a new session.
			s.id, s.revision, s.Day = rand.Text(), 0, 0
		}
		if err := rt.startRound(r, s); err != nil {
			return err
		}
	case r.FormValue("position") != s.position():
		return rt.draw(w, r, s, errStale)
	case r.Form.Has("give-up"):
		err = s.table.GiveUp()
	default:
		s.Message, err = s.table.Play(r)
	}
	if err != nil {
		return rt.draw(w, r, s, explain(err))
	}
	s.LastForm = form
	return redirect(w, r, rt.address(s), rt.save(s))
}

// gamePage is what the template of a game is given.
type gamePage[Page any] struct {
	Title    string
	Game     Page
	Material *material
	Options  fields
	Share    string // the result of a daily puzzle
	Day      int
	Message  string // the result of the last move

	OptionsAddress string
	Position       string
	// Nonce differs on every page, which tells the same move in two tabs from one
	// form that was sent twice.
	Nonce string

	Notice string // why a move was not made
	Typed  string // the text of that move, to be corrected or sent again
}

// draw shows the game. If p has a message, the request's move was not made.
func (rt route[Saved, Page]) draw(w http.ResponseWriter, r *http.Request, s *session[Saved, Page], p problem) error {
	page := gamePage[Page]{
		Title:          titles[rt.name],
		Game:           s.table.Page(),
		Material:       s.material,
		Options:        s.Options,
		Day:            s.Day,
		OptionsAddress: "/" + rt.name + "?" + s.Options.query(),
		Position:       s.position(),
		Nonce:          rand.Text(),
		Notice:         p.Message,
		Typed:          r.PostFormValue("guess"),
	}
	if game, ok := s.table.(interface {
		Share(guessgames.Palette) string
	}); ok && s.Day != 0 {
		page.Share = game.Share(guessgames.Standard)
	}
	if s.Overgrown {
		page.Notice = cmp.Or(page.Notice, "This game has grown too large to keep, so it ends here. Every move was counted.")
	}
	if page.Notice == "" {
		page.Message = s.Message
	}
	return render(rt.server, w, p.status, rt.name, page)
}

// address returns the path of the session's page, which is also its id in the store.
func (rt route[Saved, Page]) address(s *session[Saved, Page]) string {
	return "/" + rt.name + "/" + s.id
}

// open loads the session that the request names, and restores its game.
func (rt route[Saved, Page]) open(r *http.Request) (*session[Saved, Page], error) {
	s := &session[Saved, Page]{id: r.PathValue("id")}
	data, revision, err := rt.store.game(rt.address(s))
	if err != nil {
		return nil, err
	}
	s.revision = revision
	if err := json.Unmarshal(data, s); err != nil {
		return nil, err
	}
	s.material, err = rt.playable(r, s.Options["list"])
	if err != nil {
		return nil, err
	}
	s.table, err = rt.game.Restore(s.Game, s.material)
	if err != nil {
		return nil, err
	}
	if s.table.Moves() != s.Moves {
		// A deadline has passed. Storing that keeps it so if the clock goes back.
		err = rt.save(s)
		s.revision++
	}
	return s, err
}

// save stores the session. A game that has grown past maxSession is ended, but
// keeps its last move: a wrong answer takes more room than a right one, so to
// refuse moves by their size would falsify the score.
func (rt route[Saved, Page]) save(s *session[Saved, Page]) error {
	s.Game = s.table.Save()
	s.Moves = s.table.Moves()
	data, err := json.Marshal(s)
	if err != nil {
		return err
	}
	if len(data) > maxSession && !s.over() {
		if err := s.table.GiveUp(); err != nil {
			return err
		}
		s.Overgrown = true
		return rt.save(s)
	}
	return rt.store.saveGame(rt.address(s), data, s.revision)
}

// playable returns the material of a list, if it suits the game.
func (rt route[Saved, Page]) playable(r *http.Request, list string) (*material, error) {
	m, err := rt.material(r, list)
	if err == nil && !m.Plays(rt.name) {
		return nil, errUnplayable
	}
	return m, err
}
