package load_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"guessgames.example/guessgames/cmd/guessgames/internal/console"
	"guessgames.example/guessgames/cmd/guessgames/internal/load"
)

func TestPackagesByAnyName(t *testing.T) {
	whole, err := os.ReadFile("../../../../flashcard/anki/testdata/french.apkg")
	if err != nil {
		t.Fatal(err)
	}
	for name, c := range map[string]struct {
		data []byte
		want string
	}{
		"deck.APKG":  {data: whole, want: "chat"},
		"deck.zip":   {data: whole, want: "chat"},
		"short.apkg": {data: whole[:len(whole)/2], want: "cut short"},
		"short.zip":  {data: whole[:len(whole)/2], want: "cut short"},
		"page.apkg":  {data: []byte("<html>Not found</html>"), want: "not an Anki package"},
	} {
		path := filepath.Join(t.TempDir(), name)
		if err := os.WriteFile(path, c.data, 0o600); err != nil {
			t.Fatal(err)
		}
		var got string
		if pkg, err := new(load.Files).Deck(path); err != nil {
			got = console.Message(err)
		} else {
			got = pkg.Deck.At(0).Term
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
