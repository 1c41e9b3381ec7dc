package markup

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
	"golang.org/x/text/unicode/norm"
)

// strokeOverlay crosses out the character before it.
const strokeOverlay = "\u0336"

// page gathers what a tree shows.
type page struct {
	readsRuby bool // readings replace the words that they stand over
	folds     bool // a closed <details> shows only its summary

	text, media []byte
	rubyBase    int // where the word under the next reading starts in text
	labelEnd    int // where the number of the last item ends in text

	hasPicture, hasUnlinkedText, hasRuby, hasClosedDetails bool
}

func (p *page) show(root *html.Node) string {
	p.children(root, inherited{})
	return norm.NFC.String(string(bytes.TrimSpace(p.text)))
}

func (p *page) children(parent *html.Node, s inherited) {
	_, isOpen := Attribute(parent, "open")
	isClosed := parent.DataAtom == atom.Details && !isOpen
	p.hasClosedDetails = p.hasClosedDetails || isClosed
	for n := parent.FirstChild; n != nil; n = n.NextSibling {
		switch {
		case isClosed && p.folds && n.DataAtom != atom.Summary:
		case n.Type == html.TextNode:
			p.write(n.Data, s)
		case n.DataAtom == atom.Rt && s.ruby:
			p.reading(n)
		case n.Type != html.CommentNode:
			p.element(n, styleOf(n, s))
		}
	}
}

func (p *page) element(n *html.Node, s style) {
	if s.absent {
		return
	}
	if s.block {
		p.endLine()
		defer p.endLine()
	}
	switch n.DataAtom {
	case atom.Br:
		p.text = append(bytes.TrimRight(p.text, " "), '\n')
	case atom.Td, atom.Th:
		p.write(" ", s.inherited)
	case atom.Ruby:
		p.rubyBase = len(p.text)
	case atom.Li:
		if s.list != nil {
			p.write(s.list.nextLabel()+". ", s.inherited)
			p.labelEnd = len(p.text)
		}
	case atom.Img, atom.Audio, atom.Video, atom.Object, atom.Embed, atom.Iframe, atom.Svg, atom.Math:
		if !s.invisible {
			p.hasPicture = p.hasPicture || n.DataAtom != atom.Audio
			p.addMedia(n)
		}
		return
	}
	start := len(p.text)
	p.children(n, s.inherited)
	if s.script != nil && start < len(p.text) {
		p.text = append(p.text[:start], s.script.spell(string(p.text[start:]))...)
	}
}

// write adds text. A run of white space is one space, but a no-break space
// always counts, since people indent with them.
func (p *page) write(text string, s inherited) {
	if s.invisible {
		return
	}
	p.hasUnlinkedText = p.hasUnlinkedText || !s.link && strings.TrimSpace(text) != ""
	p.text = slices.Grow(p.text, len(text))
	for _, c := range text {
		switch {
		case c == '\u00a0':
			p.text = append(p.text, ' ')
		case s.struck && c > ' ':
			p.text = append(utf8.AppendRune(p.text, c), strokeOverlay...)
		case s.pre || c > ' ':
			p.text = utf8.AppendRune(p.text, c)
		case !p.atLineStart() && p.text[len(p.text)-1] != ' ':
			p.text = append(p.text, ' ')
		}
	}
}

func (p *page) atLineStart() bool { return len(p.text) == 0 || p.text[len(p.text)-1] == '\n' }

// endLine starts a new line, unless the text is at the start of one or just
// after the number of an item.
func (p *page) endLine() {
	if len(p.text) == p.labelEnd {
		return
	}
	p.text = bytes.TrimRight(p.text, " ")
	if !p.atLineStart() {
		p.text = append(p.text, '\n')
	}
}

// reading takes the reading in an <rt>, even one that a style hides until it is
// pointed at.
func (p *page) reading(rt *html.Node) {
	p.hasRuby = true
	if p.readsRuby {
		p.text = p.text[:min(p.rubyBase, len(p.text))]
		p.children(rt, inherited{})
		p.rubyBase = len(p.text)
	}
}

// addMedia adds what tells a picture or a sound from others: its files, and the
// text of a drawing or a formula.
func (p *page) addMedia(n *html.Node) {
	source, _ := Attribute(n, "src")
	object, _ := Attribute(n, "data")
	p.media = append(p.media, source+object...)
	if n.Type == html.TextNode {
		p.media = append(p.media, n.Data...)
	}
	p.media = append(p.media, '\n')
	for child := range n.ChildNodes() {
		p.addMedia(child)
	}
}

// list is an ordered list.
type list struct {
	counter string // the attribute "type", such as "A"
	next    int    // the number of the next item
}

func newList(ol *html.Node) *list {
	counter, _ := Attribute(ol, "type")
	start, _ := Attribute(ol, "start")
	first, err := strconv.Atoi(start)
	if err != nil {
		first = 1
	}
	return &list{counter: counter, next: first}
}

// nextLabel returns the label of the next item. Letters go up to z, and Roman
// numerals up to 39.
func (l *list) nextLabel() string {
	n := l.next
	l.next++
	label := strconv.Itoa(n)
	switch lower := strings.ToLower(l.counter); {
	case lower == "a" && 1 <= n && n <= 26:
		label = string(rune('a' + n - 1))
	case lower == "i" && 1 <= n && n <= 39:
		label = strings.Repeat("x", n/10) + [...]string{"", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"}[n%10]
	}
	if l.counter == "A" || l.counter == "I" {
		return strings.ToUpper(label)
	}
	return label
}
