package wordlist

import (
	"cmp"
	"slices"
	"strings"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/delimited"
)

// The uses of a list's columns.
const (
	useWord  = "word"
	useClue  = "clue"
	useTheme = "theme"
	useLevel = "level"
)

func (o Options) schema() delimited.Schema {
	return delimited.Schema{OneField: true, Roles: []delimited.Role{
		{Use: useWord, Option: "WordColumn", Given: o.WordColumn, Names: delimited.Names("word", "secret")},
		{Use: useClue, Option: "ClueColumn", Given: o.ClueColumn, Names: delimited.Names("clue", "meaning", "riddle")},
		{Use: useTheme, Option: "ThemeColumn", Given: o.ThemeColumn, Names: delimited.Names("topic")},
		{Use: useLevel, Option: "LevelColumn", Given: o.LevelColumn, Names: delimited.Names("level")},
	}}
}

// chooseColumns gives a use to each column that nothing names, if it looks the part.
func (o Options) chooseColumns(t *delimited.Table) error {
	if theme := t.Find(useTheme); theme >= 0 && o.ThemeColumn == "" && t.Wants(useLevel) && namesLevels(t.Columns[theme]) {
		t.Columns[theme].Use = useLevel // as when they are the keys of a JSON object
	}
	filled := t.Free(delimited.Column.Filled)
	texts := t.Free(func(c delimited.Column) bool { return c.Kind() == delimited.Text && !c.Is("aside") && !namesLevels(c) })
	guessing := t.Wants(useWord) && !t.Anki
	unnamed := guessing && !t.Headed() && len(t.Free(holdsLevels)) == 0
	// One entry has four fields at most, and the fourth is a level.
	oneRow := t.Sampled == 1 && guessing && !t.Headed() && (len(filled) > 4 || unnamed && len(filled) == 4)
	byLevel := guessing && len(filled) > 1 && len(t.Free(func(c delimited.Column) bool { return levelNamed(c.Name) != 0 })) == len(filled)
	areWords := (len(texts) > 2 || len(texts) == len(filled)) && len(t.Free(delimited.Column.IsProse)) == 0
	switch {
	case o.AllWords, oneRow, byLevel:
		for _, i := range t.Free(func(c delimited.Column) bool { return c.Mostly(hasLetter) }) {
			t.Columns[i].Use = useWord
		}
		return nil
	case (unnamed && areWords || guessing && t.Headed()) && t.MayBeGrid(), guessing && len(t.Free(delimited.Column.Marked)) > 1:
		return t.Ask(guessgames.UnclearColumns, "AllWords", "the rows may each hold several words: read them all as words, with a header if the first row has their themes, or choose the columns")
	}
	t.Offer(likeliestWord(t, filled, texts), useWord)
	word := t.Find(useWord)
	if word < 0 {
		return nil
	}
	clue, certain := likeliestClue(t, word, slices.DeleteFunc(texts, func(i int) bool { return i == word }))
	if len(filled) == 2 && filled[1] == word+1 && !t.Headed() {
		clue, certain = o.clueOfPair(t, word+1)
	}
	// A column of sentences may be the clues, if there are single words beside it.
	besideWords := slices.ContainsFunc(filled, func(i int) bool { return isWords(t.Columns[i]) && (i < word || i == clue) })
	if guessing && (!certain && t.Wants(useClue) || !t.Headed() && isSentences(t.Columns[word]) && besideWords) {
		return t.Ask(guessgames.UnclearColumns, "WordColumn", "it is unclear which columns are the word and its clue: choose them by name or by number")
	}
	if certain {
		t.Offer(clue, useClue)
	}
	if !t.Headed() && !t.Anki {
		chooseThemeAndLevel(t, word)
	}
	return nil
}

// likeliestWord returns the first column of varied words that most rows fill,
// or else the first with letters, or -1.
func likeliestWord(t *delimited.Table, filled, texts []int) int {
	if t.Anki || t.Sampled <= 2 && len(filled) <= 2 { // In two rows, a word that is given twice looks like a constant.
		texts = nil
	}
	texts = slices.DeleteFunc(slices.Clone(texts), func(i int) bool { return 2*len(t.Columns[i].Values) <= t.Sampled })
	lettered := slices.DeleteFunc(slices.Concat(texts, filled), func(i int) bool { return !t.Columns[i].Mostly(hasLetter) })
	return slices.Concat(lettered, filled, []int{-1})[0]
}

// likeliestClue returns which of the other columns of text is the clue, or -1,
// and whether that is certain.
func likeliestClue(t *delimited.Table, word int, others []int) (clue int, certain bool) {
	if languages := t.Free(delimited.Column.Language); len(languages) == 1 {
		others = languages
	}
	switch {
	case len(others) == 0:
		return -1, true
	case t.Anki, t.Columns[others[0]].IsProse(), word+3 < len(t.Columns) && holdsLevels(t.Columns[word+3]):
		return others[0], true
	}
	others = t.Likeliest(others, 1)
	return others[0], len(others) == 1
}

