// Package masked is the word that guess and hangman uncover letter by letter.
package masked

import (
	"slices"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/engine"
	"guessgames.example/guessgames/internal/letter"
)

// Word is a secret, and the letters tried against it.
type Word struct {
	Rule    letter.Rule
	text    string
	letters letter.Set // of text
	tried   letter.Set
	hidden  int // distinct letters of text that are not tried
}

// Start makes a zero Word ready to play, or refuses the secret or the language.
func (w *Word) Start(secret, language string) (err error) {
	if w.Rule, err = letter.For(language); err != nil {
		return err
	}
	if err := engine.CheckText(guessgames.ErrInvalidConfig, "secret", secret); err != nil {
		return err
	}
	if w.Become(secret); w.hidden == 0 {
		return engine.Refuse(guessgames.ErrInvalidConfig, guessgames.NoLetters, 0, "the secret has no letter")
	}
	return nil
}

// Become changes the secret, and keeps the letters tried.
func (w *Word) Become(secret string) {
	w.text, w.letters, w.hidden = secret, letter.Set{}, 0
	for p := range w.Rule.Places(secret) {
		if p.Letter && w.letters.Add(p.Key) && !w.tried.Has(p.Key) {
			w.hidden++
		}
	}
}

// Secret returns the secret as it was written.
func (w *Word) Secret() string { return w.text }

// Has reports whether the secret has the letter.
func (w *Word) Has(key string) bool { return w.letters.Has(key) }

// Tried reports whether the letter was tried.
func (w *Word) Tried(key string) bool { return w.tried.Has(key) }

// Hidden returns how many distinct letters are still to be found.
func (w *Word) Hidden() int { return w.hidden }

// Tally returns how many of the letters tried were found, and how many not.
func (w *Word) Tally() (found, missed int) {
	found = w.letters.Len() - w.hidden
	return found, w.tried.Len() - found
}

// Try reports whether the secret has the letter, and whether it was tried before.
func (w *Word) Try(key string) (found, repeat bool) {
	found, repeat = w.letters.Has(key), !w.tried.Add(key)
	if found && !repeat {
		w.hidden--
	}
	return found, repeat
}

// Shown returns the text of each place of the secret, or "" where it is hidden.
func (w *Word) Shown() []string {
	shown := make([]string, 0, min(len(w.text), 32))
	for p := range w.Rule.Places(w.text) {
		if w.hides(p) {
			p.Text = ""
		}
		shown = append(shown, p.Text)
	}
	return shown
}

// Blank stands for a hidden place in a mask. No UTF-8 text has this byte.
const Blank = 0xFF

// AppendMask appends what the player would see if the secret were text, and
// the letter key, unless that is empty, had been tried too.
func (w *Word) AppendMask(dst []byte, text, key string) []byte {
	for p := range w.Rule.Places(text) {
		if w.hides(p) && p.Key != key {
			dst = append(dst, Blank)
		} else {
			dst = append(dst, p.Text...)
		}
	}
	return dst
}

// FirstHidden returns the first letter that would be hidden if the secret were text.
func (w *Word) FirstHidden(text string) (key string) {
	for p := range w.Rule.Places(text) {
		if w.hides(p) {
			return p.Key
		}
	}
	return ""
}

func (w *Word) hides(p letter.Place) bool { return p.Letter && !w.tried.Has(p.Key) }

// Untried returns the letters of an alphabet that are in neither list.
func Untried(alphabet, matched, unmatched []string) []string {
	var tried letter.Set
	for _, key := range slices.Concat(matched, unmatched) {
		tried.Add(key)
	}
	return slices.DeleteFunc(slices.Clone(alphabet), tried.Has)
}

// Clone returns a word that goes its own way. The secret's letters never
// change in place, so the two share them.
func (w *Word) Clone() Word {
	clone := *w
	clone.tried = w.tried.Clone()
	return clone
}
