package delimited

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"guessgames.example/guessgames"
)

// Package encoding/json checks the text and decodes its escapes. Its values are
// then taken as slices of the text, which keeps their order and their lines, and is
// several times as fast as that package's tokens.

// maxDepth is the limit of nesting. It keeps the time linear, since each level is scanned again.
const maxDepth = 32

// jsonStart is how JSON starts, and no gap or word in brackets does.
var jsonStart = Pattern{Expr: `^\s*([\[{][\[{\s\d,]*"|\[\s*\[\s*[\[\d]|(\[\s*\]|\{\s*\})\s*$)`}

// value is a JSON value, and its key if it is a member of an object.
type value struct {
	key, text string
	at        int // in the file
	depth     int // of its nesting, which is 0 for a text
}

func (v value) isText() bool   { return v.depth == 0 }
func (v value) isObject() bool { return v.text[0] == '{' }

// holdsRows reports whether v is a member that is named for the rows which it has.
func (v value) holdsRows() bool { return !v.isText() && hasLabel(nameKey(v.key), "rows") }

// parts returns the elements of an array, or the members of an object.
func (v value) parts() (parts []value) {
	for part := v.partFrom(1); part.text != ""; part = v.partFrom(part.at - v.at + len(part.text)) {
		if v.isObject() {
			key := part.String()
			part = v.partFrom(part.at - v.at + len(part.text))
			part.key = key
		}
		parts = append(parts, part)
	}
	return parts
}

// partFrom returns the first value or key from a place in an array or an object on.
func (v value) partFrom(place int) value {
	const between = ",: \t\n"
	text := strings.TrimLeft(v.text[place:len(v.text)-1], between)
	part := value{text: text, at: v.at + len(v.text) - 1 - len(text)}
	for i, depth := 0, 0; i < len(text); i++ {
		switch text[i] {
		case '"':
			for i++; i < len(text) && text[i] != '"'; i++ {
				if text[i] == '\\' {
					i++
				}
			}
		case '[', '{':
			depth++
			part.depth = max(part.depth, depth)
		case ']', '}':
			depth--
		}
		if depth == 0 && i+1 < len(text) && (part.depth > 0 || strings.IndexByte(between, text[i+1]) >= 0) {
			part.text = text[:i+1]
			break
		}
	}
	return part
}

// String returns the trimmed text of a string, a number, true or false, and "" for null.
func (v value) String() string {
	if v.text[0] != '"' {
		return strings.TrimPrefix(v.text, "null")
	}
	if text, err := strconv.Unquote(v.text); err == nil { // It copies nothing, but lacks two of JSON's escapes.
		return strings.TrimSpace(text)
	}
	var text string
	_ = json.Unmarshal([]byte(v.text), &text) // The value is valid.
	return strings.TrimSpace(text)
}

// jsonRows gathers the records of a file.
type jsonRows struct {
	text    string
	records []record
	names   record
	columns map[string]int // by name
	isGrid  bool           // the rows are arrays, so the first may be a header
	line    int            // of the place at
	at      int
	// room is how many more cells there may be. A row has one for each column up to its
	// last, so rows with keys of their own would otherwise take quadratic memory.
	room int
}

// json returns the sample of JSON, or of JSON lines, which are read as the array that
// they would be in brackets.
func (src source) json() (sample, error) {
	file := value{text: "[" + src.text + "]", at: -1}
	values := file.parts()
	for _, v := range values {
		if v.depth > maxDepth {
			return sample{}, Refuse(lineAt(src.text, v.at), guessgames.TooLong, "", "the JSON is nested deeper than the limit of %d levels", maxDepth)
		}
		if !json.Valid([]byte(v.text)) {
			mistake := json.Unmarshal([]byte(v.text), &json.RawMessage{}).(*json.SyntaxError) //nolint:errorlint // Invalid text gives no other.
			what := "JSON with a mistake (" + mistake.Error() + "): correct it, or if it is rows of text, name their separator"
			return sample{}, WrongFormat(lineAt(src.text, v.at+int(mistake.Offset)-1), "json", "Separator", what)
		}
	}
	v := sample{Format: JSONLines}
	if len(values) == 1 && !loneRecord.Matches(values[0].text) {
		file, v.Format = values[0], "json"
	}
	j := jsonRows{text: src.text, columns: map[string]int{}, line: 1, room: min(len(src.text), maxCells)}
	if j.addAll(file, ""); j.room < 0 {
		return v, Refuse(j.line, guessgames.TooLong, "", "the JSON has more than the limit of %d fields, or its objects share too few keys", maxCells)
	}
	if !j.isGrid {
		v.names = &j.names
	}
	return src.sampleOfRecords(v, j.records)
}

