package site

import (
	"cmp"
	"errors"
	"fmt"
	"html/template"
	"net/http"
	"strings"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/cmd/guessgames/internal/load"
	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/wording"
)

// maxSamples is how many words or cards the receipt shows.
const maxSamples = 5

// receiptPage shows a teacher how an upload was read, and lets them change that.
type receiptPage struct {
	reading
	Address  string
	Material *material

	Notice     string // a question, or a refusal
	Asked      string // the setting that can settle it
	Suggestion string // the likeliest value of that setting

	Count   int
	Samples []flashcard.Card // a word is shown as a card whose tags are its theme and level
	Links   []choice         // the address and the name of each game that can be played
	Local   bool             // those addresses lead here only from this computer
}

func (s *server) receipt(w http.ResponseWriter, r *http.Request) error {
	m, err := s.material(r, digest(r.PathValue("key")))
	if err != nil {
		return err
	}
	page := receiptPage{reading: m.reading, Address: r.URL.Path, Material: m, Count: cmp.Or(m.secrets.Len(), m.Deck.Len())}
	for i := range min(page.Count, maxSamples) {
		page.Samples = append(page.Samples, m.sample(i))
	}
	site := "http://" + r.Host
	if r.Header.Get("X-Forwarded-Proto") == "https" {
		site = "https://" + r.Host
	}
	for _, game := range []string{"hangman", "mastermind", "guess", "flashcard"} {
		if m.Plays(game) {
			page.Links = append(page.Links, choice{Value: site + "/" + game + "?list=" + m.List, Label: titles[game]})
		}
	}
	page.Local = strings.HasPrefix(r.Host, "127.0.0.1:") || strings.HasPrefix(r.Host, "localhost:")
	page.ask()
	return render(s, w, http.StatusOK, "receipt", page)
}

// ask puts the question on the page that must be answered first, if there is one.
func (p *receiptPage) ask() {
	switch fault, ok := errors.AsType[*guessgames.FileError](p.err); {
	case p.Settings["kind"] == "":
		p.Notice, p.Asked = "Is this a list of words, or a deck of flashcards?", "kind"
	case ok:
		p.Notice, p.Asked, p.Suggestion = sentence(fault), strings.TrimPrefix(load.Setting(fault), "no-"), fault.Suggestion
	case p.err != nil:
		p.Notice = explain(p.err).Message
	}
	for e := range p.Material.secrets.All() {
		if p.Material.Language == "" && beyondAToZ(e.Word) {
			p.Notice, p.Asked = fmt.Sprintf("“%s” has letters beyond a to z. Which language are the words in?", e.Word), "language"
			return
		}
	}
}

// sentence words a fault of a file.
func sentence(fault *guessgames.FileError) string {
	cause := fault.Detail
	if fault.Line > 0 {
		cause = fmt.Sprintf("at line %d, %s", fault.Line, cause)
	}
	return wording.Printable(strings.ToUpper(cause[:1]) + cause[1:] + ".")
}

func (m *material) sample(i int) flashcard.Card {
	if m.secrets == nil {
		return m.Deck.At(i)
	}
	e := m.secrets.At(i)
	return flashcard.Card{Term: e.Word, Definition: e.Clue, Tags: []string{e.Theme, e.Level.String()}}
}

// Invalid returns the attribute that marks a setting, if the page asks about it.
func (p receiptPage) Invalid(setting string) template.HTMLAttr {
	return attributeIf(setting == p.Asked, `aria-invalid="true"`)
}
