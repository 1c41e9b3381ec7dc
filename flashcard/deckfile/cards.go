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
	term, definition, reading, tags, topic, guid, noteType, deck int
	// addReverse is the third field, which asks an optional type for its second card.
	addReverse int
	fileTags   []string            // that every card has
	kinds      map[string]noteType // of the note types that have had a row without gaps
	marked     bool                // the terms are a numbered or bulleted list
	notedExtra bool                // or no note is due
	// Gaps and shared tags make cards larger than their file. These are how many
	// bytes they may take, and have taken.
	allowance, spent int64
}

// maxCards keeps a file of tiny rows from taking tens of gigabytes. A test lowers it.
var maxCards = 16_000_000

// tagSize is the memory that a card spends on a tag that it shares.
const tagSize = 16

func readCards(t *delimited.Table, isExport bool) (*flashcard.Deck, error) {
	r := reader{
		table: t, cards: deckbuild.Builder{Notes: &t.Notes},
		term: t.Find(useTerm), definition: t.Find(useDefinition), reading: t.Find(useReading),
		tags: t.Find(useTags), topic: t.Find(useTopic), guid: t.Find(useGUID), noteType: t.Find(useNoteType), deck: t.Find(useDeck),
		fileTags:   strings.Fields(t.Declared["tags"]),
		kinds:      map[string]noteType{},
		notedExtra: t.Anki || t.Headed(),
		allowance:  min(16<<20+32*int64(t.Size), 1<<30),
	}
	r.cards.Grow(min(t.Len, maxCards))
	r.marked = !t.Anki && r.term >= 0 && t.Columns[r.term].Marked()
	r.addReverse = r.definition + 1
	for slices.Contains([]int{r.tags, r.guid, r.noteType, r.deck}, r.addReverse) {
		r.addReverse++
	}
	for row := range t.Rows {
		card := deckbuild.Draft{Line: row.Line, Source: row.Text, ID: row.Field(r.guid), Tags: r.readTags(row)}
		if isExport {
			card.Term, card.Definition = markup.Plain(row.Field(r.term)), markup.Plain(row.Field(r.definition))
			card.Note, card.Reading, card.Extra = row.Field(t.Find(useNote)), row.Field(r.reading), markup.Plain(row.Field(t.Find(useExtra)))
			r.cards.Add(card)
		} else {
			r.readNote(row, card)
		}
		if r.spent > r.allowance {
			return nil, delimited.Refuse(row.Line, guessgames.TooLong, "",
				"gaps and shared tags make the cards larger than the limit of %d MiB for a file of this size", r.allowance>>20)
		}
		if r.cards.Len() > maxCards {
			return nil, delimited.Refuse(row.Line, guessgames.TooLong, "", "the deck has more than the limit of %d cards", maxCards)
		}
	}
	if cards := r.cards.Finish(); len(cards) > 0 {
		return flashcard.NewDeck(cards)
	}
	return nil, t.Nothing("cards")
}

// readNote adds the cards that a row's note type makes of it.
func (r *reader) readNote(row delimited.Row, card deckbuild.Draft) {
	name := cmp.Or(row.Field(r.noteType), r.table.Declared["notetype"])
	kind, known := r.kinds[name]
	if !known {
		kind = stockType(name)
	}
	if kind == otherType && r.readGaps(row, card) {
		return
	}
	if !known && kind == otherType && name != "" {
		r.table.Notes.Doubt(delimited.Row{Line: row.Line, Text: name}, guessgames.UnknownNoteType)
	}
	r.kinds[name] = kind
	r.readSides(row, card, kind)
}

// field returns a field of a row, less the marker of a term in a list.
func (r *reader) field(row delimited.Row, column int) string {
	if column == r.term && r.marked {
		return delimited.TrimMarker(row.Field(column))
	}
	return row.Field(column)
}

// readSides adds the card of a row without gaps, and its reverse if its type has one.
// The draft's ID is the row's GUID.
func (r *reader) readSides(row delimited.Row, card deckbuild.Draft, kind noteType) {
	front, back, guid := r.field(row, r.term), row.Field(r.definition), card.ID
	flag := -1
	if kind == optionalReversed {
		flag = r.addReverse
	}
	card.Term, card.Definition = r.table.Show(front), r.table.Show(back)
	card.Extra = r.readExtra(row, []int{r.term, r.definition, flag}, card.Definition.Reading, card.Term.Reading)
	card.Reading = r.table.Show(row.Field(r.reading)).Text
	if card.Reading == "" || delimited.IsLatin(card.Term.Text) {
		card.Reading = card.Term.Reading // A column of readings beside a Latin term is the definition's.
	}
	if kind != reversed && r.table.Show(row.Field(flag)).Text == "" || card.Term.Text == "" || card.Definition.Text == "" {
		r.cards.Add(card)
		return
	}
	card.Note = cmp.Or(guid, fingerprint(front+"\x00"+back))
	r.cards.Add(card)
	card.ID = deckbuild.ID(guid, 1)
	card.Term, card.Definition, card.Reading = card.Definition, card.Term, card.Definition.Reading
	r.cards.Add(card)
}

