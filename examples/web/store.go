package main

import (
	"errors"
	"sync"

	"guessgames.example/guessgames/hangman"
)

// store keeps the newest games in memory. To use a database, keep each snapshot
// as JSON, and make update a transaction.
type store struct {
	limit int

	mu    sync.Mutex
	games map[string]hangman.Snapshot
	ids   []string // the oldest first
}

func newStore(limit int) *store { return &store{limit: limit, games: map[string]hangman.Snapshot{}} }

func (s *store) add(id string, game hangman.Snapshot) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.ids) == s.limit {
		delete(s.games, s.ids[0])
		s.ids = s.ids[1:]
	}
	s.games[id] = game
	s.ids = append(s.ids, id)
}

// update replaces a game with what change makes of it. No other request comes in between.
func (s *store) update(id string, change func(hangman.Snapshot) (hangman.Snapshot, error)) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	game, ok := s.games[id]
	if !ok {
		return errors.New("no such game")
	}
	game, err := change(game)
	if err == nil {
		s.games[id] = game
	}
	return err
}
