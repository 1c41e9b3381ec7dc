package deckfile

import (
	"cmp"
	"hash/fnv"
	"slices"
	"strconv"
	"strings"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/flashcard/internal/cloze"
	"guessgames.example/guessgames/flashcard/internal/deckbuild"
	"guessgames.example/guessgames/internal/delimited"
	"guessgames.example/guessgames/internal/markup"
)

// reader makes cards of the rows of a table.
type reader struct {
	table *delimited.Table
	cards deckbuild.Builder
	// The column of each use, or -1.
	term, definition, tags, topic, guid, noteType, deck int
	// addReverse is the third field, which asks an optional type for its second card.
	addReverse int
	marked     bool // the terms are a numbered or bulleted list
	notedExtra bool // or no note is due
	// Gaps and shared tags make cards larger than their file. These are how many
	// bytes they may take, and have taken.
	allowance, spent int64
}

// tagSize is the memory that a card spends on a tag that it shares.
const tagSize = 16

func readCards(t *delimited.Table, limit int) ([]flashcard.Card, error) {
	r := reader{
		table: t, cards: deckbuild.Builder{Notes: &t.Notes},
		term: t.Find(useTerm), definition: t.Find(useDefinition), tags: t.Find(useTags), topic: t.Find(useTopic),
		guid: t.Find(useGUID), noteType: t.Find(useNoteType), deck: t.Find(useDeck),
		notedExtra: t.Preamble.Anki || t.Headed(),
		allowance:  min(16<<20+32*int64(t.Size), 1<<30),
	}
	r.cards.Grow(min(t.Len, limit))
	r.marked = !t.Preamble.Anki && r.term >= 0 && t.Columns[r.term].Marked()
	r.addReverse = r.definition + 1
	for slices.Contains([]int{r.tags, r.guid, r.noteType, r.deck}, r.addReverse) {
		r.addReverse++
	}
	for row := range t.Rows() {
		r.readRow(row)
		if r.spent > r.allowance {
			return nil, delimited.Refuse(row.Line, guessgames.TooLong, "",
				"gaps and shared tags make the cards larger than the limit of %d MiB for a file of this size", r.allowance>>20)
		}
		if r.cards.Len() > limit {
			return nil, delimited.Refuse(row.Line, guessgames.TooLong, "", "the deck has more than the limit of %d cards", limit)
		}
	}
	cards := r.cards.Finish()
	if len(cards) == 0 {
		return nil, t.Nothing("cards")
	}
	return cards, nil
}

func (r *reader) readRow(row delimited.Row) {
	front := row.Field(r.term)
	if r.marked {
		front = delimited.TrimMarker(front)
	}
	kind := stockType(cmp.Or(row.Field(r.noteType), r.table.Preamble.NoteType))
	guid := row.Field(r.guid)
	card := deckbuild.Draft{Line: row.Line, Source: row.Text, Tags: r.readTags(row)}
	r.spent += tagSize * int64(len(r.table.Preamble.Tags))
	if gaps := cloze.Parse(front); len(gaps.Numbers()) > 0 && kind == otherType {
		card.Note = cmp.Or(guid, fingerprint(front))
		card.Extra = r.withReadings(r.readExtra(row, r.definition, -1), gaps.Filled)
		r.readGaps(row, gaps, card, r.table.Shower(front))
		return
	}
	flag := -1
	if kind == optionalReversed {
		flag = r.addReverse
	}
	card.ID = deckbuild.ID(guid, 0)
	card.Term = r.table.Show(front)
	card.Definition = r.table.Show(row.Field(r.definition))
	card.Extra = r.withReadings(r.readExtra(row, -1, flag), row.Field(r.definition), front)
	if kind != reversed && row.Field(flag) == "" || card.Term.Text == "" || card.Definition.Text == "" {
		r.cards.Add(card)
		return
	}
	card.Note = cmp.Or(guid, fingerprint(front+"\x00"+row.Field(r.definition)))
	r.cards.Add(card)
	card.ID = deckbuild.ID(guid, 1)
	card.Term, card.Definition = card.Definition, card.Term
	r.cards.Add(card)
}

// readGaps adds a card like the draft for each gap number of a row.
func (r *reader) readGaps(row delimited.Row, gaps cloze.Text, card deckbuild.Draft, show func(string) markup.Shown) {
	r.spent += int64(len(gaps.Numbers())) * int64(len(row.Text)+tagSize*len(card.Tags))
	if r.spent > r.allowance {
		return
	}
	var fault guessgames.Reason
	for _, number := range gaps.Numbers() {
		answer, reason := deckbuild.GapAnswer(gaps.Answers(number), show)
		if reason != "" {
			fault = reason
			continue
		}
		card.ID = deckbuild.GapID(row.Field(r.guid), number)
		card.Term = show(gaps.Question(number))
		card.Definition = answer
		r.cards.Add(card)
	}
	if fault != "" {
		r.table.Notes.Skip(row, fault)
	}
}

// withReadings adds a line to a card's extra text for each field that has ruby.
func (r *reader) withReadings(extra markup.Shown, fields ...string) markup.Shown {
	var lines []string
	for _, field := range fields {
		// A field that is read as plain text shows its ruby as it is.
		if reading := markup.Reading(field); reading != "" && r.table.Show(field) != markup.Plain(field) {
			lines = append(lines, reading)
		}
	}
	if len(lines) > 0 {
		extra.Text = strings.TrimSpace(extra.Text + "\n" + strings.Join(lines, "\n"))
	}
	return extra
}

// readExtra returns a line for each of the row's extra columns, with one more
// column and one less.
func (r *reader) readExtra(row delimited.Row, with, without int) markup.Shown {
	var lines, media []string
	for i, field := range row.Fields {
		if field == "" || i == without || r.table.Columns[i].Use != useExtra && i != with {
			continue
		}
		column := r.table.Columns[i]
		shown := r.table.Show(field)
		if shown.Media != "" {
			media = append(media, shown.Media)
		}
		switch {
		case column.Name != "" && delimited.IsNumber(shown.Text):
			lines = append(lines, column.Name+": "+shown.Text)
			r.spent += int64(len(column.Name))
		case shown.Text != "" && field != row.Field(r.term): // a reading may be the term itself
			lines = append(lines, shown.Text)
		}
		if !r.notedExtra && i != with {
			r.table.Notes.Doubt(row, guessgames.ExtraColumns)
			r.notedExtra = true
		}
	}
	return markup.Shown{Text: strings.Join(lines, "\n"), Media: strings.Join(media, "")}
}

// readTags returns the tags of the file and of the row, with its topic and its
// deck. Spaces separate tags, unless the file is not Anki's and has commas or
// semicolons to do it.
func (r *reader) readTags(row delimited.Row) []string {
	list := row.Field(r.tags)
	separator := " "
	for _, s := range []string{";", ","} {
		if !r.table.Preamble.Anki && strings.Contains(list, s) {
			separator = s
		}
	}
	tags := slices.Clip(r.table.Preamble.Tags)
	add := func(tag string) {
		if tag = strings.TrimSpace(tag); tag != "" {
			tags = append(tags, tag)
		}
	}
	for tag := range strings.SplitSeq(list, separator) {
		add(tag)
	}
	add(r.table.Show(row.Field(r.topic)).Text)
	add(row.Field(r.deck))
	return tags
}

// fingerprint names a note that has no GUID by its text, so that the name does
// not change when rows are moved.
func fingerprint(text string) string {
	hash := fnv.New64a()
	hash.Write([]byte(text))
	return strconv.FormatUint(hash.Sum64(), 16)
}
