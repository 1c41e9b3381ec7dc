package delimited

import (
	"slices"
	"strings"
	"unicode"

	"guessgames.example/guessgames"
)

// This file has the rules for a schema of one field, in which a line need not be
// split, and a title is as good an entry as any.

var (
	// markedClue is a line such as "bat - it flies", but not "Avengers: Infinity War".
	markedClue = Pattern{Expr: `^\S+( [-–—] |: )(\S+ )+\P{Lu}\S*$`}
	// pairedWord has a number beside it, or is in capitals before its clue.
	pairedWord = Pattern{Expr: `^(\S+ [\d.,]+|[\d.,]+ \S+|\p{Lu}{2,} \S+ .*\p{Ll}.*)$`}
	// spreadWords are set apart by wide spaces, or are more than any phrase that can be guessed.
	spreadWords = Pattern{Expr: `  |(\S+ ){15}`}
	// article tells a phrase from a row of separate words.
	article = Pattern{Expr: `(^| )(the|an?|der|die|das|les?|la|el|los|il) `}
)

func isPhrase(r record) bool { return Words(r.text) > 1 }

// settleList returns the sample by which a list is read, given the most even one.
// If only some lines have a comma and a space, that starts a clue in "otter, It
// swims" among words, but not in "well, well" among phrases.
func (src source) settleList(v sample, notes *Notes) (sample, error) {
	marked := slices.IndexFunc(v.unsplit, func(r record) bool {
		return r.line > v.rows[0].line && strings.Contains(r.text, " ") && markedClue.Matches(r.at(0))
	})
	if marked >= 0 && !Most(v.rows, func(r record) bool { return Words(r.at(0)) > 1 && !markedClue.Matches(r.at(0)) }) {
		line := v.unsplit[marked]
		mark := markedClue.Regexp().FindStringSubmatch(line.at(0))[1]
		return v, src.askSeparator(line.line, mark, `%q may start a clue: use one separator and name it, or "none" if it is part of the words`, mark)
	}
	switch {
	case v.sep == "" && src.AllWords:
		return src.splitBy(" ")
	case v.sep == "":
		return v, src.checkSpaces(v)
	case !v.Spaced || NearlyAll(len(v.split), len(v.rows)):
		return v, nil
	}
	clues := Count(v.split, func(r record) bool { return Words(r.text[r.cells[1].start:]) > Words(r.at(0)) && !IsNumber(r.at(0)) })
	mostlySplit, mostlyClues := len(v.split) > len(v.unsplit), 2*clues >= len(v.split)
	switch {
	case mostlySplit && v.unsplit[len(v.unsplit)-1].line < v.split[0].line, // the other lines are titles
		(mostlySplit || mostlyClues) && !Most(v.unsplit, isPhrase):
		return v, nil
	case mostlySplit, 2*clues > len(v.split), !slices.ContainsFunc(v.unsplit, isPhrase):
		return v, src.askSeparator(v.unsplit[0].line, v.sep,
			`some lines have %q, but not this one: name it as the separator, or "none" if it is part of the words`, v.sep)
	}
	notes.Doubt(v.split[0].row(), guessgames.DoubtfulSeparator)
	return src.splitBy("")
}

// checkSpaces asks if the spaces in a list without a separator may be one.
func (src source) checkSpaces(v sample) error {
	if !src.has(" ") {
		return nil
	}
	var lines []string
	var lengths []int
	for _, r := range v.rows {
		line := TrimMarker(trim(r.text))
		lines, lengths = append(lines, line), append(lengths, len(strings.Fields(line)))
	}
	// The rows of a grid are equally long, but for a title or the last. So are short
	// idioms, of which some have an article.
	length, even := usual(lengths)
	isEven := even == len(lengths) || even > 1 && NearlyAll(even+1, len(lengths))
	isGrid := isEven && (length > 4 || length > 2 && !slices.ContainsFunc(lines, article.Matches))
	switch {
	case len(lines) > 1 && Most(lines, pairedWord.Matches):
		return src.askSeparator(0, " ", `the lines may have a word and a number or a clue: name "space" as the separator, or "none" if each line is one entry`)
	case isGrid, Most(lines, spreadWords.Matches):
		err := src.askSeparator(0, " ", `the lines may each hold several words: read them all as words, or name the separator "none" if they are phrases`)
		err.Option, err.Suggestion = "AllWords", ""
		return err
	}
	return nil
}

// loneNameIndex finds the header of a single column. Only the plainest name is
// one, at the top or under a title and a blank line.
func (v sample) loneNameIndex(schema Schema) int {
	for i, r := range v.rows[:min(2, len(v.rows)-1)] {
		name := strings.TrimSuffix(plainName(strings.Trim(r.text, candidates+`"`)), "s")
		if name == schema.Roles[0].Use && (i == 0 || isPhrase(v.rows[0]) && r.line > v.rows[0].line+1) {
			return i
		}
	}
	return -1
}

// countTitles returns how many lines are titles above a list without a header. A
// title has several words, or a capital that the words below it lack. That alone
// would take "ice cream" for one, so it must also stand above a blank line, have a
// figure or a colon, or lack both a small first letter and the clue that every word has.
func (v sample) countTitles() int {
	top := v.top()
	capitalsAreRare := Count(top, func(r record) bool { return IsCapitalised(r.text) }) <= 2 // a title may have two lines
	isEntry := func(r record) bool {
		return r.filled() > 1 || !isPhrase(r) && (!capitalsAreRare || !IsCapitalised(r.text))
	}
	n := slices.IndexFunc(top, isEntry)
	if n <= 0 || len(top)-n < 2 || !NearlyAll(Count(top[n:], isEntry), len(top)-n) {
		return 0
	}
	setApart := top[n].line-top[n-1].line > top[n+1].line-top[n].line
	labelled := Count(top[:n], func(r record) bool { return strings.ContainsAny(r.text, digits+":") }) == n
	lacksClue := len(v.unsplit) == n && strings.IndexFunc(top[0].text, unicode.IsLower) != 0
	if setApart || labelled || lacksClue {
		return n
	}
	return 0
}

// areThemes reports whether each column is words under a heading with a capital, which most of them lack.
func areThemes(columns []Column) bool {
	return !slices.ContainsFunc(columns, func(c Column) bool {
		return c.Name+strings.Join(c.Values, "") != "" && (!IsCapitalised(c.Name) || len(c.Values) < 2 || c.Mostly(IsCapitalised) || c.IsProse())
	})
}

// MayBeGrid reports whether a header is like "Week 1,Week 2" or "Animals,Food", or
// there is none and half of the rows are three or more words. A grid has one kind of
// separator, and may have an "ice cream" but no sentence.
func (t *Table) MayBeGrid() bool {
	if t.Headed() {
		isNamed := slices.ContainsFunc(t.Columns, func(c Column) bool { return c.Use != "" || c.Is("language", "aside", "subject") })
		return t.header.names.isNumbered() || !isNamed && len(t.Columns) > 1 && areThemes(t.Columns)
	}
	rows := Count(t.sample.split, func(r record) bool {
		isMixed := r.punctuation() > 0 && r.isDelimited()
		return r.filled() > 2 && !isMixed && !slices.ContainsFunc(r.cells, func(c cell) bool { return Words(c.text) > 2 })
	})
	return rows > 0 && 2*rows >= len(t.sample.split)
}
