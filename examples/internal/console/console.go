package console

import (
	"bufio"
	"cmp"
	"errors"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"golang.org/x/term"
)

// maxLine is how much of a line is kept. It is more than any engine takes, so
// that a longer line is refused as too long, and costs no memory.
const maxLine = 16 << 10

// Console talks with the player. Once the input ends or the output fails,
// every question gets the answer "not ok".
type Console struct {
	in       *bufio.Reader
	out      io.Writer
	terminal *os.File // the input, if it is one
	color    bool
	pending  chan reply // a read that is under way
	ended    bool
	err      error
}

type reply struct {
	line string
	err  error
}

// New returns a console on in and out.
func New(in io.Reader, out io.Writer) *Console {
	return &Console{
		in:       bufio.NewReaderSize(in, maxLine),
		out:      out,
		terminal: asTerminal(in),
		color:    asTerminal(out) != nil && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb",
	}
}

func asTerminal[Stream any](stream Stream) *os.File {
	if f, ok := any(stream).(*os.File); ok && term.IsTerminal(int(f.Fd())) {
		return f
	}
	return nil
}

// Err returns the first failure to read or write. The end of input is none.
func (c *Console) Err() error { return c.err }

// Ended reports whether there will be no more answers.
func (c *Console) Ended() bool { return c.ended || c.err != nil }

// Ask prints a prompt, and returns the next line, trimmed.
func (c *Console) Ask(prompt string) (line string, ok bool) {
	return c.AskUntil(time.Time{}, prompt)
}

// AskUntil is Ask with a deadline, unless that is zero. If the deadline passes
// first, ok is false though the console has not [Console.Ended].
func (c *Console) AskUntil(deadline time.Time, prompt string) (line string, ok bool) {
	if !c.prompt(prompt) {
		return "", false
	}
	if c.pending == nil && deadline.IsZero() {
		return c.accept(c.readLine())
	}
	if c.pending == nil {
		pending := make(chan reply, 1)
		c.pending = pending
		go func() { pending <- c.readLine() }()
	}
	var late <-chan time.Time
	if !deadline.IsZero() {
		late = time.After(time.Until(deadline))
	}
	select {
	case r := <-c.pending:
		c.pending = nil
		return c.accept(r)
	case <-late:
		c.Printf("\n")
		return "", false
	}
}

// AskSecret is Ask, but a terminal does not show what is typed.
func (c *Console) AskSecret(prompt string) (line string, ok bool) {
	if c.terminal == nil {
		return c.Ask(prompt)
	}
	// In raw mode no key sends a signal, which would leave the terminal without
	// echo. Ctrl-C and Ctrl-D both end the input.
	fd := int(c.terminal.Fd())
	cooked, err := term.MakeRaw(fd)
	if err != nil {
		return c.accept(reply{err: err})
	}
	if c.prompt(prompt) {
		line, err = term.NewTerminal(keys{c.in}, "").ReadPassword("")
	}
	if err = cmp.Or(term.Restore(fd, cooked), err); err == nil {
		c.Printf("\n")
	}
	line, ok = c.accept(reply{line, err})
	return line, ok && !c.Ended()
}

// keys hands over one byte at a time, so that what follows a line stays unread,
// and shows nothing.
type keys struct{ in io.Reader }

func (k keys) Read(p []byte) (int, error) { return k.in.Read(p[:min(len(p), 1)]) }
func (keys) Write(p []byte) (int, error)  { return len(p), nil }

// Choose asks until the answer is one of the choices, in either case, and
// returns it in lower case.
func (c *Console) Choose(prompt string, choices ...string) (choice string, ok bool) {
	for {
		line, ok := c.Ask(prompt)
		if line = strings.ToLower(line); !ok || slices.Contains(choices, line) {
			return line, ok
		}
	}
}

// Confirm asks a question until the answer is yes or no. No answer means no.
func (c *Console) Confirm(question string) bool {
	choice, _ := c.Choose(question+" Enter Y or N: ", "y", "yes", "n", "no", "q")
	return strings.HasPrefix(choice, "y")
}

func (c *Console) prompt(text string) bool {
	if !c.Ended() {
		c.Printf("%s", text)
	}
	return !c.Ended()
}

func (c *Console) readLine() reply {
	start, err := c.in.ReadSlice('\n')
	line := string(start)
	for errors.Is(err, bufio.ErrBufferFull) {
		_, err = c.in.ReadSlice('\n')
	}
	if line != "" && errors.Is(err, io.EOF) {
		err = nil
	}
	return reply{line, err}
}

func (c *Console) accept(r reply) (line string, ok bool) {
	switch {
	case errors.Is(r.err, io.EOF):
		c.ended = true
		c.Printf("\n")
	case r.err != nil:
		c.err = r.err
	case len(r.line) >= maxLine: // cut short, so trimming could make it pass for another line
		return r.line, true
	}
	return strings.TrimSpace(r.line), r.err == nil
}
