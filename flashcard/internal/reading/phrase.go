package reading

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"

	"guessgames.example/guessgames/internal/fold"
	"guessgames.example/guessgames/internal/letter"
)

// A phrase is a reading, or typed text, in the forms in which they are compared.
type phrase struct {
	text    string   // cleaned
	english string   // the English article or "to" that it starts with, folded
	article string   // the article of another language that comes next, folded
	rest    string   // what follows those
	key     string   // the rest, without the spelling that nobody types
	tight   string   // the text as a formula is compared
	loose   []string // see looseTokens

	formula  bool // It is a reading that must be typed exactly.
	gendered bool // It is a reading whose card may give its gender, as "Hund (m)" does.
}

func newPhrase(text string) *phrase {
	p := &phrase{text: text, tight: tighten(text)}
	read := only(text, func(c rune) bool { return c != '(' && c != ')' && c != '[' && c != ']' && c != '{' && c != '}' })
	p.english, p.rest = cutLead(strings.ReplaceAll(read, "\n", ", "), englishLeads)
	p.article, p.rest = cutLead(p.rest, articles)
	if affix := strings.Trim(p.rest, "-"); affix != p.rest && affix == firstWord(affix) && hasWord(affix) {
		p.rest = affix // The hyphen of "-ish" or "centi-" is no minus sign.
	}
	p.key = cmp.Or(keyOf(tokensOf(p.rest)), p.tight) // Punctuation alone is an answer too.
	return p
}

// cutLead splits off the first word of text, folded, if it is one of the leads and
// another word follows.
func cutLead(text string, leads wordSet) (lead, rest string) {
	rest = strings.TrimLeft(text, ` .~"¿¡`)
	end := strings.IndexAny(rest, " '") + 1
	lead = fold.String(strings.TrimSpace(rest[:end]))
	rest = strings.TrimLeft(rest[end:], " ")
	if next, _, _ := strings.Cut(rest, " "); hasWord(next) && leads.has(lead) {
		return lead, rest
	}
	return "", text
}

// withoutLeads returns text without its notes, and the article or "to" that it starts with.
func withoutLeads(text string) string {
	_, text = cutLead(withoutNotes(text), englishLeads)
	_, text = cutLead(text, articles)
	return text
}

// keyOf joins tokens, with their numbers in digits and their words spelled out.
func keyOf(tokens []token) string {
	var key strings.Builder
	var before token
	for len(tokens) > 0 {
		t := tokens[0]
		value, size := readNumber(tokens)
		if size > 0 {
			t = token{text: strconv.Itoa(value), kind: number}
		}
		tokens = tokens[max(size, 1):]
		if t.kind == number && before.kind == number && !isThousands(before, t) {
			key.WriteByte(' ') // 1 1/2 is not 11/2.
		}
		key.WriteString(spellOut(t.text, len(tokens) == 0))
		before = t
	}
	return key.String()
}

// spellOut returns the key of a token. A last "the" is no article, and stays.
func spellOut(text string, isLast bool) string {
	stem, ending, _ := strings.Cut(text, "'")
	switch {
	case text == "the" && !isLast:
		return ""
	case shortForms[text] != "":
		return shortForms[text]
	case ending == "t" && strings.HasSuffix(stem, "n"):
		return stem + "ot" // "isn't" becomes "isnot".
	case ending == "s" && contractsIs.has(stem):
		return stem + "is"
	case contractions[ending] != "":
		return stem + contractions[ending]
	}
	return withoutOptionalMarks(text)
}

// withoutOptionalMarks returns a word without the marks that textbooks print and
// writers leave out: Cyrillic stress marks, the dots of ё, and Hebrew and Arabic
// points.
func withoutOptionalMarks(w string) string {
	switch first := firstRune(w); {
	case unicode.Is(unicode.Cyrillic, first) && strings.ContainsAny(w, "\u0300\u0301ёѐѝ"):
		return unaccented(w)
	case unicode.In(first, unicode.Hebrew, unicode.Arabic):
		return only(w, func(c rune) bool { return !unicode.IsMark(c) })
	}
	return w
}

// unaccented returns a word as the word games compare it: without its accents and
// points, and in one kind of kana.
func unaccented(w string) string { return string(letter.NoLanguage.AppendKeys(nil, w)) }

// Initial returns the first letter of an answer, past its notes and its article.
func Initial(answer string) string {
	text := strings.TrimLeftFunc(withoutLeads(newTyped(answer).text), func(c rune) bool { return !isAlphanumeric(c) })
	return letter.NoLanguage.First(cmp.Or(text, answer)).Text
}
