package letter

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Finders returns the guesses that find a letter, one to a rune, each as
// [Rule.One] returns it. The first is the one to offer, or to give as a hint.
//
// Most letters have one. A conjunct such as "स्ते" is found by each of its
// consonants, and "œ", where the alphabet lacks it, by o, by e and by itself.
func (r Rule) Finders(p Place) string {
	if len(p.Key) == 1 {
		return p.Key
	}
	return r.findersBeyondASCII(p.Text, p.Key)
}

// findersPlainly is Finders without its fast path.
func (r Rule) findersPlainly(p Place) string {
	if r.isRussianYo(p) {
		return "её"
	}
	finders := strings.Map(keepLetter, p.Key)
	if base := r.base(p); !r.Lists(base) {
		finders = r.writeOut(base) + finders
	}
	for _, c := range p.Key {
		for _, plain := range builtOn(c) {
			if !strings.ContainsRune(finders, plain) {
				finders += string(plain)
			}
		}
	}
	return finders
}

// builtOn returns the letters of which c is only a form to its readers, although
// Unicode gives it no decomposition and it may have a key of its own.
func builtOn(c rune) string {
	const firstSubjoined, lastSubjoined = '\u0f90', '\u0fb8'
	if firstSubjoined <= c && c <= lastSubjoined { // a Tibetan consonant under another
		return string(c - firstSubjoined + 'ཀ')
	}
	return fullForms[c]
}

// fullForms has the letters behind the small kana, the Malayalam and Bengali
// consonants that end a syllable, and the Armenian ligature և.
var fullForms = map[rune]string{
	'ぁ': "あ", 'ぃ': "い", 'ぅ': "う", 'ぇ': "え", 'ぉ': "お", 'ゕ': "か", 'ゖ': "け",
	'っ': "つ", 'ゃ': "や", 'ゅ': "ゆ", 'ょ': "よ", 'ゎ': "わ",
	'ൺ': "ണ", 'ൻ': "ന", 'ർ': "ര", 'ൽ': "ല", 'ൾ': "ള", 'ൿ': "ക", 'ৎ': "ত",
	'և': "եվ",
}

// Finder returns the first of [Rule.Finders].
func (r Rule) Finder(p Place) string { return string(firstRune(r.Finders(p))) }

func keepLetter(c rune) rune {
	if isLetter(c) {
		return c
	}
	return -1
}

// base returns the letter that a place is built on.
func (r Rule) base(p Place) string {
	if r.isRussianYo(p) {
		return "ё"
	}
	_, size := utf8.DecodeRuneInString(p.Key)
	return p.Key[:size]
}

// isRussianYo reports whether p is ё in a Russian game. That letter is offered,
// as part of the alphabet, but has the key of е, since its dots are optional.
func (r Rule) isRussianYo(p Place) bool {
	return strings.HasPrefix(p.Key, "е") && r.is("ru") && strings.ContainsRune(norm.NFD.String(p.Text), diaeresis)
}

// spell returns the key of a letter as it counts in a whole word. A letter of
// the alphabet stands for itself, but German writes ß as SS in capitals, and
// French takes oe for œ.
func (r Rule) spell(key string) string {
	if len(key) == 1 || r.Lists(key) && key != "ß" && !r.is("fr") {
		return key
	}
	if letters := r.writeOut(key); letters != "" {
		return letters
	}
	return key
}

// WithoutUmlauts returns a spelling as it is typed without ä, ö and ü, if the
// language is German. Other languages have no such custom, and keep their letters.
func (r Rule) WithoutUmlauts(spelling string) string {
	if !r.is("de") {
		return spelling
	}
	return umlauts.Replace(spelling)
}

var umlauts = strings.NewReplacer("ä", "ae", "ö", "oe", "ü", "ue")

// writeOut returns what is typed for a letter on a keyboard that lacks it, such
// as "fi" for "ﬁ", or "" if nothing is.
func (r Rule) writeOut(key string) string {
	if letters, ok := substitutes[key]; ok {
		return letters
	}
	plain := plainForm(key)
	if plain == key {
		return ""
	}
	var letters strings.Builder
	for plain != "" {
		p := r.firstPlainly(plain) // not First, whose table is built by way of this function
		if p.Letter {
			letters.WriteString(r.base(p))
		}
		plain = plain[len(p.Text):]
	}
	return letters.String()
}

// substitutes has the usual spellings of letters that Unicode does not decompose:
// ligatures, letters of extended Latin alphabets, small capitals and Yiddish digraphs.
var substitutes = map[string]string{
	"ß": "ss", "æ": "ae", "œ": "oe", "þ": "th", "ŋ": "ng",
	"ɓ": "b", "ð": "d", "ɖ": "d", "ɗ": "d", "ǝ": "e", "ə": "e", "ɛ": "e", "ƒ": "f", "ɣ": "g", "ɨ": "i", "ɩ": "i",
	"ĸ": "k", "ƙ": "k", "ɲ": "n", "ɔ": "o", "ŧ": "t", "ʉ": "u", "ʊ": "u", "ʋ": "v", "ƴ": "y", "ʒ": "z",
	"ᴀ": "a", "ʙ": "b", "ᴄ": "c", "ᴅ": "d", "ᴇ": "e", "ꜰ": "f", "ɢ": "g", "ʜ": "h", "ɪ": "i", "ᴊ": "j", "ᴋ": "k", "ʟ": "l", "ᴍ": "m",
	"ɴ": "n", "ᴏ": "o", "ᴘ": "p", "ꞯ": "q", "ʀ": "r", "ꜱ": "s", "ᴛ": "t", "ᴜ": "u", "ᴠ": "v", "ᴡ": "w", "ʏ": "y", "ᴢ": "z",
	"װ": "וו", "ױ": "וי", "ײ": "יי",
}
