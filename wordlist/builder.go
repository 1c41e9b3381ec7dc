package wordlist

import (
	"cmp"
	"errors"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/engine"
	"guessgames.example/guessgames/internal/fold"
	"guessgames.example/guessgames/internal/letter"
)

// maxBytes bounds the words of one list, so that offsets fit in 32 bits.
const maxBytes = 1 << 30

// builder cleans entries and merges repeats as it fills a table.
type builder struct {
	table
	text  strings.Builder // the table's words
	codes bool            // a word need have no letter

	// These find the row of a word that was added before; see rowFor.
	lastKey     string            // while the keys ascend, as in a dictionary, none repeats and there is no map
	firstRows   map[string]uint32 // takes I for the capital of i, as most languages do
	dotlessRows map[string]uint32 // keeps I and i apart, as Turkish does; has only the words that firstRows finds twice
}

// newBuilder returns a builder with room for about n entries.
func newBuilder(n int) *builder {
	return &builder{table: table{bounds: make([]uint32, 1, 1+n), dotlessOnly: map[int]bool{}}, dotlessRows: map[string]uint32{}}
}

// add puts e in the table, and returns its row. It must be trimmed and in NFC. A repeat
// only fills in what the earlier row lacks.
func (b *builder) add(e Entry) (row int, repeat bool, refusal *guessgames.Error) {
	if refusal := b.check(e); refusal != nil {
		return 0, false, refusal
	}
	row, repeat = b.rowFor(e.Word, e.Theme)
	if !repeat {
		b.text.WriteString(e.Word)
		b.words = b.text.String()
		b.bounds = append(b.bounds, uint32(len(b.words)))
	}
	b.fill(row, detail{clue: e.Clue, theme: e.Theme, level: e.Level})
	return row, repeat, nil
}

// rowFor returns the row that has the word and theme, or else the next row,
// which it reserves for them.
//
// A list has no language, so it merges only words that are the same in all. KIR
// and kir are two words in Turkish, and the later one gets a dotlessOnly row.
func (b *builder) rowFor(word, theme string) (row int, repeat bool) {
	next := b.len()
	key := word
	if theme != "" || strings.ContainsFunc(word, func(c rune) bool { return c < 'a' || c > 'z' }) { // Most words are their own key.
		key = entryKey(word, theme, "İ")
	}
	if b.firstRows == nil && key > b.lastKey {
		b.lastKey = key
		return next, false
	}
	if b.firstRows == nil {
		b.firstRows = make(map[string]uint32, min(cap(b.bounds), 1<<20)) // The room may be far too much.
		for row := range next {
			b.firstRows[entryKey(b.word(row), b.detail(row).theme, "İ")] = uint32(row)
		}
	}
	first, ok := b.firstRows[key]
	if !ok {
		b.firstRows[key] = uint32(next)
		return next, false
	}
	b.dotlessRows[entryKey(b.word(int(first)), theme, "İI")] = first
	key = entryKey(word, theme, "İI")
	if earlier, ok := b.dotlessRows[key]; ok {
		return int(earlier), true
	}
	b.dotlessRows[key] = uint32(next)
	b.dotlessOnly[next] = true
	return next, false
}

// entryKey returns a word and its theme without case, but leaves the given capitals
// of the word as they are.
func entryKey(word, theme, capitals string) string {
	key := strings.Map(func(c rune) rune {
		if folded := fold.Rune(c); folded != c && !strings.ContainsRune(capitals, c) {
			return folded
		}
		return c
	}, word)
	if theme != "" {
		key += "\xff" + fold.String(theme) // a byte that no text has
	}
	return key
}

func (b *builder) check(e Entry) *guessgames.Error {
	kind := guessgames.ErrInvalidConfig
	if err := cmp.Or(engine.CheckText(kind, "word", e.Word), engine.CheckText(kind, "clue", e.Clue), engine.CheckText(kind, "theme", e.Theme)); err != nil {
		refusal, _ := errors.AsType[*guessgames.Error](err)
		return refusal
	}
	switch {
	case e.Word == "", !b.codes && !hasLetter(e.Word):
		return engine.Refuse(kind, guessgames.NoLetters, 0, "the word has no letter")
	case !e.Level.valid():
		return engine.Refuse(kind, guessgames.BadValue, 0, "level %d is not from 1 to 3", int(e.Level))
	case len(b.words)+len(e.Word) > maxBytes:
		return engine.Refuse(kind, guessgames.TooLong, maxBytes, "the words are past the limit of %d bytes", maxBytes)
	}
	return nil
}

// fill gives a row the parts of d that it lacks. It copies them, since they may
// be slices of a whole file.
func (b *builder) fill(row int, d detail) {
	if d == (detail{}) {
		return
	}
	for len(b.details) <= row {
		b.details = append(b.details, detail{})
	}
	old := &b.details[row]
	old.clue = cmp.Or(old.clue, strings.Clone(d.clue))
	old.theme = cmp.Or(old.theme, strings.Clone(d.theme))
	old.level = cmp.Or(old.level, d.level)
}

// list returns the finished list. The builder must not be used again.
func (b *builder) list() *List {
	t := b.table
	t.ranking = sync.OnceValue(t.rank)
	return newList(&t, nil)
}

// clean trims text and puts it in NFC.
func clean(text string) string {
	text = strings.TrimSpace(text)
	if len(text) > 3*engine.MaxText { // too long even once composed
		return text
	}
	return norm.NFC.String(text)
}

// hasLetter reports whether word has a letter, which is a cluster that starts with one of Unicode's.
func hasLetter(word string) bool {
	return word != "" && letter.NoLanguage.First(word).Letter || letter.Count(word) > 0
}
