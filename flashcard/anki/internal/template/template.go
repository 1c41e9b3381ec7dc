// Package template makes the text of a card from its note and the templates of
// its note type.
//
// Anki fills a template with HTML and gives the page to a browser. A flashcard
// needs to know more than the page says: which lines repeat the question, which
// answer it, and which are remarks. So the work has four steps:
//
//  1. The parser reads a template into text, slots such as {{Front}}, and sections.
//  2. A layout has the lines that the template shows under its style sheet, with
//     the slots left open.
//  3. A filler puts the note's fields in the slots, through their filters.
//  4. It sorts the lines into a term, a definition and extra text.
package template

import (
	"slices"
	"strings"

	"guessgames.example/guessgames/internal/lazy"
)

// NoteType says which fields a note has, and how its cards show them. The tags are
// the names in Anki's JSON.
type NoteType struct {
	Name      string   `json:"name"`
	Kind      uint64   `json:"type"`
	Fields    []Field  `json:"flds"`
	Templates []Source `json:"tmpls"`
	Style     string   `json:"css"`
}

// IsCloze reports whether the one template makes a card for each gap number.
func (t *NoteType) IsCloze() bool { return t.Kind == 1 }

// Field is one of a note type's fields.
type Field struct{ Name string }

// Source is one of a note type's templates, as it is written.
type Source struct {
	Name  string `json:"name"`
	Front string `json:"qfmt"`
	Back  string `json:"afmt"`
}

// Card is what a template is filled with.
type Card struct {
	Ordinal    int // of the template or the gap number, from 0
	Fields     []string
	Tags, Deck string
}

// Renderer shows the cards of one note type. It belongs to one goroutine.
type Renderer struct {
	noteType  *NoteType
	budget    *Budget
	fields    map[string]int // the index of each field, by name
	roles     []role         // of each field
	templates []compiled
}

// compiled is a template that is ready to fill.
type compiled struct {
	name        string
	isAid       bool // it is named for a reading or an example
	front, back *side
}

// Compile prepares a note type.
func Compile(noteType *NoteType, budget *Budget) *Renderer {
	r := &Renderer{noteType: noteType, budget: budget, fields: map[string]int{}}
	for i, field := range noteType.Fields {
		budget.Spend(partCost + itemCost*len(field.Name))
		r.fields[field.Name] = i
		r.roles = append(r.roles, roleOf(field.Name))
	}
	var tags []node // of all the templates
	for _, source := range noteType.Templates {
		t := compiled{name: source.Name, isAid: roleOf(source.Name).isAid(), front: r.newSide(source.Front, false), back: r.newSide(source.Back, true)}
		if !slices.ContainsFunc(t.back.nodes, r.mayAnswer) { // The back can only uncover what the front has.
			t.back = r.newSide(strings.Replace(source.Back, "{{FrontSide}}", source.Front+"<br>", 1), true)
		}
		tags = append(append(tags, t.front.nodes...), t.back.nodes...)
		r.templates = append(r.templates, t)
	}
	for _, n := range flagSections(tags) {
		if i, isField := r.fields[n.field]; isField {
			r.roles[i] = flag
		}
	}
	return r
}

// mayAnswer reports whether a tag names a field that is not a remark.
func (r *Renderer) mayAnswer(n node) bool {
	i, isField := r.fields[n.field]
	return isField && r.roles[i] != remark
}

// flagSections returns the sections that test a field which no slot shows.
func flagSections(nodes []node) []node {
	shown := map[string]bool{}
	for _, n := range nodes {
		shown[n.field] = shown[n.field] || n.kind == slotKind
	}
	return slices.DeleteFunc(slices.Clone(nodes), func(n node) bool { return !n.isSection() || shown[n.field] })
}

// These match the text up to the next tag that is not in an HTML comment, and the
// inside of that tag. The second is for a template that changes its delimiters.
var (
	nextTag      = lazy.Pattern{Expr: `(?s)^((?:<!--.*?(?:-->|$)|.)*?)(?:\{\{+(.*?)\}\}|$)`}
	nextOtherTag = lazy.Pattern{Expr: `(?s)^((?:<!--.*?(?:-->|$)|.)*?)(?:<%(.*?)%>|$)`}
)

// node is a tag of a template, with the HTML before it. The content of a section is
// the nodes that follow it, so that a template is a flat list.
type node struct {
	html    string
	kind    byte     // '#' or '^' for the start of a section, slotKind, or else 0
	field   string   // the name in the tag
	filters []string // of a slot, in the order in which they apply
	end     int      // the index of the node that ends the section
}

// slotKind is the kind of {{Field}} and of {{filter:Field}}.
const slotKind = '='

func (n *node) has(filter string) bool { return slices.Contains(n.filters, filter) }

func (n *node) hasGaps() bool { return n.has("cloze") || n.has("cloze-only") }

func (n *node) isSection() bool { return n.kind == '#' || n.kind == '^' }

// parse reads one side of a template. It reports false if Anki would refuse it too,
// for an unknown field, or a section that is not opened or not closed.
func (r *Renderer) parse(source string) (nodes []node, valid bool) {
	r.budget.Spend(4 * len(source))
	next := nextTag.Regexp()
	if rest, ok := strings.CutPrefix(strings.TrimSpace(source), "{{=<% %>=}}"); ok {
		source, next = rest, nextOtherTag.Regexp()
	}
	var open []int // the sections that are not closed yet
	for source != "" {
		match := next.FindStringSubmatch(source)
		source = source[len(match[0]):]
		n := node{html: removeMarks.Replace(match[1])}
		tag := strings.TrimSpace(match[2])
		r.budget.Spend(partCost + itemCost*len(tag))
		switch {
		case tag == "":
		case tag[0] == '#' || tag[0] == '^':
			n.kind, n.field = tag[0], strings.TrimSpace(tag[1:])
			open = append(open, len(nodes))
		case tag[0] != '/':
			parts := strings.Split(tag, ":")
			slices.Reverse(parts)
			n.kind, n.field, n.filters = slotKind, parts[0], parts[1:]
			if _, isField := r.fields[n.field]; !isField && !slices.Contains(specials, n.field) {
				return nil, false
			}
		case len(open) == 0 || nodes[open[len(open)-1]].field != strings.TrimSpace(tag[1:]):
			return nil, false
		default:
			nodes[open[len(open)-1]].end = len(nodes)
			open = open[:len(open)-1]
		}
		nodes = append(nodes, n)
	}
	return nodes, len(open) == 0
}
