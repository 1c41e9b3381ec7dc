package console_test

import (
	"errors"
	"flag"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"time"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/cmd/guessgames/internal/console"
)

func TestTextStaysText(t *testing.T) {
	const hostile = "a\x1b[2J\u009b\r\x07\u202e\xff\tb\n"
	var out strings.Builder
	c := console.New(strings.NewReader(""), &out)
	c.Printf("%s|%v|%s|%d", hostile, errors.New(hostile), c.Paint(console.Red, hostile), 7)
	if want := strings.Repeat("a�[2J����� b\n|", 3) + "7"; out.String() != want {
		t.Errorf("printed %q, want %q", out.String(), want)
	}
}

func TestLines(t *testing.T) {
	long := "y" + strings.Repeat(" ", 1<<20)
	c := console.New(strings.NewReader(" one \r\n"+long+"z\nlast"), io.Discard)
	if line, _ := c.Ask(""); line != "one" {
		t.Errorf("read %q", line)
	}
	if line, _ := c.Ask(""); len(line) <= 4096 || len(line) > 1<<16 {
		t.Errorf("a long line was cut to %d bytes", len(line))
	}
	keep := func(secret, suffix string) (*string, error) { return new(secret + suffix), nil }
	if line := console.AskSecret(c, "", console.Hidden, keep, "!"); line == nil || *line != "last!" {
		t.Errorf("read %v", line)
	}
	if _, ok := c.Ask(""); ok || !c.Ended() || c.Err() != nil {
		t.Errorf("the end of input gave %v", c.Err())
	}

	c = console.New(iotest.ErrReader(io.ErrNoProgress), io.Discard)
	if c.Confirm("Again?") || !errors.Is(c.Err(), io.ErrNoProgress) {
		t.Errorf("a failed read gave %v", c.Err())
	}
}

func TestConcurrent_HalfALineIsDroppedAtTheDeadline(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		in, keys := io.Pipe()
		go func() {
			_, _ = io.WriteString(keys, "hal")
			time.Sleep(time.Minute)
			_, _ = io.WriteString(keys, "next\n")
		}()
		c := console.New(in, io.Discard)
		if line, ok := c.AskUntil(time.Now().Add(time.Second), ""); ok || c.Ended() {
			t.Errorf("the deadline gave %q, %v", line, c.Err())
		}
		if line, _ := c.Ask(""); line != "next" {
			t.Errorf("the next prompt read %q", line)
		}
	})
}

func TestChartScales(t *testing.T) {
	var out strings.Builder
	console.New(nil, &out).Chart([]console.Bar{{Label: "a", Count: 4000}, {Label: "bb", Count: 1}, {Label: "c"}})
	if want := " a │" + strings.Repeat("█", 40) + " 4000\nbb │█ 1\n c │ 0\n"; out.String() != want {
		t.Errorf("got:\n%s", out.String())
	}
}

func TestExitCodes(t *testing.T) {
	parse := func(args ...string) error {
		flags := console.NewFlags("About.")
		flags.Seed()
		flags.LimitVar(new(int), "limit", "")
		if err := flags.Parse(args, io.Discard); err != nil {
			return err
		}
		return flags.Exclude("seed", "limit")
	}
	for want, errs := range map[int][]error{
		0: {nil, flag.ErrHelp, parse("-h"), parse("-limit", "UNLIMITED")},
		1: {io.ErrShortWrite, console.FileError("deck", guessgames.ErrInvalidConfig)},
		2: {guessgames.ErrInvalidConfig, parse("stray"), parse("-seed", "x"), parse("-limit", "-2"), parse("-seed", "1", "-limit", "1"), parse("-seed=1", "--seed", "1")},
	} {
		for _, err := range errs {
			if got := console.ExitCode(err); got != want {
				t.Errorf("%v exits with %d, want %d", err, got, want)
			}
		}
	}
}