// clueOfPair is like likeliestClue for a list of two columns without a header. The
// second is the clue, even if it repeats, unless it holds levels or a program seems
// to have written it: a code such as "en" on every row, fractions, or counts that fall.
// Other whole numbers may be clues, as in "Hastings,1066".
func (o Options) clueOfPair(t *delimited.Table, second int) (clue int, certain bool) {
	c := t.Columns[second]
	isFraction := func(value string) bool { return delimited.IsNumber(value) && strings.ContainsAny(value, ".eE") }
	largerFirst := func(a, b string) int { return cmp.Or(len(b)-len(a), strings.Compare(b, a)) }
	switch {
	case namesLevels(c), c.Mostly(isFraction), c.Kind() == delimited.Constant && !t.Spaced && !c.IsProse():
		return -1, true
	case c.Mostly(delimited.IsNumber) && !t.Spaced:
		// Whoever names the separator has already been shown the numbers.
		return -1, o.Separator != "" || slices.IsSortedFunc(c.Values, largerFirst)
	}
	return second, true
}

// chooseThemeAndLevel finds them in a list without a header. Where they stand in
// their usual places, the third and the fourth, less proof is needed.
func chooseThemeAndLevel(t *delimited.Table, word int) {
	for i, c := range t.Columns {
		if namesLevels(c) || i == word+3 && holdsLevels(c) {
			t.Offer(i, useLevel)
		}
		tooFewToRepeat := len(c.Values) < 10
		if c.Mostly(hasLetter) && (c.Kind() == delimited.Category || i == word+2 && !hasLongerThan(3, c) && (c.Repeats() || tooFewToRepeat)) {
			t.Offer(i, useTheme)
		}
	}
}

// hasLongerThan reports whether a value of a column has more than so many words.
func hasLongerThan(words int, c delimited.Column) bool {
	return slices.ContainsFunc(c.Values, func(value string) bool { return delimited.Words(value) > words })
}

// isSentences reports whether a column has questions, or phrases too long to be names.
func isSentences(c delimited.Column) bool {
	return c.Mostly(func(value string) bool { return strings.HasSuffix(value, "?") }) || c.IsProse() && hasLongerThan(3, c)
}

func isWords(c delimited.Column) bool { return !hasLongerThan(1, c) && c.Mostly(hasLetter) }

func holdsLevels(c delimited.Column) bool {
	return c.Mostly(func(value string) bool { return levelNamed(value) != 0 })
}

func namesLevels(c delimited.Column) bool { return holdsLevels(c) && c.Mostly(hasLetter) }

// levelNamed returns the level that a text such as "Easy" names, or 0.
func levelNamed(name string) Level {
	level, _ := parseLevel(name)
	return level
}

// wordColumn is a column of words, and what has to be taken off them.
type wordColumn struct {
	index   int
	marked  bool // they are a numbered or bulleted list
	glossed bool // their clues follow in brackets, as in "owl (it hoots)"
	wrapped bool // they are in quotes or brackets, as in 'owl' or [owl]
	// What the header says of them, in a grid of words.
	theme string
	level Level
}

// wrappers are the marks that a program or Markdown may put around every word.
const wrappers = "'[]*`"

var (
	glossed = delimited.Pattern{Expr: `^(.*?) +\( *(.*[^ ]) *\)$`}
	wrapped = delimited.Pattern{Expr: "^(\\S+ )?['[*`].*['\\]*`]( \\(.*\\))?$"}
)

func wordColumns(t *delimited.Table) (columns []wordColumn) {
	holdsWords := func(c delimited.Column) bool { return c.Use == useWord }
	isGrid := delimited.Count(t.Columns, holdsWords) > 1
	for i, c := range t.Columns {
		if holdsWords(c) {
			column := wordColumn{index: i, marked: c.Marked(), wrapped: c.Mostly(wrapped.Matches), level: levelNamed(c.Name)}
			column.glossed = t.Wants(useClue) && c.Mostly(glossed.Matches)
			if column.level == 0 && isGrid {
				column.theme = c.Name
			}
			columns = append(columns, column)
		}
	}
	return columns
}

// word returns the word in a field, any clue that follows it, and whether the field
// is rather a heading: one that ends in a colon, or lacks the marker that the rest of
// its list has.
func (c wordColumn) word(field string) (word, gloss string, isHeading bool) {
	word = field
	if c.marked {
		word = delimited.TrimMarker(field)
	}
	isHeading = c.marked && word == field && field != "" || strings.HasSuffix(field, ":")
	if c.glossed && glossed.Matches(word) {
		groups := glossed.Regexp().FindStringSubmatch(word)
		word, gloss = groups[1], groups[2]
	}
	if c.wrapped {
		word = strings.Trim(word, wrappers+" ")
	}
	return word, gloss, isHeading
}
