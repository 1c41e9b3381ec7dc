package anki_test

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/flashcard/anki"
)

// checkRefused checks the error for a file, and that little memory was spent on it.
func checkRefused(t *testing.T, data []byte, opts anki.Options, reason guessgames.Reason, detail string) {
	t.Helper()
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := anki.Read(t.Context(), bytes.NewReader(data), int64(len(data)), opts)
	runtime.ReadMemStats(&after)
	if fault, ok := errors.AsType[*guessgames.FileError](err); !ok || fault.Reason != reason || !strings.Contains(fault.Detail, detail) {
		t.Errorf("got the error %v, want %s with %q", err, reason, detail)
	}
	if spent := (after.TotalAlloc - before.TotalAlloc) >> 20; spent > 256 {
		t.Errorf("a file of %d bytes took %d MiB", len(data), spent)
	}
}

func only(name string, data []byte) []byte { return archive(map[string][]byte{name: data}) }

func TestBadArchives(t *testing.T) {
	whole, database := french.Bytes(t), french.Database(t)
	flipped := only(firstGeneration, database)
	flipped[len(flipped)/2] ^= 1
	withMeta := func(version byte) []byte {
		return archive(map[string][]byte{"meta": {8, version}, firstGeneration: database})
	}
	for name, c := range map[string]struct {
		data   []byte
		reason guessgames.Reason
		detail string
	}{
		"empty":                   {nil, guessgames.WrongFormat, "not an Anki package"},
		"text":                    {[]byte("PKU\tphenylketonuria\n"), guessgames.WrongFormat, "not an Anki package"},
		"no database":             {only("media", nil), guessgames.WrongFormat, "no collection database"},
		"cut short":               {whole[:len(whole)-30], guessgames.Damaged, "cut short"},
		"a flipped bit":           {flipped, guessgames.Damaged, "cannot be unpacked"},
		"only the decoy":          {withMeta(3), guessgames.Damaged, "collection.anki21b is missing"},
		"a later format":          {withMeta(4), guessgames.NewerVersion, "too new"},
		"empty database":          {only(firstGeneration, nil), guessgames.Damaged, "is empty"},
		"not SQLite":              {only(secondGeneration, bytes.Repeat([]byte("x"), 4096)), guessgames.Damaged, "not a database"},
		"half a database":         {only(secondGeneration, database[:len(database)/2]), guessgames.Damaged, "cannot be read"},
		"a last page that is cut": {only(secondGeneration, database[:len(database)-100]), guessgames.Damaged, "cut short"},
		"not zstd":                {only(thirdGeneration, database), guessgames.Damaged, "cannot be unpacked"},
		"half a zstd frame":       {only(thirdGeneration, compress(database)[:200]), guessgames.Damaged, "cannot be unpacked"},
		"no cards":                {export{}.Bytes(t), guessgames.Empty, "no cards"},
		"only pictures":           {export{Notes: french.Notes[3:]}.Bytes(t), guessgames.Empty, "picture"},
	} {
		t.Run(name, func(t *testing.T) { checkRefused(t, c.data, anki.Options{}, c.reason, c.detail) })
	}
}

func TestEveryCutSaysSo(t *testing.T) {
	whole := french.Bytes(t)
	for size := len("PK\x03\x04"); size < len(whole); size += 7 {
		if _, err := read(t, whole[:size]); err == nil || !strings.Contains(err.Error(), "cut short") || strings.Contains(err.Error(), "zip") {
			t.Fatalf("the first %d bytes gave the error %v", size, err)
		}
	}
}

func TestMaxSize(t *testing.T) {
	for _, generation := range []string{firstGeneration, thirdGeneration} {
		p := french
		p.Generation = generation
		data, size := p.Bytes(t), int64(len(p.Database(t)))
		checkRefused(t, data, anki.Options{MaxSize: size - 1}, guessgames.TooLong, "unpacks to more")
		if _, err := anki.Read(t.Context(), bytes.NewReader(data), int64(len(data)), anki.Options{MaxSize: size}); err != nil {
			t.Errorf("at the limit: %v", err)
		}
	}
	bomb := bytes.Repeat(compress(make([]byte, 1<<20)), 10_000)
	checkRefused(t, only(thirdGeneration, bomb), anki.Options{}, guessgames.TooLong, "256 MiB")
	checkRefused(t, nil, anki.Options{MaxSize: -1}, guessgames.BadValue, "limit")
}

// count starts a statement that has the numbers from 1 to n in the table n(i).
func count(n int) string {
	return fmt.Sprintf("WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < %d) ", n)
}

