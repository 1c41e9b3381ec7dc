package collection

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"
)

// A database from a stranger is a program as well as data: views and generated
// columns run when they are read, and pages that point to each other can make a
// few kilobytes yield rows for ever. So the schema is checked before it is used,
// every query is a plain scan of one table, and the rows may not add up to more
// than the file could hold.
const (
	maxObjects   = 200     // tables and indexes; Anki has about 30
	maxStatement = 8 << 10 // bytes in the statement that creates one of them
	maxValue     = 64 << 20
	// minRow is fewer bytes than any of Anki's rows takes besides its text.
	minRow = 16
	// schemaTime bounds the one step whose work cannot be counted. It takes about
	// a millisecond for a real package.
	schemaTime = 2 * time.Second
)

// database is an open database. After its first error, its methods do nothing.
type database struct {
	conn    *sql.Conn
	tables  map[string]bool
	unread  int64 // how many more bytes the rows may have
	partial bool  // a table lacks a column that only the due dates need
	err     error
}

// load takes over data, which is a database file.
func (d *database) load(data []byte) {
	// Anki leaves a database in WAL mode, which needs files. These two bytes of the
	// header choose the other mode.
	const versions = 18
	copy(data[min(versions, len(data)):], []byte{1, 1})
	d.err = d.conn.Raw(func(conn any) error { return conn.(interface{ Deserialize([]byte) error }).Deserialize(data) })
}

// checkSchema finds the tables, and refuses a schema that Anki could not have made.
func (d *database) checkSchema(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, schemaTime)
	defer cancel()
	// SQLite compiles the whole schema before the first query. To look before it
	// does, allow only statements as short as its own for the table of the schema,
	// and have it pass over those that fail. The driver prepares a call's first
	// statement before it watches the context, so the query must not come first.
	const query, shortStatement = "SELECT name, sql FROM sqlite_schema LIMIT 999", 80
	d.configure(ctx, shortStatement, maxStatement, "PRAGMA writable_schema = ON; "+query)
	var name string
	var statement sql.NullString // null for the index of a primary key
	// These are the statements, besides those of tables, that a schema may have.
	harmless := regexp.MustCompile(`^(CREATE (INDEX|UNIQUE INDEX|TRIGGER) |$)`)
	objects := 0
	d.query(ctx, query, []any{&name, &statement}, func() {
		objects++
		switch words := strings.ToUpper(statement.String); {
		case objects > maxObjects:
			d.err = fmt.Errorf("it has more than %d tables and indexes", maxObjects)
		case strings.HasPrefix(words, "CREATE TABLE "):
			d.tables[strings.ToLower(name)] = true
		case !harmless.MatchString(words):
			d.err = fmt.Errorf("%.60q is not a plain table", name)
		}
	})
	// Now have SQLite compile it. That also reads the tables of statistics, so the
	// limit on values stays low until it is done.
	d.configure(ctx, maxStatement, maxStatement, "PRAGMA writable_schema = RESET; PRAGMA trusted_schema = OFF; PRAGMA cell_size_check = ON; "+query)
	d.err = cmp.Or(d.err, setLimits(d.conn, maxStatement, maxValue))
	if d.err != nil && ctx.Err() != nil {
		d.err = errors.New("its schema is too large")
	}
}

// configure sets the limits of a statement and of a value, and then runs statements.
func (d *database) configure(ctx context.Context, statement, value int, statements string) {
	d.err = cmp.Or(d.err, setLimits(d.conn, statement, value))
	if d.err == nil {
		_, d.err = d.conn.ExecContext(ctx, statements)
	}
}

// scan reads the columns of each row of a table into dest, and calls use. A column
// that only the due dates need may be missing, and is then read as 0.
func (d *database) scan(ctx context.Context, table, columns string, dest []any, use func()) {
	if d.err == nil && !d.tables[table] {
		d.err = fmt.Errorf("it has no table %q", table)
	}
	var ignored sql.NullString
	var name string
	var generated int
	missing := map[string][]string{"col": {"crt"}, "cards": {"ivl", "factor", "mod"}, "revlog": {"ivl", "lastIvl"}}[table]
	d.query(ctx, "PRAGMA table_xinfo("+table+")", []any{&ignored, &name, &ignored, &ignored, &ignored, &ignored, &generated}, func() {
		missing = slices.DeleteFunc(missing, func(column string) bool { return strings.EqualFold(column, name) })
		if generated != 0 {
			d.err = fmt.Errorf("%q is not a plain table", table)
		}
	})
	sources := []string{table + " NOT INDEXED"}
	for _, column := range missing {
		sources = append(sources, "(SELECT 0 AS "+column+")")
		d.partial = true
	}
	for i, value := range dest {
		if number, ok := value.(*int64); ok {
			dest[i] = (*integer)(number)
		}
	}
	d.query(ctx, "SELECT "+columns+" FROM "+strings.Join(sources, ", "), dest, func() {
		use()
		d.unread -= minRow
		for _, value := range dest {
			if text, ok := value.(*string); ok {
				d.unread -= int64(len(*text))
			}
		}
		if d.unread < 0 {
			d.err = errors.New("its rows are far larger than its file")
		}
	})
}

// query reads each row of a result into dest, and calls use.
func (d *database) query(ctx context.Context, query string, dest []any, use func()) {
	if d.err != nil {
		return
	}
	var rows *sql.Rows
	if rows, d.err = d.conn.QueryContext(ctx, query); d.err != nil {
		return
	}
	defer rows.Close()
	for d.err == nil && rows.Next() {
		if d.err = rows.Scan(dest...); d.err == nil {
			use()
		}
	}
	d.err = cmp.Or(d.err, rows.Err())
}

// integer is a column of whole numbers. Some of Anki's clients have written
// fractions in such columns, and other programs nulls or empty text, which are
// read as 0.
type integer int64

func (i *integer) Scan(value any) error {
	whole, isWhole := value.(int64)
	fraction, isFraction := value.(float64)
	if !isWhole && !isFraction && value != nil && value != "" {
		return errors.New("it is not a number")
	}
	*i = integer(whole) + integer(fraction)
	return nil
}
