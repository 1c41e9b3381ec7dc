package flashcard

import (
	"slices"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/flashcard/internal/reading"
	"guessgames.example/guessgames/internal/engine"
)

// maxAccepted bounds the texts that a quiz remembers, and with them the size of
// a snapshot.
const maxAccepted = 1000

// Accepted is the part of a [Snapshot] that holds one text which is right for a
// prompt because of [Quiz.Overrule] or [Quiz.Accept].
type Accepted struct {
	Prompt string `json:"prompt"`
	Text   string `json:"text"`
}

func (a Accepted) invalid() bool {
	return textFault(a.Prompt, a.Text) != "" || len(a.Text) > engine.MaxText
}

// Accept makes typed texts [Right] for the open question's card, as if they had
// been overruled earlier in the quiz. It is how a host brings back the overrules
// of other days, which package review keeps.
//
// It is no move, and has no effect outside the [Typed] mode. A quiz remembers the
// latest 1,000 texts, and no blank one.
func (q *Quiz) Accept(answers ...string) error {
	s := q.state.Get()
	if err := s.Ready(); err != nil {
		return err
	}
	for _, text := range answers {
		if err := engine.CheckText(guessgames.ErrInvalidGuess, "answer", text); err != nil {
			return err
		}
	}
	for _, text := range answers {
		s.remember(Accepted{Prompt: s.asked().Prompt, Text: text})
	}
	return nil
}

func (h *history) remember(a Accepted) {
	if reading.Exact(a.Text) == "" || slices.Contains(h.accepted, a) {
		return
	}
	h.accepted = append(h.accepted, a)
	h.accepted = h.accepted[max(len(h.accepted)-maxAccepted, 0):]
}

// accepts returns a test for the remembered texts that make typed right for the prompt.
func (s *state) accepts(prompt, typed string) func(Accepted) bool {
	return func(a Accepted) bool {
		return a.Prompt == prompt &&
			(reading.Exact(a.Text) == reading.Exact(typed) || !s.config.Strict && reading.Same(typed, a.Text))
	}
}
