package reading

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"guessgames.example/guessgames/internal/fold"
)

// slashSeparates tells the slash of "cheer/hail" from those of 1/2, km/h,
// mass/volume, TCP/IP and src/main.go.
func slashSeparates(before, after string) bool {
	spaced := strings.HasSuffix(before, " ") && strings.HasPrefix(after, " ")
	before, after = strings.TrimSpace(before), strings.TrimSpace(after)
	left, right := lastWord(before), firstWord(after)
	switch {
	case before == "" || after == "":
		return false
	case unicode.IsDigit(lastRune(before)) || unicode.IsDigit(firstRune(after)):
		return spaced && (!hasWord(before) != !hasWord(after)) && !isMeasure(left) && !isMeasure(right) // "ten / 10"
	case boundWords.has(left) && boundWords.has(right):
		return !isVariable(left) || !isVariable(right) || left+right == "oa" // "o/a estudante"
	case inflect(left, after) != "":
		return true
	case isMeasure(left) && isMeasure(right), isLoneLetter(left), isLoneLetter(right) && right == after:
		return false
	case rateUnits.has(right) && (left == "" || strings.HasSuffix(left, "s")):
		return false // words/minute, €/kg
	case !spaced && isCapitals(left) && isCapitals(right):
		return false
	}
	extension, dotted := strings.CutPrefix(after[len(right):], ".")
	return !dotted || !isLetter(firstRune(extension))
}

func isMeasure(w string) bool { return isLoneLetter(w) || quantities.has(w) }

// isLoneLetter reports whether w is one letter of an alphabet. One Chinese
// character is a word.
func isLoneLetter(w string) bool {
	c, size := utf8.DecodeRuneInString(w)
	return size == len(w) && (unicode.IsLower(c) || unicode.IsUpper(c))
}

func isCapitals(w string) bool {
	return w != "" && !strings.ContainsFunc(w, func(c rune) bool { return !unicode.IsUpper(c) })
}

// inflect returns the second form in "amigo/a" or "Lehrer/-in", or "" if ending
// is not an ending of the word.
func inflect(w, ending string) string {
	ending = strings.TrimPrefix(ending, "-")
	if !endings[ending] || len(w) < 4 || boundWords.has(w) || quantities.has(w) {
		return ""
	}
	for _, replaced := range replacedEndings[ending] {
		if root, ok := strings.CutSuffix(w, replaced); ok {
			return root + ending
		}
	}
	return w + ending
}

// expandSlashes returns the alternatives that the slashes of text stand for.
//
// A slash may separate phrases, as in "to give up/abandon", or swap one word,
// as in "to turn on/off". Both are tried, since the wrong one mostly gives
// nonsense that nobody types. The exception is a lone word, for which see
// standsAlone.
func expandSlashes(text string, p prompt) []string {
	segments := splitAt(text, "/", separates)
	if len(segments) == 1 {
		return nil
	}
	var texts []string
	for i, segment := range segments {
		if i > 0 {
			w := lastWord(segments[i-1])
			if form := inflect(w, segment); form != "" {
				texts = append(texts, strings.TrimSuffix(segments[i-1], w)+form)
				continue
			}
		}
		if standsAlone(segments, i, p) {
			texts = append(texts, segment)
		}
	}
	if len(text) <= maxCombinedText && strings.Contains(text, " ") {
		texts = append(texts, swapWords(strings.Join(segments, "/"))...)
	}
	return texts
}

// swapWords returns "he is", "she is" and "he or she is" for "he/she is".
func swapWords(text string) []string {
	var options [][]string
	for _, group := range splitAt(text, " ", always) {
		options = append(options, splitAt(group, "/", func(before string, _ byte, after string) bool {
			return slashSeparates(before, after) && !isEndingOf(before, after)
		}))
	}
	var texts, spoken []string
	for _, pick := range combinations(options) {
		texts = append(texts, strings.Join(pick, " "))
	}
	for _, group := range options {
		spoken = append(spoken, strings.Join(group, " or "))
	}
	return append(texts, strings.Join(spoken, " "))
}

func isEndingOf(w, ending string) bool { return inflect(lastWord(w), ending) != "" }

// standsAlone reports whether segments[i] is an answer by itself. A lone word
// beside a phrase may only stand in for a word of that phrase: "tennis" in
// "to play football/tennis". A prompt of one word suggests that it does not.
func standsAlone(segments []string, i int, p prompt) bool {
	article, own := contentWords(segments[i])
	if len(own) == 0 {
		return false
	}
	// The phrase that may lend its other words is the first segment or the last.
	firstArticle, first := contentWords(segments[0][:min(len(segments[0]), maxCombinedText)])
	end := segments[len(segments)-1]
	lastArticle, last := contentWords(end[:min(len(end), maxCombinedText)])
	borrowsStart := i > 0 && len(first) > 1 && article == ""
	borrowsEnd := i < len(segments)-1 && len(last) > 1 && lastArticle == ""

	if len(own) > 1 {
		// "to get on/off the bus" neither ends at "on" nor starts at "off".
		endsEarly := borrowsEnd && swapsBoundWords(segments[i], segments[i+1])
		startsLate := borrowsStart && swapsBoundWords(segments[i-1], segments[i])
		return !endsEarly && !startsLate
	}
	switch {
	case boundWords[own[0]] && article == "":
		return len(first) <= 1 && len(last) <= 1 && firstArticle == "" && lastArticle == ""
	case borrowsStart && !boundWords[first[len(first)-1]]:
		return p.oneWord
	case borrowsEnd && firstArticle == "to":
		return p.oneWord || !lightVerbs[own[0]]
	case borrowsEnd:
		return p.oneWord && article == ""
	}
	return true
}

// swapsBoundWords reports whether a slash between two segments has a pronoun, an
// article or a preposition on each side.
func swapsBoundWords(before, after string) bool {
	return boundWords.has(lastWord(before)) && boundWords.has(firstWord(after))
}

// contentWords returns the article of text, and its other words but the notes, folded.
func contentWords(text string) (article string, rest []string) {
	article, text = cutArticle(fold.String(withoutNotes(text)))
	return article, strings.Fields(strings.TrimRight(text, ".!?"))
}
