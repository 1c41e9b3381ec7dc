package reading

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"

	"guessgames.example/guessgames/internal/fold"
)

// Exact returns text as a spelling test compares it: in one normal form, with
// single spaces, one kind of apostrophe and nothing invisible.
func Exact(text string) string {
	text = norm.NFC.String(strings.Map(visible, text))
	if strings.Contains(text, "  ") {
		return strings.Join(strings.Fields(text), " ")
	}
	return strings.TrimSpace(text)
}

// visible maps every space to ' ' and every apostrophe to that of ASCII, and drops the
// characters that do not show.
func visible(c rune) rune {
	const softHyphen, firstFormat = '\u00AD', '\u0600'
	switch {
	case unicode.IsSpace(c):
		return ' '
	case c < utf8.RuneSelf:
		return c
	case c == '‘', c == '’', c == 'ʼ', c == '´':
		return '\''
	case c == softHyphen, c >= firstFormat && unicode.In(c, unicode.Cf, unicode.Variation_Selector):
		return -1
	}
	return c
}

// Plain returns text without its case, width and spacing. Two texts look alike
// to a reader if they have the same plain form.
func Plain(text string) string { return plain(clean(text)) }

func plain(cleaned string) string {
	return strings.ReplaceAll(respell(fold.String(cleaned)), " ", "")
}

// clean returns text in the form that the rest of the package works on: exact,
// with the signs of a keyboard, and without the delimiters of its formulas.
func clean(text string) string {
	if isClean(text) {
		return text
	}
	return cleanPlainly(text)
}

// cleanPlainly is clean without its fast path.
func cleanPlainly(text string) string {
	if strings.ContainsFunc(text, mayBeSign) {
		text = keyboardSigns(width.Fold.String(text))
	}
	text = Exact(withoutMathDelimiters(text))
	return withComplementAsNote(withBlanksAsDots(withGlossAsNote(text)))
}

// withGlossAsNote puts in brackets a gloss that ends text between dashes, as in
// "home -- a polite word --". A gloss that is all of text only loses its dashes.
func withGlossAsNote(text string) string {
	rest, closed := strings.CutSuffix(text, " --")
	if head, gloss, found := strings.Cut(rest, " -- "); closed && found {
		return head + " (" + gloss + ")"
	}
	return strings.TrimPrefix(rest, "-- ")
}

// mayBeSign reports whether c may be one that a keyboard writes in another way.
// It is not if it is ASCII, or a letter that has no other width.
func mayBeSign(c rune) bool {
	const firstWidthVariant = '\uFF00'
	return c >= utf8.RuneSelf && (c >= firstWidthVariant || c == 'µ' || !unicode.IsLetter(c))
}

// mathDelimiters open and close a formula in MathJax, LaTeX and Anki.
var mathDelimiters = [][2]string{{`\(`, `\)`}, {`\[`, `\]`}, {"[latex]", "[/latex]"}, {"[$$]", "[/$$]"}, {"[$]", "[/$]"}, {"$$", "$$"}, {"$", "$"}}

func withoutMathDelimiters(text string) string {
	if !strings.ContainsAny(text, `\$[`) {
		return text
	}
	for _, pair := range mathDelimiters {
		var out strings.Builder
		for {
			before, rest, _ := strings.Cut(text, pair[0])
			formula, after, closed := strings.Cut(rest, pair[1])
			if !closed || formula == "" || pair[0] == "$" && !isDollarFormula(formula, after) {
				break
			}
			out.WriteString(before + formula)
			text = after
		}
		text = out.String() + text
	}
	return text
}

// isDollarFormula tells $x+1$ from "$5 or $6" and "$a + $b".
func isDollarFormula(between, after string) bool {
	return between == strings.TrimSpace(between) && !isAlphanumeric(firstRune(after))
}

func hasMath(text string) bool { return withoutMathDelimiters(text) != text }

// withBlanksAsDots returns "before ..." for "before _____".
func withBlanksAsDots(text string) string {
	if !strings.Contains(text, "___") {
		return text
	}
	fields := strings.Fields(text)
	for i, field := range fields {
		if strings.HasPrefix(field, "___") && strings.Trim(field, "_.,!?") == "" {
			fields[i] = "..."
		}
	}
	return strings.Join(fields, " ")
}

// withComplementAsNote puts in brackets the grammar that follows a plus sign, as
// in "to begin + infinitive" and "to seem + [adjective] (to [sb])".
func withComplementAsNote(text string) string {
	head, grammar, found := strings.Cut(text, " + ")
	if !found || !isWord(lastWord(strings.TrimRight(head, "])"))) {
		return text
	}
	rest := strings.TrimPrefix(grammar, "[")
	name := firstWord(rest)
	if !complements.has(name) {
		return text
	}
	return head + " (+ " + name + ")" + strings.TrimLeft(rest[len(name):], ".]")
}

// signs has what people type for the signs that a keyboard lacks, and for the
// punctuation of other scripts.
var signs = map[rune]string{
	'“': `"`, '”': `"`, '„': `"`, '«': `"`, '»': `"`, '「': `"`, '」': `"`, '『': `"`, '』': `"`, '״': `"`, '׳': "'",
	'‐': "-", '‑': "-", '–': "-", '−': "-", '־': "-", '〜': "~", '〰': "~", '…': "...", '・': " ",
	'、': ", ", '،': ",", '؛': ";", '؟': "?", '【': "[", '】': "]",
	'。': ". ", '।': ".", '॥': ".", '۔': ".", '։': ".", '።': ".", '။': ".", '។': ".",
	'′': "'", '″': "''", '♯': "#", '≠': "!=", '≤': "<=", '≥': ">=", '⁄': "/", 'µ': "μ", '℃': "°C", '℉': "°F",
	'½': " 1/2", '⅓': " 1/3", '⅔': " 2/3", '¼': " 1/4", '¾': " 3/4",
	'₀': "0", '₁': "1", '₂': "2", '₃': "3", '₄': "4", '₅': "5", '₆': "6", '₇': "7", '₈': "8", '₉': "9",
}

// keyboardSigns replaces the signs of text, and writes a power as x^2.
func keyboardSigns(text string) string {
	var out strings.Builder
	out.Grow(len(text))
	inPower := false
	for _, c := range text {
		if c != 'µ' && unicode.IsLetter(c) {
			out.WriteRune(c)
			inPower = false
			continue
		}
		raised := strings.ContainsRune("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻", c)
		if raised && !inPower {
			out.WriteByte('^')
		}
		inPower = raised
		switch {
		case c == '⁻':
			out.WriteByte('-')
		case raised:
			out.WriteString(norm.NFKC.String(string(c)))
		case signs[c] != "":
			out.WriteString(signs[c])
		default:
			out.WriteRune(c)
		}
	}
	return out.String()
}

func isASCII(text string) bool {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}
