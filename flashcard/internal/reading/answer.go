package reading

import (
	"slices"
	"strings"
)

// Card is a card as it is asked.
type Card struct {
	Prompt, Answer string
	Reading        string // how the answer is read, if the card says
}

// Parts says how many parts of an answer are needed. If it is empty, the prompt
// and the length of the parts decide.
type Parts string

// The ways to override the prompt.
const (
	AnyPart  Parts = "any"
	AllParts Parts = "all"
)

// answer holds the readings of the cards that have one prompt.
type answer struct {
	enough []*phrase // Each of these is right by itself.
	lists  []list
	all    []*phrase // Every reading is here, whether or not it is enough.
}

// A list has items that are right only together.
type list struct {
	text  string
	items [][]*phrase // the readings of each
	// doubtful says that the items are only pieces of the text, which are partial
	// even together: "volume" and "mass" do not make "mass/volume".
	doubtful bool
}

func parse(parts Parts, cards ...Card) *answer {
	a := new(answer)
	for _, card := range cards {
		for _, text := range alternatives(card.Answer) {
			a.addAlternative(text, card.Prompt, parts)
		}
		for _, text := range alternatives(card.Reading) {
			a.addAlternative(text, card.Prompt, AnyPart)
		}
	}
	a.all = append(a.all, a.enough...)
	return a
}

// alternatives returns the texts between the bars of an answer. Bars that may be
// a pair in a formula, as in |x|, a || b and ln|x| + C, separate nothing.
func alternatives(text string) []string {
	text = clean(text)
	pieces := split(text, "|")
	paired := len(pieces) > 1 && len(pieces)%2 == 1 && !strings.Contains(text, " | ")
	if paired && (slices.Contains(pieces, "") || slices.ContainsFunc(pieces, isFormula)) {
		pieces = []string{text}
	}
	return withoutBlanks(pieces)
}

// addAlternative adds the readings of a text between bars.
func (a *answer) addAlternative(text, prompt string, parts Parts) {
	if isFormula(text) {
		a.addFormula(withoutMathDelimiters(text), parts)
		return
	}
	gendered := strings.ContainsAny(text, "([") || articles.has(lastWord(text))
	texts := partsOf(text)
	if len(texts) <= 1 {
		a.enough = append(a.enough, a.readPart(text, gendered, parts)...)
		return
	}
	a.enough = append(a.enough, readings(expandNotes(text), gendered)...)
	whole, items := list{text: text}, itemsOf(texts)
	for _, item := range items {
		whole.items = append(whole.items, a.readPart(item, gendered, parts))
	}
	a.addList(whole, parts)
	if parts == AnyPart || parts == "" && isOneWord(prompt) && !hasGap(text) && !slices.ContainsFunc(texts, isLong) {
		senses, last := whole.items, len(texts)-1
		if items[last] != texts[last] { // An "and" that separates items may be within a sense.
			senses = append(senses[:last:last], a.readPart(texts[last], gendered, parts))
		}
		isGender := func(r *phrase) bool { return r.text == texts[last] && articles.has(r.text) } // "Hund, der"
		a.enough = append(a.enough, slices.DeleteFunc(slices.Concat(senses...), isGender)...)
	}
}

// addFormula adds a formula, and the pieces between its commas as doubtful.
func (a *answer) addFormula(text string, parts Parts) {
	a.enough = append(a.enough, newFormula(text), newFormula(remark.Regexp().ReplaceAllString(text, "")))
	pieces := list{text: text, doubtful: true}
	for _, piece := range withoutBlanks(split(text, ",;\n")) {
		pieces.items = append(pieces.items, []*phrase{newFormula(piece)})
	}
	a.addList(pieces, parts)
}

func newFormula(text string) *phrase {
	p := newPhrase(text)
	p.formula = true
	return p
}

// addList adds a list, whose items are enough by themselves if any part is.
func (a *answer) addList(l list, parts Parts) {
	if parts == AnyPart {
		a.enough = append(a.enough, slices.Concat(l.items...)...)
	} else {
		a.lists = append(a.lists, l)
		a.all = append(a.all, slices.Concat(l.items...)...)
	}
}

// readPart returns the readings of one part, and adds the sides of its slashes
// to the answer as doubtful.
func (a *answer) readPart(text string, gendered bool, parts Parts) []*phrase {
	texts, sides := expandNotes(text), split(text, "/")
	if len(sides) == 1 || slices.Contains(sides, "") {
		return readings(texts, gendered)
	}
	doubtful := list{text: text, doubtful: true}
	for _, side := range sides {
		if hasWord(side) {
			doubtful.items = append(doubtful.items, readings(expandNotes(side), gendered))
		}
	}
	if swapped := swapWords(text, texts); parts == AllParts {
		doubtful.items = append(doubtful.items, readings(swapped, gendered))
	} else {
		texts = append(texts, swapped...)
	}
	a.addList(doubtful, parts)
	return readings(texts, gendered)
}

func readings(texts []string, gendered bool) []*phrase {
	var phrases []*phrase
	for _, text := range withoutBlanks(texts) {
		p := newPhrase(text)
		p.gendered = gendered
		phrases = append(phrases, p)
	}
	return phrases
}
