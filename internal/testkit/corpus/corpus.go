// Package corpus finds the outside decks and word lists that some tests use.
package corpus

import (
	"os"
	"path/filepath"
	"testing"
)

// Path returns where a file of the corpus is. It skips the test unless
// GUESSGAMES_CORPUS names the corpus folder.
func Path(tb testing.TB, name string) string {
	tb.Helper()
	dir := os.Getenv("GUESSGAMES_CORPUS")
	if dir == "" {
		tb.Skip("GUESSGAMES_CORPUS is not set")
	}
	return filepath.Join(dir, filepath.FromSlash(name))
}
