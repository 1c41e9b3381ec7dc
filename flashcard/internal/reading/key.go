package reading

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"guessgames.example/guessgames/internal/fold"
)

// A phrase is a reading, or typed text, in the form in which they are compared.
type phrase struct {
	text    string // cleaned, and without the brackets of its notes
	article string // the article or English "to" that it starts with, folded
	key     string // of the text after the article
}

func newPhrase(text string) phrase {
	folded := fold.String(text)
	if _, isNumeral := numerals[folded]; !isNumeral && folded == firstWord(folded) {
		return phrase{text: text, key: spellOut(folded, token{})}
	}
	formula := isFormula(folded)
	article := ""
	if !formula {
		article, folded = cutArticle(folded)
	}
	return phrase{text: text, article: article, key: keyOf(folded, formula)}
}

// cutArticle splits off the article or "to" that folded text starts with.
func cutArticle(text string) (article, rest string) {
	rest = strings.TrimLeft(strings.TrimPrefix(text, "..."), " ")
	article = firstWord(rest)
	rest = rest[len(article):]
	if strings.HasPrefix(rest, "'") {
		article += "'"
	} else if !strings.HasPrefix(rest, " ") {
		return "", text
	}
	rest = strings.TrimPrefix(rest[1:], " ")
	next := firstToken(rest)
	isArticle := englishArticles[article] || article == "to" || genders[article] != ""
	if isArticle && (next.isWord() || article == "the" && next.kind != edge) {
		return article, rest
	}
	return "", text
}

// keyOf returns folded text without the spelling that nobody types: spaces,
// contractions, optional marks, and the punctuation of prose.
func keyOf(text string, formula bool) string {
	tokens := make([]token, 1, 16) // with an edge at each end
	tokens = append(appendTokens(tokens, text), token{})
	if !formula {
		tokens = withNumbersInDigits(tokens)
	}
	key := make([]byte, 0, len(text))
	bracketed := strings.ContainsAny(text, "([{") // f(1,200) has two arguments
	prose := !formula && hasWord(text)
	var kept token
	for i := 1; i < len(tokens)-1; i++ {
		before, t, after := tokens[i-1], tokens[i], tokens[i+1]
		switch {
		case t.text == "&" && before.isWord() && after.isWord():
			t.text = "and"
		case t.kind == word && kept.kind == number && units[t.text] != "":
			t.text = units[t.text]
		case t.kind == word && !formula:
			t.text = spellOut(t.text, after)
		case t.text == "," && !bracketed && !after.spaced && isThousands(before, after):
			continue
		case t.text == "," && prose && after.spaced: // July 4, 1776
			continue
		case t.kind == number && kept.kind == number:
			if bracketed || !isThousands(kept, t) || before.text == "," && t.spaced {
				key = append(key, ' ') // 1 1/2 is not 11/2
			}
		case t.kind == sign && isPunctuation(before, t, after, formula):
			continue
		}
		key = append(key, t.text...)
		kept = t
	}
	if len(key) == 0 {
		return text // the punctuation is the answer
	}
	return string(key)
}

// isThousands reports whether two numbers are groups of one, as in 10,000.
func isThousands(high, low token) bool {
	return high.kind == number && low.kind == number && len(high.text) <= 3 && high.text != "0" && len(low.text) == 3
}

// isPunctuation reports whether the sign t can be left out with no change of meaning.
func isPunctuation(before, t, after token, formula bool) bool {
	closes := after.kind == edge || after.spaced || after.text == `"` || after.text == "?" || after.text == "!"
	if formula {
		return t.text == "." && after.kind == edge && !t.spaced && (before.kind != sign || before.text == ")")
	}
	switch t.text {
	case `"`:
		return before.kind != number || t.spaced // 6" is a length
	case "¿", "¡", "—", "...":
		return before.kind != number
	case "~":
		return after.kind == edge && before.kind != edge || after.isWord()
	case ".":
		initials := before.kind == word && after.kind == word && isVariable(after.text)
		return !t.spaced && before.kind != edge && (closes || initials) && (before.kind != number || after.kind != number)
	case "?":
		return before.kind != edge && (closes || !isASCII(after.text))
	case "!":
		factorial := before.kind == number || isVariable(before.text) && before.text != "i"
		return before.kind != edge && !factorial && (closes || !isASCII(after.text))
	case ",":
		return before.isWord() || after.isWord()
	case ";", ":":
		return before.isWord() && closes
	case "-":
		return !t.spaced && !after.spaced && isHyphenated(before, after)
	}
	return false
}

