// Package collection reads the rows of the database in an Anki package. It is the
// only code that knows the archive, the two schemas and SQLite.
package collection

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"google.golang.org/protobuf/encoding/protowire"

	"guessgames.example/guessgames/flashcard/anki/internal/template"
)

// Collection is the content of a package, less its media. The maps are by ID.
type Collection struct {
	NoteTypes map[int64]*template.NoteType
	Decks     map[int64]string // names, with "::" between levels
	Notes     map[int64]Note
	Cards     []Card
	Reviews   []Review
	// Created is when the first day of the collection began, in Unix seconds. Anki
	// sets it to 4:00 in the morning.
	Created int64
	// Dated says that the package has all the columns that tell when a card is due.
	Dated bool
	// Scheduler is the version of Anki's scheduler, or 0 if the package does not say.
	Scheduler int
	// Allowance is how many bytes of text the package may give rise to. Templates
	// and gaps make cards larger than their notes, but a small package gets no room
	// to make gigabytes of them.
	Allowance int64
}

// Note is a row of the table notes.
type Note struct {
	GUID   string
	Type   int64
	Tags   string // with spaces between them
	Fields string // with Separator between them
}

// Separator stands between the fields of a note.
const Separator = "\x1f"

// Card is a row of the table cards. One that is on loan to a filtered deck has the
// deck and the due date of its home.
type Card struct {
	ID, Note, Deck, Ordinal int64
	Type, Queue             int64
	// Due is a position among the new cards, a day counted from Created, or for a
	// step of less than a day a time in Unix seconds.
	Due              int64
	Interval, Factor int64 // in days, and in thousandths
	Answers          int64 // at any time, even before a reset
	Modified         int64 // in Unix seconds
}

// Review is a row of the table revlog.
type Review struct {
	Time   int64 // in Unix milliseconds
	Card   int64
	Button int64 // from 1, or 0 if the card was not answered
	Kind   int64
	// The intervals after and before the row are in days, or else negative.
	Interval, LastInterval int64
	Factor                 int64 // in thousandths
}

const driverName = "guessgames-anki"

// Read reads a package whose database may unpack to limit bytes.
func Read(ctx context.Context, r io.ReaderAt, size, limit int64) (*Collection, error) {
	file, err := findDatabase(r, size)
	if err != nil {
		return nil, err
	}
	data, err := unpack(file, limit)
	if err != nil {
		return nil, err
	}
	packed := int64(min(file.CompressedSize64, uint64(size)))
	allowance := min(32<<20+200*packed, 4*limit)
	d := &database{tables: map[string]bool{}, unread: min(int64(len(data))*3/2, allowance)} // text may grow on its way from UTF-16
	pool, err := sql.Open(driverName, ":memory:")
	if err != nil { // There is no driver under WebAssembly.
		return nil, fmt.Errorf("anki: a package cannot be read without SQLite: %w", errors.ErrUnsupported)
	}
	defer pool.Close()
	d.conn, err = pool.Conn(ctx)
	if err != nil {
		return nil, err
	}
	defer d.conn.Close()

	c := &Collection{NoteTypes: map[int64]*template.NoteType{}, Decks: map[int64]string{}, Notes: map[int64]Note{}, Allowance: allowance}
	d.load(data)
	d.checkSchema(ctx)
	if d.tables["notetypes"] {
		c.readSchema18(ctx, d)
	} else {
		c.readSchema11(ctx, d)
	}
	c.readRows(ctx, d)
	c.Dated = !d.partial
	if d.err != nil {
		return nil, damaged("its database cannot be read: %.200s", d.err)
	}
	return c, nil
}

// readRows reads what the schemas have in common.
func (c *Collection) readRows(ctx context.Context, d *database) {
	d.scan(ctx, "col", "crt", []any{&c.Created}, func() {})

	var id int64
	var n Note
	d.scan(ctx, "notes", "id, mid, guid, tags, flds", []any{&id, &n.Type, &n.GUID, &n.Tags, &n.Fields}, func() { c.Notes[id] = n })

	var k Card
	const columns = "id, nid, iif(odid, odid, did), ord, type, queue, iif(odid AND (odue OR NOT type), odue, due), ivl, factor, reps, mod"
	dest := []any{&k.ID, &k.Note, &k.Deck, &k.Ordinal, &k.Type, &k.Queue, &k.Due, &k.Interval, &k.Factor, &k.Answers, &k.Modified}
	d.scan(ctx, "cards", columns, dest, func() { c.Cards = append(c.Cards, k) })

	if d.tables["revlog"] {
		var r Review
		dest := []any{&r.Time, &r.Card, &r.Button, &r.Kind, &r.Interval, &r.LastInterval, &r.Factor}
		d.scan(ctx, "revlog", "id, cid, ease, type, ivl, lastIvl, factor", dest, func() { c.Reviews = append(c.Reviews, r) })
	}
}

