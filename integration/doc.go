// Package integration tests the library with what its importers must not
// inherit: a browser, a database driver, and the go command's ways to install
// it. It is a module of its own for that reason.
package integration
