package delimited

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/lazy"
)

// Column is one column of a table.
type Column struct {
	Name   string   // in the header
	Use    string   // empty if the column is not read
	Values []string // those in the sample that are not blank
}

// columnsOf returns the columns of some rows, under their names.
func columnsOf(names Row, rows []Row) []Column {
	columns := Map(names.cells, func(c cell) Column { return Column{Name: norm.NFC.String(c.text)} })
	for _, r := range rows {
		for i, c := range r.cells {
			if i == len(columns) {
				columns = append(columns, Column{})
			}
			if c.text != "" {
				columns[i].Values = append(columns[i].Values, c.text)
			}
		}
	}
	return columns
}

// Kind is what the values of a column are like.
type Kind int

// The kinds of column. Only the last two can be a side beside two others.
const (
	Blank    Kind = iota
	Serial        // running numbers, IDs or dates
	Constant      // one value
	Category      // a few values, repeated
	Numbers       // other numbers
	Text
)

// Kind returns what the column's values are like.
func (c Column) Kind() Kind {
	n, different := len(c.Values), c.different()
	switch {
	case n == 0:
		return Blank
	case c.Is("id"), NearlyAll(Count(c.Values, serialCode.Matches), n), 4*running(c.Values) > 3*n: // deleted rows leave holes
		return Serial
	case different == 1 && n > 1:
		return Constant
	case c.Repeats() && different*different <= 4*n:
		// "A few" grows slowly: 20 values in 100 rows, and 63 in 1,000. Terms that
		// each have two or three senses are many more.
		return Category
	case NearlyAll(Count(c.Values, IsNumber), n):
		return Numbers
	}
	return Text
}

func (c Column) different() int { return len(slices.Compact(slices.Sorted(slices.Values(c.Values)))) }

// Filled reports whether the column has a value.
func (c Column) Filled() bool { return len(c.Values) > 0 }

// Repeats reports whether the column has each value twice, on average.
func (c Column) Repeats() bool { return 2*c.different() <= len(c.Values) }

// Mostly reports whether most of the column's values pass the test.
func (c Column) Mostly(test func(string) bool) bool { return Most(c.Values, test) }

// IsProse reports whether most of the column's values have several words.
func (c Column) IsProse() bool { return c.Mostly(func(value string) bool { return Words(value) > 1 }) }

// Language reports whether the header names the column for a language.
func (c Column) Language() bool { return c.Is("language") }

// Marked reports whether the column is a list: half of its values have a bullet
// or a running number, before texts that differ.
func (c Column) Marked() bool {
	marked := slices.DeleteFunc(slices.Clone(c.Values), func(value string) bool { return TrimMarker(value) == value })
	markers := Map(marked, func(value string) string { return strings.TrimSuffix(value, TrimMarker(value)) })
	n := running(markers) + Count(markers, func(m string) bool { return !hasDigit(m) })
	return 2*n >= len(c.Values) && Column{Values: Map(marked, TrimMarker)}.different() > 1
}

// running counts the numbers, such as "7" or "7.", that are the first, repeat or
// follow the one before, or start again at 1.
func running(values []string) (count int) {
	last := 0
	for _, value := range values {
		if n, err := strconv.Atoi(strings.TrimSuffix(strings.Trim(norm.NFKC.String(value), "#().、 \t"), ".0")); err == nil {
			if last == 0 || n == last || n == last+1 || n == 1 {
				count++
			}
			last = n
		}
	}
	return count
}

const (
	digits  = "0123456789"
	bullets = "•◦▪●○‣·・☐□✓\uf0b7" // the last is Word's
)

var (
	// marker is a bullet, with the box of a Markdown task, or a "b)", or a "1." that is
	// no part of a number. The groups hold what follows it.
	marker = lazy.Pattern{Expr: `(?s)^(?:(?:[` + bullets + `]|[-*+–—] (?:\[[ x]\] )?|[a-z]\) )\s*(\S.*)|\(?\p{Nd}+[.)．、）](?:\s+(\S.*)|([^\s\p{Nd}].*)))`}
	// serialCode is a UUID, an ID such as "card_007", or a date such as "2024-05-02T10:00" or "2/5/2024".
	serialCode = lazy.Pattern{Expr: `^([-\da-f]{16,}|\p{Latin}[-_.:#\p{Latin}]*\d{2,}|\d+[-/.]\d+[-/.]\d+([T ].*)?)$`}
	latin      = lazy.Pattern{Expr: `^\PL*\p{Latin}[\p{Latin}\PL]*$`}
	number     = lazy.Pattern{Expr: `^[^\pL\s]*\p{Nd}([^\pL\s]| \d{3})*([eE][-+]?\d+| × 10\S+)?$`}
)

