//go:build linux

package integration

import (
	"bytes"
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// endless is input that repeats one byte.
type endless byte

func (c endless) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = byte(c)
	}
	return len(p), nil
}

// ending is how a program ended.
type ending struct {
	status   int // -1 for a signal
	messages string
	peakMiB  int64
}

// TestPrograms runs the built program where things go wrong around it.
func TestPrograms(t *testing.T) {
	dir := t.TempDir()
	path := program(t)
	start := func(t *testing.T, command string, in io.Reader, out io.Writer) ending {
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		cmd := exec.CommandContext(ctx, path, strings.Fields(command)...)
		var messages bytes.Buffer
		cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = dir, in, out, &messages
		if err := cmd.Run(); cmd.ProcessState == nil || ctx.Err() != nil {
			t.Fatalf("%s did not end: %v", command, err)
		}
		return ending{cmd.ProcessState.ExitCode(), messages.String(), cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss >> 10}
	}
	wantFailure := func(t *testing.T, got ending, status int, cause string) {
		t.Helper()
		if got.status != status || strings.Count(got.messages, "\n") != 1 || !strings.Contains(got.messages, cause) {
			t.Errorf("got %+v, want status %d and one line about %q", got, status, cause)
		}
	}

	for _, command := range []string{"guess", "hangman", "mastermind", "numberguess", "flashcard", "solve mastermind -pegs 3 -colors 3"} {
		t.Run(command, func(t *testing.T) {
			wantFailure(t, start(t, command+" -unknown", nil, nil), 2, "-unknown")

			full, err := os.OpenFile("/dev/full", os.O_WRONLY, 0)
			check(t, err)
			defer full.Close()
			wantFailure(t, start(t, command, endless('\n'), full), 1, "no space left")

			reader, closed, err := os.Pipe()
			check(t, err)
			check(t, reader.Close())
			defer closed.Close()
			if got := start(t, command, endless('\n'), closed); got.messages != "" {
				t.Errorf("a closed pipe gave %+v", got)
			}

			if got := start(t, command, io.LimitReader(endless('a'), 100<<20), nil); got.status != 0 || got.peakMiB > 80 {
				t.Errorf("a line of 100 MiB gave %+v", got)
			}
		})
	}

	check(t, os.WriteFile(filepath.Join(dir, "long"), nil, 0o600))
	long, err := os.OpenFile(filepath.Join(dir, "long"), os.O_WRONLY, 0)
	check(t, err)
	_, err = io.CopyN(long, endless('a'), 100<<20)
	check(t, err)
	check(t, long.Close())
	for _, flag := range []string{"guess -words", "hangman -words", "mastermind -words", "flashcard -deck", "solve hangman -words", "solve openers -secrets"} {
		t.Run(flag, func(t *testing.T) {
			wantFailure(t, start(t, flag+" missing.txt", nil, nil), 1, "missing.txt")
			wantFailure(t, start(t, flag+" long", nil, nil), 1, "limit")
		})
	}
	for _, flag := range []string{"mastermind -record", "flashcard -progress"} {
		t.Run(flag, func(t *testing.T) {
			wantFailure(t, start(t, flag+" missing/log", nil, nil), 1, "missing/log")
			wantFailure(t, start(t, flag+" /dev/full", strings.NewReader("y\n/giveup\n"), nil), 1, "/dev/full")
		})
	}
}
