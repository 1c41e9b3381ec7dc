package markup

import (
	"slices"
	"strings"
	"unicode"
)

// script is a way to write raised or lowered text on the line.
type script struct {
	figures []rune // those of plainFigures, raised or lowered
	mark    string // stands before any other text
}

var (
	plainFigures = []rune("0123456789+-−")
	superscript  = script{figures: []rune("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻"), mark: "^"}
	subscript    = script{figures: []rune("₀₁₂₃₄₅₆₇₈₉₊₋₋"), mark: "_"}
	// scripts has each by its value of the CSS property vertical-align.
	scripts = map[string]*script{"super": &superscript, "sub": &subscript}
)

// endings are raised for looks alone, as in 1st and Mme.
var endings = []string{"st", "nd", "rd", "th", "er", "re", "ère", "ème", "me", "lle", "®", "™", "°"}

// spell returns the content of an element so that its meaning survives: 10³,
// 2^n and 2^(1/2).
func (s script) spell(content string) string {
	text := strings.TrimSpace(content)
	var spelled string
	switch {
	case text == "" || slices.Contains(endings, text):
		return content
	case strings.Trim(text, string(plainFigures)) == "":
		spelled = strings.Map(func(c rune) rune { return s.figures[slices.Index(plainFigures, c)] }, text)
	case isOneTerm(text):
		spelled = s.mark + text
	default:
		spelled = s.mark + "(" + text + ")"
	}
	return strings.Replace(content, text, spelled, 1)
}

// isOneTerm reports whether text needs no parentheses: it is letters and digits,
// or a gap such as [...].
func isOneTerm(text string) bool {
	if strings.HasPrefix(text, "[") && strings.Index(text, "]") == len(text)-1 {
		return true
	}
	return !strings.ContainsFunc(text, func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) })
}
