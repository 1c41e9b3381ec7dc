package flashcard

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"guessgames.example/guessgames/flashcard/internal/reading"
)

// decoyIndex finds decoys: wrong answers that are fair and plausible.
//
// The different answers of the deck are sorted in two ways: by tag and length,
// and by tag and spelling. Decoys come from near the right answer in one of
// these rankings. If too few of those are fair, they come from a short list of
// spares, which is known to have enough for every card.
type decoyIndex struct {
	cards    []indexedCard
	rankings [2][]*decoy // by spelling, and by length
	spares   []*decoy
	// lacking[n-1] is the first card, from 1, with fewer than n fair decoys, or else 0.
	lacking [choices - 1]int
}

type indexedCard struct {
	prompt *promptGroup
	answer *decoy
}

// A promptGroup stands for the cards whose prompts look alike.
type promptGroup struct {
	firstCard    int
	answers      []*decoy // one for each card
	mostMeanings int      // a bound on the meanings of all the answers, or the size of the deck if that is less

	ofPrompt, ofAnswers lazyMeanings // see promptMeanings and answerMeanings
}

func (p *promptGroup) promptMeanings() meanings {
	return p.ofPrompt.get(func() meanings { return meaningsOf(reading.Card{Answer: p.answers[0].card.Prompt}) })
}

func (p *promptGroup) answerMeanings() meanings {
	return p.ofAnswers.get(func() meanings {
		var all meanings
		for _, answer := range p.answers {
			all = append(all, answer.meanings()...)
		}
		return all.sorted()
	})
}

// A decoy stands for the answers that look alike. Its fields come from the first
// card with such an answer.
type decoy struct {
	card   reading.Card
	plain  string
	length int
	group  *promptGroup
	tag    *tagGroup // of the card's first tag
	rank   [2]int    // its place in each ranking
	ofText lazyMeanings
}

func (d *decoy) meanings() meanings {
	return d.ofText.get(func() meanings { return meaningsOf(d.card) })
}

// A tagGroup is the decoys of one tag, which are at [from:to] in both rankings.
type tagGroup struct{ number, from, to int }

func newDecoyIndex(cards []Card, reverse bool) *decoyIndex {
	x := &decoyIndex{cards: make([]indexedCard, len(cards))}
	prompts := make(map[string]*promptGroup, len(cards))
	decoys := make(map[string]*decoy, len(cards))
	tags := map[string]*tagGroup{}
	var all []*decoy
	for i := range cards {
		card := cards[i].asked(reverse)
		plainPrompt, plainAnswer := reading.Plain(card.Prompt), reading.Plain(card.Answer)

		group := prompts[plainPrompt]
		if group == nil {
			group = &promptGroup{firstCard: i}
			prompts[plainPrompt] = group
		}
		group.mostMeanings = min(group.mostMeanings+reading.MostMeanings(card), len(cards))

		d := decoys[plainAnswer]
		if d == nil {
			tag := cards[i].firstTag()
			if tags[tag] == nil {
				tags[tag] = &tagGroup{number: len(tags)}
			}
			d = &decoy{
				card:   card,
				plain:  plainAnswer,
				length: utf8.RuneCountInString(card.Answer),
				group:  group,
				tag:    tags[tag],
			}
			decoys[plainAnswer] = d
			all = append(all, d)
			group.answers = append(group.answers, d)
		} else {
			// Another spelling or reading may give the answer other meanings.
			group.answers = append(group.answers, &decoy{card: card})
		}
		x.cards[i] = indexedCard{prompt: group, answer: d}
	}
	x.rank(all)
	x.findSpares()
	return x
}

// rank sorts the decoys into the two rankings.
func (x *decoyIndex) rank(all []*decoy) {
	bySpelling := all
	slices.SortFunc(bySpelling, func(a, b *decoy) int {
		if a.tag != b.tag {
			return cmp.Compare(a.tag.number, b.tag.number)
		}
		return cmp.Compare(a.plain, b.plain)
	})
	for i, d := range bySpelling {
		d.rank[0] = i
		if i == 0 || bySpelling[i-1].tag != d.tag {
			d.tag.from = i
		}
		d.tag.to = i + 1
	}

	byLength := slices.Clone(all)
	slices.SortFunc(byLength, func(a, b *decoy) int {
		switch {
		case a.tag != b.tag:
			return cmp.Compare(a.tag.number, b.tag.number)
		case a.length != b.length:
			return cmp.Compare(a.length, b.length)
		}
		return cmp.Compare(mix(uint64(a.rank[0])), mix(uint64(b.rank[0]))) // shuffled
	})
	for i, d := range byLength {
		d.rank[1] = i
	}
	x.rankings = [2][]*decoy{bySpelling, byLength}
}

