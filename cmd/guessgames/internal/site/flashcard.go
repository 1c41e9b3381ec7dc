package site

import (
	"net/http"
	"slices"
	"strconv"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/flashcard"
)

type (
	quizGame  struct{}
	quizTable struct {
		*flashcard.Quiz
		material *material
	}
	quizPage struct {
		flashcard.View
		PromptLanguage, AnswerLanguage string
	}
)

// quizMode is a way to ask a deck, as the options page offers it.
type quizMode struct {
	Value, Label string
	Mode         flashcard.Mode
	Reverse      bool
}

var quizModes = []quizMode{
	{Value: "choice", Label: "choose the definition", Mode: flashcard.Choice},
	{Value: "choice-reverse", Label: "choose the term", Mode: flashcard.Choice, Reverse: true},
	{Value: "typed", Label: "type the definition", Mode: flashcard.Typed},
	{Value: "typed-reverse", Label: "type the term", Mode: flashcard.Typed, Reverse: true},
	{Value: "truefalse", Label: "true or false: is it the definition?", Mode: flashcard.TrueFalse},
	{Value: "truefalse-reverse", Label: "true or false: is it the term?", Mode: flashcard.TrueFalse, Reverse: true},
	{Value: "reveal", Label: "think of the definition, then turn the card", Mode: flashcard.Reveal},
	{Value: "reveal-reverse", Label: "think of the term, then turn the card", Mode: flashcard.Reveal, Reverse: true},
}

func (quizGame) Defaults(m *material) fields {
	return fields{"mode": m.Modes[0].Value, "tag": "", "count": "10", "lenient": "", "parts": ""}
}

func (quizGame) Start(r round, _ flashcard.Snapshot) (table[flashcard.Snapshot, quizPage], error) {
	i := slices.IndexFunc(quizModes, func(mode quizMode) bool { return mode.Value == r.options["mode"] })
	if i < 0 {
		return nil, errBadForm
	}
	cfg := flashcard.Config{
		Mode:    quizModes[i].Mode,
		Reverse: quizModes[i].Reverse,
		Tag:     r.options["tag"],
		Lenient: r.options.ticked("lenient"),
		Parts:   flashcard.Parts(r.options["parts"]),
	}
	// A quiz asks every card before it repeats one, so a set number of questions stops at the last.
	count := r.options.number("count")
	for card := range r.material.Deck.All() {
		if cfg.Count < count && card.HasTag(cfg.Tag) {
			cfg.Count++
		}
	}
	q, err := flashcard.New(r.material.Deck, cfg, newSource())
	return quizTable{Quiz: q, material: r.material}, err
}

func (quizGame) Restore(saved flashcard.Snapshot, m *material) (table[flashcard.Snapshot, quizPage], error) {
	q, err := flashcard.Restore(saved, m.Deck)
	return quizTable{Quiz: q, material: m}, err
}

func (t quizTable) Moves() int               { return t.View().Moves }
func (t quizTable) Save() flashcard.Snapshot { return t.Snapshot() }

func (t quizTable) Page() quizPage {
	p := quizPage{View: t.View(), PromptLanguage: t.material.Language, AnswerLanguage: t.material.ClueLanguage}
	if p.Config.Reverse {
		p.PromptLanguage, p.AnswerLanguage = p.AnswerLanguage, p.PromptLanguage
	}
	return p
}

// GiveUp stops the quiz. For one with no set length, that is how it is finished.
func (t quizTable) GiveUp() error {
	if t.View().QuestionsLeft == guessgames.Unlimited {
		return t.Finish()
	}
	return t.Quiz.GiveUp()
}

// Play returns no message, since the page takes the verdict from the View.
func (t quizTable) Play(r *http.Request) (message string, err error) {
	form := r.Form
	switch {
	case form.Has("reveal"):
		_, err = t.Reveal()
	case form.Has("overrule"):
		_, err = t.Overrule()
	case form.Has("yes"):
		_, err = t.Answer(flashcard.Yes())
	case form.Has("no"):
		_, err = t.Answer(flashcard.No())
	case form.Has("rating"):
		_, err = t.Answer(flashcard.Rate(flashcard.Rating(form.Get("rating"))))
	case form.Has("choice"):
		i, notNumber := strconv.Atoi(form.Get("choice"))
		if notNumber != nil {
			return "", errBadForm
		}
		_, err = t.Answer(flashcard.Choose(i))
	case form.Has("dont-know"):
		_, err = t.Answer(flashcard.Type(""))
	default:
		_, err = t.Answer(flashcard.Type(form.Get("guess")))
	}
	return "", err
}
