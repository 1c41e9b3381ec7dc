package review

import (
	"errors"
	"time"

	"guessgames.example/guessgames/flashcard"
)

// Action says what an [Entry] or an [Event] did to its card. It is empty for a
// review.
type Action string

// The actions, each named for the method of [Schedule] that makes it.
const (
	Suspend  Action = "suspend"
	Resume   Action = "resume"
	Postpone Action = "postpone"
	Reset    Action = "reset"
	Undo     Action = "undo"
	Import   Action = "import"
)

// Place is the action of an [Event] that says where another program had a card.
const Place Action = "place"

// Entry is one line of the log: a review, or another action on a card. A host
// should store it whole, as JSON, and has no need to look inside.
type Entry struct {
	Time    time.Time        `json:"time"`
	Rating  flashcard.Rating `json:"rating,omitempty"` // of a review
	Action  Action           `json:"action,omitempty"`
	Reverse bool             `json:"reverse,omitempty"`
	// History links the entries of one card across corrections to its text.
	History string `json:"history"`

	// ID, Term and Definition name the card as it was, with long texts cut short.
	ID         string `json:"id,omitempty"`
	Term       string `json:"term"`
	Definition string `json:"definition"`
	// Others is only in entries of version 1. It has the definitions of up to 16
	// other cards with the same term.
	Others []string `json:"others,omitempty"`

	// Undoes is the Time of the entry that an Undo takes back.
	Undoes time.Time `json:"undoes,omitzero"`
	// Events is what an Import brought in for the card.
	Events []Event `json:"events,omitempty"`

	// Deck tells apart the decks that share a log. It is empty for the first.
	Deck string `json:"deck,omitempty"`
	// Added and Removed are in the first entry after the deck has changed. They
	// have a fingerprint of eight bytes for each card that came or went.
	Added   []byte `json:"added,omitempty"`
	Removed []byte `json:"removed,omitempty"`
}

var (
	errBadTime   = errors.New("its time is missing or out of range")
	errBadRating = errors.New("its rating is not again, hard, good or easy")
	errNoCard    = errors.New("it names no card")
	errBadAction = errors.New("its action is unknown")
)

// check returns an error, in a user's words, if no schedule could have written
// the entry.
func (e *Entry) check() error {
	if e.Action != Undo && e.Action != Import {
		if err := checkAction(e.Action, e.Rating); err != nil {
			return err
		}
	}
	switch {
	case !inRange(e.Time), e.Action == Undo && !inRange(e.Undoes):
		return errBadTime
	case e.History == "" || e.Term == "":
		return errNoCard
	}
	for _, event := range e.Events {
		if err := event.check(); err != nil {
			return err
		}
	}
	return nil
}

// checkAction accepts a review with a rating, and the actions that change the
// progress of a card directly.
func checkAction(action Action, rating flashcard.Rating) error {
	switch action {
	case Suspend, Resume, Postpone, Reset:
		return nil
	case "":
		if gradeOf(rating) == 0 {
			return errBadRating
		}
		return nil
	}
	return errBadAction
}
