package deckfile

import (
	"strings"
	"testing"
)

func TestCardLimit(t *testing.T) {
	read := func(limit int) error {
		defer func(usual int) { maxCards = usual }(maxCards)
		maxCards = limit
		_, _, err := Read(strings.NewReader("a,b\nc,d\ne,f"), Options{})
		return err
	}
	if err := read(3); err != nil {
		t.Errorf("at the limit: %v", err)
	}
	if err := read(2); err == nil || err.Error() != "line 3: the deck has more than the limit of 2 cards" {
		t.Errorf("past the limit: %v", err)
	}
}
