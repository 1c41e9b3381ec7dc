package flashcardcmd

import (
	"slices"
	"strings"

	"guessgames.example/guessgames/cmd/guessgames/internal/console"
	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/internal/fold"
	"guessgames.example/guessgames/wording"
)

// sides names the two sides of a card, for one direction of asking.
type sides struct {
	prompt, answer string
	command        string // what to do with the prompt
}

func sidesOf(reverse bool) sides {
	if reverse {
		return sides{prompt: "definition", answer: "term", command: "Name"}
	}
	return sides{prompt: "term", answer: "definition", command: "Define"}
}

// desk is the console, and how to ask on it.
type desk struct {
	*console.Console
	sides
	mode flashcard.Mode
	// ratingsLine describes the ratings that a revealed card can be given. It is
	// nil if the card needs none.
	ratingsLine func() string
	// offeredAnyPart is set once offerAnyPart has put its question.
	offeredAnyPart bool
}

// ask puts the open question until it is answered. It returns no result if the
// learner enters a command instead, or quits.
func (d desk) ask(quiz *flashcard.Quiz) (result flashcard.Result, command string) {
	d.show(quiz.Question())
	for {
		answer, command := d.read(quiz)
		if command != "" || d.Ended() {
			return result, command
		}
		result, err := quiz.Answer(answer)
		if err == nil {
			return result, ""
		}
		d.Refuse(err)
	}
}

func (d desk) show(q flashcard.Question) {
	d.Printf("\n")
	if d.mode == flashcard.Reveal || d.mode == flashcard.Typed {
		d.Printf("%s: %s\n", d.command, q.Prompt)
		return
	}
	d.Printf("Here is a %s:\n%s\n", d.prompt, q.Prompt)
	if d.mode == flashcard.TrueFalse {
		d.Printf("Here is a possible %s for it:\n%s\n", d.answer, q.Proposal)
	}
	for i, choice := range q.Choices {
		d.Printf("%d. %s\n", i+1, indent(choice))
	}
}

var (
	verdicts = map[string]flashcard.Answer{"y": flashcard.Yes(), "n": flashcard.No()}
	ratings  = map[string]flashcard.Rating{"1": flashcard.Again, "2": flashcard.Hard, "3": flashcard.Good, "4": flashcard.Easy}
	numbers  = []string{"1", "2", "3", "4"}
)

// read returns the learner's answer, or else a command.
func (d desk) read(quiz *flashcard.Quiz) (answer flashcard.Answer, command string) {
	switch d.mode {
	case flashcard.TrueFalse:
		choice, command := d.choose("Is the "+d.answer+" correct? Enter Y or N: ", "y", "n")
		return verdicts[choice], command
	case flashcard.Choice:
		choice, command := d.choose("Which is its "+d.answer+"? Enter 1 to 4: ", numbers...)
		return flashcard.Choose(slices.Index(numbers, choice)), command
	case flashcard.Typed:
		return d.readTyped(quiz)
	}
	if command := d.pause("Press return to see the " + d.answer + ". "); command != "" || d.Ended() {
		return answer, command
	}
	if shown, err := quiz.Reveal(); err == nil {
		d.Printf("%s\n", shown)
	}
	if d.ratingsLine == nil {
		return flashcard.Skip(), ""
	}
	// What else the card says may help the learner to rate it.
	if preview, err := quiz.Clone().Answer(flashcard.Skip()); err == nil {
		d.showExtra(preview)
	}
	d.Printf("%s\n", d.ratingsLine())
	choice, command := d.choose("How well did you recall it? Enter 1 to 4: ", numbers...)
	return flashcard.Rate(ratings[choice]), command
}

// readTyped takes a line for an answer unless it is "?", "q" or a command. Even
// those are answers if the card asks for just that.
func (d desk) readTyped(quiz *flashcard.Quiz) (answer flashcard.Answer, command string) {
	for {
		line, _ := d.Ask("Enter the " + d.answer + ": ")
		answer = flashcard.Type(line)
		switch {
		case console.Is(line, "?", "？", "؟") && !isExactly(line, quiz):
			_, _ = quiz.Hint() // A second hint is refused, and the first is shown again.
			d.Printf("It starts with %s\n", quiz.Question().Hint)
			continue
		case isCommand(line) && !isExactly(line, quiz):
			return answer, line
		case console.Is(line, "q") && !isExactly(line, quiz):
			d.Quit()
		}
		return answer, ""
	}
}

// isExactly reports whether a line is the right answer, slash and all: the quiz
// may overlook punctuation, but "/skip" is no answer to a card that wants "skip".
func isExactly(line string, quiz *flashcard.Quiz) bool {
	r, err := quiz.Check(flashcard.Type(line))
	return err == nil && r.Outcome == flashcard.Right && strings.Contains(fold.String(r.Answer), fold.String(line))
}

