package delimited

import (
	"slices"
	"strings"
	"unicode"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/lazy"
)

// This file has the rules for a schema of one field, in which a line need not be
// split, and a title is as good an entry as any.

var (
	// markedClue is a line such as "bat - it flies", but not "Avengers: Infinity War".
	markedClue = lazy.Pattern{Expr: `^\S+( [-–—] |: )(\S+ )+\P{Lu}\S*$`}
	// pairedWord has a number beside it, or is in capitals before its clue.
	pairedWord = lazy.Pattern{Expr: `^(\S+ [\d.,]+|[\d.,]+ \S+|\p{Lu}{2,} \S+ .*\p{Ll}.*)$`}
	// spreadWords are set apart by wide spaces, or are more than any phrase that can be guessed.
	spreadWords = lazy.Pattern{Expr: `  |(\S+ ){15}`}
	// article tells a phrase from a row of separate words.
	article = lazy.Pattern{Expr: `(^| )(the|an?|der|die|das|les?|la|el|los|il) `}
)

func isPhrase(r Row) bool { return Words(r.Text) > 1 }

// settleList returns the sample by which a list is read, given the most even one.
// If only some lines have a comma and a space, that starts a clue in "otter, It
// swims" among words, but not in "well, well" among phrases.
func (src source) settleList(v sample, notes *Notes) (sample, error) {
	for _, r := range v.unsplit {
		if mark := markedClue.Regexp().FindStringSubmatch(r.Field(0)); mark != nil && r.Line > v.rows[0].Line {
			return v, src.askSeparator(r.Line, mark[1], `%q may start a clue: use one separator and name it, or "none" if it is part of the words`, mark[1])
		}
	}
	switch {
	case v.sep == "" && src.AllWords:
		return src.splitBy(" ")
	case v.sep == "" && src.has(" "):
		return v, src.checkSpaces(v)
	case !v.Spaced || NearlyAll(len(v.split), len(v.rows)):
		return v, nil
	}
	clues := Count(v.split, func(r Row) bool { return Words(r.Text[r.cells[1].start:]) > Words(r.Field(0)) && !IsNumber(r.Field(0)) })
	mostlySplit, mostlyClues := len(v.split) > len(v.unsplit), 2*clues >= len(v.split)
	switch {
	case (mostlySplit || mostlyClues) && !Most(v.unsplit, isPhrase):
		return v, nil
	case mostlySplit, 2*clues > len(v.split), !slices.ContainsFunc(v.unsplit, isPhrase):
		return v, src.askSeparator(v.unsplit[0].Line, v.sep,
			`some lines have %q, but not this one: name it as the separator, or "none" if it is part of the words`, v.sep)
	}
	notes.Doubt(v.split[0], guessgames.DoubtfulSeparator)
	return src.splitBy("")
}

// checkSpaces asks if the spaces in a list without a separator may be one.
func (src source) checkSpaces(v sample) error {
	lines := Map(v.rows, func(r Row) string { return TrimMarker(trim(r.Text)) })
	// The rows of a grid are equally long, but for a title or the last. So are short
	// idioms, of which some have an article.
	length, even := usual(Map(lines, func(line string) int { return len(strings.Fields(line)) }))
	isEven := even == len(lines) || even > 1 && NearlyAll(even+1, len(lines))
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

// countTitles returns how many lines are titles above a list without a header. A
// title has several words, or a capital that the words below it lack. That alone
// would take "ice cream" for one, so it must also stand above a blank line, have a
// figure or a colon, or lack both a small first letter and the clue that every word has.
func (v sample) countTitles() int {
	top := v.top()
	capitalsAreRare := Count(top, func(r Row) bool { return IsCapitalised(r.Text) }) <= 2 // a title may have two lines
	isEntry := func(r Row) bool {
		return r.filled() > 1 || !isPhrase(r) && (!capitalsAreRare || !IsCapitalised(r.Text))
	}
	n := slices.IndexFunc(top, isEntry)
	if n <= 0 || len(top)-n < 2 || !NearlyAll(Count(top[n:], isEntry), len(top)-n) {
		return 0
	}
	setApart := top[n].Line-top[n-1].Line > top[n+1].Line-top[n].Line
	labelled := Count(top[:n], func(r Row) bool { return strings.ContainsAny(r.Text, digits+":") }) == n
	lacksClue := len(v.unsplit) == n && strings.IndexFunc(top[0].Text, unicode.IsLower) != 0
	if setApart || labelled || lacksClue {
		return n
	}
	return 0
}

// areThemes reports whether each column is words under a short heading with a capital, which most of them lack.
func areThemes(columns []Column) bool {
	return !slices.ContainsFunc(columns, func(c Column) bool {
		return c.Name+strings.Join(c.Values, "") != "" && (!IsCapitalised(c.Name) || Words(c.Name) > 2 || !c.Filled() || c.Mostly(IsCapitalised) || c.IsProse())
	})
}

// MayBeGrid reports whether a header is like "Week 1,Week 2" or "Animals,Food", or
// there is none and half of the rows are three or more words. A grid may have an
// "ice cream", but no sentence.
func (t *Table) MayBeGrid() bool {
	if t.Headed() {
		isNamed := slices.ContainsFunc(t.Columns, func(c Column) bool { return c.Use != "" || c.Is("language", "aside", "subject") })
		return series.Matches(t.header.names.Text) || !isNamed && areThemes(t.Columns)
	}
	rows := Count(t.split, func(r Row) bool {
		return r.filled() > 2 && !slices.ContainsFunc(r.cells, func(c cell) bool { return Words(c.text) > 2 })
	})
	return rows > 0 && 2*rows >= len(t.split)
}
