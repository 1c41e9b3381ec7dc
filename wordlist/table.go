package wordlist

import (
	"hash/maphash"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/engine"
	"guessgames.example/guessgames/internal/letter"
)

// maxBytes bounds the words of one list, so that offsets fit in 32 bits.
const maxBytes = 1 << 30

// table stores the entries of a list and of all its selections. The words are
// one string, which costs four bytes a word and gives the collector no work.
type table struct {
	words   string
	ends    []uint32 // where each row's word ends in words
	details []detail // of the rows up to the last that has any
	ranking func() *ranking
}

type detail struct {
	clue, theme string
	level       Level
}

func (t *table) word(row int) string {
	if row == 0 {
		return t.words[:t.ends[0]]
	}
	return t.words[t.ends[row-1]:t.ends[row]]
}

func (t *table) detail(row int) detail {
	if row < len(t.details) {
		return t.details[row]
	}
	return detail{}
}

func (t *table) entry(row int) Entry {
	d := t.detail(row)
	return Entry{t.word(row), d.clue, d.theme, d.level}
}

// builder cleans entries and merges repeats as it fills a table.
type builder struct {
	table
	text   strings.Builder
	seen   *index
	folded []byte // scratch
}

// newBuilder returns a builder with room for about n entries.
func newBuilder(n int) *builder {
	return &builder{table: table{ends: make([]uint32, 0, n)}, seen: newIndex(n)}
}

// add puts e in the table, and returns its row. A repeat only fills in what
// the earlier row lacks.
func (b *builder) add(e Entry) (row int, repeat bool, refusal *guessgames.Error) {
	return b.addClean(Entry{clean(e.Word), clean(e.Clue), clean(e.Theme), e.Level})
}

// addClean is add for an entry that is already trimmed and in NFC.
func (b *builder) addClean(e Entry) (row int, repeat bool, refusal *guessgames.Error) {
	if refusal := b.check(e); refusal != nil {
		return 0, false, refusal
	}
	b.folded = appendFolded(append(appendFolded(b.folded[:0], e.Word), 0xff), e.Theme)
	hash := maphash.Bytes(b.seen.seed, b.folded)
	row, repeat = b.seen.find(hash, func(row int) bool {
		return strings.EqualFold(b.word(row), e.Word) && strings.EqualFold(b.detail(row).theme, e.Theme)
	})
	if !repeat {
		row = len(b.ends)
		b.text.WriteString(e.Word)
		b.words = b.text.String()
		b.ends = append(b.ends, uint32(len(b.words)))
		b.seen.add(hash, row)
	}
	b.fill(row, detail{e.Clue, e.Theme, e.Level})
	return row, repeat, nil
}

func (b *builder) check(e Entry) *guessgames.Error {
	const invalid = "the %s is not UTF-8 text"
	kind := guessgames.ErrInvalidConfig
	for _, field := range [...]struct{ name, text string }{{"word", e.Word}, {"clue", e.Clue}, {"theme", e.Theme}} {
		if len(field.text) > engine.MaxText {
			return engine.Refuse(kind, guessgames.TooLong, engine.MaxText, "the %s is longer than the limit of %d bytes", field.name, engine.MaxText)
		}
		if !utf8.ValidString(field.text) {
			return engine.Refuse(kind, guessgames.NotText, 0, invalid, field.name)
		}
	}
	switch {
	case !hasLetter(e.Word):
		return engine.Refuse(kind, guessgames.NoLetters, 0, "the word has no letter")
	case !e.Level.valid():
		return engine.Refuse(kind, guessgames.BadValue, 0, "level %d is not from 1 to 3", int(e.Level))
	case len(b.words)+len(e.Word) > maxBytes:
		return engine.Refuse(kind, guessgames.TooLong, maxBytes, "the words are past the limit of %d bytes", maxBytes)
	}
	return nil
}

// fill gives a row the parts of d that it lacks.
func (b *builder) fill(row int, d detail) {
	if d == (detail{}) {
		return
	}
	for len(b.details) <= row {
		b.details = append(b.details, detail{})
	}
	old := &b.details[row]
	if old.clue == "" {
		old.clue = strings.Clone(d.clue)
	}
	if old.theme == "" {
		old.theme = strings.Clone(d.theme)
	}
	if old.level == 0 {
		old.level = d.level
	}
}

// list returns the finished list. The builder must not be used again.
func (b *builder) list() *List {
	t := b.table
	t.ranking = sync.OnceValue(t.rank)
	return newList(&t, nil)
}

func clean(text string) string {
	if text = strings.TrimSpace(text); text == "" || len(text) > 3*engine.MaxText { // too long even once composed
		return text
	}
	return norm.NFC.String(text)
}

func hasLetter(word string) bool {
	for p := range letter.Rule(0).Places(word) {
		if p.Letter {
			return true
		}
	}
	return false
}

// appendFolded appends the same bytes for two texts exactly when they are equal
// under strings.EqualFold. Were it coarser, a list could be made to collide.
func appendFolded(dst []byte, text string) []byte {
	for _, c := range text {
		switch {
		case 'a' <= c && c <= 'z':
			dst = append(dst, byte(c)-'a'+'A')
		case c < utf8.RuneSelf:
			dst = append(dst, byte(c))
		case 'а' <= c && c <= 'я': // Cyrillic
			dst = utf8.AppendRune(dst, c-'а'+'А')
		default:
			least := c
			for other := unicode.SimpleFold(c); other != c; other = unicode.SimpleFold(other) {
				least = min(least, other)
			}
			dst = utf8.AppendRune(dst, least)
		}
	}
	return dst
}
