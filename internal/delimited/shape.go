package delimited

import (
	"slices"
	"strings"

	"guessgames.example/guessgames"
)

// shape says how many fields a row should have, and what becomes of more.
type shape struct {
	width     int
	spaced    bool // punctuation separates fields
	aligned   bool // a run of separators stands for one, as when tabs line up the second column
	joinsTail bool // the last column takes the rest of a row that is wider
	cutsTail  bool // or else the rest is dropped
	schema    Schema
}

func (src source) findShape(v sample, h header) shape {
	width, even := v.width()
	s := shape{width: width, spaced: v.Spaced, schema: src.Schema}
	anki, second := src.Anki, src.Roles[1]
	switch {
	case src.AllWords, v.Format != plainText:
		return shape{width: MaxColumns, spaced: true}
	case len(h.names.cells) > 0:
		s.width = len(h.names.cells)
		s.joinsTail = s.width == 2 || src.meaning(h.names.Field(s.width-1)) == second.Use
		s.cutsTail = !anki
	case anki: // note types differ in their number of fields
	case v.Spaced:
		s.width, s.joinsTail = src.proseWidth(v, width), true
	case src.OneField && (v.sep != " " || even == len(v.split) && width <= 4):
		// A third field is a theme. Between spaces, that holds only if every row has the
		// same few fields: otherwise they are the words of a clue.
	case !strings.Contains(candidates, v.sep) && second.Given == "":
		s.width, s.joinsTail = 2, true // as in Quizlet's export, which quotes nothing
	default:
		s.joinsTail = s.width == 2
	}
	s.joinsTail = s.joinsTail && v.sep != "\t" && v.sep != "|" // These are no part of any text.
	hasPairs := Count(v.split, fillsOnlyEnds) == len(v.split) && even < len(v.split)
	s.aligned = !anki && (s.width == 2 && (s.joinsTail || hasPairs) || v.sep == "\t" && hasPairs)
	return s
}

// proseWidth returns the width of a spaced file. A column of phrases runs on to the
// end of the row if it is the last that the options choose, and no theme follows. So
// does a list's clue if the rest is a phrase too, as in "owl, a wise, old bird".
func (src source) proseWidth(v sample, width int) int {
	columns := columnsOf(Row{}, v.split)
	given := func(role Role) int { return columnGiven(role.Given, Row{}) }
	last := given(src.Roles[1])
	if last < 0 && src.OneField && len(columns) > 2 && columns[2].IsProse() {
		last = 1
	}
	isLast := last >= 0 && last+1 < width && !slices.ContainsFunc(src.Roles, func(role Role) bool { return given(role) > last })
	if isLast && columns[last].IsProse() && !columns[last+1].Repeats() {
		return last + 1
	}
	return width
}

func fillsOnlyEnds(r Row) bool {
	return r.filled() == 2 && r.Field(0) != "" && r.Field(len(r.cells)-1) != ""
}

// fit gives a row that is too wide its width back, where separators without
// quotes are part of its text. It returns the reason for a note, if one is due.
func (s shape) fit(r *Row) (reason guessgames.Reason) {
	isPunctuation := func(i int) bool { return r.cells[i].afterPunctuation }
	switch punctuation := r.punctuation(); {
	case s.aligned && len(r.cells) > 2 && fillsOnlyEnds(*r):
		r.cells = slices.Delete(r.cells, 1, len(r.cells)-1)
	case punctuation == 0:
	case r.isWhole(s.schema):
		r.join(isPunctuation)
	case !s.spaced && len(r.cells)-punctuation >= s.width:
		r.join(isPunctuation)
		reason = guessgames.Rejoined
	}
	for len(r.cells) > max(s.width, 1) && r.Field(len(r.cells)-1) == "" {
		r.cells = r.cells[:len(r.cells)-1]
	}
	if s.joinsTail && len(r.cells) > s.width && !r.quotedFrom(s.width-1) {
		r.join(func(i int) bool { return i >= s.width })
		return guessgames.Rejoined
	}
	if s.cutsTail && len(r.cells) > s.width {
		r.cells = r.cells[:s.width]
		return guessgames.ExtraFields
	}
	return reason
}

// join makes each cell whose index passes the test the end of the cell before it.
// A blank cell takes no separator from it.
func (r *Row) join(joins func(i int) bool) {
	kept := r.cells[:1]
	for i := 1; i < len(r.cells); i++ {
		switch last := &kept[len(kept)-1]; {
		case !joins(i):
			kept = append(kept, r.cells[i])
		case last.text == "":
			*last = r.cells[i]
		default:
			last.end = r.cells[i].end
			last.text = trim(r.Text[last.start:last.end])
		}
	}
	r.cells = kept
}
