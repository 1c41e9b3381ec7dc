package flashcard

import "errors"

// Answer is a player's reply to a question. Make it with [Yes], [No], [Choose],
// [Type], [Rate] or [Skip]. It has no JSON form: a server decodes its own request
// and calls one of those.
type Answer struct {
	mode   Mode // the mode that takes this kind of answer
	skip   bool
	yes    bool
	choice int
	text   string
	rating Rating
}

var errAnswerNotJSON = errors.New("a flashcard.Answer is not JSON: send its value, and call Yes, No, Choose, Type, Rate or Skip")

// MarshalJSON always fails, so that an answer is not lost in silence.
func (Answer) MarshalJSON() ([]byte, error) { return nil, errAnswerNotJSON }

// UnmarshalJSON always fails.
func (*Answer) UnmarshalJSON([]byte) error { return errAnswerNotJSON }

// Yes says that the proposal of a [TrueFalse] question is right.
func Yes() Answer { return Answer{mode: TrueFalse, yes: true} }

// No says that the proposal of a [TrueFalse] question is wrong.
func No() Answer { return Answer{mode: TrueFalse} }

// Choose picks Choices[i] of a [Choice] question.
func Choose(i int) Answer { return Answer{mode: Choice, choice: i} }

// Type answers a [Typed] question. Blank text is a wrong answer.
func Type(text string) Answer { return Answer{mode: Typed, text: text} }

// Rate answers a [Reveal] question. Only [Again] scores as wrong.
func Rate(r Rating) Answer { return Answer{mode: Reveal, rating: r} }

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
	// Close is typed text that may be right. The result says [Why] it is in doubt,
	// and the player can settle that with [Quiz.Overrule].
	Close   Outcome = "close"
	Wrong   Outcome = "wrong"
	Skipped Outcome = "skipped"
)

// Why is the reason for which a typed answer is [Close] and not [Right].
type Why string

// The reasons, from the slightest. An answer with several faults has the gravest.
const (
	Accent  Why = "accent"  // "ete" for "été"
	Slip    Why = "slip"    // "fued" for "feud"
	Inexact Why = "inexact" // "v = ir" for "V = IR", "kx" for "-kx", or what only a Strict quiz refuses
	Article Why = "article" // "Hund" for "der Hund"
	Partial Why = "partial" // "Latvia" for "Estonia, Latvia, Lithuania"
	Extra   Why = "extra"   // "freedom of speech" for "speech"
)

// Result is the reply to an answer.
type Result struct {
	Outcome Outcome `json:"outcome"`
	// Correct says that the answer scored: it was Right, or a lenient quiz
	// forgave it. Overruled reverses it.
	Correct bool `json:"correct"`
	// Rating is for package review. In the Reveal mode it is the player's own.
	// Otherwise it is Again if the answer is not Correct, Hard if it took a hint
	// or leniency, and Good. A skip has none.
	Rating Rating `json:"rating,omitempty"`
	Prompt string `json:"prompt"`
	Answer string `json:"answer"`          // the right one
	Given  string `json:"given,omitempty"` // what was proposed, chosen or typed
	Extra  string `json:"extra,omitempty"` // the card's

	Why       Why  `json:"why,omitempty"`       // of a Close answer
	Diff      Diff `json:"diff,omitzero"`       // of a Close answer
	Hinted    bool `json:"hinted,omitempty"`    // see [Quiz.Hint]
	Overruled bool `json:"overruled,omitempty"` // see [Quiz.Overrule]
}
