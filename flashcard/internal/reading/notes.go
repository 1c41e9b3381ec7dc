package reading

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A note is a remark or an optional part in brackets: text[start:end], with them.
type note struct{ start, end int }

func (n note) in(text string) string { return text[n.start+1 : n.end-1] }

// findNotes returns the outermost brackets of text that are notes. A text that
// has nothing else has no notes.
func findNotes(text string) []note {
	if !strings.ContainsAny(text, "([{") {
		return nil
	}
	var notes []note
	start, depth := 0, 0
	for i := range len(text) {
		switch text[i] {
		case '(', '[', '{':
			if depth == 0 {
				start = i
			}
			depth++
		case ')', ']', '}':
			if depth == 1 && isNote(text[:start], text[start:i+1], text[i+1:]) {
				notes = append(notes, note{start: start, end: i + 1})
			}
			depth = max(depth-1, 0)
		}
	}
	if !strings.ContainsFunc(replaceNotes(text, notes, unread), isAlphanumeric) {
		return nil
	}
	return notes
}

// isNote tells a note from the brackets of a formula, of code or of a name such
// as iron(III) oxide.
func isNote(before, brackets, after string) bool {
	inside := strings.TrimSpace(brackets[1 : len(brackets)-1])
	left, right := strings.TrimSuffix(before, " "), strings.TrimPrefix(after, " ")
	stem := lastWord(before)
	switch {
	case strings.Trim(inside, "IVX") == "": // a Roman numeral, or nothing
		return false
	case strings.ContainsRune(operators, lastRune(left)) || strings.ContainsRune(operators, firstRune(right)):
		return false // 2 + (a number)
	case unicode.IsDigit(lastRune(before)) || unicode.IsDigit(firstRune(after)):
		return false // Ca(OH)2
	case strings.ContainsAny(strings.TrimLeft(inside, "+=<>"), `=^*<>\_`) && !isTrailingRemark(before, inside, after):
		return false
	case !hasWord(inside) && (isExpression(inside) || functions.has(lastWord(left))):
		return false // sin (x)
	case stem != "" && !isVariable(stem) && !unicode.Is(unicode.Latin, lastRune(stem)):
		return true // 犬(いぬ)
	case stem != "":
		return brackets[0] == '(' && !isVariable(stem) && !functions.has(stem) && !strings.HasSuffix(before, "."+stem) && isAttachedNote(inside, after)
	case isLetter(firstRune(after)):
		return !isVariable(firstWord(after)) && isLetter(firstRune(inside)) // (s)he
	}
	return hasWord(inside) || isWord(lastWord(left)) || isWord(firstWord(right))
}

// isExpression tells "b - c" and "1, 2" from "-e", "m, f" and "1914-18".
func isExpression(text string) bool {
	isYears := strings.Trim(text, "0123456789-") == "" && len(text) >= len("1914-18")
	return strings.ContainsAny(text, ",+-") && strings.ContainsFunc(text, isAlphanumeric) && !isEnding(text) && !isYears && text != "m, f"
}

// isTrailingRemark reports whether brackets that hold signs are a note all the
// same, as in "force (F = ma)", and unlike "while (n > 0)".
func isTrailingRemark(before, inside, after string) bool {
	left, spaced := strings.CutSuffix(before, " ")
	return spaced && hasWord(inside) && !isAlphanumeric(firstRune(strings.TrimPrefix(after, " "))) && !functions.has(lastWord(left))
}

// isWord reports whether a run of letters is a word, and not a variable.
func isWord(letters string) bool { return letters != "" && !isVariable(letters) }

// isAttachedNote reports whether brackets that touch a word hold an ending, an
// optional part or a remark: friend(s), colo(u)r, photo(graph) album, bank(of a river).
// At the end of a text only a known ending counts, since sorted(items) is code.
func isAttachedNote(inside, after string) bool {
	isLowerCaseWord := inside == firstWord(inside) && !strings.ContainsFunc(inside, unicode.IsUpper)
	if isLetter(firstRune(after)) {
		return isLowerCaseWord
	}
	if isLowerCaseWord && isWord(inside) && isWord(firstWord(strings.TrimPrefix(after, " "))) {
		return true
	}
	return isEnding(inside) || suffixes[inside] || genderNotes[strings.TrimSuffix(inside, ".")] != "" ||
		strings.Contains(inside, " ") && !strings.ContainsAny(inside, `,+-"'`)
}

