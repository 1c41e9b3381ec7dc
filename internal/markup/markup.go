// Package markup turns the HTML of a field into the text that Anki would show.
//
// [Parse] makes the tree that a browser would, and [Show] writes it as text:
// white space collapses, blocks start new lines, and what is hidden goes.
// Superscripts, subscripts and the numbers of a list are spelled out. Of CSS, only
// the attribute "style" is read here. A caller that has a style sheet writes its
// rules into that attribute first.
package markup

import (
	"strings"

	"golang.org/x/net/html"
)

// Shown is what a field shows.
type Shown struct {
	Text string // trimmed and in NFC
	// Media names the pictures and sounds that Text lacks. It is empty if there
	// are none, and equal for fields that have the same ones.
	Media string
	// Reading is Text with each reading of its ruby in place of the word that it
	// stands over: たべる for 食べる. It is empty if the field has no ruby.
	Reading string
	Picture bool // there is a picture among the media
	Link    bool // there is text, and all of it is in links

	folds  bool   // the field has a closed <details>
	folded string // Text with only the summary of each
}

// Front returns what the field shows as a question, where a closed <details> has
// only its summary. Anywhere else the reader may open it, so Text has all of it.
func (s Shown) Front() Shown {
	if s.folds {
		return Shown{Text: s.folded, Media: s.Media}
	}
	return s
}

// Plain shows a field that is not HTML.
func Plain(text string) Shown { return Shown{Text: strings.TrimSpace(text)} }

// HTML shows a field that is HTML.
func HTML(field string) Shown { return Show(Parse(field)) }

// Reading returns the reading of a field that is HTML, or "" if it has no ruby.
func Reading(field string) string {
	if !strings.Contains(field, "<rt") {
		return ""
	}
	return HTML(field).Reading
}

// Show returns what a tree shows.
func Show(root *html.Node) Shown {
	var p page
	shown := Shown{Text: p.show(root)}
	shown.Media = string(p.media)
	shown.Picture = p.hasPicture
	shown.Link = shown.Text != "" && !p.hasUnlinkedText
	if p.hasRuby {
		shown.Reading = (&page{readsRuby: true}).show(root)
	}
	if p.hasClosedDetails {
		shown.folds = true
		shown.folded = (&page{folds: true}).show(root)
	}
	return shown
}
