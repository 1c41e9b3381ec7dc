// Package guessgames is the tour of five game engines, and holds the little
// that they share: [Status], the errors and [Stats].
//
// # The games
//
//   - [guessgames.example/guessgames/guess]: find a word letter by letter.
//   - [guessgames.example/guessgames/hangman]: the same with misses, hints,
//     a timeout and a score. Its package solver plays the guessing side.
//   - [guessgames.example/guessgames/mastermind]: break a code of letters
//     or pegs, by counts or by the Wordle rules. It has a solver too.
//   - [guessgames.example/guessgames/numberguess]: find a number from "too
//     low" and "too high".
//   - [guessgames.example/guessgames/flashcard]: quizzes on a deck. Package
//     deckfile reads people's decks, and package review schedules study.
//
// The word games draw from a [guessgames.example/guessgames/wordlist.List].
// Package wordlist/english has lists ready made.
//
// # One lifecycle
//
// Learn one engine and you know them all:
//
//	game, err := hangman.New("gopher", hangman.Config{})    // or NewRandom(words, cfg, src)
//	result, err := game.Guess("e")                          // Answer, in a quiz
//	status := game.Status()                                 // Playing, Won or Lost
//	view := game.View()                                     // all that a player may see
//	game, err = hangman.Restore(game.Snapshot(), nil, nil)  // all that a host must store
//
// Each also has GiveUp and Clone. The zero Config is the classic game. In a
// Config, 0 is a limit's default, and [Unlimited] lifts it.
//
// # The contract
//
// One set of property tests holds every engine to these promises.
//
//  1. Deterministic. The same config, data, source and moves give the same game
//     on every platform and in every release. Randomness and time come only from
//     the caller, and no engine keeps the source.
//  2. Pure. An engine does no I/O and has no prose for players: outcomes and
//     refusals are codes for the host to word. Lists and decks are safe to share
//     between goroutines; a game belongs to one at a time.
//  3. An error changes nothing and costs no turn. It matches one of four
//     sentinels, and an [Error] says which problem it was. No input causes a
//     panic.
//  4. The secret stays secret until the game is over, and is then in the View.
//     It is in no error, and in nothing that fmt or slog prints of a game.
//     Marshalling a game to JSON is an error.
//  5. A Snapshot survives JSON, and restores to a game that plays on
//     identically, even in a later release. It still opens after its list or
//     deck was edited. Restore refuses one that is damaged or too new.
//  6. No aliasing. Changing a clone, a View, a Result or a slice that was passed
//     in changes nothing else.
//  7. A View counts the moves, so that a server can reject a stale or doubled
//     click.
//
// # Letters
//
// In the word games a letter is what a reader sees as one: a grapheme cluster
// that starts with a Unicode letter. Case never matters. Accents on Latin and
// Greek letters are ignored, unless the language in the Config makes a letter of
// them, as Spanish does of ñ. Marks in other scripts always count.
package guessgames
