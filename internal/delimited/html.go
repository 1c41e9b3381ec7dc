package delimited

import (
	"bytes"
	"html"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// plainText turns the HTML of a field into text. Markup that never closes is
// text too, so "a<b" loses nothing, where a browser's tokenizer would drop the rest.
type plainText struct {
	out    []byte
	raised int  // where in out the open <sup> starts, or -1
	rough  bool // out may not be in NFC
}

// from returns the text of markup, which is in NFC. rough says that it may have
// marks which compose once the tags are gone.
func (p *plainText) from(markup string, rough bool) string {
	if markup == "" {
		return ""
	}
	// These hold where each kind of markup may next start. A kind that does not
	// close is not looked for again, which keeps the time linear.
	find := func(c byte, from int) int {
		if i := strings.IndexByte(markup[from:], c); i >= 0 {
			return from + i
		}
		return len(markup)
	}
	tag, entity, sound := find('<', 0), find('&', 0), find('[', 0)
	if min(tag, entity, sound) == len(markup) {
		return markup
	}
	p.out, p.raised, p.rough = p.out[:0], -1, rough
	for pos := 0; pos < len(markup); {
		at := min(tag, entity, sound)
		p.write(markup[pos:at])
		if at == len(markup) {
			break
		}
		size := 0
		switch at {
		case tag:
			if size = p.tag(markup[at:]); size < 0 {
				tag = len(markup)
			}
		case entity:
			size = p.entity(markup[at:])
		case sound:
			if strings.HasPrefix(markup[at:], "[sound:") {
				if size = strings.IndexByte(markup[at:], ']') + 1; size == 0 {
					sound = len(markup)
				}
			}
		}
		if size <= 0 {
			p.out, size = append(p.out, markup[at]), 1
		}
		pos = at + size
		if tag < pos {
			tag = find('<', pos)
		}
		if entity < pos {
			entity = find('&', pos)
		}
		if sound < pos {
			sound = find('[', pos)
		}
	}
	if p.rough {
		return trim(string(norm.NFC.Bytes(p.out)))
	}
	return trim(string(p.out))
}

// write adds text, less the white space that follows a break or a space.
func (p *plainText) write(text string) {
	if text != "" && text[0] <= ' ' && len(p.out) > 0 {
		switch p.out[len(p.out)-1] {
		case '\n':
			text = strings.TrimLeft(text, " \t\n")
		case ' ':
			text = strings.TrimLeft(text, " \t")
		}
	}
	p.out = append(p.out, text...)
}

// entity writes the entity that markup starts with, and returns its length, or
// 0 if there is none.
func (p *plainText) entity(markup string) int {
	end := 1
	for end < len(markup) && (isLetter(markup[end]) || isDigit(markup[end]) || markup[end] == '#') {
		end++
	}
	if end < len(markup) && markup[end] == ';' {
		end++
	}
	switch entity := markup[:end]; entity {
	case "&nbsp;":
		p.write(" ")
	case "&amp;":
		p.write("&")
	case "&lt;":
		p.write("<")
	case "&quot;":
		p.write(`"`)
	case "&gt;":
		p.write(">")
	default:
		p.rough = true
		p.write(html.UnescapeString(entity))
	}
	return end
}

// tag acts on the tag that markup starts with, and returns its length: 0 if it
// is no tag, and -1 if it never closes.
func (p *plainText) tag(markup string) int {
	if strings.HasPrefix(markup, "<!--") {
		return after(markup, 2, "-->")
	}
	start := 1
	closing := strings.HasPrefix(markup, "</")
	if closing {
		start++
	}
	if start == len(markup) || !isLetter(markup[start]) && markup[start] != '!' && markup[start] != '?' {
		return 0
	}
	end := start
	for end < len(markup) && markup[end] > ' ' && markup[end] != '>' && markup[end] != '/' {
		end++
	}
	size := tagEnd(markup, end)
	if size < 0 {
		return size
	}
	switch name := strings.ToLower(markup[start:end]); name {
	case "br":
		p.out = append(bytes.TrimRight(p.out, " "), '\n')
	case "div", "p", "li", "ul", "ol", "dl", "dt", "dd", "tr", "table", "hr", "pre", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6":
		if p.out = bytes.TrimRight(p.out, " "); len(p.out) > 0 && p.out[len(p.out)-1] != '\n' {
			p.out = append(p.out, '\n')
		}
	case "td", "th":
		p.write(" ")
	case "sup":
		p.superscript(closing)
	case "script", "style":
		for !closing {
			if size = after(markup, size, "</"); size < 0 {
				return len(markup)
			}
			if rest := markup[size:]; len(rest) > len(name) && strings.EqualFold(rest[:len(name)], name) {
				return tagEnd(markup, size)
			}
		}
	}
	return size
}

// superscript raises a number, since 10<sup>3</sup> is not 103.
func (p *plainText) superscript(closing bool) {
	start := p.raised
	if p.raised = -1; !closing {
		p.raised = len(p.out)
		return
	}
	const plain = "0123456789+-"
	if start < 0 || start > len(p.out) || len(bytes.Trim(p.out[start:], plain)) > 0 {
		return
	}
	raised, number := []rune("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻"), string(p.out[start:])
	p.out = p.out[:start]
	for _, c := range number {
		p.out = append(p.out, string(raised[strings.IndexRune(plain, c)])...)
	}
}

// tagEnd returns the position after the ">" that is outside any attribute's
// quotes, or -1.
func tagEnd(markup string, i int) int {
	for valueNext := false; 0 <= i && i < len(markup); {
		c := markup[i]
		i++
		switch {
		case c == '>':
			return i
		case valueNext && (c == '"' || c == '\''):
			i, valueNext = after(markup, i, markup[i-1:i]), false
		case c > ' ':
			valueNext = c == '='
		}
	}
	return -1
}

// after returns the position after the first mark in text[from:], or -1.
func after(text string, from int, mark string) int {
	if i := strings.Index(text[from:], mark); i >= 0 {
		return from + i + len(mark)
	}
	return -1
}

func isLetter(c byte) bool { return c|0x20-'a' < 26 }