// isHyphenated tells "x-ray" and "COVID-19" from "a-b" and "2x-1".
func isHyphenated(before, after token) bool {
	if before.kind == word && after.kind == word {
		return before.isWord() || after.isWord()
	}
	return before.kind == number && after.kind == word && len(after.text) > 2 ||
		after.kind == number && before.kind == word && len(before.text) > 2
}

// spellOut returns the key of a folded word, which comes before next.
func spellOut(w string, next token) string {
	if w == "the" && next.kind == word {
		return ""
	}
	if usual := variants[w]; usual != "" {
		return usual
	}
	stem, ending, contracted := strings.Cut(w, "'")
	if !contracted {
		return withoutOptionalMarks(respell(w))
	}
	perfect := next.text == "been" || next.text == "got" || next.text == "better"
	switch {
	case ending == "t" && strings.HasSuffix(stem, "n"):
		return stem + "ot" // "isn" becomes "isnot"
	case ending == "s" && contractsIs[stem] && perfect:
		return stem + "has"
	case ending == "s" && contractsIs[stem]:
		return stem + "is"
	case ending == "d" && perfect:
		return stem + "had"
	case contractions[ending] != "":
		return stem + contractions[ending]
	}
	return withoutOptionalMarks(respell(w))
}

// withDotlessI reads the capital I of text as Turkish does.
func withDotlessI(text string) string { return strings.ReplaceAll(text, "I", "ı") }

// respell replaces the letters that people type in another way.
func respell(folded string) string {
	if isASCII(folded) {
		return folded
	}
	folded = strings.ReplaceAll(strings.ReplaceAll(folded, "ß", "ss"), "œ", "oe")
	return strings.Map(func(c rune) rune {
		switch c {
		case 'ş': // Romanian, with a cedilla for its comma
			return 'ș'
		case 'ţ':
			return 'ț'
		case 'ي': // Persian, on an Arabic keyboard
			return 'ی'
		case 'ك':
			return 'ک'
		}
		return c
	}, folded)
}

// withoutOptionalMarks removes the marks that textbooks print and writers leave
// out: Hebrew and Arabic points, Cyrillic stress marks, and the dots of ё.
func withoutOptionalMarks(folded string) string {
	if isASCII(folded) {
		return folded
	}
	var letter rune
	return strings.Map(func(c rune) rune {
		if isOptionalMark(letter, c) {
			return -1
		}
		letter = c
		switch c {
		case 'ё', 'ѐ':
			return 'е'
		case 'ѝ':
			return 'и'
		}
		return c
	}, folded)
}

func isOptionalMark(letter, c rune) bool {
	switch {
	case c < utf8.RuneSelf:
		return false
	case c == '\u0300' || c == '\u0301':
		return unicode.Is(unicode.Cyrillic, letter)
	case '\u0591' <= c && c <= '\u05C7':
		return unicode.IsMark(c)
	}
	const tatweel, superscriptAlef = '\u0640', '\u0670'
	return '\u064B' <= c && c <= '\u0652' || c == tatweel || c == superscriptAlef
}

// marksDisagree reports whether both texts have optional marks, and typed has
// one that want lacks: за́мок is not замо́к.
func marksDisagree(typed, want string) bool {
	got, allowed := optionalMarks(typed), optionalMarks(want)
	for m := range got {
		if len(allowed) > 0 && !allowed[m] {
			return true
		}
	}
	return false
}

// A mark is an optional mark, with the number of letters that follow it.
type mark struct {
	c            rune
	lettersAfter int
}

func optionalMarks(text string) map[mark]bool {
	if isASCII(text) {
		return nil
	}
	marks, runes, letters := map[mark]bool{}, []rune(text), 0
	for i := len(runes) - 1; i > 0; i-- {
		if isOptionalMark(runes[i-1], runes[i]) {
			marks[mark{c: runes[i], lettersAfter: letters}] = true
		} else if unicode.IsLetter(runes[i]) && runes[i] != 'ا' { // The mark of -an is written on the alef or before it.
			letters++
		}
	}
	return marks
}
