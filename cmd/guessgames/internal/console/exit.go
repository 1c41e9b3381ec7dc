package console

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strings"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/wording"
)

// Run is a command. It returns nil when the player quits or the input ends.
type Run func(args []string, in io.Reader, out io.Writer) error

// ExitCode returns the status that the program exits with: 2 for a bad flag, and
// 1 for any other failure. A config that an engine refuses comes from the
// flags, unless it is a [FileError].
func ExitCode(err error) int {
	_, badFile := errors.AsType[fileError](err)
	_, badFlag := errors.AsType[usageError](err)
	switch {
	case err == nil || errors.Is(err, flag.ErrHelp):
		return 0
	case badFlag || !badFile && errors.Is(err, guessgames.ErrInvalidConfig):
		return 2
	}
	return 1
}

// flagOfField rewrites an engine's refusal for the command line: it replaces the
// name of each Config field with its flag, or with a plain word if it has none.
var flagOfField = strings.NewReplacer(
	"MaxWordGuesses", "-word-guesses", "WordCost", "-word-cost", "Timeout", "-timeout",
	"Length", "-length", "Mode", "-mode", "Count", "-count", "Strict", "-strict", "Lenient", "-lenient",
	"Min", "-min", "Max,", "-max,", "Symbols", "pegs", "Distinct", "different", "Parts", "-parts",
	"LearningSteps and RelearningSteps", "-steps and -relearning-steps", "Weights", "-weights", "Retention", "-retention",
)

// Message returns what to tell the player about a command's error. It words a
// config that an engine refused in terms of flags.
func Message(err error) string {
	refusal, ok := errors.AsType[*guessgames.Error](err)
	_, badFile := errors.AsType[fileError](err)
	switch {
	case !ok || badFile || !errors.Is(refusal, guessgames.ErrInvalidConfig):
		return err.Error()
	case refusal.Reason == guessgames.NoWords: // it quotes the list's themes, which must stay as they are
		return refusal.Detail
	}
	return flagOfField.Replace(refusal.Detail)
}

type (
	usageError struct{ error }
	fileError  struct{ error }
)

func (e fileError) Unwrap() error { return e.error }

// Usagef returns the error for a bad flag or argument.
func Usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// RefuseZero refuses a flag that was given as 0, where an engine would take 0 for
// its default and so play another game than the one that was asked for.
func (f Flags) RefuseZero(name string, value int) error {
	if f.Given(name) && value == 0 {
		return Usagef("-%s must be 1 or more", name)
	}
	return nil
}

// FileError returns the error for a file whose contents are at fault.
func FileError(path string, err error) error { return fileError{fmt.Errorf("%s: %w", path, err)} }

// Warnf prints a line on standard error, after the program's name.
func Warnf(format string, args ...any) {
	fmt.Fprintf(os.Stderr, "guessgames: %s\n", wording.Printable(fmt.Sprintf(format, args...)))
}

// WarnAbout prints a summary, on standard error, of what was skipped or
// doubtful in a file.
func WarnAbout[Note fmt.Stringer](path string, notes []Note) {
	const shown = 5
	for _, note := range notes[:min(len(notes), shown)] {
		Warnf("%s: %v", path, note)
	}
	if len(notes) > shown {
		Warnf("%s: and %d more", path, len(notes)-shown)
	}
}