func isEnding(text string) bool { return endings[strings.TrimPrefix(text, "-")] }

// replaceNotes returns text with each note replaced by what replace returns for
// its index and its inside.
func replaceNotes(text string, notes []note, replace func(i int, inside string) string) string {
	if len(notes) == 0 {
		return text
	}
	var out strings.Builder
	done := 0
	for i, n := range notes {
		out.WriteString(text[done:n.start])
		out.WriteString(replace(i, n.in(text)))
		done = n.end
	}
	out.WriteString(text[done:])
	return strings.Join(strings.Fields(out.String()), " ")
}

func unread(int, string) string { return "" }

// read returns the inside of a note, with the notes that it holds read too.
// Those that are nested deeper keep their brackets.
func read(_ int, inside string) string {
	return replaceNotes(inside, findNotes(inside), func(_ int, inner string) string { return inner })
}

// withoutNotes returns "to wait" for "to wait (for)".
func withoutNotes(text string) string { return replaceNotes(text, findNotes(text), unread) }

// withNotesRead returns "to wait for" for "to wait (for)".
func withNotesRead(text string) string { return replaceNotes(text, findNotes(text), read) }

// The number of ways to read a text grows exponentially with its notes and
// slashes, so they are combined freely only within these limits.
const (
	maxCombinations = 64
	maxCombinedText = 256 // bytes
)

// combinations returns the ways to pick one option from each list, or nil if
// there are too many.
func combinations(options [][]string) [][]string {
	picks := [][]string{nil}
	for _, list := range options {
		if len(picks)*len(list) > maxCombinations {
			return nil
		}
		var longer [][]string
		for _, pick := range picks {
			for _, option := range list {
				longer = append(longer, append(slices.Clip(pick), option))
			}
		}
		picks = longer
	}
	return picks
}

// expandNotes returns text with each note left out, read whole, or read as one
// of its alternatives.
func expandNotes(text string) []string {
	notes := findNotes(text)
	if len(notes) == 0 {
		return []string{text}
	}
	bare := replaceNotes(text, notes, unread)
	texts := []string{bare, replaceNotes(text, notes, read)}
	if len(text) > maxCombinedText {
		return texts
	}
	options := make([][]string, len(notes))
	for i, n := range notes {
		inside := n.in(text)
		options[i] = []string{"", read(i, inside)}
		if short := withoutNotes(inside); short != inside {
			options[i] = append(options[i], short)
		}
		if parts := splitAt(inside, ",;|/", always); len(parts) > 1 {
			options[i] = append(options[i], parts...)
		}
		if abbreviates(bare, inside) || abbreviates(inside, bare) {
			texts = append(texts, inside)
		}
	}
	if len(notes) == 1 && len(options[0]) == 2 {
		return texts
	}
	for _, pick := range combinations(options) {
		texts = append(texts, replaceNotes(text, notes, func(i int, _ string) string { return pick[i] }))
	}
	return texts
}

// abbreviates reports whether short is the initials or the digits of long, so
// that either is an answer: "ATC (air traffic control)", "four (4)".
func abbreviates(short, long string) bool {
	if unicode.IsDigit(firstRune(short)) {
		return newPhrase(long).key == short
	}
	if utf8.RuneCountInString(short) < 2 || strings.ContainsFunc(short, unicode.IsLower) {
		return false
	}
	for w := range strings.FieldsFuncSeq(long, isNotLetter) {
		rest, found := strings.CutPrefix(short, string(unicode.ToUpper(firstRune(w))))
		if !found && !boundWords.has(w) {
			return false
		}
		short = rest
	}
	return short == ""
}
