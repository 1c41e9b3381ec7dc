package delimited

import (
	"math"
	"strings"
	"unicode"

	"guessgames.example/guessgames/internal/lazy"
)

// This file reads dictionaries, whose lines have one word each and nothing to split:
// those of Hunspell, and lists of nothing but letters.

var (
	wordCount = lazy.Pattern{Expr: `^\d+(\t\d+| *#.*)? *\n`}
	// A word of Hunspell's has flags, or a morphological field such as "po:noun".
	flaggedWord  = lazy.Pattern{Expr: `(?m)^[^\s,;|/]+(/\S+$|(/\S+)? [a-z]{2}:\S)`}
	capitalFlags = lazy.Pattern{Expr: `^[^,;|]*\p{Ll}/\p{Lu}+$`}
	notOfWord    = lazy.Pattern{Expr: `^[#/ \t].*|^"|(\t| \S\S:).*`}
)

// isHunspell reports whether text starts with its number of words and has flags.
// Without the number, most lines must have flags such as those of "cat/SM".
func (src source) isHunspell() bool {
	return wordCount.Matches(src.text) && flaggedWord.Matches(src.text) || Most(strings.Split(trim(src.opening()), "\n"), capitalFlags.Matches)
}

// hunspell returns the sample of a Hunspell dictionary.
func (src source) hunspell() (sample, error) {
	src.text = wordCount.Regexp().ReplaceAllString(src.text, "\n")
	return src.dictionary(sample{Format: "hunspell", names: &Row{}}, func(line string) string {
		word, _, _ := strings.Cut(strings.ReplaceAll(line, `\/`, "\x00"), "/") // No text has a NUL.
		if strings.ContainsAny(word, "#\" \t") {
			word = notOfWord.Regexp().ReplaceAllString(word, "")
		}
		return trim(strings.ReplaceAll(word, "\x00", "/"))
	})
}

// isBare reports whether the text is only letters and line ends. The scanner would find
// the same rows in it, but a program that starts on a large list would feel the wait.
func (src source) isBare() bool {
	return !strings.ContainsFunc(src.text, func(c rune) bool { return (c < 'a' || c > 'z') && c != '\n' && c != '\'' && !unicode.IsLetter(c) })
}

// dictionary completes the sample of a file that has a word, or else none, on each
// line. Its first page shows all there is to know.
func (src source) dictionary(v sample, wordOf func(line string) string) (sample, error) {
	v.all = func(yield func(Row) bool) {
		r := rowOf(0, "", "")
		for r.Text = range strings.SplitSeq(src.text, "\n") {
			r.Line++
			r.cells[0].text = wordOf(r.Text)
			if r.cells[0].text != "" && !yield(r) {
				return
			}
		}
	}
	return src.sampleOf(v, math.MaxInt32)
}
