package wordlist

import (
	"bytes"
	"cmp"
	"errors"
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

// builder cleans entries and merges repeats as it fills a table.
type builder struct {
	table
	text   strings.Builder
	seen   *index // nil while the words come in order, as a dictionary's do
	folded []byte // of the entry being added
	last   []byte // of the word before, while they are in order
}

// newBuilder returns a builder with room for about n entries.
func newBuilder(n int) *builder {
	return &builder{table: table{ends: make([]uint32, 0, n)}}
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
	if row, repeat = b.place(e.Word, e.Theme); !repeat {
		b.text.WriteString(e.Word)
		b.words = b.text.String()
		b.ends = append(b.ends, uint32(len(b.words)))
	}
	b.fill(row, detail{e.Clue, e.Theme, e.Level})
	return row, repeat, nil
}

// place returns the row that has the word and theme, or else the next row,
// which it reserves for them.
func (b *builder) place(word, theme string) (row int, repeat bool) {
	if b.seen == nil {
		if b.folded = appendFolded(b.folded[:0], word); bytes.Compare(b.folded, b.last) > 0 {
			b.folded, b.last = b.last, b.folded
			return len(b.ends), false
		}
		b.seen = newIndex(cap(b.ends))
		for row := range b.ends {
			b.seen.add(b.hash(b.word(row), b.detail(row).theme), row)
		}
	}
	hash := b.hash(word, theme)
	row, repeat = b.seen.find(hash, func(row int) bool {
		return strings.EqualFold(b.word(row), word) && strings.EqualFold(b.detail(row).theme, theme)
	})
	if !repeat {
		row = len(b.ends)
		b.seen.add(hash, row)
	}
	return row, repeat
}

func (b *builder) hash(word, theme string) uint64 {
	b.folded = appendFolded(append(appendFolded(b.folded[:0], word), 0xff), theme)
	return maphash.Bytes(b.seen.seed, b.folded)
}

func (b *builder) check(e Entry) *guessgames.Error {
	kind := guessgames.ErrInvalidConfig
	if err := cmp.Or(engine.CheckText(kind, "word", e.Word), engine.CheckText(kind, "clue", e.Clue), engine.CheckText(kind, "theme", e.Theme)); err != nil {
		refusal, _ := errors.AsType[*guessgames.Error](err)
		return refusal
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
	if b.details == nil {
		b.details = make([]detail, 0, min(cap(b.ends), 1<<13)) // one clue should not cost a huge list much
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
