package reading

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"guessgames.example/guessgames/internal/lazy"
)

var (
	// mathDelimiters are those of MathJax, LaTeX and Anki.
	mathDelimiters = strings.NewReplacer(`\(`, "", `\)`, "", `\[`, "", `\]`, "",
		"[latex]", "", "[/latex]", "", "[$$]", "", "[/$$]", "", "[$]", "", "[/$]", "", "$$", "")
	// dollars matches $x+1$, but not "$5 or $6".
	dollars = lazy.Pattern{Expr: `\$([^\s$](?:[^$]*[^\s$])?)\$\B`}
	// code matches the signs that are punctuation elsewhere: those of "ls -l",
	// "--force", "cd ..", "a && b", "std::cout" and "OH-".
	code = lazy.Pattern{Expr: `\w --?[a-zA-Z]|^--\w| \.\.?$|&&|::|[A-Z][a-z]?\d*-$`}
	// remark matches the words in brackets that end "F = ma (Newton's second law)".
	remark = lazy.Pattern{Expr: ` \(\pL{4}[\pL' -]*\)$| \([\pL']+ \pL\pL[\pL' -]*\)$`}
)

func withoutMathDelimiters(text string) string {
	if !strings.ContainsAny(text, `\$[`) {
		return text
	}
	return strings.TrimSpace(dollars.Regexp().ReplaceAllString(mathDelimiters.Replace(text), "$1"))
}

// isFormula reports whether text is mathematics or code, in which every sign counts.
// So is a text of signs alone, such as Morse code.
func isFormula(text string) bool {
	bare := withoutNotes(text)
	if strings.ContainsFunc(bare, isOperator) || strings.ContainsAny(bare, "-.&:") && code.Matches(bare) && code.Matches(text) {
		return true
	}
	wordless := !hasWord(bare)
	for _, pair := range brackets(text) {
		if isArgument(text, pair) || pair.inside(text) == "" || wordless && !hasWord(pair.inside(text)) {
			return true
		}
	}
	return withoutMathDelimiters(text) != text || !strings.ContainsFunc(text, isAlphanumeric)
}

func isOperator(c rune) bool {
	return c != '~' && unicode.Is(unicode.Sm, c) || strings.ContainsRune(`^*\_()[]{}`, c)
}

// isArgument tells the brackets of sin(x), O(log n), nums[i] and iron(III) from
// those of friend(s), colo(u)r and 犬[いぬ].
func isArgument(text string, pair span) bool {
	before, inside := text[:pair.from], pair.inside(text)
	name := lastWord(strings.TrimRight(before, " "))
	if last := lastRune(before); last >= utf8.RuneSelf || !isAlphanumeric(last) {
		return functions.has(name) && isVariable(inside)
	}
	isEnding := !strings.ContainsFunc(inside, func(c rune) bool {
		return unicode.IsUpper(c) || unicode.IsDigit(c) || isOperator(c)
	})
	return functions.has(name) || isVariable(name) || text[pair.from] != '(' || !isEnding
}

// tighten returns text without its spaces, but for one between two digits.
func tighten(text string) string {
	fields := strings.Fields(text)
	for i := 1; i < len(fields); i++ {
		if unicode.IsDigit(lastRune(fields[i-1])) && unicode.IsDigit(firstRune(fields[i])) {
			fields[i-1] += " "
		}
	}
	return strings.Join(fields, "")
}
