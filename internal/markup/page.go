package markup

import (
	"bytes"
	"cmp"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
	"golang.org/x/text/unicode/norm"

	"guessgames.example/guessgames/internal/lazy"
)

// Stroke crosses out the character before it.
const Stroke = "\u0336"

var address = lazy.Pattern{Expr: `^\s*https?://\S+\s*$`}

// page gathers what a tree shows.
type page struct {
	readsRuby bool // readings replace the words that they stand over
	onFront   bool // what is covered is left out

	text, media []byte
	rubyBase    int // where the word under the next reading starts in text
	labelEnd    int // where the number of the last item ends in text

	hasPicture, hasUnlinkedText, hasRuby, hasCovered bool
}

func (p *page) show(root *html.Node) string {
	p.element(root, styleOf(root, inherited{}))
	return norm.NFC.String(string(bytes.TrimSpace(p.text)))
}

func (p *page) children(parent *html.Node, s inherited) {
	isClosed := parent.DataAtom == atom.Details && Attribute(parent, "open") == ""
	isVeiled := (s.faded || s.blurred || s.clear) && !s.painted
	p.hasCovered = p.hasCovered || isClosed || isVeiled
	for n := parent.FirstChild; n != nil; n = n.NextSibling {
		switch {
		case p.onFront && (isClosed && n.DataAtom != atom.Summary || isVeiled && n.Type == html.TextNode):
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
	p.hasUnlinkedText = p.hasUnlinkedText || !s.link && strings.TrimSpace(text) != "" && !address.Matches(text)
	for _, c := range text {
		switch {
		case c == '\u00a0':
			p.text = append(p.text, ' ')
		case s.struck && c > ' ':
			p.text = append(utf8.AppendRune(p.text, c), Stroke...)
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
	p.media = append(p.media, Attribute(n, "src")+Attribute(n, "data")+"\n"...)
	if n.Type == html.TextNode {
		p.media = append(p.media, n.Data...)
	}
	for child := range n.ChildNodes() {
		p.addMedia(child)
	}
}

// list is an ordered list.
type list struct {
	labels []string // of its first items, if they are not numbers
	next   int      // the number of the next item
}

const letters = "a b c d e f g h i j k l m n o p q r s t u v w x y z"

const numerals = "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx " +
	"xxi xxii xxiii xxiv xxv xxvi xxvii xxviii xxix xxx xxxi xxxii xxxiii xxxiv xxxv xxxvi xxxvii xxxviii xxxix"

func newList(ol *html.Node) *list {
	next, _ := strconv.Atoi(cmp.Or(Attribute(ol, "start"), "1"))
	labels := map[string]string{"a": letters, "A": strings.ToUpper(letters), "i": numerals, "I": strings.ToUpper(numerals)}
	return &list{labels: strings.Fields(labels[Attribute(ol, "type")]), next: next}
}

func (l *list) nextLabel() string {
	n := l.next
	l.next++
	if 1 <= n && n <= len(l.labels) {
		return l.labels[n-1]
	}
	return strconv.Itoa(n)
}
