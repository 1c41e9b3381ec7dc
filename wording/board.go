package wording

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/guess"
	"guessgames.example/guessgames/hangman"
	"guessgames.example/guessgames/mastermind"
	"guessgames.example/guessgames/numberguess"
)

// View is what a player may see of any of the games.
type View interface {
	guess.View | hangman.View | mastermind.View | numberguess.View | flashcard.View
}

// Board returns a few lines that show how a game stands, or how it ended. They
// suit a chat, since they need no font of fixed width. They are [Printable], and
// of a player's wrong word they show only the letters. The host's own words, clues
// and cards keep their punctuation, so escape the lines for any markup.
func Board[V View](view V) string {
	var lines []string
	switch v := any(view).(type) {
	case guess.View:
		lines = []string{v.Word.String(), labelled("Missed", v.Unmatched...), ending(v.Ending, v.Secret)}
	case hangman.View:
		lines = []string{
			v.Word.String(),
			labelled("Clue", v.Clue),
			labelled("Missed", slices.Concat(v.Unmatched, lettersOf(v.WrongWords))...),
			left("Misses", v.MissesLeft, v.Status),
			ending(v.Ending, v.Secret),
		}
	case mastermind.View:
		lines = append(codeBoard(v), left("Guesses", v.GuessesLeft, v.Status), ending(v.Ending, v.Secret))
	case numberguess.View:
		if v.Status == guessgames.Playing {
			lines = []string{fmt.Sprintf("The number is from %d to %d.", v.Low, v.High)}
		}
		lines = append(lines, left("Guesses", v.GuessesLeft, v.Status), ending(v.Ending, fmt.Sprint(v.Secret)))
	case flashcard.View:
		lines = quizBoard(v)
	}
	lines = slices.DeleteFunc(lines, func(line string) bool { return line == "" })
	return Printable(strings.Join(lines, "\n"))
}

// lettersOf returns the words without all that a chat could take for a mention, a
// link or a new line. Only their letters counted in the game.
func lettersOf(words []string) (plain []string) {
	isOther := func(c rune) bool { return !unicode.In(c, unicode.Letter, unicode.Mark, unicode.Join_Control) }
	for _, word := range words {
		plain = append(plain, strings.Join(strings.FieldsFunc(word, isOther), ""))
	}
	return plain
}

// labelled returns a line with the items, or "" if there are none.
func labelled(label string, items ...string) string {
	if text := strings.Join(items, " "); text != "" {
		return label + ": " + text
	}
	return ""
}

// left returns a line with what remains of a limit, or "" if it does not matter.
func left(what string, n int, status guessgames.Status) string {
	if n == guessgames.Unlimited || status != guessgames.Playing {
		return ""
	}
	return fmt.Sprintf("%s left: %d", what, n)
}

var endings = map[guessgames.Ending]string{
	guessgames.Solved:     "Solved!",
	guessgames.OutOfTries: "No tries are left.",
	guessgames.GaveUp:     "Given up.",
	guessgames.TimedOut:   "Time is up.",
}

// ending returns a line with the secret, or "" while the game is on.
func ending(e guessgames.Ending, secret string) string {
	if e == "" {
		return ""
	}
	return endings[e] + " The answer was " + secret + "."
}

// maxTurnsShown keeps the board of a long game within one message.
const maxTurnsShown = 12

func codeBoard(v mastermind.View) (lines []string) {
	if len(v.Turns) == 0 {
		lines = append(lines, codeTask(v.Config))
	}
	for _, turn := range v.Turns[max(len(v.Turns)-maxTurnsShown, 0):] {
		lines = append(lines, turn.Signs(guessgames.Standard)+" "+turn.Guess)
	}
	for _, hint := range v.Hints {
		lines = append(lines, fmt.Sprintf("Position %d is %s.", hint.Position, hint.Symbol))
	}
	return lines
}

// codeTask returns the line that tells a player what to look for.
func codeTask(cfg mastermind.Config) string {
	if cfg.Symbols == "" {
		return fmt.Sprintf("Find the word of %s.", count(cfg.Length, "letter"))
	}
	return fmt.Sprintf("Find the code: %d of %s.", cfg.Length, cfg.Symbols)
}

func quizBoard(v flashcard.View) []string {
	q := v.Question
	lines := []string{labelled("Question", q.Prompt)}
	if v.Status != guessgames.Playing {
		lines = append(lines, labelled("Answer", q.Answer))
		if answered := v.Score.Right + v.Score.Wrong; answered > 0 {
			lines = append(lines, fmt.Sprintf("Score: %d out of %d", v.Score.Right, answered))
		}
		return lines
	}
	lines = append(lines, labelled("True or false", q.Proposal), labelled("Hint", q.Hint))
	for i, choice := range q.Choices {
		lines = append(lines, fmt.Sprintf("%d. %s", i+1, choice))
	}
	return append(lines, labelled("Answer", q.Answer))
}
