package masked

import (
	"slices"
	"strings"

	"guessgames.example/guessgames/internal/letter"
	"guessgames.example/guessgames/internal/pool"
)

// Migration follows the letters of a version 1 game, and gives for each the
// letters that find at least the same places now.
type Migration struct {
	rule     letter.Rule
	Old      letter.V1
	keys     []string            // of the secret's letters in version 1, in order
	clusters map[string][]string // the secret's letters, by their key in version 1
	tried    map[string][]string // the letters that stand for each key that was tried
}

// Migrate begins the migration of a snapshot, given its word before the first move.
// It rewrites the snapshot's alphabet. It returns no Migration if that fails, or
// if the guesses mean what they meant, and so need none.
func Migrate(word *Word, language string, alphabet *string, guesses []string) (m *Migration, err error) {
	old, rule := letter.V1For(language), word.Rule
	*alphabet, err = pool.MigrateAlphabet(*alphabet, old, rule, rule.Offer)
	if err != nil || old.Agrees(rule, word.secret) && old.Agrees(rule, guesses...) {
		return nil, err
	}
	m = &Migration{rule: rule, Old: old, clusters: map[string][]string{}, tried: map[string][]string{}}
	for _, p := range old.Places(word.secret) {
		if p.Letter {
			m.keys = append(m.keys, p.Key)
			m.clusters[p.Key] = append(m.clusters[p.Key], p.Text)
		}
	}
	return m, nil
}

// OldGuess is a letter that was tried in version 1.
type OldGuess struct {
	Found, Repeat bool // as they were then
	// Letters are the guesses that replace it. If it was found, none of them is
	// a miss. If it was not, there is one at most.
	Letters []string
}

// Try migrates a guess. It reports false if that was not one letter.
func (m *Migration) Try(guess string) (OldGuess, bool) {
	places := m.Old.Places(guess)
	if len(places) != 1 || !places[0].Letter {
		return OldGuess{}, false
	}
	key := places[0].Key
	letters, repeat := m.tried[key]
	if !repeat {
		letters = m.lettersFor(guess, m.clusters[key])
		m.tried[key] = letters
	}
	return OldGuess{Found: len(m.clusters[key]) > 0, Repeat: repeat, Letters: letters}, true
}

// lettersFor returns the letters that stand for a guess which found the clusters.
func (m *Migration) lettersFor(guess string, clusters []string) (letters []string) {
	same, err := m.rule.One(guess)
	switch {
	case err != nil: // It is a letter no longer.
		return nil
	case len(clusters) == 0:
		return []string{same}
	}
	for _, cluster := range clusters {
		p, key := m.rule.First(cluster), same
		if !strings.Contains(m.rule.Finders(p), same) {
			key = m.rule.Finder(p)
		}
		if !slices.Contains(letters, key) {
			letters = append(letters, key)
		}
	}
	return letters
}

// FirstHidden returns the letter that a hint gave at this point, or "" if none
// was hidden.
func (m *Migration) FirstHidden() string {
	for _, key := range m.keys {
		if _, ok := m.tried[key]; !ok {
			return key
		}
	}
	return ""
}

// WithDropped adds to a snapshot's count of free repeats the moves that its
// migration dropped, so that a View's count of moves does not go back. A count
// that is damaged stays so.
func WithDropped(repeats, movesBefore, movesAfter int) int {
	if repeats < 0 {
		return repeats
	}
	return repeats + max(movesBefore-movesAfter, 0)
}
