// Package contract is the one test harness that holds all five engines to the
// contract in the module's documentation.
package contract

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"guessgames.example/guessgames"
)

// Game is the lifecycle that the engines share by convention. The view V has
// the fields Status, Ending and Moves, and the snapshot S has Game and Version.
type Game[G, V, S any] interface {
	GiveUp() error
	Status() guessgames.Status
	View() V
	Clone() G
	Snapshot() S
}

// Move makes one move, and does the same to any game that it is given.
type Move[G, R any] func(G) (R, error)

// Case is one config of an engine, with its data. R is the result of a move.
type Case[G, S, R any] struct {
	New     func(rand.Source) (G, error)
	Restore func(S) (G, error)
	// Move draws the next move, good or bad. It may look at the game's snapshot
	// to play well.
	Move func(*rapid.T, G) Move[G, R]
	// Wait, for a game with a clock, changes the time between moves.
	Wait func(*rapid.T)
	// Refused returns the result that comes with an error. If it is nil, that is
	// the zero result.
	Refused func(error) R
	// Secret returns, from a snapshot, the text that the player must not see
	// while the game is on, and must see in the View afterwards.
	Secret func(S) string
	// Rival returns a snapshot with the same history as s but, if one fits,
	// another secret.
	Rival func(t *rapid.T, s S) S
}

// Run checks the contract on cases that draw returns.
func Run[G Game[G, V, S], V, S, R any](t *testing.T, draw func(*rapid.T) Case[G, S, R]) {
	for _, p := range []struct {
		name  string
		check func(harness[G, V, S, R])
	}{
		{"deterministic", harness[G, V, S, R].deterministic},
		{"pure", harness[G, V, S, R].pure},
		{"errors change nothing", harness[G, V, S, R].errorsChangeNothing},
		{"secret stays secret", harness[G, V, S, R].secretStaysSecret},
		{"snapshot survives JSON", harness[G, V, S, R].snapshotSurvives},
		{"damage is refused", harness[G, V, S, R].damageIsRefused},
		{"zero game is refused", harness[G, V, S, R].zeroGameIsRefused},
		{"other games are refused", harness[G, V, S, R].otherGamesAreRefused},
		{"no aliasing", harness[G, V, S, R].noAliasing},
		{"moves are counted", harness[G, V, S, R].movesAreCounted},
	} {
		t.Run(p.name, rapid.MakeCheck(func(t *rapid.T) {
			p.check(harness[G, V, S, R]{Case: draw(t), t: t, seed: rapid.Uint64().Draw(t, "seed")})
		}))
	}
}

// harness runs one property on one case.
type harness[G Game[G, V, S], V, S, R any] struct {
	Case[G, S, R]
	t    *rapid.T
	seed uint64
}

func (h harness[G, V, S, R]) start() G {
	g, err := h.New(rand.NewPCG(h.seed, 0))
	if err != nil {
		h.t.Fatalf("New: %v", err)
	}
	return g
}

// moves draws some moves for g, and hands each to play. It goes on for a move
// past the end of the game.
func (h harness[G, V, S, R]) moves(g G, play func(Move[G, R])) {
	over := false
	for range rapid.IntRange(0, 30).Draw(h.t, "moves") {
		if h.Wait != nil {
			h.Wait(h.t)
		}
		if rapid.IntRange(0, 60).Draw(h.t, "give up") == 37 {
			play(func(g G) (none R, err error) { return none, g.GiveUp() })
		} else {
			play(h.Move(h.t, g))
		}
		if over {
			return
		}
		over = g.Status() != guessgames.Playing
	}
}

// played returns a game that is some way in.
func (h harness[G, V, S, R]) played() G {
	g := h.start()
	h.moves(g, func(move Move[G, R]) { _, _ = move(g) })
	return g
}

// lockstep checks that two games are alike, and stay so under the same moves.
func (h harness[G, V, S, R]) lockstep(a, b G) {
	h.same("state", h.state(a), h.state(b))
	h.moves(a, func(move Move[G, R]) {
		resultA, errA := move(a)
		resultB, errB := move(b)
		h.same("result", resultA, resultB)
		h.same("error", reasonOf(errA), reasonOf(errB))
		h.same("view", a.View(), b.View())
	})
	h.same("state", h.state(a), h.state(b))
}

// state returns a deep copy of all that can be seen of g.
func (h harness[G, V, S, R]) state(g G) [2]string {
	return [2]string{h.marshal(g.View()), h.marshal(g.Snapshot())}
}

func (h harness[G, V, S, R]) marshal(v any) string {
	data, err := json.Marshal(v)
	if err != nil {
		h.t.Fatalf("marshalling %T: %v", v, err)
	}
	return string(data)
}

func (h harness[G, V, S, R]) same(what string, want, got any) {
	h.t.Helper()
	if !reflect.DeepEqual(want, got) && !cmp.Equal(want, got) {
		h.t.Fatalf("%s differs (-want +got):\n%s", what, cmp.Diff(want, got))
	}
}

// reopen restores a snapshot after a trip through JSON.
func (h harness[G, V, S, R]) reopen(s S) G {
	var stored S
	if err := json.Unmarshal([]byte(h.marshal(s)), &stored); err != nil {
		h.t.Fatalf("unmarshalling the snapshot: %v", err)
	}
	g, err := h.Restore(stored)
	if err != nil {
		h.t.Fatalf("Restore(%s): %v", h.marshal(s), err)
	}
	return g
}

func field(v any, name string) reflect.Value {
	return reflect.Indirect(reflect.ValueOf(v)).FieldByName(name)
}

// reasonOf returns the code of a refusal, or the text of another error.
func reasonOf(err error) guessgames.Reason {
	if refusal, ok := errors.AsType[*guessgames.Error](err); ok {
		return refusal.Reason
	}
	if err != nil {
		return guessgames.Reason(err.Error())
	}
	return ""
}

// Refused fails the test unless err is a refusal of that kind and reason.
func Refused(tb interface {
	Helper()
	Errorf(format string, args ...any)
}, err, kind error, reason guessgames.Reason) {
	tb.Helper()
	if !errors.Is(err, kind) || reasonOf(err) != reason {
		tb.Errorf("got error %v (%s), want %v (%s)", err, reasonOf(err), kind, reason)
	}
}
