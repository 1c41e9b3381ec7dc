package review

import (
	"cmp"
	"slices"
)

// track is one card in one direction, or an orphan.
type track struct {
	*progress // never changed in place, since it may be the summary or shared with other tracks
	wordings  []*wording
	summary   *progress // of the events that a snapshot left out, if any
	events    []*event  // the others, in the order in which they are replayed
	offered   bool      // it has the tag and the direction of the config
}

// follows reports whether all of a track comes after a summary, which may be nil.
func (t *track) follows(sum *progress) bool {
	isEarlier := func(e *event) bool { return cmp.Or(cmp.Compare(e.at, sum.through), e.move-sum.throughMove) < 0 }
	return sum == nil || (t.summary == nil || t.summary == sum) && !slices.ContainsFunc(t.events, isEarlier)
}

// rebuild works out everything from the logbook and the deck. It reports whether
// that would take events which a snapshot left out.
func (s *Schedule) rebuild() (needsLog bool) {
	s.log.dateOldLines()
	s.tracks, s.done = make([]track, 2*s.deck.Len()), nil
	for card := range s.cards() {
		s.tracks[card].offered = s.config.Tag == "" || s.deck.At(card%s.deck.Len()).HasTag(s.config.Tag)
	}
	s.identify()
	for _, e := range s.log.events {
		s.attach(e)
	}
	previous := &wording{} // The wordings that share a summary are side by side.
	for _, w := range s.log.wordings {
		if t := &s.tracks[w.track]; w.summary != nil {
			parted := w.summary == previous.summary && w.track != previous.track
			needsLog = needsLog || parted || !t.follows(w.summary)
			t.summary, previous = w.summary, w
		}
	}
	for i := range s.tracks {
		s.replay(&s.tracks[i])
	}
	return needsLog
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

// unseen is the progress of every track that has no events.
var unseen = &progress{}

// progressAfter returns what events make of a progress, which may be nil.
func (s *Schedule) progressAfter(p *progress, events []*event) *progress {
	p = cmp.Or(p, unseen)
	if len(events) > 0 {
		p = new(*p)
	}
	for _, e := range events {
		s.apply(p, e)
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
		p.postponed = s.config.daysAfter(e.made, 1)
	case Reset:
		*p = progress{accepted: p.accepted}
	case Accept, Reject:
		p.accepted = slices.DeleteFunc(slices.Clone(p.accepted), func(known string) bool { return plain(known) == plain(e.text) })
		if e.Action == Accept {
			p.accepted = append(p.accepted, e.text)
		}
	}
	p.through, p.throughMove = e.at, e.move
}

func (s *Schedule) applyReview(p *progress, e *event) {
	if e.imported && e.at == p.last && p.reviews > 0 && !p.reviewedHere {
		e.inRetention = false
		return // Two processes have imported the same review.
	}
	before, isFirst := *p, p.phase == ""
	before.phase = cmp.Or(e.Phase, p.phase)
	*p = s.advance(before, gradeOf(e.Rating), max(e.made, p.last), e.wording.fuzzSeed())
	p.turn, p.reviewedHere = e.move, !e.imported
	day := s.config.day(p.last)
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
