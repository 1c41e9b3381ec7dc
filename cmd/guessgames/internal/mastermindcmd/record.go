package mastermindcmd

import (
	"errors"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/cmd/guessgames/internal/console"
	"guessgames.example/guessgames/internal/journal"
)

var recordFormat = journal.Format{Name: "mastermind-record", Version: 1}

// record is a file with a line for each finished game, and their totals.
type record struct {
	file  *journal.File[guessgames.Record]
	stats guessgames.Stats
}

// openRecord returns no record for an empty path.
func openRecord(path string) (*record, error) {
	if path == "" {
		return nil, nil
	}
	r := &record{}
	file, notes, err := journal.Open(path, recordFormat, func(game guessgames.Record) error {
		if game.Attempts < 0 || game.Won && game.Attempts == 0 {
			return errors.New("the attempts are impossible")
		}
		r.stats.Add(game)
		return nil
	})
	console.WarnAbout(path, notes)
	r.file = file
	return r, err
}
