package solver

import "slices"

// lattice is the ways in which a model can write a word that fits some clues.
// Passing over it forwards and then backwards gives each letter's chance at
// each hidden place. Products are converted, so that no platform fuses them
// with a sum and rounds otherwise.
type lattice struct {
	*model
	cells  []cell
	arcs   []arc
	cellOf []int32             // by state: its cell at the latest place that has one
	layer  int32               // the first cell of the place being reached
	depths [memory + 1][]int32 // that place's cells, by the depth of their states
}

// cell is a state at a place.
type cell struct {
	state             int32
	forward, backward float32
}

// arc is an edge that was taken, or with no letter, a step to a shorter state.
type arc struct {
	from, to int32
	chance   float32
	letter   symbol
}

// minShare is the least share of a hidden place's chance that a path must have
// to be followed.
const minShare = 3e-4

// weigh adds the chances of the letters of a word.
func (m *model) weigh(o *odds, c clues) {
	l, _ := m.lattices.Get().(*lattice)
	if l == nil {
		l = &lattice{model: m, cellOf: make([]int32, len(m.states))}
	}
	defer m.lattices.Put(l)

	starts := l.forward(&c)
	here, anywhere := make([]float32, len(m.keys)), make([]float32, len(m.keys))
	for i := len(c.plain); i >= 0; i-- {
		total := l.backward(l.arcs[starts[i]:starts[i+1]], here)
		if i < len(c.plain) && c.plain[i] == blank && total > 0 {
			for s, share := range here {
				anywhere[s] += float32(share / total * (1 - anywhere[s]))
			}
		}
	}
	// A letter that the lattice rules out still ranks by how common it is.
	empty := m.states[emptyState]
	for _, e := range m.edges[empty.first:empty.end] {
		if e.letter != blank && !c.tried.has(e.letter) {
			o.add(m.keys[e.letter], float64(max(anywhere[e.letter], e.chance*1e-9)))
		}
	}
}

// forward lays out the lattice, and returns where each place's arcs start. The
// end of the word is one more place.
func (l *lattice) forward(c *clues) (starts []int) {
	l.cells, l.arcs, l.layer = l.cells[:0], l.arcs[:0], 0
	l.cells[l.reach(startState)].forward = 1
	floor := minShare * float32(len(c.plain)/128+1) // which bounds the lattice of a very long word
	for i := range len(c.plain) + 1 {
		starts = append(starts, len(l.arcs))
		first := l.layer
		end := l.forgetAll()
		for from := first; from < end; from++ {
			l.write(from, c, i, floor)
		}
		if int(end) == len(l.cells) { // no way on, so start afresh
			for from := first; from < end; from++ {
				l.join(from, emptyState, 1, unknown)
			}
		}
		l.rescale(l.arcs[starts[i]:])
	}
	for j := range l.cells[l.layer:] {
		l.cells[int(l.layer)+j].backward = 1
	}
	for d := range l.depths {
		l.depths[d] = l.depths[d][:0]
	}
	return append(starts, len(l.arcs))
}

// rescale makes the chances of the open place add up to one, so that a long
// word does not round them to nothing. arcs are those of the place before.
func (l *lattice) rescale(arcs []arc) {
	open, total := l.cells[l.layer:], float32(0)
	for _, cell := range open {
		total += cell.forward
	}
	for i := range open {
		open[i].forward /= total
	}
	for i := range arcs {
		if arcs[i].to >= l.layer {
			arcs[i].chance /= total
		}
	}
}

// forgetAll takes the steps to shorter states, and closes the place.
func (l *lattice) forgetAll() (end int32) {
	for d := len(l.depths) - 1; d > 0; d-- {
		for _, from := range l.depths[d] {
			st := &l.states[l.cells[from].state]
			l.join(from, st.shorter, st.forget, blank)
		}
		l.depths[d] = l.depths[d][:0]
	}
	l.depths[0] = l.depths[0][:0]
	l.layer = int32(len(l.cells))
	return l.layer
}

// write takes the edges from a cell that fit place i.
func (l *lattice) write(from int32, c *clues, i int, floor float32) {
	st, forward := &l.states[l.cells[from].state], l.cells[from].forward
	if i < len(c.plain) && c.plain[i] == blank {
		if forward < floor {
			return
		}
		for _, e := range l.edges[st.first:st.end] {
			if forward*e.chance >= floor && e.letter != blank && !c.tried.has(e.letter) {
				l.join(from, e.to, e.chance, e.letter)
			}
		}
		return
	}
	want := blank
	if i < len(c.plain) {
		want = c.plain[i]
	}
	for _, e := range l.edges[st.first:st.end] {
		if e.letter == want {
			l.join(from, e.to, e.chance, e.letter)
			return
		}
	}
}

func (l *lattice) join(from, state int32, chance float32, s symbol) {
	to := l.reach(state)
	l.cells[to].forward += float32(l.cells[from].forward * chance)
	l.arcs = append(l.arcs, arc{from, to, chance, s})
}

// reach returns the cell of a state at the open place.
func (l *lattice) reach(state int32) int32 {
	i := l.cellOf[state]
	if i < l.layer || int(i) >= len(l.cells) || l.cells[i].state != state {
		i = int32(len(l.cells))
		l.cellOf[state], l.cells = i, append(l.cells, cell{state: state})
		depth := l.states[state].depth
		l.depths[depth] = append(l.depths[depth], i)
	}
	return i
}

// backward passes back over the arcs of a place, and gives each letter its
// share of the total.
func (l *lattice) backward(arcs []arc, shares []float32) (total float32) {
	clear(shares)
	for _, a := range slices.Backward(arcs) {
		onward := float32(a.chance * l.cells[a.to].backward)
		l.cells[a.from].backward += onward
		shares[a.letter] += float32(l.cells[a.from].forward * onward)
	}
	for _, share := range shares[unknown:] {
		total += share
	}
	return total
}
