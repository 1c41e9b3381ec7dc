package hangman

import (
	"encoding/hex"
	"maps"
	"slices"
	"time"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/engine"
	"guessgames.example/guessgames/internal/letter"
	"guessgames.example/guessgames/wordlist"
)

const seriesVersion = 1

// SeriesSnapshot is all that a host must store to go on with a [Series]; a
// game in progress has a [Snapshot] of its own. It gives away the present word
// and those to come, so keep it from the player.
type SeriesSnapshot struct {
	Version int              `json:"version"`
	Config  SeriesConfig     `json:"config"`         // with the present level
	Random  string           `json:"random"`         // the generator's state
	Used    []string         `json:"used,omitempty"` // in lower case
	Last    string           `json:"last,omitempty"` // the word used most recently
	Open    bool             `json:"open,omitempty"` // a game is yet to be recorded
	Run     int              `json:"run,omitempty"`  // wins in a row at this level, or losses if negative
	Stats   guessgames.Stats `json:"stats"`
}

// Snapshot returns the series in a form that survives JSON.
func (r *Series) Snapshot() SeriesSnapshot {
	s := r.state.Get()
	random, _ := s.seeded.MarshalBinary() // a PCG's never fails
	cfg := s.config
	cfg.Game.Clock = nil
	return SeriesSnapshot{seriesVersion, cfg, hex.EncodeToString(random), slices.Sorted(maps.Keys(s.used)), s.last, s.open, s.run, r.Stats()}
}

// RestoreSeries returns the series that s was taken from, on a list that may
// have been edited since: if no word suits it now, [Series.Next] says so. The
// clock is that of the games to come, and may be nil unless they have a Timeout.
func RestoreSeries(s SeriesSnapshot, words *wordlist.List, clock func() time.Time) (*Series, error) {
	if err := engine.CheckVersion(s.Version, seriesVersion); err != nil {
		return nil, err
	}
	restored := series{config: s.Config, words: words, used: map[string]bool{}, last: s.Last, open: s.Open, run: s.Run, stats: cloneStats(s.Stats)}
	restored.config.Game.Clock = clock
	for _, word := range s.Used {
		restored.used[word] = true
	}
	random, err := hex.DecodeString(s.Random)
	if err != nil || restored.seeded.UnmarshalBinary(random) != nil {
		return nil, engine.Damaged("its generator cannot be read")
	}
	if _, err := letter.For(s.Config.Game.Language); err != nil || s.Config.Game.resolve() != nil || s.Config.Game.Clue != "" {
		return nil, engine.Damaged("its config is invalid")
	}
	if st := s.Stats; s.Run <= -adaptAfter || s.Run >= adaptAfter || !slices.IsSorted([]int{0, st.Streak, st.BestStreak, st.Won, st.Played}) {
		return nil, engine.Damaged("its counts do not add up")
	}
	if s.Config.Game.Timeout > 0 && clock == nil {
		return nil, needsClock()
	}
	return startSeries(restored), nil
}
