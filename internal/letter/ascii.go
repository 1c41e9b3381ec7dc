package letter

import "unicode/utf8"

// NotASCII is set in what [ASCIIKey] returns for a byte that may not be a
// place by itself.
const NotASCII = 0x80

// ASCIIKey returns the key of a byte under the zero Rule. It holds for a text
// in which no byte has a key with [NotASCII] set.
func ASCIIKey(c byte) byte { return asciiKeys[c] }

var asciiKeys = func() (keys [256]byte) {
	for c := range keys {
		keys[c] = NotASCII
		if c < utf8.RuneSelf && c != '\r' {
			keys[c] = Rule(0).First(string(rune(c))).Key[0]
		}
	}
	return keys
}()
