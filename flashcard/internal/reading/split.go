package reading

import (
	"slices"
	"strings"
	"unicode"
)

// splitAt cuts text at those of the ASCII separators that are outside brackets
// and that splits accepts. splits is given the text on either side, as far as
// the next separator. The parts are trimmed, and none is empty.
func splitAt(text, separators string, splits func(before string, separator byte, after string) bool) []string {
	if !strings.ContainsAny(text, separators) {
		return []string{text}
	}
	cuts, depth := []int{-1}, 0
	for i := range len(text) {
		switch c := text[i]; {
		case c == '(' || c == '[' || c == '{':
			depth++
		case c == ')' || c == ']' || c == '}':
			depth = max(depth-1, 0)
		case depth == 0 && strings.IndexByte(separators, c) >= 0:
			cuts = append(cuts, i)
		}
	}
	cuts = append(cuts, len(text))

	parts, start := make([]string, 0, len(cuts)-1), 0
	for i := 1; i < len(cuts); i++ {
		at := cuts[i]
		if at == len(text) || splits(text[cuts[i-1]+1:at], text[at], text[at+1:cuts[i+1]]) {
			if part := strings.TrimSpace(text[start:at]); part != "" {
				parts = append(parts, part)
			}
			start = at + 1
		}
	}
	if len(parts) == 0 {
		return []string{text}
	}
	return parts
}

func always(string, byte, string) bool { return true }

// separates reports whether a separator stands between two answers, and is not
// part of a number, a unit or a formula.
func separates(before string, separator byte, after string) bool {
	switch separator {
	case ',':
		return !unicode.IsDigit(lastRune(before)) || !unicode.IsDigit(firstRune(after))
	case '/':
		return slashSeparates(before, after)
	}
	return hasWord(before) || hasWord(after)
}

// splitAtWords cuts each of the parts at the given words, where they stand
// between others or start a later part.
func splitAtWords(parts []string, joiners wordSet) []string {
	var cut []string
	for i, part := range parts {
		start, at := 0, 0
		for w := range strings.SplitSeq(part, " ") {
			end := at + len(w)
			if joiners[w] && end < len(part) && (at > start || at == 0 && i > 0) {
				if at > start {
					cut = append(cut, part[start:at-1])
				}
				start = end + 1
			}
			at = end + 1
		}
		cut = append(cut, part[start:])
	}
	return cut
}

// several returns the answers in typed text that may hold more than one.
func several(text string) []string {
	if isFormula(withoutNotes(text)) {
		return []string{text}
	}
	return splitAtWords(splitAt(text, ",;|/", separates), disjunctions)
}

// items returns the items of text as a list.
func items(text string) []string {
	parts := splitAt(text, ",;", func(before string, _ byte, after string) bool { return separates(before, ',', after) })
	if isFormula(text) {
		return parts
	}
	return splitAtWords(parts, conjunctions)
}

// listKey returns a key that is the same for every order of the items, unless
// ordered is set. It is never the key of a phrase.
func listKey(items []string, ordered bool) string {
	keys := make([]string, len(items))
	for i, item := range items {
		p := newPhrase(item)
		keys[i] = p.key
		if genders[p.article] != "" {
			keys[i] = p.article + " " + p.key
		}
	}
	if !ordered {
		slices.Sort(keys)
	}
	return strings.Join(keys, "\n")
}
