package delimited

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"guessgames.example/guessgames"
)

// scanner splits delimited text into records. It reads what encoding/csv writes,
// but a quote that does not enclose a whole field is text, where that package would
// let it swallow the rows below.
type scanner struct {
	text  string
	sep   string // empty if each row is one field
	end   string // of a row
	anki  bool   // every line that starts with # is a comment, and quotes are trusted
	table bool   // the rule of a Markdown table has been passed
	pos   int
	lines int // before pos
}

// records yields those that are neither blank nor plainly comments. Each overwrites
// the one before.
func (s scanner) records(yield func(*record) bool) {
	var r record
	for s.pos < len(s.text) {
		s.split(&r)
		if s.sep == "|" && !r.isBare() && rule.Matches(s.text[s.pos:s.rowEnd(s.pos)]) {
			r.ruled, s.table = true, true
			s.split(&record{})
		}
		if r.isComment(s.anki) {
			r.skip = guessgames.Comment
		}
		isRemark := r.skip != "" && r.filled() == 1 && (s.anki || remark.Matches(r.at(0)))
		if r.filled() > 0 && !isRemark && !yield(&r) {
			return
		}
	}
}

var (
	rule   = Pattern{Expr: `^[ |]*:?-+:? *[|+][-:+| ]*$`} // under the header of a Markdown table
	remark = Pattern{Expr: `^#+( |$)`}                    // unlike a hashtag, is skipped without a note
)

func (r record) isComment(anki bool) bool {
	switch first := r.cells[0].text; {
	case anki || !strings.HasPrefix(first, "#"):
		return strings.HasPrefix(r.text, "#")
	case strings.HasPrefix(strings.TrimLeft(first, "#"), " "):
		return !r.isDelimited() || strings.Contains(first, ": ")
	}
	return r.filled() == 1 && !r.cells[0].quoted
}

// split reads the record at pos. It stops splitting past the limit of columns.
func (s *scanner) split(r *record) {
	*r = record{line: s.lines + 1, cells: r.cells[:0]}
	// A separator of several characters is Quizlet's: it splits a row once, and
	// quotes are text.
	pair := utf8.RuneCountInString(s.sep) > 1
	quotes := !pair && s.end == "\n" && (!s.anki || s.text[s.pos] != '#')
	rowEnd := s.rowEnd(s.pos)
	for start := s.pos; ; {
		end := rowEnd
		if len(r.cells) < MaxColumns && (!pair || len(r.cells) == 0) {
			end = s.fieldEnd(start, rowEnd)
		}
		c := cell{text: trim(s.text[start:end])}
		if quotes && strings.HasPrefix(c.text, `"`) {
			if text, after, ok := s.unquote(r, start); ok {
				c, end = cell{text: text, quoted: true}, after
			}
		}
		if end > rowEnd {
			rowEnd = s.rowEnd(end)
		}
		c.start, c.end = start-s.pos, end-s.pos
		if n := len(r.cells); n > 0 && c.isPlainText() && r.cells[n-1].isPlainText() {
			c.afterPunctuation = s.isPunctuation(start)
		}
		r.cells = append(r.cells, c)
		if end == rowEnd {
			break
		}
		start = end + len(s.sep)
	}
	r.text = s.text[s.pos:rowEnd]
	next := min(rowEnd+len(s.end), len(s.text))
	s.lines += strings.Count(s.text[s.pos:next], "\n")
	s.pos = next
}

func (s *scanner) rowEnd(from int) int {
	row, _, _ := strings.Cut(s.text[from:], s.end)
	return from + len(row)
}

