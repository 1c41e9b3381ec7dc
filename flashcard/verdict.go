package flashcard

import (
	"slices"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/engine"
)

// maxMissed bounds the list of cards missed, and with it the size of a snapshot.
const maxMissed = 1000

// Score counts the questions that were answered.
type Score struct {
	Right   int `json:"right"`
	Wrong   int `json:"wrong"`
	Skipped int `json:"skipped,omitempty"`
}

func (s Score) total() int { return s.Right + s.Wrong + s.Skipped }

// history is what a quiz keeps of the answers so far.
type history struct {
	score  Score
	missed []Card
	last   Result // zero before the first answer

	accepted []Accepted // the oldest first

	// These let Overrule take back the last result.
	lastCard  Card
	firstMiss bool // the last result added lastCard to the end of missed
	overrules int
}

// record counts the result of an answer on a card.
func (h *history) record(card Card, r Result) {
	h.last, h.lastCard, h.firstMiss = r, card, false
	switch {
	case r.Outcome == Skipped:
		h.score.Skipped++
	case r.Correct:
		h.score.Right++
	default:
		h.score.Wrong++
		if len(h.missed) < maxMissed && !slices.ContainsFunc(h.missed, card.sameSides) {
			h.missed = append(h.missed, card)
			h.firstMiss = true
		}
	}
}

// unrecord takes the last result, which was no skip, out of the score and the
// cards missed.
func (h *history) unrecord() {
	if h.last.Correct {
		h.score.Right--
		return
	}
	h.score.Wrong--
	if h.firstMiss {
		h.missed = h.missed[:len(h.missed)-1]
	}
}

// canOverrule reports whether r is the verdict on a typed answer.
func (c Config) canOverrule(r Result) bool {
	return c.Mode == Typed && r.Outcome != "" && r.Outcome != Skipped
}

// Overrule reverses the verdict on the last answer of a [Typed] quiz, and
// returns its new result: one that scored as wrong now scores as right, or the
// other way round. The rating, the score and the cards missed follow, and the
// Outcome stays what the quiz found. A second call restores the verdict.
//
// Text that is overruled to right is [Right] for that prompt from then on, until
// it is overruled to wrong. To keep it beyond this quiz, see [Quiz.Accept].
//
// It counts as a move, and is the only move that a quiz accepts once it is over.
// If there is no such verdict, it fails with the reason [NoVerdict].
func (q *Quiz) Overrule() (Result, error) {
	s := q.state.Get()
	progress := s.Progress
	progress.Ending = ""
	if err := progress.Ready(); err != nil {
		return Result{}, err
	}
	if !s.config.canOverrule(s.last) {
		return Result{}, badMove(NoVerdict, "there is no verdict on a typed answer to overrule")
	}
	result := s.last
	result.Overruled = !result.Overruled
	s.unrecord()
	s.record(s.lastCard, s.config.scored(result))
	switch {
	case !s.last.Correct:
		s.accepted = slices.DeleteFunc(s.accepted, s.accepts(result.Prompt, result.Given))
	case result.Overruled || result.Outcome == Right: // and not merely forgiven
		s.remember(Accepted{Prompt: result.Prompt, Text: result.Given})
	}
	s.overrules++
	s.Moves++
	return s.last, nil
}

// Check judges an answer as [Quiz.Answer] would, but changes nothing. In a group,
// a host can check each player's answer and submit the first that is correct.
// Since the question stays open, a result that is not Correct has no Answer,
// Extra or Diff.
func (q *Quiz) Check(a Answer) (Result, error) {
	result, err := q.state.Get().judge(a)
	if !result.Correct {
		result.Answer, result.Extra, result.Diff = "", "", Diff{}
	}
	return result, err
}

// judge returns the result of an answer to the open question.
func (s *state) judge(a Answer) (Result, error) {
	if err := s.Ready(); err != nil {
		return Result{}, err
	}
	r := Result{Prompt: s.asked().Prompt, Answer: s.asked().Answer, Extra: s.card.Extra, Hinted: s.hinted}
	switch {
	case a.skip:
		r.Outcome = Skipped
	case a.mode != s.config.Mode:
		return Result{}, badMove(WrongMode, "that kind of answer does not suit the mode %q", s.config.Mode)
	case a.mode == TrueFalse:
		r.Given = s.offered[0]
		r.Outcome = rightIf(a.yes == (r.Given == r.Answer))
	case a.mode == Choice:
		if a.choice < 0 || a.choice >= choices {
			return Result{}, badMove(NoSuchAnswer, "the choice must be from 0 to %d", choices-1)
		}
		r.Given = s.offered[a.choice]
		r.Outcome = rightIf(r.Given == r.Answer)
	case a.mode == Reveal:
		if !a.rating.valid() {
			return Result{}, badMove(NoSuchAnswer, "the rating must be again, hard, good or easy")
		}
		r.Rating = a.rating
		r.Outcome = rightIf(a.rating != Again)
	case a.mode == Typed:
		if err := engine.CheckText(guessgames.ErrInvalidGuess, "answer", a.text); err != nil {
			return Result{}, err
		}
		r.Given = a.text
		r.Outcome, r.Why, r.Diff = s.judgeTyped(a.text)
	}
	return s.config.scored(r), nil
}

func rightIf(right bool) Outcome {
	if right {
		return Right
	}
	return Wrong
}

// scored returns r with the Correct and Rating that follow from its outcome.
func (c Config) scored(r Result) Result {
	// A result stored before version 3 has no reason, and any was forgiven then.
	slight := r.Why == Accent || r.Why == Slip || r.Why == ""
	r.Correct = r.Outcome == Right || r.Outcome == Close && c.Lenient && slight
	if r.Overruled {
		r.Correct = !r.Correct
	}
	switch {
	case r.Outcome == Skipped:
		r.Rating = ""
	case !r.Correct:
		r.Rating = Again
	case r.Hinted, r.Outcome == Close && !r.Overruled:
		r.Rating = Hard
	case c.Mode == Reveal && (r.Rating == Hard || r.Rating == Easy):
		// The player's own rating stands.
	default:
		r.Rating = Good
	}
	return r
}

func badMove(reason guessgames.Reason, format string, args ...any) error {
	return engine.Refuse(guessgames.ErrInvalidGuess, reason, 0, format, args...)
}
