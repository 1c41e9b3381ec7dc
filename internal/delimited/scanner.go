package delimited

import (
	"slices"
	"strings"
	"unicode/utf8"

	"guessgames.example/guessgames"
)

// scanner splits text into rows. It reads what encoding/csv writes, but a quote
// that does not enclose a whole field is text, and fields share the memory of
// the file.
type scanner struct {
	text     string
	sep      string // empty if each line is one field
	pair     bool   // split at the first separator only, and know no quotes
	anki     bool   // every line that starts with # is a comment, and quotes are trusted
	spaced   bool   // the file has a space after its separators
	pos      int
	lines    int // before pos
	lastLine int // no row starts after it
	err      error
	row
}

type row struct {
	line       int
	start, end int // in the text
	fields     []field
	width      int  // up to the last field that is not blank
	filled     int  // fields that are not blank
	quoteDoubt bool // a quote may or may not run on to later lines
}

type field struct {
	text       string // unquoted and trimmed
	start, end int    // in the text, between the separators
	quoted     bool
}

func (s *scanner) setSeparator(sep string) {
	s.sep, s.pair = sep, utf8.RuneCountInString(sep) > 1
}

// scan moves to the next row that is not blank.
func (s *scanner) scan() bool {
	for s.pos < len(s.text) && s.err == nil && s.lines < s.lastLine {
		if s.text[s.pos] == '\n' {
			s.pos++
			s.lines++
		} else if s.split(); s.filled > 0 {
			return s.err == nil
		}
	}
	return false
}

// split reads the row at pos.
func (s *scanner) split() {
	s.lines++
	s.line, s.start, s.end = s.lines, s.pos, s.lineEnd(s.pos)
	s.fields, s.width, s.filled, s.quoteDoubt = s.fields[:0], 0, 0, false
	for start := s.pos; ; {
		end := s.fieldEnd(start)
		text, quoted := s.text[start:end], false
		if !isTrimmed(text) {
			text = trim(text)
		}
		if text != "" && text[0] == '"' {
			if inner, after, ok := s.unquote(start); ok {
				text, end, quoted = inner, after, true
			}
		}
		n := len(s.fields)
		s.fields = slices.Grow(s.fields, 1)[:n+1]
		f := &s.fields[n] // filled in place, which is much faster than a copy
		f.text, f.start, f.end, f.quoted = text, start, end, quoted
		if text != "" {
			s.width = n + 1
			s.filled++
		}
		switch {
		case len(text) > MaxField:
			s.err = longField(s.line)
		case n == MaxColumns:
			s.err = Refuse(s.line, guessgames.TooLong, "", "the row has more than the limit of %d fields", MaxColumns)
		case end < s.end:
			start = end + len(s.sep)
			continue
		}
		s.pos = min(s.end+1, len(s.text))
		return
	}
}

func longField(line int) error {
	return Refuse(line, guessgames.TooLong, "", "a field is longer than the limit of %d MiB", MaxField>>20)
}

func (s *scanner) lineEnd(from int) int {
	if i := strings.IndexByte(s.text[from:], '\n'); i >= 0 {
		return from + i
	}
	return len(s.text)
}

func (s *scanner) fieldEnd(from int) int {
	i := -1
	if len(s.sep) == 1 {
		i = strings.IndexByte(s.text[from:s.end], s.sep[0])
	} else if s.sep != "" && (!s.pair || len(s.fields) == 0) {
		i = strings.Index(s.text[from:s.end], s.sep)
	}
	if i < 0 {
		return s.end
	}
	return from + i
}

// prose reports whether the separator that ends at i reads as punctuation, as
// in "big, tall", "1,000" or "{{c1,2::gap}}".
func (s *scanner) prose(i int) bool {
	if s.sep != "," && s.sep != ";" || i == len(s.text) {
		return false
	}
	if s.sep == "," && i > 1 && isDigit(s.text[i-2]) && isDigit(s.text[i]) {
		n := digits(s.text[i:])
		return n == 3 || strings.HasPrefix(s.text[i+n:], "::")
	}
	return s.text[i] == ' '
}

// joins reports whether field i reads as the rest of the field before it.
func (s *scanner) joins(i int) bool {
	f, before := &s.fields[i], &s.fields[i-1]
	return s.prose(f.start) && !f.quoted && !before.quoted && f.text != "" && before.text != ""
}

// joints counts the fields that read as the rest of the one before.
func (s *scanner) joints() (n int) {
	for i := 1; i < s.width; i++ {
		if s.joins(i) {
			n++
		}
	}
	return n
}

// raw returns the row as it was written.
func (s *scanner) raw() string { return s.text[s.start:s.end] }

func isDigit(c byte) bool { return c-'0' < 10 }

// digits returns how many digits text starts with.
func digits(text string) (n int) {
	for n < len(text) && isDigit(text[n]) {
		n++
	}
	return n
}

// isComment reports whether the row is a remark. Outside Anki's files, one that
// a separator splits is data; where separators are not spaced, punctuation
// splits nothing.
func (s *scanner) isComment(spaced bool) bool {
	first := &s.fields[0]
	if first.text == "" || first.text[0] != '#' {
		return false
	}
	if s.anki {
		return s.text[s.start] == '#'
	}
	remark := strings.HasPrefix(first.text, "# ")
	return s.filled == 1 && (remark || !first.quoted) || remark && !spaced && s.filled-s.joints() == 1
}

// scanData moves to the next row that is neither blank nor a comment.
func (s *scanner) scanData() bool {
	for s.scan() {
		if !s.isComment(false) {
			return true
		}
	}
	return false
}
