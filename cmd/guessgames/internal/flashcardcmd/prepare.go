package flashcardcmd

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"guessgames.example/guessgames/cmd/guessgames/internal/console"
	"guessgames.example/guessgames/flashcard/review"
)

// askAboutClock warns if the log is ahead of the clock. If the schedule would refuse
// the clock, it asks which of the two is right.
func (s *sitting) askAboutClock() error {
	const layout = "2006-01-02 15:04"
	now := time.Now()
	skew := s.schedule.ClockSkew(now)
	if skew > 0 {
		s.Printf("%s it is %s, but the last entry is dated %s.\n",
			s.Paint(console.Yellow, "The clock and the log disagree:"), now.Format(layout), now.Add(skew).Format(layout))
	}
	if skew <= review.MaxSkew {
		return nil
	}
	if s.Confirm("Is the clock right? Then all that is dated later will count as done now.") {
		return s.schedule.Redate(now)
	}
	s.Printf("Set the clock, and start again. The log is as it was.\n")
	s.Quit()
	return nil
}

// askAboutOrphans asks whether each card that looks like an orphan is that card.
func (s *sitting) askAboutOrphans() error {
	orphans := slices.DeleteFunc(s.schedule.Orphans(), func(o review.Orphan) bool { return o.Suggestion < 0 })
	answers, forAll := map[string]string{}, "" // The two directions of a card get one answer.
	for i, o := range orphans {
		index, _ := s.schedule.Side(o.Suggestion)
		card := s.deck.At(index)
		was, now := o.Term+": "+o.Definition, card.Term+": "+card.Definition
		answer := cmp.Or(forAll, answers[was+now])
		if answer == "" && !s.Ended() {
			s.Printf("\nA card with %s has left the deck (%d of %d).\nWas: %s\nNow: %s\n",
				console.Count(o.State.Reviews, "review", "reviews"), i+1, len(orphans), indent(was), indent(now))
			answer, _ = s.Choose("Is it the same card? Enter Y or N, or A for yes to all, or X for no to all: ", "y", "n", "a", "x")
		}
		answers[was+now] = answer
		var err error
		switch answer {
		case "y", "a":
			err = s.schedule.Relink(o, o.Suggestion, time.Now())
		case "n", "x":
			err = s.schedule.Dismiss(o, time.Now())
		}
		if err != nil {
			return fmt.Errorf("this answer was not saved: %w", err)
		}
		if console.Is(answer, "a", "x") {
			forAll = answer
		}
	}
	return nil
}
