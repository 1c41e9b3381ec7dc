package flashcard

import (
	"cmp"
	"encoding/binary"
	"slices"
	"unicode/utf8"
)

func (d *Deck) decoys(reverse bool) *decoys {
	return d.direction(reverse).decoys.get(func() *decoys { return newDecoys(d.cards, reverse) })
}

// ranked is a decoy on its way into the lists.
type ranked struct {
	decoy
	tag   int32
	ranks [2]uint64 // by length, and by spelling
}

func newDecoys(cards []Card, reverse bool) *decoys {
	x := &decoys{cards: make([]asked, len(cards)), keys: make([]key, 0, 2*len(cards)), given: make(pairs, len(cards)), partly: pairs{}}
	var (
		answers            = make([]ranked, 0, len(cards))
		promptOf, answerOf = make([]int32, len(cards)), make([]int32, len(cards))
		prompts, texts     = make(numbering, len(cards)), make(numbering, len(cards))
		tags               = numbering{}
		gives              = make([]uint64, len(cards)) // the bits of all the answers to each prompt
	)
	for i := range cards {
		prompt, answer := cards[i].sides(reverse)
		folded := fold(answer)
		c := &x.cards[i]
		x.link(c, fold(prompt), folded)
		promptOf[i], answerOf[i] = prompts.of(x.keys[c.prompt]), texts.of(x.keys[c.answer])
		if int(answerOf[i]) == len(answers) {
			d := decoy{answer, sieve{answers: bitsOf(x.answerKeys(c))}, int32(i)}
			answers = append(answers, ranked{d, tags.of(firstTag(&cards[i])), ranks(folded, x.keys[c.answer])})
		}
		c.sieve.prompts = bitsOf(x.promptKeys(c))
		answers[answerOf[i]].sieve.prompts |= c.sieve.prompts
		gives[promptOf[i]] |= bitsOf(x.answerKeys(c))
	}

	spans := tagSpans(answers, len(tags))
	places := [...][]int32{x.sort(0, answers), x.sort(1, answers)}
	for i, a := range answerOf {
		c := &x.cards[i]
		c.sieve.answers, c.tagged, c.at = gives[promptOf[i]], spans[answers[a].tag], [...]int32{places[0][a], places[1][a]}
	}
	x.findSpares(promptOf, len(prompts))
	return x
}

// numbering numbers keys from 0, in the order in which they come.
type numbering map[key]int32

func (n numbering) of(k key) int32 {
	number, ok := n[k]
	if !ok {
		number = int32(len(n))
		n[k] = number
	}
	return number
}

// link records the meanings of a card's folded sides.
func (x *decoys) link(c *asked, prompt, answer string) {
	c.prompt = int32(len(x.keys))
	x.keys = appendMeanings(x.keys, prompt)
	c.answer = int32(len(x.keys))
	x.keys = appendMeanings(x.keys, answer)
	c.stop = int32(len(x.keys))
	for _, k := range x.answerKeys(c) {
		x.given.add(x.keys[c.prompt], k)
	}
	for _, k := range x.promptKeys(c)[1:] {
		x.partly.add(k, x.keys[c.answer])
	}
}

func firstTag(c *Card) key {
	if len(c.Tags) == 0 {
		return 0
	}
	return keyOf(foldTag(c.Tags[0]))
}

// ranks returns the sort keys of a folded answer. Answers of one length are
// ordered by their key, not by where they are in the deck.
func ranks(answer string, k key) [2]uint64 {
	var start [8]byte
	copy(start[:], answer)
	return [...]uint64{uint64(utf8.RuneCountInString(answer))<<32 | uint64(k>>32), binary.BigEndian.Uint64(start[:])}
}

// tagSpans returns where the answers of each tag will be in the lists.
func tagSpans(answers []ranked, tags int) []span {
	spans := make([]span, tags)
	for i := range answers {
		spans[answers[i].tag].to++
	}
	for i := 1; i < tags; i++ {
		spans[i] = span{spans[i-1].to, spans[i-1].to + spans[i].to}
	}
	return spans
}

// sort fills one of the lists, and returns where each answer is in it.
func (x *decoys) sort(which int, answers []ranked) []int32 {
	type item struct {
		rank        uint64
		tag, answer int32
	}
	items := make([]item, len(answers))
	for i := range answers {
		items[i] = item{answers[i].ranks[which], answers[i].tag, int32(i)}
	}
	slices.SortFunc(items, func(a, b item) int {
		switch {
		case a.tag != b.tag:
			return int(a.tag - b.tag)
		case a.rank != b.rank:
			return cmp.Compare(a.rank, b.rank)
		}
		return int(a.answer - b.answer)
	})
	list, places := make([]decoy, len(items)), make([]int32, len(items))
	for i, it := range items {
		list[i], places[it.answer] = answers[it.answer].decoy, int32(i)
	}
	x.lists[which] = list
	return places
}

// findSpares gathers a few decoys among which every card has as many fair ones
// as any mode needs, and notes the first card for which the deck has too few.
// Only a card that the spares so far do not serve costs a search.
func (x *decoys) findSpares(promptOf []int32, prompts int) {
	need, spare := len(x.lacking), make([]bool, len(x.cards))
	served := make([]int, prompts) // how many spares are fair for each prompt
	for i, prompt := range promptOf {
		for j := 0; j < len(x.lists[0]) && served[prompt] < need; j++ {
			if d := &x.lists[0][j]; !spare[d.card] && x.fair(&x.cards[i], d) {
				x.spares, spare[d.card] = append(x.spares, *d), true
				for p, clash := range x.clashes(d, promptOf, prompts) {
					if !clash {
						served[p]++
					}
				}
			}
		}
		for ; need > served[prompt]; need-- {
			x.lacking[need-1] = i + 1
		}
	}
}

// clashes says for which prompts d is unfair, in one pass over the deck however
// many meanings d has.
func (x *decoys) clashes(d *decoy, promptOf []int32, prompts int) []bool {
	meanings := map[key]bool{}
	for _, k := range x.answerKeys(&x.cards[d.card]) {
		meanings[k] = true
	}
	clash := make([]bool, prompts)
	for i := range x.cards {
		if c := &x.cards[i]; c.sieve.answers&d.sieve.answers != 0 && slices.ContainsFunc(x.answerKeys(c), func(k key) bool { return meanings[k] }) {
			clash[promptOf[i]] = true
		}
	}
	return clash
}
