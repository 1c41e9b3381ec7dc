package mastermindcmd

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/cmd/guessgames/internal/transcript"
	"guessgames.example/guessgames/internal/testkit/contract"
	"guessgames.example/guessgames/mastermind"
)

// recordFile returns a copy of the golden record, with more text after it.
func recordFile(t *testing.T, more string) string {
	path := filepath.Join(t.TempDir(), "record")
	golden := contract.Must(os.ReadFile("testdata/record-v1.jsonl"))
	if err := os.WriteFile(path, append(golden, more...), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestGoldenRecord(t *testing.T) {
	want := guessgames.Stats{Played: 4, Won: 3, Streak: 1, BestStreak: 2, Attempts: 29, Spread: map[int]int{4: 2, 15: 1}}
	if diff := cmp.Diff(want, contract.Must(openRecord(recordFile(t, ""))).stats); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestRecordOutlivesDamage(t *testing.T) {
	path := recordFile(t, `{"format":"mastermind-record","version":1,"won":true,"attempts":-3}`+"\n"+`{"format":"mastermind-rec`)
	args := []string{"-seed", "1", "-preset", "pegs", "-record", path}
	transcript.Play(t, Run, args, "3122", "y", "1111", "/quit") // the second game is quit, and not counted
	got := transcript.Play(t, Run, args, "1111", "3122")
	for _, want := range []string{"Played: 6   Won: 5   Streak: 3   Best streak: 3\n  1 │█ 1\n  2 │█ 1\n  3 │ 0\n  4 │██ 2\n", "12+ │█ 1\n"} {
		if !strings.Contains(got, want) {
			t.Errorf("%q is missing from:\n%s", want, got)
		}
	}
}

func TestConcurrent_CopiesShareARecord(t *testing.T) {
	path := filepath.Join(t.TempDir(), "record")
	var wg sync.WaitGroup
	for range 4 {
		wg.Go(func() {
			if err := Run([]string{"-preset", "pegs", "-record", path}, strings.NewReader(strings.Repeat("/giveup\ny\n", 10)), io.Discard); err != nil {
				t.Error(err)
			}
		})
	}
	wg.Wait()
	if played := contract.Must(openRecord(path)).stats.Played; played != 40 {
		t.Errorf("%d of 40 games were kept", played)
	}
}

func FuzzRecord(f *testing.F) {
	f.Add(contract.Must(os.ReadFile("testdata/record-v1.jsonl")))
	path := filepath.Join(f.TempDir(), "record")
	f.Fuzz(func(t *testing.T, data []byte) {
		if err := os.WriteFile(path, data, 0o600); err != nil {
			t.Fatal(err)
		}
		before, err := openRecord(path)
		if err != nil {
			return
		}
		if err := Run([]string{"-preset", "pegs", "-record", path}, strings.NewReader("/giveup\n"), io.Discard); err != nil {
			t.Fatal(err)
		}
		if after := contract.Must(openRecord(path)); after.stats.Played != before.stats.Played+1 {
			t.Fatalf("%d games became %d", before.stats.Played, after.stats.Played)
		}
	})
}

func TestDailyPuzzlesMakeAStreak(t *testing.T) {
	path := filepath.Join(t.TempDir(), "record")
	playOn := func(day int, flags ...string) string {
		secret := contract.Must(mastermind.NewPuzzle(nil, mastermind.Pegs(), 0, day)).Snapshot().Secret
		onThatDay := func(args []string, in io.Reader, out io.Writer) error {
			time.Sleep(time.Until(time.Date(2026, time.January, day, 12, 0, 0, 0, time.Local)))
			return Run(args, in, out)
		}
		return transcript.Play(t, onThatDay, append(flags, "-preset", "pegs", "-record", path), secret, "/giveup")
	}
	playOn(1, "-daily")
	if got := playOn(1, "-daily"); !strings.Contains(got, "does not count") || strings.Count(string(contract.Must(os.ReadFile(path))), "\n") != 1 {
		t.Errorf("the same puzzle again showed:\n%s", got)
	}
	playOn(1, "-puzzle", "999")
	if got := playOn(2, "-daily"); !strings.Contains(got, "Days in a row: 2   Best: 2") || !strings.HasSuffix(got, "#2 ✅ 1\n🟢🟢🟢🟢\n") {
		t.Errorf("the second day showed:\n%s", got)
	}
	if got := playOn(4, "-daily"); !strings.Contains(got, "Days in a row: 1   Best: 2") {
		t.Errorf("after a missed day:\n%s", got)
	}
}
