package review

import (
	"cmp"
	"slices"
	"time"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/internal/engine"
)

// NothingToUndo is the reason for which [Schedule.Undo] refuses.
const NothingToUndo guessgames.Reason = "nothing-to-undo"

// Review records how well a card was recalled, due or not, and returns its new
// state. If the clock has gone back a little, the review counts as made at the
// same time as the card's last entry.
//
// An error changes nothing. It is that of Config.Save or the file, or else
// [guessgames.ErrInvalidGuess]: for no such card or rating, for a time before
// 1970 or after 9999, or with the reason [WrongClock].
func (s *Schedule) Review(card int, rating flashcard.Rating, now time.Time) (State, error) {
	if gradeOf(rating) == 0 {
		return State{}, refuse("the rating must be again, hard, good or easy")
	}
	if err := s.act(card, Entry{Rating: rating}, now); err != nil {
		return State{}, err
	}
	return s.State(card), nil
}

// Suspend stops a card from being offered or counted as due, until it is
// resumed. It keeps its progress. The errors are those of [Schedule.Review].
func (s *Schedule) Suspend(card int, now time.Time) error { return s.do(Suspend, card, now) }

// Resume brings back a card that was suspended or postponed. The errors are
// those of [Schedule.Review].
func (s *Schedule) Resume(card int, now time.Time) error { return s.do(Resume, card, now) }

// Postpone puts a card off until tomorrow without rating it, which is what
// skipping a card should do. The errors are those of [Schedule.Review].
func (s *Schedule) Postpone(card int, now time.Time) error { return s.do(Postpone, card, now) }

// Reset starts a card afresh: it is Unseen again, and not suspended. The errors
// are those of [Schedule.Review].
func (s *Schedule) Reset(card int, now time.Time) error { return s.do(Reset, card, now) }

// Accept logs a typed answer that the learner has overruled to right. It stays
// until [Schedule.Reject] takes it away, whatever is undone or reset. Beside the
// errors of [Schedule.Review], it refuses a text that no quiz would take.
func (s *Schedule) Accept(card int, answer string, now time.Time) error {
	return s.act(card, Entry{Action: Accept, Text: answer}, now)
}

// Reject takes away an accepted answer that the learner has overruled to wrong,
// in any case or spacing. The errors are those of [Schedule.Review].
func (s *Schedule) Reject(card int, answer string, now time.Time) error {
	return s.act(card, Entry{Action: Reject, Text: answer}, now)
}

// Accepted returns the answers that were accepted for a card, for
// [flashcard.Quiz.Accept]. It panics as [Schedule.State] does.
func (s *Schedule) Accepted(card int) []string { return slices.Concat(s.cards()[card].accepted) }

// checkMove returns an error unless the card can have an entry at this time.
func (s *Schedule) checkMove(card int, now time.Time) error {
	if card < 0 || card >= len(s.cards()) {
		return refuse("the deck has no card %d", card)
	}
	return s.checkClock(now)
}

func (s *Schedule) do(a Action, card int, now time.Time) error {
	return s.act(card, Entry{Action: a}, now)
}

// act saves and applies an entry for a card. It is dated no earlier than the
// card's last event, so that it always comes last in a replay.
func (s *Schedule) act(card int, e Entry, now time.Time) error {
	if err := cmp.Or(s.checkMove(card, now), engine.CheckText(guessgames.ErrInvalidGuess, "answer", e.Text)); err != nil {
		return err
	}
	t := &s.tracks[card]
	added, err := s.write(s.newEntry(card, e, max(now.UnixMilli(), t.through)))
	t.progress = s.progressAfter(t.progress, added)
	return err
}

// Undo takes back the latest review, Suspend, Resume, Postpone, Reset or Relink
// that is not yet undone, even one from an earlier sitting, and returns its card.
// It passes over the cards that the config leaves out.
//
// With nothing to take back, it returns [guessgames.ErrInvalidGuess] for the
// reason [NothingToUndo]. Its other errors are those of [Schedule.Review].
func (s *Schedule) Undo(now time.Time) (card int, err error) {
	if err := s.checkClock(now); err != nil {
		return 0, err
	}
	place := len(s.done) - 1
	for place >= 0 && !s.tracks[s.done[place].wording.track].offered {
		place--
	}
	if place < 0 && s.log.horizon == 0 {
		return 0, engine.Refuse(guessgames.ErrInvalidGuess, NothingToUndo, 0, "there is nothing to undo")
	}
	if place < 0 || s.done[place].move <= s.log.horizon {
		return 0, errNeedsLog
	}

	// The entry names the card as its target does, so that the two stay together
	// however the deck changes.
	target := s.done[place]
	if _, err := s.write(target.wording.entry(Entry{Action: Undo, Undoes: target.Time}, now.UnixMilli())); err != nil {
		return 0, err
	}
	card = target.wording.track
	s.done = slices.Delete(s.done, place, place+1)
	s.replay(&s.tracks[card])
	if target.Action == Relink {
		s.rebuild()
	}
	return card, nil
}

// newEntry returns e with the name of a card, and a time.
func (s *Schedule) newEntry(card int, e Entry, at int64) Entry {
	n := s.nameOf(card)
	e.Shared = len(s.index.byTerm[plain(n.term)]) > 1
	return n.entry(e, at)
}

// write numbers entries, stores them and adds them to the schedule. It returns the
// events of those that were stored, for the caller to apply.
func (s *Schedule) write(entries ...Entry) (added []*event, err error) {
	serial := int64(s.log.moves + len(s.notes))
	if s.file != nil { // Its size has grown with what other processes have written.
		serial = max(serial, s.file.Size())
	}
	for i := range entries {
		entries[i].Serial = serial + 1 + int64(i)
	}
	if s.file != nil {
		if err := s.file.Append(entries...); err != nil {
			return nil, err
		}
	}
	for _, e := range entries {
		if s.config.Save != nil {
			if err := s.config.Save(e); err != nil {
				return added, err
			}
		}
		for _, made := range s.log.add(e) {
			s.findCards([]*wording{made.wording}) // It has no card yet if it is new.
			s.attach(made)
			added = append(added, made)
		}
	}
	return added, nil
}

func refuse(format string, args ...any) error {
	return engine.Refuse(guessgames.ErrInvalidGuess, flashcard.NoSuchAnswer, 0, format, args...)
}
