package flashcard

import (
	"testing"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// TestShortcutsOfFold checks the ranges that fold lets through against Unicode.
func TestShortcutsOfFold(t *testing.T) {
	for c := range rune(0x10000) {
		text := string(c)
		if !mayCompose(c) && (!norm.NFC.IsNormalString(text) || !norm.NFC.PropertiesString(text).BoundaryBefore()) {
			t.Errorf("NFC may change %U", c)
		}
		if upper := unicode.ToUpper(c); foldRune(c) != foldRune(upper) {
			t.Errorf("%U and its capital %U fold apart", c, upper)
		}
	}
}
