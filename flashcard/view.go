package flashcard

import (
	"slices"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/flashcard/internal/reading"
	"guessgames.example/guessgames/internal/engine"
)

// Question is what the player is asked.
type Question struct {
	Number   int      `json:"number"`             // from 1
	Prompt   string   `json:"prompt"`             // the term or, in reverse, the definition
	Proposal string   `json:"proposal,omitempty"` // in the TrueFalse mode
	Choices  []string `json:"choices,omitempty"`  // in the Choice mode
	Hint     string   `json:"hint,omitempty"`     // in the Typed mode, after [Quiz.Hint]
	Answer   string   `json:"answer,omitempty"`   // empty until it is revealed, or the quiz is over
	Extra    string   `json:"extra,omitempty"`    // the card's, shown with the Answer
}

// Question returns the open question, which is the same until it is answered.
// Once the quiz is over, it returns the last one, with its answer.
func (q *Quiz) Question() Question {
	s := q.state.Get()
	asked := s.asked()
	question := Question{Number: s.score.total(), Prompt: asked.Prompt}
	if s.Ending != guessgames.Solved || s.finished {
		question.Number++ // it has not been answered, so the score does not count it
	}
	switch s.config.Mode {
	case TrueFalse:
		question.Proposal = s.offered[0]
	case Choice:
		question.Choices = slices.Clone(s.offered[:])
	}
	if s.hinted {
		question.Hint = reading.Initial(asked.Answer)
	}
	if s.revealed || s.Ending != "" {
		question.Answer, question.Extra = asked.Answer, s.card.Extra
	}
	return question
}

// View is all that a player may see.
type View struct {
	Status guessgames.Status `json:"status"`
	Ending guessgames.Ending `json:"ending,omitempty"`
	Moves  int               `json:"moves"`  // calls that the quiz accepted, Reveal, Hint and Overrule too
	Config Config            `json:"config"` // with its defaults filled in

	Question      Question `json:"question"`
	Last          *Result  `json:"last,omitempty"` // of the latest answer, or nil
	Score         Score    `json:"score"`
	QuestionsLeft int      `json:"questionsLeft"` // with the open one, or [guessgames.Unlimited]
	// Missed has the first 1,000 different cards that were answered wrongly. It
	// is empty until the quiz is over, since they may be asked again.
	Missed []Card `json:"missed,omitempty"`
}

// View returns all that the player may see. The caller may change it.
func (q *Quiz) View() View {
	s := q.state.Get()
	v := View{
		Status:        s.Ending.Status(),
		Ending:        s.Ending,
		Moves:         s.Moves,
		Config:        s.config,
		Question:      q.Question(),
		Last:          s.lastResult(),
		Score:         s.score,
		QuestionsLeft: engine.Left(s.config.Count, s.score.total()),
	}
	if s.Ending != "" {
		v.Missed = cloneCards(s.missed)
	}
	return v
}

func (h *history) lastResult() *Result {
	if h.last.Outcome == "" {
		return nil
	}
	return new(h.last)
}
