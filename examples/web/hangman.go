package main

import (
	"math/rand/v2"
	"net/http"
	"strings"
	"time"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/hangman"
)

type (
	hangmanGame struct{ *server }

	hangmanSaved struct {
		Game   hangman.Snapshot       `json:"game"`
		Series hangman.SeriesSnapshot `json:"series"` // as it was when this game began
		Gentle bool                   `json:"gentle,omitempty"`
	}

	hangmanTable struct {
		*hangman.Game
		saved hangmanSaved
		clock func() time.Time
	}

	hangmanPage struct {
		hangman.View
		Board       board
		Gentle      bool
		Stats       guessgames.Stats
		SecondsLeft int
	}
)

func (h hangmanGame) start(r *http.Request, m material, last *hangmanSaved, src rand.Source) (table[hangmanSaved, hangmanPage], error) {
	t := hangmanTable{clock: h.clock}
	var series *hangman.Series
	var err error
	if last == nil {
		t.saved.Gentle = r.FormValue("figure") == "gentle"
		series, err = h.newSeries(r, m, src)
	} else {
		t.saved.Gentle = last.Gentle
		series, err = h.continueSeries(*last, m)
	}
	if err != nil {
		return nil, err
	}
	t.Game, err = series.Next()
	t.saved.Series = series.Snapshot()
	return t, err
}

func (h hangmanGame) newSeries(r *http.Request, m material, src rand.Source) (*hangman.Series, error) {
	cfg := hangman.Config{
		Language:       m.Language,
		Theme:          r.FormValue("theme"),
		Evil:           r.Form.Has("evil"),
		MaxHints:       guessgames.Unlimited,
		MaxWordGuesses: guessgames.Unlimited,
		Clock:          h.clock,
	}
	var seconds int
	level := r.FormValue("level")
	adaptive := level == "adaptive"
	if numbers(r, map[string]*int{"misses": &cfg.MaxMisses, "seconds": &seconds}) != nil ||
		!adaptive && cfg.Level.UnmarshalText([]byte(level)) != nil {
		return nil, errBadForm
	}
	cfg.Timeout = time.Duration(min(seconds, 3600)) * time.Second
	return hangman.NewSeries(m.Themed(), hangman.SeriesConfig{Game: cfg, Adaptive: adaptive}, src)
}

func (h hangmanGame) continueSeries(last hangmanSaved, m material) (*hangman.Series, error) {
	series, err := hangman.RestoreSeries(last.Series, m.Themed(), h.clock)
	if err != nil {
		return nil, err
	}
	g, err := hangman.Restore(last.Game, m.Themed(), h.clock)
	if err != nil {
		return nil, err
	}
	return series, series.Record(g.View())
}

func (h hangmanGame) restore(saved hangmanSaved, m material) (table[hangmanSaved, hangmanPage], error) {
	g, err := hangman.Restore(saved.Game, m.Themed(), h.clock)
	return hangmanTable{g, saved, h.clock}, err
}

func (t hangmanTable) moves() int { return t.View().Moves }

func (t hangmanTable) snapshot() hangmanSaved {
	t.saved.Game = t.Snapshot()
	return t.saved
}

func (t hangmanTable) page() hangmanPage {
	v := t.View()
	p := hangmanPage{View: v, Board: newBoard(v.Word, v.Alphabet, v.Matched, v.Unmatched), Gentle: t.saved.Gentle, Stats: t.saved.Series.Stats}
	if !v.Deadline.IsZero() {
		p.SecondsLeft = max(int((v.Deadline.Sub(t.clock())+time.Second-1)/time.Second), 1)
	}
	return p
}

var hangmanOutcomes = map[hangman.Outcome]string{
	hangman.Found:            "“%s” is in the word.",
	hangman.NotFound:         "“%s” is not in the word.",
	hangman.AlreadyFound:     "“%s” was already found.",
	hangman.AlreadyNotFound:  "“%s” was already tried.",
	hangman.WrongWord:        "That is not the word.",
	hangman.AlreadyWrongWord: "That word was already tried.",
	hangman.ClueGiven:        "Here is a clue.",
	hangman.LetterGiven:      "Hint: the word has “%s”.",
}

func (t hangmanTable) play(r *http.Request) (message string, err error) {
	var result hangman.Result
	if r.Form.Has("hint") {
		result, err = t.Hint()
	} else {
		result, err = t.Guess(strings.TrimSpace(r.FormValue("guess")))
	}
	return strings.Replace(hangmanOutcomes[result.Outcome], "%s", result.Letter, 1), err
}
