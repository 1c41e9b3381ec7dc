package template

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"guessgames.example/guessgames/internal/lazy"
	"guessgames.example/guessgames/internal/markup"
)

// side is the front or the back of a template.
type side struct {
	nodes  []node
	valid  bool
	styles sheet
	// layouts has one for each choice of sections that a card has made so far, so
	// a template's own HTML, with its styles and scripts, is seldom read.
	layouts map[string]*layout
}

func (r *Renderer) newSide(source string, isBack bool) *side {
	styles := sheet{budget: r.budget, onBack: isBack, reveals: isBack && strings.Contains(source, "<script")}
	// Anki puts the note type's style in an element, which some authors close and open again.
	styles = styles.apply(markup.Parse("<style>"+r.noteType.Style+"</style>"), nil)
	nodes, valid := r.parse(source)
	return &side{nodes: nodes, valid: valid, styles: styles, layouts: map[string]*layout{}}
}

// layout is what a side shows, with its slots left open.
type layout struct {
	lines    []line
	rule     int     // how many lines stand above <hr id=answer>, or -1 if there is none
	media    line    // names the template's own pictures and sounds
	slots    []*node // all of them, even those that are hidden
	styles   sheet   // the side's, with those of its <style> elements
	hasWords bool    // the side shows words of the template's own
	worded   bool    // its choice of words may be the answer
}

// line is text and slots in turn.
type line []part

// part is a slot, or text if slot is nil.
type part struct {
	text   string
	slot   *node
	parent *html.Node // the element that has the slot
	pre    bool       // its white space is kept
}

// These noncharacters mark places in a template while it is turned into text. A
// slot is marked by its node's number and a tab, which survives only where white space is
// kept.
const (
	slotStart = "\ufdd0"
	slotEnd   = "\ufdd1"
	ruleMark  = "\ufdd2"
)

var (
	slotMark    = lazy.Pattern{Expr: slotStart + `(\d+)(\s*)` + slotEnd + "?"}
	removeMarks = strings.NewReplacer(slotStart, "", slotEnd, "", ruleMark, "")
)

// layout returns a side's layout for the card.
func (f *filler) layout(s *side) *layout {
	var slots []*node
	// These are the elements that Anki puts around a side. The first two stand for <html> and <body>.
	page := fmt.Appendf(nil, `<div class="win"><div class="card card%d"><div id="qa">`, f.number())
	for i := 0; i < len(s.nodes); i++ {
		n := &s.nodes[i]
		page = append(page, n.html...)
		if n.kind == slotKind && n.field != "FrontSide" {
			page = append(page, slotStart+strconv.Itoa(i)+"\t"+slotEnd...)
			slots = append(slots, n)
		} else if n.isSection() && emptied.Matches(f.value(n.field)) == (n.kind == '#') {
			i = n.end
		}
	}
	f.budget.Spend(len(s.nodes) + len(page)/itemCost) // Copying is quick.
	if s.layouts[string(page)] == nil {
		s.layouts[string(page)] = f.newLayout(s, string(page), slots)
	}
	return s.layouts[string(page)]
}

func (f *filler) newLayout(s *side, page string, slots []*node) *layout {
	f.budget.Spend(itemCost*len(s.nodes) + 4*len(page))
	root := markup.Parse(page)
	root.FirstChild.Data, root.FirstChild.FirstChild.Data = "html", "body"
	l := &layout{slots: slots, rule: -1, styles: s.styles.apply(root, root)}
	parents := map[string]*html.Node{} // by the slot's number
	for n := range root.Descendants() {
		for _, match := range slotMark.Regexp().FindAllStringSubmatch(n.Data, -1) {
			parents[match[1]] = n.Parent
		}
		if n.DataAtom == atom.Hr && strings.EqualFold(markup.Attribute(n, "id"), "answer") {
			n.Attr = nil // It counts even if it is hidden.
			n.AppendChild(&html.Node{Type: html.TextNode, Data: ruleMark})
		}
	}
	shown := f.show(root)
	f.budget.Spend(itemCost * (len(shown.Text) + len(shown.Media)))
	l.hasWords = strings.ContainsFunc(shown.Text, unicode.IsLetter)
	// A side may pick its words by a flag, as {{#T}}True{{/T}}{{^T}}False{{/T}} does.
	// Beside a slot, it must have words for a blank flag too, or they are only a badge.
	l.worded = slices.ContainsFunc(flagSections(s.nodes), func(n node) bool { return n.kind == '^' || len(l.slots) == 0 })
	l.media = s.split(shown.Media, nil)
	for written := range strings.Lines(strings.ReplaceAll(shown.Text, markup.Stroke, "")) { // A stroke would break up a mark.
		if text := strings.TrimSpace(written); text == ruleMark {
			l.rule = len(l.lines)
		} else if text != "" {
			l.lines = append(l.lines, s.split(text, parents))
		}
	}
	return l
}

// split finds the slots that are marked in a text.
func (s *side) split(text string, parents map[string]*html.Node) line {
	var parts line
	between := slotMark.Regexp().Split(text, -1)
	for i, match := range slotMark.Regexp().FindAllStringSubmatch(text, -1) {
		parts = append(parts, part{text: removeMarks.Replace(between[i])})
		// An entity in the template can forge a mark, so the number is checked.
		if number, err := strconv.Atoi(match[1]); err == nil && number < len(s.nodes) && s.nodes[number].kind == slotKind {
			parts = append(parts, part{slot: &s.nodes[number], parent: parents[match[1]], pre: match[2] == "\t"})
		}
	}
	parts = append(parts, part{text: removeMarks.Replace(between[len(between)-1])})
	return slices.DeleteFunc(parts, func(p part) bool { return p == part{} })
}
