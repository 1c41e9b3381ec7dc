package anki

import (
	"cmp"
	"slices"
	"time"

	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/flashcard/anki/internal/collection"
	"guessgames.example/guessgames/flashcard/review"
)

// The kinds of a row of the review log.
const (
	learningRow = iota
	reviewRow
	relearningRow
	filteredRow // in a filtered deck, ahead of time or for cramming
	manualRow   // the card was reset or given a due date
)

const (
	newCard        = 0             // a card's type
	suspendedQueue = -1            // a card's queue
	day            = 24 * 60 * 60  // seconds
	maxInterval    = 36_500        // days
	firstTime      = 1_000_000_000 // A lower due number is a day.
	lastYear       = 9000
	defaultFactor  = 2500
	minFactor      = 1300 // A lower one in the log is a difficulty, of FSRS.
)

// These have the rating of each button, and the phase of each kind of answered row
// and of each type of card.
var (
	ratings    = map[int64]flashcard.Rating{1: flashcard.Again, 2: flashcard.Hard, 3: flashcard.Good, 4: flashcard.Easy}
	rowPhases  = map[int64]review.Phase{learningRow: review.Learning, reviewRow: review.Learned, relearningRow: review.Relearning, filteredRow: review.Learned}
	cardPhases = map[int64]review.Phase{1: review.Learning, 2: review.Learned, 3: review.Relearning}
	// The first scheduler left the type of a card that lapsed, so only its due time tells.
	stepPhases = map[int64]review.Phase{1: review.Learning, 2: review.Relearning, 3: review.Relearning}
)

// readHistory sets the history, and counts what it omits. indexes has the index in
// the deck of each card, by Anki's ID.
func (p *Package) readHistory(c *collection.Collection, indexes map[int64]int) {
	// Anki's first scheduler had no Hard for a learning step. Some exports name no
	// scheduler whichever they used, but a fourth button gives a later one away.
	isStep := func(row collection.Review) bool { return row.Kind == learningRow || row.Kind == relearningRow }
	threeButtons := c.Scheduler < 2 && !slices.ContainsFunc(c.Reviews, func(row collection.Review) bool { return isStep(row) && row.Button == 4 })
	logs := map[int64][]collection.Review{}
	for _, row := range c.Reviews {
		if threeButtons && isStep(row) && (row.Button == 2 || row.Button == 3) {
			row.Button++
		}
		logs[row.Card] = append(logs[row.Card], row)
	}
	p.Omitted.DeletedCard = len(c.Reviews)
	p.History = slices.Grow(p.History, len(c.Reviews)+len(c.Cards))
	for _, card := range c.Cards {
		rows := logs[card.ID]
		delete(logs, card.ID)
		p.Omitted.DeletedCard -= len(rows)
		if index, inDeck := indexes[card.ID]; inDeck {
			p.addHistory(card, index, rows, c)
		} else {
			p.Omitted.SkippedCard += len(rows)
		}
	}
}

// addHistory adds the events of one card.
func (p *Package) addHistory(card collection.Card, index int, rows []collection.Review, c *collection.Collection) {
	add := func(e review.Event) {
		e.Card, e.Time, e.Due = index, e.Time.UTC(), e.Due.UTC()
		p.History = append(p.History, e)
	}
	answers, reset, last := p.sift(card, rows)
	// A reset stands in place of the reviews before it, since an earlier export may
	// have brought those in.
	if reset != 0 {
		add(review.Event{Action: review.Reset, Time: time.UnixMilli(reset)})
	}
	if c.Dated && len(answers) > 0 && answers[0].Kind != learningRow {
		// The log starts late, so its first interval in days stands for all before it.
		seed := answers[max(slices.IndexFunc(answers, func(row collection.Review) bool { return row.Interval > 0 }), 0)]
		interval := cmp.Or(max(seed.Interval, 0), card.Interval)
		at := time.UnixMilli(answers[0].Time - 1)
		add(place(review.Learned, at, at.UTC().AddDate(0, 0, days(interval)), interval, seed.Factor))
	}
	for _, row := range answers {
		add(review.Event{Time: time.UnixMilli(row.Time), Rating: ratings[row.Button], Phase: rowPhases[row.Kind]})
	}
	phase, due := cardPhases[card.Type], time.Unix(c.Created+card.Due*day, 0)
	if card.Due >= firstTime {
		phase, due = stepPhases[card.Type], time.Unix(card.Due, 0)
	} else if phase == review.Learned { // Only its date counts, and noon keeps that through a change of the clocks.
		due = due.Add(8 * time.Hour)
	}
	// The time must be the same in every export, for as long as the card rests.
	at := time.UnixMilli(cmp.Or(last, 1000*min(due.Unix()-card.Interval*day, cmp.Or(card.Modified, due.Unix()))))
	if c.Dated && phase != "" && isPossible(at) && isPossible(due) {
		add(place(phase, at, due, card.Interval, card.Factor))
	}
	if card.Queue == suspendedQueue {
		add(review.Event{Action: review.Suspend})
	}
}

// sift returns the answers of a card since its last reset, in order, and counts the
// other rows. It also returns the times of that reset and of the last row, or 0.
func (p *Package) sift(card collection.Card, rows []collection.Review) (answers []collection.Review, reset, last int64) {
	slices.SortFunc(rows, func(a, b collection.Review) int { return cmp.Compare(a.Time, b.Time) })
	resetAt := func(at int64) {
		p.Omitted.BeforeReset += len(answers)
		answers, reset = nil, at
	}
	for _, row := range rows {
		switch {
		case !isPossible(time.UnixMilli(row.Time)) || row.Button != 0 && ratings[row.Button] == "":
			p.Omitted.Damaged++
			continue
		case row.Kind >= manualRow || row.Button == 0:
			p.Omitted.Manual++
			if row.Kind == manualRow && row.Factor == 0 && (len(answers) > 0 || row.LastInterval != 0) {
				resetAt(row.Time)
			}
		case row.Kind == filteredRow && row.Factor == 0:
			p.Omitted.Cramming++
			continue
		default:
			// Older Anki logs no reset, but only a new card goes back to learning.
			if row.Kind == learningRow && len(answers) > 0 && answers[len(answers)-1].Kind != learningRow {
				resetAt(row.Time - 1)
			}
			answers = append(answers, row)
		}
		last = row.Time
	}
	if card.Type == newCard && card.Answers > 0 && len(answers) > 0 { // reset, again without a row
		resetAt(answers[len(answers)-1].Time + 1)
	}
	return answers, reset, last
}

func place(phase review.Phase, at, due time.Time, interval, factor int64) review.Event {
	if factor < minFactor {
		factor = defaultFactor
	}
	return review.Event{Action: review.Place, Phase: phase, Time: at, Due: due, Interval: days(interval), Ease: float64(factor) / 1000}
}

func days(interval int64) int { return int(min(max(interval, 1), maxInterval)) }

func isPossible(t time.Time) bool { return t.Unix() > 0 && t.Year() < lastYear }