// readGaps adds a card for each gap number of a row, and reports whether it has any. The
// first field that has a number is asked for it. The draft's ID is the row's GUID.
func (r *reader) readGaps(row delimited.Row, card deckbuild.Draft) bool {
	var fault guessgames.Reason
	guid, asked := card.ID, map[int]bool{}
	for column := range row.Len() {
		field := r.field(row, column)
		gaps := cloze.Parse(field)
		r.spent += int64(len(gaps.Numbers())) * int64(len(row.Text)+tagSize*len(card.Tags))
		if !r.isText(column) || len(gaps.Numbers()) == 0 || r.spent > r.allowance {
			continue
		}
		show := r.table.Shower(field)
		card.Note = cmp.Or(card.Note, guid, fingerprint(field))
		card.Extra = r.readExtra(row, []int{column}, show(gaps.Filled).Reading)
		for _, number := range gaps.Numbers() {
			answer, reason := deckbuild.GapAnswer(gaps.Answers(number), show)
			fault = cmp.Or(reason, fault)
			if reason == "" && !asked[number] {
				card.ID, card.Term, card.Definition = deckbuild.GapID(guid, number), show(gaps.Question(number)), answer
				r.cards.Add(card)
			}
			asked[number] = true
		}
	}
	if fault != "" {
		r.table.Notes.Skip(row, fault)
	}
	return len(asked) > 0
}

// isText reports whether a column has what a card shows.
func (r *reader) isText(column int) bool {
	return column == r.term || column == r.definition || column == r.reading || r.table.Columns[column].Use == useExtra
}

// readExtra returns a line for each text of a row but those that are asked, with any
// gaps filled in, and then one for each reading that its ruby has.
func (r *reader) readExtra(row delimited.Row, asked []int, readings ...string) markup.Shown {
	var lines, media []string
	for i := range row.Len() {
		if slices.Contains(asked, i) || !r.isText(i) || row.Field(i) == "" {
			continue
		}
		name, shown := r.table.Columns[i].Name, r.table.Show(cloze.Parse(row.Field(i)).Filled)
		media = append(media, shown.Media)
		switch {
		case name != "" && delimited.IsNumber(shown.Text):
			lines = append(lines, name+": "+shown.Text)
			r.spent += int64(len(name))
		case row.Field(i) != row.Field(asked[0]): // a reading may be the term itself
			lines = append(lines, shown.Text)
		}
		if !r.notedExtra && r.table.Columns[i].Use == useExtra {
			r.table.Notes.Doubt(row, guessgames.ExtraColumns)
			r.notedExtra = true
		}
	}
	return markup.Shown{Text: strings.Join(nonBlank(append(lines, readings...)), "\n"), Media: strings.Join(media, "")}
}

// readTags returns the tags of the file and of the row, with its topic and its
// deck. Spaces separate tags, unless the file is not Anki's and has commas or
// semicolons to do it, or they are a JSON array.
func (r *reader) readTags(row delimited.Row) []string {
	list, tags := row.Field(r.tags), row.Items(r.tags)
	if tags == nil && !r.table.Anki && strings.ContainsAny(list, ",;") {
		tags = delimited.Map(strings.FieldsFunc(list, func(c rune) bool { return c == ',' || c == ';' }), strings.TrimSpace)
	} else if tags == nil {
		tags = strings.Fields(list)
	}
	r.spent += int64(tagSize*len(r.fileTags) + len(r.table.Declared["deck"]))
	return nonBlank(slices.Concat(r.fileTags, tags, []string{r.table.Show(row.Field(r.topic)).Text, cmp.Or(row.Field(r.deck), r.table.Declared["deck"])}))
}

func nonBlank(texts []string) []string {
	return slices.DeleteFunc(texts, func(text string) bool { return text == "" })
}

// fingerprint names a note that has no GUID by its text, so that the name does
// not change when rows are moved.
func fingerprint(text string) string {
	hash := fnv.New64a()
	hash.Write([]byte(text))
	return strconv.FormatUint(hash.Sum64(), 16)
}
