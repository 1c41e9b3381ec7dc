package deckfile

import (
	_ "embed"
	"strings"
	"sync"
)

// noteType says what one of Anki's stock note types makes of a row.
type noteType int

const (
	otherType        noteType = iota
	basic                     // one card, even if it has gaps
	reversed                  // a second card, from back to front
	optionalReversed          // the same, if the third field is filled
)

//go:generate sh notetypes.sh $ANKI_I18N
//go:embed notetypes.tsv
var stockTable string

type stockName struct {
	name string
	kind noteType
}

var stockNames = sync.OnceValue(func() (names []stockName) {
	kinds := map[string]noteType{"basic": basic, "reversed": reversed, "optional-reversed": optionalReversed}
	for line := range strings.Lines(stockTable) {
		if kind, name, _ := strings.Cut(strings.TrimSpace(line), "\t"); kinds[kind] != otherType {
			names = append(names, stockName{name: name, kind: kinds[kind]})
		}
	}
	return names
})

// stockType recognises a note type by the longest of Anki's names that it has, since
// Anki and its users add to a name. The name of a type with one card must be exact:
// "Basic" is a part of too many others.
func stockType(name string) noteType {
	if name == "" {
		return otherType
	}
	var best stockName
	for _, stock := range stockNames() {
		if len(stock.name) > len(best.name) && (name == stock.name || stock.kind != basic && strings.Contains(name, stock.name)) {
			best = stock
		}
	}
	return best.kind
}
