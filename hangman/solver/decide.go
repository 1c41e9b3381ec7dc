package solver

import (
	"context"
	"encoding/binary"
)

// decisionKey is all of a position that a search depends on.
type decisionKey struct {
	shelfKey
	strategy Strategy
	lives    int
	texts    string
}

func (p *position) decisionKey(strategy Strategy, lives int) decisionKey {
	key := make([]byte, 0, 128)
	for _, texts := range [...][]string{p.places, p.tried[0], p.tried[1], p.wrong} {
		key = binary.AppendUvarint(key, uint64(len(texts)))
		for _, text := range texts {
			key = append(binary.AppendUvarint(key, uint64(len(text))), text...)
		}
	}
	return decisionKey{shelfKey{p.rule, p.filter}, strategy, lives, string(key)}
}

// nextListed returns the strategy's letter, or "" if no word of the list fits.
func (s *Solver) nextListed(ctx context.Context, p *position, strategy Strategy, lives int) (string, error) {
	if strategy == Greedy || lives <= 0 { // with no limit, any play wins
		return s.greedy(ctx, p)
	}
	key := p.decisionKey(strategy, lives)
	if best, ok := s.decisions.peek(key); ok {
		return best, nil
	}
	found, err := s.find(ctx, p)
	if err != nil || len(found.rows) == 0 {
		return "", err
	}
	if len(found.rows) <= lives { // each miss rules out a word, so none is lost
		return found.shelf.keys[found.shelf.likeliest(found.rows, found.tried)], nil
	}
	return s.decisions.get(ctx, key, func() (string, error) {
		s.decisions.charge(len(key.texts) + len(key.filter.Theme))
		best, err := found.search(ctx, strategy, lives)
		return found.shelf.keys[best], err
	})
}
