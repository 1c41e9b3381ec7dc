package mastermind

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/engine"
	"guessgames.example/guessgames/mastermind/internal/rules"
)

// The reasons for which a player's reply is refused.
const (
	BadCounts guessgames.Reason = "bad-counts" // it is not counts that the guess, of N positions, could get
	BadMarks  guessgames.Reason = "bad-marks"  // it is not N marks that the guess could get
)

// ParseReply reads what a player who keeps the secret says to a guess, so that a
// solver can go on from it. Case, spaces and enclosing brackets do not matter.
//
//	GYBBG  🟩🟨⬛⬜🟩  🟧🟦⬛⬛🟧   marks, which any game takes
//	**-    2 1    2,1    🟢🟢🟡⚫     counts, for a game without Marks
//
// Of two numbers, the first counts the exact symbols and the second the misplaced
// ones. Blank text means none of either. Any other text is refused with
// [guessgames.ErrInvalidGuess], and so is a reply that cannot be true, such as GGGGY.
func (c Config) ParseReply(guess, reply string) (Result, error) {
	r, err := rules.New(rules.Config(c))
	if err != nil {
		return Result{}, err
	}
	code, err := r.Parse(rules.Guess, guess)
	if err != nil {
		return Result{}, err
	}
	if err := engine.CheckText(guessgames.ErrInvalidGuess, "reply", reply); err != nil {
		return Result{}, err
	}
	length := len(code.Keys())
	reply = strings.Trim(strings.TrimSpace(reply), "[]()")

	marks, isMarks := parseSigns(reply, markSigns)
	isMarks = isMarks && marks.Len() == length
	if c.Marks {
		if !isMarks || !marks.possibleFor(code.Keys()) {
			return Result{}, engine.Refuse(guessgames.ErrInvalidGuess, BadMarks, length, "the reply is not %d marks that a secret could give", length)
		}
		return Result{Guess: guess, Feedback: marks.Feedback(), Marks: marks}, nil
	}
	counts, ok := marks.Feedback(), isMarks
	if !ok {
		counts, ok = parseCounts(reply, length)
	}
	if !ok || !counts.possibleFor(code.Keys()) {
		return Result{}, engine.Refuse(guessgames.ErrInvalidGuess, BadCounts, length, "the reply is not counts that a secret of %d positions could give", length)
	}
	return Result{Guess: guess, Feedback: counts}, nil
}

// The signs of a reply, in capitals. Squares and circles come in both palettes,
// and a light screen shows a white square for a black one.
var (
	markSigns = map[rune]Match{
		'G': Exact, '🟩': Exact, '🟧': Exact,
		'Y': Misplaced, '🟨': Misplaced, '🟦': Misplaced,
		'B': Absent, '⬛': Absent, '⬜': Absent,
	}
	countSigns = map[rune]Match{
		'*': Exact, '🟢': Exact, '🟠': Exact,
		'-': Misplaced, '🟡': Misplaced, '🔵': Misplaced,
		'⚫': Absent,
	}
)

// parseSigns reads text that has nothing but spaces and up to MaxLength signs.
func parseSigns(text string, signs map[rune]Match) (marks Marks, ok bool) {
	for _, c := range strings.ToUpper(text) {
		if unicode.In(c, unicode.White_Space, unicode.Variation_Selector) {
			continue
		}
		if signs[c] == Unknown || marks.Len() == MaxLength {
			return Marks{}, false
		}
		marks[marks.Len()] = signs[c]
	}
	return marks, true
}

func parseCounts(text string, length int) (counts Feedback, ok bool) {
	if marks, ok := parseSigns(text, countSigns); ok {
		// The signs for absent symbols must be all there or all left out. Otherwise
		// "⚫⚫", which on a board means two exact, would be read as none right.
		counts = marks.Feedback()
		if counts.Absent == 0 {
			counts.Absent = length - marks.Len()
		}
		return counts, counts.Exact+counts.Misplaced+counts.Absent == length
	}
	numbers := strings.FieldsFunc(text, func(c rune) bool { return c == ',' || unicode.IsSpace(c) })
	if len(numbers) != 2 {
		return Feedback{}, false
	}
	exact, exactErr := strconv.ParseUint(numbers[0], 10, 8)
	misplaced, misplacedErr := strconv.ParseUint(numbers[1], 10, 8)
	counts = Feedback{Exact: int(exact), Misplaced: int(misplaced), Absent: length - int(exact+misplaced)}
	return counts, exactErr == nil && misplacedErr == nil
}

// possibleFor reports whether some secret gives these counts to the guess. A
// misplaced symbol needs a position that is not exact, and that holds another symbol
// in the guess. There is most room if the exact ones are copies of the commonest.
func (f Feedback) possibleFor(guess []string) bool {
	if f.Absent < 0 {
		return false
	}
	bySymbol := map[string]int{}
	for _, key := range guess {
		bySymbol[key]++
	}
	copies := slices.Sorted(maps.Values(bySymbol))
	commonest := len(copies) - 1
	for range f.Exact {
		copies[commonest]--
		slices.Sort(copies)
	}
	// Each other symbol can trade places with one copy of the commonest.
	others := len(guess) - f.Exact - copies[commonest]
	return f.Misplaced <= 2*others
}

// possibleFor reports whether some secret gives these marks to the guess.
func (m Marks) possibleFor(guess []string) bool {
	for i, key := range guess {
		if m[i] != Misplaced {
			continue
		}
		misplaced := 0 // copies of key that belong elsewhere
		room := 0      // positions where they could go
		for j, other := range guess {
			switch {
			case m[j] == Exact:
				continue
			case other != key:
				room++
			case m[j] == Misplaced:
				misplaced++
			case j < i: // copies are matched from the left, so no Absent comes before a Misplaced
				return false
			}
		}
		if misplaced > room {
			return false
		}
	}
	return true
}
