package reading

import (
	"cmp"
	"slices"
	"strings"
)

// Grade is how good a typed text is. A better grade is greater.
type Grade int

// The grades, from worst to best.
const (
	Wrong Grade = iota
	Close
	Right
)

// Verdict is the judgement of a typed text.
type Verdict struct {
	Grade Grade
	// Nearest is what a Close text should have been.
	Nearest string
}

// Judge compares typed text with the answers that a deck gives for one prompt.
// It calls lexicon only if the rest of the deck could change the verdict.
func Judge(typed string, answers []*Answer, lexicon func() *Lexicon) Verdict {
	typed = clean(typed)
	if typed == "" {
		return Verdict{}
	}
	if slices.ContainsFunc(answers, (*Answer).isTurkic) {
		typed = withDotlessI(typed)
	}
	whole := newPhrase(withNotesRead(typed))
	var best Verdict
	for _, a := range answers {
		if typed == a.text || a.spells(whole) {
			return Verdict{Grade: Right}
		}
		best = better(best, a.judge(typed, whole))
	}
	if best.Grade != Right && len(answers) > 1 {
		best = better(best, merge(answers).judgeSeveral(typed))
	}
	if best.Grade != Wrong && lexicon().belongsElsewhere(whole, answers) {
		return Verdict{}
	}
	return best
}

// better returns the better verdict, or the first of two that are as good.
func better(a, b Verdict) Verdict {
	if b.Grade > a.Grade {
		return b
	}
	return a
}

// merge returns an answer with the readings of all the answers.
func merge(answers []*Answer) *Answer {
	all := &Answer{text: answers[0].text}
	for _, a := range answers {
		all.readings = append(all.readings, a.readings...)
	}
	return all
}

// judge tries typed text as one reading, as a list, as several readings and as a slip.
func (a *Answer) judge(typed string, whole phrase) Verdict {
	v := a.judgePhrase(whole, a.readings)
	if v.Grade != Right && !isSimple(typed) {
		v = better(v, a.judgeSeveral(typed))
	}
	if v.Grade != Right {
		v = better(v, a.judgeList(whole.text))
	}
	if v.Grade == Wrong {
		v = a.judgeSlip(whole)
	}
	// The card cannot vouch for a note that it does not have.
	if bare := withoutNotes(typed); v.Grade == Wrong && bare != typed && !strings.ContainsAny(a.text, "([{") {
		if a.judgePhrase(newPhrase(bare), a.readings).Grade != Wrong {
			return Verdict{Grade: Close, Nearest: a.text}
		}
	}
	return v
}

// judgePhrase compares a phrase with those of the readings that have its key.
func (a *Answer) judgePhrase(typed phrase, readings []reading) Verdict {
	// An article may be added only if the card does not say which it is.
	givesArticle := slices.ContainsFunc(readings, func(r reading) bool { return r.key == typed.key && genders[r.article] != "" })
	var v Verdict
	for _, r := range readings {
		if r.key != typed.key {
			continue
		}
		if a.articleAgrees(typed.article, r, givesArticle) && !capitalsDisagree(typed.text, r.text) && !marksDisagree(typed.text, r.text) {
			return Verdict{Grade: Right}
		}
		v = better(v, Verdict{Grade: Close, Nearest: r.text})
	}
	return v
}

// articleAgrees reports whether a reading may be typed with the article, which
// may be "to" or none.
func (a *Answer) articleAgrees(typed string, r reading, givesArticle bool) bool {
	own := r.article
	if r.sharesTo {
		own = "to"
	}
	switch {
	case typed == own:
		return true
	case genders[own] != "":
		return false
	case genders[typed] != "":
		return own == "" && !givesArticle && (a.genders == "" || strings.ContainsAny(a.genders, genders[typed]))
	}
	return typed == "" || own == "" || englishArticles[typed] && englishArticles[own]
}

// judgeSeveral judges typed text as several readings, by the worst of them.
func (a *Answer) judgeSeveral(typed string) Verdict {
	parts := several(typed)
	if len(parts) == 1 {
		return Verdict{}
	}
	byKey := map[string][]reading{}
	place := map[string]int{} // where on the card each key first comes, from 1
	for i, r := range a.readings {
		byKey[r.key] = append(byKey[r.key], r)
		place[r.key] = cmp.Or(place[r.key], i+1)
	}
	// A slash between nouns may be a division, which cannot be turned round.
	ordered := strings.Contains(typed, "/") && strings.Contains(a.text, "/") && !strings.HasPrefix(a.text, "to ")
	grade, previous := Right, 0
	for _, part := range parts {
		p := newPhrase(withNotesRead(part))
		grade = min(grade, a.judgePhrase(p, byKey[p.key]).Grade)
		if ordered && place[p.key] <= previous {
			grade = min(grade, Close)
		}
		previous = place[p.key]
	}
	if grade == Close {
		return Verdict{Grade: Close, Nearest: a.text}
	}
	return Verdict{Grade: grade}
}

// judgeList finds text right if it has all the items of a list, and close if it
// has some of them and nothing else.
func (a *Answer) judgeList(text string) Verdict {
	if len(a.lists) == 0 {
		return Verdict{}
	}
	given := items(text)
	key := listKey(given, a.prompt.ordered)
	givenKeys := map[string]bool{}
	for _, item := range given {
		givenKeys[newPhrase(item).key] = true
	}
	var v Verdict
	for _, l := range a.lists {
		if len(given) == len(l.items) && key == listKey(l.items, a.prompt.ordered) && (!isFormula(l.text) || sameCapitals(text, l.text)) {
			return Verdict{Grade: Right}
		}
		found := map[string]bool{}
		for _, item := range l.items {
			if k := newPhrase(item).key; givenKeys[k] {
				found[k] = true
			}
		}
		if len(found) == len(givenKeys) {
			v = better(v, Verdict{Grade: Close, Nearest: l.text})
		}
	}
	return v
}

// sameCapitals reports whether two texts have the same letters, in any order.
func sameCapitals(a, b string) bool {
	return slices.Equal(slices.Sorted(slices.Values([]rune(onlyLetters(a)))), slices.Sorted(slices.Values([]rune(onlyLetters(b)))))
}
