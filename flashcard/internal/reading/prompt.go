package reading

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"guessgames.example/guessgames/internal/fold"
)

// A prompt is what the question side of a card says about how to read its answer.
type prompt struct {
	vocabulary bool // it is short, and neither a question, a sentence nor a text with a gap
	oneWord    bool // each of its alternatives is a single word
	hasComma   bool
	latin      bool   // it has Latin letters
	ordered    bool   // it asks for a list in order
	wantsAll   bool   // it asks for several things, so semicolons separate no alternatives
	acronym    string // see acronymOf
}

// The most words in a prompt or a sense of a vocabulary card, beside its article
// and notes, and the most characters in a script that has no spaces.
const (
	maxShortWords      = 4
	maxShortCharacters = 10
)

func newPrompt(text string) prompt {
	hasBlanks := strings.Contains(text, "___") || strings.Contains(text, "[...]")
	text = clean(text)
	bare := fold.String(withoutNotes(text))
	p := prompt{vocabulary: true, oneWord: true, hasComma: strings.Contains(bare, ","), latin: hasLatin(bare)}
	p.acronym = acronymOf(text)
	for _, part := range splitAt(bare, ",;|/", always) {
		_, part = cutArticle(part)
		for _, reflexive := range []string{"se ", "sich "} {
			part = strings.TrimPrefix(part, reflexive)
		}
		p.oneWord = p.oneWord && !strings.Contains(part, " ")
		p.vocabulary = p.vocabulary && isShort(part)
	}
	if !p.oneWord {
		fields := strings.FieldsFunc(bare, isNotAlphanumeric)
		asks := len(fields) > 2 && askingWords[fields[0]]
		lists := slices.ContainsFunc(fields, listWords.has)
		p.vocabulary = p.vocabulary && !asks && !lists && !endsSentence(bare)
		p.wantsAll = asks && asksForAll(fields) || strings.Count(text, "...") > 1 && hasBlanks
		p.ordered = slices.ContainsFunc(fields, orderWords.has)
	}
	if strings.ContainsAny(bare, "?¿") || strings.HasSuffix(bare, ":") || hasGap(text) {
		p.vocabulary = false
	}
	return p
}

// asksForAll reports whether the words of a question start like "name all", "list
// three" or "what are the three".
func asksForAll(fields []string) bool {
	rest := fields[1:]
	for len(rest) > 1 && (rest[0] == "are" || rest[0] == "the") {
		rest = rest[1:]
	}
	return rest[0] == "all" || listWords[rest[0]]
}

// hasGap reports whether text has a gap: [...], a line, or a hint in square
// brackets. A vocabulary card has only placeholders in those, such as [sth].
func hasGap(text string) bool {
	if strings.Contains(text, "__") || strings.Contains(text, "[...]") {
		return true
	}
	before, after, found := strings.Cut(text, "[")
	inside, after, _ := strings.Cut(after, "]")
	return found && len(inside) > 3 && isASCII(inside) && !strings.ContainsAny(inside, "/.") && len(strings.Fields(before+after)) > 1
}

// isShort reports whether text is short enough for a side of a vocabulary card.
func isShort(text string) bool {
	unspaced := strings.ContainsFunc(text, func(c rune) bool {
		return c >= 'ぁ' && unicode.In(c, unicode.Han, unicode.Hiragana)
	})
	return strings.Count(text, " ") < maxShortWords && (!unspaced || utf8.RuneCountInString(text) <= maxShortCharacters)
}

// endsSentence reports whether text ends as a sentence does. The full stops of
// "etc." and of an ellipsis do not count.
func endsSentence(text string) bool {
	if rest, ok := strings.CutSuffix(text, "."); ok {
		w := lastWord(rest)
		return w != "" && w != "etc" && w != "sth" && w != "sb"
	}
	return strings.HasSuffix(text, "!") || strings.HasSuffix(text, "?")
}

// senses returns the senses that the commas of text separate. If they belong to
// a sentence, a date or a list, it returns text alone.
func (p prompt) senses(text string) []string {
	parts := splitAt(text, ",", separates)
	if len(parts) == 1 || !p.vocabulary || !hasWord(text) {
		return []string{text}
	}
	// What follows a label is its own: "opposite: plentiful, abundant".
	if strings.Contains(withoutNotes(parts[0]), ": ") {
		return []string{text}
	}
	// "Hello, world!" is a sentence, and "Hello!, Hi!" is not.
	if endsSentence(withoutNotes(text)) && !endsSentence(withoutNotes(parts[0])) && !p.isDictionaryEntry(text) {
		return []string{text}
	}
	for i := range parts {
		if !p.isSense(parts, i) {
			return []string{text}
		}
	}
	return parts
}

// isSense reports whether parts[i], of the parts between the commas of an
// answer, can be a sense of the prompt.
func (p prompt) isSense(parts []string, i int) bool {
	part, isLast := parts[i], i == len(parts)-1
	article, own := contentWords(splitAt(part, "/", separates)[0])
	switch {
	case len(own) == 0:
		return true
	case !isShort(strings.Join(own, " ")):
		return p.oneWord && i == 0 && len(parts) == 2 && p.isGlossBeside(part, parts[1])
	case !strings.ContainsFunc(part, isLetter) && strings.ContainsFunc(part, unicode.IsDigit):
		return false // July 4, 1776
	case sentenceWords[own[0]] && (p.hasComma || !p.oneWord && i == 0 && len(own) == 1):
		return false // no, thank you
	case i > 0 && len(own) > 1 && clauseWords[own[0]] && article == "":
		return false // small, but strong
	case !isLast:
		return true
	case len(parts) > 2 && slices.ContainsFunc(own[1:], conjunctions.has):
		return false // red, green, blue and black
	}
	firstArticle, first := contentWords(parts[0])
	if len(own) > 1 {
		return article != "" || !isIndefinite(firstArticle) // a small, furry animal
	}
	return !addressWords[own[0]] || len(first) == 1 || p.oneWord // good morning, sir
}

// isGlossBeside reports whether a long part and the short one after it are a
// dictionary's gloss and a synonym: "calling on someone who is ill, visit". They
// are if both are verbs with "to", or if the synonym is one word and the card is a
// translation from another script. A definition may end in a list of things.
func (p prompt) isGlossBeside(gloss, synonym string) bool {
	glossArticle, glossWords := contentWords(gloss)
	article, own := contentWords(synonym)
	if len(glossWords) > 2*maxShortWords || article != glossArticle {
		return false
	}
	return article == "to" || article == "" && len(own) == 1 && !p.latin && hasLatin(synonym)
}

func hasLatin(text string) bool {
	return strings.ContainsFunc(text, func(c rune) bool { return unicode.Is(unicode.Latin, c) })
}

// isDictionaryEntry reports whether text, though it ends as a sentence does,
// lists the senses of one word: "big, large."
func (p prompt) isDictionaryEntry(text string) bool {
	return p.oneWord && !p.hasComma && unicode.IsLower(firstRune(text))
}
