package review

import (
	"cmp"
	"slices"
	"time"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/flashcard"
)

// learnAhead is how early a card in its steps is offered when no other is left.
const learnAhead = 20 * time.Minute

// agenda is what a day has brought so far, and what it may still bring.
type agenda struct {
	Counts
	day                  int64
	cards                []int // those that are unseen, in their steps or due, in the order of the schedule
	introduced, reviewed int   // how much of the day's two allowances is used
}

// today returns the agenda for the day of now, in one look at every card.
func (s *Schedule) today(now time.Time) agenda {
	a := agenda{day: s.config.day(now.UnixMilli())}
	begun, waiting := make([]bool, s.deck.Len()), make([]bool, s.deck.Len()) // by note
	for card := range 2 * s.deck.Len() {
		// The coming week counts too, so that a clock that goes back a little brings no
		// more new cards.
		if t := &s.tracks[card]; t.phase != "" && a.day <= t.firstDay && t.firstDay <= a.day+MaxSkew.Milliseconds()/dayLength {
			begun[s.note(card)] = true
			if t.offered {
				a.introduced++
			}
		}
	}
	for card := range s.cards() {
		t := &s.tracks[card]
		if t.offered && t.reviewDay == a.day {
			a.reviewed++
		}
		if t.offered && t.suspended {
			a.Suspended++
		}
		if !s.available(t, a.day) || t.phase == "" && begun[s.note(card)] || t.phase == Learned && t.dueDay > a.day {
			continue
		}
		a.cards = append(a.cards, card)
		switch {
		case t.phase == "" && !waiting[s.note(card)]:
			waiting[s.note(card)] = true
			a.New++
		case t.phase == Learned:
			a.Due++
		case t.phase != "" && t.dueDay <= a.day:
			a.Learning++
		}
	}
	a.New = allowed(a.New, s.config.NewPerDay, a.introduced)
	a.Due = allowed(a.Due, s.config.ReviewsPerDay, a.reviewed)
	return a
}

// allowed returns how many of the cards that wait fit in what is left of a limit,
// which may be NoNewCards, or 0 or Unlimited for none.
func allowed(waiting, limit, used int) int {
	if limit == guessgames.Unlimited || limit == 0 {
		return waiting
	}
	return max(min(waiting, limit-used), 0)
}

// note returns a number that is the same for siblings.
func (s *Schedule) note(card int) int { return s.index.notes[card%s.deck.Len()] }

// available reports whether a card may be offered on a day, should it be due.
func (s *Schedule) available(t *track, day int64) bool {
	return t.offered && !t.suspended && (t.postponed == 0 || s.config.day(t.postponed) <= day)
}

// Next returns the card to study now, and the same one until it is reviewed.
// First come cards whose step is over, then those due by today, longest due
// first, then unseen ones, and last those whose step ends within 20 minutes. A
// card that was just reviewed comes again only if no other can. ok is false if
// there is none.
//
// Siblings are the cards of one Note, and the two directions of one card. A day
// brings at most one of them that is unseen. None comes straight after another,
// even if it must wait until tomorrow for want of a card to put between them.
//
// With a [WrongClock] there is always a card, so that the host meets the refusal
// of Review, and not an empty day.
func (s *Schedule) Next(now time.Time) (card int, ok bool) {
	if s.checkClock(now) != nil {
		card = slices.IndexFunc(s.tracks, func(t track) bool { return t.offered })
		return max(card, 0), card != noCard
	}
	a := s.today(now)
	last, best := s.justSeen(a.day), turn{notNow}
	for _, c := range a.cards {
		if t := s.turnOf(c, last, &a, now.UnixMilli()); slices.Compare(t[:], best[:]) < 0 {
			card, best = c, t
		}
	}
	return card, best[0] != notNow
}

// turn is the reason for which a card would be offered, and then what orders the
// cards that have that reason. The least comes first.
type turn [3]int64

// The reasons for a turn.
const (
	stepIsOver = iota
	isMixedIn
	isDue
	isNew
	stepEndsSoon
	noOtherIsLeft
	notNow
)

// turnOf returns the turn of a card of the agenda. last is the card just seen.
func (s *Schedule) turnOf(card, last int, a *agenda, now int64) turn {
	t, place := &s.tracks[card], int64(card%s.deck.Len())
	if s.config.ShuffleNew {
		place = int64(draw(hash(s.index.labels[place].term), 0) * (1 << 32))
	}
	followsSibling := last != noCard && last < 2*s.deck.Len() && card != last && s.note(card) == s.note(last)
	// A new card goes first if that leaves the day's new cards no further on than its reviews.
	mixIn := s.config.MixNew && (a.introduced+1)*(a.reviewed+a.Due+1) <= (a.reviewed+1)*(a.introduced+a.New+1)
	switch {
	case followsSibling, t.phase == "" && a.New == 0, t.phase == Learned && a.Due == 0:
		return turn{notNow}
	case t.phase == "" && mixIn:
		return turn{isMixedIn, place}
	case t.phase == "":
		return turn{isNew, place}
	case t.phase == Learned:
		return turn{isDue, t.dueDay, int64(t.turn)}
	case t.due > now+learnAhead.Milliseconds():
		return turn{notNow}
	case card == last:
		return turn{noOtherIsLeft}
	case t.due > now:
		return turn{stepEndsSoon, t.due, int64(t.turn)}
	}
	return turn{stepIsOver, t.due, int64(t.turn)}
}

