package reading

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A token is a word, a number or a sign. The zero token stands for either end
// of the text.
type token struct {
	text   string
	kind   kind
	spaced bool // a space comes before it
}

type kind uint8

const (
	edge   kind = iota
	word        // letters with their marks, and the apostrophes between them
	number      // digits
	sign        // any other character, or a run of full stops
)

// appendTokens appends the tokens of text.
func appendTokens(tokens []token, text string) []token {
	for text != "" {
		rest, spaced := strings.CutPrefix(text, " ")
		t := firstToken(rest)
		t.spaced = spaced
		if t.kind != edge {
			tokens = append(tokens, t)
		}
		text = rest[len(t.text):]
	}
	return tokens
}

func firstToken(text string) token {
	c, size := utf8.DecodeRuneInString(text)
	switch {
	case text == "" || c == ' ':
		return token{}
	case isLetter(c):
		end := len(firstWord(text))
		for strings.HasPrefix(text[end:], "'") && isLetter(firstRune(text[end+1:])) {
			end += 1 + len(firstWord(text[end+1:]))
		}
		return token{text: text[:end], kind: word}
	case unicode.IsDigit(c):
		return token{text: text[:len(text)-len(strings.TrimLeftFunc(text, unicode.IsDigit))], kind: number}
	case c == '.':
		size = len(text) - len(strings.TrimLeft(text, "."))
	}
	return token{text: text[:size], kind: sign}
}

// isWord reports whether t is a word, and not a letter that may be a variable.
func (t token) isWord() bool { return t.kind == word && !isVariable(t.text) }

// isVariable reports whether text is one letter of the alphabets that formulas use.
func isVariable(text string) bool {
	c, size := utf8.DecodeRuneInString(text)
	return size == len(text) && unicode.IsLetter(c) && (c < utf8.RuneSelf || unicode.Is(unicode.Greek, c))
}

// hasWord reports whether text has more than numbers, signs and variables.
func hasWord(text string) bool {
	for letters := range strings.FieldsFuncSeq(text, isNotLetter) {
		if !isVariable(letters) {
			return true
		}
	}
	return false
}

func isLetter(c rune) bool { return unicode.IsLetter(c) || c >= utf8.RuneSelf && unicode.IsMark(c) }

func isNotLetter(c rune) bool { return !isLetter(c) }

func isAlphanumeric(c rune) bool { return isLetter(c) || unicode.IsNumber(c) }

func isNotAlphanumeric(c rune) bool { return !isAlphanumeric(c) }

// firstWord returns the letters that text starts with.
func firstWord(text string) string { return text[:len(text)-len(strings.TrimLeftFunc(text, isLetter))] }

// lastWord returns the letters that text ends with.
func lastWord(text string) string { return text[len(strings.TrimRightFunc(text, isLetter)):] }

func firstRune(text string) rune {
	c, _ := utf8.DecodeRuneInString(text)
	return c
}

func lastRune(text string) rune {
	c, _ := utf8.DecodeLastRuneInString(text)
	return c
}
