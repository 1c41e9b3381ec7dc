package journal

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"unicode/utf8"
)

// Note reports a damaged line, which was skipped and is still in the file.
type Note struct {
	Line   int // from 1
	Reason string
}

// String returns the line and the reason.
func (n Note) String() string { return fmt.Sprintf("line %d skipped: %s", n.Line, n.Reason) }

var errGarbled = errors.New("it is cut short or garbled")

// padding is what an editor or a power cut may leave around a line.
const padding = " \t\r\n\x00\uFEFF"

// parse hands the sound lines of data to add, and reports the others.
func parse[T any](data []byte, format Format, add func(T) error) (notes []Note, err error) {
	if !format.owns(data) {
		return nil, fmt.Errorf("%w: it is not a %s file, and was left alone", ErrForeign, format.Name)
	}
	mark, head := format.mark(), format.head()
	number := 0
	for line := range bytes.Lines(data) {
		number++
		// One process can append straight after the torn line of another.
		for line = bytes.Trim(line, padding); len(line) > 0; {
			end := len(line)
			if next := bytes.Index(line[1:], mark); next >= 0 {
				end = next + 1
			}
			err := decode(bytes.TrimRight(line[:end], padding), format, head, add)
			if errors.Is(err, ErrNewer) {
				return nil, fmt.Errorf("line %d: %w", number, err)
			} else if err != nil {
				notes = append(notes, Note{number, err.Error()})
			}
			line = line[end:]
		}
	}
	return notes, nil
}

// owns reports whether data names the format, or has nothing but lines that
// were torn before they could.
func (f Format) owns(data []byte) bool {
	if regexp.MustCompile(`"format": *"` + regexp.QuoteMeta(f.Name) + `"`).Match(data) {
		return true
	}
	mark := f.mark()
	for line := range bytes.Lines(data) {
		if !bytes.HasPrefix(mark, bytes.Trim(line, padding)) {
			return false
		}
	}
	return true
}

func decode[T any](text []byte, format Format, head []byte, add func(T) error) error {
	if !utf8.Valid(text) {
		return errGarbled
	}
	if !bytes.HasPrefix(text, head) {
		var found struct {
			Format  string `json:"format"`
			Version int    `json:"version"`
		}
		switch err := json.Unmarshal(text, &found); {
		case err != nil:
			return explain(err)
		case found.Format != format.Name || found.Version < 1:
			return fmt.Errorf("it is not a %s line", format.Name)
		case found.Version > format.Version:
			return fmt.Errorf("%w: it has version %d, and this release reads up to version %d", ErrNewer, found.Version, format.Version)
		}
	}
	var line T
	if err := json.Unmarshal(text, &line); err != nil {
		return explain(err)
	}
	return add(line)
}

// explain puts an error of package json in a user's words.
func explain(err error) error {
	if _, ok := errors.AsType[*json.SyntaxError](err); ok {
		return errGarbled
	}
	return errors.New("it has a value of the wrong kind")
}
