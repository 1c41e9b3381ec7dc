package reading

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A token is a word, a number or a sign. The zero token stands for either end
// of the text.
type token struct {
	text string
	kind kind
	gap  string // the spaces and punctuation that come before it
}

type kind uint8

const (
	edge   kind = iota
	word        // letters with their marks, and the apostrophes between them
	number      // digits
	sign        // any other character, or a run of hyphens
)

// tokensOf returns the folded tokens of text, without its punctuation.
func tokensOf(text string) []token {
	text = respell(text)
	var kept []token
	var before token
	gapStart, at := 0, 0
	for t := firstToken(text); t.kind != edge; {
		at += len(t.gap) + len(t.text)
		after := firstToken(text[at:])
		if t.kind != sign || !isPunctuation(before, t, after) {
			kept = append(kept, token{text: t.text, kind: t.kind, gap: text[gapStart : at-len(t.text)]})
			gapStart = at
		}
		before, t = t, after
	}
	return kept
}

// firstToken returns the token that text starts with, past any spaces.
func firstToken(text string) token {
	rest := strings.TrimLeft(text, " ")
	t := token{kind: sign, gap: text[:len(text)-len(rest)]}
	c, size := utf8.DecodeRuneInString(rest)
	switch {
	case rest == "":
		return token{}
	case isLetter(c):
		t.kind, size = word, len(firstWord(rest))
		for strings.HasPrefix(rest[size:], "'") && isLetter(firstRune(rest[size+1:])) {
			size += 1 + len(firstWord(rest[size+1:]))
		}
	case unicode.IsDigit(c):
		t.kind, size = number, len(rest)-len(strings.TrimLeftFunc(rest, unicode.IsDigit))
	case c == '-':
		size = len(rest) - len(strings.TrimLeft(rest, "-"))
	}
	t.text = rest[:size]
	return t
}

// isPunctuation reports whether the sign t can be left out with no change of
// meaning. The comment on each case has texts in which it cannot.
func isPunctuation(before, t, after token) bool {
	follows, leads := before.kind != edge && t.gap == "", after.kind != edge && after.gap == ""
	switch t.text {
	case ",", ";", "?", "¿", "¡", "—", "~":
		return true
	case ".": // 3.14 and .5
		return !leads || after.kind != number || follows && before.kind == word
	case ":": // 10:30
		return after.kind != number || before.isWord()
	case `"`: // 6"
		return !follows || before.kind != number
	case "'": // 6' and f'
		return !follows || before.isWord() || before.kind == sign
	case "!": // !done, 5! and n!, but not "So do I!"
		return before.isWord() || before.kind == sign || before.text == "i"
	case "-", "--": // -5, -sin x, 5-10 and a-b
		return follows == leads && (before.isWord() || after.isWord())
	}
	return false
}

func (t token) isWord() bool { return t.kind == word && !isVariable(t.text) }

// isVariable reports whether text is one letter of the alphabets that formulas use.
func isVariable(text string) bool {
	c, size := utf8.DecodeRuneInString(text)
	return size == len(text) && unicode.IsLetter(c) && (c < utf8.RuneSelf || unicode.Is(unicode.Greek, c))
}

// hasWord reports whether text has more than numbers, signs and variables.
func hasWord(text string) bool {
	for letters := range strings.FieldsFuncSeq(text, func(c rune) bool { return !isLetter(c) }) {
		if !isVariable(letters) {
			return true
		}
	}
	return false
}

func hasDigit(text string) bool { return strings.ContainsFunc(text, unicode.IsDigit) }

// isCapitals reports whether text has capitals, and no small letters.
func isCapitals(text string) bool {
	return strings.ContainsFunc(text, unicode.IsUpper) && !strings.ContainsFunc(text, unicode.IsLower)
}

func isLetter(c rune) bool { return unicode.IsLetter(c) || c >= utf8.RuneSelf && unicode.IsMark(c) }

func isAlphanumeric(c rune) bool { return isLetter(c) || unicode.IsDigit(c) }

func isHan(c rune) bool { return unicode.Is(unicode.Han, c) }

// only returns the characters of text that keep accepts.
func only(text string, keep func(rune) bool) string {
	return strings.Map(func(c rune) rune {
		if keep(c) {
			return c
		}
		return -1
	}, text)
}

func countLetters(text string) int { return utf8.RuneCountInString(only(text, unicode.IsLetter)) }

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
