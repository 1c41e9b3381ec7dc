package wording

import (
	"cmp"
	"fmt"
	"strings"

	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/guess"
	"guessgames.example/guessgames/hangman"
	"guessgames.example/guessgames/mastermind"
	"guessgames.example/guessgames/numberguess"
)

// Result is what a move in any of the games returns.
type Result interface {
	guess.Result | hangman.Result | mastermind.Result | mastermind.Hint | numberguess.Result | flashcard.Result
}

// Reply returns a line that tells a player what came of a move. For the zero
// Result, which comes with an error, it returns "".
func Reply[R Result](result R) string {
	switch r := any(result).(type) {
	case guess.Result:
		return letterReply(hangman.Outcome(r.Outcome), r.Letter) // hangman has all the outcomes of guess
	case hangman.Result:
		return letterReply(r.Outcome, r.Letter)
	case mastermind.Result:
		if r.Guess != "" {
			return noteRepeat(fmt.Sprintf("%d in the right place, and %d in the wrong place.", r.Feedback.Exact, r.Feedback.Misplaced), r.Repeat)
		}
	case mastermind.Hint:
		if r.Position > 0 {
			return fmt.Sprintf("Hint: position %d is %s.", r.Position, Printable(r.Symbol))
		}
	case numberguess.Result:
		return noteRepeat(numberReplies[r.Outcome], r.Repeat)
	case flashcard.Result:
		return quizReply(r)
	}
	return ""
}

// letterReplies has a sentence for each outcome, in which _ stands for the letter.
var letterReplies = map[hangman.Outcome]string{
	hangman.Found:            "Yes, the word has _.",
	hangman.NotFound:         "No, the word has no _.",
	hangman.AlreadyFound:     "You already found _.",
	hangman.AlreadyNotFound:  "You already tried _.",
	hangman.RightWord:        "Yes, that is the word.",
	hangman.WrongWord:        "No, that is not the word.",
	hangman.AlreadyWrongWord: "You already tried that word.",
	hangman.ClueGiven:        "Here is the clue.",
	hangman.LetterGiven:      "Hint: the word has _.",
	hangman.TooLate:          "That was too late.",
}

func letterReply(outcome hangman.Outcome, letter string) string {
	return strings.Replace(letterReplies[outcome], "_", letter, 1)
}

var numberReplies = map[numberguess.Outcome]string{
	numberguess.TooLow:     "Too low.",
	numberguess.TooHigh:    "Too high.",
	numberguess.OutOfRange: "Out of range.",
	numberguess.Correct:    "Correct!",
}

func noteRepeat(reply string, repeat bool) string {
	if repeat {
		return reply + " That was tried before, so it is free."
	}
	return reply
}

func quizReply(r flashcard.Result) string {
	switch {
	case r.Outcome == "":
		return ""
	case r.Correct:
		return "Right!"
	case r.Outcome == flashcard.Close:
		return "Close, but " + Why(r.Why) + "."
	case r.Outcome == flashcard.Skipped:
		return "Skipped."
	}
	return "Wrong."
}

var whys = map[flashcard.Why]string{
	flashcard.Accent:  "mind the accents and marks",
	flashcard.Slip:    "mind the spelling",
	flashcard.Inexact: "it must be exactly as written",
	flashcard.Article: "mind the article",
	flashcard.Partial: "it is only part of the answer",
	flashcard.Extra:   "it says more than the card does",
}

// Why returns a clause that tells a learner why a typed answer is only close.
func Why(why flashcard.Why) string { return cmp.Or(whys[why], "it is not quite right") }
