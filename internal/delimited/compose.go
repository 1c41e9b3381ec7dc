package delimited

import (
	"math/bits"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// inspect returns the position of the first byte of text that is invalid or
// starts a U+FFFD, or else -1 and a position in each line that may not be in
// NFC. Nearly all lines are, and asking package norm about each would take
// several times as long as the rest of the reading.
func inspect(text string) (bad int, rough []int32) {
	var (
		stable, marks [256]rune // the runes of each kind seen lately
		afterMark     = -1      // where the last mark ended
		nextLine      = 0       // after the last rough line
	)
	for i := 0; i < len(text); {
		if text[i] < utf8.RuneSelf {
			i += 1 + asciiPrefix(text[i+1:])
			continue
		}
		var (
			c    rune
			size int
		)
		switch b := text[i:]; { // the common cases of DecodeRune, which is not inlined
		case len(b) > 1 && 0xc2 <= b[0] && b[0] < 0xe0 && b[1]&0xc0 == 0x80:
			c, size = rune(b[0]&0x1f)<<6|rune(b[1]&0x3f), 2
		case len(b) > 2 && (0xe0 < b[0] && b[0] < 0xed || b[0] == 0xe0 && b[1] >= 0xa0) && b[1]&0xc0 == 0x80 && b[2]&0xc0 == 0x80:
			c, size = rune(b[0]&0xf)<<12|rune(b[1]&0x3f)<<6|rune(b[2]&0x3f), 3
		default:
			c, size = utf8.DecodeRuneInString(b)
		}
		start := i
		i += size
		// Chinese characters and Korean syllables are stable, and too many to
		// remember. Japanese mixes the first with kana, so they share one branch.
		if min(uint32(stable[uint8(c)]^c), uint32(c-0x4e00)/(0xa000-0x4e00)) == 0 || 0xac00 <= c && c <= 0xd7a3 {
			continue
		}
		switch {
		case c == utf8.RuneError:
			return start, nil
		case start < nextLine:
			continue
		case marks[uint8(c)] != c && norm.NFC.QuickSpanString(text[start:i]) == size:
			if p := norm.NFC.PropertiesString(text[start:i]); p.BoundaryBefore() {
				stable[uint8(c)] = c
				continue
			} else if p.CCC() != 0 {
				marks[uint8(c)] = c
			}
		}
		// A mark that composes with nothing cannot change unless it meets another.
		if marks[uint8(c)] == c && start != afterMark {
			afterMark = i
			continue
		}
		rough = append(rough, int32(start))
		if nextLine = after(text, i, "\n"); nextLine < 0 {
			nextLine = len(text)
		}
	}
	return -1, rough
}

// asciiPrefix returns how many bytes of ASCII text starts with, or up to seven fewer near its end.
func asciiPrefix(text string) int {
	n := 0
	for ; len(text) >= 8; text, n = text[8:], n+8 {
		word := uint64(text[0]) | uint64(text[1])<<8 | uint64(text[2])<<16 | uint64(text[3])<<24 |
			uint64(text[4])<<32 | uint64(text[5])<<40 | uint64(text[6])<<48 | uint64(text[7])<<56
		if high := word & 0x8080808080808080; high != 0 {
			return n + bits.TrailingZeros64(high)/8
		}
	}
	return n
}
