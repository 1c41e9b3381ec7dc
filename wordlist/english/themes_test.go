package english

import (
	"slices"
	"strings"
	"testing"

	"guessgames.example/guessgames/wordlist"
)

func TestThemesAreEvenlySpread(t *testing.T) {
	want := strings.Fields("animals body food geography history music nature science space sports")
	if got := Themes().Themes(); !slices.Equal(got, want) {
		t.Errorf("the themes are %q, want %q", got, want)
	}
	for _, theme := range want {
		for _, level := range levels {
			if n := Themes().Select(wordlist.Filter{Theme: theme, Level: level}).Len(); n != 21 {
				t.Errorf("%s has %d %v entries, want 21", theme, n, level)
			}
		}
	}
}

func TestThemeEntries(t *testing.T) {
	seen := map[string]bool{}
	for e := range Themes().All() {
		for _, text := range []string{strings.ToLower(e.Word), e.Clue} {
			if seen[text] {
				t.Errorf("%q is used twice", text)
			}
			seen[text] = true
		}
		if !slices.Contains(levels, e.Level) || len(e.Clue) < 8 || len(e.Clue) > 90 {
			t.Errorf("%+v needs a level, and a clue of 8 to 90 bytes", e)
		}
		notInSCOWL := e.Word == "peloton" || e.Word == "taekwondo"
		if !strings.ContainsFunc(e.Word, notLower) && !notInSCOWL && !Words().Contains(e.Word, "") {
			t.Errorf("%q is not in Words: check its spelling", e.Word)
		}
	}
}

func TestCluesDoNotGiveTheWordAway(t *testing.T) {
	for e := range Themes().All() {
		if word := giveaway(e.Word, e.Clue); word != "" {
			t.Errorf("the clue for %q has %q", e.Word, word)
		}
	}
}

func TestGiveaway(t *testing.T) {
	for _, c := range []struct{ secret, clue, want string }{
		{"cat", "Cats purr", "cats"},
		{"Marie Curie", "Pierre Curie's wife", "curie"},
		{"Zheng He", "He led a fleet", "he"},
		{"migration", "When birds migrate", "migrate"},
		{"rainbow", "It follows rain", "rain"},
		{"waterfall", "A river's fall", "fall"},
		{"Zheng He", "The admiral", ""},
	} {
		if got := giveaway(c.secret, c.clue); got != c.want {
			t.Errorf("giveaway(%q, %q) = %q, want %q", c.secret, c.clue, got, c.want)
		}
	}
}

// giveaway returns a word of the clue that holds a part of the secret, is a
// piece of one, or starts with the same four letters.
func giveaway(secret, clue string) string {
	for part := range strings.FieldsSeq(strings.ToLower(secret)) {
		for word := range strings.FieldsFuncSeq(strings.ToLower(clue), notLower) {
			if word == part ||
				len(part) > 2 && strings.Contains(word, part) ||
				len(word) > 3 && (strings.Contains(part, word) || strings.HasPrefix(part, word[:4])) {
				return word
			}
		}
	}
	return ""
}
