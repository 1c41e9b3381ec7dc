package mastermindcmd

import (
	"strconv"
	"strings"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/cmd/guessgames/internal/console"
	"guessgames.example/guessgames/mastermind"
)

func (t table) noun() string {
	if t.cfg.Symbols == "" {
		return "word"
	}
	return "code"
}

func (t table) showHelp() {
	switch {
	case t.cfg.Symbols == "":
		t.Printf("Find the secret word of %s.\n", console.Count(t.cfg.Length, "letter", "letters"))
	case t.cfg.Distinct:
		t.Printf("Find the secret code: %d of the symbols %s, all different.\n", t.cfg.Length, t.cfg.Symbols)
	default:
		t.Printf("Find the secret code: %d of the symbols %s, which may repeat.\n", t.cfg.Length, t.cfg.Symbols)
	}
	t.showKey()
	if t.cfg.Consistent {
		t.Printf("Each guess must be one that could still be the secret.\n")
	} else if t.cfg.Hard {
		t.Printf("Each guess must keep every G in its place, and use every Y.\n")
	}
	if t.cfg.Evil {
		t.Printf("The secret moves to dodge your guesses, but no reply is a lie.\n")
	}
	if t.cfg.MaxHints != 0 {
		t.Printf("? reveals a position.\n")
	}
	t.Printf("/help shows this again, /giveup shows the secret, and /quit quits.\n")
}

func (t table) showKey() {
	if t.cfg.Marks {
		t.Printf("A reply marks each place: G is right, Y belongs elsewhere, and B is not there.\n")
	} else {
		t.Printf("A reply has a * for each right one in the right place, and a - for each in the wrong place.\n")
	}
}

var colors = map[mastermind.Match]console.Color{
	mastermind.Exact:     console.Green,
	mastermind.Misplaced: console.Yellow,
	mastermind.Absent:    console.Dim,
}

func (t table) showReply(r mastermind.Result, game *mastermind.Game) {
	if !t.cfg.Marks {
		t.Printf("[%s]\n", r.Feedback)
		return
	}
	var marks console.Painted
	for i, mark := range r.Marks.String() {
		marks += t.Paint(colors[r.Marks[i]], string(mark))
	}
	t.Printf("[%s]", marks)
	if absent := absentLetters(game.View()); absent != "" && game.Status() == guessgames.Playing {
		t.Printf("  not there: %s", t.Paint(console.Dim, absent))
	}
	t.Printf("\n")
}

// absentLetters lists the letters that the replies have ruled out.
func absentLetters(v mastermind.View) string {
	var letters []string
	for _, key := range v.Keyboard {
		if key.Match == mastermind.Absent {
			letters = append(letters, key.Letter)
		}
	}
	return strings.Join(letters, " ")
}

func (t table) showEnding(v mastermind.View) {
	switch v.Ending {
	case guessgames.Solved:
		t.Printf("%s You found %s in %s.\n", t.Paint(console.Green, "You won!"), v.Secret, console.Count(len(v.Turns), "attempt", "attempts"))
	case guessgames.OutOfTries:
		t.Printf("%s The %s was %s.\n", t.Paint(console.Red, "No guesses are left."), t.noun(), v.Secret)
	default:
		t.Printf("The %s was %s.\n", t.noun(), v.Secret)
	}
}

// showStats charts the wins by attempts, with the long games in one last bar.
func (t table) showStats(s guessgames.Stats) {
	const rows = 12
	t.Printf("Played: %d   Won: %d   Streak: %d   Best streak: %d\n", s.Played, s.Won, s.Streak, s.BestStreak)
	if t.puzzle.Today {
		t.Printf("Days in a row: %d   Best: %d\n", s.Days.On(t.puzzle.Number), s.Days.Best)
	}
	var bars []console.Bar
	for attempts, wins := range s.Spread {
		for len(bars) < min(attempts, rows) {
			bars = append(bars, console.Bar{Label: strconv.Itoa(len(bars) + 1)})
		}
		bars[min(attempts, rows)-1].Count += wins
	}
	if len(bars) == rows {
		bars[rows-1].Label += "+"
	}
	t.Chart(bars)
}
