package main

import (
	"slices"
	"strings"

	"guessgames.example/guessgames/examples/internal/console"
	"guessgames.example/guessgames/flashcard"
)

// wording names the two sides of a card, for one direction.
type wording struct{ prompt, answer, command string }

var wordings = map[bool]wording{
	false: {"glossary entry", "definition", "Define"},
	true:  {"definition", "term", "Name"},
}

// desk is the console, and how to ask on it.
type desk struct {
	*console.Console
	wording
	mode  flashcard.Mode
	rated bool // a revealed card needs a rating
}

func (d desk) wantsCard() bool {
	choice, _ := d.Choose("Enter s to show a flashcard and q to quit: ", "s", "q")
	return choice == "s"
}

// ask puts the open question until it is answered. ok is false if the input ends.
func (d desk) ask(quiz *flashcard.Quiz) (result flashcard.Result, ok bool) {
	d.show(quiz.Question())
	for {
		answer, ok := d.read(quiz)
		if !ok {
			return result, false
		}
		result, err := quiz.Answer(answer)
		if err == nil {
			return result, true
		}
		d.Printf("%s.\n", console.Explain(err))
	}
}

func (d desk) show(q flashcard.Question) {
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

func (d desk) read(quiz *flashcard.Quiz) (answer flashcard.Answer, ok bool) {
	switch d.mode {
	case flashcard.TrueFalse:
		input, ok := d.Choose("Is the "+d.answer+" correct? Enter Y or N: ", "y", "n")
		return verdicts[input], ok
	case flashcard.Choice:
		input, ok := d.Choose("Which is its "+d.answer+"? Enter 1 to 4: ", numbers...)
		return flashcard.Choose(slices.Index(numbers, input)), ok
	case flashcard.Typed:
		input, ok := d.Ask("Enter the " + d.answer + ": ")
		return flashcard.Type(input), ok
	}
	if _, ok := d.Ask("Press return to see the " + d.answer); !ok {
		return answer, false
	}
	if shown, err := quiz.Reveal(); err == nil {
		d.Printf("%s\n", shown)
	}
	if !d.rated {
		return flashcard.Skip(), true
	}
	input, ok := d.Choose("Did you recall it? Enter 1 (no), 2 (hard), 3 (good) or 4 (easy): ", numbers...)
	return flashcard.Rate(ratings[input]), ok
}

var colors = map[flashcard.Outcome]console.Color{flashcard.Right: console.Green, flashcard.Close: console.Yellow, flashcard.Wrong: console.Red}

func (d desk) showResult(r flashcard.Result) {
	if d.mode == flashcard.Reveal {
		return
	}
	d.Printf("Your answer was %s\n", d.Paint(colors[r.Outcome], string(r.Outcome)))
	if d.mode != flashcard.TrueFalse && r.Given != r.Answer {
		d.Printf("The %s is: %s\n", d.answer, r.Answer)
	}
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
