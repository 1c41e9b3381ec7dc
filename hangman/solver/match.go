package solver

import (
	"context"
	"slices"

	"guessgames.example/guessgames/wordlist"
)

// matches is the words of a shelf that fit a position.
type matches struct {
	shelf *shelf
	rows  []uint32
	tried letterSet
}

// lookUp calls try on the shelf of the secret's theme and level and, unless that
// succeeds, on the shelf of all words. root has the words of the right shape.
func (s *Solver) lookUp(ctx context.Context, p *position, try func(sh *shelf, root *node) bool) error {
	wide := wordlist.Filter{Length: p.filter.Length}
	for filter := p.filter; ; filter = wide {
		sh, err := s.shelf(ctx, shelfKey{p.rule, filter})
		if err != nil {
			return err
		}
		if root := sh.shapes[p.shape]; root != nil && try(sh, root) || filter == wide {
			return nil
		}
	}
}

// find returns the words that fit the position.
func (s *Solver) find(ctx context.Context, p *position) (found matches, err error) {
	err = s.lookUp(ctx, p, func(sh *shelf, root *node) bool {
		c := p.clues(sh.alphabet, new(cluesBuffer))
		near, _ := sh.descend(root, &c)
		found = matches{sh, sh.sift(nil, root, near, p, &c), c.tried}
		return len(found.rows) > 0
	})
	return found, err
}

// greedy returns the letter that is in the most words that fit the position,
// or "" if there are none.
func (s *Solver) greedy(ctx context.Context, p *position) (key string, err error) {
	err = s.lookUp(ctx, p, func(sh *shelf, root *node) bool {
		var buf cluesBuffer
		c := p.clues(sh.alphabet, &buf)
		near, best := sh.descend(root, &c)
		if best == blank || len(p.wrong) > 0 {
			best = sh.likeliest(sh.sift(make([]uint32, 0, leafRows), root, near, p, &c), c.tried)
		}
		key = sh.keys[best]
		return best != blank
	})
	return key, err
}

// sift fills an empty slice with the rows that fit: those of near with the very
// accents shown or, failing that, those of root with any.
func (sh *shelf) sift(rows []uint32, root *node, near []uint32, p *position, c *clues) []uint32 {
	for _, row := range near {
		if sh.fits(row, c, true) {
			rows = append(rows, row)
		}
	}
	if rows = sh.dropWrong(rows, p.wrong); len(rows) > 0 || !sh.accented && slices.Equal(c.exact, c.plain) {
		return rows
	}
	for _, row := range root.rows {
		if sh.fits(row, c, false) {
			rows = append(rows, row)
		}
	}
	return sh.dropWrong(rows, p.wrong)
}

func (sh *shelf) fits(row uint32, c *clues, accents bool) bool {
	for i, s := range sh.word(row) {
		if plain := sh.letters[s]; c.plain[i] == blank {
			if c.tried.has(plain) {
				return false
			}
		} else if plain != c.plain[i] || accents && s != c.exact[i] {
			return false
		}
	}
	return true
}

// dropWrong removes the rows that were guessed whole.
func (sh *shelf) dropWrong(rows []uint32, wrong []string) []uint32 {
	if len(wrong) == 0 {
		return rows
	}
	spellings := make(map[string]bool, len(wrong))
	for _, word := range wrong {
		spellings[sh.rule.Spelling(word)] = true
	}
	var spelling []byte
	return slices.DeleteFunc(rows, func(row uint32) bool {
		spelling = spelling[:0]
		for _, s := range sh.word(row) {
			spelling = append(spelling, sh.keys[s]...)
		}
		return spellings[string(spelling)]
	})
}

// texts returns the words as the list has them. One that it has under several
// themes comes once.
func (m matches) texts() []string {
	if len(m.rows) == 0 {
		return nil
	}
	words := make([]string, len(m.rows))
	for i, row := range m.rows {
		words[i] = m.shelf.list.At(int(row)).Word
	}
	if len(m.shelf.list.Themes()) == 0 {
		return words
	}
	seen := map[string]bool{}
	return slices.DeleteFunc(words, func(word string) bool {
		repeat := seen[word]
		seen[word] = true
		return repeat
	})
}
