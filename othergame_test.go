package guessgames_test

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/guess"
	"guessgames.example/guessgames/hangman"
	"guessgames.example/guessgames/internal/testkit/contract"
	"guessgames.example/guessgames/mastermind"
	"guessgames.example/guessgames/numberguess"
	"guessgames.example/guessgames/wordlist"
)

// opener returns a function that restores a game from JSON.
func opener[S, G any](restore func(S) (G, error)) func([]byte) error {
	return func(data []byte) error {
		var s S
		if err := json.Unmarshal(data, &s); err != nil {
			return err
		}
		_, err := restore(s)
		return err
	}
}

func TestNoEngineOpensTheSnapshotOfAnother(t *testing.T) {
	words := contract.Must(wordlist.Of("cynic", "pig"))
	openers := map[string]func([]byte) error{
		"guess":       opener(guess.Restore),
		"numberguess": opener(numberguess.Restore),
		"hangman":     opener(func(s hangman.Snapshot) (*hangman.Game, error) { return hangman.Restore(s, words, time.Now) }),
		"mastermind":  opener(func(s mastermind.Snapshot) (*mastermind.Game, error) { return mastermind.Restore(s, words) }),
	}
	for _, path := range contract.Must(filepath.Glob("*/testdata/snapshot-v*.json")) {
		owner, _, _ := strings.Cut(filepath.ToSlash(path), "/")
		for game, open := range openers {
			if game == "guess" && filepath.Base(path) == "snapshot-v1-evil.json" {
				continue // All its guesses are single letters, so nothing tells it apart.
			}
			err := open(contract.Must(os.ReadFile(path)))
			_, wrongType := errors.AsType[*json.UnmarshalTypeError](err)
			if refused := wrongType || errors.Is(err, guessgames.ErrInvalidSnapshot); refused == (game == owner) {
				t.Errorf("%s as %s: %v", path, game, err)
			}
		}
	}
}
