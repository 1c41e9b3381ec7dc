package flashcard

import (
	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/engine"
)

// Answer is a player's reply to a question. Make it with [Yes], [No], [Choose],
// [Type], [Rate] or [Skip].
type Answer struct {
	mode   Mode // that it suits
	skip   bool
	yes    bool
	choice int
	text   string
}

// Yes says that the proposal of a [TrueFalse] question is right.
func Yes() Answer { return Answer{mode: TrueFalse, yes: true} }

// No says that the proposal of a [TrueFalse] question is wrong.
func No() Answer { return Answer{mode: TrueFalse} }

// Choose picks Choices[i] of a [Choice] question.
func Choose(i int) Answer { return Answer{mode: Choice, choice: i} }

// Type answers a [Typed] question. Blank text is a wrong answer.
func Type(text string) Answer { return Answer{mode: Typed, text: text} }

// Rate answers a [Reveal] question. Only [Again] scores as wrong.
func Rate(r Rating) Answer { return Answer{mode: Reveal, text: string(r)} }

// Skip moves on, in any mode, with no score either way.
func Skip() Answer { return Answer{skip: true} }

// Rating says how well a card was recalled.
type Rating string

// The ratings, from worst to best.
const (
	Again Rating = "again" // forgotten
	Hard  Rating = "hard"
	Good  Rating = "good"
	Easy  Rating = "easy"
)

func (r Rating) valid() bool { return r == Again || r == Hard || r == Good || r == Easy }

// Outcome says how an answer was judged.
type Outcome string

// The outcomes of an answer.
const (
	Right Outcome = "right"
	// Close is typed text with a wrong or missing accent, with one wrong letter
	// in a long word, or with only some comma-separated parts of the answer.
	Close   Outcome = "close"
	Wrong   Outcome = "wrong"
	Skipped Outcome = "skipped"
)

// Result is the reply to an answer.
type Result struct {
	Outcome Outcome `json:"outcome"`
	Correct bool    `json:"correct"` // it scored: it was Right, or Close in a lenient quiz
	// Rating is for package review: the player's own in the Reveal mode, or else
	// Good if Right, Hard if Close but Correct, and Again. A skip has none.
	Rating Rating `json:"rating,omitempty"`
	Prompt string `json:"prompt"`
	Answer string `json:"answer"`          // the right one
	Given  string `json:"given,omitempty"` // what was proposed, chosen or typed
}

// judge returns the result of an answer to the open question.
func (s *state) judge(a Answer) (Result, error) {
	r := Result{Outcome: Wrong}
	r.Prompt, r.Answer = s.card.sides(s.config.Reverse)
	right := false
	switch {
	case s.deck == nil || !a.skip && a.mode != s.config.Mode:
		return Result{}, badMove(WrongMode, "that kind of answer does not suit the mode %q", s.config.Mode)
	case a.skip:
		r.Outcome = Skipped
		return r, nil
	case a.mode == TrueFalse:
		r.Given = s.offered[0]
		right = a.yes == (r.Given == r.Answer)
	case a.mode == Choice:
		if a.choice < 0 || a.choice >= choices {
			return Result{}, badMove(NoSuchAnswer, "the choice must be from 0 to %d", choices-1)
		}
		r.Given = s.offered[a.choice]
		right = r.Given == r.Answer
	case a.mode == Reveal:
		if r.Rating = Rating(a.text); !r.Rating.valid() {
			return Result{}, badMove(NoSuchAnswer, "the rating must be again, hard, good or easy")
		}
		right = r.Rating != Again
	default:
		if err := engine.CheckText(guessgames.ErrInvalidGuess, "answer", a.text); err != nil {
			return Result{}, err
		}
		r.Given = a.text
		if right = a.text == r.Answer; !right {
			r.Outcome = judgeTyped(a.text, r.Prompt, r.Answer, s.deck.synonyms(s.config.Reverse))
		}
	}
	if right {
		r.Outcome = Right
	}
	return s.config.score(r), nil
}

// score fills in what follows from the outcome of r.
func (c Config) score(r Result) Result {
	r.Correct = r.Outcome == Right || r.Outcome == Close && c.Lenient
	switch {
	case r.Outcome == Skipped:
		r.Rating = ""
	case !r.Correct:
		r.Rating = Again
	case r.Outcome == Close:
		r.Rating = Hard
	case c.Mode != Reveal || r.Rating != Hard && r.Rating != Easy:
		r.Rating = Good
	}
	return r
}

func badMove(reason guessgames.Reason, format string, args ...any) error {
	return engine.Refuse(guessgames.ErrInvalidGuess, reason, 0, format, args...)
}
