// Package examples holds programs to read and copy. Each imports only the
// standard library and the public packages, so it builds in any module.
//
//   - guess, hangman, mastermind, numberguess and flashcard are the classic
//     games, in one file each.
//   - bot plays all five in chat channels.
//   - web serves hangman to a browser, with no script.
//
// To play with every option, install cmd/guessgames instead.
package examples
