package delimited

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// trim removes white space, and the invisible marks that pasting and joining
// files leave, from both ends.
func trim(text string) string {
	for text != "" && text[0] == ' ' {
		text = text[1:]
	}
	if text == "" || isTrimmed(text) {
		return text
	}
	last := len(text) - 1
	for last > 0 && !utf8.RuneStart(text[last]) {
		last--
	}
	if mayStartSpace(text) || mayStartSpace(text[last:]) {
		return strings.TrimFunc(text, isSpace)
	}
	return text
}

// isTrimmed is a quick test that only text with nothing to trim passes.
func isTrimmed(text string) bool {
	return text != "" && text[0]-'!' <= '~'-'!' && text[len(text)-1]-'!' <= '~'-'!'
}

// mayStartSpace is a quick test that any text which starts with a space passes.
func mayStartSpace(text string) bool {
	c := text[0]
	return c <= ' ' || c == 0xc2 || c == 0xef || 0xe1 <= c && c <= 0xe3 && len(text) > 1 && (c < 0xe3 || text[1] == 0x80)
}

func isSpace(c rune) bool { return unicode.IsSpace(c) || c == '\u200b' || c == '\ufeff' }
