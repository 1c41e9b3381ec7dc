package letter

import (
	"iter"
	"slices"
	"strings"
	"unicode"
)

// Offer returns the letters with which hangman on any of the words can be won.
//
// They are the language's alphabet, then the standard alphabet of each other
// script that the words use, and then whatever else the words need. Whole
// alphabets keep the keys of a short list from spelling its words. With no
// language, a to z is offered only if the words use it.
func (r Rule) Offer(words iter.Seq[string]) []string {
	return r.offer(r.distinctLetters(words))
}

// Keyboard returns the letters of [Rule.Offer], and then the other keys that it
// takes to type the words place by place, such as "ß" and "कि".
func (r Rule) Keyboard(words iter.Seq[string]) []string {
	letters := r.distinctLetters(words)
	keys := r.offer(letters)
	offered := SetOf(keys)
	var others []string
	for _, p := range letters {
		if !offered.Has(p.Key) && r.IsKey(p.Key) {
			others = append(others, p.Key)
		}
	}
	slices.Sort(others)
	return append(keys, others...)
}

// IsKey reports whether text is one letter, in the form in which it is offered.
func (r Rule) IsKey(text string) bool {
	if text == "" {
		return false
	}
	p := r.First(text)
	return p.Letter && p.Text == text && (p.Key == text || r.Lists(text))
}

// distinctLetters returns a place for each key of a letter in the words.
func (r Rule) distinctLetters(words iter.Seq[string]) []Place {
	var seen Set
	var letters []Place
	var met [256]bool // the bytes that have been a place by themselves
	for word := range words {
		if !slices.ContainsFunc([]byte(word), func(c byte) bool { return !met[c] }) {
			continue
		}
		for p := range r.Places(word) {
			if len(p.Text) == 1 {
				met[p.Text[0]] = true
			}
			if p.Letter && seen.Add(p.Key) {
				letters = append(letters, p)
			}
		}
	}
	return letters
}

func (r Rule) offer(letters []Place) []string {
	var needed []string
	for _, p := range letters {
		needed = append(needed, r.Finder(p))
	}
	var keys []string
	if r != NoLanguage {
		keys = r.Alphabet()
	}
	for script := range Rule(len(languages)) { // Latin comes first.
		if languages[script].standard && slices.ContainsFunc(needed, script.Lists) && !slices.ContainsFunc(keys, script.Lists) {
			// Without the ё of Russian, for one, where r reads it as е.
			keys = append(keys, slices.DeleteFunc(script.Alphabet(), func(key string) bool { return !r.IsKey(key) })...)
		}
	}
	offered := SetOf(keys)
	others := withDecoys(slices.DeleteFunc(needed, offered.Has))
	slices.Sort(others)
	return append(keys, slices.Compact(others)...)
}

// decoys are common characters of the scripts that have too many to offer them all.
var decoys = [...]struct {
	script *unicode.RangeTable
	common string
}{
	{script: unicode.Han, common: "一三上下中人今元光入出分前力北南口名土地外大天女子小山川工年心手文日明月木本水火牛王生田白目石米花行西足金雨高"},
	{script: unicode.Hangul, common: "가강고공구국기나날눈다달대도동라리마말무문물바밤방보부불비사산상서선소손수시신아안어오우원은이인일자장전정주지집차책하학한해"},
}

// withDecoys hides a few keys of a script without an alphabet among common ones.
func withDecoys(keys []string) []string {
	for _, d := range decoys {
		count := 0
		for _, key := range keys {
			if unicode.Is(d.script, firstRune(key)) {
				count++
			}
		}
		if common := strings.Split(d.common, ""); 0 < count && count < len(common) {
			keys = append(keys, common...)
		}
	}
	return keys
}
