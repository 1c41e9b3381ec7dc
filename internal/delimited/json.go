package delimited

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/lazy"
)

// Package encoding/json checks the text and decodes its escapes. Its values are
// then taken as slices of the text, which keeps their order and their lines, and is
// several times as fast as that package's tokens.

// The limits of JSON. That of nesting keeps the time linear, since each level is scanned again.
const maxDepth, maxCells = 32, 1 << 24

// jsonStart is how JSON starts, and no gap or word in brackets does. Comments above
// it are a mistake in JSON, and no rows of text.
var jsonStart = lazy.Pattern{Expr: `^(\s|(//|# ).*\n)*([\[{][\[{\s\d,]*"|\[\s*\[\s*[\[\d]|(\[\s*\]|\{\s*\})\s*$)`}

// loneRecord starts an object that is one row, and not a row for each key.
var loneRecord = lazy.Pattern{Expr: `^\{\s*("id":[^,]*,\s*)?"(term|front|question|word)":\s*"(\\.|[^"])*",\s*"(definition|back|answer|clue|hint)"`}

var firstKey = lazy.Pattern{Expr: `"[^"]*"`}

// value is a JSON value, and its key if it is a member of an object.
type value struct {
	key, text string
	line      int
	depth     int // of its nesting, which is 0 for a text
}

func (v value) isText() bool   { return v.depth == 0 }
func (v value) isObject() bool { return v.text[0] == '{' }

// holdsRows reports whether v is a member that is named for the rows which it has.
func (v value) holdsRows() bool { return !v.isText() && hasLabel(nameKey(v.key), "rows") }

// parts returns the elements of an array or the members of an object, or else the text itself.
func (v value) parts() []value {
	if v.isText() {
		return []value{{text: v.text}}
	}
	parts, rest := make([]value, 0, 4), value{text: v.text[1 : len(v.text)-1], line: v.line}
	for part := rest.cut(); part.text != ""; part = rest.cut() {
		if v.isObject() {
			key := part.String()
			part = rest.cut()
			part.key = key
		}
		parts = append(parts, part)
	}
	return parts
}

// cut removes the first value or key from a list of them, and returns it.
func (v *value) cut() value {
	const between = ",: \t\n"
	text := strings.TrimLeft(v.text, between)
	part := value{text: text, line: v.line + strings.Count(v.text[:len(v.text)-len(text)], "\n")}
	for i, depth, inString := 0, 0, false; i < len(part.text); i++ {
		switch c := text[i]; {
		case c == '"':
			inString = !inString
		case inString && c == '\\':
			i++
		case inString:
		case c == '[', c == '{':
			depth++
			part.depth = max(part.depth, depth)
		case (c == ']' || c == '}') && depth > 1:
			depth--
		case c == ']', c == '}':
			part.text = text[:i+1]
		case depth == 0 && strings.IndexByte(between, c) >= 0:
			part.text = text[:i]
		}
	}
	v.text, v.line = text[len(part.text):], part.line+strings.Count(part.text, "\n")
	return part
}

// String returns the trimmed text of a string, a number, true or false, and "" for null.
func (v value) String() string {
	if v.text[0] != '"' {
		return strings.TrimPrefix(v.text, "null")
	}
	text, err := strconv.Unquote(v.text) // It copies nothing, but lacks two of JSON's escapes.
	if err != nil {
		_ = json.Unmarshal([]byte(v.text), &text) // The value is valid.
	}
	return strings.TrimSpace(text)
}

// jsonRows gathers the rows of a file.
type jsonRows struct {
	rows    []Row
	names   Row
	columns map[string]int // by key
	// room is how many more cells there may be. A row has one for each column up to its
	// last, so rows with keys of their own would otherwise take quadratic memory.
	room int
}

