package deckfile

import (
	"slices"
	"strings"

	"guessgames.example/guessgames/flashcard/internal/cloze"
	"guessgames.example/guessgames/internal/delimited"
)

// The uses of a deck's columns. Only Anki's header lines give the last two.
const (
	useTerm       = "term"
	useDefinition = "definition"
	useTags       = "tags"
	useTopic      = "topic"
	useGUID       = "guid"
	useExtra      = "extra"
	useNoteType   = "notetype"
	useDeck       = "deck"
)

func (o Options) schema() delimited.Schema {
	const (
		fronts = "term,front,question,questions,vorderseite,frage,recto,pregunta,frente,pergunta,domanda,вопрос,问题,問題,"
		backs  = "definition,back,answer,answers,rückseite,antwort,verso,réponse,respuesta,reverso,resposta,risposta,ответ,答案,答え,"
	)
	return delimited.Schema{Whole: cloze.Has, Roles: []delimited.Role{
		{Use: useTerm, Option: "TermColumn", Given: o.TermColumn, Names: strings.Split(fronts+"expression,"+delimited.WordNames+",prompt", ",")},
		{Use: useDefinition, Option: "DefinitionColumn", Given: o.DefinitionColumn, Names: strings.Split(backs+delimited.MeaningNames+",clue,hint", ",")},
		{Use: useTags, Option: "TagsColumn", Given: o.TagsColumn, Names: strings.Split("tags,tag", ",")},
		{Use: useTopic, Names: strings.Split(delimited.TopicNames, ",")},
		{Use: useGUID, Names: strings.Split("guid", ",")},
	}}
}

// chooseColumns finds the sides that nothing names, and the columns for Extra.
func (o Options) chooseColumns(t *delimited.Table) error {
	if o.DefinitionColumn == "" && isMultipleChoice(t) {
		return t.Ask("DefinitionColumn", "the answers seem to be the letters or numbers of other columns: put their text in a column, or choose the definition")
	}
	var wanted []string
	for _, use := range []string{useTerm, useDefinition} {
		if t.Wants(use) {
			wanted = append(wanted, use)
		}
	}
	sides := possibleSides(t, len(wanted))
	if len(sides) > len(wanted) {
		option := "TermColumn"
		if !t.Wants(useTerm) {
			option = "DefinitionColumn"
		}
		return t.Ask(option, "it is unclear which columns are the term and the definition: choose them by name or by number")
	}
	for i, column := range sides {
		t.Columns[column].Use = wanted[i]
	}
	for _, column := range t.Free(func(c delimited.Column) bool { return saysSomething(c, t.Sampled) }) {
		t.Columns[column].Use = useExtra
	}
	return nil
}

// isMultipleChoice reports whether the column that a header calls the answer only
// points to one of three or more choices, by a letter or a number.
func isMultipleChoice(t *delimited.Table) bool {
	isPointer := func(value string) bool { return len(value) == 1 && strings.ContainsAny(value, "ABCDEabcde012345") }
	answer := t.Find(useDefinition)
	return answer >= 0 && t.Columns[answer].Mostly(isPointer) && len(t.Free(mayBeSide)) > 2
}

func mayBeSide(c delimited.Column) bool {
	return c.Kind() >= delimited.Numbers && !c.Aside()
}

// possibleSides returns the columns that could be the n sides that are wanted.
// It returns more than n if that is unclear.
func possibleSides(t *delimited.Table, n int) []int {
	if n == 0 {
		return nil
	}
	if t.Preamble.Anki || len(t.Columns) > 0 && t.Columns[0].Mostly(cloze.Has) {
		return firstFields(t, n)
	}
	if topic := t.Find(useTopic); topic >= 0 && len(t.Free(delimited.Column.Filled)) < n {
		t.Columns[topic].Use = "" // as in "Topic,Definition"
	}
	filled := t.Free(delimited.Column.Filled)
	if len(filled) <= n {
		return filled
	}
	if languages := t.Free(delimited.Column.Language); len(languages) == n {
		return languages
	}
	sides := t.Free(mayBeSide)
	if len(sides) < n {
		return filled
	}
	// What follows a named definition is no term, and numbers after the sides are
	// counts or scores.
	definition := t.Find(useDefinition)
	for len(sides) > n {
		last := sides[len(sides)-1]
		if t.Columns[last].Kind() != delimited.Numbers && (definition < sides[0] || last < definition) {
			break
		}
		sides = sides[:len(sides)-1]
	}
	return t.Fullest(sides, n)
}

// firstFields returns the first n fields, which are the sides of Anki's stock note
// types. Those have three fields at most. A type with more may start with a rank,
// or with a word and its reading, which is often the word again; then it is unclear.
func firstFields(t *delimited.Table, n int) []int {
	fields := t.Free(func(delimited.Column) bool { return true })
	if n == 2 && len(t.Free(delimited.Column.Filled)) > 3 {
		first, second := t.Columns[fields[0]], t.Columns[fields[1]]
		fresh := delimited.Count(second.Values, func(value string) bool { return !slices.Contains(first.Values, value) })
		if first.Kind() == delimited.Serial || second.Filled() && !delimited.NearlyAll(fresh, len(second.Values)) {
			return fields
		}
	}
	return fields[:min(n, len(fields))]
}

// saysSomething reports whether a column of a table with so many rows is worth
// showing with the answer. A number says something only under a name.
func saysSomething(c delimited.Column, rows int) bool {
	switch c.Kind() {
	case delimited.Blank, delimited.Serial:
		return false
	case delimited.Constant:
		return !delimited.NearlyAll(len(c.Values), rows)
	}
	return c.Name != "" || !c.Mostly(delimited.IsNumber)
}
