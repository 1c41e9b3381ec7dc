package contract

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"path"
	"reflect"
	"strings"
	"sync"

	"pgregory.net/rapid"

	"guessgames.example/guessgames"
)

// lentSource fails the test if it is drawn from after it is taken back.
type lentSource struct {
	rand.Source
	t    *rapid.T
	back bool
}

func (s *lentSource) Uint64() uint64 {
	if s.back {
		s.t.Fatalf("the game kept its source")
	}
	return s.Source.Uint64()
}

func (h harness[G, V, S, R]) deterministic() {
	for _, src := range []rand.Source{nil, (*rand.PCG)(nil)} {
		_, err := h.New(src)
		Refused(h.t, err, guessgames.ErrInvalidConfig, guessgames.BadValue)
	}
	src := &lentSource{Source: rand.NewPCG(h.seed, 0), t: h.t}
	twin, err := h.New(src)
	if err != nil {
		h.t.Fatalf("New: %v", err)
	}
	src.back = true
	h.lockstep(h.start(), twin)
}

// pure plays games on the same data at once, for the race detector to judge,
// and checks that one game's moves leave the others alone.
func (h harness[G, V, S, R]) pure() {
	var games [3]G
	var wg sync.WaitGroup
	for i := range games {
		wg.Go(func() {
			if g, err := h.New(rand.NewPCG(h.seed, 0)); err == nil {
				g.View()
				games[i] = g
			}
		})
	}
	wg.Wait()
	h.moves(games[0], func(move Move[G, R]) {
		idle := h.state(games[2])
		wg.Go(func() { _, _ = move(games[0]) })
		wg.Go(func() { _, _ = move(games[1]) })
		wg.Wait()
		h.same("an idle game", idle, h.state(games[2]))
	})
	h.same("state", h.state(games[0]), h.state(games[1]))
}

func (h harness[G, V, S, R]) errorsChangeNothing() {
	g := h.start()
	h.moves(g, func(move Move[G, R]) {
		before, over := h.state(g), g.Status() != guessgames.Playing
		result, err := move(g)
		if over != errors.Is(err, guessgames.ErrGameOver) {
			h.t.Fatalf("game over is %v, but the move gave %v", over, err)
		}
		if err == nil {
			return
		}
		refusal, ok := errors.AsType[*guessgames.Error](err)
		if !over && (!ok || refusal.Reason == "" || !errors.Is(err, guessgames.ErrInvalidGuess)) {
			h.t.Fatalf("%v is not an ErrInvalidGuess with a reason", err)
		}
		var want R
		if h.Refused != nil {
			want = h.Refused(err)
		}
		h.same("result beside an error", want, result)
		h.same("state after an error", before, h.state(g))
	})
}

func (h harness[G, V, S, R]) secretStaysSecret() {
	g := h.played()
	if _, err := json.Marshal(g); err == nil || !strings.Contains(err.Error(), "View") || !strings.Contains(err.Error(), "Snapshot") {
		h.t.Fatalf("json.Marshal gave %v, want an error that points to View and Snapshot", err)
	}
	if g.Status() == guessgames.Playing {
		rival := h.reopen(h.Rival(h.t, g.Snapshot()))
		h.same("view with another secret", g.View(), rival.View())
		h.same("printed game with another secret", printed(g), printed(rival))

		move := h.Move(h.t, g)
		_, err := move(g.Clone())
		if _, rivalErr := move(rival); err != nil && reasonOf(err) == reasonOf(rivalErr) {
			h.same("error with another secret", err.Error(), rivalErr.Error())
		}
	}
	secret := h.Secret(g.Snapshot())
	_ = g.GiveUp()
	if view := h.marshal(g.View()); !strings.Contains(view, strings.Trim(h.marshal(secret), `"`)) {
		h.t.Fatalf("the last view %s lacks the secret %q", view, secret)
	}
}

func (h harness[G, V, S, R]) snapshotSurvives() {
	g := h.played()
	h.lockstep(g, h.reopen(g.Snapshot()))
}

