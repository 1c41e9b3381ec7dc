package flashcard

import (
	"slices"
	"unicode/utf8"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/engine"
)

var format = engine.Format{Game: "flashcard", Version: 3}

// Snapshot is all that a host must store, beside the deck, to go on with a
// quiz. It holds the answer, so keep it from the player.
type Snapshot struct {
	Game     string   `json:"game"` // "flashcard"
	Version  int      `json:"version"`
	Config   Config   `json:"config"`
	Position Position `json:"position"`

	Card     Card     `json:"card"`              // of the open question
	Offered  []string `json:"offered,omitempty"` // its proposal, or its choices
	Revealed bool     `json:"revealed,omitempty"`
	Hinted   bool     `json:"hinted,omitempty"`

	Moves    int               `json:"moves"`
	Score    Score             `json:"score"`
	Last     *Result           `json:"last,omitempty"`
	Missed   []Card            `json:"missed,omitempty"`
	Ending   guessgames.Ending `json:"ending,omitempty"`
	Finished bool              `json:"finished,omitempty"` // [Quiz.Finish] ended it

	// These serve [Quiz.Overrule].
	LastCard  *Card `json:"lastCard,omitempty"`  // the card of Last, if that can be overruled
	FirstMiss bool  `json:"firstMiss,omitempty"` // Last put it at the end of Missed
	Overrules int   `json:"overrules,omitempty"` // how many of the moves were overrules

	Accepted []Accepted `json:"accepted,omitempty"` // the oldest first
}

// Snapshot returns the quiz in a form that survives JSON.
func (q *Quiz) Snapshot() Snapshot {
	s := q.state.Get()
	snapshot := Snapshot{
		Game:      format.Game,
		Version:   format.Version,
		Config:    s.config,
		Position:  s.position,
		Card:      s.card.clone(),
		Offered:   append([]string(nil), s.offered[:s.config.Mode.offers()]...),
		Revealed:  s.revealed,
		Hinted:    s.hinted,
		Moves:     s.Moves,
		Score:     s.score,
		Last:      s.lastResult(),
		Missed:    cloneCards(s.missed),
		Ending:    s.Ending,
		Finished:  s.finished,
		Overrules: s.overrules,
		Accepted:  append([]Accepted(nil), s.accepted...),
	}
	if s.config.canOverrule(s.last) {
		snapshot.LastCard = new(s.lastCard.clone())
		snapshot.FirstMiss = s.firstMiss
	}
	return snapshot
}

// Restore returns the quiz that s was taken from. It refuses a snapshot that
// is damaged, too new or of another game with [guessgames.ErrInvalidSnapshot].
//
// The deck may have been edited since. The open question stays as it was
// asked, and the round goes on without repeating a card that is unchanged. If
// the deck no longer suits the config, the open question is the last.
func Restore(s Snapshot, deck *Deck) (*Quiz, error) {
	if err := format.Check(s.Game, s.Version); err != nil {
		return nil, err
	}
	cfg, err := s.Config.resolve()
	if err != nil {
		return nil, engine.Damaged("%v", err)
	}
	s.Config = cfg
	if s.Version == 1 {
		s.upgrade(deck)
	}
	switch {
	case !s.validQuestion():
		return nil, engine.Damaged("its question could not have been asked")
	case !s.validEnding() || !s.validMoves():
		return nil, engine.Damaged("its moves, score and ending do not agree")
	case !s.validMissed() || !s.validLast() || !s.validLastCard():
		return nil, engine.Damaged("its last result or missed cards do not fit its score")
	case len(s.Accepted) > maxAccepted || slices.ContainsFunc(s.Accepted, Accepted.invalid):
		return nil, engine.Damaged("its accepted answers could not have been typed")
	case deck.Len() == 0:
		return nil, noCards()
	}

	restored := state{
		Progress: engine.Progress{Started: true, Moves: s.Moves, Ending: s.Ending},
		history:  history{score: s.Score, missed: cloneCards(s.Missed), firstMiss: s.FirstMiss, overrules: s.Overrules},
		config:   cfg,
		deck:     deck,
		position: s.Position,
		finished: s.Finished,
		card:     s.Card.clone(),
		revealed: s.Revealed,
		hinted:   s.Hinted,
	}
	restored.accepted = slices.Clone(s.Accepted)
	copy(restored.offered[:], s.Offered)
	if s.Last != nil {
		restored.last = *s.Last
	}
	if s.LastCard != nil {
		restored.lastCard = s.LastCard.clone()
	}
	return newQuiz(restored), nil
}

