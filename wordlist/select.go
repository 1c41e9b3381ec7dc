package wordlist

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"guessgames.example/guessgames/internal/delimited"
	"guessgames.example/guessgames/internal/engine"
	"guessgames.example/guessgames/internal/fold"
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

// ruleFor takes an invalid tag for no language.
func ruleFor(language string) letter.Rule {
	rule, _ := letter.For(language)
	return rule
}

// Contains reports whether the list has word, with letters compared as a game
// in that language compares them. The language is a BCP 47 tag; an empty or
// invalid one means none. The first call for a language indexes the list.
func (l *List) Contains(word, language string) bool {
	if l.Len() == 0 || len(word) > engine.MaxText {
		return false
	}
	rule := ruleFor(language)
	spell := func(word string) string { return string(rule.AppendKeys(make([]byte, 0, 64), word)) }
	spellings := l.spellings.get(rule, func() map[string]bool {
		spellings := make(map[string]bool, l.Len())
		for word := range l.words {
			spellings[spell(word)] = true
		}
		return spellings
	})
	return spellings[spell(word)]
}

// Alphabet returns the letters to offer in guess or hangman on this list, in
// lower case. They are the alphabet of the language, then that of any other
// script in the list, and then any letter that a word still needs. The language
// is a BCP 47 tag; an empty or invalid one means none.
func (l *List) Alphabet(language string) []string {
	rule := ruleFor(language)
	if l.Len() == 0 {
		return rule.Alphabet()
	}
	return slices.Clone(l.alphabets.get(rule, func() []string { return rule.Offer(l.words) }))
}

// Keyboard returns the keys to offer in mastermind on this list, where one key
// fills one position. They are the letters of [List.Alphabet], and then any
// other position of a word, such as "ß" in English or "कि" in Hindi.
func (l *List) Keyboard(language string) []string {
	rule := ruleFor(language)
	if l.Len() == 0 {
		return rule.Alphabet()
	}
	return slices.Clone(l.keyboards.get(rule, func() []string { return rule.Keyboard(l.words) }))
}

// In returns the entries that a game in the language draws from. That is all of
// them, unless some differ only in the case of an i. "KIR" and "kir" are two
// words in Turkish, so a list keeps both, but most languages draw only the first.
func (l *List) In(language string) *List {
	if l.Len() == 0 || len(l.table.dotlessOnly) == 0 || ruleFor(language).Dotless() {
		return l
	}
	return l.dotted()
}

// Level is how hard a word is: it rises with how rare and how long the word
// is. The zero Level means none in an [Entry], and any in a [Filter].
type Level int

// The levels, from young children to advanced learners.
const (
	Easy Level = iota + 1
	Medium
	Hard
)

var levelNames = [...]string{"", "easy", "medium", "hard"}

func (l Level) valid() bool { return 0 <= l && l <= Hard }

// String returns "easy", "medium", "hard", or "" for the zero Level.
func (l Level) String() string {
	if !l.valid() {
		return strconv.Itoa(int(l))
	}
	return levelNames[l]
}

// MarshalText returns the level's name.
func (l Level) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalText accepts a level's name in any case, or its number.
func (l *Level) UnmarshalText(text []byte) error {
	for i, name := range levelNames {
		if fold.String(string(text)) == name || string(text) == strconv.Itoa(i) {
			*l = Level(i)
			return nil
		}
	}
	return fmt.Errorf("level %.40q is not easy, medium or hard, nor 1, 2 or 3", text)
}

// ranking gives a level to the rows that have none, by their length.
type ranking struct {
	lengths []uint16 // the letters in each row
	levels  []Level  // by length, up to the longest
}

// rank splits the rows by length into thirds, as nearly as it can while words
// of one length share a level. The shortest are easy, and the longest hard.
func (t *table) rank() *ranking {
	lengths := make([]uint16, t.len())
	for row := range lengths {
		lengths[row] = uint16(letter.Count(t.word(row)))
	}
	counts := make([]int64, slices.Max(lengths)+1)
	for _, n := range lengths {
		counts[n]++
	}
	levels := make([]Level, len(counts))
	shorter, total := int64(0), int64(len(lengths))
	for n, count := range counts {
		switch {
		case shorter == 0:
			levels[n] = Easy
		case shorter+count == total:
			levels[n] = Hard
		default:
			// The middle word of this length stands at shorter + count/2. Find the
			// third of the list in which that falls, with both sides doubled.
			third := 3 * (2*shorter + count) / (2 * total)
			levels[n] = Easy + Level(third)
		}
		shorter += count
	}
	return &ranking{lengths: lengths, levels: levels}
}
