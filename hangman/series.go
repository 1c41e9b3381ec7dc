package hangman

import (
	"cmp"
	"errors"
	"maps"
	"math/rand/v2"
	"reflect"
	"strings"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/engine"
	"guessgames.example/guessgames/internal/fold"
	"guessgames.example/guessgames/internal/letter"
	"guessgames.example/guessgames/internal/pool"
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
// [NewSeries] or [RestoreSeries], and use it from one goroutine at a time. The
// zero Series refuses Next and Record.
type Series struct{ state engine.Hidden[series] }

type series struct {
	started  bool         // false in the zero Series
	restored bool         // it was restored after the last game began, maybe on an edited list
	config   SeriesConfig // Game.Level is the present level
	words    *wordlist.List
	seeded   rand.PCG
	used     map[string]bool // the words played, as series.fold gives them
	last     string          // the word used most recently, also folded
	run      int             // wins in a row at this level, or losses if negative
	stats    guessgames.Stats

	open       bool // a game was started and is not yet recorded
	evilLength int  // the letters in its word, if it is evil; 0 if that is unknown
}

// NewSeries returns a series that draws its words from the list.
func NewSeries(words *wordlist.List, cfg SeriesConfig, src rand.Source) (*Series, error) {
	seeded, err := engine.Seed(src)
	if err != nil {
		return nil, err
	}
	if err := cfg.Game.validateForList(); err != nil {
		return nil, err
	}
	started := startSeries(series{config: cfg, words: words, seeded: *seeded, used: map[string]bool{}})
	if s := started.state.Get(); s.selection().Len() == 0 {
		return nil, pool.NoWords(s.words, cfg.Game.filter())
	}
	return started, nil
}

// startSeries takes a series with a valid config, and moves it to a level that
// has words if it is adaptive.
func startSeries(s series) *Series {
	s.started = true
	s.words = s.words.In(s.config.Game.Language)
	if s.config.Adaptive {
		level := cmp.Or(s.config.Game.Level, wordlist.Easy)
		s.config.Game.Level = cmp.Or(s.levelFrom(level, -1), s.levelFrom(level, +1), level)
	}
	return &Series{state: engine.Hide(s)}
}

// selection returns the words that suit the next game, used or not.
func (s *series) selection() *wordlist.List { return s.words.Select(s.config.Game.filter()) }

// fold returns a word without its case, in the language of the games.
func (s *series) fold(word string) string {
	if rule, _ := letter.For(s.config.Game.Language); rule.Dotless() {
		word = strings.ReplaceAll(word, "I", "ı")
	}
	return fold.String(word)
}

// levelFrom returns the first level that has words, looking from start upwards if
// step is +1, or downwards if it is -1. It returns 0 if there is none.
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
	if !s.started {
		return nil, engine.ZeroValue()
	}
	unused := func(word string) bool { return !s.used[s.fold(word)] }
	g, err := startFrom(s.words, s.config.Game, pool.Draw{Random: &s.seeded}, unused)
	if refusal, ok := errors.AsType[*guessgames.Error](err); ok && refusal.Reason == guessgames.NoWords {
		g, err = startFrom(s.words, s.config.Game, pool.Draw{Random: &s.seeded}, s.refill())
	}
	if err != nil {
		return nil, err
	}
	secret := g.state.Get().word.Secret()
	if s.config.Game.Evil { // its word is known only at the end
		s.evilLength = letter.Count(secret)
	} else {
		s.use(secret)
	}
	s.open = true
	s.restored = false
	return g, nil
}

// refill marks the words of a used-up selection as unused. It returns a test that
// refuses the word played last, unless the selection has no other.
func (s *series) refill() (allowed func(string) bool) {
	hasOthers := false
	for e := range s.selection().All() {
		word := s.fold(e.Word)
		delete(s.used, word)
		hasOthers = hasOthers || word != s.last
	}
	return func(word string) bool { return !hasOthers || s.fold(word) != s.last }
}

func (s *series) use(word string) {
	s.last = s.fold(word)
	s.used[s.last] = true
}

// Record counts the game that Next last started, given its final View. It is
// an error if the game is not over, was already recorded, or has another word or
// config than the one that Next gave.
func (r *Series) Record(v View) error {
	s := r.state.Get()
	switch {
	case !s.started:
		return engine.ZeroValue()
	case !s.open || v.Ending == "":
		return engine.BadValue("Record takes the View of the last game from Next, once, when it is over")
	case !s.hasOpenConfig(v) || !s.hasOpenWord(v):
		return engine.BadValue("the View is not of the last game from Next")
	}
	won := v.Ending == guessgames.Solved
	s.open = false
	s.evilLength = 0
	s.use(v.Secret)
	s.stats.Add(guessgames.Record{Won: won, Attempts: v.Guesses, Score: v.Score})
	if s.config.Adaptive {
		s.adapt(won)
	}
	return nil
}

// hasOpenConfig reports whether v has the config of the open game.
func (s *series) hasOpenConfig(v View) bool {
	want := s.config.Game
	want.Clock = nil
	if s.restored && s.config.Adaptive { // an edited list may have moved the level
		want.Level = v.Config.Level
	}
	return want.resolve() == nil && reflect.DeepEqual(want, v.Config)
}

// hasOpenWord reports whether the open game could have ended on the word of v.
func (s *series) hasOpenWord(v View) bool {
	word := s.fold(v.Secret)
	if !s.config.Game.Evil {
		// Version 1 of the snapshot folded without regard to the language.
		return word == s.last || s.restored && fold.String(v.Secret) == s.last
	}
	if s.used[word] || s.evilLength != 0 && s.evilLength != letter.Count(v.Secret) {
		return false
	}
	return s.restored || s.selection().Contains(v.Secret, s.config.Game.Language)
}

// adapt counts a result, and moves the level at the end of a run.
func (s *series) adapt(won bool) {
	step := wordlist.Level(+1)
	if won {
		s.run = max(s.run, 0) + 1
	} else {
		s.run = min(s.run, 0) - 1
		step = -1
	}
	if s.run == adaptAfter || s.run == -adaptAfter {
		level := s.config.Game.Level
		s.config.Game.Level = cmp.Or(s.levelFrom(level+step, step), level)
		s.run = 0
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