func TestHostileDatabases(t *testing.T) {
	const endless = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT i id, i cid, i ease, i type, i factor FROM n"
	for name, c := range map[string]struct{ sql, detail string }{
		"no table":           {"DROP TABLE notes", `no table "notes"`},
		"no column":          {"ALTER TABLE notes DROP flds", "flds"},
		"bad protobuf":       {"UPDATE templates SET config = x'0aff'", "cannot be read"},
		"text for a number":  {"UPDATE cards SET ord = 'x'", "not a number"},
		"a view":             {"DROP TABLE revlog; CREATE VIEW revlog AS " + endless, "not a plain table"},
		"a virtual table":    {"DROP TABLE revlog; CREATE VIRTUAL TABLE revlog USING fts5(id, cid, ease, type, factor)", "not a plain table"},
		"a generated column": {"ALTER TABLE notes DROP flds; ALTER TABLE notes ADD flds AS (zeroblob(1e9))", "not a plain table"},
		"a view with the name of a table": {`PRAGMA writable_schema = ON; CREATE VIEW v AS ` + endless + `;
			UPDATE sqlite_schema SET sql = 'CREATE TABLE v (x)' WHERE name = 'v'`, "malformed"},
		"a default for every row": {"ALTER TABLE notes DROP flds;" + count(5000) + "INSERT INTO notes (guid, tags) SELECT '', '' FROM n;" +
			"ALTER TABLE notes ADD flds DEFAULT '" + strings.Repeat("x", 7000) + "'", "larger than its file"},
		"a huge statement": {"CREATE TABLE t (x CHECK (x IN (" + strings.Repeat("1,", 100_000) + "1)))", "too big"},
		"a huge schema": {"PRAGMA writable_schema = ON;" + count(1000) +
			"INSERT INTO sqlite_schema SELECT 'table', 't' || i, 't' || i, 2, 'CREATE TABLE t' || i || ' (x)' FROM n", "more than 200"},
		"huge JSON": {"DROP TABLE notetypes; INSERT INTO col VALUES ('', '[' || replace(hex(zeroblob(1100000)), '00', '{},') || ']', '', 0)", "too many"},
	} {
		t.Run(name, func(t *testing.T) {
			checkRefused(t, export{Notes: french.Notes, SQL: c.sql}.Bytes(t), anki.Options{}, guessgames.Damaged, c.detail)
		})
	}
}

// TestSchemaThatTakesMinutesToCompile would run for that long if nothing could stop
// SQLite while it reads a schema.
func TestSchemaThatTakesMinutesToCompile(t *testing.T) {
	sql := "PRAGMA writable_schema = ON;" + count(200_000) +
		"INSERT INTO sqlite_schema SELECT 'view', 'v' || i, 'v' || i, 0, 'CREATE VIEW v' || i || ' AS SELECT 1' FROM n"
	data := export{Notes: french.Notes, SQL: sql}.Bytes(t)
	checkRefused(t, data, anki.Options{}, guessgames.Damaged, "cannot be read")
}

// TestPagesThatShareTheirChildren gives the table of reviews 400⁵ rows in six pages.
func TestPagesThatShareTheirChildren(t *testing.T) {
	const pageSize, levels, cells = 4096, 5, 400
	const revlogRoot, interiorPage = 5, 5
	data := french.Database(t)
	pages := len(data) / pageSize
	root := data[(revlogRoot-1)*pageSize:][:pageSize]
	data = slices.Concat(data, root, make([]byte, (levels-1)*pageSize))
	for level := 1; level <= levels; level++ {
		child, number := uint32(pages+level), pages+level+1
		if level == levels {
			number = revlogRoot
		}
		page := data[(number-1)*pageSize:][:pageSize]
		clear(page)
		const cell = pageSize - 8
		page[0] = interiorPage
		binary.BigEndian.PutUint16(page[3:], cells)
		binary.BigEndian.PutUint16(page[5:], cell)
		binary.BigEndian.PutUint32(page[8:], child)
		binary.BigEndian.PutUint32(page[cell:], child)
		for i := range cells {
			binary.BigEndian.PutUint16(page[12+2*i:], cell)
		}
	}
	binary.BigEndian.PutUint32(data[28:], uint32(len(data)/pageSize))
	checkRefused(t, only(secondGeneration, data), anki.Options{}, guessgames.Damaged, "larger than its file")
}

