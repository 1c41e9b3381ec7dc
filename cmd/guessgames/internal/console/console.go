// Package console is what the commands share: flags, exit codes, prompts with
// line editing, and output that is safe for a terminal.
//
// A player quits in the same way at every prompt: with /quit, Ctrl-D or Ctrl-C.
// Any other command also starts with a slash, so that it is never taken for a
// guess or an answer.
package console

import (
	"bufio"
	"errors"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"golang.org/x/term"

	"guessgames.example/guessgames/wording"
)

// maxLine is how much of a line is kept. It is more than any engine takes, so
// that a longer line is refused as too long, and costs no memory.
const maxLine = 16 << 10

// Console talks with the player. Once the player quits, the input ends or the
// output fails, every method that asks returns false for ok.
type Console struct {
	source *deadlineReader
	in     *bufio.Reader // reads from source
	out    io.Writer

	editor *editor // nil unless the input is a terminal
	screen bool    // the output is a terminal that takes escape codes
	color  bool

	ended bool
	err   error
}

// New returns a console on in and out.
func New(in io.Reader, out io.Writer) *Console {
	c := &Console{source: &deadlineReader{r: in}, out: out}
	c.in = bufio.NewReaderSize(c.source, maxLine)
	if file, ok := in.(*os.File); ok && isTerminal(file) {
		c.editor = &editor{fd: int(file.Fd()), source: c.source, keys: c.in, out: out}
	}
	if file, ok := out.(*os.File); ok && isTerminal(file) {
		c.screen = os.Getenv("TERM") != "dumb"
	}
	c.color = c.screen && os.Getenv("NO_COLOR") == ""
	return c
}

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

// Err returns the first failure to read or write. Quitting is none.
func (c *Console) Err() error { return c.err }

// Ended reports whether there will be no more answers.
func (c *Console) Ended() bool { return c.ended || c.err != nil }

// Quit ends the dialogue, as /quit does.
func (c *Console) Quit() { c.ended = true }

// Ask prints a prompt, and returns the next line, trimmed.
func (c *Console) Ask(prompt string) (line string, ok bool) {
	return c.ask(prompt, Visible)
}

// AskSecret asks for a secret until start, which is an engine's New, accepts it,
// and returns the game. It returns nil if the player quits.
func AskSecret[Config, Game any](c *Console, prompt string, show Echo, start func(string, Config) (*Game, error), cfg Config) *Game {
	for {
		secret, ok := c.ask(prompt, show)
		if !ok {
			return nil
		}
		if IsCommand(secret) {
			c.Printf("The only command here is /quit.\n")
		} else if game, err := start(secret, cfg); err != nil {
			c.Refuse(err)
		} else {
			return game
		}
	}
}

// AskUntil is Ask with a deadline, unless that is zero. If the deadline passes
// first, what was typed so far is dropped, and ok is false though the console
// has not [Console.Ended].
func (c *Console) AskUntil(deadline time.Time, prompt string) (line string, ok bool) {
	c.source.deadline = deadline
	line, ok = c.Ask(prompt)
	c.source.deadline = time.Time{}
	return line, ok
}

// AskMove is Ask for a prompt at which neither a blank line nor "q" could be a
// move. It asks again after a blank line, and quits on "q".
func (c *Console) AskMove(prompt string) (line string, ok bool) {
	for {
		line, ok := c.Ask(prompt)
		switch {
		case Is(line, "q"):
			c.Quit()
			return "", false
		case !ok || line != "":
			return line, ok
		}
	}
}

// Choose asks until the answer is one of the choices, in either case, and
// returns it in lower case. The answer "q" quits.
func (c *Console) Choose(prompt string, choices ...string) (choice string, ok bool) {
	for {
		line, ok := c.AskMove(prompt)
		if !ok || Is(line, choices...) {
			return strings.ToLower(line), ok
		}
	}
}

// Confirm asks a question until the answer is yes or no. Quitting means no.
func (c *Console) Confirm(question string) bool {
	choice, _ := c.Choose(question+" Enter Y or N: ", "y", "yes", "n", "no")
	return Is(choice, "y", "yes")
}

// Is reports whether a line is one of the commands, in either case.
func Is(line string, commands ...string) bool {
	return slices.Contains(commands, strings.ToLower(line))
}

// IsCommand reports whether a line is meant as a command, known or not. A game must
// not take such a line for a guess, or a slip such as "/qiut" would cost a turn.
func IsCommand(line string) bool { return strings.HasPrefix(line, "/") }

// Echo says whether a terminal shows what is typed.
type Echo bool

// The two ways to ask.
const (
	Visible Echo = true
	Hidden  Echo = false
)

func (c *Console) ask(prompt string, show Echo) (line string, ok bool) {
	if c.Ended() {
		return "", false
	}
	line, err := c.read(prompt, show)
	if len(line) < maxLine { // trimming a line that was cut could make it pass for another
		line = strings.TrimSpace(line)
	}
	switch {
	case errors.Is(err, os.ErrDeadlineExceeded):
		c.Printf("\n")
	case errors.Is(err, io.EOF):
		c.Printf("\n")
		c.Quit()
	case err != nil:
		c.err = err
	case Is(line, "/quit", "/q"):
		c.Quit()
	default:
		return line, true
	}
	return "", false
}

func (c *Console) read(prompt string, show Echo) (string, error) {
	if c.editor != nil && (c.screen || show == Hidden) {
		return c.editor.readLine(wording.Printable(prompt), show)
	}
	c.Printf("%s", prompt)
	if c.err != nil {
		return "", c.err
	}
	return readLine(c.in)
}

// readLine returns the next line, cut to the size of the reader's buffer.
func readLine(in *bufio.Reader) (string, error) {
	start, err := in.ReadSlice('\n')
	line := string(start)
	for errors.Is(err, bufio.ErrBufferFull) {
		_, err = in.ReadSlice('\n')
	}
	if line != "" && errors.Is(err, io.EOF) { // the last line has no line end
		return line, nil
	}
	return line, err
}
