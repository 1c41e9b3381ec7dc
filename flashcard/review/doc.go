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
// A card can also be suspended, postponed or reset, and [Schedule.Undo] takes
// back a slip. [Schedule.Import] brings in a history from another program.
//
// # The log
//
// The record is a log with one [Entry] for each review or other action, and the
// schedule is rebuilt from it. [Open] keeps the log in a file. To keep it in a
// database, give [New] the entries so far and a Config.Save function. Identical
// entries count once, so the logs of two devices can be joined.
//
// A server also stores a [Snapshot], and calls [Restore] for each request in place
// of replaying the log. [Schedule.Moves] lets it reject a doubled click.
//
// # When the deck changes
//
// An entry belongs to a card by the first of these rules that holds. Texts are
// compared whole, without regard to case, spacing or markup.
//
//  1. The card has its ID.
//  2. The card has both its sides.
//  3. The card has its term, and no history of its own. No other card has that term,
//     or had it when the history was last written. And the first two rules find at
//     least half of the cards that were studied in that deck, or half of the present
//     deck if that is smaller.
//
// Once a card has gone on with a history, all the entries of that history that name
// no other card follow it. Any other history is an [Orphan]: it counts for no card
// until the learner says whose it is, or its card comes back.
//
// # When the clock is wrong
//
// A gap in the log is taken to be real, however long. A time that is more than a
// week before the latest in the log is refused with the reason [WrongClock], until
// the clock is put right or the host calls [Schedule.Redate].
package review
