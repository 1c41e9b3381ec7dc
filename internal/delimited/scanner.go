package delimited

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/lazy"
)

// scanner splits delimited text into rows. It reads what encoding/csv writes,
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
func (s scanner) records(yield func(Row) bool) {
	var r Row
	for s.pos < len(s.text) {
		s.split(&r)
		if s.sep == "|" && !r.isBare() && rule.Matches(s.text[s.pos:s.rowEnd(s.pos)]) {
			r.ruled, s.table = true, true
			s.split(&Row{})
		}
		if r.isComment(s.anki) {
			r.skip = guessgames.Comment
		}
		isRemark := r.skip != "" && r.filled() == 1 && (s.anki || remark.Matches(r.Field(0)))
		if r.filled() > 0 && !isRemark && !yield(r) {
			return
		}
	}
}

var (
	rule   = lazy.Pattern{Expr: `^[ |]*:?-+:? *[|+][-:+| ]*$`} // under the header of a Markdown table
	remark = lazy.Pattern{Expr: `^#+( |$)`}                    // unlike a hashtag, is skipped without a note
)

func (r Row) isComment(anki bool) bool {
	switch first := r.cells[0].text; {
	case anki || !strings.HasPrefix(first, "#"):
		return strings.HasPrefix(r.Text, "#")
	case strings.HasPrefix(strings.TrimLeft(first, "#"), " "):
		return !r.isDelimited() || strings.Contains(first, ": ")
	}
	return r.filled() == 1 && !r.cells[0].quoted
}

// split reads the row at pos. It stops splitting past the limit of columns.
func (s *scanner) split(r *Row) {
	*r = Row{Line: s.lines + 1, cells: r.cells[:0]}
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
		c, last := cell{text: trim(s.text[start:end])}, cellAt(r.cells, len(r.cells)-1)
		if quotes && strings.HasPrefix(c.text, `"`) {
			if text, after, ok := s.unquote(r, start); ok {
				c, end = cell{text: text, quoted: true}, after
			}
		}
		if end > rowEnd {
			rowEnd = s.rowEnd(end)
		}
		c.start, c.end = start-s.pos, end-s.pos
		c.afterPunctuation = last.isPlainText() && c.isPlainText() && s.isPunctuation(start)
		r.cells = append(r.cells, c)
		if end == rowEnd {
			break
		}
		start = end + len(s.sep)
	}
	r.Text = s.text[s.pos:rowEnd]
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
func (s *scanner) unquote(r *Row, start int) (text string, end int, ok bool) {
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
	trusted := s.anki || strings.Contains(text, `""`) || cellAt(r.cells, len(r.cells)-1).quoted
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

// Row is a row as its format gives it.
type Row struct {
	Line  int
	Text  string // as it is written
	cells []cell
	skip  guessgames.Reason // why it is no row, though it may have been meant as one
	doubt guessgames.Reason // why it may not be read as it was meant
	ruled bool              // it is the header of a Markdown table
}

type cell struct {
	text       string   // unquoted and trimmed
	items      []string // of a JSON array, which text joins
	start, end int      // in the row's text
	quoted     bool
	// afterPunctuation is set if the separator before the cell could be part of the
	// text, as in "big, tall" and "1,000".
	afterPunctuation bool
}

func (c cell) isPlainText() bool { return c.text != "" && !c.quoted }

// rowOf returns a row of the given fields.
func rowOf(line int, text string, fields ...string) Row {
	return Row{Line: line, Text: text, cells: Map(fields, func(field string) cell { return cell{text: trim(field)} })}
}

// trim removes white space from both ends, with the invisible marks that pasting
// and joining files leave, and the end mark of DOS.
func trim(text string) string { return strings.TrimFunc(text, isSpace) }

func isSpace(c rune) bool { return unicode.IsSpace(c) || c == '\u200b' || c == '\ufeff' || c == '\x1a' }

// filled returns the number of cells that are not blank.
func (r Row) filled() int { return Count(r.cells, func(c cell) bool { return c.text != "" }) }

// punctuation returns the number of separators that could be part of the text.
func (r Row) punctuation() int {
	return Count(r.cells, func(c cell) bool { return c.afterPunctuation })
}

// isBare reports whether the row has no separator.
func (r Row) isBare() bool { return len(r.cells) == 1 }

// isDelimited reports whether more than punctuation splits the row.
func (r Row) isDelimited() bool { return r.filled()-r.punctuation() > 1 }

// isWhole reports whether the row is one field that needs no other.
func (r Row) isWhole(s Schema) bool { return s.Whole != nil && !r.isDelimited() && s.Whole(r.Text) }

// quotedFrom reports whether cell i or a later one has quotes.
func (r Row) quotedFrom(i int) bool {
	return slices.ContainsFunc(r.cells[i:], func(c cell) bool { return c.quoted })
}

func (r Row) clone() Row {
	r.cells = slices.Clone(r.cells)
	return r
}

func cellAt(cells []cell, i int) cell {
	if i < 0 || i >= len(cells) {
		return cell{}
	}
	return cells[i]
}

// Field returns a field of the row, or "" if it has no such column. In the rows of a
// [Table] it is in NFC.
func (r Row) Field(column int) string { return cellAt(r.cells, column).text }

// Items returns the texts of a field that is a JSON array, or else nil.
func (r Row) Items(column int) []string { return cellAt(r.cells, column).items }

// Len returns the number of fields.
func (r Row) Len() int { return len(r.cells) }
