package reading

import "unicode/utf8"

// Distance returns how many edits turn a into b, or most+1 if that is more than
// most. An edit adds, drops or changes a character, or swaps two neighbours: this
// is the optimal string alignment distance. It takes time in proportion to
// most times the length of the texts.
func Distance(a, b string, most int) int {
	tooMany := most + 1
	if longer := utf8.RuneCountInString(a) - utf8.RuneCountInString(b); max(longer, -longer) > most {
		return tooMany
	}
	x, y := []rune(a), []rune(b)
	// row[j] is the distance from x[:i] to y[:j], and the other two rows are those
	// for i-1 and i-2. Only the band of cells within most of the diagonal is filled.
	row, above, twoAbove := make([]int, len(y)+1), make([]int, len(y)+1), make([]int, len(y)+1)
	for i := range len(x) + 1 {
		row, above, twoAbove = twoAbove, row, above
		for j := max(i-tooMany, 0); j <= min(i+tooMany, len(y)); j++ {
			switch {
			case i == 0 || j == 0 || i-j == tooMany || j-i == tooMany:
				row[j] = max(i-j, j-i)
			case x[i-1] == y[j-1]:
				row[j] = above[j-1]
			case i > 1 && j > 1 && x[i-1] == y[j-2] && x[i-2] == y[j-1]:
				row[j] = 1 + min(above[j], row[j-1], twoAbove[j-2])
			default:
				row[j] = 1 + min(above[j], row[j-1], above[j-1])
			}
		}
	}
	return min(row[len(y)], tooMany)
}
