package delimited

import (
	"strings"

	"golang.org/x/text/unicode/norm"

	"guessgames.example/guessgames"
)

// padding is what a spreadsheet may add to the end of a declaration.
const padding = candidates + ` "`

// declaration is Anki's "#key:value", the "tags:x" of Anki 2.0, or Excel's "sep=;".
var declaration = Pattern{Expr: `^(?i:#\s*(separator|columns|html|tags|notetype|deck|(guid|notetype|deck|tags) column|if matches|match scope))\s*:` +
	`|^(tags:[^ \t;|,][^\t;|,]*|(?i:sep)=(\pL+|.))[\t;|, ]*$`}

// preamble is what the lines above the rows declare.
type preamble struct {
	Anki bool // the file has Anki's declarations
	// The value of each, such as "deck", without its padding and as it is written.
	Declared, written map[string]string
	separator         string
	start             scanner // of the rows below the declarations, without a separator
}

func readPreamble(text string) (preamble, error) {
	p := preamble{Declared: map[string]string{}, written: map[string]string{}, start: scanner{text: text}}
	pos, number := 0, 0
	for line := range strings.Lines(text) {
		pos += len(line)
		number++
		line = strings.TrimLeft(strings.TrimSuffix(line, "\n"), " \ufeff")
		if strings.HasPrefix(line, `"`) { // as a spreadsheet may save it
			line = strings.ReplaceAll(line, `"`, "")
		}
		if len(line) <= MaxField && declaration.Matches(line) {
			mark := strings.IndexAny(line, ":=")
			key, value := nameKey(strings.TrimPrefix(line[:mark], "#")), line[mark+1:]
			p.written[key], p.Declared[key] = value, norm.NFC.String(trim(strings.TrimRight(value, padding)))
			p.Anki = p.Anki || line[0] == '#' || key == "tags"
			p.start = scanner{text: text, pos: pos, lines: number, anki: p.Anki}
			if (key == "separator" || key == "sep") && !p.declareSeparator(value) {
				return p, Refuse(number, guessgames.BadValue, "", "the header line %q names no separator", excerpt(line))
			}
		} else if !strings.HasPrefix(line, "#") && strings.Trim(line, padding) != "" {
			break
		}
	}
	return p, nil
}

// oneCharacter is a separator that is not given by its name.
var oneCharacter = Pattern{Expr: `^ *([^"])[\t;|, "]*$`}

// declareSeparator accepts a separator's name, or one character.
func (p *preamble) declareSeparator(value string) (ok bool) {
	if match := oneCharacter.Regexp().FindStringSubmatch(value); match != nil {
		p.separator = match[1]
		return true
	}
	p.separator, ok = separatorNamed(trim(strings.TrimRight(value, padding)))
	return ok && p.separator != ""
}
