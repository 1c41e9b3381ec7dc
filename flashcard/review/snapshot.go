package review

import (
	"cmp"
	"encoding/binary"
	"hash/crc32"
	"math"
	"slices"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/internal/engine"
)

// NeedsLog is the reason, with [guessgames.ErrInvalidSnapshot], for which a restored
// schedule refuses what takes more than its snapshot has. Make the
// schedule with [New], and try again. See [Restore].
const NeedsLog guessgames.Reason = "needs-log"

var errNeedsLog = engine.Refuse(guessgames.ErrInvalidSnapshot, NeedsLog, 0, "this takes more of the log than a snapshot has")

// keptActions is how many of the latest actions a snapshot keeps one by one.
const keptActions = 50

var snapshotFormat = engine.Format{Game: "flashcard-review", Version: 1}

// Snapshot is what replaying the log has given, in a form that survives JSON. Its
// size depends on the cards that were studied, and not on their reviews. The log
// stays the record, and [New] can always make the snapshot again.
type Snapshot struct {
	Game    string `json:"game"` // "flashcard-review"
	Version int    `json:"version"`
	// Data is packed, since JSON fields for each card would cost several times the
	// rest of a request. To read it, call [Restore].
	Data []byte `json:"data"`
	CRC  uint32 `json:"crc"` // of Data
}

// Moves returns how many entries the log has. Every change adds at least one, so
// a server can reject a stale or doubled click, and write a snapshot only if the
// stored one is still the one that it read.
func (s *Schedule) Moves() int { return s.log.moves }

// Snapshot returns all that [Restore] needs beside the deck and the config.
func (s *Schedule) Snapshot() Snapshot {
	log := s.log
	if old := len(s.done) - keptActions; old > 0 {
		log.horizon = max(log.horizon, s.done[old-1].move)
	}
	p := packer{data: make([]byte, 0, 128*len(log.wordings))}
	p.logbook(&log)
	for i := range s.tracks {
		if t := &s.tracks[i]; t.wordings != nil {
			s.packTrack(&p, t, log.horizon)
		}
	}
	return Snapshot{Game: snapshotFormat.Game, Version: snapshotFormat.Version, Data: p.data, CRC: crc32.ChecksumIEEE(p.data)}
}

// packTrack writes a summary of a track's old events, and its wordings with their
// other events. The action at the horizon is one of those, since Next looks at the last
// action even when all that can be undone has been.
func (s *Schedule) packTrack(p *packer, t *track, horizon int) {
	// A request touches few cards, and packing the rest again would be a fifth of its cost.
	if len(t.wordings) == 1 && t.wordings[0].packed != "" {
		p.data = append(p.data, t.wordings[0].packed...)
		return
	}
	old := len(t.events)
	for i, e := range slices.Backward(t.events) {
		if e.undoable() && e.move >= horizon {
			old = min(old, i)
			if e.Action == Relink { // Undo would have to part the two histories again.
				old = 0
			}
		}
	}
	summary := *s.progressAfter(t.summary, t.events[:old])
	p.progress(&summary)
	p.length(len(t.wordings))
	for _, w := range t.wordings {
		summed := w.summary != nil || slices.ContainsFunc(t.events[:old], func(e *event) bool { return e.wording == w })
		p.wording(w, &summed)
		kept := slices.DeleteFunc(slices.Clone(t.events[old:]), func(e *event) bool { return e.wording != w })
		p.length(len(kept))
		for _, e := range kept {
			p.event(e)
		}
	}
}

// unpackTrack adds to the logbook what packTrack wrote.
func (l *logbook) unpackTrack(p *packer) {
	start, summary := p.next, &progress{}
	p.progress(summary)
	wordings := p.length(0)
	for range wordings {
		w, summed := &wording{}, false
		p.wording(w, &summed)
		if summed {
			w.summary = summary
		}
		l.wordings = append(l.wordings, w)
		events := p.length(0)
		if wordings == 1 && events == 0 {
			w.packed = p.text[start:p.next]
		}
		for range events {
			e := &event{wording: w}
			p.event(e)
			l.events = append(l.events, e)
		}
	}
}

