package letter

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/clipperhouse/uax29/v2/graphemes"
	"golang.org/x/text/unicode/norm"

	"guessgames.example/guessgames/internal/engine"
)

// classify applies the rule to one grapheme cluster.
//
// A key is what a snapshot stores, so it must itself be a guess with that key.
// A freak cluster whose key would split, or pass the limit, is its own key.
func (r Rule) classify(cluster string) Place {
	first, size := utf8.DecodeRuneInString(cluster)
	if size == len(cluster) && isIdeograph(first) {
		return Place{cluster, cluster, true}
	}
	key, letter := r.key(cluster), isLetter(first)
	if key == "" || letter && key != cluster && (len(key) > engine.MaxText || graphemes.FromString(key).First() != key || r.key(key) != key) {
		key = cluster
	}
	return Place{cluster, key, letter}
}

func (r Rule) key(cluster string) string {
	key := norm.NFC.String(strings.Map(dropInvisible, cluster))
	first, size := utf8.DecodeRuneInString(key)
	switch {
	case !isLetter(first):
		return key
	case unicode.In(first, unicode.Latin, unicode.Greek) || first == 'µ':
		return r.unaccent(key)
	case foldCase(first) != first:
		return norm.NFC.String(string(foldCase(first)) + key[size:])
	}
	return key
}

// isIdeograph covers the common Han characters and the Hangul syllables, which
// have no case and one normal form.
func isIdeograph(c rune) bool {
	return 0x4E00 <= c && c <= 0x9FFF || 0xAC00 <= c && c <= 0xD7A3
}

// isLetter is unicode.IsLetter, less the apostrophes and the one emoji that
// Unicode files under letters.
func isLetter(c rune) bool {
	return unicode.IsLetter(c) && !strings.ContainsRune("ʹʺʻʼʽʾʿˈˮ\u0374ℹ", c)
}

// dropInvisible removes joiners and variation selectors, which shape a letter
// but which no player would type with it.
func dropInvisible(c rune) rune {
	if c >= 0x1800 && unicode.In(c, unicode.Join_Control, unicode.Variation_Selector) {
		return -1
	}
	return c
}

// foldCase goes by way of the capital so that ς meets σ, and ſ meets s.
func foldCase(c rune) rune { return unicode.ToLower(unicode.ToUpper(c)) }

// unaccent returns the key of a Latin or Greek cluster: its base letter, with
// an accent only if that makes a letter of the alphabet.
func (r Rule) unaccent(cluster string) string {
	parts := norm.NFD.String(cluster)
	base, size := utf8.DecodeRuneInString(parts)
	marks := parts[size:]
	if languages[r].dotless && (base == 'ı' || base == 'I') && !strings.ContainsAny(marks, "\u0307\u0302") {
		return "ı"
	}
	key := string(foldCase(base))
	for _, mark := range marks {
		for _, accent := range lookalikes(mark) {
			if accented := norm.NFC.String(key + string(accent)); r.Lists(accented) {
				return accented
			}
		}
	}
	if plain := unstroke(key); !r.Lists(key) {
		return plain
	}
	return key
}

// lookalikes returns the accents that mark may stand for. Romanian is often
// typed with the cedilla (ş) for the comma below (ș), and Turkish the reverse.
func lookalikes(mark rune) string {
	if mark == '\u0326' || mark == '\u0327' {
		return "\u0326\u0327"
	}
	return string(mark)
}

// unstroke removes a stroke, an accent that Unicode does not decompose.
func unstroke(key string) string {
	switch key {
	case "đ":
		return "d"
	case "ħ":
		return "h"
	case "ł":
		return "l"
	case "ø":
		return "o"
	}
	return key
}
