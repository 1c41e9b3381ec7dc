package solver

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/engine"
	"guessgames.example/guessgames/mastermind"
)

// ContradictionError says that no secret of the solver's fits the replies:
// one of them is wrong, or the secret is not in its list. It matches
// [guessgames.ErrInvalidGuess], with the reason [Contradiction].
type ContradictionError struct {
	// Turns are indexes into View.Turns, in order. No secret fits all of these
	// turns, but one would if any of them were left out.
	Turns []int
}

// Error names the turns, counting from 1.
func (e *ContradictionError) Error() string {
	numbers := make([]string, len(e.Turns))
	for i, turn := range e.Turns {
		numbers[i] = strconv.Itoa(turn + 1)
	}
	if last := len(numbers) - 1; last > 0 {
		return fmt.Sprintf("no known secret fits replies %s and %s together", strings.Join(numbers[:last], ", "), numbers[last])
	}
	return "no known secret fits reply " + strings.Join(numbers, "")
}

// Unwrap returns the refusal in the form that all the games use.
func (e *ContradictionError) Unwrap() error {
	return engine.Refuse(guessgames.ErrInvalidGuess, Contradiction, 0, "%s", e.Error())
}

// noLimit is the guesses left in a game without a limit.
const noLimit = math.MaxInt32

// position is a moment in a game. What it refers to never changes.
type position struct {
	candidates []code  // ascending
	allowed    codeSet // the legal guesses
	hard       bool
	demands    []demand // of the last reply, in hard mode
	left       int      // guesses
	symmetry   symmetry
}

// turn is a turn of a View, in the solver's terms.
type turn struct {
	guess []symbol
	reply reply
	index int
}

// start returns the position before the first guess.
func (s *Solver) start(cfg mastermind.Config) position {
	left := noLimit
	if cfg.MaxGuesses > 0 {
		left = min(cfg.MaxGuesses, noLimit)
	}
	return position{candidates: s.secrets, allowed: s.everyCode, hard: cfg.Hard, left: left, symmetry: s.symmetry}
}

// after returns the position that a turn leads to, given its candidates and
// its symmetry, which the replies to one guess share.
func (s *Solver) after(p position, t turn, candidates []code, sym symmetry) position {
	p.candidates, p.left, p.symmetry = candidates, spend(p.left), sym
	if p.hard {
		p.allowed, p.demands = slices.Clone(p.allowed), appendDemands(nil, t.guess, t.reply)
		s.hardIndex().narrow(p.allowed, p.demands)
	}
	return p
}

func spend(left int) int { return left - bit(left != noLimit) }

// locate returns the position that a view shows.
func (s *Solver) locate(ctx context.Context, view mastermind.View) (position, error) {
	cfg, err := s.rulesOf(view)
	if err != nil {
		return position{}, err
	}
	p := s.start(cfg)
	var telling []turn // those that ruled out a candidate
	seen := map[mastermind.Result]bool{}
	for i, result := range view.Turns {
		if seen[result] { // so that a long game of repeats is cheap
			p.left = spend(p.left)
			continue
		}
		seen[result] = true
		t, err := s.readTurn(result, i)
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return position{}, err
		}
		candidates := s.fitting(p.candidates, t)
		if len(candidates) < len(p.candidates) {
			telling = append(telling, t)
		}
		if len(candidates) == 0 {
			return position{}, s.blame(telling)
		}
		p = s.after(p, t, candidates, p.symmetry.after(t.guess))
	}
	return p, ctx.Err()
}

// locateOpen is locate for a game in which a guess is still to be made.
func (s *Solver) locateOpen(ctx context.Context, view mastermind.View) (position, error) {
	p, err := s.locate(ctx, view)
	if err != nil {
		return p, err
	}
	won := slices.ContainsFunc(view.Turns, func(result mastermind.Result) bool {
		r, _ := s.encode(result)
		return r == s.win()
	})
	if won || over(view, p.left) {
		return p, guessgames.ErrGameOver
	}
	return p, nil
}

// rulesOf returns the view's config, or the solver's if the view has none.
func (s *Solver) rulesOf(view mastermind.View) (mastermind.Config, error) {
	cfg := view.Config
	cfg.Dictionary = nil
	if cfg == (mastermind.Config{}) {
		return s.config, nil
	}
	same := s.config
	same.MaxGuesses, same.Hard = cfg.MaxGuesses, cfg.Hard && s.marks
	if cfg.Length = cmp.Or(cfg.Length, s.length); cfg != same {
		return cfg, engine.BadValue("the view's config differs from the solver's in more than Hard and MaxGuesses")
	}
	return cfg, nil
}

func (sp *space) readTurn(result mastermind.Result, index int) (turn, error) {
	guess, err := sp.parse("guess of turn "+strconv.Itoa(index+1), result.Guess)
	if err != nil {
		return turn{}, err
	}
	r, ok := sp.encode(result)
	if !ok {
		return turn{}, engine.Refuse(guessgames.ErrInvalidGuess, guessgames.BadValue, index+1,
			"reply %d does not suit a code of %d positions", index+1, sp.length)
	}
	return turn{guess, r, index}, nil
}

// fitting returns the candidates that would have given the turn's reply.
func (sp *space) fitting(candidates []code, t turn) (fit []code) {
	for _, c := range candidates {
		if sp.reply(t.guess, sp.at(c)) == t.reply {
			fit = append(fit, c)
		}
	}
	return fit
}

// blame drops each of the turns, which no secret fits, that the others can do without.
func (sp *space) blame(turns []turn) error {
	for i := len(turns) - 2; i >= 0; i-- {
		others, candidates := slices.Delete(slices.Clone(turns), i, i+1), sp.secrets
		for _, t := range others {
			candidates = sp.fitting(candidates, t)
		}
		if len(candidates) == 0 {
			turns = others
		}
	}
	err := &ContradictionError{}
	for _, t := range turns {
		err.Turns = append(err.Turns, t.index)
	}
	return err
}

// over reports whether a game with so many guesses left has ended.
func over(view mastermind.View, left int) bool {
	return left <= 0 || view.Status == guessgames.Won || view.Status == guessgames.Lost
}
