// Package wordlist holds the words that guess, hangman and mastermind draw
// their secrets from, and the dictionaries that check guesses.
//
// Build a [List] from Go values with [Of] or [New], which is how a database
// feeds it, or from a file with [Read]. Package english has lists ready made.
// A List never changes, so build it once and share it between all games and
// goroutines:
//
//	words, err := wordlist.Of("otter", "sea lion", "walrus")
//	game, err := hangman.NewRandom(words, hangman.Config{}, src)
package wordlist

import (
	"cmp"
	"iter"
	"sync"

	"guessgames.example/guessgames/internal/engine"
	"guessgames.example/guessgames/internal/letter"
)

// Entry is a word or phrase, and what is known about it. Only Word is required.
type Entry struct {
	Word  string `json:"word"`
	Clue  string `json:"clue,omitempty"`
	Theme string `json:"theme,omitempty"`
	Level Level  `json:"level,omitempty"`
}

// List is an immutable list of entries, safe for concurrent use. A nil *List is
// an empty one.
type List struct {
	table *table
	rows  []uint32 // the rows of table that are in the list; nil for all

	// These are worked out on first use.
	themes     func() map[string][]uint32 // the rows of each, by its folded name
	dotted     func() *List               // see In
	selections memo[Filter, *List]
	alphabets  memo[letter.Rule, []string]
	keyboards  memo[letter.Rule, []string]
	spellings  memo[letter.Rule, map[string]bool]
}

func newList(t *table, rows []uint32) *List {
	l := &List{table: t, rows: rows}
	l.themes = sync.OnceValue(l.indexThemes)
	l.dotted = sync.OnceValue(func() *List { return l.where(func(row int) bool { return !t.dotlessOnly[row] }) })
	return l
}

// Of returns a list of plain words. See [New].
func Of(words ...string) (*List, error) {
	return newBuilder(len(words)).build(len(words), func(i int) Entry { return Entry{Word: words[i]} })
}

// Codes is [Of] for a game of mastermind with Symbols, whose codes, such as
// "12+35=47", need have no letter.
func Codes(codes ...string) (*List, error) {
	b := newBuilder(len(codes))
	b.codes = true
	return b.build(len(codes), func(i int) Entry { return Entry{Word: codes[i]} })
}

// New returns a list of the entries, in their order, trimmed and in NFC.
// Entries with the same word and theme, case aside, are merged into the first;
// for the case of the letter i, see [List.In].
// An entry that no game could use, such as one without a letter, is an error
// that matches [guessgames.ErrInvalidConfig], and so is an empty list. The N of
// the [guessgames.Error] is the entry's number, from 1, unless the reason is
// TooLong; then it is the limit.
func New(entries []Entry) (*List, error) {
	return newBuilder(len(entries)).build(len(entries), func(i int) Entry { return entries[i] })
}

func (b *builder) build(n int, entry func(int) Entry) (*List, error) {
	if n == 0 {
		return nil, engine.NoWords()
	}
	for i := range n {
		e := entry(i)
		if _, _, refusal := b.add(Entry{Word: clean(e.Word), Clue: clean(e.Clue), Theme: clean(e.Theme), Level: e.Level}); refusal != nil {
			return nil, engine.Refuse(refusal.Kind, refusal.Reason, cmp.Or(refusal.N, i+1), "entry %d: %s", i+1, refusal.Detail)
		}
	}
	return b.list(), nil
}

// Len returns the number of entries.
func (l *List) Len() int {
	switch {
	case l == nil || l.table == nil:
		return 0
	case l.rows == nil:
		return l.table.len()
	}
	return len(l.rows)
}

// At returns entry i. Like a slice, it panics unless 0 ≤ i < Len.
func (l *List) At(i int) Entry {
	d := l.table.detail(l.row(i))
	return Entry{Word: l.word(i), Clue: d.clue, Theme: d.theme, Level: d.level}
}

// All yields the entries in order.
func (l *List) All() iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		for i := range l.Len() {
			if !yield(l.At(i)) {
				return
			}
		}
	}
}

func (l *List) row(i int) int {
	if l.rows == nil {
		return i
	}
	return int(l.rows[i])
}

func (l *List) word(i int) string { return l.table.word(l.row(i)) }

// words yields the words in order.
func (l *List) words(yield func(string) bool) {
	for i := range l.Len() {
		if !yield(l.word(i)) {
			return
		}
	}
}

// memo remembers a value for each key. It is safe for concurrent use.
type memo[K comparable, V any] struct {
	values sync.Map // from K to func() V
}

// get returns the value for key, and calls compute once at most.
func (m *memo[K, V]) get(key K, compute func() V) V {
	value, ok := m.values.Load(key)
	if !ok {
		value, _ = m.values.LoadOrStore(key, sync.OnceValue(compute))
	}
	return value.(func() V)()
}

// table stores the entries of a list and of all its selections. The words are
// one string, which costs four bytes a word and gives the collector no work.
type table struct {
	words   string
	bounds  []uint32 // where each row's word starts in words, and where the last one ends
	details []detail // by row; it ends at the last row that has a clue, a theme or a level
	ranking func() *ranking

	// dotlessOnly has the rows that repeat an earlier one, except in a language
	// where I is not the capital of i.
	dotlessOnly map[int]bool
}

type detail struct {
	clue, theme string
	level       Level
}

func (t *table) len() int { return len(t.bounds) - 1 }

func (t *table) word(row int) string { return t.words[t.bounds[row]:t.bounds[row+1]] }

func (t *table) detail(row int) detail {
	if row < len(t.details) {
		return t.details[row]
	}
	return detail{}
}
