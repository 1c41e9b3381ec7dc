package markup

import (
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"guessgames.example/guessgames/internal/lazy"
)

// Role is the part that HTML plays in a field, where no line declares it.
type Role int

// The roles of HTML.
const (
	None       Role = iota // the field has none, as in "a<b" and "List<String>"
	Formatting             // it has an element that is closed, a line break, an entity, a picture or a sound
	Subject                // it speaks of HTML: it is markup that shows nothing, or has a tag that is never closed
)

var entity = lazy.Pattern{Expr: `&#?\w+;`}

// Detect returns the part that HTML plays in a field.
func Detect(field string) Role {
	if strings.Contains(field, "[sound:") || strings.Contains(field, "[anki:tts") {
		return Formatting
	}
	if !strings.ContainsAny(field, "<&") {
		return None
	}
	var opened, formats, hasText bool
	tokens := html.NewTokenizer(strings.NewReader(field))
	for kind := tokens.Next(); kind != html.ErrorToken; kind = tokens.Next() {
		if kind == html.TextToken {
			// A browser would also find an entity without its semicolon, as in "a&copy=1".
			raw := string(tokens.Raw())
			entities := slices.DeleteFunc(entity.Regexp().FindAllString(raw, -1), func(e string) bool { return strings.HasSuffix(html.UnescapeString(e), ";") })
			formats = formats || len(entities) > 0
			hasText = hasText || strings.TrimSpace(raw) != "" && !slices.Contains(entities, raw)
			continue
		}
		name, hasAttributes := tokens.TagName()
		switch tag := atom.Lookup(name); {
		case tag == atom.Img && hasAttributes:
			return Formatting
		case kind == html.CommentToken, tag == atom.Br, tag == atom.Hr, tag != 0 && kind == html.EndTagToken && opened:
			formats = true
		case tag == atom.Script, tag == atom.Style:
			opened = true
			tokens.Next() // its content is not shown
		case tag != 0:
			opened = true
		}
	}
	switch {
	case formats && hasText:
		return Formatting
	case formats || opened:
		return Subject
	}
	return None
}
