package review

// This file applies the rules of the package comment, which say whose each entry
// is. They are applied afresh whenever a log or a snapshot is read, so a card that
// comes back has its own entries again. All that they leave in the log is the
// History and the Deck that later entries carry.

import (
	"cmp"
	"slices"
)

const noCard = -1

// family returns the history that stands for the family of this one: all those that
// Relink has tied together.
func (s *Schedule) family(h history) history {
	for next, ok := s.joined[h]; ok; next, ok = s.joined[h] {
		h = next
	}
	return h
}

// join makes an orphan part of the family of a card's history.
func (s *Schedule) join(orphan string, card history) {
	if from, to := s.family(history{key: orphan, reverse: card.reverse}), s.family(card); from != to {
		s.joined[from] = to
	}
}

// identify gives every wording to a card, or else to a new track for its orphan.
func (s *Schedule) identify() {
	wordings := slices.Clone(s.log.wordings)
	slices.SortFunc(wordings, func(a, b *wording) int { return a.latest - b.latest })
	s.joined, s.homes = map[history]history{}, make(map[history]*wording, len(wordings))
	for _, w := range wordings {
		w.track = noCard
		for _, orphan := range w.relinked {
			s.join(orphan, w.history)
		}
	}
	s.findCards(wordings)
	s.recogniseDeck()
	for _, w := range slices.Backward(wordings) {
		if w.track == noCard {
			s.give(w, s.heir(w))
		}
	}
}

// give puts a wording on a track.
func (s *Schedule) give(w *wording, track int) {
	w.track = track
	s.tracks[track].wordings = append(s.tracks[track].wordings, w)
	if family := s.family(w.history); s.homes[family] == nil || s.homes[family].latest < w.latest {
		s.homes[family] = w
	}
}

// findCards applies the first two rules. Sides that are the same to the letter go
// before those that are the same when plain.
func (s *Schedule) findCards(wordings []*wording) {
	s.giveByName(wordings, func(w *wording) []int { return s.index.byID[w.id] })
	s.giveByName(wordings, func(w *wording) []int { return s.index.bySides[w.sides] })
	s.giveByName(wordings, func(w *wording) []int { return s.index.byPlain[w.each(plain)] })
}

// giveByName gives each wording that has no card yet to a card that it names.
func (s *Schedule) giveByName(wordings []*wording, named func(*wording) []int) {
	for _, w := range wordings {
		if w.track == noCard {
			if cards := named(w); len(cards) > 0 {
				s.give(w, s.trackOf(s.choose(w, cards), w.reverse))
			}
		}
	}
}

// choose picks among the cards that a wording names: the one that has its family, or
// else the first that has no history from its time, or else the first.
func (s *Schedule) choose(w *wording, cards []int) int {
	if home := s.homes[s.family(w.history)]; home != nil && slices.Contains(cards, home.track%s.deck.Len()) {
		return home.track % s.deck.Len()
	}
	isFree := func(card int) bool { return !s.studiedBefore(s.trackOf(card, w.reverse), w.latest) }
	return cards[max(slices.IndexFunc(cards, isFree), 0)]
}

// studiedBefore reports whether a track has a wording that began before an entry.
func (s *Schedule) studiedBefore(track, entry int) bool {
	return slices.ContainsFunc(s.tracks[track].wordings, func(w *wording) bool { return w.first < entry })
}

// tally counts the histories of each deck of the log, by whether a card was found.
type tally map[outcome]int

type outcome struct {
	deck  string
	found bool
}

func (t tally) found(deck string) int { return t[outcome{deck: deck, found: true}] }
func (t tally) all(deck string) int   { return t.found(deck) + t[outcome{deck: deck}] }

// isHalf reports whether half were found, or half the present deck if that is smaller.
func (s *Schedule) isHalf(t tally, deck string) bool {
	return 2*t.found(deck) >= min(t.all(deck), s.deck.Len())
}

// recogniseDeck tallies the decks of the log. New entries will carry the name of the
// one that is most like the present deck, if half of it is found, or else a new name.
func (s *Schedule) recogniseDeck() {
	found := make(map[[2]string]bool, len(s.log.wordings)) // by deck and history
	for _, w := range s.log.wordings {
		key := [2]string{w.deck, w.key}
		found[key] = w.track != noCard || found[key]
	}
	s.studied = tally{}
	for key, isFound := range found {
		s.studied[outcome{deck: key[0], found: isFound}]++
	}
	s.deckName = ""
	for s.studied.all(s.deckName) > 0 {
		s.deckName = hexHash(s.deckName + s.index.labels[0].term + s.index.labels[0].definition)[:8]
	}
	for o, n := range s.studied {
		if o.found && s.isHalf(s.studied, o.deck) && cmp.Or(n-s.studied.found(s.deckName), cmp.Compare(s.deckName, o.deck)) > 0 {
			s.deckName = o.deck
		}
	}
}

// heir returns the track of a wording that names no card: that of its family, or
// the one that the third rule gives, or else a new one for an orphan.
func (s *Schedule) heir(w *wording) int {
	if home := s.homes[s.family(w.history)]; home != nil {
		return home.track
	}
	cards := s.index.byTerm[plain(w.term)]
	if len(cards) == 1 && !w.shared && s.isHalf(s.studied, w.deck) && !slices.Contains(w.dismissedIn, s.deckName) {
		if track := s.trackOf(cards[0], w.reverse); s.tracks[track].wordings == nil {
			return track
		}
	}
	s.tracks = append(s.tracks, track{})
	return len(s.tracks) - 1
}

// nameOf returns the name that a new entry for a card has. The card goes on with
// the latest history that is at home on it, or else starts one.
func (s *Schedule) nameOf(card int) name {
	index, reverse := s.Side(card)
	l := s.index.labels[index]
	// Two processes that meet a card at once give its history the same key.
	h := history{key: hexHash(l.id + "\x00" + l.term + "\x00" + l.definition), reverse: reverse}
	for s.homes[s.family(h)] != nil {
		h.key = hexHash(h.key)
	}
	latest := 0
	for _, w := range s.tracks[card].wordings {
		if w.latest > latest && s.homes[s.family(w.history)].track == card {
			h, latest = w.history, w.latest
		}
	}
	return name{history: h, label: l, deck: s.deckName}
}
