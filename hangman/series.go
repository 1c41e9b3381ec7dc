package hangman

import (
	"cmp"
	"errors"
	"maps"
	"math/rand/v2"
	"strings"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/engine"
	"guessgames.example/guessgames/wordlist"
)

// SeriesConfig sets the rules of a [Series].
type SeriesConfig struct {
	// Game is the config of each game, as for [NewRandom].
	Game Config `json:"game"`
	// Adaptive raises the level after two wins in a row, and lowers it after
	// two losses. It starts from Game.Level, or else from the easiest, and
	// passes over a level that has no words.
	Adaptive bool `json:"adaptive,omitempty"`
}

// adaptAfter is the run of wins or losses that moves the level.
const adaptAfter = 2

// Series is one player's run of games from one list. It repeats no word until
// all that suit its config are used, and keeps the statistics. Make it with
// [NewSeries] or [RestoreSeries], and use it from one goroutine at a time.
type Series struct{ state engine.Hidden[series] }

type series struct {
	config SeriesConfig // Game.Level is the present level
	words  *wordlist.List
	seeded rand.PCG
	used   map[string]bool // in lower case
	last   string          // the word used most recently, likewise
	open   bool            // a game was started and is not yet recorded
	run    int             // wins in a row at this level, or losses if negative
	stats  guessgames.Stats
}

// NewSeries returns a series that draws its words from the list.
func NewSeries(words *wordlist.List, cfg SeriesConfig, src rand.Source) (*Series, error) {
	seeded, err := engine.Seed(src)
	if err != nil {
		return nil, err
	}
	started := startSeries(series{config: cfg, words: words, seeded: *seeded, used: map[string]bool{}})
	// A game that is never played checks the config and the list.
	if _, err := NewRandom(words, started.state.Get().config.Game, new(rand.PCG)); err != nil {
		return nil, err
	}
	return started, nil
}

// startSeries moves an adaptive series to a level that has words.
func startSeries(s series) *Series {
	if level := s.config.Game.Level; s.config.Adaptive && 0 <= level && level <= wordlist.Hard {
		level = cmp.Or(level, wordlist.Easy)
		s.config.Game.Level = cmp.Or(s.levelFrom(level, -1), s.levelFrom(level, +1), level)
	}
	started := &Series{engine.Hide[series]()}
	*started.state.Get() = s
	return started
}

// levelFrom returns the first level with words, going from start by step, or 0.
func (s *series) levelFrom(start, step wordlist.Level) wordlist.Level {
	filter := s.config.Game.filter()
	for filter.Level = start; wordlist.Easy <= filter.Level && filter.Level <= wordlist.Hard; filter.Level += step {
		if s.words.Select(filter).Len() > 0 {
			return filter.Level
		}
	}
	return 0
}

// Next starts a game. One that was started before and not recorded is left
// out of the statistics.
func (r *Series) Next() (*Game, error) {
	s := r.state.Get()
	unused := func(word string) bool { return !s.used[strings.ToLower(word)] }
	g, err := draw(s.words, s.config.Game, &s.seeded, unused)
	if refusal, ok := errors.AsType[*guessgames.Error](err); ok && refusal.Reason == guessgames.NoWords {
		g, err = draw(s.words, s.config.Game, &s.seeded, s.refill())
	}
	if err != nil {
		return nil, err
	}
	if !s.config.Game.Evil { // whose word is known only at the end
		s.use(g.state.Get().word.Secret())
	}
	s.open = true
	return g, nil
}

// refill makes the words of a used-up pool new again, and returns a test that
// keeps the last of them from coming twice in a row.
func (s *series) refill() (allowed func(string) bool) {
	others := false
	for e := range s.words.Select(s.config.Game.filter()).All() {
		word := strings.ToLower(e.Word)
		delete(s.used, word)
		others = others || word != s.last
	}
	return func(word string) bool { return !others || strings.ToLower(word) != s.last }
}

func (s *series) use(word string) {
	s.last = strings.ToLower(word)
	s.used[s.last] = true
}

// Record counts the game that Next last started, given its final View. It is
// an error if the game is not over, or was already recorded.
func (r *Series) Record(v View) error {
	s := r.state.Get()
	if !s.open || v.Ending == "" {
		return engine.BadValue("Record takes the View of the last game from Next, once, when it is over")
	}
	won := v.Ending == guessgames.Solved
	s.open = false
	s.use(v.Secret)
	s.stats.Add(guessgames.Record{Won: won, Attempts: v.Guesses, Score: v.Score})
	if s.config.Adaptive {
		s.adapt(won)
	}
	return nil
}

func (s *series) adapt(won bool) {
	step := wordlist.Level(+1)
	if won {
		s.run = max(s.run, 0) + 1
	} else {
		s.run, step = min(s.run, 0)-1, -1
	}
	if s.run == adaptAfter || s.run == -adaptAfter {
		level := &s.config.Game.Level
		*level, s.run = cmp.Or(s.levelFrom(*level+step, step), *level), 0
	}
}

// Level returns the level of the next game, or 0 for any.
func (r *Series) Level() wordlist.Level { return r.state.Get().config.Game.Level }

// Stats returns the totals of the games recorded. An attempt is a guess.
func (r *Series) Stats() guessgames.Stats { return cloneStats(r.state.Get().stats) }

func cloneStats(stats guessgames.Stats) guessgames.Stats {
	stats.Spread = maps.Clone(stats.Spread)
	return stats
}

// MarshalJSON always fails: marshal a [SeriesSnapshot] instead.
func (Series) MarshalJSON() ([]byte, error) { return nil, engine.ErrNotJSON }

// UnmarshalJSON always fails: unmarshal a [SeriesSnapshot], and call [RestoreSeries].
func (*Series) UnmarshalJSON([]byte) error { return engine.ErrNotJSON }
