package delimited

import (
	"slices"
	"strings"

	"guessgames.example/guessgames"
)

// header is what stands above the data.
type header struct {
	names record // without cells if no row names the columns
	rows  int    // of the titles and the names
}

// isRepeatedBy reports whether a record is the header again, or that of another table.
func (h header) isRepeatedBy(r *record) bool {
	return r.ruled || len(h.names.cells) > 1 && trim(r.text) == trim(h.names.text)
}

// findHeader finds the names of the columns, and notes the titles above them.
func (src source) findHeader(v sample, notes *Notes) (h header) {
	if v.names != nil {
		return header{names: *v.names}
	}
	if names := src.declared["columns"]; names != "" {
		line := scanner{text: names, sep: v.sep, end: "\n"}
		line.split(&h.names)
		return h
	}
	top := v.top()
	index, sure := src.headerIndex(v, notes)
	titles := max(index, 0)
	if index < 0 && src.OneField && !src.NoHeader {
		titles = v.countTitles()
	}
	for _, title := range top[:titles] {
		notes.Skip(title.row(), guessgames.Title)
	}
	if index < 0 {
		return header{rows: titles}
	}
	if !sure {
		notes.Skip(top[index].row(), guessgames.Header)
	}
	return header{names: top[index], rows: index + 1}
}

// headerIndex returns the index of the names among the top rows, or -1. They are
// the first row, or follow rows that are plainly not data.
func (src source) headerIndex(v sample, notes *Notes) (index int, sure bool) {
	top, schema := v.top(), src.Schema
	if i := slices.IndexFunc(top, func(r record) bool { return r.ruled || v.hasGivenNames(r, schema) }); i >= 0 {
		return i, true
	}
	named := slices.IndexFunc(top, schema.namesSides)
	first := max(slices.IndexFunc(top, func(r record) bool { return !v.isTitle(r, schema) }), 0)
	switch {
	case src.NoHeader, len(top) == 0:
		return -1, false
	case len(top) == 1 && len(schema.known(top[0])) < top[0].filled():
		return -1, false // a line of many words may have a few names among them
	case src.Anki && (src.Header || named == 0 && src.allowsHeader(top[0])):
		return 0, true
	case src.Anki:
		return -1, false
	case named >= 0 && v.isPreface(top[:named], top[named], schema):
		return named, true
	case src.Header:
		return first, true
	case len(v.split) == 0:
		return v.loneNameIndex(schema), false
	case named >= 0:
		notes.Doubt(top[named].row(), guessgames.MaybeHeader)
	}
	r, below := top[first], top[first+1:]
	known := schema.known(r)
	switch {
	case schema.isAllNames(r, below):
		return first, true
	case schema.isLikelyHeader(r, below):
		return first, false
	case known[src.Roles[0].Use], known[src.Roles[1].Use]:
		notes.Doubt(r.row(), guessgames.MaybeHeader)
	}
	return -1, false
}

// hasGivenNames reports whether the options name columns, and a row has them all.
func (v sample) hasGivenNames(r record, schema Schema) bool {
	isName := func(role Role) bool {
		return role.Given != "" && role.Given != none && v.column(role.Given, record{}) < 0
	}
	isMissing := func(role Role) bool { return isName(role) && v.column(role.Given, r) < 0 }
	return slices.ContainsFunc(schema.Roles, isName) && !slices.ContainsFunc(schema.Roles, isMissing)
}

// isTitle reports whether a row is plainly not one of several columns: it has
// one field, is split only by punctuation, or is a detail such as
// "Exported:,2 May".
func (v sample) isTitle(r record, schema Schema) bool {
	isProse := !r.isDelimited() && !v.Spaced && len(schema.known(r)) < 2
	return r.filled() < 2 || isProse || strings.HasSuffix(r.at(0), ":")
}

// isPreface reports whether the rows above a row of names are the details of an
// export: they are all titles or narrower than the names, or else they have a
// title or a figure among them and a blank line below them.
func (v sample) isPreface(above []record, names record, schema Schema) bool {
	titles := Count(above, func(r record) bool { return v.isTitle(r, schema) || r.filled() < names.filled() })
	if titles == len(above) {
		return true
	}
	setApart := names.line > above[len(above)-1].line+1
	hasFigure := slices.ContainsFunc(above, func(r record) bool { return hasDigit(r.text) })
	return setApart && (titles > 0 || hasFigure && !hasLabel(plainName(names.at(0)), "everyday"))
}

// namesSides reports whether a row names the first two roles, or in a schema of
// one field, the first and any other column.
func (s Schema) namesSides(r record) bool {
	known := s.known(r)
	return known[s.Roles[0].Use] && (known[s.Roles[1].Use] || s.OneField && len(known) > 1)
}

// isAllNames reports whether a row has several names, as "French,English" does.
// That says nothing in a translator's export, where the rows below have them too.
func (s Schema) isAllNames(r record, below []record) bool {
	hasNames := func(r record) bool { return len(s.known(r)) > 1 }
	mayBeCard := r.filled() == 2 && hasLabel(r.at(0), "everyday")
	return hasNames(r) && !mayBeCard && !Most(below, hasNames)
}

// isLikelyHeader reports whether a row is like "Country,Capital", has a cell unlike
// the values below it, or has one name that stands where it should: as in
// "Swahili,Meaning", but not in "Word,Wort" or "Back,Rücken". In a list, it may
// also have the capitals that the words below it lack.
func (s Schema) isLikelyHeader(r record, below []record) bool {
	if slices.ContainsFunc(r.cells, func(c cell) bool { return Words(c.text) > 4 || isCode(c.text) }) {
		return false // no column is named with a sentence or a date
	}
	columns, filled := columnsOf(r, below), r.filled()
	names := Count(r.cells, func(c cell) bool { return s.meaning(c.text) != "" })
	subjects := Count(columns, func(c Column) bool { return c.Is("subject") })
	namesSubjects := subjects > 0 && subjects+names == len(r.cells) && plainName(r.at(0)) != plainName(r.at(1))
	if r.isNumbered() || namesSubjects || s.OneField && names == 0 && areThemes(columns) {
		return true
	}
	for i, c := range r.cells {
		use := s.meaning(c.text)
		isInPlace := use == s.Roles[0].Use && i < filled-1 || use == s.Roles[1].Use && i > 0
		isThirdColumn := use != "" && filled > 2 && columns[i].lacksName()
		if columns[i].standsOut(i == 0) || names == 1 && !hasLabel(c.text, "everyday") && (isInPlace || isThirdColumn) {
			return true
		}
	}
	return false
}

// isNumbered reports whether a row starts like "Week 1,Week 2" or "Side A,Side B".
func (r record) isNumbered() bool {
	follows := func(first, second string) bool {
		name, ok := strings.CutSuffix(r.at(0), first)
		return ok && len(name) > 2 && !hasDigit(name) && r.at(1) == name+second
	}
	return follows("1", "2") || follows(" A", " B") && Words(r.at(0)) == 2 && len(r.cells) > 2
}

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

// lacksName reports whether a column repeats some values, but not its name.
func (c Column) lacksName() bool {
	return c.different() < len(c.Values) && !slices.Contains(c.Values, c.Name)
}
