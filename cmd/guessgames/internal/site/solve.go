package site

import (
	"context"
	"errors"
	"net/http"
	"time"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/mastermind"
	"guessgames.example/guessgames/mastermind/solver"
	"guessgames.example/guessgames/wordlist"
)

const (
	// maxSolverWords bounds a solver's memory, which grows with the square of its words.
	maxSolverWords = 3000
	// solverTimeout is for an overloaded machine. The solver limits its own work to far less.
	solverTimeout = 15 * time.Second
)

func (t *mastermindTable) solvable() bool {
	cfg := t.View().Config
	return cfg.Symbols != "" || t.material.secrets.Select(wordlist.Filter{Length: cfg.Length}).Len() <= maxSolverWords
}

// solve suggests a guess or, once the game is over, analyses it.
func (t *mastermindTable) solve(r *http.Request) (message string, err error) {
	if !t.solvable() {
		return "", errBadForm
	}
	err = t.server.work(r, func() error {
		s, err := t.server.solver(t.material, t.View().Config)
		if err != nil {
			return err
		}
		ctx, cancel := context.WithTimeout(r.Context(), solverTimeout)
		defer cancel()
		if t.Status() != guessgames.Playing {
			t.analysis, err = s.Analyze(ctx, t.View())
			return err
		}
		advice, err := s.Advise(ctx, t.View())
		message = "Try " + advice.Guess + "."
		return err
	})
	switch _, contradiction := errors.AsType[*solver.ContradictionError](err); {
	case errors.Is(err, context.DeadlineExceeded), errors.Is(err, context.Canceled):
		return "", errBusy
	case contradiction, errors.Is(err, guessgames.ErrInvalidConfig):
		return "", refusal("The list was changed during this game, so the computer cannot help with it.")
	}
	return message, err
}

// solver returns a solver for the config of a View. Such a config has no
// dictionary, so the solver says only words that are fit to be secrets.
//
// A solver remembers its opening, so those of the built-in material are shared.
// An upload's is not kept, since the cache of uploads could not weigh it.
func (s *server) solver(m *material, cfg mastermind.Config) (*solver.Solver, error) {
	cfg.Evil, cfg.Consistent = false, false // one solver serves games with and without these
	if shared, ok := s.solvers.Load(cfg); ok && m.List == "" {
		return shared.(*solver.Solver), nil
	}
	made, err := solver.New(m.secrets, cfg)
	if err == nil && m.List == "" {
		s.solvers.Store(cfg, made)
	}
	return made, err
}