// fieldEnd returns the place of the next separator, or else rowEnd.
func (s *scanner) fieldEnd(from, rowEnd int) int {
	for s.sep != "" {
		field, _, found := strings.Cut(s.text[from:rowEnd], s.sep)
		isEntity := s.sep == ";" && slices.ContainsFunc(entities, func(e string) bool { return strings.HasSuffix(field, e) })
		isEscaped := s.table && strings.HasSuffix(field, `\`)
		if !found || !isEntity && !isEscaped {
			return from + len(field)
		}
		from += len(field) + len(s.sep)
	}
	return rowEnd
}

// entities are those that Anki writes. Their semicolons separate nothing.
var entities = []string{"&amp", "&nbsp", "&lt", "&gt", "&quot"}

// isPunctuation reports whether the separator that ends at i reads as part of
// the text: "big, tall", "1,000" or "{{c1,2::gap}}".
func (s *scanner) isPunctuation(i int) bool {
	after := s.text[i:]
	if s.sep == "," && i > 1 && '0' <= s.text[i-2] && s.text[i-2] <= '9' {
		rest := strings.TrimLeft(after, digits)
		if n := len(after) - len(rest); n > 0 {
			return n == 3 || strings.HasPrefix(rest, "::")
		}
	}
	return (s.sep == "," || s.sep == ";") && strings.HasPrefix(after, " ")
}

// unquote reads the field at start, which begins with a quote, as a quoted field
// if it is one, and returns its text and its end.
//
// The search ends at the next odd run of quotes, and only an odd run starts a
// search that outlasts it, so stray quotes cost linear time in all.
func (s *scanner) unquote(r *record, start int) (text string, end int, ok bool) {
	open := start + strings.IndexByte(s.text[start:], '"') + 1
	shut := open
	for {
		i := strings.IndexByte(s.text[shut:], '"')
		if i < 0 {
			return "", 0, false
		}
		shut += i
		if !strings.HasPrefix(s.text[shut+1:], `"`) {
			break
		}
		shut += len(`""`)
	}
	rest := strings.TrimLeftFunc(s.text[shut+1:], func(c rune) bool {
		return isSpace(c) && c != '\n' && !strings.ContainsRune(s.sep, c)
	})
	if rest != "" && rest[0] != '\n' && (s.sep == "" || !strings.HasPrefix(rest, s.sep)) {
		return "", 0, false
	}
	text = s.text[open:shut]
	// A program wrote the quotes if it doubled some, or quoted the field before.
	trusted := s.anki || strings.Contains(text, `""`) || len(r.cells) > 0 && r.cells[len(r.cells)-1].quoted
	if !trusted && strings.Contains(text, "\n") && (s.sep == "" || s.separators(text) > 0) {
		r.doubt = guessgames.DoubtfulQuote
		if s.sep == "" || s.enclosesRows(open, shut) {
			return "", 0, false
		}
	}
	return trim(strings.ReplaceAll(text, `""`, `"`)), len(s.text) - len(rest), true
}

// enclosesRows reports whether most of the lines that a quote runs on to have as
// many separators as the line on which it opens. The quotes are then stray ones.
func (s *scanner) enclosesRows(open, shut int) bool {
	start := strings.LastIndexByte(s.text[:open], '\n') + 1
	lines := strings.FieldsFunc(s.text[start:s.rowEnd(shut)], func(c rune) bool { return c == '\n' })
	want := s.separators(lines[0])
	return want > 0 && Most(lines[1:], func(line string) bool { return s.separators(line) == want })
}

// separators counts those in text that have no space after them.
func (s *scanner) separators(text string) int {
	return strings.Count(text, s.sep) - strings.Count(text, s.sep+" ")
}

// record is a row as its format gives it.
type record struct {
	line  int
	text  string // as it is written
	cells []cell
	skip  guessgames.Reason // why it is no row, though it may have been meant as one
	doubt guessgames.Reason // why it may not be read as it was meant
	ruled bool              // it is the header of a Markdown table
}

type cell struct {
	text       string   // unquoted and trimmed
	items      []string // of a JSON array, which text joins
	start, end int      // in the record's text
	quoted     bool
	// afterPunctuation is set if the separator before the cell could be part of the
	// text, as in "big, tall" and "1,000".
	afterPunctuation bool
}

func (c cell) isPlainText() bool { return c.text != "" && !c.quoted }

// recordOf returns a record of the given fields.
func recordOf(line int, text string, fields ...string) *record {
	r := &record{line: line, text: text, cells: make([]cell, len(fields))}
	for i, field := range fields {
		r.cells[i].text = trim(field)
	}
	return r
}

// trim removes white space from both ends, with the invisible marks that pasting
// and joining files leave.
func trim(text string) string { return strings.TrimFunc(text, isSpace) }

func isSpace(c rune) bool { return unicode.IsSpace(c) || c == '\u200b' || c == '\ufeff' }

// filled returns the number of cells that are not blank.
func (r record) filled() int { return Count(r.cells, func(c cell) bool { return c.text != "" }) }

// punctuation returns the number of separators that could be part of the text.
func (r record) punctuation() int {
	return Count(r.cells, func(c cell) bool { return c.afterPunctuation })
}

// isBare reports whether the record has no separator.
func (r record) isBare() bool { return len(r.cells) == 1 }

// isDelimited reports whether more than punctuation splits the record.
func (r record) isDelimited() bool { return r.filled()-r.punctuation() > 1 }

// isWhole reports whether the record is one field that needs no other.
func (r record) isWhole(s Schema) bool { return s.Whole != nil && !r.isDelimited() && s.Whole(r.text) }

// quotedFrom reports whether cell i or a later one has quotes.
func (r record) quotedFrom(i int) bool {
	return slices.ContainsFunc(r.cells[i:], func(c cell) bool { return c.quoted })
}

func (r record) clone() record {
	r.cells = slices.Clone(r.cells)
	return r
}

// at returns the text of a cell, or "" if the record is too short to have it.
func (r record) at(i int) string {
	if i >= len(r.cells) {
		return ""
	}
	return r.cells[i].text
}

func (r record) row() Row { return Row{Line: r.line, Text: r.text} }
