package delimited

import (
	_ "embed" // for the names
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/fold"
	"guessgames.example/guessgames/internal/lazy"
)

// header is what stands above the data.
type header struct {
	names Row // without cells if no row names the columns
	rows  int // of the titles and the names
}

// isRepeatedBy reports whether a row is the header again, or that of another table.
func (h header) isRepeatedBy(r Row) bool {
	return r.ruled || len(h.names.cells) > 1 && trim(r.Text) == trim(h.names.Text)
}

// findHeader finds the names of the columns, and notes the titles above them.
func (src source) findHeader(v sample, notes *Notes) (h header) {
	if v.names != nil {
		return header{names: *v.names}
	}
	if names := src.written["columns"]; names != "" {
		line := scanner{text: names, sep: v.sep, end: "\n"}
		line.split(&h.names)
		return h
	}
	index, sure := src.headerIndex(v, notes)
	if index >= 0 {
		h = header{names: v.rows[index], rows: index + 1}
	} else if src.OneField && !src.NoHeader {
		h.rows = v.countTitles()
	}
	for i, r := range v.rows[:h.rows] {
		if i != index {
			notes.Skip(r, guessgames.Title)
		} else if !sure {
			notes.Skip(r, guessgames.Header)
		}
	}
	return h
}

// headerIndex returns the index of the names among the top rows, or -1. They are
// the first row, or follow rows that are plainly not data.
func (src source) headerIndex(v sample, notes *Notes) (index int, sure bool) {
	top, schema := v.top(), src.Schema
	if i := slices.IndexFunc(top, func(r Row) bool { return r.ruled || schema.hasGivenNames(r) }); i >= 0 || len(top) == 0 || src.NoHeader {
		return i, true
	}
	named := slices.IndexFunc(top, schema.namesSides)
	first := max(slices.IndexFunc(top, func(r Row) bool { return !v.isTitle(r, schema) }), 0)
	r, below, known := top[first], top[first+1:], schema.known(top[first])
	hasNames := func(r Row) bool { return len(schema.known(r)) > 1 }
	switch isAllNames := len(known) == r.filled(); {
	case len(top) == 1 && !isAllNames: // A line of many words may have a few names among them.
	case src.Anki && (src.Header || named == 0 && (isAllNames || src.Declared["guid column"]+src.Declared["deck column"]+src.Declared["notetype column"] == "")):
		return 0, true
	case src.Anki:
	case named >= 0 && v.isPreface(top[:named], top[named], schema):
		return named, true
	case src.Header:
		return first, true
	case len(v.split) == 0: // Only the plainest name heads a single column, at the top or under a title.
		return slices.IndexFunc(top[:min(2, len(top)-1)], func(r Row) bool {
			return strings.TrimSuffix(plainName(strings.Trim(r.Text, padding)), "s") == src.Roles[0].Use && (r.Line == top[0].Line || isPhrase(top[0]) && r.Line > top[0].Line+1)
		}), false
	case hasNames(r) && (r.filled() > 2 || !hasLabel(r.Field(0), "everyday")) && !Most(below, hasNames):
		return first, true // as "French,English" is, except in a translator's export, where all rows have them
	case schema.isLikelyHeader(r, below):
		return first, false
	case named >= 0, slices.Contains(known, src.Roles[0].Use), slices.Contains(known, src.Roles[1].Use):
		notes.Doubt(top[max(named, first)], guessgames.MaybeHeader)
	}
	return -1, false
}

// hasGivenNames reports whether the options name columns, and a row has them all.
func (s Schema) hasGivenNames(r Row) bool {
	given := Map(s.Roles, func(role Role) string { return role.Given })
	names := slices.DeleteFunc(given, func(name string) bool { return name == "" || name == none || columnGiven(name, Row{}) >= 0 })
	return len(names) > 0 && !slices.ContainsFunc(names, func(name string) bool { return columnGiven(name, r) < 0 })
}

// isTitle reports whether a row is plainly not one of several columns: it has
// one field, is split only by punctuation, or is a detail such as
// "Exported:,2 May".
func (v sample) isTitle(r Row, schema Schema) bool {
	isProse := !r.isDelimited() && !v.Spaced && len(schema.known(r)) < 2
	return r.filled() < 2 || isProse || strings.HasSuffix(r.Field(0), ":")
}

