package delimited

import (
	"slices"
)

// fit mends a row that unquoted separators in its text have made too wide, and
// reports text that no column takes.
func (t *Table) fit() {
	text := t.columns[1]
	if t.width == 2 && text == 1 && t.used[0] && !t.prose(t.fields[1].start) {
		return // the usual row
	}
	if t.aligned && t.filled == 2 && t.fields[0].text != "" {
		t.fields[1], t.width = t.fields[t.width-1], 2
		t.fields = t.fields[:2]
		return
	}
	// Separators that read as punctuation are the likeliest to be text.
	if joints := t.joints(); joints > 0 {
		firm := !t.spaced
		switch {
		case t.filled-joints == 1 && t.schema.Alone != nil && t.schema.Alone(t.raw()):
			t.join(t.joins)
		case firm && t.filled-joints > 1 && len(t.fields)-joints >= t.leastWidth() && len(t.fields) > t.leastWidth():
			t.join(t.joins)
			t.Doubt(Rejoined)
		case firm && t.width <= t.tableWidth && 0 <= text && text+1 < t.width && t.joins(text+1) && !isDigit(t.text[t.fields[text+1].start]):
			t.Doubt(DoubtfulSeparator)
		}
	}
	// If the free text is the last column, it takes the rest of the row.
	if t.width > t.tableWidth && text == t.tableWidth-1 && t.sep != "\t" && t.sep != "|" && (t.spaced || len(t.used) == t.tableWidth) &&
		!slices.ContainsFunc(t.fields[text:], func(f field) bool { return f.quoted }) {
		t.join(func(i int) bool { return text < i && i < t.width })
		t.Doubt(Rejoined)
	}
	switch {
	case t.named && t.width <= t.tableWidth, !t.hasUnused():
	case t.width > t.tableWidth && !t.anki, t.named, t.spaced:
		t.Doubt(ExtraFields)
	default:
		t.Unused()
	}
}

// leastWidth returns the width down to which a row may be joined.
func (t *Table) leastWidth() int {
	if t.named || t.anki {
		return t.tableWidth
	}
	return min(t.tableWidth, t.columns[1]+1)
}

func (t *Table) hasUnused() bool {
	for i := range t.width {
		if t.fields[i].text != "" && (i >= len(t.used) || !t.used[i]) {
			return true
		}
	}
	return false
}

// join adds each field that passes the test to the one before it.
func (t *Table) join(joins func(i int) bool) {
	kept := make([]field, 1, len(t.fields))
	kept[0] = t.fields[0]
	for i := 1; i < len(t.fields); i++ {
		if !joins(i) {
			kept = append(kept, t.fields[i])
			continue
		}
		last := &kept[len(kept)-1]
		last.end, last.text = t.fields[i].end, ""
	}
	t.fields, t.width, t.filled = kept, 0, 0
	for i := range kept {
		f := &kept[i]
		if !f.quoted {
			f.text = trim(t.text[f.start:f.end])
		}
		if len(f.text) > MaxField {
			t.err = longField(t.line)
		}
		if f.text != "" {
			t.width = i + 1
			t.filled++
		}
	}
}
