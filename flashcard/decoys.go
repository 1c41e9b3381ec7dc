package flashcard

import "slices"

// decoys finds wrong answers that are fair and plausible, in a time that does
// not depend on the size of the deck.
//
// The different answers of the deck are kept in two lists: by tag and length,
// and by tag and spelling. Decoys come from near the right answer in one of
// them, or failing that from a few spares that are known to serve every card.
type decoys struct {
	cards  []asked
	lists  [2][]decoy
	spares []decoy
	// lacking[n-1] is a card, from 1, with fewer than n decoys, or else 0.
	lacking [choices - 1]int

	// keys holds the meanings of each card's prompt, then of its answer.
	keys []key
	// given pairs each prompt with the meanings of its answers, and partly
	// pairs each part of a prompt with its whole answers.
	given, partly pairs
}

// asked is a card as a question.
type asked struct {
	sieve                sieve
	tagged               span     // the answers that share its tag, in either list
	at                   [2]int32 // where its answer is in each list
	prompt, answer, stop int32    // where its meanings are in keys
}

// decoy is one of the different answers.
type decoy struct {
	text  string
	sieve sieve
	card  int32 // the first that has it
}

type span struct{ from, to int32 }

// A sieve has a bit for each meaning that a card or decoy is linked with. If
// two sieves share no bit, the decoy is fair, and nothing need be looked up.
type sieve struct{ prompts, answers uint64 }

func bitsOf(keys []key) (set uint64) {
	for _, k := range keys {
		set |= 1 << (k % 64)
	}
	return set
}

func (x *decoys) promptKeys(c *asked) []key { return x.keys[c.prompt:c.answer] }
func (x *decoys) answerKeys(c *asked) []key { return x.keys[c.answer:c.stop] }

// fair reports whether d shares no meaning with any answer to c's prompt.
func (x *decoys) fair(c *asked, d *decoy) bool {
	return c.sieve.answers&d.sieve.answers == 0 ||
		!slices.ContainsFunc(x.answerKeys(&x.cards[d.card]), func(k key) bool { return x.given.has(x.keys[c.prompt], k) })
}

// unrelated reports whether d answers no prompt that shares a meaning with
// c's. That is wished for, not required: in a deck of questions, every prompt
// may start with "In Go,".
func (x *decoys) unrelated(c *asked, d *decoy) bool {
	return c.sieve.prompts&d.sieve.prompts == 0 ||
		!slices.ContainsFunc(x.promptKeys(c), func(k key) bool {
			answer := x.keys[x.cards[d.card].answer]
			return x.given.has(k, answer) || x.partly.has(k, answer)
		})
}

// window is how many neighbours in a list count as near.
const window = 12

// draw fills wrong with different fair decoys for a card, which must have enough.
func (x *decoys) draw(wrong []string, card int, dice *dice) {
	c := &x.cards[card]
	var picked [choices - 1]int32
	n := 0
	take := func(d *decoy) {
		if !slices.Contains(picked[:n], d.card) && x.fair(c, d) {
			picked[n], wrong[n] = d.card, d.text
			n++
		}
	}

	which := dice.roll(len(x.lists))
	list, at := x.lists[which], int(c.at[which])
	tagged, anywhere := list[c.tagged.from:c.tagged.to], dice.roll(len(list))
	places := [...][]decoy{near(tagged, at-int(c.tagged.from), dice), near(list, at, dice), near(list, anywhere, dice)}
	for _, choosy := range [...]bool{true, false} {
		for _, place := range places {
			left := [window]uint8{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}
			for size := len(place); size > 0; size-- {
				i := dice.roll(size)
				d := &place[left[i]]
				left[i] = left[size-1]
				if d != &list[at] && (!choosy || x.unrelated(c, d)) {
					if take(d); n == len(wrong) {
						return
					}
				}
			}
		}
	}
	for i, start := 0, dice.roll(len(x.spares)); i < len(x.spares) && n < len(wrong); i++ {
		take(&x.spares[(start+i)%len(x.spares)])
	}
}

// near returns a window that has list[at] anywhere in it, so that the right
// answer is not given away by being the middle one.
func near(list []decoy, at int, dice *dice) []decoy {
	from := max(min(at-dice.roll(window), len(list)-window), 0)
	return list[from:min(from+window, len(list))]
}
