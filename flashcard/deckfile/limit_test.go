package deckfile

import (
	"strings"
	"testing"

	"guessgames.example/guessgames/internal/delimited"
)

func TestCardLimit(t *testing.T) {
	read := func(limit int) error {
		table, err := delimited.Open(strings.NewReader("a,b\nc,d\ne,f"), delimited.Options{}, Options{}.schema())
		if err == nil {
			_, err = readCards(table, limit)
		}
		return err
	}
	if err := read(3); err != nil {
		t.Errorf("at the limit: %v", err)
	}
	if err := read(2); err == nil || err.Error() != "line 3: the deck has more than the limit of 2 cards" {
		t.Errorf("past the limit: %v", err)
	}
}
