package contract

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"guessgames.example/guessgames"
)

// Golden checks that the snapshot of version 1 in the file at path restores to a
// game like want, and so does that of each later version, whose file has its own
// number for the "v1" in path. A golden file is never rewritten: with GUESSGAMES_UPDATE set, Golden
// only writes one that is missing.
func Golden[G Game[G, V, S], V, S any](t *testing.T, path string, want G, restore func(S) (G, error)) {
	t.Helper()
	for i := range field(want.Snapshot(), "Version").Int() {
		path := strings.Replace(path, "v1", fmt.Sprint("v", i+1), 1)
		got, err := restore(Stored(t, path, want.Snapshot()))
		if err != nil {
			t.Fatalf("restoring %s: %v", path, err)
		}
		if diff := cmp.Diff(want.View(), got.View()) + cmp.Diff(want.Snapshot(), got.Snapshot()); diff != "" {
			t.Errorf("%s restores to another game (-want +got):\n%s", path, diff)
		}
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
		t.Fatalf("%v (GUESSGAMES_UPDATE writes a golden file that is missing)", err)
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

// Migrated checks each game in a golden file of JSON lines, which hold a snapshot
// of version 1 and a part of the View that the release gave. The snapshot must
// open, and keep its secret and any ending, and the game must then survive a new
// snapshot. check compares what else the old View has with the new.
func Migrated[G Game[G, V, S], V, S any](t *testing.T, path string, restore func(S) (G, error), check func(t *testing.T, old, now V)) {
	t.Helper()
	for line := range bytes.Lines(Must(os.ReadFile(path))) {
		var stored struct {
			Snapshot S
			View     V
		}
		if err := json.Unmarshal(line, &stored); err != nil {
			t.Fatal(err)
		}
		g, err := restore(stored.Snapshot)
		if err != nil {
			t.Fatalf("%v: %s", err, line)
		}
		old, now := stored.View, g.View()
		oldEnding := field(old, "Ending").String()
		if ending := field(now, "Ending").String(); ending != oldEnding && (oldEnding != "" || g.Status() != guessgames.Won) {
			t.Errorf("the ending became %q", ending)
		}
		if secret := field(g.Snapshot(), "Secret").String(); secret != field(stored.Snapshot, "Secret").String() {
			t.Errorf("the secret became %q", secret)
		}
		if again, err := restore(g.Snapshot()); err != nil {
			t.Errorf("the new snapshot is refused: %v", err)
		} else if !reflect.DeepEqual(now, again.View()) {
			t.Errorf("the new snapshot gives another game:\n%s", cmp.Diff(now, again.View()))
		}
		check(t, old, now)
		if t.Failed() {
			t.Fatalf("the stored game was %s", line)
		}
	}
}

// KeepsPlaces fails the test if a place that was shown is now hidden.
func KeepsPlaces(t *testing.T, old, now []string) {
	t.Helper()
	for i, place := range old {
		if place != "" && now[i] != place {
			t.Errorf("%q became %q", old, now)
		}
	}
}
