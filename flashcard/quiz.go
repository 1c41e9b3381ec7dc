package flashcard

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/flashcard/internal/reading"
	"guessgames.example/guessgames/internal/engine"
)

// Quiz is one quiz. Make it with [New], [NewForCard] or [Restore], and use it
// from one goroutine at a time.
type Quiz struct{ state engine.Hidden[state] }

type state struct {
	engine.Progress
	history
	config   Config
	deck     *Deck
	position Position
	finished bool // Finish ended the quiz, with a question still open

	// The open question.
	card     Card
	offered  [choices]string // the proposal, or the choices
	revealed bool
	hinted   bool
}

func newQuiz(s state) *Quiz { return &Quiz{state: engine.Hide(s)} }

// New starts a quiz, in an order drawn from src. It refuses a tag that no card
// has with the reason [NoCards], and a deck too small for the mode with
// [TooFewCards].
func New(deck *Deck, cfg Config, src rand.Source) (*Quiz, error) {
	s, err := begin(deck, cfg, src)
	if err != nil {
		return nil, err
	}
	order := deck.order(cfg.Tag)
	if order == nil {
		return nil, badDeck(NoCards, 0, "no card has the tag %q", cfg.Tag)
	}
	s.ask(order.first(s.position.Round))
	return newQuiz(s), nil
}

// NewForCard starts a quiz of one question, on card i of the deck, whatever the
// Count and Tag of cfg. It lets a host, or package review, pick the cards.
func NewForCard(deck *Deck, i int, cfg Config, src rand.Source) (*Quiz, error) {
	cfg.Count, cfg.Tag = 1, ""
	s, err := begin(deck, cfg, src)
	if err != nil {
		return nil, err
	}
	if i < 0 || i >= deck.Len() {
		return nil, engine.BadValue("the deck has no card %d", i)
	}
	s.ask(s.position, i)
	return newQuiz(s), nil
}

// begin returns the state of a quiz that has yet to ask its first question.
func begin(deck *Deck, cfg Config, src rand.Source) (state, error) {
	cfg, err := cfg.resolve()
	if err != nil {
		return state{}, err
	}
	seeded, err := engine.Seed(src)
	if err != nil {
		return state{}, err
	}
	if err := deck.checkSuits(cfg); err != nil {
		return state{}, err
	}
	return state{
		Progress: engine.Progress{Started: true},
		config:   cfg,
		deck:     deck,
		position: Position{Round: seeded.Uint64()},
	}, nil
}

// asked returns the prompt and the answer of the open question.
func (s *state) asked() reading.Card { return s.card.asked(s.config.Reverse) }

// ask opens a question on a card, which is at p in the shuffle.
func (s *state) ask(p Position, card int) {
	s.position, s.card = p, s.deck.cards[card]
	s.revealed, s.hinted = false, false
	answer := s.asked().Answer
	decoys := s.deck.indexes(s.config.Reverse).decoys
	random := splitMix(mix(p.Round) ^ p.Mark)
	switch s.config.Mode {
	case TrueFalse:
		s.offered[0] = answer
		if random.intN(2) == 0 {
			decoys().draw(s.offered[:1], card, &random)
		}
	case Choice:
		s.offered[0] = answer
		decoys().draw(s.offered[1:], card, &random)
		shuffle(s.offered[:], &random)
	}
}

// Answer judges an answer to the open question, and opens the next.
func (q *Quiz) Answer(a Answer) (Result, error) {
	s := q.state.Get()
	result, err := s.judge(a)
	if err != nil {
		return Result{}, err
	}
	s.Moves++
	s.record(s.card, result)
	if order := s.nextOrder(); order != nil {
		s.ask(order.next(s.position))
	} else {
		s.Ending = guessgames.Solved
	}
	return result, nil
}

// nextOrder returns the order that deals the next card, or nil if the quiz has
// asked all its questions, or was restored on a deck that no longer suits it.
func (s *state) nextOrder() *order {
	if s.score.total() == s.config.Count || s.deck.checkSuits(s.config) != nil {
		return nil
	}
	return s.deck.order(s.config.Tag)
}

// Reveal shows the answer to the open question, in the [Reveal] mode. It counts
// as a move, and the answer stays in the [Question] until that is rated or
// skipped.
func (q *Quiz) Reveal() (string, error) {
	s := q.state.Get()
	if err := s.show("answer", Reveal, &s.revealed); err != nil {
		return "", err
	}
	return q.Question().Answer, nil
}

// Hint shows the first letter of the answer, past any article or "to", in the
// [Typed] mode. It counts as a move, the letter stays in the [Question], and the
// answer is then rated [Hard] at best.
func (q *Quiz) Hint() (string, error) {
	s := q.state.Get()
	if err := s.show("hint", Typed, &s.hinted); err != nil {
		return "", err
	}
	return q.Question().Hint, nil
}

// show is the move that sets shown, which a mode allows once for each question.
func (s *state) show(what string, mode Mode, shown *bool) error {
	switch err := s.Ready(); {
	case err != nil:
		return err
	case s.config.Mode != mode:
		return badMove(WrongMode, "the mode %q has no %s to show", s.config.Mode, what)
	case *shown:
		return badMove(AlreadyShown, "the %s is already shown", what)
	}
	s.Moves++
	*shown = true
	return nil
}

// SetParts changes [Config.Parts] for the answers to come, and is no move. A host
// can offer [AnyPart] when the player overrules a [Partial] answer.
func (q *Quiz) SetParts(parts Parts) error {
	s := q.state.Get()
	cfg := s.config
	cfg.Parts = parts
	_, invalid := cfg.resolve()
	if err := cmp.Or(s.Ready(), invalid); err != nil {
		return err
	}
	s.config = cfg
	return nil
}

// Finish ends a quiz of unlimited length as won, whatever the score. The open
// question is not scored. A quiz with a Count refuses with the reason
// [WrongMode]: it is answered to its end, or given up.
func (q *Quiz) Finish() error {
	s := q.state.Get()
	if s.Ending == "" && s.config.Count > 0 {
		return badMove(WrongMode, "a quiz of %d questions ends with the last of them, or with GiveUp", s.config.Count)
	}
	if err := s.Stop(guessgames.Solved); err != nil {
		return err
	}
	s.finished = true
	return nil
}

// GiveUp ends the quiz as lost. The open question is not scored.
func (q *Quiz) GiveUp() error { return q.state.Get().Stop(guessgames.GaveUp) }

// Status says whether the quiz is on, finished or given up.
func (q *Quiz) Status() guessgames.Status { return q.state.Get().Ending.Status() }

// Clone returns a quiz that goes its own way from here.
func (q *Quiz) Clone() *Quiz {
	s := *q.state.Get()
	s.missed = slices.Clone(s.missed)
	s.accepted = slices.Clone(s.accepted)
	return newQuiz(s)
}

// MarshalJSON always fails: marshal a [View] or a [Snapshot] instead.
func (Quiz) MarshalJSON() ([]byte, error) { return nil, engine.ErrNotJSON }

// UnmarshalJSON always fails: unmarshal a [Snapshot], and call [Restore].
func (*Quiz) UnmarshalJSON([]byte) error { return engine.ErrNotJSON }
