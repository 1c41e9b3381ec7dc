package wordlist

import (
	"fmt"
	"slices"
	"strconv"

	"guessgames.example/guessgames/internal/fold"
	"guessgames.example/guessgames/internal/letter"
)

// Level is how hard a word is: it rises with how rare and how long the word
// is. The zero Level means none in an [Entry], and any in a [Filter].
type Level int

// The levels, from young children to advanced learners.
const (
	Easy Level = iota + 1
	Medium
	Hard
)

var levelNames = [...]string{"", "easy", "medium", "hard"}

func (l Level) valid() bool { return 0 <= l && l <= Hard }

// String returns "easy", "medium", "hard", or "" for the zero Level.
func (l Level) String() string {
	if !l.valid() {
		return strconv.Itoa(int(l))
	}
	return levelNames[l]
}

// MarshalText returns the level's name.
func (l Level) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalText accepts a level's name in any case, or its number.
func (l *Level) UnmarshalText(text []byte) error {
	for i, name := range levelNames {
		if fold.String(string(text)) == name || string(text) == strconv.Itoa(i) {
			*l = Level(i)
			return nil
		}
	}
	return fmt.Errorf("level %.40q is not easy, medium or hard, nor 1, 2 or 3", text)
}

// ranking gives a level to the rows that have none, by their length.
type ranking struct {
	lengths []uint16 // the letters in each row
	levels  []Level  // by length, up to the longest
}

// rank splits the rows by length into thirds, as nearly as it can while words
// of one length share a level. The shortest are easy, and the longest hard.
func (t *table) rank() *ranking {
	lengths := make([]uint16, t.len())
	for row := range lengths {
		lengths[row] = uint16(letter.Count(t.word(row)))
	}
	counts := make([]int64, slices.Max(lengths)+1)
	for _, n := range lengths {
		counts[n]++
	}
	levels := make([]Level, len(counts))
	shorter, total := int64(0), int64(len(lengths))
	for n, count := range counts {
		switch {
		case shorter == 0:
			levels[n] = Easy
		case shorter+count == total:
			levels[n] = Hard
		default:
			// The middle word of this length stands at shorter + count/2. Find the
			// third of the list in which that falls, with both sides doubled.
			third := 3 * (2*shorter + count) / (2 * total)
			levels[n] = Easy + Level(third)
		}
		shorter += count
	}
	return &ranking{lengths: lengths, levels: levels}
}
