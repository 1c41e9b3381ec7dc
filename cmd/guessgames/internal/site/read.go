package site

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/language"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/cmd/guessgames/internal/load"
	"guessgames.example/guessgames/flashcard"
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

var errTooHeavy = refusal("That makes more words or cards than this server can hold. Send it in parts.")

// roles returns the settings that each choose a column, in the order of [load.Options].
func roles(settings fields) []string {
	if settings["kind"] == "deck" {
		return []string{"term", "definition", "tags"}
	}
	return []string{"word", "clue", "theme", "level"}
}

// file returns the upload, to be read once by its settings.
func (u upload) file() load.File {
	s := u.settings
	opts := load.Options{
		Separator: s["separator"], RowSeparator: s["row-separator"], Sheet: s["sheet"], AllWords: s.ticked("all-words"),
		Header: s["header"] == "yes", NoHeader: s["header"] == "no", HTML: s["html"] == "yes", NoHTML: s["html"] == "no",
	}
	opts.Encoding, _ = htmlindex.Get(s["encoding"]) // none is Unicode
	for i, role := range roles(s) {
		opts.Columns[i] = s[role]
	}
	return load.File{Name: u.name, Content: bytes.NewReader(u.content), Options: opts, MaxSize: maxUpload}
}

// kind returns "deck" for what Anki exports, and for a file that reads as a deck
// but not as a list of plain words. Otherwise it returns "words".
func (u upload) kind() string {
	list, listErr := u.file().Words()
	fault, _ := errors.AsType[*guessgames.FileError](listErr)
	// An old Anki exports a .txt file with tabs and no header.
	if fault != nil && fault.Format == "anki" || bytes.HasPrefix(u.content, []byte("#separator:")) ||
		strings.HasSuffix(u.name, ".txt") && list.Layout.Separator == "tab" && !list.Layout.Header {
		return "deck"
	}
	if listErr != nil || slices.ContainsFunc(slices.Collect(list.Words.All()), hasPunctuation) {
		if _, err := u.file().Deck(context.Background()); err == nil {
			return "deck"
		}
	}
	return "words"
}

// hasPunctuation reports whether a word has any mark but a hyphen or an apostrophe.
func hasPunctuation(e wordlist.Entry) bool {
	return strings.ContainsFunc(e.Word, func(r rune) bool { return unicode.IsPunct(r) && !strings.ContainsRune("-'’", r) })
}

// read reads and indexes an upload. It is a heavy job, which no visitor can
// cancel, since others wait for its result.
func (u upload) read(list string) *material {
	m := &material{List: list, Language: u.settings["language"], ClueLanguage: cmp.Or(u.settings["clue-language"], u.settings["language"])}
	var got load.Result
	var err error
	if _, unknown := language.Parse(cmp.Or(m.Language, "und")); unknown != nil {
		err = refusal("Choose the language from the list.")
	} else if u.settings["kind"] == "deck" {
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
