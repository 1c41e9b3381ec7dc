// Package reading judges typed text as a teacher would.
//
// The stored answer of a card has readings: the texts that someone who knows
// the card might type. "to wait (for)/await" reads as "to wait", "to wait for"
// and "to await". The card is expanded, and what was typed is not, so a typed
// bracket must agree with the card's and a typed fragment is no answer.
//
// An answer is taken apart in this order:
//
//  1. clean.go removes the differences that a reader cannot see.
//  2. lines.go finds its lines and numbered senses, and echo.go and acronym.go
//     the words that it shares with its prompt.
//  3. split.go cuts it at semicolons and bars, and at commas if prompt.go finds
//     that they separate senses. Other commas make a list.
//  4. slash.go expands the slashes of each part.
//  5. notes.go takes each note in brackets as read or unread, and reword.go
//     leaves out what only a dictionary prints.
//  6. key.go reduces each reading to its article and a key, which leaves out the
//     spelling that nobody types.
//
// [Judge] compares keys, near.go finds slips, and a [Lexicon] gives the
// rest of the deck the last word. [Answer.Meanings] lets a quiz avoid offering
// as wrong what Judge would accept.
//
// The package does not know the language of a card, so some of its rules are
// guesses. Where a text could be read either way, it prefers rejecting a right
// answer to accepting a wrong one. Every step is linear in the length of the text.
package reading
