package delimited

import "strings"

// unquote reads the field at start, which begins with a quote, as a quoted field
// if it is one.
//
// The search ends at the next odd run of quotes, and only an odd run starts a
// search that outlasts it, so stray quotes cost linear time in all.
func (s *scanner) unquote(start int) (text string, end int, ok bool) {
	if s.pair || s.anki && s.text[s.start] == '#' {
		return "", 0, false
	}
	open := start + 1
	for s.text[open-1] != '"' {
		open++
	}
	shut, doubled := open, false
	for {
		i := strings.IndexByte(s.text[shut:], '"')
		if i < 0 {
			return "", 0, false
		}
		if shut += i; !strings.HasPrefix(s.text[shut+1:], `"`) {
			break
		}
		shut, doubled = shut+2, true
	}
	if end, ok = s.endAfterQuote(shut + 1); !ok {
		return "", 0, false
	}
	text = s.text[open:shut]
	if shut > s.end {
		if !doubled && s.swallowsRows(open, shut) {
			return "", 0, false
		}
		s.lines += strings.Count(text, "\n")
		s.end = s.lineEnd(end)
	}
	if doubled {
		text = undouble(text)
	}
	return trim(text), end, true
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