// isCommand reports whether a line has the form of a command. One that is
// misspelled does too, so that it is not scored. Such answers as /kæt/ and
// /usr/bin do not.
func isCommand(line string) bool {
	name, _ := splitCommand(line)
	return name != "/" && strings.TrimRight(name, "abcdefghijklmnopqrstuvwxyz") == "/"
}

// splitCommand returns the name of a command, in lower case, and what follows it.
func splitCommand(line string) (name, argument string) {
	name, argument, _ = strings.Cut(line, " ")
	return strings.ToLower(name), strings.TrimSpace(argument)
}

// choose asks until the line is one of the choices, or a command.
func (d desk) choose(prompt string, choices ...string) (choice, command string) {
	for {
		line, ok := d.AskMove(prompt)
		switch {
		case isCommand(line):
			return "", line
		case !ok || console.Is(line, choices...):
			return strings.ToLower(line), ""
		}
	}
}

// pause waits for any line, and returns it if it is a command.
func (d desk) pause(prompt string) (command string) {
	line, _ := d.Ask(prompt)
	if console.Is(line, "q") {
		d.Quit()
	}
	if isCommand(line) {
		return line
	}
	return ""
}

var colors = map[flashcard.Outcome]console.Color{flashcard.Right: console.Green, flashcard.Close: console.Yellow, flashcard.Wrong: console.Red}

func (d desk) showResult(r flashcard.Result) {
	if d.mode == flashcard.Reveal {
		if d.ratingsLine == nil {
			d.showExtra(r)
		}
		return
	}
	if outcome := d.Paint(colors[r.Outcome], string(r.Outcome)); r.Outcome == flashcard.Close {
		d.Printf("Your answer was %s: %s\n", outcome, wording.Why(r.Why))
	} else {
		d.Printf("Your answer was %s\n", outcome)
	}
	if diff := r.Diff; r.Outcome == flashcard.Close && r.Why != flashcard.Partial {
		d.Printf("You typed %s%s%s for %s%s%s\n",
			diff.Before, d.Paint(console.Red, "["+diff.Typed+"]"), diff.After,
			diff.Before, d.Paint(console.Green, "["+diff.Want+"]"), diff.After)
	}
	if d.mode == flashcard.TrueFalse && !r.Correct || d.mode != flashcard.TrueFalse && r.Given != r.Answer {
		d.Printf("The %s is: %s\n", d.answer, r.Answer)
	}
	d.showExtra(r)
}

func (d desk) showExtra(r flashcard.Result) {
	if r.Extra != "" {
		d.Printf("%s\n", d.Paint(console.Dim, r.Extra))
	}
}

// overrule reverses the last verdict of a quiz, which may be nil. It tells the
// learner if there is none to reverse.
func (d desk) overrule(quiz *flashcard.Quiz) (result flashcard.Result, ok bool) {
	if quiz != nil {
		if result, err := quiz.Overrule(); err == nil {
			return result, true
		}
	}
	d.Printf("There is no typed answer to overrule.\n")
	return result, false
}

func (d desk) showOverruled(r flashcard.Result) {
	outcome := flashcard.Wrong
	if r.Correct {
		outcome = flashcard.Right
	}
	d.Printf("Your answer to %s now counts as %s\n", r.Prompt, d.Paint(colors[outcome], string(outcome)))
}

// offerAnyPart reports whether the learner, who has just overruled r, wants any
// part of an answer to count from now on. It asks once, when a partial answer is
// overruled to right, and never if the flags have settled the matter.
func (d *desk) offerAnyPart(cfg flashcard.Config, r flashcard.Result) bool {
	if d.offeredAnyPart || r.Why != flashcard.Partial || !r.Correct || cfg.Parts != "" || cfg.Strict {
		return false
	}
	d.offeredAnyPart = true
	if !d.Confirm("Take any one part of an answer as right in this deck?") {
		return false
	}
	d.Printf("Any part now counts. Next time, start with -parts any.\n")
	return true
}

func (d desk) showScore(score flashcard.Score, missed []flashcard.Card) {
	if score.Right+score.Wrong > 0 {
		d.Printf("\nScore: %d out of %d\n", score.Right, score.Right+score.Wrong)
	}
	if len(missed) > 0 {
		d.Printf("Cards missed:\n")
	}
	for _, card := range missed {
		d.Printf("- %s\n", indent(card.Term+": "+card.Definition))
	}
}

// indent sets the later lines of an item off from the next item.
func indent(text string) string { return strings.ReplaceAll(text, "\n", "\n   ") }
