// Package markup turns the HTML of a field into the text that Anki would show.
//
// [Parse] makes the tree that a browser would, and [Show] writes it as text:
// white space collapses, blocks start new lines, and what is hidden goes.
// Superscripts, subscripts and the numbers of a list are spelled out. Of CSS, only
// the attribute "style" is read here. A caller that has a style sheet writes its
// rules into that attribute first.
package markup

import (
	"cmp"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"guessgames.example/guessgames/internal/lazy"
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
	Link    bool // there is text, and all of it is links or addresses

	front *Shown // what it shows as a question, if that may be less
}

// Front returns what the field shows as a question. That leaves out what the reader
// can uncover: a closed <details> but for its summary, and text that is transparent or blurred.
func (s Shown) Front() Shown { return *cmp.Or(s.front, &s) }

// Plain shows a field that is not HTML.
func Plain(text string) Shown { return Shown{Text: strings.TrimSpace(text)} }

// HTML shows a field that is HTML.
func HTML(field string) Shown { return Show(Parse(field)) }

// Show returns what a tree shows.
func Show(root *html.Node) Shown { return show(root, false) }

func show(root *html.Node, onFront bool) Shown {
	p := page{onFront: onFront}
	text := p.show(root)
	shown := Shown{Text: text, Media: string(p.media), Picture: p.hasPicture, Link: text != "" && !p.hasUnlinkedText}
	if p.hasRuby {
		shown.Reading = (&page{onFront: onFront, readsRuby: true}).show(root)
	}
	if p.hasCovered && !onFront {
		shown.front = new(show(root, true))
	}
	return shown
}

// A browser copies into each new block every formatting element that was left open,
// and merges the attributes of every <html> and <body>, so a few kilobytes can make a
// million nodes. In a field with more than manyTags or manyBytes, those elements are
// given other names while it is parsed.
const manyTags, manyBytes = 100, 16 << 10

const disguise = "plain-"

var (
	costlyTag = lazy.Pattern{Expr: `(?i)(</?)(a|b|big|body|code|em|font|html|i|nobr|s|small|strike|strong|tt|u)([\s/>])`}
	anyTag    = lazy.Pattern{Expr: `<[^<>]*>`}
	soundFile = lazy.Pattern{Expr: `\[sound:[^\]]*\]`}
	speech    = lazy.Pattern{Expr: `(?s)\[anki:tts.*?\[/anki:tts\]`}
	body      = &html.Node{Type: html.ElementNode, DataAtom: atom.Body, Data: "body"}
)

// Parse returns a node whose children are the content of a field. Anki's own tags
// for a sound file and for spoken text become <audio> at its end.
func Parse(field string) *html.Node {
	var sounds []string
	cut := func(tag string) string {
		sounds = append(sounds, tag)
		return ""
	}
	if strings.Contains(field, "[") {
		field = speech.Regexp().ReplaceAllStringFunc(soundFile.Regexp().ReplaceAllStringFunc(field, cut), cut)
	}
	root := parse(field)
	for _, sound := range sounds {
		root.AppendChild(&html.Node{Type: html.ElementNode, DataAtom: atom.Audio, Attr: []html.Attribute{{Key: "src", Val: sound}}})
	}
	return root
}

// parse repairs a field as a browser does, except that a tag that never ends is kept
// as text, so "a<b" loses nothing. A field that nests deeper than package html
// allows, which is 512 levels, loses its tags.
func parse(field string) *html.Node {
	root := &html.Node{Type: html.DocumentNode}
	end := strings.LastIndexByte(field, '>') + 1
	if end == 0 && !strings.ContainsAny(field, "\r\x00") { // There is nothing to repair.
		root.AppendChild(&html.Node{Type: html.TextNode, Data: html.UnescapeString(field)})
		return root
	}
	field = field[:end] + strings.ReplaceAll(field[end:], "<", "&lt;")
	if strings.HasPrefix(field, "<tr") || strings.HasPrefix(field, "<td") { // The table is in the template.
		field = "<table>" + field
	}
	if strings.Count(field, "<") > manyTags || len(field) > manyBytes {
		field = costlyTag.Regexp().ReplaceAllString(field, "${1}"+disguise+"$2$3")
	}
	nodes, err := html.ParseFragment(strings.NewReader(field), body)
	if err != nil {
		nodes = []*html.Node{{Type: html.TextNode, Data: html.UnescapeString(anyTag.Regexp().ReplaceAllString(field, " "))}}
	}
	for _, n := range nodes {
		root.AppendChild(n)
	}
	for n := range root.Descendants() {
		if name, ok := strings.CutPrefix(n.Data, disguise); ok && n.Type == html.ElementNode {
			n.Data, n.DataAtom = name, atom.Lookup([]byte(name))
		}
	}
	return root
}

// Attribute returns the value of an element's attribute, or "" if it has none. As in
// XHTML, the value of one that is bare, such as "hidden", is its name.
func Attribute(n *html.Node, key string) string {
	for _, attr := range n.Attr {
		if attr.Key == key {
			return cmp.Or(attr.Val, key)
		}
	}
	return ""
}
