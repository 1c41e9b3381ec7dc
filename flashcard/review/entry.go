package review

import (
	"cmp"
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
	Accept   Action = "accept"
	Reject   Action = "reject"
	Relink   Action = "relink"
	Dismiss  Action = "dismiss"
	Redate   Action = "redate"
	// Place is only in an [Event], and says where another program had the card.
	Place Action = "place"
)

// Entry is one line of the log: a review, or another action. A host should store
// it whole, as JSON, and has no need to look inside.
type Entry struct {
	Time time.Time `json:"time"`
	// Serial tells apart entries that are otherwise the same. It is 0 in those of
	// versions 1 and 2.
	Serial  int64            `json:"serial,omitempty"`
	Rating  flashcard.Rating `json:"rating,omitempty"` // of a review
	Action  Action           `json:"action,omitempty"`
	Reverse bool             `json:"reverse,omitempty"`
	// History ties together the entries of one card, however its text changes.
	History string `json:"history,omitempty"`
	// Deck tells apart the decks that share a log. It is empty for the first.
	Deck string `json:"deck,omitempty"`

	// ID, Term and Definition name the card as it was. Versions 1 and 2 cut a long
	// text short.
	ID         string `json:"id,omitempty"`
	Term       string `json:"term,omitempty"`
	Definition string `json:"definition,omitempty"`
	// Shared says that another card of the deck had the same term.
	Shared bool `json:"shared,omitempty"`

	Undoes time.Time `json:"undoes,omitzero"`  // in an Undo, the Time of the entry that it takes back
	Events []Event   `json:"events,omitempty"` // in an Import, what it brought in for the card
	// Text is the answer of an Accept or a Reject, the History of the orphan in a
	// Relink, or the Deck that was open in a Dismiss, which names the orphan.
	Text string `json:"text,omitempty"`

	// Others is only in version 1. It has the definitions of other cards with the
	// same term.
	Others []string `json:"others,omitempty"`
	// Added and Removed are only in version 2. They have eight bytes for each card
	// that had come or gone.
	Added   []byte `json:"added,omitempty"`
	Removed []byte `json:"removed,omitempty"`
}

// check returns an error, in a user's words, if no schedule could have written
// the entry.
func (e *Entry) check() error {
	if e.Action != Redate && (e.History == "" || e.Term == "" || e.Definition == "") {
		return errors.New("it names no card")
	}
	err := Event{Time: e.Time, Rating: e.Rating, Action: e.Action}.check(Undo, Import, Accept, Reject, Relink, Dismiss, Redate)
	for _, event := range e.Events {
		err = cmp.Or(err, event.check(Place))
	}
	return err
}

func (e *Entry) name() name {
	l := label{id: e.ID, sides: sides{term: e.Term, definition: e.Definition}}
	return name{history: history{key: e.History, reverse: e.Reverse}, label: l, deck: e.Deck}
}

// entry returns e with this name and time.
func (n name) entry(e Entry, at int64) Entry {
	e.Time, e.History, e.Reverse, e.Deck = logTime(at), n.key, n.reverse, n.deck
	e.ID, e.Term, e.Definition = n.id, n.term, n.definition
	return e
}

// logTime returns a time as the log keeps it.
func logTime(at int64) time.Time { return time.UnixMilli(at).UTC() }
