package guessgames_test

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"guessgames.example/guessgames/internal/testkit/contract"
)

const module = "guessgames.example/guessgames"

func TestImportsRunOneWay(t *testing.T) {
	engines := []string{"guess", "hangman", "mastermind", "numberguess", "flashcard"}
	for _, engine := range engines {
		deps := contract.Must(exec.Command("go", "list", "-deps", "./"+engine).Output())
		for dep := range strings.FieldsSeq(string(deps)) {
			name, ours := strings.CutPrefix(dep, module+"/")
			top, _, _ := strings.Cut(name, "/")
			allowed := name == engine || strings.HasPrefix(name, engine+"/internal/") || engine == "hangman" && name == "guess"
			switch {
			case ours && !allowed && (slices.Contains(engines, top) || top == "examples" || name == "wordlist/english"),
				dep == "testing",
				engine == "numberguess" && strings.Contains(top, ".") && dep != module: // it needs no text tables
				t.Errorf("%s imports %s", engine, dep)
			}
		}
	}
}

// files returns the text of each file of the repository that has the extension.
func files(t *testing.T, extension string) map[string]string {
	texts := map[string]string{}
	err := filepath.WalkDir(".", func(path string, _ fs.DirEntry, err error) error {
		if filepath.Ext(path) == extension {
			texts[path] = string(contract.Must(os.ReadFile(path)))
		}
		return err
	})
	if err != nil || len(texts) == 0 {
		t.Fatalf("no %s files: %v", extension, err)
	}
	return texts
}

// Each Go snippet in the docs is a run of lines from code that is compiled.
func TestDocSnippetsAreCode(t *testing.T) {
	plain := func(code string) string { return strings.Join(strings.Fields(code), " ") }
	var sources []string
	for _, code := range files(t, ".go") {
		sources = append(sources, plain(code))
	}
	for path, page := range files(t, ".md") {
		for _, match := range regexp.MustCompile("(?s)```go\n(.*?)```").FindAllStringSubmatch(page, -1) {
			snippet := plain(match[1])
			if !slices.ContainsFunc(sources, func(code string) bool { return strings.Contains(code, snippet) }) {
				t.Errorf("%s has a snippet that is in no Go file:\n%s", path, match[1])
			}
		}
	}
}

func TestDocLinksLeadSomewhere(t *testing.T) {
	for path, page := range files(t, ".md") {
		for _, match := range regexp.MustCompile(`\]\(([^):#]*[./][^):#]*)[#)]`).FindAllStringSubmatch(page, -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(path), match[1])); err != nil {
				t.Errorf("%s: %v", path, err)
			}
		}
	}
}
