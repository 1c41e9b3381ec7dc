package guessgames

// Record is what [Stats] needs to know of a finished game.
type Record struct {
	Won      bool `json:"won"`
	Attempts int  `json:"attempts"`
	Score    int  `json:"score,omitempty"`
}

// Stats sums up a run of games. The zero value is ready to use, and a Stats
// survives JSON.
type Stats struct {
	Played     int `json:"played"`
	Won        int `json:"won"`
	Streak     int `json:"streak"` // wins since the last loss
	BestStreak int `json:"bestStreak"`
	Attempts   int `json:"attempts"` // in all games, lost ones too
	Score      int `json:"score"`
	// Spread counts the wins by the attempts that each took.
	Spread map[int]int `json:"spread,omitempty"`
}

// Add counts one more game.
func (s *Stats) Add(r Record) {
	s.Played++
	s.Attempts += r.Attempts
	s.Score += r.Score
	if !r.Won {
		s.Streak = 0
		return
	}
	s.Won++
	s.Streak++
	s.BestStreak = max(s.BestStreak, s.Streak)
	if s.Spread == nil {
		s.Spread = map[int]int{}
	}
	s.Spread[r.Attempts]++
}
