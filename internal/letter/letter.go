// Package letter is the one rule for what counts as a letter, and for when two
// letters are the same.
//
// A letter is a grapheme cluster that starts with a Unicode letter. Letters are
// compared by key: without case, after NFC, and without accents on Latin and
// Greek letters unless the language's alphabet makes a letter of them.
package letter

import (
	"iter"
	"sync"
	"unicode/utf8"

	"github.com/clipperhouse/uax29/v2/graphemes"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/engine"
)

// Place is one grapheme cluster of a text.
type Place struct {
	Text   string // as written
	Key    string // equal for two places that are the same letter or symbol
	Letter bool
}

// First returns the place that text starts with. text must not be empty.
func (r Rule) First(text string) Place {
	size, key, letter := r.next(text)
	return Place{text[:size], key, letter}
}

// next is First with results that stay in registers, as a Place is too large to.
func (r Rule) next(text string) (size int, key string, letter bool) {
	c := text[0]
	if c >= utf8.RuneSelf || c == '\r' || len(text) > 1 && text[1] >= utf8.RuneSelf || c == 'I' && languages[r].dotless {
		return r.nextBeyondASCII(text)
	}
	if i := (c | 0x20) - 'a'; i < 26 {
		return 1, latin[i : i+1], true
	}
	return 1, text[:1], false
}

func (r Rule) nextBeyondASCII(text string) (size int, key string, letter bool) {
	c, size := utf8.DecodeRuneInString(text)
	if following, _ := utf8.DecodeRuneInString(text[size:]); standsAlone(c) && (size == len(text) || standsAlone(following)) {
		p := &r.table()[c]
		return size, p.Key, p.Letter
	}
	p := r.classify(graphemes.FromString(text).First())
	return len(p.Text), p.Key, p.Letter
}

// tabled bounds the runes that are classified ahead: Latin, Greek and Cyrillic.
const tabled = 0x530

// standsAlone reports whether c is tabled and never joins another such rune in
// a cluster, which leaves out the combining marks and the CR of a CR LF.
func standsAlone(c rune) bool {
	return c < 0x300 && c != '\r' || 0x370 <= c && c < 0x483 || 0x48A <= c && c < tabled
}

// tables holds what is worked out for each language, on first use and for good.
var tables [len(languages)]struct {
	placesOnce, alphabetOnce sync.Once

	places   *[tabled]Place
	alphabet []string
}

func (r Rule) table() *[tabled]Place {
	t := &tables[r]
	t.placesOnce.Do(func() {
		t.places = new([tabled]Place)
		for c := range t.places {
			t.places[c] = r.classify(string(rune(c)))
		}
	})
	return t.places
}

// Places yields every place of text, letter or not.
func (r Rule) Places(text string) iter.Seq[Place] {
	return func(yield func(Place) bool) {
		for text := text; text != ""; {
			size, key, letter := r.next(text)
			if !yield(Place{text[:size], key, letter}) {
				return
			}
			text = text[size:]
		}
	}
}

// Count returns how many letters text has. That is the same in every language.
func Count(text string) (n int) {
	for p := range Rule(0).Places(text) {
		if p.Letter {
			n++
		}
	}
	return n
}

// AppendKeys appends the keys of all the places of text to dst.
func (r Rule) AppendKeys(dst []byte, text string) []byte {
	for p := range r.Places(text) {
		dst = append(dst, p.Key...)
	}
	return dst
}

// Spelling returns the keys of the letters of text and nothing else, so that
// "Ice-cream" and "ice cream" have one spelling.
func (r Rule) Spelling(text string) string {
	keys := make([]byte, 0, 64)
	for p := range r.Places(text) {
		if p.Letter {
			keys = append(keys, p.Key...)
		}
	}
	return string(keys)
}

// One returns the key of a guess that is exactly one letter, and refuses any
// other guess.
func (r Rule) One(guess string) (key string, err error) {
	if len(guess) != 1 { // one byte is a letter only if it is sound
		if err := engine.CheckText(guessgames.ErrInvalidGuess, "guess", guess); err != nil {
			return "", err
		}
	}
	if guess != "" {
		if size, key, letter := r.next(guess); letter && size == len(guess) {
			return key, nil
		}
	}
	if Count(guess) == 0 {
		return "", engine.Refuse(guessgames.ErrInvalidGuess, guessgames.NoLetters, 0, "not a letter")
	}
	return "", engine.Refuse(guessgames.ErrInvalidGuess, guessgames.NotOneLetter, 0, "more than a single letter")
}
