package delimited

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"guessgames.example/guessgames"
)

// preamble is what the lines above the rows declare: Excel's "sep=;" and Anki's
// "#key:value".
type preamble struct {
	declared  string // the separator
	padded    string // the separator that a spreadsheet has padded these lines with
	names     string // of the columns, with separators
	namesLine int
	special   map[string]int // the column of "guid", "notetype", "deck" and "tags"
	html      bool
}

// readPreamble moves past the declarations, and the comments among them.
func (t *Table) readPreamble() error {
	for pos, number := t.pos, 1; pos < len(t.text); number++ {
		end := t.lineEnd(pos)
		line := strings.TrimLeft(t.text[pos:end], " \ufeff")
		pos = min(end+1, len(t.text))
		if inner, ok := strings.CutPrefix(line, `"`); ok { // as a spreadsheet saves it
			if value, rest, ok := strings.Cut(inner, `"`); ok && strings.Trim(rest, candidates+`" `) == "" {
				line = value
			} else if strings.HasPrefix(inner, "#columns:") {
				line = strings.ReplaceAll(line, `"`, "")
			}
		}
		switch {
		case len(line) > MaxField:
			return nil // the scanner judges it
		case len(line) > 4 && strings.EqualFold(line[:4], "sep=") && t.declareSeparator(line[4:]):
		case strings.HasPrefix(line, "#"):
			switch known, valid := t.declare(line[1:], number); {
			case known && valid:
				t.anki = true
			case known:
				return Refuse(number, guessgames.BadValue, "", "the header line %q has a value that Anki does not allow", excerpt(line))
			case t.lines < number-1 || !strings.HasPrefix(line+" ", "# ") || strings.ContainsAny(line, candidates):
				continue // it may be a row, unless a declaration follows
			}
		case isBare(line):
			if t.lines < number-1 {
				continue
			}
		default:
			return nil
		}
		t.pos, t.lines = pos, number
	}
	return nil
}

// isBare reports whether a line has nothing but spaces and one kind of separator.
func isBare(line string) bool {
	line = trim(line)
	return line == "" || strings.Contains(candidates, line[:1]) && strings.Trim(line, line[:1]+" ") == ""
}

// declare records one of Anki's header lines.
func (t *Table) declare(pair string, line int) (known, valid bool) {
	key, value, ok := strings.Cut(pair, ":")
	if !ok {
		return false, false
	}
	switch key = strings.ToLower(trim(key)); key {
	case "separator":
		return true, t.declareSeparator(value)
	case "columns":
		t.names, t.namesLine = value, line
	case "html":
		value = strings.ToLower(t.unpad(value))
		t.html = value == "true"
		return true, t.html || value == "false"
	case "tags":
		t.Tags = strings.Fields(norm.NFC.String(t.unpad(value)))
	case "guid column", "notetype column", "deck column", "tags column":
		n, err := strconv.Atoi(t.unpad(value))
		if t.special == nil {
			t.special = map[string]int{}
		}
		t.special[strings.TrimSuffix(key, " column")] = n - 1
		return true, err == nil && 1 <= n && n <= MaxColumns
	case "notetype", "deck", "if matches", "match scope":
	default:
		return false, false
	}
	return true, true
}

// declareSeparator accepts a separator's name, or one character.
func (t *Table) declareSeparator(value string) bool {
	sep, named := separatorNamed(t.unpad(value))
	if !named {
		if literal := strings.TrimLeft(value, " "); literal != "" {
			value = literal
		}
		_, size := utf8.DecodeRuneInString(value)
		if sep = value[:size]; strings.Trim(value[size:], candidates+" ") != "" || sep == `"` {
			return false
		}
	}
	t.declared = sep
	return sep != ""
}

// unpad trims the empty cells that a spreadsheet adds to a line.
func (t *Table) unpad(value string) string {
	bare := strings.TrimRight(value, candidates+` "`)
	if pad := strings.Trim(value[len(bare):], ` "`); pad != "" {
		t.padded = pad[len(pad)-1:]
	}
	return trim(bare)
}