// Restore returns the schedule that s was taken from, at a cost that does not grow
// with the log. The deck may have been edited since. A change to the steps or the
// model in the config leaves older reviews as they were worked out; to apply it to
// all, use [New]. A snapshot that is damaged, too new or of another game is refused
// with [guessgames.ErrInvalidSnapshot].
//
// A snapshot has the last 50 actions, and a summary of each card's earlier ones.
// What would have to look inside a summary is refused with the reason [NeedsLog],
// and never guessed. That is an Import, an Undo or a Redate that reaches so far back,
// and a Relink or an edit of the deck that merges or parts such summaries.
func Restore(s Snapshot, deck *flashcard.Deck, cfg Config) (*Schedule, error) {
	schedule, err := blank(deck, cfg)
	if err := cmp.Or(snapshotFormat.Check(s.Game, s.Version), err); err != nil {
		return nil, err
	}
	p := packer{reading: true, data: s.Data, text: string(s.Data), damaged: crc32.ChecksumIEEE(s.Data) != s.CRC}
	p.logbook(&schedule.log)
	for p.next < len(p.data) && !p.damaged {
		schedule.log.unpackTrack(&p)
	}
	if p.damaged {
		return nil, engine.Damaged("no schedule could have written its data")
	}
	slices.SortStableFunc(schedule.log.events, func(a, b *event) int { return a.move - b.move })
	if needsLog := schedule.rebuild(); needsLog {
		return nil, errNeedsLog
	}
	return schedule, nil
}

// needEvents returns an error if a summary stands for an event of this time or later.
func (s *Schedule) needEvents(since int64) error {
	if slices.ContainsFunc(s.log.wordings, func(w *wording) bool { return w.summary != nil && w.summary.through >= since }) {
		return errNeedsLog
	}
	return nil
}

// packer is the layout of Snapshot.Data: numbers as varints, and texts and lists after
// their lengths. Each method both writes and reads, so the two cannot drift apart.
type packer struct {
	reading bool
	data    []byte
	next    int    // when reading, the place in data
	text    string // when reading, the same as data, for all texts to share
	damaged bool
}

func (p *packer) logbook(l *logbook) { p.fields(&l.moves, &l.horizon, &l.latest) }

func (p *packer) wording(w *wording, summed *bool) {
	p.fields(&w.key, &w.reverse, &w.deck, &w.id, &w.term, &w.definition, &w.shared, &w.first, &w.latest, &w.relinked, &w.dismissedIn, summed)
}

func (p *packer) progress(g *progress) {
	p.fields(&g.phase, &g.last, &g.through, &g.due, &g.memory.Stability, &g.memory.Difficulty, &g.accepted)
	p.fields(&g.postponed, &g.reviewDay, &g.firstDay, &g.dueDay, &g.reviewedHere, &g.suspended, &g.suspendedByImport)
	p.fields(&g.step, &g.lapses, &g.failures, &g.reviews, &g.turn, &g.throughMove)
}

func (p *packer) event(e *event) {
	p.fields(&e.Interval, &e.move, &e.at, &e.made, &e.Phase, &e.Ease, (*string)(&e.Action), (*string)(&e.Rating), &e.text, &e.imported)
	e.Time, e.Due = logTime(p.number(e.Time.UnixMilli())), logTime(p.number(e.Due.UnixMilli()))
	p.damaged = p.damaged || e.Action == "" && gradeOf(e.Rating) == 0
}

// phases gives each phase the number as which it is packed.
var phases = []Phase{"", Unseen, Learning, Learned, Relearning}

// fields packs the values to which it is given pointers. An integer is packed as its
// difference from the one before, which is short for the times of one card.
func (p *packer) fields(fields ...any) {
	var before int64
	for _, field := range fields {
		switch f := field.(type) {
		case *int64:
			before += p.number(*f - before)
			*f = before
		case *int:
			before += p.number(int64(*f) - before)
			*f = int(before)
		case *Phase:
			*f = phases[uint(p.number(int64(slices.Index(phases, *f))))%uint(len(phases))]
		case *float64:
			one := int64(math.Float64bits(1)) // The difference from it is short.
			*f = math.Float64frombits(uint64(one + p.number(int64(math.Float64bits(*f))-one)))
		case *bool:
			var n int64
			if *f {
				n = 1
			}
			*f = p.number(n) == 1
		case *string:
			n := p.length(len(*f))
			if p.reading {
				*f = p.text[p.next : p.next+n]
				p.next += n
			} else {
				p.data = append(p.data, *f...)
			}
		case *[]string:
			for i := range p.length(len(*f)) {
				if p.reading {
					*f = append(*f, "")
				}
				p.fields(&(*f)[i])
			}
		}
	}
}

// number writes n and returns it, or else returns the number that it reads.
func (p *packer) number(n int64) int64 {
	if !p.reading {
		p.data = binary.AppendVarint(p.data, n)
		return n
	}
	n, size := binary.Varint(p.data[p.next:])
	p.next += max(size, 0)
	p.damaged = p.damaged || size <= 0
	return n
}

// length is number for the length of a text or a list, whose items take a byte or more.
func (p *packer) length(n int) int {
	n = int(p.number(int64(n)))
	if p.reading && (p.damaged || n < 0 || n > len(p.data)-p.next) {
		p.damaged = true
		return 0
	}
	return n
}
