package solver

import (
	"cmp"
	"context"
	"strconv"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/engine"
	"guessgames.example/guessgames/internal/preempt"
	"guessgames.example/guessgames/mastermind"
	"guessgames.example/guessgames/mastermind/internal/rules"
	"guessgames.example/guessgames/mastermind/solver/internal/space"
)

// game is a View in the solver's terms.
type game struct {
	start space.Position
	steps []step
	over  bool
}

// step is a turn or a hint.
type step struct {
	// A turn has a guess and its reply.
	turn  int // its index in View.Turns
	guess []space.Symbol
	reply space.Reply
	wins  bool
	// A hint has no guess, but a symbol and its place.
	symbol space.Symbol
	place  int

	after space.Position
}

func (st step) isHint() bool { return st.guess == nil }

// position returns the position after the first n steps.
func (g game) position(n int) space.Position {
	if n == 0 {
		return g.start
	}
	return g.steps[n-1].after
}

// now returns the position after all the steps.
func (g game) now() space.Position { return g.position(len(g.steps)) }

// start returns the position before the first guess.
func (s *Solver) start(cfg mastermind.Config) space.Position {
	left := space.NoLimit
	if cfg.MaxGuesses > 0 {
		left = min(cfg.MaxGuesses, space.NoLimit)
	}
	p := s.space.Start(left, cfg.Hard && !cfg.Consistent) // A candidate always obeys hard mode.
	p.Consistent = cfg.Consistent
	return p
}

// read plays through the turns and hints of a view.
func (s *Solver) read(ctx context.Context, view mastermind.View) (game, error) {
	cfg, err := s.configOf(view)
	if err != nil {
		return game{}, err
	}
	steps, err := s.readSteps(view)
	if err != nil {
		return game{}, err
	}
	g := game{start: s.start(cfg), steps: steps, over: ended(view)}
	var telling []step // those that ruled out a candidate
	seen := map[mastermind.Result]bool{}
	for i := range steps {
		if err := preempt.Err(ctx); err != nil {
			return game{}, err
		}
		st, before := &steps[i], g.position(i)
		if st.isHint() || !seen[view.Turns[st.turn]] {
			st.after = s.take(before, *st)
		} else { // This keeps a long game of repeats cheap.
			st.after = before
			st.after.Left = space.OneFewer(before.Left)
		}
		if !st.isHint() {
			seen[view.Turns[st.turn]] = true
		}
		switch len(st.after.Candidates) {
		case 0:
			return game{}, s.contradiction(append(telling, *st))
		case len(before.Candidates):
			st.after.Candidates = before.Candidates // They can share their memory.
		default:
			telling = append(telling, *st)
		}
		g.over = g.over || st.wins || st.after.Left == 0
	}
	return g, ctx.Err()
}

// take returns the position that a step leads to. It may have no candidates.
func (s *Solver) take(p space.Position, st step) space.Position {
	if st.isHint() {
		return s.space.Reveal(p, st.place, st.symbol)
	}
	move := p.Play(st.guess)
	return move.Then(s.space.Fitting(p.Candidates, st.guess, st.reply))
}

// readOpen is read for a game in which a guess is still to be made.
func (s *Solver) readOpen(ctx context.Context, view mastermind.View) (game, error) {
	g, err := s.read(ctx, view)
	if err == nil && g.over {
		return game{}, guessgames.ErrGameOver
	}
	return g, err
}

func ended(view mastermind.View) bool {
	return view.Status == guessgames.Won || view.Status == guessgames.Lost
}

// configOf returns the view's config, or the solver's if the view has none.
func (s *Solver) configOf(view mastermind.View) (mastermind.Config, error) {
	cfg := view.Config
	cfg.Dictionary = nil
	if cfg == (mastermind.Config{}) {
		return s.config, nil
	}
	cfg.Length = cmp.Or(cfg.Length, s.config.Length)
	same := s.config
	same.MaxGuesses = cfg.MaxGuesses
	same.FreeRepeats = cfg.FreeRepeats
	same.MaxHints = cfg.MaxHints
	same.Hard = cfg.Hard && s.config.Marks
	same.Consistent = cfg.Consistent
	same.Evil = cfg.Evil
	if cfg != same {
		return cfg, engine.BadValue("the view's config differs from the solver's in more than Hard, Consistent, Evil, MaxGuesses, FreeRepeats and MaxHints")
	}
	return cfg, nil
}

// readSteps returns the turns and hints of a view in the order in which they
// came, without the positions that follow them.
func (s *Solver) readSteps(view mastermind.View) ([]step, error) {
	hintsAfter := map[int][]step{}
	for i, hint := range view.Hints {
		if hint.Position < 1 || hint.Position > s.space.Length || hint.After < 0 || hint.After > len(view.Turns) {
			return nil, engine.Refuse(guessgames.ErrInvalidGuess, guessgames.BadValue, i+1, "hint %d does not suit the game", i+1)
		}
		role := rules.Role{Name: "symbol of hint " + strconv.Itoa(i+1), Kind: guessgames.ErrInvalidGuess}
		code, err := rules.Split(role, hint.Symbol, 1, s.codes.rules.Letters)
		if err != nil {
			return nil, err
		}
		hintsAfter[hint.After] = append(hintsAfter[hint.After], step{symbol: s.codes.symbol(code.Keys()[0]), place: hint.Position - 1})
	}
	steps := hintsAfter[0]
	for i, result := range view.Turns {
		turn, err := s.readTurn(result, i)
		if err != nil {
			return nil, err
		}
		steps = append(steps, turn)
		steps = append(steps, hintsAfter[i+1]...)
	}
	return steps, nil
}

func (s *Solver) readTurn(result mastermind.Result, index int) (step, error) {
	guess, err := s.codes.parse("guess of turn "+strconv.Itoa(index+1), result.Guess)
	if err != nil {
		return step{}, err
	}
	reply, ok := s.space.Encode(result)
	if !ok {
		return step{}, engine.Refuse(guessgames.ErrInvalidGuess, guessgames.BadValue, index+1,
			"reply %d does not suit a code of %d positions", index+1, s.space.Length)
	}
	return step{turn: index, guess: guess, reply: reply, wins: reply == s.space.Win()}, nil
}
