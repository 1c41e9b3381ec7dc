package wordlist

import (
	"cmp"
	"slices"
	"strings"

	"guessgames.example/guessgames/internal/letter"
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
// remembers its selections, so only the first call for each reads it through.
func (l *List) Select(f Filter) *List {
	if f == (Filter{}) || l.Len() == 0 {
		return l
	}
	// Filters that nothing can pass are not remembered, which bounds the memory.
	if f.Theme != "" {
		theme := clean(f.Theme)
		i := slices.IndexFunc(l.themes(), func(t string) bool { return strings.EqualFold(t, theme) })
		if i < 0 {
			return &List{}
		}
		f.Theme = l.themes()[i]
	}
	ranks := l.table.ranking()
	if !f.Level.valid() || f.Length < 0 || f.Length >= len(ranks.levels) {
		return &List{}
	}
	return memo(&l.selections, f, func() *List {
		rows := []uint32{}
		for i := range l.Len() {
			row := l.row(i)
			d, length := l.table.detail(row), int(ranks.lengths[row])
			if (f.Length == 0 || f.Length == length) &&
				(f.Level == 0 || f.Level == cmp.Or(d.level, ranks.levels[length])) &&
				(f.Theme == "" || strings.EqualFold(f.Theme, d.theme)) {
				rows = append(rows, uint32(row))
			}
		}
		return newList(l.table, rows)
	})
}

// Themes returns the themes of the entries, in order of first use.
func (l *List) Themes() []string {
	if l.Len() == 0 {
		return nil
	}
	return slices.Clone(l.themes())
}

func (l *List) findThemes() (themes []string) {
	seen := map[string]bool{"": true}
	for i := range l.Len() {
		theme := l.table.detail(l.row(i)).theme
		if folded := strings.ToLower(theme); !seen[folded] {
			seen[folded] = true
			themes = append(themes, theme)
		}
	}
	return themes
}

// Alphabet returns the letters to offer a player of this list, in lower case:
// the alphabet of the language, then any other letter that a word has. The
// language is a BCP 47 tag; an empty or invalid one means none, and then the
// alphabet starts with a to z unless the list has none of them.
func (l *List) Alphabet(language string) []string {
	rule, _ := letter.For(language)
	if l.Len() == 0 {
		return rule.Alphabet()
	}
	return slices.Clone(memo(&l.alphabets, rule, func() []string {
		var seen letter.Set
		var others []string
		for i := range l.Len() {
			for p := range rule.Places(l.word(i)) {
				if p.Letter && seen.Add(p.Key) && !rule.Lists(p.Key) {
					others = append(others, p.Key)
				}
			}
		}
		slices.Sort(others)
		if rule == 0 && len(others) == seen.Len() {
			return others
		}
		return append(rule.Alphabet(), others...)
	}))
}
