package hangman

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"guessgames.example/guessgames/internal/letter"
	"guessgames.example/guessgames/internal/masked"
	"guessgames.example/guessgames/internal/pool"
	"guessgames.example/guessgames/wordlist"
)

// evil is the state of evil mode, in which the game does not commit to a word.
// The secret is always one of the candidates, and is swapped for another just
// before a move is judged. The rules and the snapshot are therefore those of an
// honest game.
type evil struct {
	candidates []string // every word that fits the history, in the list's order
	barred     []string // words that would fit, but that a Series has used
}

// findCandidates finds the words of the list that the secret could still be.
func (s *state) findCandidates(words *wordlist.List, allowed func(string) bool) {
	secret := s.word.Secret()
	filter := s.config.filter()
	filter.Length = letter.Count(secret)
	shown := s.word.AppendMask(nil, secret, "")
	s.evil = &evil{}
	var mask []byte
	for e := range words.In(s.config.Language).Select(filter).All() {
		mask = s.word.AppendMask(mask[:0], e.Word, "")
		if !bytes.Equal(mask, shown) || s.wrongWords.Len() > 0 && s.wrongWords.Has(s.word.Rule.Spelling(e.Word)) {
			continue
		}
		if allowed(e.Word) {
			s.evil.candidates = append(s.evil.candidates, e.Word)
		} else {
			s.evil.barred = append(s.evil.barred, e.Word)
		}
	}
	if !slices.Contains(s.evil.candidates, secret) { // the list was edited
		s.evil.candidates = append(s.evil.candidates, secret)
	}
}

// dodgeLetter keeps as many candidates as it can before a new letter is judged.
func (s *state) dodgeLetter(key string) {
	s.narrow(s.largestFamily(func(string) string { return key }, 0))
}

// dodgeHint does the same before a hint, which must leave a place hidden.
func (s *state) dodgeHint() { s.narrow(s.largestFamily(s.word.FirstHidden, 1)) }

// dodgeWord drops a guessed word from the candidates before it is judged, so the
// guess is right only if no other word is left.
func (s *state) dodgeWord(spelling string) {
	s.narrow(slices.DeleteFunc(slices.Clone(s.evil.candidates), func(word string) bool {
		return s.word.Rule.Spelling(word) == spelling
	}))
}

// largestFamily groups the candidates by what the player would see once the
// letter that reveal names is shown, and returns the largest group with at
// least minBlanks places hidden. Ties go to the group that shows the least.
func (s *state) largestFamily(reveal func(word string) (key string), minBlanks int) []string {
	type family struct {
		mask   string
		blanks int
		words  []string
	}
	families := map[string]*family{}
	var mask []byte
	for _, word := range s.evil.candidates {
		mask = s.word.AppendMask(mask[:0], word, reveal(word))
		f := families[string(mask)]
		if f == nil {
			f = &family{mask: string(mask), blanks: bytes.Count(mask, []byte{masked.Blank})}
			families[f.mask] = f
		}
		f.words = append(f.words, word)
	}
	var best family
	for _, f := range families { // The order is total, so that of the map does not matter.
		order := cmp.Or(
			cmp.Compare(len(f.words), len(best.words)),
			cmp.Compare(f.blanks, best.blanks),
			strings.Compare(f.mask, best.mask),
		)
		if f.blanks >= minBlanks && order > 0 {
			best = *f
		}
	}
	return best.words
}

// narrow keeps only the given candidates, and swaps the secret for one of them if
// it is not among them. With no candidates it does nothing.
func (s *state) narrow(candidates []string) {
	if len(candidates) == 0 {
		return
	}
	s.evil = &evil{candidates: candidates, barred: s.evil.barred}
	if secret := s.word.Secret(); !slices.Contains(candidates, secret) {
		s.word.SetSecret(pool.NextSecret(secret, candidates))
	}
}
