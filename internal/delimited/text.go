package delimited

import (
	"bytes"
	"cmp"
	"errors"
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
	var text lines
	text.part.Grow(int(size))
	decoded := transform.NewWriter(&text, unicode.BOMOverride(decoder))
	_, err := io.CopyBuffer(decoded, limited, make([]byte, min(512+cmp.Or(size/32, 8<<10), 64<<10)))
	if err == nil {
		err = decoded.Close()
	}
	switch {
	case limited.N == 0:
		return "", tooBig()
	case err != nil && !errors.Is(err, errBinary):
		return "", fmt.Errorf("reading the file: %w", err)
	}
	whole := text.String()
	return whole, checkFormat(whole, err != nil)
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

// errBinary stops the reading at a NUL, which no text has.
var errBinary = errors.New("binary")

func (l *lines) Write(p []byte) (n int, err error) {
	if nul := bytes.IndexByte(p, 0); nul >= 0 {
		p, err = p[:nul], errBinary
	}
	if size := l.part.Cap(); len(p) > size-l.part.Len() {
		if l.part.Len() > 0 {
			l.full = append(l.full, l.part.String())
		}
		l.part.Reset()
		l.part.Grow(max(len(p), min(2*size, 1<<20)))
	}
	for rest := p; len(rest) > 0; {
		if l.afterCR && rest[0] == '\n' {
			rest = rest[1:]
		}
		cr := bytes.IndexByte(rest, '\r')
		if l.afterCR = cr >= 0; !l.afterCR {
			l.part.Write(rest)
			break
		}
		l.part.Write(rest[:cr])
		l.part.WriteByte('\n')
		rest = rest[cr+1:]
	}
	return len(p), err
}

func (l *lines) String() string { return strings.Join(append(l.full, l.part.String()), "") }

// checkFormat refuses a file that is not plain text. If it has a NUL, text is
// what comes before that.
func checkFormat(text string, hasNUL bool) error {
	for _, format := range [...]struct{ start, name string }{
		{"PK\x03\x04", "a workbook, an Anki package or another zip archive"},
		{"\xd0\xcf\x11\xe0", "a workbook or another Office document"},
		{"%PDF-1", "a PDF document"},
		{`{\rtf1`, "a rich text document"},
	} {
		if strings.HasPrefix(text, format.start) {
			return Refuse(0, WrongFormat, "", "the file is %s, not plain text: %s", format.name, exportAdvice)
		}
	}
	if hasNUL {
		return Refuse(lineAt(text, len(text)), WrongFormat, "Encoding",
			"the file is binary, with a NUL byte: %s, or if it is UTF-16, name that encoding", exportAdvice)
	}
	return nil
}

// wrongEncoding refuses the text for what it has at bad.
func wrongEncoding(text string, bad int, named bool) error {
	cause := "the text is not UTF-8"
	if strings.HasPrefix(text[bad:], string(utf8.RuneError)) {
		cause = "the text has a lost character (U+FFFD) or is not UTF-8"
		if named {
			cause = "the text is not in the named encoding"
		}
	}
	return Refuse(lineAt(text, bad), guessgames.NotText, "Encoding",
		"%s: save the file as UTF-8, or name its encoding, such as windows-1252", cause)
}

// unwrap removes what tools put around a file: the end mark of DOS, and the
// fence of a Markdown code block. The rest is inner[start:].
func unwrap(text string) (inner string, start int) {
	text = strings.TrimSuffix(text, "\x1a")
	if strings.HasPrefix(text, "```") {
		start = strings.IndexByte(text, '\n')
		if inner, ok := strings.CutSuffix(strings.TrimRight(text, " \n"), "\n```"); ok && !strings.ContainsAny(text[:start], candidates) {
			return inner, start
		}
	}
	return text, 0
}

// lineAt returns the number of the line that holds text[i].
func lineAt(text string, i int) int { return 1 + strings.Count(text[:i], "\n") }

// isMarkup reports whether text is a JSON, XML or HTML document, whose
// commas separate no columns.
func isMarkup(text string) bool {
	text = trim(text)
	if strings.HasPrefix(text, "<?xml ") {
		return strings.HasSuffix(text, ">")
	}
	if strings.HasPrefix(text, "<") {
		return strings.HasSuffix(text, "</html>") && strings.Contains(text, "</body>")
	}
	inner := strings.TrimLeft(text, "[{ \t\n")
	return len(inner) < len(text) && strings.HasPrefix(inner, `"`) && strings.ContainsAny(text[len(text)-1:], "]}")
}
