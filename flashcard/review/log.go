package review

import (
	"cmp"
	"encoding/binary"
	"math"
	"slices"
	"strings"
	"time"

	"guessgames.example/guessgames/internal/fold"
)

// logbook is the log in memory. Apart from wording.track, it knows nothing of the
// present deck.
type logbook struct {
	moves    int   // how many entries it has
	latest   int64 // the time of its latest event, since the last Redate
	wordings []*wording
	events   []*event // in the order of the log
	// horizon is 0 unless the logbook came from a snapshot that left actions out.
	// Then the entries up to that number cannot be undone.
	horizon int

	// These serve the reading of a log, and are empty if it came from a snapshot.
	byName map[name]*wording
	seen   map[entryKey]bool

	// These serve the lines of versions 1 and 2.
	instants []time.Time       // of the last line, and of the one that it undid; nil if it was a copy
	terms    map[[2]uint64]int // how many cards have each term, by the hashes of its deck and of itself
}

// history names the entries that have one Entry.History and one direction.
type history struct {
	key     string
	reverse bool
}

// fuzzSeed depends on the key of a history, so that neither a correction nor a new
// order of the deck moves a card to another day.
func (h history) fuzzSeed() uint64 {
	if h.reverse {
		return hash(h.key + " reversed")
	}
	return hash(h.key)
}

// name is all that an entry says of whose it is.
type name struct {
	history
	label
	deck string
}

// wording stands for the entries that have one name. They all go to one card, or
// to none.
type wording struct {
	name
	shared        bool      // as its latest entry says
	first, latest int       // the numbers of its first and latest entries
	relinked      []string  // the keys of the orphans that Relink has tied to it
	dismissedIn   []string  // the decks in which it is to get no suggestion
	summary       *progress // that of its track in a snapshot, if that left out some of its events
	packed        string    // its track as a snapshot has it, if that is all summary and has not changed since
	track         int       // where in Schedule.tracks its entries go
}

// event is one review or action on a card. An Import makes many.
type event struct {
	Event
	wording     *wording
	move        int    // the number of its entry
	made        int64  // the time at which it counts as made
	at          int64  // the time that orders it in a replay; later than made if an old line went back
	text        string // as Entry.Text
	imported    bool
	undated     bool // it is an old line that dateOldLines has yet to see
	undone      bool
	inRetention bool // it is a review that Schedule.Retention counts
}

func (e *event) undoable() bool {
	return !e.imported && !e.undone && e.Action != Accept && e.Action != Reject
}

// entryKey is what two entries share if one is a copy of the other.
type entryKey struct {
	history
	serial, at, undoes int64
	kind               string
}

// read adds a stored entry, unless it is unsound or a copy of an earlier one.
func (l *logbook) read(e Entry) error {
	if err := e.check(); err != nil {
		return err
	}
	key := entryKey{history: e.name().history, serial: e.Serial, at: e.Time.UnixMilli(), undoes: e.Undoes.UnixMilli(), kind: string(e.Action) + string(e.Rating)}
	// An old line has no serial number. If it comes straight after a line of the same
	// instant, it is a real repeat, unless it lists the deck, which happens only once.
	instants := []time.Time{e.Time, cmp.Or(e.Undoes, e.Time)}
	follows := slices.ContainsFunc(l.instants, func(t time.Time) bool { return slices.ContainsFunc(instants, t.Equal) })
	l.instants = nil
	if !l.seen[key] || e.Serial == 0 && follows && e.Added == nil {
		l.seen[key], l.instants = true, instants
		l.add(e)
	}
	return nil
}

// add adds a sound entry, and returns the events that it makes.
func (l *logbook) add(e Entry) []*event {
	l.moves++
	made := len(l.events)
	switch e.Action {
	case Redate:
		l.dateOldLines()
		l.latest = e.Time.UnixMilli()
		for _, earlier := range l.events {
			earlier.made, earlier.at = min(earlier.made, l.latest), min(earlier.at, l.latest)
		}
	case Undo:
		l.undo(e.name(), e.Undoes)
	case Dismiss:
		w := l.wordingOf(e.name())
		w.dismissedIn = append(w.dismissedIn, e.Text)
	default:
		l.addEvents(e)
	}
	return l.events[made:]
}

