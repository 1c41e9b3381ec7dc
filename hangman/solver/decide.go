package solver

import (
	"context"
	"encoding/binary"
)

// decisionKey is all of a position that a search depends on.
type decisionKey struct {
	shelfKey
	lives int
	texts string
}

func (p *position) decisionKey() decisionKey {
	key := make([]byte, 0, 128)
	for _, texts := range [...][]string{p.places, p.view.Matched, p.view.Unmatched, p.wrong} {
		key = binary.AppendUvarint(key, uint64(len(texts)))
		for _, text := range texts {
			key = append(binary.AppendUvarint(key, uint64(len(text))), text...)
		}
	}
	return decisionKey{shelfKey{p.rule, p.filter}, p.view.MissesLeft, string(key)}
}

// nextListed returns the strategy's letter, or "" if no word of the list fits.
func (s *Solver) nextListed(ctx context.Context, p *position) (string, error) {
	if s.strategy == Greedy || p.view.MissesLeft <= 0 { // with no limit, any play wins
		return s.greedy(ctx, p)
	}
	key := p.decisionKey()
	if best, ok := s.decisions.peek(key); ok {
		return best, nil
	}
	found, err := s.find(ctx, p)
	if err != nil || len(found.rows) == 0 {
		return "", err
	}
	if len(found.rows) <= key.lives { // each miss rules out a word, so none is lost
		return found.shelf.keys[found.shelf.likeliest(found.rows, found.tried)], nil
	}
	return s.decisions.get(ctx, key, func() (string, error) {
		s.decisions.charge(len(key.texts) + len(key.filter.Theme))
		best, err := found.search(ctx, s.strategy, key.lives)
		return found.shelf.keys[best], err
	})
}
