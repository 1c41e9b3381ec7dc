package delimited

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"guessgames.example/guessgames"
)

const exportAdvice = "export it as CSV or plain text (in Anki, as Notes in Plain Text)"

// readText returns all of r as UTF-8, with LF for every line end.
func readText(r io.Reader, enc encoding.Encoding) (string, error) {
	tooBig := func() error {
		return Refuse(0, guessgames.TooLong, "", "the file is larger than the limit of %d MiB", MaxFile>>20)
	}
	size := sizeOf(r)
	if size > MaxFile {
		return "", tooBig()
	}
	var decoder transform.Transformer = transform.Nop
	if enc != nil {
		decoder = enc.NewDecoder()
	}
	limited := &io.LimitedReader{R: r, N: MaxFile + 1}
	decoded := transform.NewReader(limited, unicode.BOMOverride(decoder))

	var text lines
	text.part.Grow(int(size))
	buf := make([]byte, min(cmp.Or(size, 4096), 4096))
	for {
		n, err := decoded.Read(buf)
		text.write(buf[:n])
		switch {
		case limited.N == 0:
			return "", tooBig()
		case err == io.EOF, bytes.IndexByte(buf[:n], 0) >= 0: // a NUL ends the hope of text
			return checkText(text.String(), enc != nil)
		case err != nil:
			return "", fmt.Errorf("reading the file: %w", err)
		}
	}
}

// sizeOf returns how many bytes r has left, or 0 if it does not say.
func sizeOf(r io.Reader) int64 {
	switch r := r.(type) {
	case interface{ Len() int }:
		return max(int64(r.Len()), 0)
	case fs.File:
		if info, err := r.Stat(); err == nil && info.Mode().IsRegular() {
			return max(info.Size(), 0)
		}
	}
	return 0
}

// lines gathers text, and turns CR LF and CR into LF. It grows by parts, so
// that text of unknown size is copied only once.
type lines struct {
	full    []string
	part    strings.Builder
	afterCR bool
}

func (l *lines) write(p []byte) {
	if size := l.part.Cap(); len(p) > size-l.part.Len() {
		if l.part.Len() > 0 {
			l.full = append(l.full, l.part.String())
		}
		l.part.Reset()
		l.part.Grow(max(len(p), min(2*size, 1<<20)))
	}
	for len(p) > 0 {
		if l.afterCR && p[0] == '\n' {
			p = p[1:]
		}
		cr := bytes.IndexByte(p, '\r')
		if l.afterCR = cr >= 0; !l.afterCR {
			l.part.Write(p)
			return
		}
		p[cr] = '\n'
		l.part.Write(p[:cr+1])
		p = p[cr+1:]
	}
}

func (l *lines) String() string { return strings.Join(append(l.full, l.part.String()), "") }

// checkText refuses what is not text, or was decoded wrongly.
func checkText(text string, named bool) (string, error) {
	for _, format := range [...]struct{ start, name string }{
		{"PK\x03\x04", "a workbook, an Anki package or another zip archive"},
		{"\xd0\xcf\x11\xe0", "a workbook or another Office document"},
		{"SQLite format 3\x00", "a database"},
		{"%PDF-1", "a PDF document"},
		{`{\rtf1`, "a rich text document"},
	} {
		if strings.HasPrefix(text, format.start) {
			return "", Refuse(0, WrongFormat, "", "the file is %s, not plain text: %s", format.name, exportAdvice)
		}
	}
	if nul := strings.IndexByte(text, 0); nul >= 0 {
		return "", Refuse(lineAt(text, nul), WrongFormat, "Encoding",
			"the file is binary, not plain text: %s, or if it is UTF-16, name that encoding", exportAdvice)
	}
	if !utf8.ValidString(text) || strings.Contains(text, string(utf8.RuneError)) {
		bad := strings.IndexRune(text, utf8.RuneError) // also finds invalid bytes
		cause := "the text is not UTF-8"
		if strings.HasPrefix(text[bad:], string(utf8.RuneError)) {
			cause = "the text has a lost character (U+FFFD)"
			if named {
				cause = "the text is not in the named encoding"
			}
		}
		return "", Refuse(lineAt(text, bad), guessgames.NotText, "Encoding",
			"%s: save the file as UTF-8, or name its encoding, such as windows-1252", cause)
	}
	return strings.TrimSuffix(text, "\x1a"), nil // the end-of-file mark of DOS
}

// lineAt returns the number of the line that holds text[i].
func lineAt(text string, i int) int { return 1 + strings.Count(text[:i], "\n") }

// isMarkup reports whether text is a JSON or XML document, whose commas
// separate no columns.
func isMarkup(text string) bool {
	text = trim(text)
	if strings.HasPrefix(text, "<?xml ") {
		return strings.HasSuffix(text, ">")
	}
	inner := strings.TrimLeft(text, "[{ \t\n")
	return len(inner) < len(text) && strings.HasPrefix(inner, `"`) && strings.ContainsAny(text[len(text)-1:], "]}")
}
