//go:build !wasm

package collection

import (
	"database/sql"
	"errors"
	"strings"

	"modernc.org/sqlite"
	sqlitelib "modernc.org/sqlite/lib"
)

// The driver is this package's own, so that the program's other SQLite connections are
// not changed.
func init() {
	driver := &sqlite.Driver{}
	// The tables do not open without Anki's collation, but no query here compares names.
	driver.MustRegisterCollationUtf8("unicase", strings.Compare)
	sql.Register(driverName, driver)
}

// setLimits limits the length of a statement, even one in the schema, and of a
// value.
func setLimits(conn *sql.Conn, statement, value int) error {
	_, statementErr := sqlite.Limit(conn, sqlitelib.SQLITE_LIMIT_SQL_LENGTH, statement)
	_, valueErr := sqlite.Limit(conn, sqlitelib.SQLITE_LIMIT_LENGTH, value)
	return errors.Join(statementErr, valueErr)
}
