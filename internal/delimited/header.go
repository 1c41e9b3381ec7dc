package delimited

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// headerRows is how far down a header is looked for.
const headerRows = 20

// heading is a row read as the names of columns.
type heading struct {
	columns []int // for each column of the schema, its field or -1
	named   int   // columns of the schema that have a field
	others  int   // names that head columns but have no use here
	whole   bool  // every column that is required or given is named
}

// name returns a cell as it is compared: "Front (English):" is "front".
func name(cell string) string {
	if len(cell) > 64 {
		return ""
	}
	if i := strings.IndexByte(cell, '('); i > 0 {
		cell = cell[:i]
	}
	return norm.NFC.String(strings.ToLower(strings.Trim(cell, " #*:'")))
}

// isOtherName reports whether name often heads a column without saying its use.
func isOtherName(name string) bool {
	switch name {
	case "id", "notes", "example", "reading", "pronunciation",
		"english", "spanish", "french", "german", "italian", "portuguese", "dutch", "polish", "russian", "ukrainian",
		"swedish", "turkish", "greek", "latin", "arabic", "hebrew", "hindi", "chinese", "japanese", "korean":
		return true
	}
	return false
}

func (t *Table) heading(fields []field) heading {
	h := heading{columns: make([]int, len(t.schema.Columns)), whole: true}
	names := make([]string, len(fields))
	for i, f := range fields {
		if names[i] = name(f.text); isOtherName(names[i]) && (i == 0 || names[i] != names[i-1]) {
			h.others++
		}
	}
	// A column that the caller names is not free for another use.
	for c, column := range t.schema.Columns {
		if h.columns[c] = -1; column.Given != "" {
			given := norm.NFC.String(trim(column.Given))
			i := slices.IndexFunc(fields, func(f field) bool { return strings.EqualFold(norm.NFC.String(f.text), given) })
			if h.columns[c] = i; i >= 0 {
				names[i] = ""
			}
		}
	}
	for c, column := range t.schema.Columns {
		if column.Given == "" {
			for _, known := range column.Names {
				if i := slices.Index(names, known); i >= 0 {
					h.columns[c] = i
					break
				}
			}
		}
		if h.columns[c] >= 0 {
			h.named++
		} else if column.Given != "" || c < t.schema.Required {
			h.whole = false
		}
	}
	return h
}

// missing returns a column that the caller named and h lacks.
func (t *Table) missing(h heading) (Column, bool) {
	for c, column := range t.schema.Columns {
		if column.Given != "" && (h.columns == nil || h.columns[c] < 0) {
			return column, true
		}
	}
	return Column{}, false
}

// findHeader returns the header, if the first rows have one, and a scanner
// that has just read it. doubt is a row that only looks like a header.
func (t *Table) findHeader(s scanner) (h heading, at scanner, doubt Note) {
	_, given := t.missing(heading{})
	if t.noHeader && !given {
		return heading{}, s, doubt
	}
	var (
		above   int  // rows
		data    int  // rows above that could be data
		titled  bool // the only row above has several words
		lastEnd int  // the line after the row above
	)
	for ; above < headerRows && data < fewRows && s.scan(); lastEnd = s.lines + 1 {
		if s.isComment(true) {
			continue
		}
		if given || above == 0 || data == 0 && s.filled > 1 || t.mayName(s.fields) {
			h = t.heading(s.fields)
		} else {
			h = heading{}
		}
		_, lacks := t.missing(h)
		strong := h.whole && h.named > 1
		switch {
		case given:
			if !lacks {
				return h, s, Note{}
			}
		case s.filled == 1:
			// Only the plainest name heads a single column, at the top or under a title.
			if (above == 0 || titled && s.line > lastEnd) && h.whole && t.isPlainName(s.fields[s.width-1].text) {
				if rest := t.surveyOf(fewRows, scanner{text: s.text, pos: s.pos}.sample(s.sep)); rest.rows > 0 && rest.split == 0 {
					return h, s, Note{}
				}
			}
		case data == 0 && (strong || h.named+h.others > 1 && !s.anki),
			strong && !s.anki && (s.line > lastEnd || data <= 3 && !isOpposites(s.fields)):
			return h, s, Note{}
		case doubt.Line == 0 && (strong || data == 0 && h.named > 0):
			doubt = Note{Line: s.line, Reason: MaybeHeader, Text: s.raw()}
		}
		titled = above == 0 && strings.Contains(trim(s.raw()), " ")
		above++
		if t.isData(&s) {
			data++
		}
	}
	return heading{}, s, doubt
}

