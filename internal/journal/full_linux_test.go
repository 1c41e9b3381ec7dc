package journal

import (
	"errors"
	"slices"
	"syscall"
	"testing"
)

// TestFullDisk stands a limit on file size in for a disk that fills: in the middle
// of a line, just before its line end, and in the second of two lines.
func TestFullDisk(t *testing.T) {
	before := slices.Repeat([]byte(line(1)), 30_000) // past the size of any file that the test run itself writes
	for _, room := range []int{20, len(line(2)) - 1, len(line(2)) + 20} {
		path := write(t, string(before))
		j := &File[entry]{path, format}
		var old syscall.Rlimit
		if err := syscall.Getrlimit(syscall.RLIMIT_FSIZE, &old); err != nil {
			t.Fatal(err)
		}
		if err := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: uint64(len(before) + room), Max: old.Max}); err != nil {
			t.Fatal(err)
		}
		full := j.Append(entry{N: 2}, entry{N: 2})
		if err := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &old); err != nil {
			t.Fatal(err)
		}
		if !errors.Is(full, syscall.EFBIG) {
			t.Errorf("got %v, want the system's error", full)
		}
		add(t, j, entry{N: 3})
		if _, got, damaged := load(t, path); !slices.Equal(got[29_999:], []int{1, 3}) || len(damaged) != 0 {
			t.Errorf("with room for %d bytes, the file ends in %v, with damage on lines %v", room, got[29_999:], damaged)
		}
	}
}
