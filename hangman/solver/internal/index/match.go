package index

import (
	"slices"

	"guessgames.example/guessgames/hangman/solver/internal/alphabet"
)

// Find returns the words that fit the board, less those that were guessed whole
// and were wrong.
func (x *Index) Find(b *alphabet.Board, wrong []string) Candidates {
	root := x.roots[b.Shape]
	if root == nil {
		return Candidates{}
	}
	pattern := x.alphabet.Pattern(b, new(alphabet.PatternBuffer))
	shortlist, _ := x.descend(root, &pattern)
	rows := x.filter(nil, shortlist, root.rows, &pattern, wrong)
	return Candidates{index: x, rows: rows, tried: pattern.Tried}
}

// Greedy returns the letter that is in the most of the words that Find would
// return, or "" if there is none. When the game so far has been played greedily,
// it reads the letter from the tree and looks at no word.
func (x *Index) Greedy(b *alphabet.Board, wrong []string) string {
	root := x.roots[b.Shape]
	if root == nil {
		return ""
	}
	var buf alphabet.PatternBuffer
	pattern := x.alphabet.Pattern(b, &buf)
	shortlist, best := x.descend(root, &pattern)
	if best == alphabet.Blank || len(wrong) > 0 {
		rows := x.filter(make([]uint32, 0, minLeafRows), shortlist, root.rows, &pattern, wrong)
		best = x.likeliest(rows, pattern.Tried)
	}
	return x.alphabet.Key(best)
}

// filter appends to dst, which must be empty, the rows of the shortlist that fit
// the pattern with the very accents shown. If there are none, it ignores accents
// and reads all the rows, because the shortlist was chosen by accent too.
func (x *Index) filter(dst, shortlist, all []uint32, p *alphabet.Pattern, wrong []string) []uint32 {
	dst = x.appendFitting(dst, shortlist, p, true, wrong)
	if len(dst) == 0 && (x.alphabet.Accented() || !slices.Equal(p.Exact, p.Bases)) {
		dst = x.appendFitting(dst, all, p, false, wrong)
	}
	return dst
}

// appendFitting appends the rows that fit the pattern, and spell none of the wrong words.
func (x *Index) appendFitting(dst, rows []uint32, p *alphabet.Pattern, accents bool, wrong []string) []uint32 {
	letters := x.alphabet
	for _, row := range rows {
		if letters.Fits(x.word(row), p, accents) {
			dst = append(dst, row)
		}
	}
	if len(wrong) == 0 {
		return dst
	}
	isWrong := letters.SpelledAs(wrong)
	return slices.DeleteFunc(dst, func(row uint32) bool { return isWrong(x.word(row)) })
}
