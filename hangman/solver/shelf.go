package solver

import (
	"context"

	"guessgames.example/guessgames/internal/letter"
	"guessgames.example/guessgames/wordlist"
)

// shelf is the words of one length, spelled in symbols.
type shelf struct {
	*alphabet
	list    *wordlist.List
	length  int
	symbols []symbol         // of each row of list in turn
	shapes  map[string]*node // the rows, by what they have besides letters
	charge  func(bytes int)  // counts what the shelf takes as it grows
}

type shelfKey struct {
	rule   letter.Rule
	filter wordlist.Filter
}

// checkEvery is how many words a loop handles between looks at its context.
const checkEvery = 4096

func (s *Solver) shelf(ctx context.Context, key shelfKey) (*shelf, error) {
	return s.shelves.get(ctx, key, func() (*shelf, error) {
		sh := &shelf{alphabet: newAlphabet(key.rule), list: s.words.Select(key.filter), length: key.filter.Length, charge: s.shelves.charge}
		if err := sh.fill(ctx); err != nil {
			return nil, err
		}
		sh.charge(len(key.filter.Theme) + sh.bytes() + 2*len(sh.symbols) + 5*sh.list.Len() + 2*nodeBytes*len(sh.shapes))
		return sh, nil
	})
}

func (sh *shelf) fill(ctx context.Context) error {
	sh.symbols, sh.shapes = make([]symbol, 0, sh.list.Len()*sh.length), map[string]*node{}
	var shape []byte
	for row := range sh.list.Len() {
		if row%checkEvery == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		shape = shape[:0]
		for p := range sh.rule.Places(sh.list.At(row).Word) {
			if !p.Letter {
				shape = appendShape(shape, len(sh.symbols)-row*sh.length, p.Key)
				continue
			}
			s, err := sh.add(p)
			if err != nil {
				return err
			}
			sh.symbols = append(sh.symbols, s)
		}
		root := sh.shapes[string(shape)]
		if root == nil {
			root = new(node)
			sh.shapes[string(shape)] = root
		}
		root.rows = append(root.rows, uint32(row))
	}
	return nil
}

func (sh *shelf) word(row uint32) []symbol { return sh.symbols[int(row)*sh.length:][:sh.length] }

// tally counts, for each letter, the rows that have it.
type tally struct {
	rows uint32
	last uint32 // the latest of them, plus one
}

// count fills in a zeroed tally for each symbol.
func (sh *shelf) count(tallies []tally, rows []uint32) []tally {
	for _, row := range rows {
		for _, s := range sh.word(row) {
			t := &tallies[sh.letters[s]]
			n := t.rows
			if t.last != row+1 {
				n++
			}
			*t = tally{n, row + 1}
		}
	}
	return tallies
}

// likeliest returns the untried letter that the most rows have, or blank.
func (sh *shelf) likeliest(rows []uint32, tried letterSet) (best symbol) {
	var buf [64]tally
	most := uint32(0)
	for s, t := range sh.count(zeroed(buf[:], len(sh.keys)), rows) {
		if t.rows > most && !tried.has(symbol(s)) {
			best, most = symbol(s), t.rows
		}
	}
	return best
}
