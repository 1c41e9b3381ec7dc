package reading

import (
	"slices"
	"strings"
)

// Verdict is the judgement of a typed text.
type Verdict struct {
	Fault Fault
	// Nearest is what a close text should have been.
	Nearest string
}

// Judge compares typed text with the cards that a deck has for one prompt. It calls
// lexicon only if the rest of the deck could change the verdict.
func Judge(text string, cards []Card, parts Parts, lexicon func() Lexicon) Verdict {
	typed, a := newTyped(text), parse(parts, cards...)
	best := a.judge(typed)
	if typed.text == "" || best.Fault != Wrong && a.belongsElsewhere(typed, cards[0].Prompt, best.Fault, lexicon) {
		return Verdict{Fault: Wrong}
	}
	return best
}

// Same reports whether typed text is another way to write text, which is taken
// whole: it has no parts, and nothing in it is optional.
func Same(typed, text string) bool {
	want := newTyped(text)
	want.formula, want.gendered = isFormula(want.text), true
	return want.fault(newTyped(typed)) == None
}

func newTyped(text string) *phrase { return newPhrase(withoutMathDelimiters(clean(text))) }

// mostMatched is the most readings among which several typed items are looked for.
// Each item is compared with each reading, so this bounds the work on a huge card.
const mostMatched = 256

// judge returns the best verdict on typed text: as one reading, with or without
// other words, as several readings, and as each list.
func (a *answer) judge(typed *phrase) Verdict {
	best := Verdict{Fault: Wrong}
	try := func(fault Fault, nearest string) {
		if fault < best.Fault {
			best = Verdict{Fault: fault, Nearest: nearest}
		}
	}
	var senses list
	words, hasSeveral := wordsOf(typed.text), strings.ContainsAny(typed.text, " \n")
	for _, r := range a.enough {
		try(r.fault(typed), r.nearest(typed))
		if hasSeveral && !r.formula && strings.Contains(words, wordsOf(r.rest)) {
			try(Extra, r.text)
		}
		senses.items = append(senses.items, []*phrase{r})
	}
	if best.Fault == None || len(a.all) > mostMatched {
		return best
	}
	for _, cut := range slices.CompactFunc(cuts(typed.text), slices.Equal) {
		items := readings(cut, false)
		if found, fault := senses.match(items); found > 1 {
			try(fault, a.enough[0].text)
		}
		for _, l := range a.lists {
			switch found, fault := l.match(items); {
			case found == 0:
			case found == len(l.items) && !l.doubtful:
				try(fault, l.text)
			case fault != Extra:
				try(Partial, l.text)
			}
		}
	}
	return best
}

// wordsOf returns the keys of the words of text, each between spaces.
func wordsOf(text string) string {
	words := strings.Fields(text)
	for i, w := range words {
		words[i] = keyOf(tokensOf(w))
	}
	return " " + strings.Join(words, " ") + " "
}

// nearest returns the reading r with the English article or "to" of typed, so
// that the two differ only where it matters.
func (r *phrase) nearest(typed *phrase) string {
	lead, found := strings.CutSuffix(typed.text, typed.rest)
	if !found || r.formula || !r.articleAgrees(typed) || dashesDisagree(typed.text, r.text) {
		return r.text
	}
	return lead + r.rest
}

// cuts returns the three ways to cut typed text into items: at its separators, at
// its last "and" too, and at every space.
func cuts(text string) [][]string {
	var pieces []string
	for _, clause := range withoutBlanks(split(text, ",;|\n")) {
		if sides := split(clause, "/"); slices.ContainsFunc(sides, func(side string) bool { return !hasWord(side) }) {
			pieces = append(pieces, clause)
		} else {
			pieces = append(pieces, sides...)
		}
	}
	if len(pieces) == 0 {
		return nil
	}
	words := slices.DeleteFunc(strings.Fields(strings.Join(pieces, " ")), conjunctions.has)
	return [][]string{pieces, itemsOf(pieces), words}
}

// match finds the typed items in the list, each once and in any order. It returns
// how many it found, and their gravest fault, which is Extra if one is unknown.
func (l list) match(typed []*phrase) (found int, gravest Fault) {
	if len(typed) > len(l.items)+1 {
		return 0, Extra
	}
	left := slices.Clone(l.items)
	for _, p := range typed {
		nearest, least := 0, Wrong
		for i, item := range left {
			for _, r := range item {
				if fault := r.fault(p); fault < least {
					nearest, least = i, fault
				}
			}
		}
		if least != Wrong {
			left = slices.Delete(left, nearest, nearest+1)
		}
		gravest = max(gravest, min(least, Extra))
	}
	return len(l.items) - len(left), gravest
}
