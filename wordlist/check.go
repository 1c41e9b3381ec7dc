package wordlist

import (
	"cmp"
	"io"
	"slices"
	"strings"
	"unicode"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/delimited"
	"guessgames.example/guessgames/internal/lazy"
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
	return file.table.Notes.Sorted(), err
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
	// "well-read" passes by its parts, and "l'été" and "cat's" by their longer one.
	return has(phrase) || !slices.ContainsFunc(strings.Fields(phrase), func(word string) bool {
		word = strings.TrimFunc(word, unicode.IsPunct)
		isMissing := func(part string) bool {
			return !has(part) && (letter.Count(part) > 2 || !strings.ContainsAny(word, "'’"))
		}
		return !has(word) && slices.ContainsFunc(strings.FieldsFunc(word, unicode.IsPunct), isMissing)
	})
}

// givesAway reports whether the clue contains the word. The shorter the word, the
// more it must stand alone: "cats" gives "cat" away, but "category" does not.
func givesAway(rule letter.Rule, clue, word string) bool {
	starts, ends := " ", []string{" "}
	switch n := letter.Count(word); {
	case n > 4 || strings.ContainsFunc(word, isUnspaced):
		starts, ends = "", []string{""}
	case n == 4:
		ends = []string{""}
	case n == 3:
		ends = []string{" ", "s ", "es "}
	}
	text, apart, together := spaced(rule, clue), strings.TrimSpace(spaced(rule, word)), rule.Spelling(word)
	return slices.ContainsFunc(ends, func(end string) bool {
		return strings.Contains(text, starts+apart+end) || strings.Contains(text, starts+together+end)
	})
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

// checkShapes reports the entries that are not like words. A title or a heading is first or
// follows a blank line, and is unlike the two entries below it.
func (f *listFile) checkShapes() {
	for i, line := range f.lines {
		e := f.list.At(i)
		startsBlock := i == 0 && !f.table.Headed() || i > 0 && line > f.lines[i-1]+1
		switch {
		case startsBlock && i+2 < len(f.lines) && standsOut(e, f.list.At(i+1)) && standsOut(e, f.list.At(i+2)):
			f.report(i, guessgames.MaybeHeader)
		case marks.Matches(e.Word), delimited.TrimMarker(e.Word) != e.Word:
			f.report(i, guessgames.NotAWord)
		}
	}
}

// standsOut reports whether an entry has a capital or a third word that another lacks, or lacks its clue.
func standsOut(e, other Entry) bool {
	hasCapital := delimited.IsCapitalised(e.Word) && !delimited.IsCapitalised(other.Word)
	return hasCapital || delimited.Words(e.Word) > 2 && delimited.Words(other.Word) <= 2 || e.Clue == "" && other.Clue != ""
}

// marks are a number, or what stands between a word and its flags, its clue or a remark.
var marks = lazy.Pattern{Expr: `[/\\|=<>\[\]{}()_*#@:;\t"]| [-–] |(^| )[-+.,]?\d[-+.,%\d]*( |$)`}

// checkScripts reports the words that mix scripts, or are not in that of most of the list.
func (f *listFile) checkScripts() {
	const mixed = "mixed"
	known := map[rune]string{}
	scripts := make([]string, f.list.Len()) // of each word
	for i := range scripts {
		for _, c := range f.list.word(i) {
			if _, ok := known[c]; !ok {
				known[c] = scriptOf(c)
			}
			scripts[i] = cmp.Or(scripts[i], known[c])
			if known[c] != "" && known[c] != scripts[i] {
				scripts[i] = mixed
			}
		}
	}
	usual := slices.Sorted(slices.Values(scripts))[len(scripts)/2] // If most words share a script, it is the median.
	hasUsual := usual != "" && delimited.Most(scripts, func(script string) bool { return script == usual })
	for i, script := range scripts {
		if script == mixed {
			f.report(i, guessgames.MixedScripts)
		} else if script != "" && hasUsual && script != usual {
			f.report(i, guessgames.OtherScript)
		}
	}
}

// scriptOf returns "" for what is no letter, or belongs to every script. The
// scripts that Chinese, Japanese and Korean write together count as one.
func scriptOf(c rune) string {
	if unicode.In(c, unicode.Hiragana, unicode.Katakana, unicode.Hangul, unicode.Bopomofo) {
		return "Han"
	}
	for name, table := range unicode.Scripts {
		if unicode.Is(table, c) && unicode.IsLetter(c) && table != unicode.Common {
			return name
		}
	}
	return ""
}
