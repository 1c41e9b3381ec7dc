package contract

import (
	"encoding/json"
	"os"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// Golden checks that the snapshot in the file at path restores to a game like
// want. A golden file is never rewritten: with GUESSGAMES_UPDATE set, Golden
// only writes one that is missing.
func Golden[G Game[G, V, S], V, S any](t *testing.T, path string, want G, restore func(S) (G, error)) {
	t.Helper()
	got, err := restore(Stored(t, path, want.Snapshot()))
	if err != nil {
		t.Fatalf("restoring %s: %v", path, err)
	}
	if diff := cmp.Diff(want.View(), got.View()) + cmp.Diff(want.Snapshot(), got.Snapshot()); diff != "" {
		t.Errorf("%s restores to another game (-want +got):\n%s", path, diff)
	}
}

// Stored returns the value in the golden JSON file at path. If there is no
// such file and GUESSGAMES_UPDATE is set, it first writes today's value there.
func Stored[S any](t *testing.T, path string, today S) (stored S) {
	t.Helper()
	data, err := os.ReadFile(path)
	if os.IsNotExist(err) && os.Getenv("GUESSGAMES_UPDATE") != "" {
		if data, err = json.MarshalIndent(today, "", "\t"); err == nil {
			err = os.WriteFile(path, append(data, '\n'), 0o644)
		}
	}
	if err == nil {
		err = json.Unmarshal(data, &stored)
	}
	if err != nil {
		t.Fatal(err)
	}
	return stored
}

// FuzzRestore checks that any JSON is either refused by restore, or gives a
// game whose own snapshot restores to the same view. paths name the seeds.
func FuzzRestore[G Game[G, V, S], V, S any](f *testing.F, restore func(S) (G, error), paths ...string) {
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var s S
		if json.Unmarshal(data, &s) != nil {
			return
		}
		g, err := restore(s)
		if err != nil {
			if !isRestoreError(err) {
				t.Fatalf("%v matches no sentinel", err)
			}
			return
		}
		again, err := restore(g.Snapshot())
		if err != nil {
			t.Fatalf("the snapshot of a restored game is refused: %v", err)
		}
		if diff := cmp.Diff(g.View(), again.View()); diff != "" {
			t.Fatalf("a second restore differs:\n%s", diff)
		}
	})
}
