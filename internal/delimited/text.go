package delimited

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/lazy"
)

const exportAdvice = "export it as CSV or plain text"

// readText is the first stage. It returns all of r as UTF-8, with LF for every
// line end.
func readText(r io.Reader, enc encoding.Encoding) (string, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxFile+1))
	if err != nil {
		return "", fmt.Errorf("reading the file: %w", err)
	}
	if err := checkSignature(data); err != nil {
		return "", err
	}
	if len(data) > MaxFile {
		return "", Refuse(0, guessgames.TooLong, "", "the file is larger than the limit of %d MiB", MaxFile>>20)
	}
	decoded, _, err := transform.Bytes(unicode.BOMOverride(cmp.Or(enc, encoding.Nop).NewDecoder()), data)
	if err != nil {
		return "", fmt.Errorf("decoding the file: %w", err)
	}
	text := strings.ReplaceAll(strings.ReplaceAll(string(decoded), "\r\n", "\n"), "\r", "\n")
	if i := strings.IndexByte(text, 0); i >= 0 {
		return "", WrongFormat(lineAt(text, i), "binary", "Encoding", "binary, with a NUL byte: "+exportAdvice+", or if it is UTF-16, name that encoding")
	}
	switch i := strings.IndexRune(text, utf8.RuneError); { // this finds invalid bytes too
	case i < 0 && fenced.Matches(text):
		return fenced.Regexp().ReplaceAllString(text, "$1"), nil
	case i < 0:
		return text, nil
	case enc != nil:
		return "", Refuse(lineAt(text, i), guessgames.NotText, "Encoding", "the text is not in the named encoding: name another, or save the file as UTF-8")
	case utf8.Valid(data):
		return "", Refuse(lineAt(text, i), guessgames.NotText, "", "a character was lost before the text was saved, and U+FFFD stands for it: correct it")
	default:
		return "", Refuse(lineAt(text, i), guessgames.NotText, "Encoding", "the text is not UTF-8: save the file as UTF-8, or name its encoding, such as windows-1252")
	}
}

// lineAt returns the number of the line that holds text[i].
func lineAt(text string, i int) int { return 1 + strings.Count(text[:i], "\n") }

// fenced is a file in a Markdown code block, and its text. Every line keeps its number.
var fenced = lazy.Pattern{Expr: "^```[^\\n\\t;|,]*(?s:(\\n.*))\\n```\\s*$"}

// WrongFormat returns the error for a file that is in a format which is not read.
// what describes the file, and says what to do with it.
func WrongFormat(line int, format, option, what string) error {
	return &guessgames.FileError{Line: line, Reason: guessgames.WrongFormat, Format: format, Option: option, Detail: "the file is " + what}
}

// pictureStart is how a picture starts, but for a JPEG. A byte that is no text matches U+FFFD.
var pictureStart = lazy.Pattern{Expr: `(?s)^(\x{fffd}PNG|GIF8[79]a|II\*\x00|MM\x00\*|RIFF.{1,4}WEBP|BM.{1,4}\x00{4}|\x00...ftyp(hei|mif1|avif))`}

// checkSignature refuses a file that starts as another format does.
func checkSignature(data []byte) error {
	switch start := string(data[:min(len(data), 16)]); {
	case strings.HasPrefix(start, "PK\x03\x04") && bytes.Contains(data, []byte("collection.anki2")):
		return WrongFormat(0, "anki", "", "an Anki package: read it with package flashcard/anki, or export it as Notes in Plain Text")
	case strings.HasPrefix(start, "PK\x03\x04"):
		return WrongFormat(0, "zip", "", "a workbook or another zip archive: read an .xlsx with package workbook, or "+exportAdvice)
	case strings.HasPrefix(start, "\xd0\xcf\x11\xe0"):
		return WrongFormat(0, "office", "", "an older Office document, or has a password: save it as .xlsx without one, or "+exportAdvice)
	case strings.HasPrefix(start, "%PDF-"):
		return WrongFormat(0, "pdf", "", "a PDF document: copy its text into a plain text file")
	case strings.HasPrefix(start, `{\rtf1`):
		return WrongFormat(0, "rtf", "", "a rich text document: "+exportAdvice)
	case strings.HasPrefix(start, "\xff\xd8\xff"), pictureStart.Matches(start):
		return WrongFormat(0, "picture", "", "a picture, whose words cannot be read: type or paste them as text")
	}
	return nil
}

