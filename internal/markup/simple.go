package markup

import (
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// inlines may stand anywhere in a simple field.
const inlines, blocks = " b i u em strong code font span sub sup ", " div p ul ol "

// blocksIn has the blocks that may stand in each element, or in none, without ending another.
var blocksIn = map[string]string{"": blocks, "div": blocks, "li": blocks, "ul": " li ", "ol": " li "}

// parseSimple returns the tree of a field as Anki's editor writes most of them, or
// nil. Such a field has few tags, each with at most one attribute, and closes them in
// order, so there is nothing to repair. Package html gives the same tree, but takes
// 4 KiB for every field, which doubles the time to read a deck.
func parseSimple(field string) *html.Node {
	if strings.Count(field, "<") > manyTags || strings.Contains(field, "\r") || strings.Contains(field, "\x00") {
		return nil
	}
	root := &html.Node{Type: html.DocumentNode}
	for open := root; ; {
		text, rest, hasTag := strings.Cut(field, "<")
		if text != "" {
			open.AppendChild(&html.Node{Type: html.TextNode, Data: html.UnescapeString(text)})
		}
		if !hasTag {
			return root
		}
		tag, rest, ended := strings.Cut(rest, ">")
		field = rest
		if name, closes := strings.CutPrefix(tag, "/"); ended && closes && open != root && name == open.Data {
			open = open.Parent
			continue
		}
		name, attribute, hasAttribute := strings.Cut(tag, " ")
		n := &html.Node{Type: html.ElementNode, Data: name, DataAtom: atom.Lookup([]byte(name))}
		key, value, _ := strings.Cut(attribute, `="`)
		value, quoted := strings.CutSuffix(value, `"`)
		if !ended || hasAttribute && (!quoted || atom.Lookup([]byte(key)) == 0 || strings.ContainsAny(value, `"&`)) {
			return nil
		}
		if hasAttribute {
			n.Attr = []html.Attribute{{Key: key, Val: value}}
		}
		open.AppendChild(n)
		switch word := " " + name + " "; {
		case name == "br", name == "img":
		case strings.Contains(inlines, word), strings.Contains(blocksIn[open.Data], word):
			open = n
		default:
			return nil
		}
	}
}
