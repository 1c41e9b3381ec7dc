package deckfile

import "testing"

func TestStockType(t *testing.T) {
	for name, want := range map[string]noteType{
		"":                                      otherType,
		"Cloze":                                 otherType,
		"Basic with gaps":                       otherType,
		"Basic":                                 basic,
		"Basic (type in the answer)":            basic,
		"Verbs (and reversed card)":             reversed,
		"Einfach (beide Richtungen)":            reversed,
		"Einfach (und die umgekehrte Richtung)": reversed,
		"Basic (optional reversed card)-1f2e3":  optionalReversed,
	} {
		if got := stockType(name); got != want {
			t.Errorf("%q is of type %d, want %d", name, got, want)
		}
	}
}

// A name that translators gave to two types would fail here.
func TestEveryStockNameHasItsOwnType(t *testing.T) {
	for _, stock := range stockNames() {
		if got := stockType(stock.name); got != stock.kind {
			t.Errorf("%q is of type %d, want %d", stock.name, got, stock.kind)
		}
		if got := stockType(stock.name + "+"); stock.kind != basic && got != stock.kind {
			t.Errorf("%q, imported again, is of type %d, want %d", stock.name, got, stock.kind)
		}
	}
}
