// Package guessgames holds the little that five game engines share: [Status], the
// errors, [Stats], and what a reader says of a file. This page is the tour of them all.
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
//     deckfile reads people's text files, package anki their Anki packages, and
//     package review schedules study.
//
// The word games draw from a [guessgames.example/guessgames/wordlist.List].
// Package wordlist/english has lists ready made, and package workbook makes text of
// an .xlsx for the readers of lists and decks.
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
// Each also has GiveUp, Clone, and a Record for [Stats]. The zero Config is the
// classic game. In a Config, 0 is a limit's default, and [Unlimited] lifts it.
//
// The word games also have NewPuzzle, for a daily puzzle that [Day] numbers, and
// Share, for a result without spoilers. Package wording puts refusals, replies
// and boards into English.
//
// # The contract
//
// One set of property tests holds every engine to these promises.
//
//  1. Deterministic. The same config, data, source and moves give the same game
//     on every platform. Randomness and time come only from the caller, and no
//     engine keeps the source. From one release to the next, the same seed and
//     list give the same secret, and saved data opens. Other things may improve,
//     such as the wrong answers that a quiz offers, and the Go toolchain picks
//     the version of Unicode.
//  2. Pure. An engine does no I/O and has no prose for players: outcomes and
//     refusals are codes for the host to word. Lists and decks are safe to share
//     between goroutines; a game belongs to one at a time.
//  3. An error changes nothing and costs no turn. It matches one of four
//     sentinels, and an [Error] says which problem it was. No input causes a
//     panic. A game that no constructor made refuses every move, and so does
//     one that is over, except that a quiz's last verdict can be overruled.
//  4. The secret stays secret until the game is over, and is then in the View.
//     It is in no error, and in nothing that fmt or slog prints of a game.
//     Marshalling a game to JSON is an error.
//  5. A Snapshot survives JSON, and restores to a game that plays on
//     identically. It still opens in a later release, and after its list or
//     deck was edited. Restore refuses one that is too new, is of another game,
//     or holds what no game could have led to.
//  6. No aliasing. Changing a clone, a View, a Result or a slice that was passed
//     in changes nothing else.
//  7. A View counts the moves, so that a server can reject a stale or doubled
//     click.
//
// # What Restore can detect
//
// A snapshot has no checksum or signature. Restore checks that its config is
// valid, that its moves could have been made, and that they lead to its ending.
// A change that gives another possible game, such as another secret or one guess
// fewer, goes unnoticed, so keep snapshots where players cannot reach them.
//
// Snapshots of version 1 do not name their game, so Restore goes by their fields.
// That has one gap: package guess opens a hangman or mastermind snapshot of
// version 1 if all its guesses are single letters.
//
// # Letters
//
// In the word games a letter is what a reader sees as one: a grapheme cluster
// that starts with a Unicode letter. Case never matters, and neither do stress
// marks, Hebrew and Arabic points, final forms, or the choice between hiragana
// and katakana. Accents on Latin and Greek letters are ignored, unless the
// language in the Config makes a letter of them, as Spanish does of ñ.
//
// In guess and hangman, a guess finds each place that is built on its letter: क
// finds कि, and s finds ß where the alphabet has no ß. Where whole words are
// compared, as in mastermind, vowel signs count.
package guessgames