// mayName is a quick test that passes every row which names the first column.
func (t *Table) mayName(fields []field) bool {
	for _, f := range fields {
		if f.text == "" || !isLetter(f.text[0]) {
			continue
		}
		for _, known := range t.schema.Columns[0].Names {
			if n := len(known); f.text[0]|0x20 == known[0] && len(f.text) >= n && strings.EqualFold(f.text[:n], known) {
				return true
			}
		}
	}
	return false
}

func (t *Table) isPlainName(cell string) bool {
	return strings.TrimSuffix(name(cell), "s") == t.schema.Columns[0].Names[0]
}

// isData reports whether a row could be data, and not just a title or a detail
// such as "Exported:,2 May".
func (t *Table) isData(s *scanner) bool {
	filled := s.filled
	if !t.spaced {
		filled -= s.joints()
	}
	return s.anki || filled > 1 && !strings.HasSuffix(s.fields[0].text, ":")
}

// isOpposites reports whether a row that names columns is as likely to be a
// pair of opposites.
func isOpposites(fields []field) bool {
	return len(fields) == 2 && (fields[0].text == "front" || fields[0].text == "question")
}

// headed reports whether the file has a header of several columns under sep.
func (t *Table) headed(sep string) bool {
	h, at, _ := t.findHeader(t.sample(sep))
	return h.columns != nil && at.filled > 1
}

// readHeader finds the field of each column, and moves past the header.
func (t *Table) readHeader(v survey) error {
	var h heading
	if t.names != "" {
		s := scanner{text: t.names}.sample(t.sep)
		s.scan()
		h, t.tableWidth = t.heading(s.fields), s.width
	} else {
		var at scanner
		var doubt Note
		if h, at, doubt = t.findHeader(t.sample(t.sep)); h.columns != nil {
			t.skipTo(at.line)
		} else if doubt.Line > 0 {
			t.Add(doubt)
		} else if t.schema.Required == 1 && !t.noHeader && v.split > 1 && v.split == v.rows-1 {
			// The only row without a second column is a title if it is the first.
			if at = t.scanner; at.scanData() && at.line == v.unsplit {
				t.Add(Note{Line: at.line, Reason: MaybeHeader, Text: at.raw()})
			}
		}
	}
	if column, ok := t.missing(h); ok {
		s := t.scanner
		s.scan()
		return Refuse(cmp.Or(t.namesLine, s.line), MissingColumn, column.Option, "no header has a column %q", column.Given)
	}
	t.assign(h, v)
	return nil
}

// skipTo reports the rows above the header, and moves past it.
func (t *Table) skipTo(header int) {
	for t.scan() && t.line < header {
		if !t.isComment(true) {
			t.Skip(Title)
		}
	}
	t.tableWidth, t.header = t.width, trim(t.raw())
	if t.filled == 1 {
		t.Skip(Header)
	}
	// Markdown rules off its header.
	s := t.scanner
	if s.scan() && strings.Contains(s.raw(), "---") && strings.Trim(s.raw(), "-:+ "+s.sep) == "" {
		t.scanner = s
	}
}

// assign gives the columns that h does not name a field by position.
func (t *Table) assign(h heading, v survey) {
	positional := t.schema.Positional
	t.columns, t.named = h.columns, h.named+h.others > 0
	switch {
	case h.columns == nil:
		t.columns = slices.Repeat([]int{-1}, len(t.schema.Columns))
		t.tableWidth = max(v.width, v.margin+t.schema.Required)
		if !strings.Contains(candidates, t.sep) {
			t.tableWidth = v.margin + 2 // Quizlet's, which quotes nothing
		}
	case h.whole:
		positional = 0
	case t.named:
		positional = 2
	}
	var taken []int
	for key, i := range t.special {
		taken = append(taken, i)
		t.tableWidth = max(t.tableWidth, i+1)
		for c, column := range t.schema.Columns {
			if column.Anki == key && column.Given == "" {
				t.columns[c] = i
			}
		}
	}
	taken = append(taken, t.columns...)
	if t.header != "" && positional > 0 {
		s := scanner{text: t.header}.sample(t.sep)
		if s.scan() && name(s.fields[0].text) == "id" {
			taken = append(taken, v.margin)
		}
	}
	next := v.margin
	for c := range positional {
		if t.columns[c] < 0 {
			for slices.Contains(taken, next) {
				next++
			}
			t.columns[c] = next
			next++
		}
	}
	t.used = make([]bool, max(slices.Max(taken), slices.Max(t.columns))+1)
	for _, i := range append(taken, t.columns...) {
		if i >= 0 {
			t.used[i] = true
		}
	}
}
