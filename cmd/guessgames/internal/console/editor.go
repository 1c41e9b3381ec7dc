package console

import (
	"bufio"
	"cmp"
	"errors"
	"io"
	"os"
	"time"
	"unicode/utf8"

	"golang.org/x/term"
)

// typingPause is longer than the gap between two keys of one word.
const typingPause = 500 * time.Millisecond

// editor reads lines from a terminal, with the usual keys for editing and for
// recalling earlier lines.
type editor struct {
	fd      int
	source  *deadlineReader
	keys    *bufio.Reader // reads from source
	out     io.Writer
	history term.History
}

// readLine has the terminal in raw mode only while it waits for a line, so that
// Ctrl-C interrupts a long computation as usual. At the prompt, Ctrl-C and
// Ctrl-D both give [io.EOF].
func (e *editor) readLine(prompt string, show Echo) (line string, err error) {
	oldState, err := term.MakeRaw(e.fd)
	if err != nil {
		return "", err
	}
	// A new Terminal for each line forgets one that a deadline cut short.
	t := e.newTerminal(prompt)
	if show == Visible {
		line, err = t.ReadLine()
	} else {
		line, err = t.ReadPassword(prompt)
	}
	if errors.Is(err, os.ErrDeadlineExceeded) {
		e.dropKeysUntilPause()
	}
	return line, cmp.Or(term.Restore(e.fd, oldState), err)
}

func (e *editor) newTerminal(prompt string) *term.Terminal {
	link := &terminalLink{Writer: e.out, keys: e.keys}
	t := term.NewTerminal(link, prompt)
	link.terminal = t
	if width, height, err := term.GetSize(e.fd); err == nil && width > 0 {
		_ = t.SetSize(width, height) // it fails only in repainting, and nothing is painted yet
	}
	if e.history == nil {
		e.history = t.History
	}
	t.History = e.history
	return t
}

// dropKeysUntilPause swallows the rest of what the player was typing, which
// would otherwise answer the next prompt.
func (e *editor) dropKeysUntilPause() {
	for {
		e.source.deadline = time.Now().Add(typingPause)
		if _, err := e.keys.ReadByte(); err != nil {
			return
		}
	}
}

// terminalLink connects a [term.Terminal] to the keys and the screen.
type terminalLink struct {
	io.Writer
	keys        *bufio.Reader
	terminal    *term.Terminal
	beyondASCII bool // a character outside ASCII was typed in this line
}

// Read hands over one key at a time, so that what was typed or pasted after
// the end of a line is left for the next prompt.
func (l *terminalLink) Read(p []byte) (int, error) {
	if l.beyondASCII && l.keys.Buffered() == 0 {
		l.repaint()
	}
	key, err := readKey(l.keys)
	if err != nil {
		return 0, err
	}
	l.beyondASCII = l.beyondASCII || key[0] >= utf8.RuneSelf
	return copy(p, key), nil
}

// repaint draws the line again from its start. A Terminal takes each character
// to be one column wide, so it would leave half of an erased 猫 on the screen.
func (l *terminalLink) repaint() {
	_, _ = io.WriteString(l.Writer, "\r")
	_, _ = l.terminal.Write(nil)
}
