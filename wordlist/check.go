package wordlist

import (
	"hash/maphash"
	"io"
	"slices"
	"strings"
	"unicode"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/delimited"
	"guessgames.example/guessgames/internal/letter"
)

// CheckOptions say how [Check] reads a file, and what it holds the words to.
type CheckOptions struct {
	Options
	// Language is the BCP 47 tag of the games that the list is for.
	Language string
	// Dictionary, if not nil, must have each entry, or else each word of it.
	Dictionary *List
}

// The reasons that only [Check] gives.
const (
	ClueHasWord     guessgames.Reason = "clue-has-word"     // the clue gives the word away
	MixedScripts    guessgames.Reason = "mixed-scripts"     // such as a Latin "o" in a Cyrillic word
	OtherScript     guessgames.Reason = "other-script"      // most of the list is in another script
	NotInDictionary guessgames.Reason = "not-in-dictionary" // perhaps misspelled
)

// Check reports what in a file would make a game unfair or unwinnable, in order
// of line. It gives the notes and errors of [Read], and also finds clues that
// contain their word, letters of the wrong script, words that the dictionary
// lacks, and repeats that Read keeps: those in another theme, and those that
// differ only in what a game ignores, such as "ice cream" and "ice-cream".
func Check(r io.Reader, opts CheckOptions) ([]Note, error) {
	rule, err := letter.For(opts.Language)
	if err != nil {
		return nil, &guessgames.FileError{Reason: guessgames.BadValue, Option: "Language", Detail: "the language is not a BCP 47 tag"}
	}
	file, err := opts.open(r)
	if err != nil {
		return nil, err
	}
	list, lines, err := readEntries(file)
	if err == nil {
		opts.check(list, rule, func(i int, reason guessgames.Reason, earlier int) {
			n := delimited.Note{Line: int(lines[i]), Reason: reason, Text: list.word(i)}
			if reason == Repeat {
				n.Earlier = int(lines[earlier])
			}
			file.Add(n)
		})
	}
	return delimited.Export(&file.Notes, publicNote), err
}

// check reports each fault of entry i, with the earlier entry of a repeat.
func (o CheckOptions) check(list *List, rule letter.Rule, report func(i int, reason guessgames.Reason, earlier int)) {
	var scripts scripts
	usual := scripts.usual(list)
	seen := newIndex(list.Len())
	for i := range list.Len() {
		e := list.At(i)
		spelling := rule.Spelling(e.Word)
		hash := maphash.String(seen.seed, spelling)
		if earlier, ok := seen.find(hash, func(j int) bool { return rule.Spelling(list.word(j)) == spelling }); ok {
			report(i, Repeat, earlier)
		} else {
			seen.add(hash, i)
		}
		if e.Clue != "" && givesAway(rule, e.Clue, e.Word) {
			report(i, ClueHasWord, 0)
		}
		if script, mixed := scripts.of(e.Word); mixed {
			report(i, MixedScripts, 0)
		} else if script != nil && usual != nil && script != usual {
			report(i, OtherScript, 0)
		}
		if o.Dictionary != nil && !o.knows(e.Word) {
			report(i, NotInDictionary, 0)
		}
	}
}

// knows reports whether the dictionary has the phrase, or else all its words.
func (o CheckOptions) knows(phrase string) bool {
	has := func(word string) bool {
		return o.Dictionary.Contains(word, o.Language) || !hasLetter(word) ||
			strings.Contains(word, "’") && o.Dictionary.Contains(strings.ReplaceAll(word, "’", "'"), o.Language)
	}
	if has(phrase) {
		return true
	}
	for word := range strings.FieldsSeq(phrase) {
		if word = strings.TrimFunc(word, unicode.IsPunct); has(word) {
			continue
		}
		// "well-read" passes by its parts, and "l'été" and "cat's" by their longer one.
		for part := range strings.FieldsFuncSeq(word, unicode.IsPunct) {
			if !has(part) && (letter.Count(part) > 2 || !strings.ContainsAny(word, "'’")) {
				return false
			}
		}
	}
	return true
}

// givesAway reports whether the clue contains the word. The shorter the word, the
// more it must stand alone: "cats" gives "cat" away, but "category" does not.
func givesAway(rule letter.Rule, clue, word string) bool {
	text, n := spaced(rule, clue), letter.Count(word)
	for _, keys := range [...]string{strings.TrimSpace(spaced(rule, word)), rule.Spelling(word)} {
		var forms []string
		switch {
		case n > 4 || strings.ContainsFunc(word, isUnspaced):
			forms = []string{keys}
		case n == 4:
			forms = []string{" " + keys}
		case n == 3:
			forms = []string{" " + keys + " ", " " + keys + "s ", " " + keys + "es "}
		default:
			forms = []string{" " + keys + " "}
		}
		if slices.ContainsFunc(forms, func(form string) bool { return strings.Contains(text, form) }) {
			return true
		}
	}
	return false
}

// spaced returns the keys of the letters of text, with one space around each run.
func spaced(rule letter.Rule, text string) string {
	keys := append(make([]byte, 0, 128), ' ')
	for p := range rule.Places(text + " ") {
		if p.Letter {
			keys = append(keys, p.Key...)
		} else if keys[len(keys)-1] != ' ' {
			keys = append(keys, ' ')
		}
	}
	return string(keys)
}

// isUnspaced reports whether c is of a script whose words run into their neighbours.
func isUnspaced(c rune) bool {
	return c >= 0xe00 && unicode.In(c, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul,
		unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar, unicode.Tibetan)
}
