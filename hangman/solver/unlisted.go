package solver

import (
	"context"
	"slices"
	"strings"
)

// odds is, for each letter of a secret's words, the chance that it is a hit.
type odds struct {
	keys    []string // in the order first met, which settles ties
	chances map[string]float64
	words   int // weighed so far
}

// maxWords is how many unfinished words of a phrase are weighed for a move. By
// then some letter is all but sure.
const maxWords = 16

// add notes the chance that a letter is at one more place, or in one more word.
func (o *odds) add(key string, chance float64) {
	old, ok := o.chances[key]
	if !ok {
		o.keys = append(o.keys, key)
	}
	o.chances[key] = old + float64(chance*(1-old)) // the conversion rounds alike on all platforms
}

// nextUnlisted returns the likeliest letter of a secret that is not in the
// list, or "" if the list has no untried letter.
func (s *Solver) nextUnlisted(ctx context.Context, p *position) (best string, err error) {
	o := &odds{chances: map[string]float64{}}
	if err := s.weighParts(ctx, o, p, isSpace); err != nil {
		return "", err
	}
	for _, key := range o.keys {
		if best == "" || o.chances[key] > o.chances[best] {
			best = key
		}
	}
	return best, nil
}

func isSpace(place string) bool { return place != "" && strings.TrimSpace(place) == "" }

// weighParts cuts a position that no word fits at its gaps, and weighs the parts.
func (s *Solver) weighParts(ctx context.Context, o *odds, p *position, isGap func(place string) bool) error {
	for rest := p.places; len(rest) > 0 && o.words < maxWords; {
		end := slices.IndexFunc(rest, isGap)
		if end < 0 {
			end = len(rest)
		}
		word := rest[:end]
		rest = rest[min(end+1, len(rest)):]
		if !slices.Contains(word, "") {
			continue
		}
		word = word[slices.IndexFunc(word, p.isLetter):]
		for !p.isLetter(word[len(word)-1]) {
			word = word[:len(word)-1]
		}
		if err := s.weigh(ctx, o, p.part(word), len(word) < len(p.places)); err != nil {
			return err
		}
	}
	return nil
}

// weigh adds the chances of one word: by the words of the list that fit it, else
// by its parts between hyphens and the like, else by the model.
func (s *Solver) weigh(ctx context.Context, o *odds, p *position, mayBeListed bool) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if mayBeListed {
		found, err := s.find(ctx, p)
		if err != nil {
			return err
		}
		if len(found.rows) > 0 {
			o.words++
			found.weigh(o)
			return nil
		}
	}
	if p.shape != "" {
		return s.weighParts(ctx, o, p, func(place string) bool { return !p.isLetter(place) })
	}
	m, err := s.model(ctx, p.rule)
	if err != nil {
		return err
	}
	o.words++
	m.weigh(o, p.clues(m.alphabet, new(cluesBuffer)))
	return nil
}

func (m matches) weigh(o *odds) {
	for s, t := range m.shelf.count(make([]tally, len(m.shelf.keys)), m.rows) {
		if t.rows > 0 && !m.tried.has(symbol(s)) {
			o.add(m.shelf.keys[s], float64(t.rows)/float64(len(m.rows)))
		}
	}
}

// nextInOrder is the last resort: the first untried letter of the game's
// alphabet, or else of the list, whose rarest letters a model may not have met.
func (s *Solver) nextInOrder(p *position, alphabet []string, language string) (string, error) {
	for _, text := range slices.Concat(alphabet, s.words.Alphabet(language)) {
		if key, err := p.rule.One(text); err == nil && !p.hasTried(key) {
			return key, nil
		}
	}
	return "", ErrNoLetterLeft
}

// foreign reports whether the list, which gave the letter best, is in another
// script than the game's language.
func (s *Solver) foreign(best string, p *position, alphabet []string) bool {
	if p.rule == 0 || len(alphabet) == 0 || p.rule.Lists(best) || slices.Contains(alphabet, best) {
		return false
	}
	return !slices.ContainsFunc(s.words.Alphabet(""), p.rule.Lists)
}
