package reading

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// layout is how an answer is set out in lines or under labels.
type layout struct {
	parts []string // cleaned, and without their labels
	// The labels are like "1.", like "adj." or like "•".
	numbered, classed, bulleted bool
}

// lines returns the layout of an answer that has several lines, or is set out as in a
// dictionary: "1. dog 2. hound", "n. dog v. to follow". Any other answer, and code,
// has no parts.
func lines(answer string) (l layout) {
	if !strings.Contains(answer, "\n") && !startsWithLabel(answer) {
		return layout{}
	}
	answer = labelSpacer.Replace(answer)
	fields := strings.Fields(answer)
	hasNumber := func(n int) bool {
		return slices.ContainsFunc(fields, func(field string) bool { return withoutNumber(field, n) != field })
	}
	l.numbered = hasNumber(1) && hasNumber(2) // "1. Mai" is a date

	var marked strings.Builder // with a line break for each label
	next := 1
	for line := range strings.Lines(answer) {
		if wordClassNames.has(strings.TrimSpace(line)) {
			continue
		}
		isEntry := startsWithLabel(line) // "Marbury v. Madison" is none
		for i, field := range strings.Fields(line) {
			text := field
			switch rest := withoutNumber(field, next); {
			case l.numbered && rest != field:
				text = "\n" + rest
				next++
			case isEntry && withoutWordClass(field) != field:
				text = "\n" + withoutWordClass(field)
				l.classed = true
			case i == 0 && (field == "•" || field == "-"):
				text = ""
				l.bulleted = true
			}
			marked.WriteString(text + " ")
		}
		marked.WriteString("\n")
	}

	for line := range strings.Lines(marked.String()) {
		part := clean(strings.TrimRight(line, " ,;；\n"))
		if hasMath(line) || isFormula(withoutNotes(part)) || l.numbered && conjunctions[lastWord(part)] { // "1. und 2. Weltkrieg"
			return layout{}
		}
		if part != "" {
			l.parts = append(l.parts, part)
		}
	}
	return l
}

// labelSpacer sets apart the labels of "n./v. 礼物；vt. 赠送".
var labelSpacer = strings.NewReplacer("./", ". ", "；", "； ")

// startsWithLabel reports whether text starts with a word class or the number 1.
func startsWithLabel(text string) bool {
	first, _, _ := strings.Cut(strings.TrimSpace(text), " ")
	first, _, _ = strings.Cut(first, "/")
	return withoutNumber(first, 1) != first || withoutWordClass(first) != first
}

// withoutNumber returns a field without the label for item n, such as "2.", "2)",
// "(2)" or "②".
func withoutNumber(field string, n int) string {
	if rest, ok := strings.CutPrefix(field, string('①'+rune(n-1))); ok {
		return rest
	}
	rest, ok := strings.CutPrefix(strings.TrimPrefix(field, "("), strconv.Itoa(n))
	if ok && (strings.HasPrefix(rest, ".") || strings.HasPrefix(rest, ")")) && endsLabel(rest[1:]) {
		return rest[1:]
	}
	return field
}

// withoutWordClass returns a field without a label such as "adj." or "noun:".
func withoutWordClass(field string) string {
	if name, ok := strings.CutSuffix(field, ":"); ok && wordClassNames.has(name) {
		return ""
	}
	class, rest, dotted := strings.Cut(field, ".")
	if dotted && wordClasses.has(class) && !isCapitals(class) && endsLabel(rest) {
		return rest
	}
	return field
}

// endsLabel reports whether rest may follow a label with no space between, as in
// "n.狗", and unlike "n.d." and "1.5".
func endsLabel(rest string) bool { return rest == "" || rest[0] >= utf8.RuneSelf }