// findSpares gathers decoys until every card has as many fair ones among them
// as any mode needs, and records the first card for which the deck has too few.
//
// The first spares share no meaning with each other, so each meaning of a card's
// answers rules out one of them at most. That settles most cards by counting.
// Only a card that the spares so far do not serve costs a search of the deck.
func (x *decoyIndex) findSpares() {
	// Finding meanings is the costly part of indexing, so the sample is no larger than
	// it takes to settle every card by counting, within limits.
	const smallest, largest = 128, 2048
	richest := slices.MaxFunc(x.cards, func(a, b indexedCard) int { return a.prompt.mostMeanings - b.prompt.mostMeanings })
	x.spares = disjointDecoys(x.rankings[1], min(max(2*richest.prompt.mostMeanings, smallest), largest))
	disjoint, need := len(x.spares), len(x.lacking)
	for i, card := range x.cards {
		if card.prompt.firstCard != i || card.prompt.mostMeanings+need <= disjoint {
			continue
		}
		fair := card.prompt.appendFair(nil, x.spares, need)
		served := len(fair)
		fair = card.prompt.appendFair(fair, x.rankings[1], need)
		x.spares = append(x.spares, fair[served:]...)
		for ; need > len(fair); need-- {
			x.lacking[need-1] = i + 1
		}
	}
}

// disjointDecoys tries n decoys from all over a ranking, and returns some of
// which no two have a meaning in common.
func disjointDecoys(ranking []*decoy, n int) []*decoy {
	var picked []*decoy
	taken := map[uint64]bool{}
	tries := min(len(ranking), n)
	for i := range tries {
		d := ranking[len(ranking)/tries*i]
		if !slices.ContainsFunc(d.meanings(), func(meaning uint64) bool { return taken[meaning] }) {
			picked = append(picked, d)
			for _, meaning := range d.meanings() {
				taken[meaning] = true
			}
		}
	}
	return picked
}

// appendFair appends to picked the candidates that are fair for the prompt and
// are not there yet, until it has n.
func (p *promptGroup) appendFair(picked, candidates []*decoy, n int) []*decoy {
	for _, d := range candidates {
		if len(picked) >= n {
			break
		}
		if !slices.Contains(picked, d) && !p.answerMeanings().overlaps(d.meanings()) {
			picked = append(picked, d)
		}
	}
	return picked
}

// draw fills wrong with different fair decoys for a card, which must have enough.
func (x *decoyIndex) draw(wrong []string, cardIndex int, random *splitMix) {
	card := x.cards[cardIndex]
	which := random.intN(len(x.rankings))
	ranking, at, tag := x.rankings[which], card.answer.rank[which], card.answer.tag

	// The candidates are in order of plausibility.
	candidates := make([]*decoy, 0, 3*neighbours)
	candidates = appendNeighbours(candidates, ranking[tag.from:tag.to], at-tag.from, random)
	candidates = appendNeighbours(candidates, ranking, at, random)
	candidates = appendNeighbours(candidates, ranking, random.intN(len(ranking)), random)

	// The answer to an overlapping prompt may well be right too, so it is avoided.
	// It cannot be ruled out: in a deck of questions, every prompt may start with "In Go,".
	picked := make([]*decoy, 0, choices-1)
	for i := 0; i < len(candidates) && len(picked) < len(wrong); i++ {
		if !card.prompt.promptMeanings().overlaps(candidates[i].group.promptMeanings()) {
			picked = card.prompt.appendFair(picked, candidates[i:i+1], len(wrong))
		}
	}
	picked = card.prompt.appendFair(picked, candidates, len(wrong))
	start := random.intN(len(x.spares))
	picked = card.prompt.appendFair(picked, x.spares[start:], len(wrong))
	picked = card.prompt.appendFair(picked, x.spares[:start], len(wrong))
	for i, d := range picked {
		wrong[i] = d.card.Answer
	}
}

// neighbours is how many decoys in a ranking count as near each other.
const neighbours = 12

// appendNeighbours appends the decoys near ranking[at], shuffled. That one may be
// anywhere among them, so that the right answer is not given away by being the
// middle one.
func appendNeighbours(candidates, ranking []*decoy, at int, random *splitMix) []*decoy {
	from := max(min(at-random.intN(neighbours), len(ranking)-neighbours), 0)
	near := ranking[from:min(from+neighbours, len(ranking))]
	candidates = append(candidates, near...)
	shuffle(candidates[len(candidates)-len(near):], random)
	return candidates
}

func shuffle[T any](items []T, random *splitMix) {
	for i := len(items) - 1; i > 0; i-- {
		j := random.intN(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}
