package template

import (
	"html"
	"regexp"
	"strconv"
	"strings"

	"guessgames.example/guessgames/flashcard/internal/cloze"
	"guessgames.example/guessgames/internal/markup"
)

// filler fills one template with one card.
type filler struct {
	*Renderer
	template *compiled
	card     Card
	onFront  bool
}

// value returns the HTML of a field, or of one of the names that Anki adds.
func (f *filler) value(name string) string {
	var value string
	if i, isField := f.fields[name]; !isField {
		value = html.EscapeString(f.special(name))
	} else if i < len(f.card.Fields) {
		value = f.card.Fields[i]
	}
	if !f.budget.Spend(len(value) + 1) {
		return ""
	}
	return value
}

func (f *filler) special(name string) string {
	switch name {
	case "Tags":
		return f.card.Tags
	case "Type":
		return f.noteType.Name
	case "Card":
		return f.template.name
	case "Deck":
		return f.card.Deck
	case "Subdeck":
		f.budget.Spend(len(f.card.Deck))
		if i := strings.LastIndex(f.card.Deck, "::"); i >= 0 {
			return f.card.Deck[i+len("::"):]
		}
		return f.card.Deck
	case "c" + strconv.Itoa(f.number()):
		return "1"
	}
	return ""
}

// number returns the number of the gaps that the card asks for.
func (f *filler) number() int { return f.card.Ordinal + 1 }

// leftovers are the bare tags that Anki's editor leaves in a field that is emptied.
var leftovers = regexp.MustCompile(`(?i)</?(div|br) ?/?>`)

// filled reports whether a section on the field is shown.
func (f *filler) filled(name string) bool {
	value := strings.TrimSpace(f.value(name))
	if strings.HasPrefix(value, "<") {
		value = strings.TrimSpace(leftovers.ReplaceAllLiteralString(value, ""))
	}
	return value != ""
}

// slot returns the HTML that goes in a slot.
func (f *filler) slot(n *node) string {
	if n.has("type") && (f.onFront || n.has("cloze")) || n.has("hint") && f.onFront {
		return "" // a box to type in, or a link to click
	}
	return f.filter(f.value(n.text), n.filters)
}

// filter passes HTML through filters.
func (f *filler) filter(value string, filters []string) string {
	for _, filter := range filters {
		value = f.apply(filter, value)
		if !f.budget.Spend(itemCost + len(value)) {
			return ""
		}
	}
	return value
}

// apply passes HTML through one filter. As in Anki, one that is unknown, because it
// comes from an add-on, changes nothing.
func (f *filler) apply(filter, value string) string {
	switch filter {
	case "text":
		return html.EscapeString(markup.HTML(value).Text)
	case "kanji":
		return replaceReadings(value, func(base, _ string) string { return base })
	case "kana":
		return replaceReadings(value, func(_, reading string) string { return reading })
	case "furigana":
		return replaceReadings(value, func(base, reading string) string { return "<ruby>" + base + "<rt>" + reading + "</rt></ruby>" })
	case "cloze", "cloze-only":
		gaps := cloze.Parse(value)
		answers := gaps.Answers(f.number())
		switch {
		case len(answers) == 0:
			return ""
		case filter == "cloze" && f.onFront:
			return gaps.QuestionWith(f.number(), "<span>[", "]</span>") // so that no filter takes a hint for a reading
		case filter == "cloze":
			return gaps.Filled
		case f.onFront:
			return "[...]"
		}
		return strings.Join(answers, ", ")
	}
	if strings.HasPrefix(filter, "tts ") && value != "" {
		return "[anki:tts]" + value + "[/anki:tts]"
	}
	return value
}

// replaceReadings replaces each word that has its reading in brackets, as in
// "日本[にほん]". The word starts after a tag, or after a space, which is dropped.
func replaceReadings(value string, replace func(base, reading string) string) string {
	var out strings.Builder
	for piece := range strings.SplitAfterSeq(strings.ReplaceAll(value, "&nbsp;", " "), "]") {
		before, reading, _ := strings.Cut(piece, "[")
		reading, closed := strings.CutSuffix(reading, "]")
		start := strings.LastIndexAny(before, " >") + 1
		isOther := strings.HasPrefix(reading, "sound:") || strings.Contains(reading, "anki:tts")
		if !closed || reading == "" || start == len(before) || isOther {
			out.WriteString(piece)
			continue
		}
		out.WriteString(strings.TrimSuffix(before[:start], " "))
		out.WriteString(replace(before[start:], reading))
	}
	return out.String()
}

// filledLine is a line of a layout with its slots filled. A field may have made
// several lines of it.
type filledLine struct {
	markup.Shown
	reading string       // the text with ruby in place of what it stands over, if it has any
	slots   []filledSlot // none if the line is all the template's own
}

type filledSlot struct {
	*node
	markup.Shown
}

func (f *filler) fillLine(parts line) filledLine {
	var (
		filled filledLine
		page   strings.Builder
	)
	for _, p := range parts {
		if !f.budget.Spend(itemCost + len(p.html)) {
			return filledLine{}
		}
		if p.slot == nil {
			page.WriteString(p.html)
			continue
		}
		value := f.slot(p.slot)
		if p.pre {
			value = `<span style="white-space:pre">` + value + "</span>"
		}
		page.WriteString(value)
		filled.slots = append(filled.slots, filledSlot{node: p.slot, Shown: markup.HTML(value)})
	}
	if len(parts) == 1 && len(filled.slots) == 1 {
		filled.Shown = filled.slots[0].Shown
	} else {
		filled.Shown = markup.HTML(page.String())
	}
	filled.reading = markup.Reading(page.String())
	return filled
}
