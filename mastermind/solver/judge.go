package solver

import (
	"math/bits"

	"guessgames.example/guessgames/mastermind"
)

// symbol is a letter or peg, by its place in the solver's alphabet.
type symbol uint16

// foreign stands for any letter that none of the solver's words has.
const foreign symbol = 1<<16 - 1

// places is a set of positions.
type places uint16

func placesOf(s symbol, code []symbol) (p places) {
	for i, other := range code {
		p |= places(bit(other == s)) << (i & 15)
	}
	return p
}

func (p places) len() int { return bits.OnesCount16(uint16(p)) }

// ternary returns the number with a 1 in base three at each place.
func (p places) ternary() (r reply) {
	for ; p != 0; p &= p - 1 {
		r += powersOfThree[bits.TrailingZeros16(uint16(p))]
	}
	return r
}

var powersOfThree = [mastermind.MaxLength + 1]reply{
	1, 3, 9, 27, 81, 243, 729, 2187, 6561, 19683, 59049, 177147, 531441, 1594323, 4782969, 14348907, 43046721,
}

// reply is a reply as a number, which is a sum of one share for each symbol.
// Marks are digits in base three: 2 for exact, and 1 for misplaced. Counts are
// the symbols matched, plus the length for each that is exact.
type reply uint32

// judge gives the replies of one kind of game.
type judge struct {
	length int
	marks  bool
}

// win is the reply to the secret itself, and the highest.
func (j judge) win() reply {
	if j.marks {
		return powersOfThree[j.length] - 1
	}
	return reply(j.length * (j.length + 1))
}

// misses is at least the number of replies that do not win.
func (j judge) misses() int {
	if j.marks {
		return int(j.win())
	}
	return j.length*(j.length+3)/2 - 1
}

func (j judge) reply(guess, secret []symbol) (r reply) {
	var done places
	for i, s := range guess {
		if done>>i&1 == 0 {
			inGuess := placesOf(s, guess)
			r += j.share(inGuess, placesOf(s, secret))
			done |= inGuess
		}
	}
	return r
}

// share is what one symbol adds to a reply, given where each code has it.
func (j judge) share(guess, secret places) reply {
	exact := guess & secret
	if !j.marks {
		return reply(j.length*exact.len() + min(guess.len(), secret.len()))
	}
	absent := guess &^ exact // once the spare ones in the secret have each matched the leftmost
	for spare := secret &^ exact; spare != 0; spare &= spare - 1 {
		absent &= absent - 1
	}
	return exact.ternary() + (guess &^ absent).ternary()
}

// encode returns the reply of a turn, unless it does not suit the length.
func (j judge) encode(turn mastermind.Result) (r reply, ok bool) {
	if !j.marks {
		exact, misplaced := turn.Feedback.Exact, turn.Feedback.Misplaced
		return reply(exact*(j.length+1) + misplaced), 0 <= exact && 0 <= misplaced && misplaced <= j.length-exact
	}
	for i, match := range turn.Marks[:j.length] {
		if match > mastermind.Exact {
			return 0, false
		}
		r += reply(match-mastermind.Absent) * powersOfThree[i]
	}
	return r, turn.Marks.Len() == j.length
}

// decode returns a turn that has the reply, as the engine would give it.
func (j judge) decode(r reply) (turn mastermind.Result) {
	if !j.marks {
		exact, misplaced := int(r)/(j.length+1), int(r)%(j.length+1)
		turn.Feedback = mastermind.Feedback{Exact: exact, Misplaced: misplaced, Absent: j.length - exact - misplaced}
		return turn
	}
	for i := range j.length {
		turn.Marks[i] = mastermind.Absent + mastermind.Match(r%3)
		r /= 3
	}
	turn.Feedback = turn.Marks.Feedback()
	return turn
}

func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}
