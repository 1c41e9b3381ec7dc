package reading

import (
	"slices"
	"strings"
	"unicode"

	"guessgames.example/guessgames/internal/lazy"
)

// Fault is what keeps typed text from being right. A graver fault is greater.
type Fault int

// The faults. Those between None and Wrong make a text close.
const (
	None    Fault = iota
	Accent        // It differs in accents, apostrophes or the kind of kana.
	Slip          // It is misspelled.
	Inexact       // It differs in the capitals of a formula or a symbol, or in a dash.
	Article       // Its article is missing or wrong.
	Partial       // It has only some of the parts.
	Extra         // It has the answer, and other words.
	Wrong
)

// fault returns the fault of typed text as the reading r.
func (r *phrase) fault(typed *phrase) Fault {
	if r.formula {
		switch {
		case typed.tight == r.tight:
			return None
		case strings.EqualFold(typed.tight, r.tight):
			return Inexact
		}
		return Wrong
	}
	fault := None
	switch {
	case typed.key != r.key:
		fault = r.misspelling(typed)
	case capitalsDisagree(typed.rest, r.rest):
		fault = Inexact
	case marksDisagree(typed.rest, r.rest):
		fault = Accent
	}
	if dashesDisagree(typed.text, r.text) {
		fault = max(fault, Inexact)
	}
	if !r.articleAgrees(typed) {
		return max(fault, Article)
	}
	return fault
}

// articleAgrees reports whether the reading r may start as typed does. An article
// may be added only if the card does not say which it is.
func (r *phrase) articleAgrees(typed *phrase) bool {
	if typed.english != "" && r.english != "" && (typed.english == "to") != (r.english == "to") {
		return false // "A fly" is not "to fly".
	}
	return typed.article == r.article || r.english == "" && r.article == "" && !r.gendered
}

// dashesDisagree reports whether only one of the texts has a dash, which may be a
// minus, as in "-kx" and "revenue - cost". A hyphen that follows a word is none.
func dashesDisagree(typed, want string) bool {
	return strings.Contains(typed, "-") != strings.Contains(want, "-") && strings.Contains(" "+typed+" "+want, " -")
}

// capitalsDisagree reports whether want is a symbol, as in Co and 5 mW, that is
// typed with other capitals. One that is typed in lower case passes.
func capitalsDisagree(typed, want string) bool {
	const longestSymbol = 2
	typed, want = only(typed, unicode.IsLetter), only(want, unicode.IsLetter)
	return len(want) <= longestSymbol && typed != want && strings.EqualFold(typed, want) &&
		strings.ContainsFunc(typed, unicode.IsUpper) && strings.ContainsFunc(want, unicode.IsUpper)
}

// marksDisagree reports whether both texts have marks, and they are not the same
// ones: за́мок is not замо́к.
func marksDisagree(typed, want string) bool {
	return strings.ContainsFunc(typed, unicode.IsMark) && strings.ContainsFunc(want, unicode.IsMark) &&
		respell(spelling(typed)) != respell(spelling(want))
}

// umlauts spells letters as people do whose keyboards lack them.
var umlauts = strings.NewReplacer("ä", "ae", "ö", "oe", "ü", "ue", "å", "aa", "ø", "oe")

var digitsAfterLetter = lazy.Pattern{Expr: `(\pL)\d+`}

// misspelling returns the fault of typed text that has another key than the reading r.
func (r *phrase) misspelling(typed *phrase) Fault {
	const farLonger = 4 // times, which is more than accents and slips can add
	if len(typed.key) > farLonger*len(r.text) {
		return Wrong // Saying so at once keeps the work linear in the card.
	}
	got, want := typed.looseTokens(), r.looseTokens()
	if tighten(strings.Join(got, " ")) == tighten(strings.Join(want, " ")) ||
		strings.ContainsAny(r.key, "äöüåø") && umlauts.Replace(r.key) == typed.key {
		return Accent
	}
	if !hasDigit(r.text) && hasDigit(typed.text) { // "lao3shi1" is a way to type "lǎoshī".
		got = newPhrase(digitsAfterLetter.Regexp().ReplaceAllString(typed.text, "$1")).looseTokens()
	}
	if slices.EqualFunc(got, want, isSlip) || strings.EqualFold(typed.tight, r.tight) { // "alot" for "a lot"
		return Slip
	}
	return Wrong
}

// looseTokens returns the tokens of a phrase without their accents and
// apostrophes, and without "the". It finds them once.
func (r *phrase) looseTokens() []string {
	if r.loose != nil {
		return r.loose
	}
	for _, t := range tokensOf(r.rest) {
		if t.kind == word {
			t.text = unaccented(strings.ReplaceAll(t.text, "'", ""))
		}
		r.loose = append(r.loose, t.text)
	}
	r.loose = slices.DeleteFunc(r.loose, func(w string) bool { return w == "the" })
	return r.loose
}

// isSlip reports whether got is the token want, but for one edit in a word of four
// letters or more, or two from eight. Another Chinese character is another word.
func isSlip(got, want string) bool {
	const lettersPerEdit, mostEdits = 4, 2
	edits := min(countLetters(want)/lettersPerEdit, mostEdits)
	return got == want || Distance(got, want, edits) <= edits && only(got, isHan) == only(want, isHan)
}
