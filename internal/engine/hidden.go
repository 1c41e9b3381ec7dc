// Package engine holds the parts of the contract that all five engines
// implement in the same way: hidden state, limits, errors, seeding, counting
// moves, snapshot formats, and the signs of a result to share.
package engine

import "errors"

// Hidden keeps a game's state out of everything that fmt and slog print.
//
// fmt follows a pointer to a struct, slice or map when the verb does not fit,
// even in an unexported field where no String method is consulted. It never
// follows a pointer to a pointer.
type Hidden[T any] struct{ state **T }

// Hide returns a Hidden with a copy of the state. The state and the pointer to it
// share one allocation, since a host makes a game for every move.
func Hide[T any](state T) Hidden[T] {
	box := &struct {
		pointer *T
		state   T
	}{state: state}
	box.pointer = &box.state
	return Hidden[T]{state: &box.pointer}
}

// Get returns the state. For a zero Hidden it returns a new zero state each time.
func (h Hidden[T]) Get() *T {
	if h.state == nil {
		return new(T)
	}
	return *h.state
}

// ErrNotJSON is what a game's MarshalJSON and UnmarshalJSON return.
var ErrNotJSON = errors.New("a game is not JSON: use its View for the player, or its Snapshot for storage")
