package markup

import (
	"regexp"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// A browser reopens in each new block every formatting element that was left open,
// so a few kilobytes can make a million nodes. In a field with more than manyTags,
// those elements are given other names while it is parsed, and are not reopened.
const (
	manyTags = 100
	disguise = "formatting-"
)

var (
	formattingTag = regexp.MustCompile(`(?i)(</?)(b|big|code|em|font|i|nobr|s|small|strike|strong|tt|u)([\s/>])`)
	anyTag        = regexp.MustCompile(`<[^<>]*>`)
	body          = &html.Node{Type: html.ElementNode, DataAtom: atom.Body, Data: "body"}
)

// Parse returns a node whose children are the content of a field. Anki's own tags
// for a sound file and for spoken text become <audio> at its end.
func Parse(field string) *html.Node {
	field, files := cutAll(field, "[sound:", "]")
	field, speeches := cutAll(field, "[anki:tts", "[/anki:tts]")
	root := parseSimple(field)
	if root == nil {
		root = parse(field)
	}
	for _, sound := range append(files, speeches...) {
		root.AppendChild(&html.Node{Type: html.ElementNode, DataAtom: atom.Audio, Attr: []html.Attribute{{Key: "src", Val: sound}}})
	}
	return root
}

// cutAll removes from a text all that stands between start and end, and returns it too.
func cutAll(text, start, end string) (rest string, removed []string) {
	var kept strings.Builder
	for {
		before, inside, _ := strings.Cut(text, start)
		inside, after, found := strings.Cut(inside, end)
		if !found {
			return kept.String() + text, removed
		}
		kept.WriteString(before)
		removed = append(removed, inside)
		text = after
	}
}

// parse repairs a field as a browser does, except that a tag that never ends is kept
// as text, so "a<b" loses nothing. A field that nests deeper than package html
// allows, which is 512 levels, loses its tags.
func parse(field string) *html.Node {
	end := strings.LastIndexByte(field, '>') + 1
	field = field[:end] + strings.ReplaceAll(field[end:], "<", "&lt;")
	if strings.HasPrefix(field, "<tr") || strings.HasPrefix(field, "<td") { // The table is in the template.
		field = "<table>" + field
	}
	isLarge := strings.Count(field, "<") > manyTags
	if isLarge {
		field = formattingTag.ReplaceAllString(field, "${1}"+disguise+"$2$3")
	}
	nodes, err := html.ParseFragment(strings.NewReader(field), body)
	if err != nil {
		nodes = []*html.Node{{Type: html.TextNode, Data: html.UnescapeString(anyTag.ReplaceAllString(field, " "))}}
	}
	root := &html.Node{Type: html.DocumentNode}
	for _, n := range nodes {
		root.AppendChild(n)
	}
	if isLarge {
		for n := range root.Descendants() {
			if name, ok := strings.CutPrefix(n.Data, disguise); ok && n.Type == html.ElementNode {
				n.Data, n.DataAtom = name, atom.Lookup([]byte(name))
			}
		}
	}
	return root
}

// Attribute returns the value of an element's attribute, and whether it has one.
func Attribute(n *html.Node, key string) (string, bool) {
	for _, attr := range n.Attr {
		if attr.Key == key {
			return attr.Val, true
		}
	}
	return "", false
}
