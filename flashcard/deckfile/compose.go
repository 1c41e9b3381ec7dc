package deckfile

import "golang.org/x/text/unicode/norm"

// compose returns text in NFC.
func compose(text string) string { return norm.NFC.String(text) }
