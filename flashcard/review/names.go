package review

import (
	"fmt"
	"hash/fnv"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"guessgames.example/guessgames/flashcard"
)

const (
	maxOthers = 16
	// maxRivals bounds the search among edited cards that share a name.
	maxRivals = 32
	// briefLength is how many bytes of a long text an entry keeps.
	briefLength = 120
)

// names ties the cards of a deck to the histories of a log.
type names struct {
	deck    *flashcard.Deck
	history map[int]string  // of each card that has one
	taken   map[string]bool // every history, those of removed cards too
	// shared has the first cards of each term that is on several, from first need.
	shared map[string][]int
}

// label is what a card is known by.
type label struct{ id, term, definition string }

func (n *names) label(card int) label {
	c := n.deck.At(card)
	return label{brief(c.ID), brief(c.Term), brief(c.Definition)}
}

// brief returns text in one normal form and, if it is long, cut short and
// followed by a fingerprint of the whole.
func brief(text string) string {
	text = norm.NFC.String(strings.ToValidUTF8(strings.TrimSpace(text), "\uFFFD")) // as JSON can carry it
	if len(text) <= briefLength {
		return text
	}
	return strings.ToValidUTF8(text[:briefLength], "") + "…" + fingerprint(text)
}

func fingerprint(text string) string {
	h := fnv.New64a()
	h.Write([]byte(text))
	return fmt.Sprintf("%016x", h.Sum64())
}

// entry returns an entry that names the card.
func (n *names) entry(card int) Entry {
	l := n.label(card)
	if n.history[card] == "" {
		// Two processes that meet a card at once give its history one name.
		name := fingerprint(l.id + "\x00" + l.term + "\x00" + l.definition)
		for n.taken[name] {
			name = fingerprint(fmt.Sprint(name, card))
		}
		n.history[card], n.taken[name] = name, true
	}
	e := Entry{History: n.history[card], ID: l.id, Term: l.term, Definition: l.definition}
	for _, other := range n.sharing(l.term) {
		if other != card && len(e.Others) < maxOthers {
			e.Others = append(e.Others, n.label(other).definition)
		}
	}
	return e
}

func (n *names) sharing(term string) []int {
	if n.shared == nil {
		n.shared = map[string][]int{}
		first := make(map[string]int, n.deck.Len())
		for i := range n.deck.Len() {
			term := brief(n.deck.At(i).Term)
			switch earlier, seen := first[term]; {
			case !seen:
				first[term] = i
			case n.shared[term] == nil:
				n.shared[term] = []int{earlier, i}
			case len(n.shared[term]) <= maxOthers:
				n.shared[term] = append(n.shared[term], i)
			}
		}
	}
	return n.shared[term]
}

// likenesses are the ways in which a card may be like the one that an entry
// describes, surest first. Each returns what the two must share.
var likenesses = []func(label) label{
	func(l label) label { return l },
	func(l label) label { return label{id: l.id, term: l.term} },
	func(l label) label { return label{id: l.id} },
	// The deck has gained its IDs, or lost them.
	func(l label) label { return label{term: l.term, definition: l.definition} },
	func(l label) label { return label{term: l.term} },
}

// match returns the card of each history, or -1 where it is gone.
func (n *names) match(histories []Entry) []int32 {
	n.history, n.taken = make(map[int]string, len(histories)), make(map[string]bool, len(histories))
	cardOf, lost := make([]int32, len(histories)), make([]int, len(histories))
	for i, h := range histories {
		cardOf[i], lost[i], n.taken[h.History] = -1, i, true
	}
	for _, shared := range likenesses {
		if len(lost) == 0 {
			break
		}
		// alike has the free cards that are like each lost history.
		alike := make(map[label][]int, len(lost))
		for _, i := range lost {
			alike[shared(histories[i].label())] = nil
		}
		delete(alike, label{})
		for card := range n.deck.Len() {
			if n.history[card] == "" {
				key := shared(n.label(card))
				if cards, wanted := alike[key]; wanted {
					alike[key] = append(cards, card)
				}
			}
		}
		for _, c := range n.claims(histories, lost, func(l label) []int { return alike[shared(l)] }) {
			if cardOf[c.history] < 0 && n.history[c.card] == "" {
				cardOf[c.history], n.history[c.card] = int32(c.card), histories[c.history].History
			}
		}
		lost = slices.DeleteFunc(lost, func(i int) bool { return cardOf[i] >= 0 })
	}
	return cardOf
}

func (e *Entry) label() label { return label{e.ID, e.Term, e.Definition} }

// A claim says that a history may be that of a card.
type claim struct{ history, card, strength int }

// claims returns the claims of the lost histories on the cards that are like
// them, strongest first.
func (n *names) claims(histories []Entry, lost []int, alike func(label) []int) (claims []claim) {
	served := map[int]int{} // histories so far, by the first card of their group
	for _, i := range lost {
		h := &histories[i]
		cards := alike(h.label())
		if len(cards) > maxRivals {
			from := min(served[cards[0]], len(cards)-maxRivals)
			served[cards[0]]++
			cards = cards[from : from+maxRivals]
		}
		for _, card := range cards {
			l := n.label(card)
			otherID := l.id != h.ID && l.id != "" && h.ID != ""
			sibling := l.definition != h.Definition && slices.Contains(h.Others, l.definition)
			if !otherID && (!sibling || l.id != "" && l.id == h.ID && len(cards) == 1) {
				claims = append(claims, claim{i, card, overlap(l.term, h.Term) + overlap(l.definition, h.Definition)})
			}
		}
	}
	slices.SortStableFunc(claims, func(a, b claim) int { return b.strength - a.strength })
	return claims
}

// overlap counts the runs of three bytes in a that are also in b.
func overlap(a, b string) (n int) {
	if a == b {
		return len(a)
	}
	for i := 0; i+3 <= len(a); i++ {
		if strings.Contains(b, a[i:i+3]) {
			n++
		}
	}
	return n
}
