// Package flashcard runs quizzes on a deck of terms and definitions.
//
// Build a [Deck] with [NewDeck], or read one with package deckfile, and share
// it between any number of quizzes. A [Quiz] has one open [Question] at a time,
// and takes the kind of [Answer] that suits its [Mode]:
//
//	TrueFalse  is Question.Proposal right?        Yes() or No()
//	Choice     which of Question.Choices?         Choose(i)
//	Typed      what is the answer?                Type(text)
//	Reveal     think, then call Quiz.Reveal       Rate(rating)
//
// For example:
//
//	quiz, err := flashcard.New(deck, flashcard.Config{Mode: flashcard.Choice, Count: 10}, src)
//	question := quiz.Question()                     // show Prompt and Choices
//	result, err := quiz.Answer(flashcard.Choose(2)) // result.Outcome is Right or Wrong
//
// A quiz shows every card before it repeats one. It is won when Count questions
// are answered, whatever the score, or when [Quiz.Finish] ends one that has no
// Count. The [View] then lists the cards missed.
//
// # Typed answers
//
// Typed text is [Right] only where that is certain, as "insult" is for "to
// demean/insult". Doubt is [Close], and the result says [Why]. The player has the
// last word with [Quiz.Overrule], which the quiz remembers. A Strict quiz takes
// only the exact answer. The nine rules are in docs/flashcards.md.
//
// # Fair questions
//
// A wrong answer that is offered would never be right or partial if typed, and
// shares no alternative with any answer that the deck gives for the prompt: "to
// lower/demean" is not offered beside "to demean/insult". Wrong answers are near
// the right one in tag, and in length or spelling. A deck that has too few is
// refused.
//
// For spaced repetition, see package review. A quiz keeps the contract that
// package guessgames describes; its secret is the answer to the open question.
package flashcard
