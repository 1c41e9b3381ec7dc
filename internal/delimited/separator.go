package delimited

import (
	"cmp"
	"slices"
	"strings"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/markup"
)

// candidates are the separators that are found without being named, in the
// order in which they win a tie.
const candidates = "\t;|,"

// typedMarks are what people type between a word and its meaning, or between
// words. They are too common in text to trust, so they only prompt a question. The
// first three are dashes.
var typedMarks = []string{" - ", " – ", " — ", "---", "--", " -> ", " => ", "→", " = ", "::", " : ", ": ", " / ", "- ", "=", ":", "：", "，", "、", "；", "،", "—", "–", "-"}

// separatorNames are what the options and Anki call some separators.
var separatorNames = map[string]string{"\t": "tab", ",": "comma", ";": "semicolon", "|": "pipe", ":": "colon", " ": "space", "": none}

// separatorNamed returns the separator that a word such as "Tab" stands for.
func separatorNamed(word string) (sep string, ok bool) {
	for sep, name := range separatorNames {
		if strings.EqualFold(name, word) || word == `\t` && sep == "\t" {
			return sep, true
		}
	}
	return word, false
}

const plainText = "text"

// has reports whether the text below the preamble has a separator.
func (src source) has(sep string) bool { return strings.Contains(src.text[src.start.pos:], sep) }

// opening returns the start of the text, which is enough to show its syntax.
func (src source) opening() string { return src.text[:min(len(src.text), 4<<10)] }

// splitBy returns the sample that a separator gives.
func (src source) splitBy(sep string) (sample, error) {
	src.start.sep = sep
	return src.sampleOf(sample{Format: plainText, all: src.start.records, sep: sep}, strings.Count(src.text, src.start.end))
}

// chooseSeparator settles on the separator that the options name, else the one that the file
// declares, else the one that splits it most evenly. A deck that it hardly splits may be Markdown.
func (src source) chooseSeparator(notes *Notes) (sample, error) {
	if sep, _ := separatorNamed(src.Separator); src.Separator != "" {
		v, err := src.splitBy(sep)
		return v, cmp.Or(src.checkRowEnds(sep), err)
	}
	if src.separator != "" && src.has(src.separator) {
		return src.splitBy(src.separator)
	}
	v, question, err := src.mostEven()
	if err := cmp.Or(src.checkRowEnds("\t", ",", " - "), err); err != nil {
		return v, err
	}
	mark := src.typedMark(v)
	if mark != "" && !src.Anki {
		question = src.askSeparator(0, mark, "the rows seem to be split by %q: name that as the separator, or else the right one", mark)
	}
	switch {
	case src.OneField && question == nil:
		return src.settleList(v, notes)
	case src.OneField, src.Anki:
		return v, question
	}
	return src.markdownOr(v, mark, cmp.Or(question, src.checkDeck(v)))
}

// checkRowEnds asks if a line holds several rows, as Quizlet's export may: "cat,chat;dog,chien;".
// The pieces between the ends then have a separator once. In a file of several lines,
// only a tab is sign enough.
func (src source) checkRowEnds(separators ...string) error {
	top := trim(src.opening())
	lines := 1 + strings.Count(top, "\n")
	for _, end := range []string{";", "|"} {
		for _, sep := range separators {
			rows := Count(strings.Split(top, end), func(piece string) bool { return strings.Count(trim(piece), sep) == 1 })
			if src.RowSeparator == "" && sep != "" && rows >= 2*lines && (lines == 1 || sep == "\t") && !strings.HasPrefix(top, `"`) {
				src.start.end = end
				err := src.askSeparator(0, sep, "the rows seem to end at %ss, and not with their lines: name what ends them", separatorNames[end])
				err.Option, err.Suggestion = "RowSeparator", separatorNames[end]
				return err
			}
		}
	}
	return nil
}

// bare returns how many rows need the separator and lack it.
func (v sample) bare() int { return Count(v.unsplit, Row.isBare) }

// separated returns how many rows have the separator, if only as padding.
func (v sample) separated() int { return len(v.split) + len(v.unsplit) - v.bare() }

// isDelimited reports whether more than punctuation splits most of the rows.
func (v sample) isDelimited() bool {
	return 2*Count(v.split, Row.isDelimited) > len(v.split)+len(v.unsplit)
}

