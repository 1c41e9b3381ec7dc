package flashcardcmd

import (
	"fmt"
	"math"
	"strings"
	"time"

	"guessgames.example/guessgames/cmd/guessgames/internal/console"
	"guessgames.example/guessgames/flashcard/review"
)

const day = 24 * time.Hour

// roughly returns a length of time in its largest fitting unit.
func roughly(wait time.Duration) string {
	in := func(unit time.Duration) int { return int(math.Round(float64(wait) / float64(unit))) }
	switch {
	case wait >= 2*365*day:
		return fmt.Sprintf("%.1f years", float64(wait)/float64(365*day))
	case wait >= day-2*time.Hour: // a day can be short by daylight saving
		return console.Count(in(day), "day", "days")
	case wait >= time.Hour:
		return console.Count(in(time.Hour), "hour", "hours")
	}
	return console.Count(max(in(time.Minute), 1), "minute", "minutes")
}

// showNextReview says when a card that was just reviewed comes back.
func (s *sitting) showNextReview(card int) {
	state := s.schedule.State(card)
	s.Printf("Next review in %s\n", roughly(state.Due.Sub(state.Last)))
	if state.Leech && state.Phase == review.Relearning {
		s.Printf("This card is a leech: you have forgotten it %d times. Reword it, or /suspend it.\n", state.Lapses)
	}
}

func (s *sitting) showCounts() {
	c := s.schedule.Counts(time.Now())
	text := fmt.Sprintf("%d new, %d learning, %d due", c.New, c.Learning, c.Due)
	if c.Suspended > 0 {
		text += fmt.Sprintf(", %d suspended", c.Suspended)
	}
	s.Printf("\n%s", s.Paint(console.Dim, text))
}

// describeRatings lists the ratings, with the interval that each would give.
func (s *sitting) describeRatings(card int) string {
	waits := s.schedule.Intervals(card, time.Now())
	var buttons []string
	for _, number := range numbers {
		buttons = append(buttons, fmt.Sprintf("%s %s (%s)", number, ratings[number], roughly(waits[ratings[number]])))
	}
	return strings.Join(buttons, ", ")
}

func (s *sitting) showForecast() {
	due := s.schedule.Forecast(time.Now(), 7)
	bars := make([]console.Bar, len(due))
	for ahead, count := range due {
		bars[ahead] = console.Bar{Label: fmt.Sprintf("in %d days", ahead), Count: count}
	}
	bars[0].Label, bars[1].Label = "today", "tomorrow"
	s.Printf("\nReviews due:\n")
	s.Chart(bars)
}

// showRetention charts the share of learned cards that were recalled, in each
// of the last weeks that had any. A full bar is 100%.
func (s *sitting) showRetention() {
	const week, width = 7 * day, 20
	heading := "\nLearned cards recalled:\n"
	for ago, label := range []string{"last 7 days", "week before", "2 weeks before", "3 weeks before"} {
		end := time.Now().Add(-time.Duration(ago) * week)
		recalled, reviews := s.schedule.Retention(end.Add(-week), end)
		if reviews == 0 {
			continue
		}
		share := float64(recalled) / float64(reviews)
		filled := int(math.Round(share * width))
		s.Printf("%s%14s │%s%s %.0f%% (%d of %d)\n", heading, label,
			s.Paint(console.Green, strings.Repeat("█", filled)), s.Paint(console.Dim, strings.Repeat("░", width-filled)),
			100*share, recalled, reviews)
		heading = ""
	}
}
