package flashcardcmd

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"guessgames.example/guessgames/flashcard"
	"guessgames.example/guessgames/wording"
)

// list prints the cards that have the tag, as JSON lines, which read back as the same cards.
func list(out io.Writer, deck *flashcard.Deck, tag string) error {
	w := bufio.NewWriter(out)
	var line bytes.Buffer
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	for card := range deck.All() {
		if !card.HasTag(tag) {
			continue
		}
		line.Reset()
		if err := encoder.Encode(card); err != nil {
			return err
		}
		if _, err := w.WriteString(escapeUnsafe(line.String())); err != nil {
			return err
		}
	}
	return w.Flush()
}

// escapeUnsafe escapes what JSON allows in a string but a terminal would obey, and
// U+FFFD, which a reader would take for damage to the file.
func escapeUnsafe(line string) string {
	if wording.Printable(line) == line && !strings.ContainsRune(line, utf8.RuneError) {
		return line
	}
	var safe []byte
	for _, c := range line {
		if text := string(c); wording.Printable(text) == text && c != utf8.RuneError {
			safe = append(safe, text...)
		} else {
			safe = fmt.Appendf(safe, `\u%04x`, c)
		}
	}
	return string(safe)
}
