package flashcardcmd

import (
	"fmt"
	"strings"
	"time"

	"guessgames.example/guessgames/cmd/guessgames/internal/console"
	"guessgames.example/guessgames/cmd/guessgames/internal/load"
	"guessgames.example/guessgames/flashcard/anki"
	"guessgames.example/guessgames/flashcard/review"
)

// importHistory brings in what an Anki package has that the schedule does not. It
// speaks of the package only the first time, and when that has brought something new.
func (s *sitting) importHistory(path string, pkg *anki.Package) error {
	now, moves := time.Now(), s.schedule.Moves()
	studied := len(s.schedule.Weakest(now, 1)) > 0
	added, err := s.schedule.Import(pkg.History, now)
	if err != nil {
		return fmt.Errorf("the package's reviews were not all saved: %w", err)
	}
	if studied && s.schedule.Moves() == moves {
		return nil
	}
	load.WarnAboutCards(path, pkg)
	if len(pkg.History) > 0 {
		s.Printf("Brought in %s from the package.\n", console.Count(added, "new review", "new reviews"))
	}

	ahead := 0
	for _, event := range pkg.History {
		if event.Action == "" && event.Time.After(now.Add(review.MaxSkew)) {
			ahead++
		}
	}
	var omitted []string
	for _, kind := range []struct {
		count int
		words string
	}{
		{count: pkg.Omitted.DeletedCard, words: "of deleted cards"},
		{count: pkg.Omitted.SkippedCard, words: "of skipped cards"},
		{count: pkg.Omitted.BeforeReset, words: "from before a reset"},
		{count: pkg.Omitted.Cramming, words: "from cramming"},
		{count: pkg.Omitted.Manual, words: "that record a reset or a new due date"},
		{count: pkg.Omitted.Damaged, words: "with an impossible time or rating"},
		{count: ahead, words: "dated more than a week ahead"},
	} {
		if kind.count > 0 {
			omitted = append(omitted, fmt.Sprint(kind.count, " ", kind.words))
		}
	}
	if len(omitted) > 0 {
		s.Printf("Reviews left out: %s.\n", strings.Join(omitted, ", "))
	}
	return nil
}