// upgrade fills in what version 1 did not keep for an overrule. If the last card
// may have been missed before, it stays among the cards missed.
func (s *Snapshot) upgrade(deck *Deck) {
	if s.Last == nil || !s.Config.canOverrule(*s.Last) {
		return
	}
	var card Card
	card.Term, card.Definition = s.Last.Prompt, s.Last.Answer
	if s.Config.Reverse {
		card.Term, card.Definition = card.Definition, card.Term
	}
	for i := range deck.Len() {
		if card.sameSides(deck.cards[i]) {
			card = deck.cards[i]
			break
		}
	}
	s.LastCard = &card
	s.FirstMiss = !s.Last.Correct && len(s.Missed) == s.Score.Wrong
}

func (s *Snapshot) validQuestion() bool {
	mode := s.Config.Mode
	if len(s.Offered) != mode.offers() {
		return false
	}
	for i, text := range s.Offered {
		if text == "" || textFault(text) != "" || slices.Contains(s.Offered[:i], text) {
			return false
		}
	}
	return s.Card.fault() == "" &&
		(mode != Choice || slices.Contains(s.Offered, s.Card.asked(s.Config.Reverse).Answer)) &&
		(mode == Reveal || !s.Revealed) &&
		(mode == Typed || !s.Hinted) &&
		0 <= s.Position.Lap && s.Position.Lap < laps
}

// validEnding reports whether the ending fits the score and the number of questions.
func (s *Snapshot) validEnding() bool {
	for _, n := range []int{s.Score.Right, s.Score.Wrong, s.Score.Skipped, s.Overrules} {
		if n < 0 || n > engine.MaxMoves {
			return false
		}
	}
	answered, count := s.Score.total(), s.Config.Count
	switch {
	case s.Finished:
		return s.Ending == guessgames.Solved && count == guessgames.Unlimited
	case s.Ending == guessgames.Solved:
		return answered > 0 && (count == guessgames.Unlimited || answered <= count)
	case s.Ending == guessgames.GaveUp || s.Ending == "":
		return engine.Left(count, answered) != 0
	}
	return false
}

// validMoves reports whether the moves are as many as the other fields imply.
func (s *Snapshot) validMoves() bool {
	stopped := s.Finished || s.Ending == guessgames.GaveUp
	played := s.Moves
	if stopped {
		played-- // stopping is allowed past the limit
	}
	fewest := s.Score.total() + s.Overrules
	if (s.Revealed || s.Hinted) && (stopped || s.Ending == "") {
		fewest++
	}
	most := fewest
	if s.Config.Mode == Reveal || s.Config.Mode == Typed && s.Version >= 3 {
		most += s.Score.total() // any of those answers may have been revealed or hinted at
	}
	canOverrule := s.Config.Mode == Typed && s.Score.Right+s.Score.Wrong > 0
	return fewest <= played && played <= min(most, engine.MaxMoves) && (s.Overrules == 0 || canOverrule)
}

func (s *Snapshot) validMissed() bool {
	fewest, most := min(s.Score.Wrong, 1), min(s.Score.Wrong, maxMissed)
	return fewest <= len(s.Missed) && len(s.Missed) <= most &&
		!slices.ContainsFunc(s.Missed, func(c Card) bool { return c.fault() != "" })
}

func (s *Snapshot) validLast() bool {
	r := s.Last
	if r == nil {
		return s.Score.total() == 0
	}
	counted := s.Score.Wrong
	if r.Outcome == Skipped {
		counted = s.Score.Skipped
	} else if r.Correct {
		counted = s.Score.Right
	}
	return counted > 0 &&
		slices.Contains([]Outcome{Right, Close, Wrong, Skipped}, r.Outcome) &&
		(r.Why == "" || r.Outcome == Close && slices.Contains(reasons[:], r.Why)) &&
		(!r.Hinted || s.Config.Mode == Typed) &&
		s.Config.scored(*r) == *r &&
		(!r.Overruled || s.Overrules > 0 && s.Config.canOverrule(*r)) &&
		textFault(r.Prompt, r.Answer, r.Given, r.Extra, r.Diff.Before, r.Diff.Typed, r.Diff.After) == "" &&
		utf8.ValidString(r.Diff.Want)
}

// validLastCard reports whether an overrule would leave a valid quiz.
func (s *Snapshot) validLastCard() bool {
	if s.Last == nil || !s.Config.canOverrule(*s.Last) {
		return s.LastCard == nil && !s.FirstMiss
	}
	if s.LastCard == nil || s.LastCard.fault() != "" {
		return false
	}
	switch {
	case s.Last.Correct:
		return !s.FirstMiss
	case s.FirstMiss:
		return s.LastCard.sameSides(s.Missed[len(s.Missed)-1]) && (len(s.Missed) > 1 || s.Score.Wrong == 1)
	}
	return len(s.Missed) < s.Score.Wrong
}
