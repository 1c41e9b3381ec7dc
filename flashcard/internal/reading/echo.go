package reading

// This file has the readings that differ from an answer only by words of its prompt.

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"guessgames.example/guessgames/internal/fold"
)

const (
	// shortestEcho is how many words it takes to restate a question. Fewer may be part
	// of the answer, as in "carbon dioxide" for "What does burning carbon give?".
	shortestEcho = 3
	// mostEchoes is the most texts that withoutEcho or withContext returns.
	mostEchoes = 5
)

// withContext returns the answer to a gap with the word before it, and with the word
// after it: "64 knots" for the "64" of "Stall at [...] knots".
func withContext(prompt, answer string) []string {
	if strings.Count(prompt, "[...]") != 1 {
		return nil
	}
	before, after, _ := strings.Cut(prompt, "[...]")
	var texts []string
	if w := lastWord(strings.TrimSuffix(before, " ")); w != "" && strings.HasSuffix(before, " ") {
		texts = append(texts, clean(w+" "+answer))
	}
	if w := firstWord(strings.TrimPrefix(after, " ")); w != "" && strings.HasPrefix(after, " ") {
		texts = append(texts, clean(answer+" "+w))
	}
	return texts
}

// withoutEcho returns a cleaned answer without the words at either end that only
// restate its question: "Paris" for "The capital of France is Paris". The shortest
// text is first, and the others keep a word more, as in "is Paris".
func withoutEcho(question, answer string) []string {
	// An answer that is a question translates its prompt.
	if strings.Count(answer, " ") < shortestEcho || strings.Contains(answer, "?") || !strings.Contains(question, "?") {
		return nil
	}
	asked := map[string]int{} // how often the question has each stem
	for w := range strings.FieldsFuncSeq(fold.String(clean(question)), isNotAlphanumeric) {
		if disjunctions[w] {
			return nil // The question holds its own answer.
		}
		asked[stem(w)]++
	}

	fields := strings.Fields(withoutNotes(answer))
	start, restates := echoLength(fields, maps.Clone(asked))
	backward := slices.Clone(fields[start:])
	slices.Reverse(backward)
	tail, tailRestates := echoLength(backward, asked)
	end := len(fields)
	// What a number counts may go too, however short it is: "four chambers".
	if tailRestates || end-tail == start+1 && unicode.IsDigit(firstRune(newPhrase(fields[start]).key)) {
		end -= tail
	}
	if !restates {
		start = 0
	}
	core := fields[start:end]
	if !restates && !tailRestates || isFormula(strings.Join(core, " ")) || !slices.ContainsFunc(core, isContentWord) {
		return nil
	}

	var texts []string
	for _, from := range []int{start, max(start-1, 0)} {
		for _, to := range []int{end, min(end+1, len(fields))} {
			texts = append(texts, strings.TrimRight(strings.Join(fields[from:to], " "), ",;:"))
		}
	}
	if rest, ok := strings.CutPrefix(texts[0], "in "); ok { // in 1945, in New York
		texts = append(texts, rest)
	}
	return texts
}

// echoLength returns how many of the first fields are linking words or have a stem
// that was asked, and whether they are enough to restate the question. It uses up the
// stems, so the second "carbon" of "Burning carbon gives carbon dioxide" is no echo.
func echoLength(fields []string, asked map[string]int) (n int, restates bool) {
	hasSubject := false
	for _, field := range fields {
		w := fold.String(strings.TrimFunc(field, isPunctuationMark))
		if field == "A" && n > 0 { // as in "The key is A major"
			return 0, false
		}
		if !linkingWords[w] && asked[stem(w)] <= 0 {
			break
		}
		asked[stem(w)]--
		hasSubject = hasSubject || !linkingWords[w] && isContentWord(w) && !strings.EqualFold(fields[0], "it")
		n++
	}
	for 0 < n && n < len(fields) && isCapitalised(fields[n-1]) && isCapitalised(fields[n]) {
		n-- // A name stays whole: "The capital of Mexico is Mexico City".
	}
	return n, n >= shortestEcho && hasSubject
}

// stem makes "end", "ends" and "ended" the same.
func stem(w string) string {
	return strings.TrimSuffix(strings.TrimSuffix(strings.TrimSuffix(w, "s"), "ed"), "e")
}

func isContentWord(w string) bool { return !boundWords.has(w) }

func isCapitalised(w string) bool { return unicode.IsUpper(firstRune(w)) }

func isPunctuationMark(c rune) bool { return strings.ContainsRune(`.,;:!"`, c) }
