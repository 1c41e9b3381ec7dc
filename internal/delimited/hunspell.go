package delimited

import "strings"

var (
	wordCount = Pattern{Expr: `^\d+(\t\d+| *#.*)? *\n`}
	// A word in a dictionary has flags, or a morphological field such as "po:noun".
	flaggedWord  = Pattern{Expr: `(?m)^[^\s,;|/]+(/\S+$|(/\S+)? [a-z]{2}:\S)`}
	capitalFlags = Pattern{Expr: `\p{Ll}/\p{Lu}+$`}
	afterWord    = Pattern{Expr: `\t| \S\S:`}
)

// isHunspell reports whether text starts with its number of words and has flags.
// Without the number, most lines must have flags such as those of "cat/SM".
func isHunspell(text string) bool {
	if wordCount.Matches(text) {
		return flaggedWord.Matches(text)
	}
	lines := strings.SplitN(text, "\n", page)
	return Most(lines[:len(lines)-1], capitalFlags.Matches) && !strings.ContainsAny(text, ",;|")
}

// hunspell yields the words of a dictionary.
func (src source) hunspell(yield func(*record) bool) {
	r := recordOf(0, "", "")
	for line := range strings.SplitSeq(src.text, "\n") {
		r.line++
		if r.line == 1 && wordCount.Matches(src.text) || line == "" || strings.ContainsAny(line[:1], "#/ \t") {
			continue
		}
		word, _, _ := strings.Cut(strings.ReplaceAll(line, `\/`, "\x00"), "/")
		if strings.ContainsAny(word, " \t") {
			word = afterWord.Regexp().Split(word, 2)[0]
		}
		r.text = line
		r.cells[0].text = trim(strings.ReplaceAll(word, "\x00", "/"))
		if !yield(r) {
			return
		}
	}
}
