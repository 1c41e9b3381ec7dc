package main

import (
	"cmp"
	"math/rand/v2"
	"net/http"
	"strconv"

	"guessgames.example/guessgames/flashcard"
)

type (
	quizGame  struct{}
	quizTable struct{ *flashcard.Quiz }
)

func (quizGame) start(r *http.Request, m material, last *flashcard.Snapshot, src rand.Source) (table[flashcard.Snapshot, flashcard.View], error) {
	cfg := flashcard.Config{
		Mode:    flashcard.Mode(r.FormValue("mode")),
		Tag:     r.FormValue("tag"),
		Reverse: r.Form.Has("reverse"),
		Lenient: r.Form.Has("lenient"),
	}
	if last != nil {
		cfg = last.Config
	} else if err := numbers(r, map[string]*int{"count": &cfg.Count}); err != nil {
		return nil, err
	}
	cfg.Count = cmp.Or(cfg.Count, 10)
	q, err := flashcard.New(m.Deck(), cfg, src)
	return quizTable{q}, err
}

func (quizGame) restore(saved flashcard.Snapshot, m material) (table[flashcard.Snapshot, flashcard.View], error) {
	q, err := flashcard.Restore(saved, m.Deck())
	return quizTable{q}, err
}

func (t quizTable) moves() int                   { return t.View().Moves }
func (t quizTable) snapshot() flashcard.Snapshot { return t.Snapshot() }
func (t quizTable) page() flashcard.View         { return t.View() }

func (t quizTable) play(r *http.Request) (string, error) {
	var answer flashcard.Answer
	switch form := r.Form; {
	case form.Has("reveal"):
		_, err := t.Reveal()
		return "", err
	case form.Has("yes"):
		answer = flashcard.Yes()
	case form.Has("no"):
		answer = flashcard.No()
	case form.Has("rating"):
		answer = flashcard.Rate(flashcard.Rating(form.Get("rating")))
	case form.Has("choice"):
		i, err := strconv.Atoi(form.Get("choice"))
		if err != nil {
			return "", errBadForm
		}
		answer = flashcard.Choose(i)
	default:
		answer = flashcard.Type(form.Get("text"))
	}
	_, err := t.Answer(answer) // the page takes the result from the View
	return "", err
}
