package reading

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
)

// rewordings returns the readings that a learner types where a dictionary prints
// something longer.
func rewordings(text string) []string {
	var texts []string
	// "-ish" is also "ish", and "~th" is also "-th".
	if affix := strings.TrimSuffix(strings.TrimPrefix(text, "-"), "-"); affix != text && isAffix(affix) {
		texts = append(texts, affix)
	}
	if affix := strings.Trim(text, "~"); affix != text && isWord(affix) && affix == firstWord(affix) {
		texts = append(texts, strings.ReplaceAll(text, "~", "-"))
	}
	if !strings.Contains(text, " ") {
		return texts
	}
	fields := strings.Fields(text)

	// "to dislike someone or something" is also "to dislike".
	end := len(fields)
	for end > 2 && (placeholders[fields[end-1]] || fields[end-1] == "or" && end < len(fields)) {
		end--
	}
	if fields[0] == "to" && end < len(fields) && !lightVerbs[fields[end-1]] {
		texts = append(texts, strings.Join(fields[:end], " "))
	}

	// "~3,500 feet" is also "3,500 feet".
	if figure, ok := strings.CutPrefix(text, "~"); ok && unicode.IsDigit(firstRune(figure)) {
		texts = append(texts, figure)
	}

	// "to make up one's mind" is also "to make up your mind".
	if fields[0] == "to" && slices.ContainsFunc(fields, func(w string) bool { return otherPerson[w] != "" }) {
		swapped := make([]string, len(fields))
		for i, w := range fields {
			swapped[i] = cmp.Or(otherPerson[w], w)
		}
		texts = append(texts, strings.Join(swapped, " "))
	}

	// An "a" within a phrase is an article only in English: not in "il a mangé".
	inner := fields[1:max(len(fields)-1, 1)]
	if slices.ContainsFunc(inner, isIndefinite) && slices.ContainsFunc(fields, englishWords.has) && !isFormula(text) {
		kept := slices.DeleteFunc(slices.Clone(inner), isIndefinite)
		texts = append(texts, strings.Join(slices.Concat(fields[:1], kept, fields[len(fields)-1:]), " "))
	}
	return texts
}

func isIndefinite(w string) bool { return w == "a" || w == "an" }

// isAffix tells the "centi" of "centi-" from the letters of "OH-" and "-kx".
func isAffix(text string) bool {
	pronounceable := !isASCII(text) || strings.ContainsAny(text, "aeiou") && (len(text) > 2 || endings[text])
	return text == firstWord(text) && pronounceable && !isVariable(text) && !strings.ContainsFunc(text, unicode.IsUpper)
}
