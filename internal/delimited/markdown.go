package delimited

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"guessgames.example/guessgames/internal/lazy"
	"guessgames.example/guessgames/internal/markup"
)

const markdown = "markdown"

var (
	hashcardStart = lazy.Pattern{Expr: `^(?s:---\n.*?\n---\n)?(#.*\n|\s)*[QC]:`}
	hashcard      = lazy.Pattern{Expr: `(?m)^A:|^C:(?s:.*?)\[`}
	obsidianTag   = lazy.Pattern{Expr: `#flashcards|<!--SR:|(?m)^(tags:.*| *- )flashcards\b`}
	obsidianCard  = lazy.Pattern{Expr: `::|==|\n\?\??\n`}
	label         = lazy.Pattern{Expr: `^([-*] |\d+\. )?(\*\*|(?i:q|a|question|answer|front|back)\d*: )|^<details`} // of a side, in another syntax
	divider       = lazy.Pattern{Expr: `^(---|___|#{1,6}( .*)?|#flashcards\S*)\s*$`}
	// comment also matches front matter, and code, in which a comment is text.
	comment   = lazy.Pattern{Expr: "```[^`]*```|`[^`\n]+`|" + `(?s)<!--.*?-->|^---\n[a-z]+(?: =|:\s).*?\n---\n`}
	code      = lazy.Pattern{Expr: "```[^`]*```|`[^`\n]+`|" + `\{\{c[^{}]*\}\}`}
	sidesMark = lazy.Pattern{Expr: `:::?|\n *\?\?? *\n`}
	// A gap is the first group of a match. The other matches only look like one.
	bracketGap   = lazy.Pattern{Expr: `\\.|!?\[[^\[\]]*\]` + address + `|\[([^\[\]]*)\]`}
	highlightGap = lazy.Pattern{Expr: "`[^`]*`|==([^=\n]+)=="}
	picture      = lazy.Pattern{Expr: `!\[[^\[\]]*\]\([^()]*\)|!\[\[[^\[\]]+\]\]`}
	// The groups hold the text of code, a formula, an escaped mark, a link or emphasis. No
	// part runs past the next mark of its kind, so the time is linear.
	inline = lazy.Pattern{Expr: "```.*\n([^`]*)```|`([^`\n]+)`|" + `(\$\$[^$]+\$\$|\$[^$\n]+\$)|\\([*_|\[\]#$])|` +
		`\[([^\[\]]+)\]` + address + `|\[\[(?:[^\[\]|]*\|)?([^\[\]]+)\]\]|` +
		`\*{2,3}([^*\s](?:[^*]*[^*\s])?)\*{2,3}|\B\*([^*\s](?:[^*\n]*[^*\s])?)\*\B|\b_([^_\s](?:[^_\n]*[^_\s])?)_\b`}
)

const address = `\([^() ]*[./][^() ]*\)`

// markdownOr returns the cards of a deck in Markdown. Otherwise it returns v, its
// sample as delimited text, with the question that this raises, if any. mark is the
// typed mark of its rows.
func (src source) markdownOr(v sample, mark string, question error) (sample, error) {
	text, top := src.text, src.opening()
	cards := sample{Format: markdown, names: new(rowOf(0, "", "Front", "Back", "Note type"))}
	headings := strings.Count("\n"+text, "\n# ") + strings.Count("\n"+text, "\n##")
	isProse := headings > 0 && question != nil && mark == "" || headings > 1 && 2*headings > v.Len
	switch isTyped := !v.isDelimited(); {
	case (hashcardStart.Matches(top) || isTyped && strings.Contains(text, "\nQ:")) && hashcard.Matches(text):
		return src.sampleOfAll(cards, hashcards(withoutComments(text)))
	case obsidianTag.Matches(top) && obsidianCard.Matches(text),
		isTyped && mark == "" && (strings.Contains(text, "\n?\n") || strings.Contains(text, "\n??\n")),
		mark == "::" && (!v.Spaced || strings.Contains(text, ":::")):
		return src.sampleOfAll(cards, obsidian(withoutComments(text)))
	case isTyped && (isProse || Most(v.rows, func(r Row) bool { return label.Matches(r.Text) })):
		return v, WrongFormat(0, markdown, "Separator", `Markdown without cards: write each as a "Q:" line and an "A:" line, `+
			`or as "term::definition" under #flashcards; or if it is rows, name their separator`)
	}
	return v, question
}

