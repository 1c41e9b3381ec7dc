// Package masked is the word that guess and hangman uncover letter by letter.
// Its letters are guesses as [letter.Rule.One] returns them.
package masked

import (
	"slices"
	"strings"
	"unicode/utf8"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/engine"
	"guessgames.example/guessgames/internal/letter"
)

// Word is a secret, and the letters tried against it.
type Word struct {
	Rule   letter.Rule
	secret string
	tried  letter.Set

	// These describe the secret. Clones share them, so they are replaced, and
	// never changed in place.
	needed   letter.Set // each letter that is the only one to find some place
	eitherOr []string   // for each place that several letters find, those letters

	missing int // how many of the needed letters are not yet tried
}

// Start makes a zero Word ready to play, or refuses the secret or the language.
func (w *Word) Start(secret, language string) error {
	rule, err := letter.For(language)
	if err != nil {
		return err
	}
	if err := engine.CheckText(guessgames.ErrInvalidConfig, "secret", secret); err != nil {
		return err
	}
	w.Rule = rule
	w.SetSecret(secret)
	if w.Solved() {
		return engine.Refuse(guessgames.ErrInvalidConfig, guessgames.NoLetters, 0, "the secret has no letter")
	}
	return nil
}

// SetSecret changes the secret, and keeps the letters tried.
func (w *Word) SetSecret(secret string) {
	*w = Word{Rule: w.Rule, secret: secret, tried: w.tried}
	for p := range w.Rule.Places(secret) {
		if !p.Letter {
			continue
		}
		finders := p.Key
		if len(finders) > 1 { // Each of a to z is found by itself alone.
			finders = w.Rule.Finders(p)
		}
		if !isOneLetter(finders) {
			w.eitherOr = append(w.eitherOr, finders)
		} else if w.needed.Add(finders) && !w.tried.Has(finders) {
			w.missing++
		}
	}
}

// Secret returns the secret as it was written.
func (w *Word) Secret() string { return w.secret }

// Tried reports whether the letter was tried.
func (w *Word) Tried(key string) bool { return w.tried.Has(key) }

// Try reports whether the letter finds a place of the secret, and whether it
// was tried before.
func (w *Word) Try(key string) (found, repeat bool) {
	repeat = !w.tried.Add(key)
	if w.needed.Has(key) {
		if !repeat {
			w.missing--
		}
		return true, repeat
	}
	for _, finders := range w.eitherOr {
		if strings.Contains(finders, key) {
			return true, repeat
		}
	}
	return false, repeat
}

// Solved reports whether every place is shown.
func (w *Word) Solved() bool { return w.missing == 0 && w.SolvedBy("") }

// SolvedBy reports whether every place would be shown if the letter were tried.
func (w *Word) SolvedBy(key string) bool {
	missing := w.missing
	if w.needed.Has(key) && !w.tried.Has(key) {
		missing--
	}
	return missing == 0 && !slices.ContainsFunc(w.eitherOr, func(finders string) bool { return !w.anyTried(finders, key) })
}

// anyTried reports whether one of the finders was tried, or is the letter extra.
func (w *Word) anyTried(finders, extra string) bool {
	if isOneLetter(finders) {
		return finders == extra || w.tried.Has(finders)
	}
	for key := range strings.SplitSeq(finders, "") {
		if key == extra || w.tried.Has(key) {
			return true
		}
	}
	return false
}

func isOneLetter(finders string) bool {
	return len(finders) == 1 || utf8.RuneCountInString(finders) == 1
}

// hides reports whether a place would be hidden if extra had been tried too.
func (w *Word) hides(p letter.Place, extra string) bool {
	if len(p.Key) == 1 {
		return p.Letter && p.Key != extra && !w.tried.Has(p.Key)
	}
	return p.Letter && !w.anyTried(w.Rule.Finders(p), extra)
}

// Shown returns the text of each place of the secret, or "" where it is hidden.
func (w *Word) Shown() []string {
	shown := make([]string, 0, utf8.RuneCountInString(w.secret))
	for p := range w.Rule.Places(w.secret) {
		if w.hides(p, "") {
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
		if w.hides(p, key) {
			dst = append(dst, Blank)
		} else {
			dst = append(dst, p.Text...)
		}
	}
	return dst
}

// FirstHidden returns a letter that finds the first place that would be hidden
// if the secret were text, or "" if none would be.
func (w *Word) FirstHidden(text string) (key string) {
	for p := range w.Rule.Places(text) {
		if w.hides(p, "") {
			return w.Rule.Finder(p)
		}
	}
	return ""
}

// Untried returns the letters of an alphabet that are in neither list.
func Untried(alphabet, matched, unmatched []string) []string {
	tried := letter.SetOf(slices.Concat(matched, unmatched))
	return slices.DeleteFunc(slices.Clone(alphabet), tried.Has)
}

// Clone returns a word whose guesses are independent of w's.
func (w *Word) Clone() Word {
	clone := *w
	clone.tried = w.tried.Clone()
	return clone
}