// justSeen returns the card that the learner dealt with last, if that was today,
// or else noCard.
func (s *Schedule) justSeen(day int64) int {
	if len(s.done) > 0 {
		if e := s.done[len(s.done)-1]; e.Action != Resume && e.Action != Relink && s.config.day(e.at) == day {
			return e.wording.track
		}
	}
	return noCard
}

// Counts says how much is left to study today.
type Counts struct {
	New       int `json:"new"`       // unseen cards that today still brings
	Learning  int `json:"learning"`  // cards whose learning or relearning step ends by today
	Due       int `json:"due"`       // learned cards that are due by today, up to Config.ReviewsPerDay
	Suspended int `json:"suspended"` // cards that are in none of the other counts until resumed
}

// Counts returns the counts of the cards that the config offers.
func (s *Schedule) Counts(now time.Time) Counts { return s.today(now).Counts }

// NewLeft returns how many unseen cards today still brings.
func (s *Schedule) NewLeft(now time.Time) int { return s.today(now).New }

// Forecast returns how many cards that have been seen are due on each of the
// coming days. The first is today, with all that is overdue.
func (s *Schedule) Forecast(now time.Time, days int) []int {
	due := make([]int, max(min(days, longestInterval+1), 0))
	today := s.config.day(now.UnixMilli())
	for card := range s.cards() {
		t := &s.tracks[card]
		ahead := max(t.dueDay, s.config.day(t.postponed), today) - today
		if t.phase != "" && t.offered && !t.suspended && ahead < int64(len(due)) {
			due[ahead]++
		}
	}
	return due
}

// Recall returns the chance that the learner would recall a card today, which
// is 0 if it is unseen. It panics as [Schedule.State] does.
func (s *Schedule) Recall(card int, now time.Time) float64 {
	t := &s.cards()[card]
	if t.memory.Stability == 0 {
		return 0
	}
	elapsed := max(s.config.day(now.UnixMilli())-s.config.day(t.last), 0)
	return s.model.ForgettingCurve(float64(elapsed), t.memory.Stability)
}

// Weakest returns up to n of the cards that have been seen, those least likely to
// be recalled tomorrow first. It leaves out the suspended and the postponed. Drill
// them when nothing is due: without a call of Review, the schedule stays as it is.
func (s *Schedule) Weakest(now time.Time, n int) []int {
	var cards []int
	chances := make([]float64, len(s.cards()))
	for card := range chances {
		if t := &s.tracks[card]; t.phase != "" && s.available(t, s.config.day(now.UnixMilli())) {
			cards, chances[card] = append(cards, card), s.Recall(card, now.AddDate(0, 0, 1))
		}
	}
	slices.SortStableFunc(cards, func(a, b int) int { return cmp.Compare(chances[a], chances[b]) })
	return cards[:max(min(n, len(cards)), 0)]
}

// Intervals returns how long a card would wait after each of the four ratings,
// if it were reviewed now. A wait of days is a multiple of 24 hours. It panics
// as [Schedule.State] does.
func (s *Schedule) Intervals(card int, now time.Time) map[flashcard.Rating]time.Duration {
	t := &s.cards()[card]
	waits := make(map[flashcard.Rating]time.Duration, len(ratings))
	for _, rating := range ratings {
		after := s.advance(*t.progress, gradeOf(rating), max(now.UnixMilli(), t.through), s.nameOf(card).fuzzSeed())
		wait := after.due - after.last
		if after.phase == Learned {
			wait = (after.dueDay - s.config.day(after.last)) * dayLength
		}
		waits[rating] = time.Duration(wait) * time.Millisecond
	}
	return waits
}

// Retention returns how many reviews were made in a period, and in how many of
// them the card was recalled. The period leaves out its start. It counts the first
// review in a day of each Learned card, as Anki's true retention does, and any
// rating but Again is a recall. Compare it with Config.Retention.
//
// A snapshot keeps few reviews one by one, so ask a schedule from [New] or [Open].
// A restored one returns 0 and 0 unless it has the whole period.
func (s *Schedule) Retention(from, to time.Time) (recalled, reviews int) {
	whole := s.needEvents(from.UnixMilli()+1) == nil
	for _, e := range s.log.events {
		inPeriod := from.UnixMilli() < e.at && e.at <= to.UnixMilli()
		if whole && inPeriod && e.inRetention && !e.undone && s.tracks[e.wording.track].offered {
			reviews++
			if e.Rating != flashcard.Again {
				recalled++
			}
		}
	}
	return recalled, reviews
}
