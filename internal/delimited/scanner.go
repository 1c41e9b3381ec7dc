package delimited

import (
	"strings"
	"unicode"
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
	quotes := !s.pair && (!s.anki || s.text[s.pos] != '#')
	for start := s.pos; ; {
		f := field{start: start, end: s.end}
		if !s.pair || len(s.fields) == 0 {
			f.end = s.fieldEnd(start)
		}
		f.text = trim(s.text[start:f.end])
		if quotes && f.text != "" && f.text[0] == '"' {
			s.unquote(&f)
		}
		s.fields = append(s.fields, f)
		if f.text != "" {
			s.width = len(s.fields)
			s.filled++
		}
		switch {
		case len(f.text) > MaxField:
			s.err = longField(s.line)
		case len(s.fields) > MaxColumns:
			s.err = Refuse(s.line, guessgames.TooLong, "", "the row has more than the limit of %d fields", MaxColumns)
		case f.end < s.end:
			start = f.end + len(s.sep)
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
	if s.sep != "" {
		if i := strings.Index(s.text[from:s.end], s.sep); i >= 0 {
			return from + i
		}
	}
	return s.end
}

// unquote reads f, which starts with a quote, as a quoted field if it is one.
//
// The search ends at the next odd run of quotes, and only an odd run starts a
// search that outlasts it, so stray quotes cost linear time in all.
func (s *scanner) unquote(f *field) {
	open := f.start + strings.IndexByte(s.text[f.start:], '"') + 1
	shut, doubled := open, false
	for {
		i := strings.IndexByte(s.text[shut:], '"')
		if i < 0 {
			return
		}
		if shut += i; !strings.HasPrefix(s.text[shut+1:], `"`) {
			break
		}
		shut, doubled = shut+2, true
	}
	end, ok := s.endAfterQuote(shut + 1)
	if !ok {
		return
	}
	text := s.text[open:shut]
	if shut > s.end {
		if !doubled && s.swallowsRows(open, shut) {
			return
		}
		s.lines += strings.Count(text, "\n")
		s.end = s.lineEnd(end)
	}
	if doubled {
		text = undouble(text)
	}
	f.text, f.end, f.quoted = trim(text), end, true
}

// endAfterQuote returns where a field ends if only spaces remain of it.
func (s *scanner) endAfterQuote(from int) (end int, ok bool) {
	for i, c := range s.text[from:] {
		if c == '\n' || s.sep != "" && strings.HasPrefix(s.text[from+i:], s.sep) {
			return from + i, true
		}
		if !isSpace(c) {
			return 0, false
		}
	}
	return len(s.text), true
}

func undouble(text string) string {
	var b strings.Builder
	b.Grow(len(text))
	for i := strings.IndexByte(text, '"'); i >= 0; i = strings.IndexByte(text, '"') {
		b.WriteString(text[:i+1])
		text = text[i+2:]
	}
	b.WriteString(text)
	return b.String()
}

// swallowsRows reports whether the quotes at open and shut, which are on
// different lines, are two stray ones. They are if most of the lines would be
// rows like the first without them.
func (s *scanner) swallowsRows(open, shut int) bool {
	if s.anki || len(s.fields) > 0 && s.fields[len(s.fields)-1].quoted {
		return false
	}
	if s.sep == "" {
		s.quoteDoubt = true
		return true
	}
	if s.separators(open, shut) == 0 {
		return false
	}
	s.quoteDoubt = true
	first := strings.LastIndexByte(s.text[:open], '\n') + 1
	want := s.separators(first, s.end)
	like, unlike := 0, 0
	for start := s.end + 1; start <= shut; {
		end := s.lineEnd(start)
		if n := s.separators(start, end); n >= want && n > 0 && (n == want || end < shut) {
			like++
		} else if trim(s.text[start:end]) != "" {
			unlike++
		}
		start = end + 1
	}
	return want > 0 && like > unlike
}

// separators counts those in text[from:to] that are written as the file's are.
func (s *scanner) separators(from, to int) (n int) {
	for {
		i := strings.Index(s.text[from:to], s.sep)
		if i < 0 {
			return n
		}
		if from += i + len(s.sep); s.spaced || !s.prose(from) {
			n++
		}
	}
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

// trim removes white space, and the invisible marks that pasting and joining
// files leave, from both ends.
func trim(text string) string {
	if n := len(text); n > 0 && text[0]-'!' < 0x7f-'!' && text[n-1]-'!' < 0x7f-'!' {
		return text
	}
	return trimSlow(text)
}

func trimSlow(text string) string {
	// Beyond ASCII, every space starts with one of a few bytes.
	maybe := func(c byte) bool { return c <= ' ' || c == 0xc2 || 0xe1 <= c && c <= 0xe3 || c == 0xef }
	for text != "" && maybe(text[0]) {
		c, size := utf8.DecodeRuneInString(text)
		if !isSpace(c) {
			break
		}
		text = text[size:]
	}
	for text != "" {
		last := len(text) - 1
		for last > 0 && !utf8.RuneStart(text[last]) {
			last--
		}
		if !maybe(text[last]) {
			break
		}
		if c, _ := utf8.DecodeRuneInString(text[last:]); !isSpace(c) {
			break
		}
		text = text[:last]
	}
	return text
}

func isSpace(c rune) bool {
	if c > '\u3000' {
		return c == '\ufeff'
	}
	return c == '\u200b' || unicode.IsSpace(c)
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
