package anki_test

import (
	"archive/zip"
	"bytes"
	"cmp"
	"database/sql"
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"
	"google.golang.org/protobuf/encoding/protowire"
	"modernc.org/sqlite"

	"guessgames.example/guessgames/internal/testkit/contract"
)

// This file builds small packages, whose tables have only the columns that are read.

// The generations of package, by the name of their database.
const (
	firstGeneration  = "collection.anki2"
	secondGeneration = "collection.anki21"
	thirdGeneration  = "collection.anki21b"
)

// created is when the first day of every collection began, in Unix seconds: at
// 4:00 UTC on 1 January 2020.
const created = 1_577_851_200

// noteType is a note type. Templates has a front and a back for each template.
type noteType struct {
	Cloze     bool
	Fields    []string
	Templates [][2]string
	Style     string
}

const stockBack = "{{FrontSide}}<hr id=answer>"

// Note types like Anki's own.
var (
	basicType    = &noteType{Fields: []string{"Front", "Back"}, Templates: [][2]string{{"{{Front}}", stockBack + "{{Back}}"}}}
	reversedType = &noteType{Fields: basicType.Fields, Templates: [][2]string{basicType.Templates[0], {"{{Back}}", stockBack + "{{Front}}"}}}
	clozeType    = &noteType{Cloze: true, Fields: []string{"Text", "Back Extra"}, Templates: [][2]string{{"{{cloze:Text}}", "{{cloze:Text}}<br>{{Back Extra}}"}}}
)

// note is a note with its cards. Notes and cards get IDs from 1, in order.
type note struct {
	Type   *noteType // basicType by default
	GUID   string    // by default "g" and its ID
	Fields []string
	Tags   string
	Deck   string // "Default" by default
	Cards  int    // how many, with ordinals from 0; 1 by default
}

// export describes a package that Anki might export.
type export struct {
	Generation string // thirdGeneration by default
	Scheduler  int    // 0 leaves it unsaid
	Notes      []note
	SQL        string // is run last, to add reviews or to do damage
}

// Bytes returns the package as a file.
func (p export) Bytes(tb testing.TB) []byte {
	tb.Helper()
	name, database := cmp.Or(p.Generation, thirdGeneration), p.Database(tb)
	if name == thirdGeneration {
		database = compress(database)
	}
	files := map[string][]byte{"media": []byte("{}")}
	if name != firstGeneration {
		files[firstGeneration] = export{Generation: firstGeneration, Notes: []note{{Fields: []string{"Please update", "Anki"}}}}.Database(tb)
	}
	files[name] = database
	return archive(files)
}

// compress returns data as a zstd stream that, like Anki's, does not state its size.
func compress(data []byte) []byte {
	var out bytes.Buffer
	w := contract.Must(zstd.NewWriter(&out, zstd.WithEncoderLevel(zstd.SpeedFastest)))
	contract.Must(w.Write(data))
	_ = w.Close() // a buffer takes everything
	return out.Bytes()
}

// archive returns an archive of the files.
func archive(files map[string][]byte) []byte {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		contract.Must(contract.Must(w.Create(name)).Write(files[name]))
	}
	_ = w.Close() // a buffer takes everything
	return out.Bytes()
}

const driverName = "anki-test"

func init() {
	driver := &sqlite.Driver{}
	driver.MustRegisterCollationUtf8("unicase", strings.Compare)
	sql.Register(driverName, driver)
}

const commonTables = `
CREATE TABLE col (conf text, models text, decks text, crt integer);
CREATE TABLE notes (id integer PRIMARY KEY, guid text, mid integer, tags text, flds text);
CREATE TABLE cards (id integer PRIMARY KEY, nid integer, did integer, ord integer,
	type DEFAULT 0, queue DEFAULT 0, due DEFAULT 0, reps DEFAULT 0, odue DEFAULT 0, odid DEFAULT 0,
	ivl DEFAULT 0, factor DEFAULT 0, mod DEFAULT 0);
CREATE TABLE revlog (id integer PRIMARY KEY, cid integer, ease integer, type integer, factor integer, ivl DEFAULT 0, lastIvl DEFAULT 0);`

const schema18Tables = `
CREATE TABLE notetypes (id integer PRIMARY KEY, name text COLLATE unicase, config blob);
CREATE TABLE fields (ntid integer, ord integer, name text COLLATE unicase, PRIMARY KEY (ntid, ord)) WITHOUT ROWID;
CREATE UNIQUE INDEX fields_by_name ON fields (name, ntid);
CREATE TABLE templates (ntid integer, ord integer, name text COLLATE unicase, config blob, PRIMARY KEY (ntid, ord)) WITHOUT ROWID;
CREATE TABLE decks (id integer PRIMARY KEY, name text COLLATE unicase);
CREATE TABLE config (key text PRIMARY KEY, val blob) WITHOUT ROWID;`

