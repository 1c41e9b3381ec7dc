// Package review schedules the cards of a deck by spaced repetition, with the
// FSRS-6 model of memory.
//
// A [Schedule] says which card is due, and takes a rating for it. Any mode of
// package flashcard gives one:
//
//	schedule, notes, err := review.Open("french.progress", deck, review.Config{})
//	card, ok := schedule.Next(time.Now())
//	quiz, err := flashcard.NewForCard(deck, card, cfg, src)
//	result, err := quiz.Answer(answer)
//	state, err := schedule.Review(card, result.Rating, time.Now())
//
// A new card goes through learning steps of some minutes, and then comes back
// after a number of days that grows while it is remembered. Days follow the
// learner's time zone and start at 04:00. The package never reads the clock.
//
// # Progress
//
// All that is stored is a log with one [Entry] for each review, and the
// schedule is rebuilt from it. [Open] keeps the log in a file. To keep it in a
// database, give [New] the entries so far and a Config.Save function.
//
// A card keeps its history when the deck is reordered or its definition is
// corrected, and, if it has an ID, when its term is. The history of a card that
// was removed stays in the log, and counts again if the card comes back.
package review