// TrimMarker returns text without the "1.", "b)" or bullet that it starts with.
func TrimMarker(text string) string {
	if groups := marker.Regexp().FindStringSubmatch(text); groups != nil {
		return trim(strings.Join(groups[1:], ""))
	}
	return text
}

// IsNumber reports whether text is a number, which is one run of digits and signs, in any
// notation: "12", "-0,5", "1/20", "$3" or "1.2e-05".
func IsNumber(text string) bool { return number.Matches(text) }

func hasDigit(text string) bool { return strings.ContainsAny(text, digits) }

// IsLatin reports whether text has letters, and only Latin ones.
func IsLatin(text string) bool { return latin.Matches(text) }

// IsCapitalised reports whether text starts with a capital.
func IsCapitalised(text string) bool { return strings.IndexFunc(text, unicode.IsUpper) == 0 }

// Words returns about how many words text has, less its list marker. Chinese,
// Japanese and Thai have no spaces, so there four characters count as one.
func Words(text string) int {
	unspaced := Count([]rune(text), func(c rune) bool { return '\u3040' <= c && c <= '\u9fff' || unicode.Is(unicode.Thai, c) })
	return len(strings.Fields(TrimMarker(text))) + max(unspaced-1, 0)/4
}

// shape says how many fields a row should have, and what becomes of more.
type shape struct {
	width     int
	aligned   bool // a run of separators stands for one, as when tabs line up the second column
	joinsTail bool // the last column takes the rest of a row that is wider
	cutsTail  bool // or else the rest is dropped
}

func (src source) findShape(v sample, h header) shape {
	width, even := v.width()
	s := shape{width: width}
	anki, second := src.Anki, src.Roles[1]
	switch {
	case src.AllWords, v.Format != plainText:
		return shape{width: MaxColumns}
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
// end of the row if the options choose it as the second side, and no column after it,
// and no theme follows.
func (src source) proseWidth(v sample, width int) int {
	columns, last := columnsOf(Row{}, v.split), columnGiven(src.Roles[1].Given, Row{})
	isLast := !slices.ContainsFunc(src.Roles, func(role Role) bool { return columnGiven(role.Given, Row{}) > last })
	if last > 0 && last+1 < width && isLast && columns[last].IsProse() && !columns[last+1].Repeats() {
		return last + 1
	}
	return width
}

func fillsOnlyEnds(r Row) bool {
	return r.filled() == 2 && r.Field(0) != "" && r.Field(len(r.cells)-1) != ""
}

// fit gives a row that is too wide its width back, where separators without
// quotes are part of its text. It returns the reason for a note, if one is due.
func (t *Table) fit(r *Row) (reason guessgames.Reason) {
	isPunctuation := func(i int) bool { return r.cells[i].afterPunctuation }
	switch punctuation := r.punctuation(); {
	case t.shape.aligned && len(r.cells) > 2 && fillsOnlyEnds(*r):
		r.cells = slices.Delete(r.cells, 1, len(r.cells)-1)
	case punctuation == 0:
	case r.isWhole(t.Schema):
		r.join(isPunctuation)
	case !t.Spaced && len(r.cells)-punctuation >= t.shape.width:
		r.join(isPunctuation)
		reason = guessgames.Rejoined
	}
	for len(r.cells) > max(t.shape.width, 1) && r.Field(len(r.cells)-1) == "" {
		r.cells = r.cells[:len(r.cells)-1]
	}
	if t.shape.joinsTail && len(r.cells) > t.shape.width && !r.quotedFrom(t.shape.width-1) {
		r.join(func(i int) bool { return i >= t.shape.width })
		return guessgames.Rejoined
	}
	if t.shape.cutsTail && len(r.cells) > t.shape.width {
		r.cells = r.cells[:t.shape.width]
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