// mostEven returns the sample of the best candidate, or of no separator if none
// splits a row. tie is a question if semicolons and commas do equally well.
func (src source) mostEven() (best sample, tie, bestErr error) {
	for sep := range strings.SplitSeq(candidates, "") {
		if !src.has(sep) {
			continue
		}
		v, err := src.splitBy(sep)
		isTable := slices.ContainsFunc(v.top(), func(r Row) bool { return r.ruled })
		if v.Len == 0 || isTable || src.namesSides(v.rows[0]) && v.rows[0].punctuation() == 0 {
			return v, nil, err // the file has nothing but this separator, or a header that it splits
		}
		if best.sep == ";" && sep == "," && ties(v, best) {
			return best, src.askSeparator(0, ";", "semicolons and commas split the rows equally well: name the separator"), bestErr
		}
		if v.evenness() > best.evenness() {
			best, bestErr = v, err
		}
	}
	if best.separated() == 0 {
		best, bestErr = src.splitBy("")
	}
	return best, nil, bestErr
}

// evenness gives a row a point for having the separator, one for being split
// by it, and one for the usual width. What prose would not have counts for more:
// a separator that is no punctuation, and above all quotes that fit it.
func (v sample) evenness() int {
	_, even := v.width()
	points := v.separated() + len(v.split) + even + 2*Count(v.split, Row.isDelimited) + 3*v.quoted()
	if v.sep == "\t" {
		points += points / 2 // text has no tabs, so they outweigh uneven rows, but not quotes
	}
	return points
}

// ties reports whether commas split as many rows as semicolons do, and quotes do
// not tell them apart. In "groß;big, tall" and "halb;0,5" the comma is only
// punctuation, but in "owl, it hunts; it hoots" it may be the separator.
func ties(commas, semicolons sample) bool {
	rows := Count(commas.split, Row.isDelimited) - Count(semicolons.split, func(r Row) bool { return IsNumber(r.Field(1)) })
	if semicolons.Spaced && len(commas.split) == len(semicolons.split) {
		rows = Count(semicolons.split, func(r Row) bool { return strings.Contains(r.Field(0), ",") })
	}
	return rows > 0 && rows == len(semicolons.split) && commas.quoted() == semicolons.quoted()
}

func (v sample) quoted() int { return Count(v.split, func(r Row) bool { return r.quotedFrom(0) }) }

// typedMark returns the mark that most rows have in their first field, unless most
// rows are delimited. In a deck, a dash may also follow the forms of a word, as in
// "go, went - gehen". Words have hyphens of their own, so nearly all rows but a
// title must have one of those.
func (src source) typedMark(v sample) string {
	rows := slices.Concat(v.unsplit, v.split)
	for i, mark := range typedMarks {
		if v.isDelimited() || !src.has(mark) {
			continue
		}
		followsForms := i < 3 && !src.OneField
		marked := Count(rows, func(r Row) bool {
			return slices.ContainsFunc(r.cells, func(c cell) bool {
				before, after, _ := strings.Cut(c.text, mark)
				return before != "" && after != "" && !c.quoted && (c.start == 0 || followsForms && !strings.Contains(before, " "))
			})
		})
		if 2*marked > len(rows) && (mark != "-" || marked > 1 && NearlyAll(marked+1, len(rows))) {
			return mark
		}
	}
	return ""
}

// checkDeck asks if too few rows of a deck have the separator. A deck may have
// two lines of titles and headings to a card. But prose has commas on many
// lines, so punctuation must split two rows in three.
func (src source) checkDeck(v sample) error {
	switch with, without := v.separated(), v.bare(); {
	case v.Len > 0 && without == len(v.rows):
		return src.askSeparator(0, "", "no tab, semicolon, pipe or comma splits the rows: name the separator")
	case with > 0 && without > 2*with, v.Spaced && with < 2*without:
		bare := v.unsplit[slices.IndexFunc(v.unsplit, Row.isBare)]
		return src.askSeparator(bare.Line, v.sep, "few rows have %q, and this one does not: name the separator, or put each card on one line", v.sep)
	}
	return nil
}

// askSeparator returns a question about a line, or about the first row if line
// is 0. It shows the columns that the likeliest separator gives.
func (src source) askSeparator(line int, likeliest, format string, args ...any) *guessgames.FileError {
	v, _ := src.splitBy(likeliest) // a limit is reported once the separator is known
	if line == 0 && len(v.rows) > 0 {
		line = v.rows[0].Line
	}
	err := Refuse(line, guessgames.UnknownSeparator, "Separator", format, args...)
	err.Columns = describe(columnsOf(Row{}, v.top()), markup.Plain)
	if likeliest != "" {
		err.Suggestion = cmp.Or(separatorNames[likeliest], likeliest)
	}
	return err
}
