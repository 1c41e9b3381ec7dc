package site

import (
	"bytes"
	"cmp"
	"context"
	"errors"

	"golang.org/x/text/encoding/htmlindex"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/cmd/guessgames/internal/load"
	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/internal/lazy"
	"guessgames.example/guessgames/wordlist"
)

// maxNotes is how many of the reader's notes are kept.
const maxNotes = 200

// reading says how an upload was read, for its receipt.
type reading struct {
	Name      string
	Settings  fields
	Layout    guessgames.FileLayout
	Notes     []string
	MoreNotes int
	err       error // if it is set, the material plays no game
}

// ankiText matches the line that Anki starts an export with, or a gap in a note.
var ankiText = lazy.Pattern{Expr: `^#separator:|{{c\d+::`}

var errTooHeavy = refusal("That makes more words or cards than this server can hold. Send it in parts.")

// Roles returns the settings of an upload that each choose a column, in the order of [load.Options].
func (f fields) Roles() []string {
	if f["kind"] == "words" {
		return []string{"word", "clue", "theme", "level"}
	}
	return []string{"term", "definition", "tags"}
}

// file returns the upload, to be read once by its settings.
func (u upload) file() load.File {
	s := u.settings
	opts := load.Options{
		Separator: s["separator"], RowSeparator: s["row-separator"], Sheet: s["sheet"], AllWords: s.ticked("all-words"),
		Header: s["header"] == "yes", NoHeader: s["header"] == "no", HTML: s["html"] == "yes", NoHTML: s["html"] == "no",
	}
	opts.Encoding, _ = htmlindex.Get(s["encoding"]) // none is Unicode
	for i, role := range s.Roles() {
		opts.Columns[i] = s[role]
	}
	return load.File{Name: u.name, Content: bytes.NewReader(u.content), Options: opts, MaxSize: maxUpload}
}

// kind returns "deck" for what Anki exports, and "words" for a single column.
// Anything else could be either, so it returns "" and the receipt asks.
func (u upload) kind() string {
	list, err := u.file().Words()
	if fault, ok := errors.AsType[*guessgames.FileError](err); ok && fault.Format == "anki" || ankiText.Regexp().Match(u.content) {
		return "deck"
	}
	if err == nil && len(list.Layout.Columns) <= 1 {
		return "words"
	}
	return ""
}

// read reads and indexes an upload, as a deck until its kind is known. It is a
// heavy job, which no visitor can cancel, since others wait for its result.
func (u upload) read(list string) *material {
	m := &material{List: list, Language: u.settings["language"], ClueLanguage: cmp.Or(u.settings["clue-language"], u.settings["language"])}
	var got load.Result
	var err error
	if u.settings["kind"] != "words" {
		got, err = u.file().Deck(context.Background())
		m.Deck = got.Package.Deck
	} else if got, err = u.file().Words(); err == nil {
		m.secrets, m.Themed, m.Deck = got.Words, got.Words, cluesAsCards(got.Words)
		got, err = u.file().Check(m.Language, nil) // which has the notes of Words, and more
	}
	if m.weight() > maxMaterialWeight {
		m, err = &material{List: list}, errTooHeavy
	}
	m.reading = reading{Name: u.name, Settings: u.settings, Layout: got.Layout, Notes: load.Summary(got.Package.Notes), err: err}
	m.reading.MoreNotes = max(len(got.Notes)-maxNotes, 0)
	for _, note := range got.Notes[:min(len(got.Notes), maxNotes)] {
		m.reading.Notes = append(m.reading.Notes, note.String())
	}
	m.index()
	return m
}

// cluesAsCards returns a deck of the words that have clues, or nil if none has.
func cluesAsCards(words *wordlist.List) *flashcard.Deck {
	var cards []flashcard.Card
	for e := range words.All() {
		if e.Clue != "" {
			cards = append(cards, flashcard.Card{Term: e.Word, Definition: e.Clue})
		}
	}
	deck, _ := flashcard.NewDeck(cards)
	return deck
}
