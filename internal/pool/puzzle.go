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

// Puzzle is one of a numbered sequence of secrets. The sequence runs in cycles,
// each of which has every secret once, in an order of its own. Which secret a
// seed and a number give must never change.
type Puzzle struct {
	// Game gives each game a sequence of its own, so that one game's puzzle does
	// not give away another's when a host uses one seed for both.
	Game   string
	Seed   uint64
	Number int // from 1
	// InOrder takes the secrets as they are listed, for one cycle.
	InOrder bool
	// Codes says that digits and signs tell two secrets apart, as letters do.
	Codes bool
}

// Check refuses a number that no puzzle has.
func (p Puzzle) Check() error {
	if p.Number < 1 {
		return engine.BadValue("there is no puzzle %d: their numbers start at 1", p.Number)
	}
	return nil
}

// candidate is a word that a puzzle may have.
type candidate struct {
	row      int
	spelling []byte
	rank     uint64
}

// Entry returns the puzzle's entry, among those that pass the filter and whose
// word fits.
func (p Puzzle) Entry(words *wordlist.List, filter wordlist.Filter, language string, fits func(word string) bool) (wordlist.Entry, error) {
	rule, err := letter.For(language)
	if err := cmp.Or(p.Check(), err); err != nil {
		return wordlist.Entry{}, err
	}
	selected := words.In(language).Select(filter)
	candidates := make([]candidate, 0, selected.Len())
	for row := range selected.Len() {
		switch word := selected.At(row).Word; {
		case !fits(word):
		case p.Codes:
			candidates = append(candidates, candidate{row: row, spelling: rule.AppendKeys(nil, word)})
		default:
			candidates = append(candidates, candidate{row: row, spelling: []byte(rule.Spelling(word))})
		}
	}
	switch {
	case len(candidates) == 0:
		return wordlist.Entry{}, NoWords(words, filter)
	case !p.InOrder:
		return selected.At(p.draw(candidates).row), nil
	case p.Number > len(candidates):
		return wordlist.Entry{}, engine.Refuse(guessgames.ErrInvalidConfig, guessgames.NoWords, len(candidates),
			"there is no puzzle %d: the list ends with puzzle %d", p.Number, len(candidates))
	}
	return selected.At(candidates[p.Number-1].row), nil
}

// draw returns the puzzle's word in the order of its cycle. Words that are spelled
// alike count as one, and the order of the list does not matter.
func (p Puzzle) draw(words []candidate) candidate {
	p.shuffle(words, 0)
	words = slices.CompactFunc(words, func(a, b candidate) bool { return a.rank == b.rank })
	cycle, index := (p.Number-1)/len(words), (p.Number-1)%len(words)
	if cycle == 0 {
		return words[index]
	}
	p.shuffle(words, cycle-1)
	last := words[len(words)-1]
	p.shuffle(words, cycle)
	if words[0].row == last.row && len(words) > 2 { // It would come twice running.
		words[0], words[1] = words[1], words[0]
	}
	return words[index]
}

func (p Puzzle) shuffle(words []candidate, cycle int) {
	for i := range words {
		words[i].rank = p.hash(cycle, words[i].spelling)
	}
	slices.SortFunc(words, func(a, b candidate) int { return cmp.Or(cmp.Compare(a.rank, b.rank), a.row-b.row) })
}

// Digits returns the puzzle's choice for each position of a code, where position
// i has radixes[i] choices, 256 at most. The number must have passed Check.
//
// It writes the number in those radixes, and scrambles the digits with a Feistel
// network: each digit in turn is shifted by a hash of the others. Such a step can
// be undone, so the numbers of one cycle give different codes.
func (p Puzzle) Digits(radixes []int) []byte {
	const rounds = 4
	digits := make([]byte, len(radixes))
	cycle := p.Number - 1 // once the digits are taken out of it
	for i, radix := range radixes {
		digits[i] = byte(cycle % radix)
		cycle /= radix
	}
	for round := range rounds {
		for i, radix := range radixes {
			others := append([]byte{byte(round), byte(i)}, digits...)
			others[2+i] = 0
			shift := int(p.hash(cycle, others) % uint64(radix))
			digits[i] = byte((int(digits[i]) + shift) % radix)
		}
	}
	return digits
}

// hash mixes the game, the seed and the cycle with data, in the same way on every
// platform.
func (p Puzzle) hash(cycle int, data []byte) uint64 {
	sum := fnv.New64a()
	sum.Write([]byte(p.Game))
	if cycle > 0 {
		sum.Write([]byte(strconv.Itoa(cycle)))
	}
	sum.Write(data)
	return rand.NewPCG(p.Seed, sum.Sum64()).Uint64()
}
