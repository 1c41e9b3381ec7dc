package delimited

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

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
	guessed bool  // it could as well be data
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
					h.guessed = true
					return h, s, Note{}
				}
			}
		case data == 0 && (strong || h.named+h.others > 1 && !s.anki),
			strong && !s.anki && (s.line > lastEnd || data <= 3 && !isOpposites(s.fields)):
			return h, s, Note{}
		case data == 0 && !s.anki && t.isLikelyHeader(h, s.fields):
			h.guessed = true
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

// isLikelyHeader reports whether a row with one known name is like "Kanji,Meaning":
// short, capitalised, and with that name in its usual place. "Word,Wort" is not.
func (t *Table) isLikelyHeader(h heading, fields []field) bool {
	c := slices.IndexFunc(h.columns, func(i int) bool { return i >= 0 })
	if c < 0 || c > 1 || h.columns[c] != c || slices.Contains(t.schema.Columns[c].Names, name(fields[1-c].text)) {
		return false
	}
	return !slices.ContainsFunc(fields[:2], func(f field) bool {
		first, _ := utf8.DecodeRuneInString(f.text)
		return !unicode.IsUpper(first) || strings.Count(f.text, " ") > 1
	})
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
