package wordlist

import (
	"cmp"
	"maps"
	"slices"

	"guessgames.example/guessgames/internal/delimited"
	"guessgames.example/guessgames/internal/fold"
)

// Filter chooses entries. A zero field allows any.
type Filter struct {
	Theme string // compared without case
	// Level is the entry's own. Entries that have none are ranked by length:
	// about the shortest third of the list is easy, and the longest third hard.
	Level  Level
	Length int // in letters, so "ice cream" has 8
}

// Select returns the entries that pass the filter, which may be none. The list
// remembers its selections, so only the first call for each does any work.
func (l *List) Select(f Filter) *List {
	if f == (Filter{}) || l.Len() == 0 {
		return l
	}
	// Filters that nothing can pass are not remembered, which bounds the memory.
	if f.Theme != "" {
		theme := fold.String(clean(f.Theme))
		rows, ok := l.themes()[theme]
		if !ok {
			return &List{}
		}
		inTheme := l.selections.get(Filter{Theme: theme}, func() *List { return newList(l.table, rows) })
		return inTheme.Select(Filter{Level: f.Level, Length: f.Length})
	}
	ranks := l.table.ranking()
	if !f.Level.valid() || f.Length < 0 || f.Length >= len(ranks.levels) {
		return &List{}
	}
	return l.selections.get(f, func() *List {
		return l.where(func(row int) bool {
			length := int(ranks.lengths[row])
			level := cmp.Or(l.table.detail(row).level, ranks.levels[length])
			return (f.Length == 0 || f.Length == length) && (f.Level == 0 || f.Level == level)
		})
	})
}

// where returns the entries whose rows pass the test.
func (l *List) where(keep func(row int) bool) *List {
	rows := []uint32{} // not nil, which would mean all
	for i := range l.Len() {
		if row := l.row(i); keep(row) {
			rows = append(rows, uint32(row))
		}
	}
	return newList(l.table, rows)
}

// Themes returns the themes of the entries, in order of first use.
func (l *List) Themes() []string {
	if l.Len() == 0 {
		return nil
	}
	rows := slices.SortedFunc(maps.Values(l.themes()), slices.Compare)
	return delimited.Map(rows, func(rows []uint32) string { return l.table.detail(int(rows[0])).theme })
}

func (l *List) indexThemes() map[string][]uint32 {
	index := map[string][]uint32{}
	for i := range l.Len() {
		if theme := fold.String(l.At(i).Theme); theme != "" {
			index[theme] = append(index[theme], uint32(l.row(i)))
		}
	}
	return index
}
