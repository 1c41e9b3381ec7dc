package console

import (
	"errors"
	"unicode"
	"unicode/utf8"

	"guessgames.example/guessgames"
)

// Explain words an engine's refusal for the player. English is all that these
// examples speak, so the Detail serves; other hosts word the Reason themselves.
func Explain(err error) string {
	text := err.Error()
	if refusal, ok := errors.AsType[*guessgames.Error](err); ok {
		text = refusal.Detail
	}
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}
