package pool

import (
	"cmp"
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"strconv"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/engine"
	"guessgames.example/guessgames/internal/letter"
	"guessgames.example/guessgames/wordlist"
)

// Draw is how a game comes by its secret: at random, or as one of a numbered
// sequence of puzzles. The sequence runs in cycles, each of which has every secret
// once, in an order of its own. Which secret a Draw gives must never change.
type Draw struct {
	Random *rand.PCG // nil for a puzzle
	err    error     // of a source that could not seed Random

	// Game gives each game a sequence of its own, so that one game's puzzle does
	// not give away another's when a host uses one seed for both.
	Game   string
	Seed   uint64
	Number int // from 1, and 0 at random
	// InOrder takes the secrets as they are listed, for one cycle.
	InOrder bool
	// Codes says that digits and signs tell two secrets apart, as letters do.
	Codes bool
}

// Random returns a Draw that src decides.
func Random(src rand.Source) Draw {
	seeded, err := engine.Seed(src)
	return Draw{Random: seeded, err: err}
}

// Check refuses a nil source, a number that no puzzle has, and a puzzle for an evil
// game. A Draw must pass it before its other methods are called.
func (d Draw) Check(evil bool) error {
	switch {
	case d.Random != nil || d.err != nil:
		return d.err
	case evil:
		return engine.BadValue("a numbered puzzle cannot be Evil")
	case d.Number < 1:
		return engine.BadValue("there is no puzzle %d: their numbers start at 1", d.Number)
	}
	return nil
}

// candidate is a word that a puzzle may have.
type candidate struct {
	row      int
	spelling []byte
	rank     uint64
}

// Entry returns the entry drawn, among those that pass the filter and whose
// word fits.
func (d Draw) Entry(words *wordlist.List, filter wordlist.Filter, language string, fits func(word string) bool) (wordlist.Entry, error) {
	if d.Random != nil {
		return pick(words.In(language), filter, d.Random, fits)
	}
	rule, err := letter.For(language)
	if err != nil {
		return wordlist.Entry{}, err
	}
	selected := words.In(language).Select(filter)
	candidates := make([]candidate, 0, selected.Len())
	for row := range selected.Len() {
		switch word := selected.At(row).Word; {
		case !fits(word):
		case d.Codes:
			candidates = append(candidates, candidate{row: row, spelling: rule.AppendKeys(nil, word)})
		default:
			candidates = append(candidates, candidate{row: row, spelling: []byte(rule.Spelling(word))})
		}
	}
	switch {
	case len(candidates) == 0:
		return wordlist.Entry{}, NoWords(words, filter)
	case !d.InOrder:
		return selected.At(d.inCycle(candidates).row), nil
	case d.Number > len(candidates):
		return wordlist.Entry{}, engine.Refuse(guessgames.ErrInvalidConfig, guessgames.NoWords, len(candidates),
			"there is no puzzle %d: the list ends with puzzle %d", d.Number, len(candidates))
	}
	return selected.At(candidates[d.Number-1].row), nil
}

// inCycle returns the puzzle's word in the order of its cycle. Words that are spelled
// alike count as one, and the order of the list does not matter.
func (d Draw) inCycle(words []candidate) candidate {
	d.shuffle(words, 0)
	words = slices.CompactFunc(words, func(a, b candidate) bool { return a.rank == b.rank })
	cycle, index := (d.Number-1)/len(words), (d.Number-1)%len(words)
	if cycle == 0 {
		return words[index]
	}
	d.shuffle(words, cycle-1)
	last := words[len(words)-1]
	d.shuffle(words, cycle)
	if words[0].row == last.row && len(words) > 2 { // It would come twice running.
		words[0], words[1] = words[1], words[0]
	}
	return words[index]
}

func (d Draw) shuffle(words []candidate, cycle int) {
	for i := range words {
		words[i].rank = d.hash(cycle, words[i].spelling)
	}
	slices.SortFunc(words, func(a, b candidate) int { return cmp.Or(cmp.Compare(a.rank, b.rank), a.row-b.row) })
}

// Digits returns a choice for each position of a code, where position i has
// radixes[i] choices, 256 at most.
//
// For a puzzle it writes the number in those radixes, and scrambles the digits with
// a Feistel network: each digit in turn is shifted by a hash of the others. Such a
// step can be undone, so the numbers of one cycle give different codes.
func (d Draw) Digits(radixes []int) []byte {
	const rounds = 4
	digits := make([]byte, len(radixes))
	if d.Random != nil {
		for i, radix := range radixes {
			digits[i] = byte(rand.New(d.Random).IntN(radix))
		}
		return digits
	}
	cycle := d.Number - 1 // once the digits are taken out of it
	for i, radix := range radixes {
		digits[i] = byte(cycle % radix)
		cycle /= radix
	}
	for round := range rounds {
		for i, radix := range radixes {
			others := append([]byte{byte(round), byte(i)}, digits...)
			others[2+i] = 0
			shift := int(d.hash(cycle, others) % uint64(radix))
			digits[i] = byte((int(digits[i]) + shift) % radix)
		}
	}
	return digits
}

// hash mixes the game, the seed and the cycle with data, in the same way on every
// platform.
func (d Draw) hash(cycle int, data []byte) uint64 {
	sum := fnv.New64a()
	sum.Write([]byte(d.Game))
	if cycle > 0 {
		sum.Write([]byte(strconv.Itoa(cycle)))
	}
	sum.Write(data)
	return rand.NewPCG(d.Seed, sum.Sum64()).Uint64()
}