func (h harness[G, V, S, R]) damageIsRefused() {
	g := h.played()

	newer := g.Snapshot()
	version := field(&newer, "Version")
	version.SetInt(version.Int() + 1)
	_, err := h.Restore(newer)
	Refused(h.t, err, guessgames.ErrInvalidSnapshot, guessgames.NewerVersion)

	var empty S
	_, err = h.Restore(empty)
	Refused(h.t, err, guessgames.ErrInvalidSnapshot, guessgames.Damaged)

	// Some damage gives another sound game, which must then keep the contract.
	damaged := g.Snapshot()
	damage(h.t, &damaged)
	other, err := h.Restore(damaged)
	if err == nil {
		h.lockstep(other, h.reopen(other.Snapshot()))
	} else if !isRestoreError(err) {
		h.t.Fatalf("Restore gave %v, which matches no sentinel", err)
	}
}

func (h harness[G, V, S, R]) zeroGameIsRefused() {
	zero := reflect.New(reflect.TypeFor[G]().Elem()).Interface().(G)
	if json.Unmarshal([]byte(`{"version":1}`), zero) == nil {
		h.t.Fatalf("a game was unmarshalled")
	}
	move := h.Move(h.t, h.start())
	for _, g := range []G{zero, zero.Clone()} {
		_, err := move(g)
		Refused(h.t, err, guessgames.ErrInvalidConfig, guessgames.BadValue)
		Refused(h.t, g.GiveUp(), guessgames.ErrInvalidConfig, guessgames.BadValue)
		h.same("moves of a zero game", int64(0), field(g.View(), "Moves").Int())
		if _, err := h.Restore(g.Snapshot()); !errors.Is(err, guessgames.ErrInvalidSnapshot) {
			h.t.Fatalf("restoring the snapshot of a zero game gave %v", err)
		}
	}
}

func (h harness[G, V, S, R]) otherGamesAreRefused() {
	snapshot := h.played().Snapshot()
	name := field(&snapshot, "Game")
	h.same("name of the game", path.Base(reflect.TypeFor[S]().PkgPath()), name.String())

	name.SetString("chess")
	_, err := h.Restore(snapshot)
	Refused(h.t, err, guessgames.ErrInvalidSnapshot, guessgames.OtherGame)

	name.SetString("")
	_, err = h.Restore(snapshot)
	Refused(h.t, err, guessgames.ErrInvalidSnapshot, guessgames.Damaged)
}

// isRestoreError allows ErrInvalidConfig too, for a snapshot that needs a
// list, deck or clock which Restore was not given.
func isRestoreError(err error) bool {
	return errors.Is(err, guessgames.ErrInvalidSnapshot) || errors.Is(err, guessgames.ErrInvalidConfig)
}

func (h harness[G, V, S, R]) noAliasing() {
	g := h.played()
	given := g.Snapshot()
	restored, err := h.Restore(given)
	if err != nil {
		h.t.Fatalf("Restore: %v", err)
	}
	view, before := g.View(), h.state(g)
	scribble(&given)
	scribble(&view)
	h.same("state after changing a view and a snapshot", before, h.state(g))
	h.same("state after changing the snapshot given to Restore", before, h.state(restored))

	// A game and its clone go separate ways, each beside a game that shares nothing with it.
	clone, cloneTwin := g.Clone(), h.reopen(g.Snapshot())
	h.moves(g, func(move Move[G, R]) {
		result, _ := move(g)
		scribble(&result)
		_, _ = move(restored)
		other := h.Move(h.t, clone)
		_, _ = other(clone)
		_, _ = other(cloneTwin)
		h.same("state of the original", h.state(restored), h.state(g))
		h.same("state of the clone", h.state(cloneTwin), h.state(clone))
	})
}

func (h harness[G, V, S, R]) movesAreCounted() {
	g := h.start()
	count := func() int64 { return field(g.View(), "Moves").Int() }
	h.same("moves at the start", int64(0), count())
	h.moves(g, func(move Move[G, R]) {
		want := count()
		if _, err := move(g); err == nil {
			want++
		}
		h.same("moves", want, count())
		view := g.View()
		h.same("status", g.Status(), field(view, "Status").Interface())
		h.same("ending", g.Status() == guessgames.Playing, field(view, "Ending").IsZero())
	})
}