// withoutComments returns text without its comments and front matter. Every line keeps its number.
func withoutComments(text string) string {
	return comment.Regexp().ReplaceAllStringFunc(text, func(match string) string {
		if match[0] == '`' {
			return match
		}
		return strings.Repeat("\n", strings.Count(match, "\n"))
	})
}

// blocks cuts text before each line that starts a block, and around each that stands
// alone or is a heading or a rule. It returns a row without cells for each block,
// but for those dividers. No line of fenced code stands alone.
func blocks(text string, starts, standsAlone func(line string) bool) (all []Row) {
	start, end, number, inCode, wasAlone := 0, 0, 0, false, true
	for line := range strings.Lines(text) {
		number++
		isAlone := !inCode && (standsAlone(line) || divider.Matches(line))
		if wasAlone || isAlone || starts(line) {
			all = append(all, Row{Line: number})
			start = end
		}
		end += len(line)
		all[len(all)-1].Text = text[start:end]
		inCode = inCode != strings.HasPrefix(line, "```")
		wasAlone = isAlone
	}
	return slices.DeleteFunc(all, func(r Row) bool { return trim(r.Text) == "" || divider.Matches(r.Text) })
}

func never(string) bool { return false }

// hashcards returns the cards of that syntax. Other text is a row without a back.
func hashcards(text string) []Row {
	starts := func(line string) bool { return strings.HasPrefix(line, "Q:") || strings.HasPrefix(line, "C:") }
	return Map(blocks(text, starts, never), func(block Row) Row {
		front, back := block.Text, ""
		if card, ok := strings.CutPrefix(block.Text, "Q:"); ok {
			front, back, _ = strings.Cut(card, "\nA:")
		} else if card, ok := strings.CutPrefix(block.Text, "C:"); ok {
			front = withGaps(card, bracketGap.Regexp())
		}
		return rowOf(block.Line, trim(block.Text), front, back)
	})
}

// obsidian returns the cards of that syntax. Other text is a row without a back.
func obsidian(text string) []Row {
	standsAlone := func(line string) bool { return trim(line) == "" || strings.Contains(maskCode(line), "::") }
	return Map(blocks(text, never, standsAlone), func(block Row) Row {
		card := trim(block.Text)
		marks := sidesMark.Regexp().FindAllStringIndex(maskCode(card), 2)
		if len(marks) != 1 { // With two, it is unclear where a side ends.
			return rowOf(block.Line, card, withGaps(card, highlightGap.Regexp()))
		}
		start, end := marks[0][0], marks[0][1]
		noteType := map[string]string{":::": reversed, "??": reversed}[trim(card[start:end])]
		return rowOf(block.Line, card, TrimMarker(card[:start]), card[end:], noteType)
	})
}

// reversed is Anki's name for a note that also makes the reverse card.
const reversed = "Basic (and reversed card)"

// withGaps writes each gap as Anki does. A NUL, which no text has and [showMarkdown]
// removes, keeps the text of a gap from ending it.
func withGaps(text string, gap *regexp.Regexp) string {
	number := 0
	return gap.ReplaceAllStringFunc(text, func(match string) string {
		answer := gap.FindStringSubmatch(match)[1]
		if answer == "" {
			return match
		}
		number++
		return fmt.Sprintf("{{c%d::%s}}", number, strings.NewReplacer("}", "}\x00", ":", ":\x00").Replace(answer))
	})
}

// maskCode returns text with as many x's in place of its code and Anki's gaps.
func maskCode(text string) string {
	if !strings.ContainsAny(text, "`{") {
		return text
	}
	return code.Regexp().ReplaceAllStringFunc(text, func(c string) string { return strings.Repeat("x", len(c)) })
}

// showMarkdown shows text without its pictures and the marks of Markdown.
func showMarkdown(text string, show func(string) markup.Shown) markup.Shown {
	if !strings.ContainsAny(text, "`\\[*_\x00") {
		return show(text)
	}
	plain := picture.Regexp().ReplaceAllString(strings.ReplaceAll(text, "\x00", ""), "")
	shown := show(inline.Regexp().ReplaceAllString(plain, "$1$2$3$4$5$6$7$8$9"))
	shown.Media += strings.Join(picture.Regexp().FindAllString(text, -1), "")
	return shown
}
