package template

import (
	"slices"
	"strings"

	"guessgames.example/guessgames/internal/delimited"
	"guessgames.example/guessgames/internal/fold"
	"guessgames.example/guessgames/internal/markup"
)

// rank says how well a line of the back would serve as the answer.
type rank int

const (
	repeatRank rank = iota // it shows only what the front did, or names such as the tags
	echoRank               // it is a reading or a remark with the same text as the front
	asideRank              // it is a hint, or stands above the answer's rule
	rubyRank               // it is the reading of the line before
	remarkRank
	aidRank
	answerRank
)

// roleRanks has the rank of a field by its role.
var roleRanks = [...]rank{content: answerRank, meaning: answerRank, reading: aidRank, example: aidRank, remark: remarkRank, flag: answerRank}

// backLine is a line that the back adds to the front.
type backLine struct {
	markup.Shown
	rank      rank
	isMeaning bool
	labels    []string // the lines of the template's own words that stand before it
}

func textLine(text string, r rank) backLine {
	return backLine{Shown: markup.Shown{Text: text}, rank: r}
}

// readBack returns the lines in which the back shows something of the note.
func (f *filler) readBack(back *layout) []backLine {
	var lines []backLine
	var labels []string // the template's own lines since the last slot
	var words []string  // all its own lines below the rule, except headings
	for i, parts := range back.lines {
		shown, slots := f.fillLine(parts, back.styles)
		if i == back.rule {
			labels, words = nil, nil
			f.givesAway = len(f.asked) > 1 && len(slots) > 0 && f.isAsked(slots[0])
		}
		if len(parts) == 1 && parts[0].slot == nil {
			labels = append(labels, shown.Text)
			if !strings.HasSuffix(shown.Text, ":") {
				words = append(words, shown.Text)
			}
			continue
		}
		line := f.rankLine(shown, slots)
		line.labels = labels
		labels = nil
		if i < back.rule {
			line.rank = min(line.rank, asideRank)
		}
		if line.rank != repeatRank {
			lines = append(lines, line)
		}
		if shown.Reading != "" {
			lines = append(lines, textLine(shown.Reading, rubyRank))
		}
	}
	if !back.worded || len(words) == 0 || slices.ContainsFunc(lines, func(l backLine) bool { return l.rank >= aidRank }) {
		return lines
	}
	// The answer is what a section chose, such as "True" or "False".
	for i := range lines {
		lines[i].labels = nil
	}
	return slices.Insert(lines, 0, textLine(strings.Join(words, "\n"), answerRank))
}

// rankLine gives a line the highest rank that one of its slots has.
func (f *filler) rankLine(shown markup.Shown, slots []filledSlot) backLine {
	line := backLine{Shown: shown}
	// The template's own words do not make an answer without some text of the note.
	line.Link = !slices.ContainsFunc(slots, func(slot filledSlot) bool { return slot.Text != "" && !slot.Link })
	if !slices.ContainsFunc(slots, func(slot filledSlot) bool { return slot.Text != "" }) {
		line.Text = ""
	}
	for _, slot := range slots {
		if f.isAsked(slot) {
			line.Text = trimQuestion(line.Text, slot.Text)
			continue
		}
		f.used[slot.field] = true
		i, isField := f.fields[slot.field]
		switch {
		case !isField:
		case slot.has("hint"):
			line.rank = max(line.rank, asideRank)
		case slot.Text != "" && f.seen[slot.Text] && (f.roles[i] >= reading || slot.has("furigana")):
			line.rank = max(line.rank, echoRank)
		default:
			line.rank = max(line.rank, roleRanks[f.roles[i]])
			line.isMeaning = line.isMeaning || f.roles[i] == meaning && slot.Text != ""
		}
	}
	return line
}

// isAsked reports whether a slot of the back shows what the front did.
func (f *filler) isAsked(slot filledSlot) bool {
	front := slot.Front()
	return f.asked[slotText{slot.field, front.Text, front.Media}] || f.used[slot.field] && slot.hasGaps()
}

// trimQuestion returns "cat" for a line such as "chat = cat".
func trimQuestion(line, question string) string {
	for _, separator := range []string{": ", " = ", " - ", " – ", " — ", " → ", "\n", " "} {
		if rest, ok := strings.CutPrefix(line, question+separator); ok {
			return rest
		}
	}
	return line
}

// chooseAnswer returns the lines of the highest rank as the definition, and the
// others. A remark does not stand in for an answer that the front gives away.
func (f *filler) chooseAnswer(lines []backLine) (markup.Shown, []backLine) {
	if f.givesAway && bestRank(lines) == remarkRank {
		return markup.Shown{}, nil
	}
	f.promoteFirst(lines)
	best := bestRank(lines)
	chosen := slices.DeleteFunc(slices.Clone(lines), func(l backLine) bool { return l.rank != best })
	if len(chosen) == 1 {
		chosen[0].labels = nil // a heading such as "Answer" is not to be typed
	}
	return join(chosen), slices.DeleteFunc(lines, func(l backLine) bool { return l.rank == best })
}

func bestRank(lines []backLine) rank {
	best := echoRank
	for _, line := range lines {
		best = max(best, line.rank)
	}
	return best
}

// promoteFirst makes the first text of the back a part of the answer. A field's
// name is only a clue, and authors put first what they ask for. There are two
// exceptions: a reading above a meaning, and a remark on a picture.
func (f *filler) promoteFirst(lines []backLine) {
	first := slices.IndexFunc(lines, func(l backLine) bool { return l.rank >= remarkRank && l.Text != "" })
	if first < 0 {
		first = slices.IndexFunc(lines, func(l backLine) bool { return l.rank == rubyRank })
	}
	if first < 0 {
		return
	}
	aboveMeaning := lines[first].rank == aidRank && slices.ContainsFunc(lines, func(l backLine) bool { return l.rank == answerRank && l.isMeaning })
	onPicture := lines[first].rank == remarkRank && slices.ContainsFunc(lines[:first], func(l backLine) bool { return l.rank == answerRank })
	if !onPicture && (!aboveMeaning || f.mayAskForAid) {
		lines[first].rank = answerRank
	}
}

// role is what a field is for, as far as its note type tells.
type role int

const (
	content role = iota // nothing is known
	meaning             // a definition, or a translation into the language that names it
	reading             // how a word is read
	example
	remark // a note or a source
	flag   // only ever tested by a section, as "Add Reverse" is
)

// isAid reports whether the field helps with a word, but is seldom what is asked.
func (r role) isAid() bool { return r == reading || r == example }

// roleOf returns the role of a field by the words that its name contains. The first
// match counts, so "Sentence Meaning" is an example.
func roleOf(name string) role {
	name = fold.String(name)
	has := func(words ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(name, word) })
	}
	switch {
	case has("extra", "notes", "source", "reference", "comment", "remark", "mnemonic", "hint", "etymology",
		"notiz", "quelle", "anmerkung", "remarque", "notas", "fuente", "примечание", "备注", "備考", "メモ"):
		return remark
	case has("example", "sentence", "context", "beispiel", "exempl", "ejemplo", "esempio", "пример", "例"):
		return example
	case has("reading", "furigana", "kana", "romaji", "pinyin", "zhuyin", "bopomofo", "pronunciation", "phonetic", "translit",
		"aussprache", "prononc", "pronunciación", "読み"):
		return reading
	case has(delimited.Names("meaning")...), delimited.Column{Name: name}.Language():
		return meaning
	}
	return content
}
