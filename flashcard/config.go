package flashcard

import (
	"cmp"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/engine"
)

// Mode is a way of asking.
type Mode string

// The modes of a quiz.
const (
	TrueFalse Mode = "truefalse" // propose an answer, which is right half of the time
	Reveal    Mode = "reveal"    // show the answer on request, and let the learner rate their recall
	Choice    Mode = "choice"    // offer four answers
	Typed     Mode = "typed"     // take the answer as text
)

// choices is how many answers the Choice mode offers.
const choices = 4

// offers returns how many answers a question shows.
func (m Mode) offers() int {
	switch m {
	case TrueFalse:
		return 1
	case Choice:
		return choices
	}
	return 0
}

// decoys returns how many wrong answers a question may need.
func (m Mode) decoys() int { return min(m.offers(), choices-1) }

// Parts says how much must be typed of an answer with several parts, such as
// "to meet, to see" or "red, yellow, blue". By default one part is enough if the
// prompt is one word and the parts are short, and otherwise all are needed.
type Parts string

// The ways to override the default.
const (
	AnyPart  Parts = "any" // one part is always enough
	AllParts Parts = "all" // all the parts are always needed
)

// The reasons for a refusal that only this package gives.
const (
	NoCards      guessgames.Reason = "no-cards"       // the deck is empty, or no card has the tag
	BlankSide    guessgames.Reason = "blank-side"     // card N, from 1, lacks a term or a definition
	TooFewCards  guessgames.Reason = "too-few-cards"  // card N, from 1, has too few fair wrong answers for the mode
	WrongMode    guessgames.Reason = "wrong-mode"     // the move does not suit the mode, or Finish the Count
	NoSuchAnswer guessgames.Reason = "no-such-answer" // there is no such choice or rating
	AlreadyShown guessgames.Reason = "already-shown"  // the answer, or its hint, has been shown
	NoVerdict    guessgames.Reason = "no-verdict"     // there is no typed answer to overrule
)

// Config sets the rules. The zero Config is the classic game: true or false,
// on the whole deck, until the player stops.
type Config struct {
	// Mode is TrueFalse by default.
	Mode Mode `json:"mode"`
	// Reverse shows the definition, and asks for the term.
	Reverse bool `json:"reverse,omitempty"`
	// Tag asks only the cards for which [Card.HasTag] holds. Wrong answers may
	// come from the whole deck.
	Tag string `json:"tag,omitempty"`
	// Count is the number of questions, [guessgames.Unlimited] by default.
	// An unlimited quiz ends with [Quiz.Finish].
	Count int `json:"count"`
	// Parts says whether one part of a typed answer is enough.
	Parts Parts `json:"parts,omitempty"`
	// Lenient scores a typed answer as correct if its only fault is an [Accent]
	// or a [Slip].
	Lenient bool `json:"lenient,omitempty"`
	// Strict takes only the whole answer exactly as it is written, capitals
	// included, as a spelling test does. It excludes Lenient.
	Strict bool `json:"strict,omitempty"`
}

// resolve checks the config and fills in its defaults.
func (c Config) resolve() (Config, error) {
	c.Mode = cmp.Or(c.Mode, TrueFalse)
	c.Count = cmp.Or(c.Count, guessgames.Unlimited)
	switch {
	case c.Mode != TrueFalse && c.Mode != Reveal && c.Mode != Choice && c.Mode != Typed:
		return c, engine.BadValue("Mode is %.20q, but must be truefalse, reveal, choice or typed", c.Mode)
	case c.Parts != "" && c.Parts != AnyPart && c.Parts != AllParts:
		return c, engine.BadValue("Parts is %.20q, but must be any or all", c.Parts)
	case c.Strict && c.Lenient:
		return c, engine.BadValue("a quiz cannot be both Strict and Lenient")
	case c.Count > engine.MaxMoves:
		return c, engine.BadValue("Count is %d, which is past the limit of %d moves", c.Count, engine.MaxMoves)
	}
	return c, cmp.Or(engine.CheckLimit("Count", c.Count), engine.CheckText(guessgames.ErrInvalidConfig, "tag", c.Tag))
}