// maxValues keeps a list of empty objects from taking gigabytes. A note type has
// about a hundred values, and a deck twenty.
const maxValues = 1 << 20

var errTooMany = errors.New("it has too many note types and decks")

// readSchema11 reads the note types, decks and settings from the JSON in the
// table col.
func (c *Collection) readSchema11(ctx context.Context, d *database) {
	var settingsJSON, typesJSON, decksJSON string
	d.scan(ctx, "col", "conf, models, decks", []any{&settingsJSON, &typesJSON, &decksJSON}, func() {})
	if strings.Count(typesJSON, ",")+strings.Count(decksJSON, ",") > maxValues {
		d.err = errTooMany
		return
	}
	var decks map[int64]struct{ Name string }
	d.err = cmp.Or(d.err, json.Unmarshal([]byte(typesJSON), &c.NoteTypes), json.Unmarshal([]byte(decksJSON), &decks))
	for id, deck := range decks {
		c.Decks[id] = deck.Name
	}
	var settings struct{ SchedVer int }
	_ = json.Unmarshal([]byte(settingsJSON), &settings) // the cards do not depend on them
	c.Scheduler = settings.SchedVer
}

// readSchema18 reads the note types, decks and settings from tables of their own.
func (c *Collection) readSchema18(ctx context.Context, d *database) {
	for _, p := range readParts(ctx, d, "notetypes", "id, 0, name, config") {
		c.NoteTypes[p.noteType] = &template.NoteType{Name: p.name, Kind: p.config[1].number, Style: p.config[3].text}
	}
	for _, p := range readParts(ctx, d, "fields", "ntid, ord, name, ''") {
		if t := c.NoteTypes[p.noteType]; t != nil {
			t.Fields = append(t.Fields, template.Field{Name: p.name})
		}
	}
	for _, p := range readParts(ctx, d, "templates", "ntid, ord, name, config") {
		if t := c.NoteTypes[p.noteType]; t != nil {
			t.Templates = append(t.Templates, template.Source{Name: p.name, Front: p.config[1].text, Back: p.config[2].text})
		}
	}
	var id int64
	var name, value string
	d.scan(ctx, "decks", "id, name", []any{&id, &name}, func() { c.Decks[id] = strings.ReplaceAll(name, Separator, "::") })
	settings := map[string]string{}
	d.scan(ctx, "config", "key, val", []any{&name, &value}, func() { settings[name] = value })
	c.Scheduler, _ = strconv.Atoi(settings["schedVer"])
}

// part is a note type, or one of its fields or templates.
type part struct {
	noteType, ordinal int64
	name              string
	config            message
}

// readParts returns the rows of a table in the order of their ordinals. The
// columns are those of a part.
func readParts(ctx context.Context, d *database, table, columns string) []part {
	var parts []part
	var p part
	var config string
	d.scan(ctx, table, columns, []any{&p.noteType, &p.ordinal, &p.name, &config}, func() {
		p.config, d.err = parseMessage([]byte(config))
		parts = append(parts, p)
		if len(parts) > maxValues {
			d.err = errTooMany
		}
	})
	slices.SortFunc(parts, func(a, b part) int { return cmp.Compare(a.ordinal, b.ordinal) })
	return parts
}

// message has fields 1 to 3 of a protobuf message, by number. No other is needed.
type message [4]struct {
	number uint64
	text   string
}

func parseMessage(data []byte) (m message, err error) {
	for len(data) > 0 {
		field, kind, size := protowire.ConsumeField(data)
		if size < 0 {
			return message{}, protowire.ParseError(size)
		}
		switch value := data[protowire.SizeTag(field):size]; {
		case int(field) >= len(m):
		case kind == protowire.VarintType:
			m[field].number, _ = protowire.ConsumeVarint(value)
		case kind == protowire.BytesType:
			m[field].text, _ = protowire.ConsumeString(value)
		}
		data = data[size:]
	}
	return m, nil
}
