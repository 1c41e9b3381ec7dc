package reading

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"guessgames.example/guessgames/internal/fold"
)

// longWord is how many letters a word needs for one wrong letter to be a slip.
const longWord = 5

// judgeSlip finds typed close if it is a reading but for its accents or
// apostrophes, or for one letter of a long word.
func (a *Answer) judgeSlip(typed phrase) Verdict {
	got := appendGlyphs(make([]glyph, 0, 32), typed)
	want := make([]glyph, 0, 32)
	for _, r := range a.readings {
		want = appendGlyphs(want[:0], r.phrase)
		if isSlip(got, want) && !isFormula(r.text) || withUmlautsSpelt(r.key) == typed.key {
			return Verdict{Grade: Close, Nearest: r.withArticleOf(typed)}
		}
	}
	return Verdict{}
}

// withArticleOf returns the reading with the English article or "to" of typed,
// so that the two differ only where it matters.
func (r reading) withArticleOf(typed phrase) string {
	if genders[r.article] != "" || genders[typed.article] != "" {
		return r.text
	}
	return typed.text[:len(typed.text)-len(typed.afterArticle())] + r.afterArticle()
}

// afterArticle returns the text of p without its article.
func (p phrase) afterArticle() string {
	if p.article == "" {
		return p.text
	}
	text := strings.TrimLeft(p.text, ". ")
	return strings.TrimLeft(text[len(firstWord(text)):], "' ")
}

// withUmlautsSpelt returns "tuer" for "tür".
func withUmlautsSpelt(key string) string {
	if isASCII(key) {
		return key
	}
	return umlauts.Replace(key)
}

var umlauts = strings.NewReplacer("ä", "ae", "ö", "oe", "ü", "ue", "å", "aa", "ø", "oe")

// A glyph is a character of decomposed text.
type glyph struct {
	c    rune
	long bool // it is in a long word
}

// appendGlyphs appends the characters of a phrase, without its article, spaces,
// accents and punctuation.
func appendGlyphs(glyphs []glyph, p phrase) []glyph {
	text := withoutOptionalMarks(respell(fold.String(p.afterArticle())))
	tokens := append(appendTokens(make([]token, 1, 16), text), token{})
	for i := 1; i < len(tokens)-1; i++ {
		t := tokens[i]
		if t.kind == sign && isPunctuation(tokens[i-1], t, tokens[i+1], false) {
			continue
		}
		if t.kind == number && tokens[i-1].kind == number {
			glyphs = append(glyphs, glyph{c: ' '})
		}
		long := t.kind == word && countLetters(t.text) >= longWord
		for _, c := range unaccented(t) {
			glyphs = append(glyphs, glyph{c: c, long: long})
		}
	}
	return glyphs
}

func countLetters(text string) (n int) {
	for _, c := range text {
		if unicode.IsLetter(c) {
			n++
		}
	}
	return n
}

// unaccented returns a word decomposed, in hiragana, and without its apostrophes
// and the accents of its Latin, Greek and Arabic letters.
func unaccented(t token) string {
	if t.kind != word {
		return t.text
	}
	var letter rune
	return strings.Map(func(c rune) rune {
		switch {
		case c == '\'':
			return -1
		case c < utf8.RuneSelf:
		case unicode.IsMark(c) && unicode.In(letter, unicode.Latin, unicode.Greek, unicode.Arabic):
			return -1
		case 'ァ' <= c && c <= 'ヶ':
			c += 'ぁ' - 'ァ'
		case c < 'ƀ' && struck[c] != 0:
			c = struck[c]
		}
		letter = c
		return c
	}, norm.NFD.String(strings.ReplaceAll(t.text, "æ", "ae")))
}

// struck has the plain letter for each whose accent does not decompose.
var struck = map[rune]rune{'ı': 'i', 'ł': 'l', 'ø': 'o', 'đ': 'd', 'ħ': 'h'}

// isSlip reports whether got is want, or would be but for one letter of a long
// word that is wrong, missing, extra or swapped with the next.
func isSlip(got, want []glyph) bool {
	same := 0
	for same < len(got) && same < len(want) && got[same].c == want[same].c {
		same++
	}
	a, b := got[same:], want[same:]
	for len(a) > 0 && len(b) > 0 && a[len(a)-1].c == b[len(b)-1].c {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	swapped := len(a) == 2 && len(b) == 2 && a[0].c == b[1].c && a[1].c == b[0].c
	switch {
	case len(a)+len(b) == 0:
		return true
	case (len(a) > 1 || len(b) > 1) && !swapped:
		return false
	case slices.ContainsFunc(a, carriesMeaning) || slices.ContainsFunc(b, carriesMeaning):
		return false
	case len(b) == 0: // an extra letter belongs to the word on either side
		return same > 0 && want[same-1].long || same < len(want) && want[same].long
	}
	return b[0].long
}

// carriesMeaning reports whether a wrong g is more than a slip: it is a digit,
// a sign, a mark or a Chinese character. Unicode counts some vowel marks of Thai
// and Lao as letters, so they are listed.
func carriesMeaning(g glyph) bool {
	return !unicode.IsLetter(g.c) || unicode.Is(unicode.Han, g.c) || strings.ContainsRune("ะาำเแโใไະາຳເແໂໃໄ", g.c)
}
