package template

import (
	"strconv"
	"strings"

	"golang.org/x/net/html"

	"guessgames.example/guessgames/flashcard/internal/cloze"
	"guessgames.example/guessgames/internal/lazy"
	"guessgames.example/guessgames/internal/markup"
)

// filler fills one template with one card, and sorts what it shows into its sides.
type filler struct {
	*Renderer
	template *compiled
	card     Card
	onFront  bool

	asked    map[slotText]bool // what the front shows
	seen     map[string]bool   // the texts that the card has so far
	used     map[string]bool   // the fields that either side shows
	readings []backLine        // of the front, with its gaps filled
	// mayAskForAid says that the question may be for a reading or an example: it
	// shows one, has words of the template's own, or is named for one.
	mayAskForAid bool
	// givesAway says that the field under the back's rule is one of several on the
	// front, which may hide it in a way that is not followed here.
	givesAway bool
}

// specials are the names that a slot may have besides those of the fields.
var specials = []string{"", "FrontSide", "Tags", "Type", "Deck", "Subdeck", "Card", "CardFlag", "CardID"}

// value returns the HTML of a field, or of one of the names that Anki adds.
func (f *filler) value(name string) string {
	var value string
	if i, isField := f.fields[name]; !isField {
		f.budget.Spend(len(f.card.Deck))
		value = html.EscapeString(map[string]string{
			"Tags": f.card.Tags, "Type": f.noteType.Name, "Card": f.template.name, "c" + strconv.Itoa(f.number()): "1",
			"Deck": f.card.Deck, "Subdeck": f.card.Deck[strings.LastIndex("::"+f.card.Deck, "::"):],
		}[name])
	} else if i < len(f.card.Fields) {
		value = f.card.Fields[i]
	}
	f.budget.Spend(len(name) + len(value) + 1)
	return value
}

// number returns the number of the gaps that the card asks for.
func (f *filler) number() int { return f.card.Ordinal + 1 }

// emptied matches a field that has only white space, and the bare tags that Anki's
// editor leaves behind. A section takes it for blank.
var emptied = lazy.Pattern{Expr: `(?i)^(?:[\s\p{Z}]|</?(?:div|br) ?/?>)*$`}

// slot returns the HTML that goes in a slot.
func (f *filler) slot(n *node) string {
	if n.has("type") && (f.onFront || n.has("cloze")) || n.has("hint") && f.onFront {
		return "" // a box to type in, or a link to click
	}
	return f.filter(f.value(n.field), n.filters)
}

// filter passes HTML through filters.
func (f *filler) filter(value string, filters []string) string {
	for _, filter := range filters {
		value = f.apply(filter, value)
		f.budget.Spend(itemCost + len(value))
	}
	return value
}

// apply passes HTML through one filter. As in Anki, one that is unknown, because it
// comes from an add-on, changes nothing.
func (f *filler) apply(filter, value string) string {
	switch {
	case filter == "text":
		return html.EscapeString(markup.HTML(value).Text)
	case filter == "furigana", filter == "kanji" && f.onFront: // Ruby shows the kanji, and gives the term its reading.
		return replaceReadings(value, "<ruby>$word<rt>$reading</rt></ruby>")
	case filter == "kanji":
		return replaceReadings(value, "$word")
	case filter == "kana":
		return replaceReadings(value, "$reading")
	case strings.HasPrefix(filter, "tts ") && value != "":
		return "[anki:tts]" + value + "[/anki:tts]"
	case filter != "cloze" && filter != "cloze-only":
		return value
	}
	switch gaps := cloze.Parse(value); {
	case len(gaps.Answers(f.number())) == 0:
		return ""
	case filter == "cloze" && f.onFront:
		return gaps.QuestionWith(f.number(), "<span>[", "]</span>") // so that no filter takes a hint for a reading
	case filter == "cloze":
		return gaps.Filled
	case f.onFront:
		return "[" + strings.Join(gaps.Hints(f.number()), ", ") + "]"
	default:
		return strings.Join(gaps.Answers(f.number()), ", ")
	}
}

// furigana matches a word that has its reading in brackets, as in "日本[にほん]". The
// word starts after a tag, or after a space, which is dropped. Anki's tags for sounds
// have a colon.
var furigana = lazy.Pattern{Expr: ` ?(?P<word>[^ >\[\]]+)\[(?P<reading>[^\]:]+)\]`}

func replaceReadings(value, replacement string) string {
	return furigana.Regexp().ReplaceAllString(strings.ReplaceAll(value, "&nbsp;", " "), replacement)
}

// filledSlot is what a slot shows.
type filledSlot struct {
	*node
	markup.Shown
}

// fillLine returns what a line of a layout shows, which a field may make several
// lines of, and what each of its slots shows, if anything. Each field is parsed
// alone, so that a tag which it leaves open does not reach the next.
func (f *filler) fillLine(parts line, styles sheet) (markup.Shown, []filledSlot) {
	var slots []filledSlot
	root := &html.Node{Type: html.DocumentNode}
	for _, p := range parts {
		f.budget.Spend(itemCost + len(p.text))
		if p.slot == nil {
			root.AppendChild(&html.Node{Type: html.TextNode, Data: p.text})
			continue
		}
		field := markup.Parse(f.slot(p.slot))
		if p.pre {
			field.Attr = []html.Attribute{{Key: "style", Val: "white-space:pre"}}
		}
		styles.apply(field, p.parent)
		root.AppendChild(field)
		if shown := f.show(field); shown.Text != "" || shown.Media != "" {
			slots = append(slots, filledSlot{node: p.slot, Shown: shown})
		}
	}
	return f.show(root), slots
}

func (f *filler) show(root *html.Node) markup.Shown {
	if f.onFront {
		return markup.Show(root).Front()
	}
	return markup.Show(root)
}
