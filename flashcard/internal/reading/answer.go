package reading

import (
	"strings"
	"unicode"

	"guessgames.example/guessgames/internal/fold"
)

// Answer is the stored answer of a card, expanded into its readings.
type Answer struct {
	text     string // cleaned
	asked    string // the prompt as it is stored
	prompt   prompt // left zero if the text is not taken apart, since nothing then depends on it
	readings []reading
	lists    []list
	genders  string // the letters m, f and n, for the genders that its notes give
}

// A reading is one way to type an answer.
type reading struct {
	phrase
	sharesTo bool // it is a verb without a "to" of its own: "insult" in "to demean/insult"
	reworded bool // it is not written on the card: see reword.go and echo.go
}

// A list is a reading whose items are all needed.
type list struct {
	text  string
	items []string
}

// Parse returns the readings of the answer to a prompt.
func Parse(promptText, answer string) *Answer {
	a := &Answer{text: clean(answer), asked: promptText}
	if a.isTurkic() {
		a.text = withDotlessI(a.text)
		answer = withDotlessI(answer)
	}
	laidOut := lines(answer)
	isMath := hasMath(answer)
	if isSimple(a.text) && laidOut.parts == nil {
		a.add(a.text, false)
	} else {
		a.prompt = newPrompt(promptText)
		a.prompt.ordered = a.prompt.ordered || laidOut.numbered
		a.addWhole(isMath)
		a.addLines(laidOut)
		a.dropCopiedHalf()
	}
	if isMath {
		return a
	}
	for _, text := range withContext(promptText, a.text) {
		a.addReworded(text)
	}
	for i, text := range withoutEcho(promptText, a.text) {
		a.addReworded(text)
		if i == 0 {
			a.addList(text)
		}
	}
	return a
}

// addWhole adds the readings of the answer as one line.
func (a *Answer) addWhole(isMath bool) {
	if isMath {
		a.add(a.text, false)
		a.addList(a.text)
		return
	}
	a.addNotes(a.text, false)
	bare := withoutNotes(a.text)
	if parts := splitAt(bare, ",;/", separates); spellOutAcronym(parts, a.prompt.acronym) {
		a.addList(strings.Join(parts, ", "))
		return
	}
	if isFormula(bare) || a.prompt.wantsAll && strings.Contains(bare, ";") {
		a.addList(bare)
		return
	}
	a.addAlternatives(a.text)
	if !a.prompt.vocabulary && strings.Contains(bare, ";") {
		a.addList(bare)
	}
	a.findGenders()
}

// addLines adds the lines of the answer as a list, and those that are senses of the
// prompt as alternatives. Without labels, only the first line can be trusted to be
// one: the rest may be examples, opposites or tags.
func (a *Answer) addLines(l layout) {
	if l.parts == nil {
		return
	}
	a.addList(withoutNotes(strings.Join(l.parts, ", ")))
	isTopic := isCapitalised(a.asked) && (isCapitalised(l.parts[0]) || !a.prompt.oneWord) // "Mitosis", "Primary colors"
	var senses []string
	switch {
	case len(l.parts) == 1:
		senses = l.parts
	case !a.prompt.vocabulary, isTopic, l.bulleted, spellOutAcronym(l.parts, a.prompt.acronym):
	case l.numbered, l.classed:
		senses = l.parts
	case boundWords[firstWord(l.parts[1])]: // The first line runs on into the second.
	case a.prompt.oneWord && isShort(splitAt(withoutNotes(l.parts[0]), ",;/", separates)[0]):
		senses = l.parts[:1]
	}
	for _, sense := range senses {
		a.addAlternatives(sense)
	}
}

// addAlternatives adds the readings of each text between semicolons or bars.
func (a *Answer) addAlternatives(text string) {
	verb := strings.HasPrefix(fold.String(text), "to ")
	for _, alternative := range splitAt(text, ";|", separates) {
		a.addAlternative(alternative, verb)
	}
}

// isTurkic reports whether the answer has the letter ı, whose capital is I.
func (a *Answer) isTurkic() bool { return strings.Contains(a.text, "ı") }

