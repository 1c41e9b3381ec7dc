package reading

import (
	"testing"

	"pgregory.net/rapid"
)

func TestFastPathSkipsOnlyCleanText(t *testing.T) {
	check := func(text string) {
		if got := cleanPlainly(text); isClean(text) && got != text {
			t.Fatalf("%q passes as clean, but is cleaned to %q", text, got)
		}
	}
	for c := range rune(0x3100) {
		check("e" + string(c) + "е")
	}
	rapid.Check(t, func(t *rapid.T) {
		check(rapid.StringOf(rapid.RuneFrom([]rune("aéй1  ,(.)/-"))).Draw(t, "text"))
	})
}
