package masked

import "iter"

// Log is the moves of a game in little memory: for each, a kind and a text.
// A kind is stored as a byte that no UTF-8 text has, so it also ends the text
// before it.
type Log []byte

// Kind is a sort of move, from 0 to 7. Each engine names its own.
type Kind byte

const firstKind = 0xF8

// Add appends a move.
func (l *Log) Add(kind Kind, text string) {
	if *l == nil {
		*l = make(Log, 0, 32) // enough for most games
	}
	*l = append(*l, firstKind+byte(kind))
	if len(text) == 1 {
		*l = append(*l, text[0]) // spares a call to memmove
	} else {
		*l = append(*l, text...)
	}
}

// All yields the moves in order.
func (l Log) All() iter.Seq2[Kind, string] {
	return func(yield func(Kind, string) bool) {
		for rest := string(l); rest != ""; {
			end := 1
			for end < len(rest) && rest[end] < firstKind {
				end++
			}
			if !yield(Kind(rest[0]-firstKind), rest[1:end]) {
				return
			}
			rest = rest[end:]
		}
	}
}