// Database returns the package's database, in WAL mode as Anki leaves it.
func (p export) Database(tb testing.TB) []byte {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), "collection")
	db := contract.Must(sql.Open(driverName, path+"?_pragma=journal_mode(wal)&_pragma=synchronous(off)"))
	tx := contract.Must(db.Begin())
	exec := func(query string, args ...any) {
		if _, err := tx.Exec(query, args...); err != nil {
			tb.Fatalf("%.200s: %v", query, err)
		}
	}
	exec(commonTables)
	var (
		types []*noteType
		decks []string
	)
	for i, n := range p.Notes {
		id := i + 1
		exec("INSERT INTO notes VALUES (?, ?, ?, ?, ?)", id, cmp.Or(n.GUID, "g"+strconv.Itoa(id)),
			idOf(&types, cmp.Or(n.Type, basicType)), n.Tags, strings.Join(n.Fields, "\x1f"))
		for ordinal := range max(n.Cards, 1) {
			exec("INSERT INTO cards (nid, did, ord) VALUES (?, ?, ?)", id, idOf(&decks, cmp.Or(n.Deck, "Default")), ordinal)
		}
	}
	if cmp.Or(p.Generation, thirdGeneration) == thirdGeneration {
		p.writeSchema18(exec, types, decks)
	} else {
		p.writeSchema11(exec, types, decks)
	}
	exec("SELECT 1;" + p.SQL)
	if err := cmp.Or(tx.Commit(), db.Close()); err != nil {
		tb.Fatal(err)
	}
	return contract.Must(os.ReadFile(path))
}

// idOf returns the place of an item in a list, from 1, and adds it if it is new.
func idOf[T comparable](list *[]T, item T) int {
	if !slices.Contains(*list, item) {
		*list = append(*list, item)
	}
	return slices.Index(*list, item) + 1
}

func (t *noteType) kind() uint64 {
	if t.Cloze {
		return 1
	}
	return 0
}

func (p export) writeSchema11(exec func(string, ...any), types []*noteType, decks []string) {
	type object = map[string]any
	settings, typesByID, decksByID := object{}, map[int]object{}, map[int]object{}
	if p.Scheduler != 0 {
		settings["schedVer"] = p.Scheduler
	}
	for i, t := range types {
		var fields, templates []object
		for _, name := range t.Fields {
			fields = append(fields, object{"name": name})
		}
		for _, sides := range t.Templates {
			templates = append(templates, object{"name": "Card", "qfmt": sides[0], "afmt": sides[1]})
		}
		typesByID[i+1] = object{"name": "Type", "type": t.kind(), "css": t.Style, "flds": fields, "tmpls": templates}
	}
	for i, name := range decks {
		decksByID[i+1] = object{"name": name}
	}
	encode := func(value any) string { return string(contract.Must(json.Marshal(value))) }
	exec("INSERT INTO col VALUES (?, ?, ?, ?)", encode(settings), encode(typesByID), encode(decksByID), created)
}

func (p export) writeSchema18(exec func(string, ...any), types []*noteType, decks []string) {
	addText := func(message []byte, field protowire.Number, text string) []byte {
		return protowire.AppendString(protowire.AppendTag(message, field, protowire.BytesType), text)
	}
	exec(schema18Tables)
	exec("INSERT INTO col VALUES ('', '', '', ?)", created)
	if p.Scheduler != 0 {
		exec("INSERT INTO config VALUES ('schedVer', ?)", []byte(strconv.Itoa(p.Scheduler)))
	}
	for i, t := range types {
		config := protowire.AppendVarint(protowire.AppendTag(nil, 1, protowire.VarintType), t.kind())
		exec("INSERT INTO notetypes VALUES (?, 'Type', ?)", i+1, addText(config, 3, t.Style))
		for ordinal, name := range t.Fields {
			exec("INSERT INTO fields VALUES (?, ?, ?)", i+1, ordinal, name)
		}
		for ordinal, sides := range t.Templates {
			exec("INSERT INTO templates VALUES (?, ?, 'Card', ?)", i+1, ordinal, addText(addText(nil, 1, sides[0]), 2, sides[1]))
		}
	}
	for i, name := range decks {
		exec("INSERT INTO decks VALUES (?, ?)", i+1, strings.ReplaceAll(name, "::", "\x1f"))
	}
}
