package template

import (
	"cmp"
	"slices"
	"strings"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/flashcard/internal/cloze"
	"guessgames.example/guessgames/flashcard/internal/deckbuild"
	"guessgames.example/guessgames/internal/delimited"
	"guessgames.example/guessgames/internal/lazy"
	"guessgames.example/guessgames/internal/markup"
)

// Render returns the text of a card, or the reason why it cannot be asked as text.
func (r *Renderer) Render(card Card) (deckbuild.Draft, guessgames.Reason) {
	index := card.Ordinal
	if r.noteType.IsCloze() {
		index = min(index, 0)
	}
	if index < 0 || index >= len(r.templates) || !r.templates[index].front.valid || !r.templates[index].back.valid {
		return deckbuild.Draft{}, guessgames.BadTemplate
	}
	f := filler{
		Renderer: r, template: &r.templates[index], card: card, onFront: true,
		asked: map[slotText]bool{}, seen: map[string]bool{}, used: map[string]bool{},
	}
	front := f.layout(f.template.front)
	term, termFault := f.readFront(front)
	f.onFront = false
	definition, answerFault := f.namedAnswer(front)
	if fault := cmp.Or(answerFault, termFault); fault != "" {
		return deckbuild.Draft{}, fault
	}

	back := f.layout(f.template.back)
	lines := f.readBack(back)
	media := f.media(back)
	if slices.ContainsFunc(back.media, func(p part) bool { return p.slot != nil }) {
		// A picture that a field names may be the answer.
		lines = slices.Insert(lines, 0, backLine{Shown: markup.Shown{Media: media, Picture: true}, rank: answerRank})
	}
	if definition == (markup.Shown{}) {
		definition, lines = f.chooseAnswer(lines)
	}
	definition.Media += media
	if definition.Text == "" {
		return deckbuild.Draft{Term: term}, blank(definition, guessgames.NoDefinition)
	}
	f.seen[definition.Text] = true
	return deckbuild.Draft{Term: term, Definition: definition, Extra: f.extra(lines), Reading: f.reading(term)}, ""
}

// blank returns why a side has no text.
func blank(side markup.Shown, otherwise guessgames.Reason) guessgames.Reason {
	if side.Media != "" {
		return guessgames.NeedsMedia
	}
	return otherwise
}

// slotText is a field as a slot shows it.
type slotText struct{ field, text, media string }

// readFront returns the term, which is all that the front shows. The template's
// own words do not make a question without some text of the note.
func (f *filler) readFront(front *layout) (markup.Shown, guessgames.Reason) {
	var lines []backLine
	hasText := false
	f.mayAskForAid = f.template.isAid || front.hasWords
	for _, parts := range front.lines {
		shown, slots := f.fillLine(parts, front.styles)
		if slices.ContainsFunc(slots, filledSlot.hasGaps) {
			shown.Reading = "" // It has a gap too.
		}
		lines = append(lines, backLine{Shown: shown})
		f.readings = append(f.readings, textLine(shown.Reading, asideRank))
		for _, slot := range slots {
			f.asked[slotText{slot.field, slot.Text, slot.Media}] = true
			f.seen[slot.Text] = true
			f.used[slot.field] = true
			i, isField := f.fields[slot.field]
			f.mayAskForAid = f.mayAskForAid || isField && f.roles[i].isAid()
			hasText = hasText || isField && slot.Text != "" && (!f.noteType.IsCloze() || slot.hasGaps())
		}
	}
	term := join(lines)
	term.Media += f.media(front)
	if !hasText {
		return term, blank(term, guessgames.NoTerm)
	}
	return term, ""
}

