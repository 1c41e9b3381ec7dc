package ngram

import (
	"context"

	"guessgames.example/guessgames/hangman/solver/internal/alphabet"
	"guessgames.example/guessgames/internal/letter"
	"guessgames.example/guessgames/internal/preempt"
	"guessgames.example/guessgames/wordlist"
)

const (
	// discount is taken from the count of each edge, and given to backing off.
	discount = 0.7
	// A list of more than sampleBytes is sampled evenly, down to about that size.
	sampleBytes = 1 << 20
	// batchSize is how many words a Trainer learns between checks of its context.
	batchSize = 256
)

// Trainer builds a Model, in as many sittings as deadlines call for.
type Trainer struct {
	model   *Model
	words   *wordlist.List
	stride  int // the sample is one word in every stride
	learned int // how many words of the sample are counted

	counts  []edgeCount
	countOf map[uint64]int32 // the position in counts of each state and letter
}

// edgeCount says how often a letter followed a state.
type edgeCount struct {
	from, to, count int32
	letter          alphabet.Symbol
}

// NewTrainer starts a model of the words.
func NewTrainer(words *wordlist.List, rule letter.Rule) *Trainer {
	size := 0
	for entry := range words.All() {
		size += len(entry.Word)
	}
	return &Trainer{
		model: &Model{
			alphabet: alphabet.New(rule),
			states:   []state{emptyState: {}, startState: {history: 1}},
		},
		words:   words,
		stride:  size/sampleBytes + 1,
		countOf: map[uint64]int32{},
	}
}

// Run learns the remaining words and returns the model. If ctx ends first, Run
// returns its error, and the next call carries on from there.
func (t *Trainer) Run(ctx context.Context) (*Model, error) {
	for t.learned*t.stride < t.words.Len() {
		if err := t.learn(t.words.At(t.learned * t.stride).Word); err != nil {
			return nil, err
		}
		t.learned++
		if t.learned%batchSize == 0 && preempt.Err(ctx) != nil {
			return nil, ctx.Err()
		}
	}
	t.normalize()
	return t.model, nil
}

// Bytes estimates the memory that the model and its counts take.
func (t *Trainer) Bytes() int {
	m := t.model
	return m.alphabet.Bytes() + 20*cap(m.states) + 12*len(m.edges) + 16*cap(t.counts) + 24*len(t.countOf)
}

// learn counts each run of letters in the text as a word.
func (t *Trainer) learn(text string) error {
	letters := t.model.alphabet
	current := startState
	for place := range letters.Rule().Places(text) {
		if !place.Letter {
			t.endWord(current)
			current = startState
			continue
		}
		s, err := letters.Add(place)
		if err != nil {
			return err
		}
		current = t.observe(current, letters.Base(s))
	}
	t.endWord(current)
	return nil
}

// endWord counts the end of a word, unless the word has no letter.
func (t *Trainer) endWord(current int32) {
	if current != startState {
		t.observe(current, alphabet.Blank)
	}
}

// observe counts a letter after a state, and returns the next state. The backoff
// state counts the letter only when it is new here, so a short history counts the
// contexts of a letter and not its occurrences. That is Kneser and Ney's rule.
func (t *Trainer) observe(from int32, s alphabet.Symbol) int32 {
	key := uint64(from)<<16 | uint64(s)
	if i, ok := t.countOf[key]; ok {
		t.counts[i].count++
		return t.counts[i].to
	}
	m := t.model
	to := emptyState
	if from != emptyState {
		to = t.observe(m.states[from].backoff, s)
	}
	if history := m.states[from].history; history < maxHistory && s != alphabet.Blank {
		m.states = append(m.states, state{backoff: to, history: history + 1})
		to = int32(len(m.states) - 1)
	}
	t.countOf[key] = int32(len(t.counts))
	t.counts = append(t.counts, edgeCount{from: from, to: to, count: 1, letter: s})
	return to
}

// normalize turns the counts into the model's probabilities, and releases them.
func (t *Trainer) normalize() {
	m := t.model
	totals := make([]int32, len(m.states))
	numEdges := make([]int32, len(m.states))
	for _, c := range t.counts {
		totals[c.from] += c.count
		numEdges[c.from]++
	}
	nextEdge := int32(0)
	for i := range m.states {
		s := &m.states[i]
		s.backoffProbability = discount * float32(numEdges[i]) / float32(totals[i])
		s.firstEdge = nextEdge
		s.endEdge = nextEdge // The next loop advances this as it adds the edges.
		nextEdge += numEdges[i]
	}
	m.edges = make([]edge, len(t.counts))
	for _, c := range t.counts {
		s := &m.states[c.from]
		probability := (float32(c.count) - discount) / float32(totals[c.from])
		m.edges[s.endEdge] = edge{to: c.to, probability: probability, letter: c.letter}
		s.endEdge++
	}
	t.counts = nil
	t.countOf = nil
}
