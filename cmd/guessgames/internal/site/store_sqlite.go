//go:build !wasm

package site

// SQLite does not build for WebAssembly, where [openStore] therefore finds no driver.
import _ "modernc.org/sqlite" // the driver
