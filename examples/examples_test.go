package examples_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"guessgames.example/guessgames/internal/testkit/contract"
)

var classics = []string{"guess", "hangman", "mastermind", "numberguess", "flashcard"}

// typed matches a line that the player types in a transcript.
var typed = regexp.MustCompile(`«(.*?)»\n`)

// TestTranscripts builds each classic game, and plays the transcripts in its
// testdata. A transcript is what a terminal would show: "$" and the arguments,
// and then the dialogue, with each typed line in «guillemets».
func TestTranscripts(t *testing.T) {
	for _, game := range classics {
		program := filepath.Join(t.TempDir(), game+".exe")
		if out, err := exec.Command("go", "build", "-o", program, "./"+game).CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, out)
		}
		paths := contract.Must(filepath.Glob(game + "/testdata/*.transcript"))
		if len(paths) == 0 {
			t.Errorf("%s has no transcript", game)
		}
		for _, path := range paths {
			t.Run(path, func(t *testing.T) { play(t, program, path) })
		}
	}
}

func play(t *testing.T, program, path string) {
	command, dialogue, _ := strings.Cut(string(contract.Must(os.ReadFile(path))), "\n")
	var input strings.Builder
	for _, match := range typed.FindAllStringSubmatch(dialogue, -1) {
		input.WriteString(match[1] + "\n")
	}
	cmd := exec.Command(program, strings.Fields(command)[1:]...)
	cmd.Dir = filepath.Dir(path)
	cmd.Stdin = strings.NewReader(input.String())
	got, err := cmd.CombinedOutput()
	if err != nil {
		t.Error(err)
	}
	if diff := cmp.Diff(typed.ReplaceAllString(dialogue, ""), string(got)); diff != "" {
		t.Errorf("the dialogue differs (-want +got):\n%s", diff)
	}
}

func TestNothingInternalIsImported(t *testing.T) {
	const format = `{{.ImportPath}}: {{join .Imports " "}} {{join .TestImports " "}}`
	for line := range strings.Lines(string(contract.Must(exec.Command("go", "list", "-f", format, "./...").Output()))) {
		if strings.Contains(line, "/internal/") {
			t.Errorf("this example cannot be copied: %s", line)
		}
	}
}