// isSimple reports whether text has no separator, bracket or conjunction, and
// so is not taken apart.
func isSimple(text string) bool {
	if strings.ContainsAny(text, ",;|/([{") {
		return false
	}
	for w := range strings.SplitSeq(text, " ") {
		if conjunctions[w] || disjunctions[w] {
			return false
		}
	}
	return true
}

// addAlternative adds the readings of a text between semicolons or bars. verb
// says that the whole answer starts with "to".
func (a *Answer) addAlternative(text string, verb bool) {
	senses := a.prompt.senses(text)
	if len(senses) > 1 && text != a.text {
		a.addNotes(text, verb)
	}
	isList := len(senses) == 1 && len(splitAt(text, ",", separates)) > 1
	if isList || !a.prompt.vocabulary {
		a.addList(withoutNotes(text))
		if read := withNotesRead(text); read != text {
			a.addList(read)
		}
	}
	for i, sense := range senses {
		if i > 0 && isGrammar(sense, senses[0], verb) {
			a.addGenders(genders[sense] + genderNotes[strings.TrimSuffix(sense, ".")])
			continue
		}
		if sense != a.text {
			a.addNotes(sense, verb)
		}
		for _, alternative := range a.slashes(sense, isList) {
			a.addNotes(alternative, verb)
		}
	}
}

// slashes expands the slashes of a sense. In a list or a long sentence, they can
// only swap words: half of it is no answer.
func (a *Answer) slashes(sense string, isList bool) []string {
	switch {
	case !strings.Contains(sense, "/"):
		return nil
	case !isList && (a.prompt.vocabulary || strings.Contains(sense, " / ") || isShort(withoutNotes(sense))):
		return expandSlashes(sense, a.prompt)
	case len(sense) <= maxCombinedText:
		return swapWords(sense)
	}
	return nil
}

// isGrammar reports whether what follows a headword and a comma is a remark on
// it, and no sense: "Hund, der", "der Hund, -e", "pens, etc.", "to win, in a game".
func isGrammar(sense, headword string, verb bool) bool {
	sense = strings.TrimSuffix(sense, ".")
	first, _, isPhrase := strings.Cut(sense, " ")
	switch {
	case genders[sense] != "":
		return !boundWords.has(headword)
	case strings.HasPrefix(sense, "-"):
		return !strings.HasPrefix(headword, "-")
	case verb && isPhrase:
		return boundWords[first] && first != "to" && !englishArticles[first]
	}
	return genderNotes[sense] != "" || sense == "etc"
}

// addNotes adds a reading for each way to read the notes of text.
func (a *Answer) addNotes(text string, verb bool) {
	for _, expanded := range expandNotes(text) {
		a.add(expanded, verb)
	}
}

// add adds text as a reading, with its rewordings.
func (a *Answer) add(text string, verb bool) {
	p := newPhrase(text)
	a.readings = append(a.readings, reading{phrase: p, sharesTo: verb && p.article == ""})
	for _, other := range rewordings(text) {
		a.addReworded(other)
	}
}

func (a *Answer) addReworded(text string) {
	a.readings = append(a.readings, reading{phrase: newPhrase(text), reworded: true})
}

func (a *Answer) addList(text string) {
	if all := items(text); len(all) > 1 {
		a.lists = append(a.lists, list{text: text, items: all})
	}
}

// findGenders records the genders that the notes of the answer give.
func (a *Answer) findGenders() {
	for _, n := range findNotes(a.text) {
		for w := range strings.FieldsFuncSeq(n.in(a.text), isNotLetter) {
			a.addGenders(genderNotes[w])
		}
		a.addGenders(genders[n.in(a.text)])
	}
	// After a noun with a capital, as German writes it, (n) is "neuter" and not "noun".
	if unicode.IsUpper(firstRune(a.text)) && (strings.HasSuffix(a.text, " (n)") || strings.HasSuffix(a.text, " (n.)")) {
		a.addGenders("n")
	}
}

func (a *Answer) addGenders(shown string) {
	if !strings.Contains(a.genders, shown) {
		a.genders += shown
	}
}

// Initial returns the first letter of an answer, past its notes and its article.
func Initial(answer string) string {
	return string(firstRune(newPhrase(withoutNotes(clean(answer))).afterArticle()))
}
