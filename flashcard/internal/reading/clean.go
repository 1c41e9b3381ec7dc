package reading

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"guessgames.example/guessgames/internal/fold"
	"guessgames.example/guessgames/internal/lazy"
)

// Exact returns text as a spelling test compares it: in one normal form, with
// single spaces, one kind of apostrophe and nothing invisible.
func Exact(text string) string {
	return strings.Join(strings.Fields(norm.NFC.String(strings.Map(visible, text))), " ")
}

// Plain returns text without its case, width and spacing. Two texts look alike
// to a reader if they have the same plain form.
func Plain(text string) string {
	return norm.NFKC.String(strings.Map(func(c rune) rune {
		c = visible(c)
		if c <= ' ' {
			return -1
		}
		return fold.Rune(c)
	}, text))
}

// visible maps each line break to '\n', each other space to ' ' and each
// apostrophe to that of ASCII. It drops the characters that do not show.
func visible(c rune) rune {
	switch {
	case c == '‘', c == '’', c == 'ʼ', c == '´':
		return '\''
	case ' ' < c && c < utf8.RuneSelf, unicode.IsLetter(c):
		return c
	case c == '\n', c == '\r':
		return '\n'
	case unicode.IsSpace(c):
		return ' '
	case unicode.In(c, unicode.Cf, unicode.Variation_Selector):
		return -1
	}
	return c
}

var (
	power    = lazy.Pattern{Expr: `[⁰¹²³⁴-⁹⁺⁻ⁿˣ]+`}
	fraction = lazy.Pattern{Expr: `[¼-¾⅐-⅞]`}
	blank    = lazy.Pattern{Expr: `_{3,}`}
	bullet   = lazy.Pattern{Expr: `(?m)^ *(?:[-*•]|\d+[.)]) `}
)

// clean returns text in the form that the rest of the package works on: with the
// characters of a keyboard, and without the bullets or numbers of its lines.
func clean(text string) string {
	text = strings.Map(visible, text)
	if !norm.NFKC.IsNormalString(text) {
		// Normalising alone would make 102 of 10², and 11/2 of 1½.
		text = norm.NFKC.String(fraction.Regexp().ReplaceAllString(power.Regexp().ReplaceAllString(text, "^$0"), " $0"))
	}
	if strings.Contains(text, "___") {
		text = blank.Regexp().ReplaceAllString(text, "...")
	}
	text = strings.TrimSpace(keyboard.Replace(text))
	if strings.Contains(text, "\n") {
		return bullet.Regexp().ReplaceAllString(text, "")
	}
	return text
}

// keyboard writes the punctuation of other scripts, and the signs that a keyboard
// lacks, as people type them.
var keyboard = strings.NewReplacer(
	"“", `"`, "”", `"`, "„", `"`, "«", `"`, "»", `"`, "「", `"`, "」", `"`, "『", `"`, "』", `"`, "״", `"`, "׳", "'",
	"‐", "-", "–", "-", "−", "-", "־", "-", "〜", "~", "〰", "~", "・", " ",
	"、", ", ", "،", ",", "؛", ";", "؟", "?", "【", "[", "】", "]",
	"。", ". ", "।", ".", "॥", ".", "۔", ".", "։", ".", "።", ".", "။", ".", "។", ".",
	"′", "'", "♯", "#", "≠", "!=", "≤", "<=", "≥", ">=", "⁄", "/",
)

// respell folds the case of text, and replaces the letters that some keyboards
// lack. Romanian is often typed with a cedilla for its comma, and Persian with the
// Arabic yeh and kaf.
func respell(text string) string {
	text = fold.String(text)
	for _, pair := range [][2]string{{"ß", "ss"}, {"œ", "oe"}, {"ş", "ș"}, {"ţ", "ț"}, {"ي", "ی"}, {"ك", "ک"}} {
		text = strings.ReplaceAll(text, pair[0], pair[1])
	}
	return text
}
