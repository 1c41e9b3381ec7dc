package flashcard

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// fold returns text without what does not change how it reads: case, normal
// form, invisible characters, and the variants of spaces and punctuation.
// The other functions of this file take folded text.
func fold(text string) string {
	for i := range len(text) {
		if c := text[i]; c < ' ' || c >= utf8.RuneSelf {
			if strings.ContainsFunc(text[i:], mayCompose) {
				text = norm.NFC.String(text)
			}
			return strings.ReplaceAll(strings.Map(foldRune, text), "ß", "ss")
		}
	}
	return strings.ToLower(text)
}

// mayCompose is false for the common characters that NFC never changes or
// joins to the one before: those of Latin, Greek, Cyrillic and East Asian text.
func mayCompose(c rune) bool {
	return c >= 0x300 && (c < 'Α' || c > 'ҁ') && !isEastAsian(c)
}

// isEastAsian covers kana, the common Han characters and the Hangul syllables.
func isEastAsian(c rune) bool {
	return 'ぁ' <= c && c <= 'ゖ' || 'ァ' <= c && c <= 'ー' || 0x4E00 <= c && c <= 0x9FFF || '가' <= c && c <= '힣'
}

func foldRune(c rune) rune {
	if 'a' <= c && c <= 'z' || 'а' <= c && c <= 'џ' || isEastAsian(c) {
		return c
	}
	switch c {
	case '‘', '’', 'ʼ', '´':
		return '\''
	case '“', '”', '„':
		return '"'
	case '‐', '‑', '–', '−':
		return '-'
	case '、', '،':
		return ','
	case '؛':
		return ';'
	case '。':
		return '.'
	case '【':
		return '['
	case '】':
		return ']'
	}
	switch {
	case '！' <= c && c <= '～': // the full-width forms of ASCII
		c += '!' - '！'
	case unicode.IsSpace(c):
		return ' '
	case c == '\u00AD' || c >= '\u0600' && unicode.In(c, unicode.Cf, unicode.Variation_Selector):
		return -1
	}
	return unicode.ToLower(unicode.ToUpper(c)) // by way of the capital, so that ς meets σ
}

// withoutNotes returns text without its notes in brackets, unless it has
// nothing else.
func withoutNotes(text string) string {
	return replaceNotes(text, func(string) string { return "" })
}

// withNotesRead returns text with its notes as plain words, so that
// "(to) run" is "to run".
func withNotesRead(text string) string {
	return replaceNotes(text, func(note string) string {
		return strings.Map(func(c rune) rune {
			if isSeparator(c) {
				return ' '
			}
			return c
		}, note)
	})
}

func replaceNotes(text string, replace func(note string) string) string {
	var out []byte
	done, open, depth, more := 0, 0, 0, false
	for i := range len(text) {
		switch text[i] {
		case '(', '[', '{':
			if depth++; depth == 1 {
				open = i
			}
		case ')', ']', '}':
			if depth == 1 && !isFormula(text[:open], text[i+1:]) {
				more = more || strings.ContainsFunc(text[done:open], isAlphanumeric)
				out = append(append(out, text[done:open]...), replace(text[open+1:i])...)
				done = i + 1
			}
			depth = max(depth-1, 0)
		}
	}
	if done == 0 || !more && !strings.ContainsFunc(text[done:], isAlphanumeric) {
		return text
	}
	return string(append(out, text[done:]...))
}

// isFormula reports whether the brackets between before and after are part of
// a formula, as in O(n), 2(a+b) and (a+b)^2, rather than a note.
func isFormula(before, after string) bool {
	last, size := utf8.DecodeLastRuneInString(before)
	earlier, _ := utf8.DecodeLastRuneInString(before[:len(before)-size])
	next, _ := utf8.DecodeRuneInString(after)
	const signs = "+*^=×÷√"
	return unicode.IsNumber(last) || unicode.IsNumber(next) ||
		strings.ContainsRune(signs, last) || strings.ContainsRune(signs, next) ||
		unicode.IsLower(last) && !unicode.IsLetter(earlier)
}

