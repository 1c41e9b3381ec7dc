package delimited

import (
	"cmp"
	"slices"
	"strings"
)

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
			t.skipTo(at.line, h.guessed)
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
func (t *Table) skipTo(header int, guessed bool) {
	for t.scan() && t.line < header {
		if !t.isComment(true) {
			t.Skip(Title)
		}
	}
	t.tableWidth, t.header = t.width, trim(t.raw())
	if guessed {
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
		t.aligned = t.sep == "\t" && !t.anki && t.schema.Required == 2 && v.margin == 0 && v.pairs == v.split && v.padded == 0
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
