package solver

import (
	"context"
	"sync"

	"guessgames.example/guessgames/internal/letter"
)

// model is how the words of a list are spelled: the chance of each letter after
// the few before it, with Kneser–Ney smoothing. A state is a run of letters that
// some word has. From it the model writes a letter, or forgets the oldest.
type model struct {
	*alphabet
	states   []state
	edges    []edge
	lattices sync.Pool
}

type state struct {
	shorter    int32   // the state without the oldest letter
	forget     float32 // the chance of going there
	first, end int32   // its edges
	depth      int32   // its letters
}

// edge writes a letter, or blank for the end of the word.
type edge struct {
	to     int32
	chance float32
	letter symbol
}

const (
	emptyState int32 = iota
	startState       // before the first letter
)

const (
	memory      = 6       // the letters that a state remembers
	discount    = 0.7     // taken from each count, for the shorter state
	maxTraining = 1 << 20 // about how many bytes of a list the model learns from
)

func (s *Solver) model(ctx context.Context, rule letter.Rule) (*model, error) {
	return s.models.get(ctx, rule, func() (*model, error) {
		t := &trainer{model: &model{alphabet: newAlphabet(rule)}, index: map[uint64]int32{}}
		t.states = []state{emptyState: {}, startState: {depth: 1}}
		size := 0
		for e := range s.words.All() {
			size += len(e.Word)
		}
		for i := 0; i < s.words.Len(); i += size/maxTraining + 1 {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			if err := t.learn(s.words.At(i).Word); err != nil {
				return nil, err
			}
		}
		t.finish()
		s.models.charge(t.bytes() + 20*cap(t.states) + 12*len(t.edges))
		return t.model, nil
	})
}

// trainer counts the edges of a model.
type trainer struct {
	*model
	seen  []seenEdge
	index map[uint64]int32 // into seen, by state and letter
}

type seenEdge struct {
	from, to, count int32
	letter          symbol
}

// learn takes each run of letters in the text as a word.
func (t *trainer) learn(text string) error {
	at := startState
	for p := range t.rule.Places(text) {
		if !p.Letter {
			at = t.endWord(at)
			continue
		}
		s, err := t.add(p)
		if err != nil {
			return err
		}
		at = t.observe(at, t.letters[s])
	}
	t.endWord(at)
	return nil
}

func (t *trainer) endWord(at int32) int32 {
	if at != startState {
		t.observe(at, blank)
	}
	return startState
}

// observe counts a letter after a state, and returns the next state. Shorter
// states count it only when it is new, which is Kneser and Ney's rule.
func (t *trainer) observe(from int32, s symbol) int32 {
	key := uint64(from)<<16 | uint64(s)
	if i, ok := t.index[key]; ok {
		t.seen[i].count++
		return t.seen[i].to
	}
	to := emptyState
	if from != emptyState {
		to = t.observe(t.states[from].shorter, s)
	}
	if depth := t.states[from].depth; depth < memory && s != blank {
		t.states = append(t.states, state{shorter: to, depth: depth + 1})
		to = int32(len(t.states) - 1)
	}
	t.index[key] = int32(len(t.seen))
	t.seen = append(t.seen, seenEdge{from, to, 1, s})
	return to
}

// finish turns the counts into chances, with each state's edges together.
func (t *trainer) finish() {
	totals := make([]int32, len(t.states))
	for _, e := range t.seen {
		totals[e.from] += e.count
		t.states[e.from].end++
	}
	first := int32(0)
	for i := range t.states {
		st := &t.states[i]
		st.forget = discount * float32(st.end) / float32(totals[i])
		st.first, st.end, first = first, first, first+st.end
	}
	t.edges = make([]edge, len(t.seen))
	for _, e := range t.seen {
		st := &t.states[e.from]
		t.edges[st.end] = edge{e.to, (float32(e.count) - discount) / float32(totals[e.from]), e.letter}
		st.end++
	}
}
