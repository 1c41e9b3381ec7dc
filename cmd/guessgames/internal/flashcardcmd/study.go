package flashcardcmd

import (
	"fmt"
	"math/rand/v2"
	"time"

	"guessgames.example/guessgames/cmd/guessgames/internal/console"
	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/flashcard/review"
)

// sitting is one run of study. It tells the learner of a change only once the
// change is on disk.
type sitting struct {
	desk
	schedule *review.Schedule
	deck     *flashcard.Deck
	cards    int // how many the schedule has
	config   flashcard.Config
	src      rand.Source

	turns    []turn // what has been done and not undone, in order
	answered int    // how many of the turns are reviews
	again    int    // the card to ask next whatever the schedule says, or noCard
}

const noCard = -1

// turn is a review, or a command that changed a card.
type turn struct {
	card int
	// The rest is set for a review.
	quiz   *flashcard.Quiz
	at     time.Time
	result flashcard.Result
}

// study asks the cards that the schedule picks, until the learner is done.
func (s *sitting) study() error {
	s.Printf("Enter /undo, /skip, /suspend, /help or /quit at any prompt.\n")
	for !s.Ended() {
		var err error
		if card, ok := s.next(); ok {
			err = s.askCard(card)
		} else {
			err = s.offerToFinish()
		}
		if err != nil {
			return err
		}
	}
	if s.config.Count > 0 {
		s.showScore(s.score())
	}
	s.showForecast()
	s.showRetention()
	return nil
}

func (s *sitting) next() (card int, ok bool) {
	if s.again != noCard {
		card, s.again = s.again, noCard
		return card, true
	}
	if s.answered == s.config.Count {
		return 0, false
	}
	return s.schedule.Next(time.Now())
}

// prepare returns a quiz of one question on a card, and the desk to ask it on.
func (s *sitting) prepare(card int) (*flashcard.Quiz, desk, error) {
	index, reverse := s.schedule.Side(card)
	cfg, d := s.config, s.desk
	cfg.Reverse, d.sides = reverse, sidesOf(reverse)
	quiz, err := flashcard.NewForCard(s.deck, index, cfg, s.src)
	if err == nil {
		err = quiz.Accept(s.schedule.Accepted(card)...)
	}
	return quiz, d, err
}

// askCard asks a card, and logs its review.
func (s *sitting) askCard(card int) error {
	quiz, d, err := s.prepare(card)
	if err != nil {
		return err
	}
	d.ratingsLine = func() string { return s.describeRatings(card) }

	s.showCounts()
	result, command := d.ask(quiz)
	if command != "" {
		return s.obey(command, card)
	}
	if s.Ended() {
		return nil
	}
	if err := s.review(turn{card: card, quiz: quiz, at: time.Now()}, result); err != nil {
		return err
	}
	d.showResult(result)
	s.showNextReview(card)
	return nil
}

// review logs the result of a turn.
func (s *sitting) review(t turn, result flashcard.Result) error {
	if _, err := s.schedule.Review(t.card, result.Rating, t.at); err != nil {
		return fmt.Errorf("this review was not saved: %w", err)
	}
	t.result = result
	s.turns = append(s.turns, t)
	s.answered++
	return nil
}

// offerToFinish ends the sitting, after a last chance to enter a command.
func (s *sitting) offerToFinish() error {
	counts := s.schedule.Counts(time.Now())
	if s.answered != s.config.Count {
		s.Printf("\nNothing more is due now. Enter /drill to practise your weakest cards.\n")
		if waiting := counts.New + counts.Learning + counts.Due; waiting > 0 {
			s.Printf("%s for a learning step to end, or for another card to come between siblings.\n", console.Count(waiting, "card waits", "cards wait"))
		}
		if over := s.schedule.Forecast(time.Now(), 1)[0] - counts.Learning - counts.Due; over > 0 {
			s.Printf("%s for tomorrow, past the limit of -reviews.\n", console.Count(over, "card waits", "cards wait"))
		}
	}
	command := s.pause("Press return to finish, or enter a command. ")
	if command == "" {
		s.Quit()
		return nil
	}
	return s.obey(command, noCard)
}

// score returns the score of the sitting, and each card that was missed.
func (s *sitting) score() (score flashcard.Score, missed []flashcard.Card) {
	listed := map[int]bool{}
	for _, t := range s.turns {
		if t.result.Correct {
			score.Right++
		} else if t.quiz != nil {
			score.Wrong++
			index, _ := s.schedule.Side(t.card)
			if !listed[index] {
				listed[index] = true
				missed = append(missed, s.deck.At(index))
			}
		}
	}
	return score, missed
}
