package reading

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

const operators = `=^*+<>\_√×÷±≠≈∫∑∂∪∩∧∨`

// isFormula reports whether text is mathematics or code, in which every sign
// counts. Any bracket makes it so: remove those of notes first.
func isFormula(text string) bool {
	for i, c := range text {
		switch {
		case c == ' ' || unicode.IsLetter(c):
		case c == '&' || c == '|' || c == ':' || c == '/':
			if firstRune(text[i+1:]) == c || c == '/' && i == 0 {
				return true
			}
		case c == '-':
			if isOption(text[:i], text[i+1:]) {
				return true
			}
		case strings.ContainsRune(operators+"()[]{}", c):
			return true
		}
	}
	return false
}

// isOption reports whether a hyphen between before and after starts an option
// of a command, as in "ls -l". In "der Hund, -e" it starts an ending.
func isOption(before, after string) bool {
	before, spaced := strings.CutSuffix(before, " ")
	next := firstRune(after)
	return spaced && isAlphanumeric(lastRune(before)) && (next == '-' || next < utf8.RuneSelf && unicode.IsLetter(next))
}

// capitalsDisagree reports whether typed differs from want, which has the same
// key, in capitals that carry meaning: those of a formula, as in V = IR, of an
// option, as in ls -R, or of a lone symbol, as in Co and 5 mW. A symbol typed all
// in lower case passes.
func capitalsDisagree(typed, want string) bool {
	if onlyLetters(typed) == onlyLetters(want) {
		return false
	}
	_, options, _ := strings.Cut(want, " -")
	if isFormula(want) && !strings.HasSuffix(onlyLetters(typed), onlyLetters(options)) {
		return true
	}
	if isFormula(want) && strings.ContainsAny(want, `=^\([`) {
		for field := range strings.FieldsSeq(want) {
			if field == firstWord(field) && utf8.RuneCountInString(field) > 3 {
				return false // it is written in words
			}
		}
		return true
	}
	symbol, longest := onlyLetters(want), 2
	if strings.ContainsFunc(want, unicode.IsDigit) {
		longest = 3
	}
	return len(symbol) <= longest && strings.Contains(want, symbol) &&
		strings.ContainsFunc(symbol, unicode.IsUpper) && strings.ContainsFunc(typed, unicode.IsUpper)
}

func onlyLetters(text string) string {
	return strings.Join(strings.FieldsFunc(text, isNotLetter), "")
}
