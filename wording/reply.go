package wording

import (
	"fmt"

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

func letterReply(outcome hangman.Outcome, letter string) string {
	switch outcome {
	case hangman.Found:
		return "Yes, the word has " + letter + "."
	case hangman.NotFound:
		return "No, the word has no " + letter + "."
	case hangman.AlreadyFound:
		return "You already found " + letter + "."
	case hangman.AlreadyNotFound:
		return "You already tried " + letter + "."
	case hangman.RightWord:
		return "Yes, that is the word."
	case hangman.WrongWord:
		return "No, that is not the word."
	case hangman.AlreadyWrongWord:
		return "You already tried that word."
	case hangman.ClueGiven:
		return "Here is the clue."
	case hangman.LetterGiven:
		return "Hint: the word has " + letter + "."
	case hangman.TooLate:
		return "That was too late."
	}
	return ""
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

// Why returns a clause that tells a learner why a typed answer is only close.
func Why(why flashcard.Why) string {
	switch why {
	case flashcard.Accent:
		return "mind the accents and marks"
	case flashcard.Slip:
		return "mind the spelling"
	case flashcard.Inexact:
		return "it must be exactly as written"
	case flashcard.Article:
		return "mind the article"
	case flashcard.Partial:
		return "it is only part of the answer"
	case flashcard.Extra:
		return "it says more than the card does"
	}
	return "it is not quite right"
}
