// Package reading judges typed text against the answer of a card.
//
// Right is certain. Doubt is a [Fault] for the learner to settle, and the package
// never guesses at a synonym or a paraphrase.
//
// An answer has readings: the texts that someone who knows the card may type.
// They follow from this grammar, in which nothing inside brackets separates:
//
//	answer       = alternative { "|" alternative }
//	alternative  = formula | part { ( "," | ";" | "/" | line break ) part }
//	part         = { word | word "/" word | "(" note ")" }
//
// These are all the rules.
//
//  1. Spelling that nobody types makes no difference: case, spacing, punctuation,
//     width, optional marks, English "to", articles and contractions, and numbers
//     in words. Signs count, as in -5 and C#, and so do the capitals of a symbol,
//     as in Co. A dash may be a minus, so it is in doubt if it is added or left
//     out. An article of another language may be added, but not left out.
//  2. A note in brackets is optional, but one that is typed must agree.
//  3. A bar separates alternatives, of which one is enough.
//  4. If the prompt is one word and the parts are short, the parts are its senses,
//     and one is enough. Otherwise, or if the answer has a gap, all are needed, in
//     any order.
//  5. [Parts] overrides the rule before.
//  6. A slash in a phrase swaps one word, as in "to turn on/off". One slash between
//     bare words or spaces, and any beside a symbol or a number, may divide, as in
//     "mass/volume". What stands on one side of such a slash is partial.
//  7. A formula is exact but for its spacing and delimiters. It is a text with a
//     sign such as = or +, with brackets such as those of f(x), or of signs alone.
//  8. The reading of a card, such as むすめ for 娘, is one more answer.
//  9. The deck has the last word. Every card with the same prompt counts, and
//     what answers only another card is wrong.
//
// clean.go, token.go, number.go and phrase.go reduce a text to its key, by rule 1.
// answer.go expands an answer into its readings, with bracket.go, part.go and
// formula.go. compare.go finds the fault of a text against one reading, and
// judge.go against them all. deck.go has rule 9, and lets a quiz avoid offering as
// wrong what would be right or partial if it were typed.
//
// The package does not know the language of a card. Its time is linear in the
// length of the answer.
package reading
