package wordlist

import (
	"io"
	"slices"
	"strings"
	"unicode"

	"guessgames.example/guessgames"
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

// Check reports what in a file would make a game unfair or unwinnable, in order
// of line. It gives the notes and errors of [Read], and also finds:
//
//   - entries that are not like words, such as titles, headings, and words with
//     a list marker or a dictionary's flags;
//   - clues that contain their word;
//   - letters of the wrong script;
//   - words that the dictionary lacks;
//   - repeats that Read keeps: those in another theme, and those that differ only
//     in what a game ignores, such as "ice cream" and "ice-cream".
//
// The Count of opts.Layout says how many words were read.
func Check(r io.Reader, opts CheckOptions) ([]guessgames.FileNote, error) {
	rule, err := letter.For(opts.Language)
	if err != nil {
		return nil, &guessgames.FileError{Reason: guessgames.BadValue, Option: "Language", Detail: "the language is not a BCP 47 tag"}
	}
	file, err := opts.read(r)
	if err == nil {
		file.checkShapes()
		file.checkScripts()
		opts.checkEntries(file, rule)
	}
	return file.notes(), err
}

// report notes a fault of entry i.
func (f *listFile) report(i int, reason guessgames.Reason) {
	f.table.Notes.Add(guessgames.FileNote{Line: int(f.lines[i]), Reason: reason, Text: f.list.word(i)})
}

func (o CheckOptions) checkEntries(f *listFile, rule letter.Rule) {
	firstLine := make(map[string]int32, f.list.Len()) // by spelling
	for i, line := range f.lines {
		e := f.list.At(i)
		spelling := rule.Spelling(e.Word)
		if earlier, ok := firstLine[spelling]; ok {
			f.table.Notes.Add(guessgames.FileNote{Line: int(line), Reason: guessgames.Repeat, Text: e.Word, Earlier: int(earlier)})
		} else {
			firstLine[spelling] = line
		}
		if e.Clue != "" && givesAway(rule, e.Clue, e.Word) {
			f.report(i, guessgames.ClueHasWord)
		}
		if o.Dictionary != nil && !o.knows(e.Word) {
			f.report(i, guessgames.NotInDictionary)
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