// namedAnswer returns the answer if the front says what it is: the text of the
// gaps, or the field that is to be typed.
func (f *filler) namedAnswer(front *layout) (typed markup.Shown, fault guessgames.Reason) {
	var answers []string
	done := map[string]bool{}
	for _, slot := range front.slots {
		gapFilter := slices.Index(slot.filters, "cloze")
		f.budget.Spend(1 + len(slot.filters))
		switch {
		case (gapFilter >= 0 || slices.Equal(slot.filters, []string{"cloze-only"})) && !done[slot.field]:
			done[slot.field] = true
			laterFilters := slot.filters[max(gapFilter, 0)+1:]
			gaps := cloze.Parse(f.value(slot.field))
			for _, answer := range gaps.Answers(f.number()) {
				answers = append(answers, f.filter(answer, laterFilters))
			}
			f.readings = append(f.readings, textLine(markup.HTML(f.filter(gaps.Filled, laterFilters)).Reading, asideRank))
		case slot.has("type") && !f.used[slot.field] && typed.Text == "":
			typed = markup.HTML(f.slot(slot))
			f.asked[slotText{slot.field, typed.Text, typed.Media}] = true
		}
	}
	if len(answers) > 0 || f.noteType.IsCloze() {
		return deckbuild.GapAnswer(answers, markup.HTML)
	}
	return typed, ""
}

// media returns the names of the pictures and sounds that are the template's own,
// such as <img src="{{File}}">.
func (f *filler) media(l *layout) string {
	var names strings.Builder
	for _, p := range l.media {
		f.budget.Spend(itemCost + len(p.text))
		names.WriteString(p.text)
		if p.slot != nil {
			f.used[p.slot.field] = true
			names.WriteString(f.slot(p.slot))
		}
	}
	return names.String()
}

// reading returns how the term is read: by its ruby, or else by the first field that
// is named for a reading. That field is taken to read the note's first field with
// Chinese characters, so it says nothing of a card that asks another.
func (f *filler) reading(term markup.Shown) string {
	named := slices.Index(f.roles, reading)
	if term.Reading != "" || named < 0 {
		return term.Reading
	}
	if word := slices.IndexFunc(f.card.Fields, han.Matches); word < 0 || markup.HTML(f.apply("kanji", f.card.Fields[word])).Text != term.Text {
		return ""
	}
	shown := markup.HTML(f.apply("kana", f.value(f.noteType.Fields[named].Name)))
	return cmp.Or(shown.Reading, shown.Text)
}

var han = lazy.Pattern{Expr: `\p{Han}`}

// extra returns all that the card has besides its sides: the other lines of the
// back, the readings of the front, and the fields that neither side shows.
func (f *filler) extra(lines []backLine) markup.Shown {
	lines = slices.DeleteFunc(append(lines, f.readings...), func(l backLine) bool { return l.rank == echoRank })
	for i, field := range f.noteType.Fields {
		f.budget.Spend(1 + len(field.Name))
		if f.used[field.Name] || f.roles[i] == flag {
			continue
		}
		if text := markup.HTML(cloze.Parse(f.value(field.Name)).Filled).Text; !delimited.IsNumber(text) { // a rank or an ID says nothing
			lines = append(lines, textLine(text, asideRank))
		}
	}
	for i, line := range lines {
		if f.seen[line.Text] {
			lines[i].Text = ""
		}
		f.seen[line.Text] = true
	}
	return join(lines)
}

// join gathers lines into one text.
func join(lines []backLine) markup.Shown {
	var texts, readings, media []string
	all := markup.Shown{Link: true}
	for _, line := range lines {
		if line.Text != "" {
			texts = append(append(texts, line.labels...), line.Text)
			readings = append(readings, cmp.Or(line.Reading, line.Text))
			all.Link = all.Link && line.Link
		}
		media = append(media, line.Media)
		all.Picture = all.Picture || line.Picture
	}
	all.Text, all.Media = strings.Join(texts, "\n"), strings.Join(media, "")
	if slices.ContainsFunc(lines, func(l backLine) bool { return l.Reading != "" }) {
		all.Reading = strings.Join(readings, "\n")
	}
	return all
}
