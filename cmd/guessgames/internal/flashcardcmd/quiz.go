package flashcardcmd

import (
	"guessgames.example/guessgames"
	"guessgames.example/guessgames/cmd/guessgames/internal/console"
	"guessgames.example/guessgames/flashcard"
)

// play asks the questions of a plain quiz, and gives the score.
func (d desk) play(quiz *flashcard.Quiz) error {
	d.showQuizHelp()
	var last flashcard.Result
	for quiz.Status() == guessgames.Playing && !d.Ended() {
		result, command := d.ask(quiz)
		if command != "" {
			d.obeyInQuiz(quiz, command)
		} else if !d.Ended() {
			d.showResult(result)
			last = result
		}
	}
	// The last answer has no next prompt at which to dispute it.
	if d.mode == flashcard.Typed && !last.Correct {
		const prompt = "Press return to finish, or enter /overrule. "
		for command := d.pause(prompt); command != ""; command = d.pause(prompt) {
			d.obeyInQuiz(quiz, command)
		}
	}
	if quiz.Finish() != nil { // it has a count
		_ = quiz.GiveUp() // unless it is over already
	}
	v := quiz.View()
	d.showScore(v.Score, v.Missed)
	return d.Err()
}

func (d *desk) obeyInQuiz(quiz *flashcard.Quiz, command string) {
	if !console.Is(command, "/overrule", "/o") {
		d.showQuizHelp()
		return
	}
	result, ok := d.overrule(quiz)
	if !ok {
		return
	}
	d.showOverruled(result)
	if v := quiz.View(); v.Status == guessgames.Playing && d.offerAnyPart(v.Config, result) {
		_ = quiz.SetParts(flashcard.AnyPart) // The quiz is on, so it cannot refuse.
	}
}

func (d desk) showQuizHelp() {
	if d.mode == flashcard.Typed {
		d.Printf("Enter ? for a hint, /overrule to reverse the last verdict, or /quit to stop.\n")
	} else {
		d.Printf("Enter /quit to stop.\n")
	}
}