// wordingOf returns the wording that has a name, and starts one if there is none.
func (l *logbook) wordingOf(n name) *wording {
	if w := l.byName[n]; w != nil {
		return w
	}
	// Those from a snapshot come first. It is cheaper to search them than to index them.
	restored := l.wordings[:len(l.wordings)-len(l.byName)]
	if i := slices.IndexFunc(restored, func(w *wording) bool { return w.name == n }); i >= 0 {
		restored[i].packed = "" // It is about to change.
		return restored[i]
	}
	l.byName[n] = &wording{name: n, first: l.moves, latest: l.moves, track: noCard}
	l.wordings = append(l.wordings, l.byName[n])
	return l.byName[n]
}

func (l *logbook) addEvents(e Entry) {
	w := l.wordingOf(e.name())
	w.latest, w.dismissedIn = l.moves, nil
	w.shared = e.Shared || e.Serial == 0 && l.sharesTerm(&e)
	if e.Action == Relink {
		w.relinked = append(w.relinked, e.Text)
	}
	if e.Action != Import {
		e.Events = []Event{{Time: e.Time, Rating: e.Rating, Action: e.Action}}
	}
	for _, what := range e.Events {
		added := &event{Event: what, wording: w, move: l.moves, text: e.Text, imported: e.Action == Import}
		added.made, added.at = what.Time.UnixMilli(), what.Time.UnixMilli()
		added.undated = e.Serial == 0 && !added.imported
		if !added.undated {
			l.latest = max(l.latest, added.at)
		}
		l.events = append(l.events, added)
	}
}

// undo takes back the latest event that has this name and time. There is none if
// its line was damaged. The deck is left out, since an Undo of version 2 has none.
func (l *logbook) undo(target name, written time.Time) {
	for _, e := range slices.Backward(l.events) {
		if w := e.wording; e.Time.Equal(written) && e.undoable() && w.history == target.history && w.label == target.label {
			e.undone = true
			w.relinked = slices.DeleteFunc(w.relinked, func(orphan string) bool { return orphan == e.text })
			return
		}
	}
}

// The rest of this file makes up for what the entries of versions 1 and 2 lack: whole
// texts, the field Shared, and a check of the clock when they were written.

// keptBytes is how much of a long text the old versions kept.
const keptBytes = 120

// abridge returns a text as the old versions kept it: if it is long, cut short and
// followed by a hash of the whole.
func abridge(text string) string {
	if len(text) <= keptBytes {
		return text
	}
	return strings.ToValidUTF8(text[:keptBytes], "") + "…" + hexHash(text)
}

// sharesTerm reports whether another card had the term of an entry. Version 1
// named such cards. Version 2 listed each card that came or went, in eight bytes
// of which the first four are a hash of its term.
func (l *logbook) sharesTerm(e *Entry) bool {
	for change, cards := range map[int][]byte{+1: e.Added, -1: e.Removed} {
		for ; len(cards) >= 8; cards = cards[8:] {
			l.terms[[2]uint64{hash(e.Deck), uint64(binary.BigEndian.Uint32(cards))}] += change
		}
	}
	h := hash(fold.String(e.Term))
	return len(e.Others) > 0 || l.terms[[2]uint64{hash(e.Deck), (h ^ h>>32) & math.MaxUint32}] > 1
}

// dateOldLines deals with the lines that were written out of order. One that is
// more than a week before the line above it, or more than a week after the last
// line, counts as made with the line above it. The lines of one history are
// replayed in the order of the log, as their releases did.
func (l *logbook) dateOldLines() {
	events := slices.DeleteFunc(slices.Clone(l.events), func(e *event) bool { return !e.undated })
	if len(events) == 0 {
		return
	}
	limit := events[len(events)-1].at + MaxSkew.Milliseconds()
	sound := slices.DeleteFunc(slices.Clone(events), func(e *event) bool { return e.at > limit })
	if 2*len(sound) < len(events) { // It is the last line that is wrong.
		limit, sound = math.MaxInt64, events
	}
	above, latest := sound[0].at, map[history]int64{}
	for _, e := range events {
		if e.at < above-MaxSkew.Milliseconds() || e.at > limit {
			e.made, e.at = above, above
		}
		above, e.undated = e.made, false
		l.latest = max(l.latest, e.at)
		e.at = max(e.at, latest[e.wording.history])
		latest[e.wording.history] = e.at
	}
}
