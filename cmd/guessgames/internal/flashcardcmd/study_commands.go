package flashcardcmd

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/flashcard/review"
	"guessgames.example/guessgames/internal/fold"
)

const studyHelp = `/undo, /u       take back the last review or command
/overrule, /o   reverse the verdict on the last typed answer
/skip, /s       put this card off until tomorrow
/suspend        stop asking this card
/resume         list the suspended cards
/resume TEXT    bring back those whose term or definition has TEXT
/reset          start this card afresh
/drill          practise your ten weakest cards; the schedule stays as it is
/quit, /q       stop; this card is not scored
`

// obey carries out a command. card is the one being asked, or noCard.
func (s *sitting) obey(command string, card int) error {
	s.again = card // unless the command deals with it
	switch name, argument := splitCommand(command); name {
	case "/undo", "/u":
		return s.undo()
	case "/overrule", "/o":
		return s.overruleReview()
	case "/skip", "/s":
		return s.change(card, s.schedule.Postpone, "Put off until tomorrow")
	case "/suspend":
		return s.change(card, s.schedule.Suspend, "Suspended")
	case "/reset":
		return s.change(card, s.schedule.Reset, "Started afresh")
	case "/drill":
		return s.drill()
	case "/resume":
		return s.resume(argument)
	}
	s.Printf(studyHelp)
	return nil
}

// change applies a method of the schedule to a card, and says that it is done.
func (s *sitting) change(card int, method func(int, time.Time) error, done string) error {
	if card == noCard {
		s.Printf("No card is being asked.\n")
		return nil
	}
	if err := method(card, time.Now()); err != nil {
		return fmt.Errorf("this change was not saved: %w", err)
	}
	s.turns = append(s.turns, turn{card: card})
	s.again = noCard
	s.Printf("%s: %s\n", done, s.promptOf(card))
	return nil
}

// promptOf returns the side of a card that is shown, which gives nothing away.
func (s *sitting) promptOf(card int) string {
	index, reverse := s.schedule.Side(card)
	if reverse {
		return s.deck.At(index).Definition
	}
	return s.deck.At(index).Term
}

// undo takes back the last turn. If that was a review, its card is asked again, and
// an answer that was overruled to right is no longer accepted.
func (s *sitting) undo() error {
	card, undone, err := s.takeBack()
	if refusal, ok := errors.AsType[*guessgames.Error](err); ok && refusal.Reason == review.NothingToUndo {
		s.Printf("There is nothing to undo.\n")
		return nil
	}
	if err == nil && undone.result.Overruled && undone.result.Correct {
		err = s.schedule.Reject(card, undone.result.Given, time.Now())
	}
	if err != nil {
		return err
	}
	s.again = noCard
	if undone.quiz != nil {
		s.again = card
	}
	s.Printf("Undone: %s\n", s.promptOf(card))
	return nil
}

// takeBack undoes the last entry of the log. The turn that it returns is zero
// if the entry is from an earlier sitting.
func (s *sitting) takeBack() (card int, undone turn, err error) {
	card, err = s.schedule.Undo(time.Now())
	if err != nil {
		return 0, undone, fmt.Errorf("this undo was not saved: %w", err)
	}
	if last := len(s.turns) - 1; last >= 0 {
		undone, s.turns = s.turns[last], s.turns[:last]
	}
	if undone.quiz != nil {
		s.answered--
	}
	return card, undone, nil
}

// overruleReview reverses the last verdict, and replaces its review in the log.
func (s *sitting) overruleReview() error {
	var last turn
	if len(s.turns) > 0 {
		last = s.turns[len(s.turns)-1]
	}
	result, ok := s.overrule(last.quiz)
	if !ok {
		return nil
	}
	if _, _, err := s.takeBack(); err != nil {
		return err
	}
	if err := s.review(last, result); err != nil {
		return err
	}
	remember := s.schedule.Reject
	if result.Correct && strings.TrimSpace(result.Given) != "" {
		remember = s.schedule.Accept
	}
	if err := remember(last.card, result.Given, last.at); err != nil {
		return fmt.Errorf("this answer was not saved: %w", err)
	}
	s.again = noCard // the new rating may have changed what is due
	s.showOverruled(result)
	s.showNextReview(last.card)
	if s.offerAnyPart(s.config, result) {
		s.config.Parts = flashcard.AnyPart
	}
	return nil
}

// drill asks the weakest cards, and logs nothing. Any command ends it.
func (s *sitting) drill() error {
	for _, card := range s.schedule.Weakest(time.Now(), 10) {
		quiz, d, err := s.prepare(card)
		if err != nil {
			return err
		}
		result, command := d.ask(quiz)
		if command != "" || s.Ended() {
			break
		}
		d.showResult(result)
	}
	s.Printf("\nThe drill is over, and your schedule is as it was.\n")
	return nil
}

// resume brings back the suspended card that is listed as the text, or else all
// that have the text on either side. If none has, it lists the suspended cards.
func (s *sitting) resume(text string) error {
	var suspended, named []int
	for card := range s.cards {
		index, _ := s.schedule.Side(card)
		c := s.deck.At(index)
		if !s.schedule.State(card).Suspended || !c.HasTag(s.config.Tag) {
			continue
		}
		suspended = append(suspended, card)
		if text != "" && strings.Contains(fold.String(c.Term+"\n"+c.Definition), fold.String(text)) {
			named = append(named, card)
		}
	}
	if exact := slices.IndexFunc(named, func(card int) bool { return s.promptOf(card) == text }); exact >= 0 {
		named = named[exact : exact+1]
	}
	for _, card := range named {
		if err := s.change(card, s.schedule.Resume, "Resumed"); err != nil {
			return err
		}
	}
	switch {
	case len(suspended) == 0:
		s.Printf("No card is suspended.\n")
	case len(named) == 0:
		s.Printf("Enter /resume and some words of one of these suspended cards:\n")
		for _, card := range suspended {
			s.Printf("- %s\n", indent(s.promptOf(card)))
		}
	}
	return nil
}
