package delimited

import (
	_ "embed" // for the names
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"guessgames.example/guessgames/internal/fold"
)

//go:embed names.txt
var namesText string

// synonyms has the lines of names.txt by their label. Each is the names of one thing.
var synonyms = sync.OnceValue(func() map[string][][]string {
	all := map[string][][]string{}
	for line := range strings.SplitSeq(namesText, "\n") {
		label, names, _ := strings.Cut(line, ": ")
		all[label] = append(all[label], strings.Split(fold.String(names), ","))
	}
	return all
})

// Names returns the names that have the labels in names.txt, in that order.
func Names(labels ...string) (names []string) {
	for _, label := range labels {
		names = append(names, slices.Concat(synonyms()[label]...)...)
	}
	return names
}

// firstSynonym returns the first name on the line of names.txt that has the name and
// one of the labels, or else "".
func firstSynonym(name string, labels ...string) string {
	for _, label := range labels {
		if i := slices.IndexFunc(synonyms()[label], func(line []string) bool { return slices.Contains(line, name) }); i >= 0 {
			return synonyms()[label][i][0]
		}
	}
	return ""
}

func hasLabel(name, label string) bool { return firstSynonym(name, label) != "" }

// Is reports whether the column's name has one of the labels in names.txt.
func (c Column) Is(labels ...string) bool { return firstSynonym(plainName(c.Name), labels...) != "" }

// meaning returns the use that a name has in the schema, or else a text that the
// names of one thing share. It is empty for a name that is no sign of a header.
func (s Schema) meaning(cell string) string {
	name := plainName(cell)
	if i := slices.IndexFunc(s.Roles, func(role Role) bool { return slices.Contains(role.Names, name) }); i >= 0 {
		return s.Roles[i].Use
	}
	return firstSynonym(name, "language", "id", "aside")
}

// known returns the set of the meanings of the names in a row.
func (s Schema) known(r Row) map[string]bool {
	known := map[string]bool{}
	for _, c := range r.cells {
		known[s.meaning(c.text)] = true
	}
	delete(known, "")
	return known
}

// plainName returns a cell as it is compared: "Front (English):" is "front", "Spanish
// word" is "spanish", "word_es" is "es", and "traduction_fr" is "traduction".
func plainName(cell string) string {
	cell, _, _ = strings.Cut(cell, "(")
	name := nameKey(strings.Trim(strings.ReplaceAll(cell, "_", " "), " #*:'"))
	first, rest, _ := strings.Cut(name, " ")
	switch isSuffixed := strings.Contains(cell, "_") && hasLabel(rest, "language"); {
	case isSuffixed && hasLabel(first, "generic"):
		return rest
	case isSuffixed, hasLabel(rest, "generic") && hasLabel(first, "language"):
		return first
	}
	return name
}

func nameKey(name string) string { return fold.String(norm.NFC.String(trim(name))) }
