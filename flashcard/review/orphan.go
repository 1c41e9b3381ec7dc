package review

import (
	"cmp"
	"maps"
	"slices"
	"time"
)

// Orphan is a history that no card of the deck has. It stays in the log, and
// counts for no card.
type Orphan struct {
	// History and Reverse say which orphan it is, from one request to the next too.
	History string `json:"history"`
	Reverse bool   `json:"reverse,omitempty"`

	// Term and Definition are those of its last entry.
	Term       string `json:"term"`
	Definition string `json:"definition"`
	State      State  `json:"state"`
	// Suggestion is a card that looks like it, or -1. It is only a question to put
	// to the learner.
	Suggestion int `json:"suggestion"`
}

// Orphans returns the orphans in the directions of the config, the latest first.
// Put each Suggestion to the learner, and answer it with [Schedule.Relink] or
// [Schedule.Dismiss].
func (s *Schedule) Orphans() []Orphan {
	var lasts []*wording
	for _, t := range s.tracks[2*s.deck.Len():] {
		hasProgress := t.phase != "" || t.suspended || len(t.accepted) > 0
		if hasProgress && (s.config.BothWays || t.wordings[0].reverse == s.config.Reverse) {
			lasts = append(lasts, t.wordings[0]) // An orphan's track has its last wording first.
		}
	}
	var orphans []Orphan
	for i, card := range s.suggest(lasts) {
		w, state := lasts[i], s.state(&s.tracks[lasts[i].track])
		orphans = append(orphans, Orphan{History: w.key, Reverse: w.reverse, Term: w.term, Definition: w.definition, State: state, Suggestion: card})
	}
	return orphans
}

// trackOfOrphan returns the track of an orphan, if it still is one.
func (s *Schedule) trackOfOrphan(orphan Orphan) (*track, error) {
	home := s.homes[s.family(history{key: orphan.History, reverse: orphan.Reverse})]
	if home == nil || home.track < 2*s.deck.Len() {
		return nil, refuse("the log has no orphan %.40q", orphan.History)
	}
	return &s.tracks[home.track], nil
}

// Relink gives an orphan to a card, in the orphan's direction. If the card has a
// history too, the two are merged by time. [Schedule.Undo] takes it back. The
// errors are those of [Schedule.Review].
func (s *Schedule) Relink(orphan Orphan, card int, now time.Time) error {
	lost, err := s.trackOfOrphan(orphan)
	if err := cmp.Or(s.checkMove(card, now), err); err != nil {
		return err
	}
	home := s.trackOf(card%s.deck.Len(), orphan.Reverse)
	t := &s.tracks[home]
	if !t.follows(lost.summary) || !lost.follows(t.summary) {
		return errNeedsLog
	}
	e := s.newEntry(home, Entry{Action: Relink, Text: orphan.History}, max(now.UnixMilli(), t.through, lost.through))
	if _, err := s.write(e); err != nil {
		return err
	}
	s.join(orphan.History, e.name().history)
	for _, w := range lost.wordings {
		s.give(w, home)
	}
	t.summary, t.events = cmp.Or(t.summary, lost.summary), slices.Concat(t.events, lost.events)
	*lost = track{progress: unseen}
	s.replay(t)
	return nil
}

// Dismiss logs that the Suggestion for an orphan is wrong, so that it gets no
// other in this deck. It can still be relinked. The errors are those of
// [Schedule.Review].
func (s *Schedule) Dismiss(orphan Orphan, now time.Time) error {
	lost, err := s.trackOfOrphan(orphan)
	if err := cmp.Or(s.checkClock(now), err); err != nil {
		return err
	}
	_, err = s.write(lost.wordings[0].entry(Entry{Action: Dismiss, Text: s.deckName}, now.UnixMilli()))
	return err
}

// leastLikeness is how alike the terms or the definitions must be, from 0 to 1.
const leastLikeness = 0.6

// A gram that more than commonGram orphans have says little, and is left out. That
// keeps the search linear.
const commonGram = 32

// pair is a card of the schedule, and the place of an orphan in a list.
type pair struct{ orphan, card int }

// suggest returns a card, or noCard, for the last wording of each orphan. No card
// is suggested twice.
func (s *Schedule) suggest(orphans []*wording) []int {
	likeness := map[pair]float64{}
	start := func(text string) string { return text[:min(len(text), keptBytes)] } // all that an old log has
	for _, form := range []func(string) string{normal, start} {
		s.compare(orphans, likeness, func(l label) string { return form(l.term) })
		s.compare(orphans, likeness, func(l label) string { return form(l.definition) })
	}
	// Cards with no history come first, and then those that are most alike.
	bestFirst := func(a, b pair) int {
		return cmp.Or(len(s.tracks[a.card].wordings)-len(s.tracks[b.card].wordings), cmp.Compare(likeness[b], likeness[a]), a.orphan-b.orphan, a.card-b.card)
	}
	cards, taken := slices.Repeat([]int{noCard}, len(orphans)), map[int]bool{}
	for _, p := range slices.SortedFunc(maps.Keys(likeness), bestFirst) {
		// A card that was studied beside an orphan is not its correction.
		w := orphans[p.orphan]
		_, reverse := s.Side(p.card)
		mayReplace := reverse == w.reverse && !s.studiedBefore(p.card, w.latest) && !slices.Contains(w.dismissedIn, s.deckName)
		if mayReplace && cards[p.orphan] == noCard && !taken[p.card] {
			cards[p.orphan], taken[p.card] = p.card, true
		}
	}

	// Any two decks have a few cards that look alike. So the orphans of another deck
	// get suggestions only if half of them have one, as when it was corrected throughout.
	suggested := tally{}
	for i, w := range orphans {
		suggested[outcome{deck: w.deck, found: cards[i] != noCard}]++
	}
	for i, w := range orphans {
		if !s.isHalf(s.studied, w.deck) && !s.isHalf(suggested, w.deck) {
			cards[i] = noCard
		}
	}
	return cards
}

// compare adds to the likeness of each card and orphan whose texts are alike. The
// measure is Dice's coefficient of their grams.
func (s *Schedule) compare(orphans []*wording, likeness map[pair]float64, textOf func(label) string) {
	holders, sizes := map[string][]int{}, make([]int, len(orphans))
	for i, w := range orphans {
		for _, gram := range grams(textOf(w.label)) {
			holders[gram] = append(holders[gram], i)
		}
	}
	isCommon := func(gram string) bool { return len(holders[gram]) > commonGram }
	for i, w := range orphans {
		sizes[i] = len(slices.DeleteFunc(grams(textOf(w.label)), isCommon))
	}
	for card := 0; card < len(s.cards()) && len(holders) > 0; card++ {
		own, shared := slices.DeleteFunc(grams(textOf(s.index.labels[card%s.deck.Len()])), isCommon), map[int]int{}
		for _, gram := range own {
			for _, orphan := range holders[gram] {
				shared[orphan]++
			}
		}
		for orphan, count := range shared {
			if dice := float64(2*count) / float64(len(own)+sizes[orphan]); dice >= leastLikeness {
				likeness[pair{orphan: orphan, card: card}] += dice
			}
		}
	}
}

// grams returns the whole of a text in its plain form, and each different run of
// three characters in it, with spaces beyond its ends.
func grams(text string) []string {
	padded := []rune("  " + plain(text) + " ")
	found := []string{string(padded)}
	for i := range len(padded) - 2 {
		found = append(found, string(padded[i:i+3]))
	}
	slices.Sort(found)
	return slices.Compact(found)
}
