package flashcardcmd

import (
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"guessgames.example/guessgames/cmd/guessgames/internal/console"
	"guessgames.example/guessgames/cmd/guessgames/internal/transcript"
	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/wording"
)

func write(t *testing.T, content string) string {
	path := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// TestTranscripts gives each run a new log in place of the argument LOG. The
// argument THEN ends one run and starts the next, on the same log.
func TestTranscripts(t *testing.T) {
	transcript.Test(t, func(args []string, in io.Reader, out io.Writer) error {
		log := write(t, "")
		for command := range strings.SplitSeq(strings.Join(args, " "), "THEN") {
			args := strings.Fields(command)
			if i := slices.Index(args, "LOG"); i >= 0 {
				args[i] = log
			}
			if err := Run(args, in, out); err != nil {
				return err
			}
		}
		return nil
	})
}

func TestListIsExactAndSafe(t *testing.T) {
	want := flashcard.Card{Term: "<a>\x1b[2J", Definition: "b\u009b\u202e\n\"c\""}
	deck, err := flashcard.NewDeck([]flashcard.Card{want})
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	var got flashcard.Card
	if err := list(&out, deck, ""); err != nil {
		t.Fatal(err)
	}
	err = json.Unmarshal([]byte(out.String()), &got)
	if err != nil || got.Term != want.Term || got.Definition != want.Definition || wording.Printable(out.String()) != out.String() {
		t.Errorf("got %q, with the error %v", out.String(), err)
	}
}

// TestNoReplyToAnUnsavedReview takes the log's folder away after the first prompt.
func TestNoReplyToAnUnsavedReview(t *testing.T) {
	dir := t.TempDir()
	var out strings.Builder
	err := Run([]string{"-mode", "truefalse", "-progress", filepath.Join(dir, "log")}, io.MultiReader(remover(dir), strings.NewReader("y\n")), &out)
	if console.ExitCode(err) != 1 || !strings.Contains(err.Error(), "not saved") || strings.Contains(out.String(), "Your answer") {
		t.Errorf("got the error %v after:\n%s", err, out.String())
	}
}

// remover is an empty reader that removes a folder.
type remover string

func (dir remover) Read([]byte) (int, error) {
	if err := os.RemoveAll(string(dir)); err != nil {
		return 0, err
	}
	return 0, io.EOF
}
