// Package journal keeps an append-only file of versioned JSON lines.
//
// Each line is an object that names its format and version, and then has the
// fields of the caller's type:
//
//	{"format":"mastermind-record","version":1,"won":true,"attempts":4}
//
// Lines stand alone and no line that counts is ever rewritten, so damage costs only the
// line that it hits. Each line is added by one write in append mode, so several
// processes can share a file on a local disk.
package journal

import (
	"bytes"
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"slices"
)

// maxSize is the limit of a file, in bytes.
const maxSize = 256 << 20

// The reasons for which a whole file is refused.
var (
	ErrForeign = errors.New("wrong kind of file")
	ErrNewer   = errors.New("newer version")
	ErrTooBig  = fmt.Errorf("the file has reached the limit of %d MiB", maxSize>>20)
)

// Format describes a kind of journal.
type Format struct {
	// Name is in lower-case letters and hyphens.
	Name string
	// Version is the version that this release writes, and the newest that it
	// reads.
	Version int
	// Checksum ends each new line with a field "crc", so that damage is noticed
	// even where it leaves valid JSON. A line without the field is still read.
	Checksum bool
}

// mark is how a line of any version starts. It cannot occur inside a JSON
// string, where its quotes would be escaped.
func (f Format) mark() []byte { return fmt.Appendf(nil, `{"format":%q,`, f.Name) }

// head is how a line of the given version starts.
func (f Format) head(version int) []byte { return fmt.Appendf(f.mark(), `"version":%d,`, version) }

// checksumKey starts the last field of a line that has a checksum.
const checksumKey = `,"crc":"`

// checksum returns the CRC-32 of the caller's fields of a line, in hexadecimal.
func checksum(fields []byte) string {
	return hex.EncodeToString(binary.BigEndian.AppendUint32(nil, crc32.ChecksumIEEE(fields)))
}

// File is a journal whose lines are of type T, a struct with at least one JSON
// field. It holds nothing open, and is safe for concurrent use.
type File[T any] struct {
	path   string // absolute, so that it outlasts a change of directory
	format Format
}

// Open creates the file if there is none, and hands each sound line to add, in
// order. add may refuse a line, which is then reported like any other damage.
// Every error names the path, and leaves the file as it was.
func Open[T any](path string, format Format, add func(T) error) (*File[T], []Note, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", path, err)
	}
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
	return &File[T]{path: absolute, format: format}, notes, nil
}

// Append adds lines with one write and one sync. They are on disk if there is
// no error, and otherwise none of them counts. Lines that would take the file past
// its limit are all refused.
func (j *File[T]) Append(lines ...T) error {
	data, err := j.encode(lines)
	if err != nil {
		return err
	}
	// Opening anew follows a file that an editor or a sync tool has replaced.
	f, size, err := open(j.path)
	if err != nil {
		return err
	}
	defer f.Close()
	if endsMidLine(f, size) {
		data = slices.Insert(data, 0, '\n')
	}
	if size+int64(len(data)) > maxSize {
		return fmt.Errorf("%s: %w", j.path, ErrTooBig)
	}
	written, err := f.Write(data)
	if err == nil {
		err = f.Sync()
	}
	if err != nil && written > 0 {
		return errors.Join(err, withdraw(f, written))
	}
	return err
}

// withdraw takes back the bytes that f has just written. It blanks them, since to
// truncate the file could cut off a line that another process is adding. Only if
// that fails, as on a full disk that copies on write, does it truncate.
func withdraw(f *os.File, written int) error {
	end, err := f.Seek(0, io.SeekCurrent)
	if err != nil {
		return err
	}
	start := end - int64(written)
	// A file in append mode cannot be written anywhere else.
	inPlace, err := os.OpenFile(f.Name(), os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	defer inPlace.Close()
	_, err = inPlace.WriteAt(bytes.Repeat([]byte{' '}, written), start)
	if info, statErr := f.Stat(); err != nil && statErr == nil && info.Size() == end {
		err = inPlace.Truncate(start)
	}
	return errors.Join(err, inPlace.Sync())
}

// Size returns the size of the file now, or 0 if there is none.
func (j *File[T]) Size() int64 {
	info, err := os.Stat(j.path)
	if err != nil {
		return 0
	}
	return info.Size()
}

// encode returns the text of the lines.
func (j *File[T]) encode(lines []T) ([]byte, error) {
	var text bytes.Buffer
	head := j.format.head(j.format.Version)
	for _, line := range lines {
		object, err := json.Marshal(line)
		if err != nil {
			return nil, err
		}
		if !bytes.HasPrefix(object, []byte(`{"`)) {
			return nil, fmt.Errorf("a %T has no JSON fields", line)
		}
		fields := object[1 : len(object)-1]
		text.Write(head)
		text.Write(fields)
		if j.format.Checksum {
			text.WriteString(checksumKey + checksum(fields) + `"`)
		}
		text.WriteString("}\n")
	}
	return text.Bytes(), nil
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

// syncFolder makes the name of a new file survive a power cut, on the systems
// that can sync a folder.
func syncFolder(path string) {
	if dir, err := os.Open(path); err == nil {
		_ = dir.Sync()
		dir.Close()
	}
}

// endsMidLine reports whether the last line of the file lacks its line end, as
// it does when a write was cut short.
func endsMidLine(f *os.File, size int64) bool {
	var last [1]byte
	n, _ := f.ReadAt(last[:], max(size-1, 0))
	return n == 1 && last[0] != '\n'
}