// isPreface reports whether the rows above a row of names are the details of an
// export: they are all titles or narrower than the names, or else they have a
// blank line below them, and a title among them if the names could be a card.
func (v sample) isPreface(above []Row, names Row, schema Schema) bool {
	titles := Count(above, func(r Row) bool { return v.isTitle(r, schema) || r.filled() < names.filled() })
	return titles == len(above) || names.Line > above[len(above)-1].Line+1 && (titles > 0 || !hasLabel(plainName(names.Field(0)), "everyday"))
}

// namesSides reports whether a row names the first two roles, or in a schema of
// one field, the first and any other column.
func (s Schema) namesSides(r Row) bool {
	known := s.known(r)
	return slices.Contains(known, s.Roles[0].Use) && (slices.Contains(known, s.Roles[1].Use) || s.OneField && len(known) > 1)
}

// isLikelyHeader reports whether a row is like "Country,Capital", has a cell unlike
// the values below it, or has one name that stands where it should: as in
// "Swahili,Meaning", but not in "Word,Wort" or "Back,Rücken". In a list, it may
// also have the capitals that the words below it lack.
func (s Schema) isLikelyHeader(r Row, below []Row) bool {
	if slices.ContainsFunc(r.cells, func(c cell) bool { return Words(c.text) > 4 || serialCode.Matches(c.text) }) {
		return false // no column is named with a sentence or a date
	}
	columns, filled := columnsOf(r, below), r.filled()
	names := Count(r.cells, func(c cell) bool { return s.meaning(c.text) != "" })
	subjects := Count(columns, func(c Column) bool { return c.Is("subject") })
	namesSubjects := subjects > 0 && subjects+names == len(r.cells) && plainName(r.Field(0)) != plainName(r.Field(1))
	if series.Matches(r.Text) || namesSubjects || s.OneField && names == 0 && areThemes(columns) {
		return true
	}
	for i, c := range r.cells {
		use := s.meaning(c.text)
		isInPlace := use == s.Roles[0].Use && i < filled-1 || use == s.Roles[1].Use && i > 0
		isThirdColumn := use != "" && filled > 2 && columns[i].different() < len(columns[i].Values) && !slices.Contains(columns[i].Values, c.text)
		if columns[i].standsOut(i == 0) || names == 1 && !hasLabel(c.text, "everyday") && (isInPlace || isThirdColumn) {
			return true
		}
	}
	return false
}

// series starts a row such as "Week 1,Week 2" or "Side A,Side B,Tag".
var series = lazy.Pattern{Expr: `^\PL*\pL{3,} ?(1\W+\pL{3,} ?2|A\W+\pL+ B\W+\pL)`}

// standsOut reports whether a column's name is a word above numbers, or Latin
// above another script. Only the numbers of the rows are headed "#" or not at all.
// It takes more values to be sure of a script, and a deck may well start with "DVD".
func (c Column) standsOut(isFirst bool) bool {
	if n := len(c.Values); n >= 2 && Count(c.Values, IsNumber) == n {
		return !hasDigit(c.Name) && !hasLabel(c.Name, "everyday") && (len(c.Name) > 1 || isFirst)
	}
	isLatinName := IsLatin(c.Name) && c.Name != strings.ToUpper(c.Name)
	return isLatinName && len(c.Values) >= 5 && Count(c.Values, IsLatin) == 0
}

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
func Names(labels ...string) []string { return slices.Concat(linesOf(labels)...) }

// linesOf returns the lines of names.txt that have the labels, in that order.
func linesOf(labels []string) [][]string {
	return slices.Concat(Map(labels, func(label string) [][]string { return synonyms()[label] })...)
}

// firstSynonym returns the first name on the line of names.txt that has the name and
// one of the labels, or else "".
func firstSynonym(name string, labels ...string) string {
	for _, line := range linesOf(labels) {
		if slices.Contains(line, name) {
			return line[0]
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

// known returns the different meanings of the names in a row.
func (s Schema) known(r Row) []string {
	meanings := Map(r.cells, func(c cell) string { return s.meaning(c.text) })
	slices.Sort(meanings)
	return slices.DeleteFunc(slices.Compact(meanings), func(meaning string) bool { return meaning == "" })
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