// checkDocument refuses XML and HTML, whose commas separate no columns.
func checkDocument(text string) error {
	const cure = ", not rows of text: export it as CSV, or if it is rows, name their separator"
	switch text = trim(text); {
	case strings.HasPrefix(text, "<?xml ") && strings.HasSuffix(text, ">"), strings.HasPrefix(text, "<svg ") && strings.HasSuffix(text, "</svg>"):
		return WrongFormat(0, "xml", "Separator", "XML"+cure)
	case strings.HasPrefix(text, "<") && strings.HasSuffix(text, "</html>") && strings.Contains(text, "</body>"):
		return WrongFormat(0, "html", "Separator", "HTML"+cure)
	}
	return nil
}

// padding is what a spreadsheet may add to the end of a declaration.
const padding = candidates + ` "`

// declaration is Anki's "#key:value", the "tags:x" of Anki 2.0, or Excel's "sep=;".
var declaration = lazy.Pattern{Expr: `^(?i:#\s*(separator|columns|html|tags|notetype|deck|(guid|notetype|deck|tags) column|if matches|match scope))\s*:` +
	`|^(tags:[^ \t;|,][^\t;|,]*|(?i:sep)=(\pL+|.))[\t;|, ]*$`}

// preamble is what the lines above the rows declare.
type preamble struct {
	Anki bool // the file has Anki's declarations
	// The value of each, such as "deck", without its padding and as it is written.
	Declared, written map[string]string
	separator         string
	start             scanner // of the rows below the declarations, without a separator
}

func readPreamble(text string) (preamble, error) {
	p := preamble{Declared: map[string]string{}, written: map[string]string{}, start: scanner{text: text}}
	pos, number := 0, 0
	for line := range strings.Lines(text) {
		pos += len(line)
		number++
		line = strings.TrimLeft(strings.TrimSuffix(line, "\n"), " \ufeff")
		if strings.HasPrefix(line, `"`) { // as a spreadsheet may save it
			line = strings.ReplaceAll(line, `"`, "")
		}
		if len(line) <= MaxField && declaration.Matches(line) {
			mark := strings.IndexAny(line, ":=")
			key, value := nameKey(strings.TrimPrefix(line[:mark], "#")), line[mark+1:]
			p.written[key], p.Declared[key] = value, norm.NFC.String(trim(strings.TrimRight(value, padding)))
			p.Anki = p.Anki || line[0] == '#' || key == "tags"
			p.start = scanner{text: text, pos: pos, lines: number, anki: p.Anki}
			if (key == "separator" || key == "sep") && !p.declareSeparator(value) {
				return p, Refuse(number, guessgames.BadValue, "", "the header line %q names no separator", excerpt(line))
			}
		} else if !strings.HasPrefix(line, "#") && strings.Trim(line, padding) != "" {
			break
		}
	}
	return p, nil
}

// oneCharacter is a separator that is not given by its name.
var oneCharacter = lazy.Pattern{Expr: `^ *([^"])[\t;|, "]*$`}

// declareSeparator accepts a separator's name, or one character.
func (p *preamble) declareSeparator(value string) (ok bool) {
	if match := oneCharacter.Regexp().FindStringSubmatch(value); match != nil {
		p.separator = match[1]
		return true
	}
	p.separator, ok = separatorNamed(trim(strings.TrimRight(value, padding)))
	return ok && p.separator != ""
}
