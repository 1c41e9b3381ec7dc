package review

import (
	"errors"
	"time"

	"github.com/open-spaced-repetition/go-fsrs/v4"

	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/internal/engine"
	"guessgames.example/guessgames/internal/journal"
)

var format = journal.Format{Name: "flashcard-progress", Version: 1}

// Entry is one review in the log. It survives JSON.
type Entry struct {
	Time    time.Time        `json:"time"`
	Rating  flashcard.Rating `json:"rating"`
	Reverse bool             `json:"reverse,omitempty"`
	// History is the same in all the entries of one card, however it is edited.
	History string `json:"history"`

	// The rest describes the card as it was, with long texts cut short, so that
	// it can be found in an edited deck.
	ID         string `json:"id,omitempty"`
	Term       string `json:"term"`
	Definition string `json:"definition"`
	// Others has the definitions of up to 16 other cards with the same term.
	// Those cards are known not to be corrections of this one.
	Others []string `json:"others,omitempty"`
}

// Note reports a damaged line of a log, which was skipped and is still there.
type Note struct {
	Line   int // from 1
	Reason string
}

// String returns the line and the reason.
func (n Note) String() string { return journal.Note(n).String() }

// Open returns the schedule that follows from the log at path, which it creates
// if there is none. Each review is on disk before [Schedule.Review] returns.
// Several processes may add to one log, and nothing needs closing.
//
// A damaged line is reported and costs no other. Open refuses, and leaves
// alone, a file of another kind, of a newer version, or larger than 256 MiB.
// Config.Save must be nil.
func Open(path string, deck *flashcard.Deck, cfg Config) (*Schedule, []Note, error) {
	if cfg.Save != nil {
		return nil, nil, engine.BadValue("Save must be nil, since Open saves to the file")
	}
	s, err := blank(deck, cfg)
	if err != nil {
		return nil, nil, err
	}
	past := newPast(cfg.Reverse)
	file, damage, err := journal.Open(path, format, past.add)
	if err != nil {
		return nil, nil, err
	}
	s.replay(past)
	s.config.Save = file.Append
	var notes []Note
	for _, note := range damage {
		notes = append(notes, Note(note))
	}
	return s, notes, nil
}

// past gathers the entries of one direction.
type past struct {
	reverse   bool
	histories []Entry // the latest entry of each
	index     map[string]int32
	reviews   []pastReview
}

type pastReview struct {
	at      int64
	history int32
	grade   fsrs.Rating
}

func newPast(reverse bool) *past { return &past{reverse: reverse, index: map[string]int32{}} }

func (p *past) add(e Entry) error {
	switch {
	case gradeOf(e.Rating) == 0:
		return errors.New("its rating is not again, hard, good or easy")
	case !inRange(e.Time):
		return errors.New("its time is missing or out of range")
	case e.History == "" || e.Term == "":
		return errors.New("it names no card")
	case e.Reverse != p.reverse:
		return nil
	}
	i, ok := p.index[e.History]
	if !ok {
		i = int32(len(p.histories))
		p.index[e.History], p.histories = i, append(p.histories, Entry{})
	}
	p.histories[i] = e
	p.reviews = append(p.reviews, pastReview{e.Time.UnixMilli(), i, gradeOf(e.Rating)})
	return nil
}
