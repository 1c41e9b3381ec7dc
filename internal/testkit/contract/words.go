package contract

import (
	"math/rand/v2"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"
	"pgregory.net/rapid"

	"guessgames.example/guessgames/wordlist"
)

// Alphabet is a plain model of the letter rule for a few letters of one
// language, each of which one guess finds. The tests of the word games build
// secrets and guesses from it.
type Alphabet struct {
	Language string
	// Letters has a string for each letter: its key, then its other forms.
	Letters []string
}

// Alphabets generates small alphabets, so that letters often meet.
func Alphabets() *rapid.Generator[Alphabet] {
	return rapid.SampledFrom([]Alphabet{
		{Letters: []string{"aA", "bB", "cC", "dD", "xX", "zZ"}},
		{Letters: []string{"eEéÈ", "nNñ", "sSｓ", "σςΣ", "がガ", "かカ", "מם"}},
		{Language: "de", Letters: []string{"aA", "äÄ", "ßẞ", "eé"}},
		{Language: "es", Letters: []string{"nN", "ñÑ", "oOó", "uüÚ", "aA"}},
		{Language: "tr", Letters: []string{"ıI", "iİ", "sS", "şŞ", "kK"}},
		{Language: "be", Letters: []string{"уУ", "ўЎ", "еЕ", "ёЁ", "дД"}},
	})
}

// Key returns the key of a place, or "" if it is not a letter of the alphabet.
func (a Alphabet) Key(place string) string {
	place = norm.NFC.String(place)
	for _, forms := range a.Letters {
		if len([]rune(place)) == 1 && strings.Contains(forms, place) {
			return string([]rune(forms)[0])
		}
	}
	return ""
}

// Keys returns the keys of all the letters.
func (a Alphabet) Keys() (keys []string) {
	for _, forms := range a.Letters {
		keys = append(keys, string([]rune(forms)[0]))
	}
	return keys
}

// Letter generates a letter in any of its forms, composed or not.
func (a Alphabet) Letter() *rapid.Generator[string] {
	return formsOf(strings.Join(a.Letters, ""))
}

// FormOf generates the forms of the letter that has the given key.
func (a Alphabet) FormOf(key string) *rapid.Generator[string] {
	for _, forms := range a.Letters {
		if strings.HasPrefix(forms, key) {
			return formsOf(forms)
		}
	}
	return rapid.Just(key)
}

func formsOf(letters string) *rapid.Generator[string] {
	return rapid.SampledFrom(append(strings.Split(letters, ""), decomposed(letters)...))
}

func decomposed(letters string) (forms []string) {
	for _, c := range letters {
		forms = append(forms, norm.NFD.String(string(c)))
	}
	return forms
}

// Phrase generates the places of a secret: letters, with some other signs between.
func (a Alphabet) Phrase() *rapid.Generator[[]string] {
	place := rapid.OneOf(a.Letter(), a.Letter(), a.Letter(), rapid.SampledFrom([]string{"-", "’", "2", "🙂"}))
	return rapid.Custom(func(t *rapid.T) []string {
		return append(rapid.SliceOfN(place, 0, 6).Draw(t, "places"), a.Letter().Draw(t, "last"))
	})
}

// Text joins the places that a generator makes.
func Text(places *rapid.Generator[[]string]) *rapid.Generator[string] {
	return rapid.Map(places, func(p []string) string { return strings.Join(p, "") })
}

// Must returns a value whose error a test has no reason to expect.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Words returns a list of made-up words, the same on every call, for benchmarks.
func Words(letters string, count, minLength, maxLength int) *wordlist.List {
	r, alphabet := rand.New(rand.NewPCG(1, 2)), []rune(letters)
	words := make([]string, count)
	for i := range words {
		word := make([]rune, minLength+r.IntN(maxLength-minLength+1))
		for j := range word {
			word[j] = alphabet[min(r.IntN(len(alphabet)), r.IntN(len(alphabet)))]
		}
		words[i] = string(word)
	}
	return Must(wordlist.Of(words...))
}

// Benchmark times play, and then the operations that every engine has on the
// game in progress that play returns.
func Benchmark[G Game[G, V, S], V, S any](b *testing.B, play func() G, restore func(S) (G, error)) {
	g := play()
	snapshot := g.Snapshot()
	for _, op := range []struct {
		name string
		run  func()
	}{
		{"Play", func() { play() }},
		{"View", func() { g.View() }},
		{"Clone", func() { g.Clone() }},
		{"Snapshot", func() { g.Snapshot() }},
		{"Restore", func() { Must(restore(snapshot)) }},
	} {
		b.Run(op.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				op.run()
			}
		})
	}
}

// Refill returns a secret that fits a masked word: each hidden place gets a
// letter that was not tried.
func Refill(t *rapid.T, shown []string, tried func(key string) bool) string {
	untried := rapid.SampledFrom(strings.Split("fghjlmpqвж字", "")).Filter(func(key string) bool { return !tried(key) })
	var secret strings.Builder
	for _, place := range shown {
		if place == "" {
			place = untried.Draw(t, "rival letter")
		}
		secret.WriteString(place)
	}
	return secret.String()
}
