// Package index finds the words of a list that fit a board, and the letter that
// is in the most of them.
//
// An [Index] holds the words of one length, and refers to each by its row, which
// is its position in the list. The rows are grouped by shape, and each group is
// the root of a decision tree that narrows a look-up to a few rows.
package index

import (
	"context"

	"guessgames.example/guessgames/hangman/solver/internal/alphabet"
	"guessgames.example/guessgames/internal/letter"
	"guessgames.example/guessgames/internal/preempt"
	"guessgames.example/guessgames/wordlist"
)

// Index holds words of one length, spelled in symbols. Make it with a [Builder].
// It is safe for concurrent use.
type Index struct {
	alphabet *alphabet.Alphabet
	list     *wordlist.List
	length   int               // the number of letters in each word
	symbols  []alphabet.Symbol // the letters of all the words, row after row
	roots    map[string]*node  // the decision tree for each shape
	onGrow   func(bytes int)
}

func (x *Index) word(row uint32) []alphabet.Symbol {
	return x.symbols[int(row)*x.length:][:x.length]
}

// Builder builds an Index, in as many sittings as deadlines call for.
type Builder struct {
	index *Index
	next  int // the first row that is not yet indexed
}

// batchSize is how many words a Builder adds between checks of its context.
const batchSize = 4096

// NewBuilder starts an index of a list whose words all have the given number of
// letters. Whenever a look-up extends a tree, the index reports the memory that
// this took to onGrow.
func NewBuilder(list *wordlist.List, length int, rule letter.Rule, onGrow func(bytes int)) *Builder {
	return &Builder{index: &Index{
		alphabet: alphabet.New(rule),
		list:     list,
		length:   length,
		symbols:  make([]alphabet.Symbol, 0, list.Len()*length),
		roots:    map[string]*node{},
		onGrow:   onGrow,
	}}
}

// Run adds the remaining words and returns the index. If ctx ends first, Run
// returns its error, and the next call carries on from there.
func (b *Builder) Run(ctx context.Context) (*Index, error) {
	for b.next < b.index.list.Len() {
		if err := b.index.add(b.next); err != nil {
			return nil, err
		}
		b.next++
		if b.next%batchSize == 0 && preempt.Err(ctx) != nil {
			return nil, ctx.Err()
		}
	}
	return b.index, nil
}

// Bytes estimates the memory that the index takes before its first look-up.
func (b *Builder) Bytes() int {
	x := b.index
	return x.alphabet.Bytes() + 2*cap(x.symbols) + rowBytes*b.next + 2*nodeBytes*len(x.roots)
}

// add appends the letters of a row, and files the row under its shape.
func (x *Index) add(row int) error {
	var shape []byte
	for place := range x.alphabet.Rule().Places(x.list.At(row).Word) {
		if !place.Letter {
			lettersBefore := len(x.symbols) - row*x.length
			shape = alphabet.AppendShape(shape, lettersBefore, place.Key)
			continue
		}
		s, err := x.alphabet.Add(place)
		if err != nil {
			return err
		}
		x.symbols = append(x.symbols, s)
	}
	root := x.roots[string(shape)]
	if root == nil {
		root = new(node)
		x.roots[string(shape)] = root
	}
	root.rows = append(root.rows, uint32(row))
	return nil
}

// tally counts the words that have one letter.
type tally struct {
	words   uint32
	lastRow uint32 // the last row counted, plus one, so that no word counts twice
}

func (t *tally) add(row uint32) {
	words := t.words
	if t.lastRow != row+1 {
		words++
	}
	*t = tally{words: words, lastRow: row + 1}
}

// count fills in tallies, which must have a zero tally for each symbol.
func (x *Index) count(tallies []tally, rows []uint32) {
	letters := x.alphabet
	for _, row := range rows {
		for _, s := range x.word(row) {
			tallies[letters.Base(s)].add(row)
			for _, other := range letters.Others(s) {
				tallies[other].add(row)
			}
		}
	}
}

// likeliest returns the untried letter that the most rows have, or Blank if they
// have none. Ties go to the first in the alphabet.
func (x *Index) likeliest(rows []uint32, tried alphabet.Set) alphabet.Symbol {
	var buf [64]tally
	tallies := alphabet.Zeroed(buf[:], x.alphabet.Len())
	x.count(tallies, rows)
	best, most := alphabet.Blank, uint32(0)
	for s, t := range tallies {
		if t.words > most && !tried.Has(alphabet.Symbol(s)) {
			best, most = alphabet.Symbol(s), t.words
		}
	}
	return best
}
