package reading

import (
	"slices"
	"strings"
	"unicode/utf8"

	"guessgames.example/guessgames/internal/fold"
)

// partsOf returns the parts of an alternative. A note by itself is none.
func partsOf(text string) []string {
	var parts []string
	for _, clause := range split(text, ",;\n") {
		if slashRole(clause) == separates {
			parts = append(parts, split(clause, "/")...)
		} else if withoutNotes(clause) != "" {
			parts = append(parts, clause)
		}
	}
	return parts
}

// itemsOf returns the parts as the items of a list, in which an "and" in the last
// part separates two: "red, yellow and blue" has three.
func itemsOf(parts []string) []string {
	last := len(parts) - 1
	fields := split(parts[last], " ")
	at := slices.IndexFunc(fields, conjunctions.has)
	if at < 0 || at == len(fields)-1 {
		return parts
	}
	return withoutBlanks(append(parts[:last:last], strings.Join(fields[:at], " "), strings.Join(fields[at+1:], " ")))
}

const (
	shortWords = 4 // the most words in a short part
	wordHan    = 4 // the most Chinese characters in one word, since no spaces show where it ends; a short part has twice as many
)

// isOneWord reports whether a prompt is a word to translate or define. A question, a
// sentence, a text with a gap, a formula and an acronym are not.
func isOneWord(prompt string) bool {
	prompt = clean(prompt)
	bare := withoutLeads(prompt)
	if hasGap(prompt) || strings.ContainsAny(bare, ".?:,;/") || isFormula(prompt) || isCapitals(bare) {
		return false
	}
	fields := slices.DeleteFunc(strings.Fields(bare), func(w string) bool { return reflexives.has(fold.String(w)) })
	return len(fields) <= 1 && countLetters(bare) > 0 && countHan(bare) <= wordHan
}

// hasGap reports whether text is the question of a cloze card.
func hasGap(text string) bool { return strings.Contains(text, "[...]") }

// isLong reports whether a part is too long to be one sense of a word.
func isLong(part string) bool {
	return slices.ContainsFunc(split(withoutNotes(part), "/"), func(side string) bool {
		return len(strings.Fields(withoutLeads(side))) > shortWords || countHan(side) > 2*wordHan
	})
}

func countHan(text string) int { return utf8.RuneCountInString(only(text, isHan)) }

// A role is what the slashes of a text do.
type role int

const (
	divides   role = iota // "mass/volume", "work done / time", "50 km/h" and "/usr/bin"; also a text with no slash
	separates             // "red/green/blue", "hi / hello / good day" and "to give up/to abandon"
	swaps                 // "to turn on/off"
)

// slashRole returns the role of the slashes in a text that has no other separator.
func slashRole(text string) role {
	bare := withoutNotes(text)
	sides := split(bare, "/")
	if len(sides) == 1 || hasDigit(bare) {
		return divides
	}
	restarts := true // Each side after the first starts with an article or "to".
	for i := 1; i < len(sides); i++ {
		left := lastWord(strings.TrimRight(strings.TrimSuffix(sides[i-1], "'s"), ".!?~ "))
		right := firstWord(strings.TrimLeft(sides[i], ".¿¡~ "))
		bothLeads := isLead(left) && isLead(right) // "el/la estudiante"
		if !bothLeads && (isSymbol(left) || isSymbol(right)) {
			return divides
		}
		restarts = restarts && !bothLeads && withoutLeads(sides[i]) != sides[i]
	}
	bareWords := !slices.ContainsFunc(sides, hasSpace)
	verbs, isVerb := strings.CutPrefix(fold.String(bare), "to ")
	listsVerbs := isVerb && len(sides) > 2 && slices.ContainsFunc(split(verbs, "/"), hasSpace) // "to act/behave/take effect"
	apart := bareWords || strings.Count(bare, " / ") == len(sides)-1
	switch {
	case apart && len(sides) == 2 && !restarts:
		return divides
	case apart, restarts, listsVerbs:
		return separates
	}
	return swaps
}

// hasSpace reports whether text has several words. The dots of a blank are none.
func hasSpace(text string) bool { return strings.Contains(strings.Trim(text, ". "), " ") }

func isLead(w string) bool { return englishLeads.has(fold.String(w)) || articles.has(fold.String(w)) }

// isSymbol reports whether the letters beside a slash are no word: there are none,
// or they are a variable or an acronym.
func isSymbol(w string) bool { return w == "" || isVariable(w) || isCapitals(w) }

// swapWords returns "he is" and "she is" for "he/she is", for each way in which its
// notes expand. It returns nothing if the slashes have another role, or if there
// are too many ways.
func swapWords(text string, expanded []string) []string {
	if slashRole(text) != swaps {
		return nil
	}
	var swapped []string
	for _, text := range expanded {
		var slots [][]string
		for field := range strings.FieldsSeq(strings.Join(split(text, "/"), "/")) {
			slots = append(slots, strings.Split(field, "/"))
		}
		swapped = append(swapped, combine(slots, " ", maxReadings/len(expanded))...)
	}
	return swapped
}