const maxCells = 1 << 24

// loneRecord starts an object that is one row, and not a row for each key.
var loneRecord = Pattern{Expr: `^\{\s*"(term|front|question|word)":\s*"(\\.|[^"])*",\s*"(definition|back|answer|clue|hint)"`}

// addAll adds the rows of an array or an object, under a theme if there is one. The
// groups of an object are the members that may hold rows: the one that is named for
// them, or else its arrays, or else its objects.
func (j *jsonRows) addAll(v value, theme string) {
	parts := v.parts()
	groups := slices.DeleteFunc(slices.Clone(parts), value.isText)
	if i := slices.IndexFunc(groups, value.holdsRows); i >= 0 && !areRecords(groups) {
		groups = groups[i : i+1]
	} else if Count(groups, value.isObject) < len(groups) {
		groups = slices.DeleteFunc(groups, value.isObject)
	}
	isKeyed := len(groups) == 0 || areRecords(groups)
	for _, part := range parts {
		j.line += strings.Count(j.text[j.at:part.at], "\n")
		j.at = part.at
		switch isGroup := len(groups) > 0 && part.text[0] == groups[0].text[0]; {
		case !v.isObject() && part.depth > 2 && slices.ContainsFunc(part.parts(), value.holdsRows):
			j.addAll(part, theme)
		case !v.isObject():
			j.add(part.text, theme, part.fields())
		case isKeyed && (isGroup || len(groups) == 0):
			j.add(part.key, theme, append([]value{{text: strconv.Quote(part.key)}}, part.fields()...))
		case isGroup && len(groups) > 1:
			j.addAll(part, part.key)
		case isGroup && part.at == groups[0].at:
			j.addAll(part, theme)
		default:
			j.records = append(j.records, record{line: j.line, text: part.key, skip: guessgames.Title})
		}
	}
}

// areRecords reports whether the first two values are objects that start with the same key.
func areRecords(values []value) bool {
	return len(values) > 1 && values[0].isObject() && values[0].partFrom(1).text == values[1].partFrom(1).text
}

// fields returns the fields of a row, which is itself the only one if it is a text.
func (v value) fields() []value {
	if v.isText() {
		return []value{{text: v.text}}
	}
	return v.parts()
}

// add adds a record. A field without a key goes by its place. An array of texts is
// one field, and what nests deeper is left unread.
func (j *jsonRows) add(text, theme string, fields []value) {
	r := record{line: j.line, text: text, cells: make([]cell, 0, len(fields))}
	j.isGrid = j.isGrid || len(fields) > 1 && fields[0].key == "" && fields[0].at > 0
	for i, field := range fields {
		c := cell{text: field.String()}
		switch {
		case field.isText():
		case field.isObject() || field.depth > 1:
			r.doubt = guessgames.ExtraFields
			continue
		default:
			for _, item := range field.parts() {
				c.items = append(c.items, norm.NFC.String(item.String()))
			}
			c.text = strings.Join(c.items, ", ")
		}
		if field.key == "" {
			field.key = unnamed + strconv.Itoa(i)
		}
		j.set(&r, field.key, c)
	}
	if theme != "" {
		j.set(&r, "theme", cell{text: theme})
	}
	j.records = append(j.records, r)
}

// unnamed starts the key of a column that is known only by its place.
const unnamed = "\xff"

// set puts a cell in the column that has the key.
func (j *jsonRows) set(r *record, key string, c cell) {
	i, known := j.columns[key]
	if !known {
		i = len(j.columns)
		j.columns[key] = i
		name, _, _ := strings.Cut(key, unnamed)
		j.names.cells = append(j.names.cells, cell{text: name})
	}
	added := max(i+1-len(r.cells), 0)
	if j.room -= added; j.room >= 0 {
		r.cells = append(r.cells, make([]cell, added)...)
		r.cells[i] = c
	}
}