func TestHostileNotes(t *testing.T) {
	const tooMuch = "more text than the limit"
	manyCards := count(20_000) + "INSERT INTO cards (nid, did, ord) SELECT 1, 1, i FROM n"
	long := strings.Repeat("word ", 100_000)
	for name, c := range map[string]struct{ front, field, tags, sql, detail string }{
		"deep sections":          {front: strings.Repeat("{{#F}}", 100_000) + strings.Repeat("{{/F}}", 100_000), detail: tooMuch},
		"many filters":           {front: "{{" + strings.Repeat("text:", 1000) + "F}}", field: long, detail: tooMuch},
		"a selector that climbs": {front: "<style>i" + strings.Repeat(" p", 20) + "{display:none}</style>{{F}}", field: strings.Repeat("<p><object>", 100), detail: tooMuch},
		"a selector that scans":  {front: "<style>p:nth-last-child(2n){display:none}</style>{{F}}", field: strings.Repeat("<p>", 50_000), detail: tooMuch},
		"many rules":             {front: "<style>" + strings.Repeat("i{display:none}", 10_000) + "</style>{{F}}", field: strings.Repeat("<p>", 10_000), detail: tooMuch},
		"many style sheets":      {front: "{{F}}", field: strings.Repeat("<style>i{display:none}</style>", 10_000), detail: tooMuch},
		"many slots":             {front: strings.Repeat("{{F}}", 10_000), field: long, detail: tooMuch},
		"many sections":          {front: strings.Repeat("{{#F}}{{/F}}", 10_000), field: long, detail: tooMuch},
		"a huge template":        {front: strings.Repeat("{{F}}", 1_000_000), detail: tooMuch},
		"cards of a huge note":   {front: "{{cloze:F}}", field: "{{c1::a}}" + long, sql: manyCards, detail: tooMuch},
		"cards of many tags":     {front: "{{cloze:F}}", tags: strings.Repeat("t ", 100_000), sql: manyCards, detail: tooMuch},
		"cards of many fields":   {front: "{{cloze:F}}", field: strings.Repeat("\x1f", 100_000), sql: manyCards, detail: tooMuch},
		"cards of many words":    {front: long + "{{cloze:F}}", field: "{{c1::a}}", sql: manyCards, detail: tooMuch},
	} {
		t.Run(name, func(t *testing.T) {
			kind := &noteType{Cloze: true, Fields: []string{"F"}, Templates: [][2]string{{c.front, ""}}}
			p := export{Notes: []note{{Type: kind, Fields: []string{c.field}, Tags: c.tags}}, SQL: c.sql}
			checkRefused(t, p.Bytes(t), anki.Options{MaxSize: 8 << 20}, guessgames.TooLong, c.detail)
		})
	}
}

// spy calls a function before each read.
type spy struct {
	io.ReaderAt
	before func(offset int64) error
}

func (s spy) ReadAt(p []byte, offset int64) (int, error) {
	if err := s.before(offset); err != nil {
		return 0, err
	}
	return s.ReaderAt.ReadAt(p, offset)
}

func TestErrorsThatAreNotThePackages(t *testing.T) {
	data := french.Bytes(t)
	failing := spy{ReaderAt: bytes.NewReader(data), before: func(int64) error { return os.ErrPermission }}
	if _, err := anki.Read(t.Context(), failing, int64(len(data)), anki.Options{}); !errors.Is(err, os.ErrPermission) {
		t.Errorf("with a reader that fails, got %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := anki.Read(ctx, bytes.NewReader(data), int64(len(data)), anki.Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("with a context that is done, got %v", err)
	}
}

func TestNoMediaAreReadAndNoFileIsMade(t *testing.T) {
	var picture []byte
	for i := range uint64(50_000) {
		picture = binary.BigEndian.AppendUint64(picture, i*i*0x9e3779b97f4a7c15) // hard to compress
	}
	data := archive(map[string][]byte{"0": picture, secondGeneration: french.Database(t)})
	dir := t.TempDir()
	t.Chdir(dir)
	t.Setenv("TMPDIR", dir)
	r := spy{ReaderAt: bytes.NewReader(data), before: func(offset int64) error {
		if offset < int64(len(picture)/2) {
			return errors.New("the picture was read")
		}
		return nil
	}}
	if _, err := anki.Read(t.Context(), r, int64(len(data)), anki.Options{}); err != nil {
		t.Error(err)
	}
	if files, err := os.ReadDir(dir); err != nil || len(files) > 0 {
		t.Errorf("the folder has %v, with the error %v", files, err)
	}
}

// FuzzDatabase overwrites some bytes of a database.
func FuzzDatabase(f *testing.F) {
	database := french.Database(f)
	f.Add(uint16(16), []byte{0, 1})
	f.Add(uint16(8000), []byte("\xff\xff\xff\xff"))
	f.Fuzz(func(t *testing.T, offset uint16, patch []byte) {
		data := slices.Clone(database)
		copy(data[int(offset)%len(data):], patch)
		pkg, err := read(t, only(secondGeneration, data))
		if _, refused := errors.AsType[*guessgames.FileError](err); !refused && (err != nil || pkg.Deck.Len() == 0) {
			t.Errorf("got the error %v", err)
		}
	})
}
