package mastermind

import (
	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/letter"
)

// Score counts the symbols of guess that are in the right place and in the
// wrong one. A symbol of the secret is matched once at most.
//
// The two may hold any symbols, digits and emoji included, and letters compare
// as in a game with no language. They must have one length, from 1 to
// [MaxLength]. Score allocates nothing for ASCII.
func Score(secret, guess string) (Feedback, error) {
	if feedback, ok := scoreASCII(secret, guess); ok {
		return feedback, nil
	}
	marks, err := markAny(secret, guess)
	return marks.Feedback(), err
}

// Mark gives each position of guess a [Match]. Exact symbols are matched first,
// and then misplaced ones from the left. It takes what [Score] takes, and
// allocates nothing for ASCII.
func Mark(secret, guess string) (marks Marks, err error) {
	if markASCII(&marks, secret, guess) {
		return marks, nil
	}
	return markAny(secret, guess)
}

func markAny(secret, guess string) (Marks, error) {
	var s, g code
	if err := s.split(0, guessgames.ErrInvalidConfig, "secret", secret, 0); err != nil {
		return Marks{}, err
	}
	if err := g.split(0, guessgames.ErrInvalidGuess, "guess", guess, s.n); err != nil {
		return Marks{}, err
	}
	return markKeys(s.keys[:s.n], g.keys[:g.n]), nil
}

// markKeys marks codes of one length by giving each symbol an ASCII stand-in.
func markKeys(secret, guess []string) (marks Marks) {
	standIn := func(key string) byte {
		for i, other := range secret {
			if key == other {
				return 'a' + byte(i)
			}
		}
		return 'z'
	}
	var s, g [MaxLength]byte
	for i := range secret {
		s[i], g[i] = standIn(secret[i]), standIn(guess[i])
	}
	markASCII(&marks, string(s[:len(secret)]), string(g[:len(secret)]))
	return marks
}

// The ASCII kernels do not branch on the symbols, which a processor could not
// predict. They report false for any other text, and for a bad length.

func scoreASCII(secret, guess string) (Feedback, bool) {
	n := len(secret)
	if n != len(guess) || uint(n-1) >= MaxLength {
		return Feedback{}, false
	}
	var spare [letter.NotASCII + 1]int8
	var seen byte
	exact, absent := 0, 0
	for i := range n {
		s, g := letter.ASCIIKey(secret[i]), letter.ASCIIKey(guess[i])
		seen |= s | g
		exact += int(bit(s == g))
		spare[s]++
	}
	for i := range n {
		g := letter.ASCIIKey(guess[i])
		spare[g]--
		absent += int(bit(spare[g] < 0))
	}
	return Feedback{exact, n - exact - absent, absent}, seen&letter.NotASCII == 0
}

func markASCII(marks *Marks, secret, guess string) bool {
	n := len(secret)
	if n != len(guess) || uint(n-1) >= MaxLength {
		return false
	}
	var spare [letter.NotASCII + 1]int8 // of the secret's symbols that are not matched exactly
	var seen byte
	for i := range n {
		s, g := letter.ASCIIKey(secret[i]), letter.ASCIIKey(guess[i])
		seen |= s | g
		spare[s] += bit(s != g)
	}
	for i := range n {
		s, g := letter.ASCIIKey(secret[i]), letter.ASCIIKey(guess[i])
		exact := bit(s == g)
		left := spare[g]
		spare[g] = left - 1 + exact
		marks[i] = Absent + Match(exact+(exact|bit(left > 0)))
	}
	return seen&letter.NotASCII == 0
}

func bit(b bool) int8 {
	if b {
		return 1
	}
	return 0
}
