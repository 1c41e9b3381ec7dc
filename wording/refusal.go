package wording

import (
	"cmp"
	"errors"
	"fmt"
	"unicode"
	"unicode/utf8"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/hangman"
	"guessgames.example/guessgames/mastermind"
	"guessgames.example/guessgames/numberguess"
)

// Refusal returns a sentence that tells a player why a move, a secret or a
// setting was refused. It never gives a secret away.
//
// An error that no engine gave may hold what a player should not see, such as
// the address of a database, so it is only called "Something went wrong."
// For nil, Refusal returns "".
func Refusal(err error) string {
	refusal, ok := errors.AsType[*guessgames.Error](err)
	switch {
	case err == nil:
		return ""
	case errors.Is(err, guessgames.ErrGameOver) && !ok:
		return "The game is over."
	case errors.Is(err, guessgames.ErrInvalidSnapshot):
		return "The saved game cannot be opened."
	case ok:
		return explain(refusal)
	}
	return "Something went wrong."
}

// refusals has the sentences that need nothing but the reason.
var refusals = map[guessgames.Reason]string{
	guessgames.NoLetters:    "That has no letter in it.",
	guessgames.NotOneLetter: "Enter a single letter.",
	guessgames.NotText:      "That cannot be read as text.",
	guessgames.TooLong:      "That is too long.",
	guessgames.TooManyMoves: "This game has had too many moves. Give it up, and start another.",

	hangman.NoWordGuessesLeft: "No guesses at the whole word are left. Enter a single letter.",
	hangman.TimeIsUp:          "Time is up.",
	hangman.LastLetter:        "A hint would give away the last letter.",

	mastermind.NotInDictionary: "That is not in the dictionary.",
	mastermind.LastPosition:    "A hint would give away the last position.",
	mastermind.BadCounts:       "That is not a possible reply. Give the number in the right place, and then in the wrong place, such as 2 1.",

	numberguess.Contradiction: "That contradicts an earlier answer.",

	flashcard.NoCards:      "There are no cards to ask.",
	flashcard.TooFewCards:  "The deck has too few different answers for this kind of quiz.",
	flashcard.WrongMode:    "That kind of answer does not suit this question.",
	flashcard.NoSuchAnswer: "That is not one of the choices.",
	flashcard.NoVerdict:    "There is no typed answer to overrule.",
	flashcard.AlreadyShown: "That is already shown.",
}

func explain(e *guessgames.Error) string {
	switch e.Reason {
	case hangman.WrongLength:
		return fmt.Sprintf("The word has %s.", count(e.N, "letter"))
	case hangman.NoHintsLeft: // mastermind has the same code
		if e.N == 0 {
			return "This game has no hints."
		}
		return "No hints are left."

	case mastermind.WrongLength:
		return fmt.Sprintf("That must be %s long.", count(e.N, "character"))
	case mastermind.BadSymbol:
		return fmt.Sprintf("Character %d cannot be used in this game.", e.N)
	case mastermind.RepeatedSymbol:
		return fmt.Sprintf("Character %d is a repeat, and all must be different.", e.N)
	case mastermind.Inconsistent:
		return fmt.Sprintf("That cannot be the answer: it does not fit the reply to guess %d.", e.N)
	case mastermind.MustKeep:
		return fmt.Sprintf("Keep %s in place %d.", e.Letter, e.N)
	case mastermind.MustUse:
		if e.N == 1 {
			return fmt.Sprintf("The guess must use %s.", e.Letter)
		}
		return fmt.Sprintf("The guess must use %s %d times.", e.Letter, e.N)
	case mastermind.BadMarks:
		return fmt.Sprintf("That is not a possible reply. Give %s, each G, Y or B.", count(e.N, "mark"))
	}
	// A refusal without a sentence is about the setup, and its detail says what to change.
	return cmp.Or(refusals[e.Reason], sentence(e.Detail))
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// sentence gives a clause a capital and a full stop.
func sentence(clause string) string {
	if clause == "" {
		return "That is not allowed."
	}
	first, size := utf8.DecodeRuneInString(clause)
	return string(unicode.ToUpper(first)) + clause[size:] + "."
}
