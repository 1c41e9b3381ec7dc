package mastermind

import (
	"iter"
	"maps"
	"slices"
	"strings"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/engine"
	"guessgames.example/guessgames/internal/letter"
	"guessgames.example/guessgames/internal/pool"
	"guessgames.example/guessgames/mastermind/internal/rules"
	"guessgames.example/guessgames/wordlist"
)

// maxEvilCodes is the most codes that an Evil game without a list may have, since
// every move goes through them all.
const maxEvilCodes = 100_000

// evil is the state of a game that has not committed to a secret. The secret is
// always one of the candidates, which are those that fit every reply and hint,
// and is swapped for another just before a move is judged. The rules and the
// snapshot are therefore those of an honest game.
type evil struct {
	list *wordlist.List // of the secrets, or nil for every code
}

// turnEvil lets the secret move within the list or, if that is nil, among all codes.
func (s *state) turnEvil(list *wordlist.List) error {
	if list == nil && rules.CountCodes(s.rules.Length, len(s.rules.Pegs), s.rules.Distinct) > maxEvilCodes {
		return engine.Refuse(guessgames.ErrInvalidConfig, guessgames.TooLong, maxEvilCodes, "an Evil game is past the limit of %d codes", maxEvilCodes)
	}
	s.evil = &evil{list: list}
	return nil
}

// dodgeGuess keeps as many candidates as it can before a guess is judged. Ties go
// to the reply with the fewest exact symbols, so a guess is right only if no
// other candidate is left.
func (s *state) dodgeGuess(guess []string) {
	s.dodge(func(_ string, keys []string) string {
		reply := s.reply("", keys, guess)
		return string([]byte{byte(reply.Feedback.Exact), byte(reply.Feedback.Misplaced)}) + reply.Marks.String()
	})
}

// dodgeHint does the same before a hint reveals the symbol at index i.
func (s *state) dodgeHint(i int) {
	s.dodge(func(text string, _ []string) string { return Places(text)[i] })
}

// dodge groups the candidates by what the player would be shown, and moves the
// secret into the largest group. Ties go to the lowest text shown.
func (s *state) dodge(shown func(text string, keys []string) string) {
	if s.evil == nil {
		return
	}
	groups := map[string][]string{}
	for text, keys := range s.candidates() {
		reply := shown(text, keys)
		groups[reply] = append(groups[reply], text)
	}
	largest := slices.MaxFunc(slices.Sorted(maps.Keys(groups)), func(a, b string) int { return len(groups[a]) - len(groups[b]) })
	if shown(s.secret, s.keys) == largest {
		return
	}
	s.secret = pool.NextSecret(s.secret, groups[largest])
	code, _ := s.rules.Parse(rules.Secret, s.secret) // Every candidate suits the rules.
	s.keys = slices.Clone(code.Keys())
}

// mayBeSecret reports whether a guess is the secret, or one to which it could move.
func (s *state) mayBeSecret(guess []string) bool {
	if s.evil != nil {
		for _, keys := range s.candidates() {
			if slices.Equal(keys, guess) {
				return true
			}
		}
	}
	return slices.Equal(guess, s.keys)
}

// candidates yields the text and keys of each candidate. Codes that the game
// cannot tell apart count once. The present secret is always among them, even if
// the list was edited.
func (s *state) candidates() iter.Seq2[string, []string] {
	return func(yield func(string, []string) bool) {
		var seen letter.Set
		offer := func(text string, keys []string) (more bool) {
			unlikeHint := func(h Hint) bool { return Places(text)[h.Position-1] != h.Symbol }
			if s.misfit(keys) >= 0 || slices.ContainsFunc(s.hints, unlikeHint) || !seen.Add(strings.Join(keys, "\x00")) {
				return true
			}
			return yield(text, keys)
		}
		if offer(s.secret, s.keys) {
			s.rules.Codes(s.evil.list)(offer)
		}
	}
}
