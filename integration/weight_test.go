package integration

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// TestOnlyAnkiAndWorkbookAreHeavy builds programs in modules of their own, each from
// an empty module cache, and looks at what was downloaded and what was linked.
// The downloads come from this machine's module cache.
func TestOnlyAnkiAndWorkbookAreHeavy(t *testing.T) {
	root, err := filepath.Abs("..")
	check(t, err)
	run(t, root, nil, "go", "mod", "download")
	proxy := "file://" + strings.TrimSpace(run(t, ".", nil, "go", "env", "GOMODCACHE")) + "/cache/download"
	heavy := []string{"modernc.org/sqlite", "github.com/klauspost/compress", "google.golang.org/protobuf",
		"github.com/andybalholm/cascadia", "github.com/tdewolff/parse/v2", "github.com/xuri/excelize/v2"}

	// setUp writes a program that imports the packages.
	setUp := func(t *testing.T, packages ...string) (dir, cache string, env []string) {
		dir, cache = t.TempDir(), t.TempDir()
		env = []string{"GOMODCACHE=" + cache, goFlags("-mod=mod"), "GOSUMDB=off", "GOPROXY=" + proxy}
		var program strings.Builder
		program.WriteString("package main\n")
		for _, name := range packages {
			fmt.Fprintf(&program, "import _ %q\n", modulePath+"/"+name)
		}
		write(t, filepath.Join(dir, "main.go"), []byte(program.String()+"func main() {}\n"))
		run(t, dir, env, "go", "mod", "init", "program")
		run(t, dir, env, "go", "mod", "edit", "-require", modulePath+"@v0.0.0", "-replace", modulePath+"="+root)
		return dir, cache, env
	}
	downloaded := func(t *testing.T, cache, module string) bool {
		archives, err := filepath.Glob(filepath.Join(cache, "cache/download", module, "@v/*.zip"))
		check(t, err)
		return len(archives) > 0
	}

	t.Run("without them", func(t *testing.T) {
		dir, cache, env := setUp(t, "guess", "hangman", "mastermind", "numberguess", "flashcard", "flashcard/deckfile", "flashcard/review")
		run(t, dir, env, "go", "mod", "tidy")
		run(t, dir, env, "go", "build", "-o", "program")
		linked := run(t, dir, env, "go", "version", "-m", "program")
		for _, module := range heavy {
			if downloaded(t, cache, module) || strings.Contains(linked, module) {
				t.Errorf("%s was downloaded or linked:\n%s", module, linked)
			}
		}
	})

	t.Run("hangman alone", func(t *testing.T) {
		dir, _, env := setUp(t, "hangman")
		run(t, dir, env, "go", "mod", "tidy")
		var modules []string
		for line := range strings.Lines(string(read(t, filepath.Join(dir, "go.sum")))) {
			modules = append(modules, strings.Fields(line)[0])
		}
		want := []string{"github.com/clipperhouse/uax29/v2", "github.com/google/go-cmp", "golang.org/x/net", "golang.org/x/text", "pgregory.net/rapid"}
		if modules = slices.Compact(modules); !slices.Equal(modules, want) {
			t.Errorf("go.sum has %q, want %q", modules, want)
		}
	})

	// This shows that the test can see a download.
	t.Run("with them", func(t *testing.T) {
		dir, cache, env := setUp(t, "flashcard/anki", "workbook")
		imported := run(t, dir, env, "go", "list", "-deps")
		for _, module := range heavy {
			if !downloaded(t, cache, module) || !strings.Contains(imported, module) {
				t.Errorf("%s was not downloaded or not imported", module)
			}
		}
	})
}
