package delimited

import (
	"cmp"
	"slices"
	"strings"
)

// The first rows decide the separator and the columns: a few if they are all
// alike, and otherwise more.
const (
	fewRows     = 8
	sampleRows  = 64
	sampleLines = 10_000 // blank ones and comments included
)

// survey is what the first rows look like under one separator.
type survey struct {
	sep    string
	rows   int
	alone  int // rows that the schema says are whole in one field
	bare   int // other rows without the separator
	padded int // rows with the separator, but one field

	split  int // rows with two fields or more, of which
	firm   int // have a separator that is no punctuation,
	loose  int // have none without a space after it,
	quoted int // have a quoted field,
	even   int // have the commonest width,
	pairs  int // have two fields and no empty one after them

	width      int // that width
	margin     int // blank columns on the left
	unsplit    int // the first line with one field
	firstSplit int // and with more
}

// spaced reports whether the file puts a space after its separators.
func (v survey) spaced() bool { return 2*v.loose >= v.split }

// punctuation reports whether the separator could be just part of the text.
func (v survey) punctuation() bool { return 2*v.firm <= v.split }

// regular reports whether all the rows are split firmly and alike.
func (v survey) regular() bool { return v.rows > 0 && v.firm == v.rows && v.even == v.rows }

func (v survey) score() int { return 2*v.split + v.even + 2*v.quoted }

// beats reports whether v is a better reading than one that would win a tie.
func (v survey) beats(earlier survey) bool {
	// A few odd rows do not outweigh tabs, nor make punctuation the separator.
	if v.quoted <= earlier.quoted && (earlier.sep == "\t" && 2*earlier.split > v.split ||
		v.punctuation() && !earlier.punctuation() && 2*earlier.split >= v.split) {
		return false
	}
	return v.score() > earlier.score()
}

// sample returns a scanner of the first rows that s has left.
func (s scanner) sample(sep string) scanner {
	s.setSeparator(sep)
	s.lastLine = s.lines + sampleLines
	return s
}

// survey looks at the first rows of the table.
func (t *Table) survey(sep string) survey {
	if v := t.surveyOf(fewRows, t.sample(sep)); v.regular() || v.rows < fewRows {
		return v
	}
	return t.surveyOf(sampleRows, t.sample(sep))
}

func (t *Table) surveyOf(rows int, s scanner) survey {
	v := survey{sep: s.sep}
	var widths, firmWidths [32]int
	for v.rows < rows && s.scanData() {
		margin := slices.IndexFunc(s.fields, func(f field) bool { return f.text != "" })
		if v.rows++; v.rows == 1 || margin < v.margin {
			v.margin = margin
		}
		switch {
		case t.schema.Alone != nil && t.schema.Alone(s.raw()):
			v.alone++
		case len(s.fields) == 1:
			v.bare++
		}
		if s.filled-s.entities() < 2 {
			v.unsplit = cmp.Or(v.unsplit, s.line)
			if s.filled == 1 && len(s.fields) > 1 {
				v.padded++
			}
			continue
		}
		v.split, v.firstSplit = v.split+1, cmp.Or(v.firstSplit, s.line)
		if s.filled == 2 && s.width == len(s.fields) {
			v.pairs++
		}
		widths[min(s.width, len(widths)-1)]++
		if joints := s.joints(); s.filled-joints > 1 {
			v.firm++
			firmWidths[min(s.width-joints, len(widths)-1)]++
		}
		if !slices.ContainsFunc(s.fields[margin+1:], func(f field) bool { return f.text != "" && !s.prose(f.start) }) {
			v.loose++
		}
		if slices.ContainsFunc(s.fields, func(f field) bool { return f.quoted }) {
			v.quoted++
		}
	}
	if !v.spaced() {
		widths = firmWidths
	}
	for width, n := range widths {
		if n > v.even {
			v.width, v.even = width, n
		}
	}
	return v
}

// entities counts the row's semicolons that end a common HTML entity.
func (s *scanner) entities() (n int) {
	if s.sep == ";" && strings.Contains(s.raw(), "&") {
		for _, entity := range [...]string{"&amp;", "&nbsp;", "&lt;", "&gt;", "&quot;"} {
			n += strings.Count(s.raw(), entity)
		}
	}
	return n
}
