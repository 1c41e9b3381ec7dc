package template

import (
	"slices"
	"strings"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/flashcard/internal/cloze"
	"guessgames.example/guessgames/flashcard/internal/deckbuild"
	"guessgames.example/guessgames/internal/delimited"
	"guessgames.example/guessgames/internal/markup"
)

// Sides is the text of a card.
type Sides struct{ Term, Definition, Extra markup.Shown }

// Render returns the text of a card, or the reason why it cannot be asked as text.
func (r *Renderer) Render(card Card) (Sides, guessgames.Reason) {
	index := card.Ordinal
	if r.noteType.Cloze {
		index = 0
	}
	if card.Ordinal < 0 || index >= len(r.templates) || r.templates[index] == nil {
		return Sides{}, guessgames.BadTemplate
	}
	s := sorter{
		filler: filler{Renderer: r, template: r.templates[index], card: card, onFront: true},
		asked:  map[slotText]bool{}, seen: map[string]bool{}, used: map[string]bool{},
	}
	front := s.template.front.layout(s.filled, r.budget)
	term, fault := s.readFront(front)
	s.onFront = false
	definition, answerFault := s.namedAnswer(front)
	if answerFault != "" {
		return Sides{Term: term}, answerFault
	}
	if fault != "" {
		return Sides{}, fault
	}

	back := s.template.back.layout(s.filled, r.budget)
	lines := s.readBack(back)
	media := s.media(back)
	if slices.ContainsFunc(back.media, func(p part) bool { return p.slot != nil }) {
		// A picture that a field names may be the answer.
		lines = slices.Insert(lines, 0, backLine{Shown: markup.Shown{Media: media}, rank: answerRank})
	}
	if definition == (markup.Shown{}) {
		definition, lines = s.chooseAnswer(lines)
	}
	definition.Media += media
	if definition.Text == "" {
		return Sides{Term: term}, blank(definition, guessgames.NoDefinition)
	}
	s.seen[definition.Text] = true
	return Sides{Term: term, Definition: definition, Extra: s.extra(lines)}, ""
}

// blank returns why a side has no text.
func blank(side markup.Shown, otherwise guessgames.Reason) guessgames.Reason {
	if side.Media != "" {
		return guessgames.NeedsMedia
	}
	return otherwise
}

// sorter sorts what a card shows into its sides.
type sorter struct {
	filler
	asked    map[slotText]bool // what the front shows
	seen     map[string]bool   // the texts that the card has so far
	used     map[string]bool   // the fields that either side shows
	readings []string          // of the front, with its gaps filled
	// mayAskForAid says that the question may be for a reading or an example: it
	// shows one, has words of the template's own, or is named for one.
	mayAskForAid bool
}

// slotText is a field as a slot shows it.
type slotText struct {
	field string
	markup.Shown
}

// readFront returns the term, which is all that the front shows. The template's
// own words do not make a question without some text of the note.
func (s *sorter) readFront(front *layout) (markup.Shown, guessgames.Reason) {
	var term joiner
	hasText, hasGap := false, false
	s.mayAskForAid = s.template.role == aid || front.hasWords
	for _, parts := range front.lines {
		line := s.fillLine(parts)
		term.add(line.Shown)
		if !slices.ContainsFunc(line.slots, func(slot filledSlot) bool { return slot.has("cloze") }) {
			s.readings = append(s.readings, line.reading)
		}
		for _, slot := range line.slots {
			if slot.Shown == (markup.Shown{}) {
				continue
			}
			s.asked[slotText{field: slot.text, Shown: slot.Shown}] = true
			s.seen[slot.Text] = true
			s.used[slot.text] = true
			i, isField := s.fields[slot.text]
			s.mayAskForAid = s.mayAskForAid || isField && s.roles[i] == aid
			hasText = hasText || isField && slot.Text != ""
			hasGap = hasGap || slot.has("cloze") && slot.Text != ""
		}
	}
	shown := term.shown()
	shown.Media += s.media(front)
	if !hasText || s.noteType.Cloze && !hasGap {
		return shown, blank(shown, guessgames.NoTerm)
	}
	return shown, ""
}

// namedAnswer returns the answer if the front says what it is: the text of the
// gaps, or the field that is to be typed.
func (s *sorter) namedAnswer(front *layout) (markup.Shown, guessgames.Reason) {
	var (
		answers []string
		typed   markup.Shown
	)
	done := map[string]bool{}
	for _, slot := range front.slots {
		switch {
		case !s.budget.Spend(1 + len(slot.filters)):
		case slot.has("cloze") && !done[slot.text]:
			done[slot.text] = true
			laterFilters := slot.filters[slices.Index(slot.filters, "cloze")+1:]
			gaps := cloze.Parse(s.value(slot.text))
			for _, answer := range gaps.Answers(s.number()) {
				answers = append(answers, s.filter(answer, laterFilters))
			}
			s.readings = append(s.readings, markup.Reading(s.filter(gaps.Filled, laterFilters)))
		case slot.has("type") && !s.used[slot.text] && typed.Text == "":
			typed = markup.HTML(s.slot(slot))
			s.asked[slotText{field: slot.text, Shown: typed}] = true
		}
	}
	if len(answers) > 0 || s.noteType.Cloze {
		return deckbuild.GapAnswer(answers, markup.HTML)
	}
	return typed, ""
}

// media returns the names of the pictures and sounds that are the template's own,
// such as <img src="{{File}}">.
func (s *sorter) media(l *layout) string {
	var names strings.Builder
	for _, p := range l.media {
		if !s.budget.Spend(itemCost + len(p.html)) {
			break
		}
		names.WriteString(p.html)
		if p.slot != nil {
			s.used[p.slot.text] = true
			names.WriteString(s.slot(p.slot))
		}
	}
	return names.String()
}

// extra returns all that the card has besides its sides: the other lines of the
// back, the readings of the front, and the fields that neither side shows.
func (s *sorter) extra(lines []backLine) markup.Shown {
	var extra joiner
	add := func(line backLine) {
		if s.seen[line.Text] {
			line.Text = ""
		}
		s.seen[line.Text] = true
		extra.addLine(line)
	}
	for _, line := range lines {
		if line.rank != echoRank {
			add(line)
		}
	}
	for _, reading := range s.readings {
		add(backLine{Shown: markup.Shown{Text: reading}})
	}
	for i, name := range s.noteType.Fields {
		if !s.budget.Spend(1+len(name)) || s.used[name] || s.roles[i] == flag {
			continue
		}
		text := markup.HTML(cloze.Parse(s.value(name)).Filled).Text
		if !delimited.IsNumber(text) { // a rank or an ID says nothing
			add(backLine{Shown: markup.Shown{Text: text}})
		}
	}
	return extra.shown()
}

// joiner gathers lines into one text.
type joiner struct{ texts, media []string }

func (j *joiner) add(line markup.Shown) {
	if line.Text != "" {
		j.texts = append(j.texts, line.Text)
	}
	if line.Media != "" {
		j.media = append(j.media, line.Media)
	}
}

func (j *joiner) addLine(line backLine) {
	if line.Text != "" {
		j.texts = append(j.texts, line.labels...)
	}
	j.add(line.Shown)
}

func (j *joiner) shown() markup.Shown {
	return markup.Shown{Text: strings.Join(j.texts, "\n"), Media: strings.Join(j.media, "")}
}
