package flashcard

import (
	"slices"
	"sync"

	"guessgames.example/guessgames/flashcard/internal/reading"
)

// meanings is a set of hashes of what a text may mean. Two texts that share a
// meaning are never the right and the wrong answer of one question.
type meanings []uint64

// meaningsOf returns the meanings of a card's answer.
func meaningsOf(card reading.Card) meanings {
	keys := reading.Meanings(card)
	m := make(meanings, len(keys))
	for i, key := range keys {
		m[i] = hash(key)
	}
	return m.sorted()
}

// lazyMeanings are found on first need, since a quiz meets few of a large deck's texts.
type lazyMeanings struct {
	once  sync.Once
	found meanings
}

func (l *lazyMeanings) get(find func() meanings) meanings {
	l.once.Do(func() { l.found = find() })
	return l.found
}

// sorted sorts m and drops its repeats, as overlaps needs.
func (m meanings) sorted() meanings {
	slices.Sort(m)
	return slices.Compact(m)
}

// overlaps reports whether two sorted sets share a meaning. It searches the larger,
// so that an answer with very many alternatives does not slow the other cards.
func (m meanings) overlaps(other meanings) bool {
	if len(m) > len(other) {
		m, other = other, m
	}
	return slices.ContainsFunc(m, func(meaning uint64) bool {
		_, found := slices.BinarySearch(other, meaning)
		return found
	})
}
