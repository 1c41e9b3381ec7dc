package collection

import (
	"database/sql"
	"errors"
)

// SQLite does not build for WebAssembly. This file lets a program that imports
// the package build there all the same.

func setLimits(*sql.Conn, int, int) error { return errors.ErrUnsupported }