func isAlphanumeric(c rune) bool { return unicode.IsLetter(c) || unicode.IsNumber(c) }

func isSeparator(c rune) bool { return c == '/' || c == ';' || c == ',' }

// A cut says which separators split a text.
type cut int

const (
	alternatives cut = iota // / and ; but not beside a digit or a one-letter part
	commaParts              // commas too
	meanings                // and any separator before a space, unless it stands between digits
)

// split yields the parts of text, trimmed, that are not blank.
func (c cut) split(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		start, previous := 0, 0
		for at := nextSeparator(text, 0); ; {
			next := nextSeparator(text, at+1)
			if at == len(text) || c.splits(text[previous:at], text[at], text[at+1:next]) {
				if part := trim(text[start:at]); part != "" && !yield(part) || at == len(text) {
					return
				}
				start = at + 1
			}
			previous, at = at+1, next
		}
	}
}

func nextSeparator(text string, from int) int {
	for i := from; i < len(text); i++ {
		if isSeparator(rune(text[i])) {
			return i
		}
	}
	return len(text)
}

func (c cut) splits(before string, separator byte, after string) bool {
	spaced := strings.HasPrefix(after, " ")
	before, after = strings.TrimSpace(before), strings.TrimSpace(after)
	last, _ := utf8.DecodeLastRuneInString(before)
	first, _ := utf8.DecodeRuneInString(after)
	switch {
	case c == alternatives && separator == ',':
		return false
	case c == meanings && spaced:
		return !unicode.IsDigit(last) || !unicode.IsDigit(first)
	}
	return !unicode.IsDigit(last) && !unicode.IsDigit(first) && !isOneLetter(before) && !isOneLetter(after)
}

// isOneLetter reports whether part is one letter of an alphabet, with or
// without signs, as in m/s². One Chinese character is a word.
func isOneLetter(part string) bool {
	letters := 0
	for _, c := range part {
		if unicode.IsLetter(c) {
			if letters++; letters > 1 || !unicode.IsLower(c) {
				return false
			}
		}
	}
	return letters == 1
}

// trim removes spaces, and the punctuation that opens or ends a sentence. That
// stays after a digit, a sign or a single letter, as in 5! and n!.
func trim(text string) string {
	text = strings.TrimSpace(text)
	words := strings.TrimRight(strings.TrimLeft(text, "¿¡ "), ".!?… ")
	if len(words) == len(text) {
		return text
	}
	if last, _ := utf8.DecodeLastRuneInString(words); !unicode.In(last, unicode.L, unicode.M) || isOneLetter(words) {
		return text
	}
	return words
}

// appendMeanings appends the key of text, and then those of its parts. Two
// texts that share a key may mean the same.
func appendMeanings(keys []key, text string) []key {
	whole := keyOf(text)
	keys = append(keys, whole)
	start := len(keys)
	bare := withoutNotes(text)
	if keys = appendParts(keys, whole, bare); bare != text { // "colo(u)r" is also "colour"
		keys = appendParts(keys, whole, withNotesRead(text))
	}
	if nextSeparator(text, 0) == len(text) {
		return keys
	}
	// Whatever would be right if it were typed means the same, however it is cut.
	for form := range forms(text) {
		keys = append(keys, keyOf(form))
	}
	for part := range commaParts.split(trim(bare)) {
		keys = append(keys, keyOf(part))
	}
	parts := slices.DeleteFunc(keys[start:], func(k key) bool { return k == whole })
	slices.Sort(parts)
	return keys[:start+len(slices.Compact(parts))]
}

func appendParts(keys []key, whole key, text string) []key {
	for part := range meanings.split(text) {
		// In "to demean/insult", the "to" belongs to both verbs.
		if k := keyOf(strings.TrimPrefix(part, "to ")); k != whole {
			keys = append(keys, k)
		}
		if k := keyOf(part); k != whole && strings.HasPrefix(part, "to ") {
			keys = append(keys, k)
		}
	}
	return keys
}
