package reading

import (
	"math/bits"
	"strings"
)

// Meanings returns keys for all that the answer may mean, with repeats. If
// [Judge] finds the text of another answer right, the two share a key.
// So do answers that only overlap, such as "at last, finally" and "finally".
func (a *Answer) Meanings() []string {
	keys := make([]string, 0, 4+len(a.readings))
	keys = append(keys, plain(a.text))
	for _, r := range a.readings {
		keys = append(keys, r.key)
	}
	if strings.Contains(a.text, "I") { // It may be typed for a Turkic answer.
		keys = append(keys, newPhrase(withDotlessI(several(withNotesRead(a.text))[0])).key)
	}
	for _, l := range a.lists {
		keys = append(keys, listKey(l.items, false))
	}
	if isSimple(a.text) {
		return keys
	}
	// These are the ways in which Judge would take the text if it were typed.
	read := withNotesRead(a.text)
	if read != a.text {
		keys = append(keys, newPhrase(read).key)
	}
	if all := items(read); len(all) > 1 {
		keys = append(keys, listKey(all, false))
	}
	keys = append(keys, newPhrase(withNotesRead(several(a.text)[0])).key)

	for _, part := range splitAt(withoutNotes(a.text), ",;|/", betweenWords) {
		keys = append(keys, newPhrase(part).key)
	}
	return keys
}

// MostMeanings returns a bound on the number of meanings that an answer has for
// any prompt, far faster than they can be found.
func MostMeanings(answer string) int {
	const ofPrompt = 2*mostEchoes + 2 // with their lists, and the other half of an acronym
	most := mostInLine(clean(answer)) + ofPrompt
	for _, part := range lines(answer).parts {
		most += mostInLine(part)
	}
	return most
}

// mostInLine is MostMeanings for a cleaned text that is read as one line.
func mostInLine(text string) int {
	parts, slashes, notes := 1, 0, 0
	for i := range len(text) {
		switch text[i] {
		case ',', ';', '|':
			parts++
		case '/':
			slashes++
		case '(', '[', '{':
			notes++
		}
	}
	// Each part may be an alternative and a sense. Its slashes give it a segment
	// more than their number, each way to swap its words, and a form with "or".
	texts := 1 + 2*parts
	if slashes > 0 {
		texts += slashes + parts*(2+mostCombinations(slashes))
	}
	// The notes of each text are read all, none, one alone, or in combination. A
	// note has four options, and each separator in it at most doubles those.
	if notes > 0 {
		texts *= 2 + notes + mostCombinations(2*notes+slashes+parts-1)
	}
	const readingsPerText = 4 // itself and its rewordings
	listsAndOthers := 6 + 3*parts + slashes
	return readingsPerText*texts + listsAndOthers
}

// mostCombinations returns how many combinations are read of n choices between two.
func mostCombinations(n int) int {
	return min(1<<min(n, bits.Len(maxCombinations)), maxCombinations)
}

// betweenWords accepts every separator that might stand between two meanings.
func betweenWords(before string, separator byte, after string) bool {
	if separator != '/' {
		return hasWord(before) || hasWord(after)
	}
	return isWord(lastWord(strings.TrimSpace(before))) && hasWord(after)
}