// json returns the sample of JSON, or of JSON lines, which are read as the array that
// they would be in brackets.
func (src source) json() (sample, error) {
	v, values := sample{Format: JSONLines}, value{text: "[" + src.text + "]", line: 1, depth: 1}.parts()
	for _, part := range values {
		if part.depth > maxDepth {
			return v, Refuse(part.line, guessgames.TooLong, "", "the JSON is nested deeper than the limit of %d levels", maxDepth)
		}
		if !json.Valid([]byte(part.text)) {
			mistake := json.Unmarshal([]byte(part.text), &json.RawMessage{}).(*json.SyntaxError) //nolint:errorlint // Invalid text gives no other.
			what := "JSON with a mistake (" + mistake.Error() + "): correct it, or if it is rows of text, name their separator"
			return v, WrongFormat(part.line+lineAt(part.text, int(mistake.Offset)-1)-1, "json", "Separator", what)
		}
	}
	first := values[0]
	if len(values) == 1 && !loneRecord.Matches(first.text) {
		v.Format, values = "json", first.parts()
	}
	j := jsonRows{columns: map[string]int{}, room: min(len(src.text), maxCells)}
	j.addAll(values, v.Format != JSONLines && first.isObject(), "")
	if j.room < 0 {
		return v, Refuse(0, guessgames.TooLong, "", "the JSON has more than the limit of %d fields, or its objects share too few keys", maxCells)
	}
	// The rows are arrays if the first is, and then it may be a header.
	if i := slices.IndexFunc(j.rows, func(r Row) bool { return r.skip == "" }); i < 0 || !strings.HasPrefix(j.rows[i].Text, "[") {
		v.names = &j.names
	}
	return src.sampleOfAll(v, j.rows)
}

// addAll adds the rows among the parts of an array or an object, under a theme if there is
// one. The groups of an object are the members that may hold rows: the one that is named for
// them, or else its arrays, or else its objects.
func (j *jsonRows) addAll(parts []value, isObject bool, theme string) {
	groups := slices.DeleteFunc(slices.Clone(parts), value.isText)
	areRecords := len(groups) > 1 && groups[0].isObject() && firstKey.Regexp().FindString(groups[0].text) == firstKey.Regexp().FindString(groups[1].text)
	if i := slices.IndexFunc(groups, value.holdsRows); i >= 0 && !areRecords {
		groups = groups[i : i+1]
	} else if Count(groups, value.isObject) < len(groups) && !areRecords {
		groups = slices.DeleteFunc(groups, value.isObject)
	}
	j.rows = slices.Grow(j.rows, len(parts))
	for _, part := range parts {
		switch isGroup := len(groups) > 0 && part.text[0] == groups[0].text[0]; {
		case !isObject && (part.depth < 3 || !slices.ContainsFunc(part.parts(), value.holdsRows)):
			j.add(Row{Line: part.line, Text: part.text}, theme, part.parts())
		case isObject && (len(groups) == 0 || areRecords && isGroup):
			j.add(Row{Line: part.line, Text: part.key + ": " + part.text}, theme, append([]value{{text: strconv.Quote(part.key)}}, part.parts()...))
		case !isObject, len(groups) == 1 && part == groups[0]:
			j.addAll(part.parts(), part.isObject(), theme)
		case len(groups) > 1 && isGroup:
			j.addAll(part.parts(), part.isObject(), part.key)
		default:
			j.rows = append(j.rows, Row{Line: part.line, Text: part.key, skip: guessgames.Title})
		}
	}
}

// add adds a row. An array of texts is one field, and what nests deeper is left unread.
func (j *jsonRows) add(r Row, theme string, fields []value) {
	if theme != "" {
		fields = append(fields, value{key: "theme", text: strconv.Quote(theme)})
	}
	r.cells = make([]cell, 0, len(fields))
	for place, field := range fields {
		c := cell{text: field.String()}
		if field.isObject() || field.depth > 1 {
			c, r.doubt = cell{}, guessgames.ExtraFields
		} else if !field.isText() {
			for _, item := range field.parts() {
				c.items = append(c.items, norm.NFC.String(item.String()))
			}
			c.text = strings.Join(c.items, ", ")
		}
		i := j.column(field.key, place)
		added := max(i+1-len(r.cells), 0)
		j.room -= added
		if j.room < 0 {
			return
		}
		r.cells = append(r.cells, make([]cell, added)...)
		r.cells[i] = c
	}
	j.rows = append(j.rows, r)
}

// column returns the index of a field's column, which goes by its place if it has no key.
func (j *jsonRows) column(name string, place int) int {
	key := name
	if key == "" {
		key = "\xff" + strconv.Itoa(place) // a byte that no text has
	}
	if _, known := j.columns[key]; !known {
		j.columns[key] = len(j.columns)
		j.names.cells = append(j.names.cells, cell{text: name})
	}
	return j.columns[key]
}
