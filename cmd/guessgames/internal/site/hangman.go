package site

import (
	"math"
	"net/http"
	"time"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/hangman"
	"guessgames.example/guessgames/wording"
)

type (
	hangmanGame struct{ clock func() time.Time }

	hangmanSaved struct {
		Game hangman.Snapshot `json:"game"`
		// Series is as it was when this game began. A daily puzzle has none.
		Series *hangman.SeriesSnapshot `json:"series,omitempty"`
	}

	hangmanTable struct {
		*hangman.Game
		saved hangmanSaved
		clock func() time.Time
	}

	hangmanPage struct {
		hangman.View
		Board       board
		Stats       guessgames.Stats
		SecondsLeft int
	}
)

func (hangmanGame) Defaults(*material) fields {
	return fields{"theme": "", "level": "", "figure": "gallows", "misses": "6", "seconds": "0", "evil": ""}
}

func (h hangmanGame) Start(r round, last hangmanSaved) (_ table[hangmanSaved, hangmanPage], err error) {
	cfg := hangman.SeriesConfig{
		Adaptive: r.options["level"] == "adaptive",
		Game: hangman.Config{
			Language:       r.material.Language,
			Theme:          r.options["theme"],
			Evil:           r.options.ticked("evil"),
			MaxMisses:      r.options.number("misses"),
			MaxHints:       guessgames.Unlimited,
			MaxWordGuesses: guessgames.Unlimited,
			Timeout:        time.Duration(r.options.number("seconds")) * time.Second,
			Clock:          h.clock,
		},
	}
	if !cfg.Adaptive && cfg.Game.Level.UnmarshalText([]byte(r.options["level"])) != nil {
		return nil, errBadForm
	}
	t := hangmanTable{clock: h.clock}
	if r.daily {
		t.Game, err = hangman.NewPuzzle(r.material.Themed, cfg.Game, r.seed, r.number)
		return t, err
	}
	var series *hangman.Series
	// A teacher may have changed the list's language since the last round.
	if last.Series == nil || last.Series.Config.Game.Language != cfg.Game.Language {
		series, err = hangman.NewSeries(r.material.Themed, cfg, newSource())
	} else {
		series, err = h.continueSeries(last, r.material)
	}
	if err != nil {
		return nil, err
	}
	t.Game, err = series.Next()
	t.saved.Series = new(series.Snapshot())
	return t, err
}

// continueSeries restores the series of a finished game, and counts that game in it.
func (h hangmanGame) continueSeries(last hangmanSaved, m *material) (*hangman.Series, error) {
	series, err := hangman.RestoreSeries(*last.Series, m.Themed, h.clock)
	if err != nil {
		return nil, err
	}
	g, err := hangman.Restore(last.Game, m.Themed, h.clock)
	if err != nil {
		return nil, err
	}
	return series, series.Record(g.View())
}

func (h hangmanGame) Restore(saved hangmanSaved, m *material) (table[hangmanSaved, hangmanPage], error) {
	g, err := hangman.Restore(saved.Game, m.Themed, h.clock)
	return hangmanTable{Game: g, saved: saved, clock: h.clock}, err
}

func (t hangmanTable) Moves() int { return t.View().Moves }

func (t hangmanTable) Save() hangmanSaved {
	t.saved.Game = t.Snapshot()
	return t.saved
}

func (t hangmanTable) Page() hangmanPage {
	v := t.View()
	p := hangmanPage{View: v, Board: newBoard(v.Word, v.Alphabet, v.Matched, v.Unmatched)}
	if t.saved.Series != nil {
		p.Stats = t.saved.Series.Stats
		// The series counts this game only when the next one starts.
		if record, over := t.Record(); over {
			p.Stats.Add(record)
		}
	}
	if !v.Deadline.IsZero() {
		left := v.Deadline.Sub(t.clock())
		p.SecondsLeft = max(int(math.Ceil(left.Seconds())), 1)
	}
	return p
}

func (t hangmanTable) Play(r *http.Request) (message string, err error) {
	var result hangman.Result
	if r.Form.Has("hint") {
		result, err = t.Hint()
	} else {
		result, err = t.Guess(letterOrGuess(r))
	}
	return wording.Reply(result), err
}
