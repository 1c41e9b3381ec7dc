// Package journal keeps an append-only file of versioned JSON lines.
//
// Each line is an object that names its format and version, and then has the
// fields of the caller's type:
//
//	{"format":"mastermind-record","version":1,"won":true,"attempts":4}
//
// Lines stand alone and nothing is ever rewritten, so damage costs only the
// line that it hits. Each line is added by one write in append mode, so several
// processes can share a file on a local disk.
package journal

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
)

// maxSize is the limit of a file, in bytes.
const maxSize = 256 << 20

// The reasons for which a whole file is refused.
var (
	ErrForeign = errors.New("wrong kind of file")
	ErrNewer   = errors.New("newer version")
	ErrTooBig  = fmt.Errorf("the file has reached the limit of %d MiB", maxSize>>20)
)

// Format names a kind of journal, in lower-case letters and hyphens, and gives
// the version that this release writes. That is also the newest that it reads.
type Format struct {
	Name    string
	Version int
}

// mark is how a line of any version starts. It cannot occur inside a JSON
// string, where its quotes would be escaped.
func (f Format) mark() []byte { return fmt.Appendf(nil, `{"format":%q,`, f.Name) }

// head is how a line of this version starts.
func (f Format) head() []byte { return fmt.Appendf(f.mark(), `"version":%d,`, f.Version) }

// File is a journal whose lines are of type T, a struct with at least one JSON
// field. It holds nothing open, and is safe for concurrent use.
type File[T any] struct {
	path   string
	format Format
}

// Open creates the file if there is none, and hands each sound line to add, in
// order. add may refuse a line, which is then reported like any other damage.
// Every error names the path, and leaves the file as it was.
func Open[T any](path string, format Format, add func(T) error) (*File[T], []Note, error) {
	f, size, err := open(path)
	if err != nil {
		return nil, nil, err
	}
	defer f.Close()
	data := make([]byte, size)
	if _, err := io.ReadFull(f, data); err != nil {
		return nil, nil, fmt.Errorf("%s: %w", path, err)
	}
	notes, err := parse(data, format, add)
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", path, err)
	}
	return &File[T]{path, format}, notes, nil
}

// Append adds a line, which is on disk if there is no error.
func (j *File[T]) Append(line T) error {
	fields, err := json.Marshal(line)
	if err != nil {
		return err
	}
	if !bytes.HasPrefix(fields, []byte(`{"`)) {
		return fmt.Errorf("a %T has no JSON fields", line)
	}
	// Opening anew follows a file that an editor or a sync tool has replaced.
	f, size, err := open(j.path)
	if err != nil {
		return err
	}
	data := fmt.Appendf(nil, "%s%s%s\n", mend(f, size), j.format.head(), fields[1:])
	if size+int64(len(data)) > maxSize {
		err = fmt.Errorf("%s: %w", j.path, ErrTooBig)
	} else if _, err = f.Write(data); err == nil {
		err = f.Sync()
	}
	if closeErr := f.Close(); err == nil {
		err = closeErr
	}
	return err
}

// open opens or creates the file, and returns its size.
func open(path string) (*os.File, int64, error) {
	f, err := os.OpenFile(path, os.O_RDWR|os.O_APPEND|os.O_CREATE, 0o600)
	if err != nil {
		return nil, 0, err
	}
	info, err := f.Stat()
	switch {
	case err != nil:
	case !info.Mode().IsRegular():
		err = fmt.Errorf("%s: %w: it is not a regular file", path, ErrForeign)
	case info.Size() > maxSize:
		err = fmt.Errorf("%s: %w", path, ErrTooBig)
	default:
		if info.Size() == 0 {
			syncFolder(filepath.Dir(path))
		}
		return f, info.Size(), nil
	}
	f.Close()
	return nil, 0, err
}

// syncFolder makes a new file's name last, on the systems that can.
func syncFolder(path string) {
	if dir, err := os.Open(path); err == nil {
		_ = dir.Sync()
		dir.Close()
	}
}

// mend returns the line end that the file lacks, if its last line is torn.
func mend(f *os.File, size int64) string {
	var last [1]byte
	if n, _ := f.ReadAt(last[:], max(size-1, 0)); n == 1 && last[0] != '\n' {
		return "\n"
	}
	return ""
}
