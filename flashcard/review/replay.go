package review

import (
	"cmp"
	"slices"
)

// track is one card in one direction, or an orphan.
type track struct {
	progress
	wordings []*wording
	summary  *summary // of the events that a snapshot left out, if any
	events   []*event // the others, in the order in which they are replayed
	note     int      // the same for siblings
	offered  bool     // it has the tag and the direction of the config
}

// follows reports whether all of a track comes after a summary, which may be nil.
func (t *track) follows(sum *summary) bool {
	isEarlier := func(e *event) bool { return cmp.Or(cmp.Compare(e.at, sum.through), e.move-sum.throughMove) < 0 }
	return sum == nil || (t.summary == nil || t.summary == sum) && !slices.ContainsFunc(t.events, isEarlier)
}

// rebuild works out everything from the logbook and the deck. It reports false if
// that takes events which a snapshot left out.
func (s *Schedule) rebuild() (ok bool) {
	s.log.dateOldLines()
	s.tracks, s.done = make([]track, 2*s.deck.Len()), nil
	for i := range s.tracks {
		index := i % s.deck.Len()
		s.tracks[i].note = s.index.notes[index]
		s.tracks[i].offered = i < len(s.cards()) && (s.config.Tag == "" || s.deck.At(index).HasTag(s.config.Tag))
	}
	s.identify()
	for _, e := range s.log.events {
		s.attach(e)
	}
	ok = true
	for _, w := range s.log.wordings {
		if t := &s.tracks[w.track]; w.summary != nil {
			ok = ok && w.summary.member.track == w.track && t.follows(w.summary)
			t.summary = w.summary
		}
	}
	for i := range s.tracks {
		s.replay(&s.tracks[i])
	}
	return ok
}

// attach adds an event to those of its track, and to those that can be undone.
func (s *Schedule) attach(e *event) {
	t := &s.tracks[e.wording.track]
	t.events = append(t.events, e)
	if e.undoable() {
		s.done = append(s.done, e)
	}
}

// replay works out the progress of a track, from its events in the order of time.
func (s *Schedule) replay(t *track) {
	t.events = slices.DeleteFunc(t.events, func(e *event) bool { return e.undone })
	slices.SortStableFunc(t.events, func(a, b *event) int { return cmp.Or(cmp.Compare(a.at, b.at), a.move-b.move) })
	t.progress = s.progressAfter(t.summary, t.events)
}

// progressAfter returns what events make of a summary, which may be nil.
func (s *Schedule) progressAfter(sum *summary, events []*event) (p progress) {
	if sum != nil {
		p = sum.progress
	}
	for _, e := range events {
		s.apply(&p, e)
	}
	return p
}

// apply changes the progress of a card by one event.
func (s *Schedule) apply(p *progress, e *event) {
	switch e.Action {
	case "":
		s.applyReview(p, e)
	case Place:
		s.applyPlace(p, e)
	case Suspend:
		p.suspendedByImport = e.imported && (p.suspendedByImport || !p.suspended)
		p.suspended = true
	case Resume:
		p.suspended, p.suspendedByImport = false, false
		p.postponed = 0
	case Postpone:
		p.postponed = s.config.daysAfter(e.at, 1)
	case Reset:
		*p = progress{accepted: p.accepted}
	case Accept:
		p.accepted = append(without(p.accepted, e.text), e.text)
	case Reject:
		p.accepted = without(p.accepted, e.text)
	}
	p.through, p.throughMove = e.at, e.move
}

// without returns a copy of the answers, less those that differ from the given
// one only in case or spacing.
func without(answers []string, answer string) []string {
	return slices.DeleteFunc(slices.Clone(answers), func(known string) bool { return plain(known) == plain(answer) })
}

func (s *Schedule) applyReview(p *progress, e *event) {
	if e.imported && e.at == p.last && p.reviews > 0 && !p.reviewedHere {
		e.inRetention = false
		return // Two processes have imported the same review.
	}
	before, isFirst := *p, p.phase == ""
	before.phase = cmp.Or(e.Phase, p.phase)
	*p = s.advance(before, gradeOf(e.Rating), e.at, e.wording.fuzzSeed())
	p.turn, p.reviewedHere = e.move, !e.imported
	day := s.config.day(e.at)
	e.inRetention = before.phase == Learned && !isFirst && day > s.config.day(before.last)
	if e.inRetention {
		p.reviewDay = day
	}
	if isFirst {
		p.firstDay = day
	}
	if e.imported && p.suspendedByImport {
		// The other program reviewed the card after suspending it, so it had resumed it.
		p.suspended, p.suspendedByImport = false, false
	}
}

// applyPlace puts a card where another program had it, unless a review here or a
// later import knows better.
func (s *Schedule) applyPlace(p *progress, e *event) {
	if p.reviewedHere || e.move < p.turn {
		return
	}
	p.due = cmp.Or(e.Due, e.Time).UnixMilli()
	p.dueDay = s.config.day(p.due)
	if p.phase == "" { // Its last review is taken to be an interval before it was due.
		p.last = max(min(e.at, s.config.daysAfter(p.due, -int64(e.Interval))), 0)
	}
	if p.memory.Stability == 0 && e.Interval > 0 {
		p.memory = s.fromSM2(e.Interval, e.Ease)
	}
	p.phase, p.turn = e.Phase, e.move
}
