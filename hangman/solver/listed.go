package solver

// This file picks a letter while some word of the list fits the position.

import (
	"context"
	"encoding/binary"

	"guessgames.example/guessgames/hangman/solver/internal/index"
	"guessgames.example/guessgames/hangman/solver/internal/search"
	"guessgames.example/guessgames/internal/letter"
	"guessgames.example/guessgames/wordlist"
)

// nextListed returns the strategy's letter, or "" if no word of the list fits.
func (s *Solver) nextListed(ctx context.Context, p *position, strategy Strategy, lives int) (string, error) {
	if strategy == Greedy || lives <= 0 { // When misses are unlimited, any play wins.
		return s.greedy(ctx, p)
	}
	key := newDecisionKey(p, strategy, lives)
	if decision := s.decisions.finished(key); decision != nil {
		return decision.value, decision.err
	}
	candidates, err := s.candidates(ctx, p)
	if err != nil || candidates.Len() == 0 {
		return "", err
	}
	if candidates.Len() <= lives { // Each miss rules out a word, so the game cannot be lost.
		return candidates.Likeliest(), nil
	}
	return s.decisions.get(ctx, key, func() job[string] {
		s.decisions.charge(len(key.texts) + len(p.theme))
		return search.New(candidates, lives, strategy == Search)
	})
}

// greedy returns the letter that is in the most words that fit the position,
// or "" if there are none.
func (s *Solver) greedy(ctx context.Context, p *position) (best string, err error) {
	err = s.lookUp(ctx, p, func(words *index.Index) bool {
		best = words.Greedy(&p.Board, p.wrong)
		return best != ""
	})
	return best, err
}

// candidates returns the words that fit the position.
func (s *Solver) candidates(ctx context.Context, p *position) (found index.Candidates, err error) {
	err = s.lookUp(ctx, p, func(words *index.Index) bool {
		found = words.Find(&p.Board, p.wrong)
		return found.Len() > 0
	})
	return found, err
}

// lookUp calls query with the index of the secret's theme and level. If query
// finds nothing there, it is called again with that of all the words of the length.
func (s *Solver) lookUp(ctx context.Context, p *position, query func(*index.Index) (found bool)) error {
	words, err := s.index(ctx, indexKey{rule: p.Rule, filter: p.filter()})
	if err != nil || query(words) || p.theme == "" && p.level == 0 {
		return err
	}
	words, err = s.index(ctx, indexKey{rule: p.Rule, filter: wordlist.Filter{Length: p.Length}})
	if err == nil {
		query(words)
	}
	return err
}

// indexKey says which words an index holds, and how it compares their letters.
type indexKey struct {
	rule   letter.Rule
	filter wordlist.Filter
}

// index returns the index for the key, which it builds on first use.
func (s *Solver) index(ctx context.Context, key indexKey) (*index.Index, error) {
	return s.indexes.get(ctx, key, func() job[*index.Index] {
		s.indexes.charge(len(key.filter.Theme))
		return index.NewBuilder(s.words.Select(key.filter), key.filter.Length, key.rule, s.indexes.charge)
	})
}

// decisionKey holds everything that the result of a search depends on.
type decisionKey struct {
	index    indexKey
	strategy Strategy
	lives    int
	texts    string // the places and the guesses, each prefixed with its length
}

func newDecisionKey(p *position, strategy Strategy, lives int) decisionKey {
	texts := make([]byte, 0, 128)
	for _, list := range [...][]string{p.Places, p.Matched, p.Unmatched, p.wrong} {
		texts = binary.AppendUvarint(texts, uint64(len(list)))
		for _, text := range list {
			texts = binary.AppendUvarint(texts, uint64(len(text)))
			texts = append(texts, text...)
		}
	}
	return decisionKey{
		index:    indexKey{rule: p.Rule, filter: p.filter()},
		strategy: strategy,
		lives:    lives,
		texts:    string(texts),
	}
}
